//! A member's profile: the ratings with their charts, the usual opponents, and the finished games.

use wargame_common::club::{ClubReply, ClubRequest, Opponent, PlayedGame, Profile, Rating, Speaker};

use super::ratings::{ChooseGame, draw_games, figure};
use super::{Cursor, List, Page, Turn, left_column, right_column, to_profile};
use crate::kit::{ClubAction, Context, Handled, Row};
use crate::ui::palette::{BAD, CARD, GOLD, GOOD, MUTED, NIGHT, TEXT, WARNING};
use crate::ui::{Action, Align, Button, Point, Rect, Scene, Shape, Style};
use crate::words;

const GAMES: u8 = 0;
const OPPONENTS: u8 = 1;
const CHART_HEIGHT: i32 = 124;
/// Where every rating starts.
const FIRST_RATING: i32 = 1500;
/// The chart's edges are multiples of this.
const CHART_STEP: i32 = 50;

pub(super) struct ProfilePage {
    name: String,
    /// By default, the one that the member has played most.
    game: Option<&'static str>,
    games: Cursor,
    opponents_page: usize,
}

impl ProfilePage {
    pub(super) fn new(name: &str) -> ProfilePage {
        ProfilePage { name: name.into(), game: None, games: Cursor::default(), opponents_page: 0 }
    }

    fn draw_member(&self, scene: &mut Scene, area: &mut Rect, profile: &Profile, cx: &Context) {
        let most_played = profile.ratings.iter().max_by_key(|(_, rating)| rating.games).map(|(game, _)| game.as_str());
        let game = self.game.or(most_played).unwrap_or(cx.new_game.game);
        let rating = profile.ratings.get(game);
        let mut top = area.cut_top(32);
        if let Some(Rating { rating, provisional, .. }) = rating {
            scene.text(
                top.cut_right(84),
                &figure(*rating, *provisional),
                Style::TITLE.coloured(GOLD).aligned(Align::Right),
            );
        }
        scene.squeezed_text(top, &profile.name, Style::TITLE);
        let facts = [
            profile.moderator.then(|| t!("member-moderator")),
            Some(t!("member-since", date = words::date(profile.joined_at))),
            rating.map(|rating| t!("rated-count", count = rating.games)),
            profile.online.then(|| t!("member-online")),
            profile.on_holiday.then(|| t!("member-on-holiday")),
        ];
        scene.paragraph(area, &words::facts(facts.into_iter().flatten()), Style::SMALL);
        for penalty in penalties(profile) {
            scene.paragraph(area, &penalty, Style::SMALL.coloured(WARNING));
        }
        area.cut_top(6);
        draw_games(scene, area, game, cx);
        area.cut_top(4);
        draw_chart(scene, area.cut_top(CHART_HEIGHT), rating);
        area.cut_top(8);
    }
}

/// For how much longer the member is muted or banned.
pub(super) fn penalties(profile: &Profile) -> Vec<String> {
    let muted = profile.muted_for.map(|seconds| t!("member-muted", time = words::wait(seconds)));
    let banned = profile.banned_for.map(|seconds| t!("member-banned", time = words::wait(seconds)));
    muted.into_iter().chain(banned).collect()
}

fn draw_chart(scene: &mut Scene, area: Rect, rating: Option<&Rating>) {
    scene.fill(area, NIGHT, 6);
    let Some(rating) = rating else {
        return scene.text(area, &t!("no-rating"), Style::BODY.coloured(MUTED).aligned(Align::Centre));
    };
    let start = (rating.history.len() == rating.games as usize).then_some(FIRST_RATING);
    let values: Vec<i64> = start.iter().chain(&rating.history).map(|value| i64::from(*value)).collect();
    let step = i64::from(CHART_STEP);
    let least = values.iter().min().map_or(0, |least| least.div_euclid(step) * step);
    let most = values.iter().max().map_or(step, |most| (most.div_euclid(step) + 1) * step);
    let mut plot = area.inset(10, 14);
    let scale = plot.cut_left(42);
    let height_of = |value: i64| plot.bottom() as f32 - plot.h as f32 * (value - least) as f32 / (most - least) as f32;
    for value in [least, (least + most) / 2, most] {
        let y = height_of(value) as i32;
        scene.fill(Rect { y, h: 1, ..plot }, CARD, 0);
        scene.line(Rect { y: y - 9, h: 18, ..scale }, &value.to_string(), Style::SMALL);
    }
    let point = |(rank, value): (usize, &i64)| Point {
        x: plot.x as f32 + plot.w as f32 * rank as f32 / (values.len().max(2) - 1) as f32,
        y: height_of(*value),
    };
    let points: Vec<_> = values.iter().enumerate().map(point).collect();
    if let Some(last) = points.last() {
        scene.fill(Rect::around(*last, 8, 8), GOLD, 4);
    }
    scene.shapes.push(Shape::Line { points, colour: GOLD, width: 2 });
    scene.texts.push(t!("chart-text", from = values.first().copied().unwrap_or(0), to = rating.rating));
}

fn opponent_row(Opponent { name, wins, draws, losses }: &Opponent) -> Row {
    Row::new(name.clone(), t!("tally", wins = (*wins), draws = (*draws), losses = (*losses)), to_profile(name))
}

fn game_row(game: &PlayedGame, cx: &Context) -> Row {
    let (result, colour) = match game.place {
        _ if game.annulled => (t!("game-annulled"), MUTED),
        _ if game.drawn => (t!("game-drawn"), TEXT),
        1 => (t!("game-won"), GOOD),
        _ if game.seats == 2 => (t!("game-lost"), BAD),
        place => (t!("game-place", place = place, seats = game.seats), TEXT),
    };
    let state = game.change.map_or(result.clone(), |change| format!("{result}  {change:+}"));
    let consider = if cx.is_moderator() && !game.annulled { ClubAction::ConsiderResult } else { ClubAction::Replay };
    Row {
        title: cx.games.title_of(&game.game),
        details: words::facts([words::date(game.ended_at), game.opponents.join(", ")]),
        state: (state.replace('-', "−"), colour),
        action: game.record.clone().map(|record| Action::new(consider(record))),
    }
}

impl Page for ProfilePage {
    fn request(&self, _: &Context) -> Option<ClubRequest> {
        Some(ClubRequest::Profile { name: self.name.clone(), from: self.games.start() })
    }

    fn buttons(&self, reply: &ClubReply, cx: &Context) -> Vec<Button> {
        let is_another = |profile: &&Profile| cx.account().is_some_and(|own| own != profile.name);
        let Some(Profile { name, blocked, banned_for, .. }) = reply.profile.as_ref().filter(is_another) else {
            return Vec::new();
        };
        let block = ClubAction::Send(ClubRequest::Block { name: name.clone(), undo: *blocked });
        let mut buttons = vec![Button::plain(if *blocked { t!("unblock") } else { t!("block") }, block)];
        if cx.is_moderator() {
            let speaker = Speaker { name: name.clone(), member: true };
            buttons.push(Button::plain(t!("moderate"), ClubAction::Moderate(speaker, None)));
        }
        buttons.push(
            Button::primary(t!("challenge"), ClubAction::Challenge(Some(name.clone())))
                .only_if(!blocked && banned_for.is_none()),
        );
        buttons
    }

    fn draw(&self, scene: &mut Scene, mut area: Rect, reply: &ClubReply, cx: &Context) {
        let Some(profile) = &reply.profile else { return };
        let mut left = left_column(scene, &mut area, 46);
        self.draw_member(scene, &mut left, profile, cx);
        let rows = profile.opponents.iter().map(opponent_row).collect();
        let opponents = List { rank: OPPONENTS, heading: t!("opponents"), if_empty: t!("opponents-empty"), rows };
        opponents.draw_page(scene, &mut left, self.opponents_page);

        let rows = profile.games.iter().map(|game| game_row(game, cx)).collect();
        let games = List { rank: GAMES, heading: t!("lobby-finished"), if_empty: t!("games-empty"), rows };
        games.draw(scene, &mut right_column(scene, area), self.games.paging(reply));
    }

    fn act(&mut self, action: &Action, reply: &ClubReply, _: &mut Context) -> Handled {
        match (action.get::<ChooseGame>(), action.get::<Turn>()) {
            (Some(ChooseGame(game)), _) => self.game = Some(game),
            (_, Some(Turn(GAMES, page))) => self.games.turn_to(page, reply),
            (_, Some(Turn(_, page))) => self.opponents_page = page,
            _ => return Handled::No,
        }
        Handled::Yes
    }
}
