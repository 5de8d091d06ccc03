//! The small forms that lead to a game: a quick one, a challenge, and a tournament.

use wargame_common::club::{ClubRequest, Format, Rules};
use wargame_common::protocol::Create;

use super::tournaments::format_name;
use crate::kit::{ClubPage, Context, Form, Route, USUAL_CLOCK, settle_wait_limit};
use crate::screens::visits;
use crate::ui::Field;

const DAY: u32 = 86_400;
/// The clock of each pace. A tournament needs one.
const PACES: [Option<u32>; 4] = [Some(USUAL_CLOCK), Some(DAY), Some(3 * DAY), None];
const FORMATS: [Format; 2] = [Format::Swiss, Format::RoundRobin];

/// The ranks of the choices in each of these forms.
const GAME: usize = 0;
const PACE: usize = 1;
const FORMAT: usize = 2;

fn with_game_and_pace(form: Form, needs_clock: bool, cx: &Context) -> Form {
    let chosen = cx.games.iter().position(|game| game.name() == cx.new_game.game).unwrap_or(0);
    let mut paces = vec![t!("pace-live"), t!("pace-day"), t!("pace-three-days")];
    paces.extend((!needs_clock).then(|| t!("pace-none")));
    form.choice(t!("choice-game"), cx.games.iter().map(|game| game.title()).collect(), chosen).choice(
        t!("choice-pace"),
        paces,
        0,
    )
}

/// The table that a form describes, with the game's usual options.
fn table_of(form: &Form, cx: &mut Context) -> Create {
    let game = cx.games.iter().nth(form.chosen(GAME)).map_or_else(|| cx.games.first(), Clone::clone);
    cx.new_game.game = game.name();
    let mut create = Create::new(game.name());
    create.terms.clock = PACES[form.chosen(PACE)];
    create.terms.rated = form.is_on();
    settle_wait_limit(&mut create.terms, game.setup().borrow().has_stand_in());
    create
}

fn sit_down(create: Create, cx: &mut Context) {
    cx.close_dialogs();
    if let Some(address) = cx.club.as_ref().map(|club| club.address.clone()) {
        visits::create_table(address, create, cx);
    }
}

pub(super) fn quick_game(cx: &Context) -> Form {
    let form = Form::new(t!("quick-game"), t!("find-game"), |form, cx| {
        if let Some(name) = form.typed(Field::OwnName) {
            cx.new_game.type_in(Field::OwnName, name);
            cx.remember_name();
        }
        let mut create = table_of(form, cx);
        create.terms.quick = true;
        sit_down(create, cx);
    });
    let form = with_game_and_pace(form.explained(t!("quick-game-text")), false, cx);
    match cx.account() {
        Some(_) => form.switch(t!("setup-rated"), false),
        None => form.field(Field::OwnName, cx.new_game.own_name()),
    }
}

/// The name is looked up first, so that a slip in it leaves the form as it is.
pub(super) fn challenge(name: &str, cx: &Context) -> Form {
    let form = Form::new(t!("challenge-title"), t!("send-challenge"), |form, cx| {
        let mut create = table_of(form, cx);
        form.send(&ClubRequest::Profile { name: form.text(Field::Member), from: None }, cx, |reply, cx| {
            create.terms.opponent = reply.profile.map(|profile| profile.name);
            sit_down(create, cx);
        });
    });
    with_game_and_pace(form.field(Field::Member, name), false, cx).switch(t!("setup-rated"), true)
}

pub(super) fn tournament(cx: &Context) -> Form {
    let form = Form::new(t!("new-tournament"), t!("open-entries"), |form, cx| {
        let Create { game, terms, .. } = table_of(form, cx);
        let rules = Rules {
            name: form.text(Field::Title),
            game,
            format: FORMATS[form.chosen(FORMAT)],
            clock: terms.clock.unwrap_or(DAY),
            rated: terms.rated,
            rounds: None,
            away_limit: None,
        };
        form.send(&ClubRequest::CreateTournament(rules), cx, |reply, cx| {
            cx.go(Route::Club(reply.id.map_or(ClubPage::Tournaments, ClubPage::Tournament)));
        });
    });
    with_game_and_pace(form.field(Field::Title, ""), true, cx)
        .choice(t!("choice-format"), FORMATS.map(format_name).into(), 0)
        .switch(t!("setup-rated"), true)
}
