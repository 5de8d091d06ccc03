//! The ways to the situations that several tests start from.

use serde_json::json;
use wargame_common::duel::{self, Duel};
use wargame_common::game::{Game, Level, SavedPlayer, Seat, Seed, Viewer};
use wargame_common::wonders::{Catalog, Choice, Save, Sides, Variant, View, Wonders};

use super::Driver;
use super::daemon::FakeDaemons;
use super::driver::PREFERENCES;
use crate::{Field, GameFile, Launch};

/// Blue: 1 hurt in the headquarters, 2 infantry, 3 truck, 4 cavalry, 5 armour. Red: 6 infantry, 7 elite.
pub(super) const MAP: &str = "name: @circle & Co
P hq1(infantry1:hp=10), P, P, P, P, P, P, P, P, P hq2
P infantry1, P truck1, P cavalry1, P, P, P hospital0, P, P, P, P
P, P, P, P armour1, P, P infantry2, P, P, F, P elite2
";
/// Blue attacks, and has two units that can hit Red's infantry.
pub(super) const SKIRMISH: &str = "turn: 3
P elite1, P, P infantry2:hp=13, P, P, P, P, P, P, P, P, P
P armour1, P, P, P, P, P, P, P, P, P, P, P
P infantry1, P, P, P, P, P, P, P, P, P, P, P heavy2
";
/// Blue moves, with enough supply for cavalry but not for a tank.
pub(super) const WORKS: &str = "rules: great-war\nturn: 2\nsupply: 10\npoints-to-win: 50
P hq1, P factory1, P infantry1, P, P town0, P, P, P, P, P, P, P, P infantry2, P hq2";
/// The usual preferences, but that a turn is not played out.
pub(super) const CAREFUL: (&str, &str) = (PREFERENCES, "speed = 'instant'");
/// Under these a turn is played out, and is ended at will.
pub(super) const UNHURRIED: (&str, &str) =
    (PREFERENCES, "warn_of_unused_attacks = false\nend_empty_turns_myself = true");
pub(super) const REPLAY: &str = include_str!("../../../../saves/formats/replay-1.replay");
pub(super) const SESSION_FILE: &str = "/data/sessions/example.org_6467";
pub(super) const SERVER: &str = "example.org:6467";

/// Two people at one screen, on this map.
pub(super) fn hotseat(map: &str, files: &[(&str, &str)]) -> Driver {
    Driver::launch(Driver::fakes_with(files), FakeDaemons::default(), |app| {
        let file = app.read_file(map).unwrap();
        app.offer(&file, "a.map".as_ref());
        Launch::Hotseat
    })
}

/// The same on a turn when Blue moves, once Red has ended its own.
pub(super) fn blue_moves(map: &str, files: &[(&str, &str)]) -> Driver {
    let mut ada = hotseat(map, files);
    for label in ["Ready", "End turn", "Ready"] {
        let is_due = label == "Ready" || ada.text().contains("Red plans attacks");
        if is_due && ada.buttons().contains(&label) {
            ada.press(label);
        }
    }
    ada.sees("Blue plans moves");
    ada
}

/// A saved card game, at this screen.
pub(super) fn resume(save: &(impl Clone + Into<GameFile>)) -> Driver {
    let launch = Launch::Resume(save.clone().into(), "a.save".into());
    Driver::launch(Driver::fakes_with(&[]), FakeDaemons::default(), |_| launch)
}

pub(super) fn replay_of(text: &str) -> Driver {
    Driver::launch(Driver::fakes_with(&[]), FakeDaemons::default(), |app| Launch::Replay(app.read_file(text).unwrap()))
}

/// Ada connects from the start screen to these daemons.
pub(super) fn connect(daemons: FakeDaemons) -> Driver {
    let mut ada = Driver::launch(Driver::fakes_with(&[]), daemons, |_| Launch::Usual);
    ada.press("Join a game").type_in(Field::OwnName, "Ada").enter(Field::Address, SERVER);
    ada
}

pub(super) fn lobby() -> Driver {
    connect(FakeDaemons::default())
}

/// Ada is a guest in the lobby of a club.
pub(super) fn guest_at_club() -> Driver {
    connect(FakeDaemons::with_club())
}

/// She is a member there, with the session that the first release to have one stored.
pub(super) fn member_at(daemons: FakeDaemons) -> Driver {
    let files = [(SESSION_FILE, include_str!("../../../../saves/formats/session-1/session.json"))];
    let mut ada = Driver::launch(Driver::fakes_with(&files), daemons, |_| Launch::Usual);
    ada.press("Join a game").enter(Field::Address, SERVER);
    ada
}

pub(super) fn member() -> Driver {
    member_at(FakeDaemons::with_club())
}

/// Ada has made the table `t1` for the game of this title, and waits there.
pub(super) fn own_table(game: &str) -> Driver {
    let mut ada = lobby();
    ada.press("New table").press(game).press("Start");
    ada
}

/// Ada looks at the table `t1`, which Bob has made for the game of this name.
pub(super) fn offered_table(game: &str) -> Driver {
    let mut daemons = FakeDaemons::default();
    daemons.create(json!({ "game": game, "sides": "a", "seven_cards": false })).seat("Bob");
    let mut ada = connect(daemons);
    ada.press(if game == "wargame" { "Map of t1" } else { "Seven Wonders" });
    ada
}

/// Ada plays Bob at the table `t1`, and it is her turn.
pub(super) fn wargame_against_bob() -> Driver {
    let mut ada = own_table("Wargame");
    ada.daemons.table("t1").seat("Bob");
    ada.settle();
    ada
}

/// It builds a stage when it can, and else a card, so that the wonders' powers come into play.
fn eager_choice(view: &View) -> Choice {
    let rank = |choice: &Choice| match choice {
        Choice::Stage { .. } => 0,
        Choice::Build { .. } => 1,
        _ => 2,
    };
    view.choices().into_iter().min_by_key(rank).unwrap()
}

fn deal(sides: Sides, players: u8, seed: u8) -> Wonders {
    let mut variant = Variant::default();
    variant.sides = sides;
    Wonders::start(&Save::deal(Catalog::first_edition(), variant, players.into(), Seed([seed; 32])).unwrap())
}

/// The first seat that the game waits for, with its view.
fn next_to_choose(game: &Wonders) -> Option<(Seat, View)> {
    let seat = Seat::all(game.seats()).find(|seat| game.may_act(*seat))?;
    Some((seat, game.view(Viewer::Player(seat))))
}

/// A game of seven, played until a seat's view passes a test. That seat is Ada's, and the rest are the computer's.
pub(super) fn wonders_where(sides: Sides, passes: impl Fn(&View) -> bool) -> Save {
    for seed in 0..=u8::MAX {
        let mut game = deal(sides, 7, seed);
        while let Some((seat, view)) = next_to_choose(&game) {
            if passes(&view) {
                let mut save = game.save();
                save.players = vec![SavedPlayer::new(None, Some(Level::Easy)); 7];
                save.players[seat.index()] = SavedPlayer::new(Some("Ada".into()), None);
                return save;
            }
            game.apply(seat, eager_choice(&view).into()).unwrap();
        }
    }
    panic!("no game gets there");
}

/// A whole game of three.
pub(super) fn finished_wonders() -> Save {
    let mut game = deal(Sides::Random, 3, 3);
    while let Some((seat, view)) = next_to_choose(&game) {
        game.apply(seat, eager_choice(&view).into()).unwrap();
    }
    game.save()
}

/// Duel, played until the chooser's position passes a test. That seat is Ada's, and the other is the computer's.
pub(super) fn duel_where(passes: impl Fn(&duel::Position) -> bool) -> duel::Save {
    let rank = |choice: &duel::Choice| match choice {
        duel::Choice::Wonder { .. } => 0,
        duel::Choice::Build { .. } => 1,
        _ => 2,
    };
    for seed in 0..=u8::MAX {
        let mut game = Duel::start(&duel::Save::deal(Seed([seed; 32])));
        loop {
            let seat = Seat::all(2).find(|seat| game.may_act(*seat)).unwrap_or(Seat::HOST);
            let position = duel::Position::from(&game.view(Viewer::Player(seat)));
            if passes(&position) {
                let mut save = game.save();
                save.players = vec![SavedPlayer::new(None, Some(Level::Easy)); 2];
                save.players[seat.index()] = SavedPlayer::new(Some("Ada".into()), None);
                return save;
            }
            let Some(choice) = position.choices().into_iter().min_by_key(rank) else { break };
            game.apply(seat, choice.into()).unwrap();
        }
    }
    panic!("no game gets there");
}

/// Ada is to choose in this phase.
pub(super) fn duel_in(phase: duel::Phase) -> Driver {
    resume(&duel_where(|position| position.phase == phase))
}

/// A campaign of two missions, all in one file. The first is won by walking two cells east on turn 2.
pub(super) const OWN_CAMPAIGN: (&str, &str) = (
    "/data/campaigns/errands/campaign.toml",
    r#"campaign = "errands"
name.en = "Errands"
map = "P, P, P\nP, P, P"
[[mission]]
id = "milk"
name.en = "Milk"
map = "P hq1, P infantry1:xp=2, P, P town0, W, P infantry2, P hq2\n"
place = [0, 0]
briefing.en = "Fetch <b>milk</b>."
debriefing.en = "It is fresh."
goal = { take = [[3, 0]] }
turns = 2
medals = [{ by_turn = 2 }, { enemies_left = 0 }]
[[mission.event]]
turn = 2
who.en = "Gran"
says.en = "Hurry up."
arrive = [{ unit = "cavalry", side = 1, at = [2, 0] }]
[[mission]]
id = "bread"
name.en = "Bread"
map = "P hq1, P infantry1, W, P infantry2, P hq2\n"
place = [2, 1]
briefing.en = "Fetch bread."
goal = "win"
turns = 2
"#,
);

/// Ada is on the second turn of that campaign's first mission, and is being spoken to.
pub(super) fn in_a_mission() -> Driver {
    let mut ada = Driver::open(&[OWN_CAMPAIGN]);
    ada.press("Begin the campaign").press("Another campaign").sees("Fetch <b>milk</b>.").press("Start the mission");
    ada.press("End turn");
    ada
}

/// She has won it.
pub(super) fn after_a_mission() -> Driver {
    let mut ada = in_a_mission();
    ada.press("OK").click(&[(2, 0), (3, 0)]).press("End turn");
    ada
}

/// The shipped puzzle of this name.
pub(super) fn puzzle(name: &str) -> Driver {
    let mut ada = Driver::open(&[]);
    ada.app.act(&crate::kit::Route::Puzzle(name.into()).into());
    ada.settle();
    ada
}

/// Blue has let a win go by and resigned, and has been given the review of that.
pub(super) fn reviewed_wargame() -> Driver {
    let mut ada = hotseat("turn: 3\nP armour1, P light2:hp=2", &[]);
    ada.choose("End turn").press("Ready").press("End turn").choose("Resign…").press("Resign");
    ada.press("Review my game").sees("going through the game");
    let better = serde_json::json!([{"unit": 1, "action": "attack", "target": 2}]);
    tell_review(&mut ada, 1, 0, &better);
    ada
}

/// Has the worker answer with a review that has one turning point.
pub(super) fn tell_review(driver: &mut Driver, seat: u8, step: usize, better: &serde_json::Value) {
    let point = serde_json::json!({"step": step, "played_chance": 31, "better_chance": 64, "better": better});
    let review =
        serde_json::json!({"type": "review", "seat": seat, "chances": [[70, 0], [30, 100]], "turning_points": [point]});
    driver.fakes.worker.answer.set(Some(Ok(review.to_string())));
    driver.settle();
}
