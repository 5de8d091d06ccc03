//! Stepping through finished games.

use serde_json::json;
use wargame_common::duel::{self, Duel};
use wargame_common::game::{Game, Level, Seat, Seed, Viewer};
use wargame_common::wargame::Replay;
use wargame_common::wonders::{Catalog, Save, Variant, Wonders};

use super::*;

/// A whole game of Seven Wonders, in which everyone builds what it can.
pub(super) fn finished_wonders(players: u8) -> Save {
    let deal = Save::deal(Catalog::first_edition(), Variant::default(), players.into(), Seed([3; 32]));
    let mut game = Wonders::start(&deal.expect("a deal"));
    while let Some(seat) = Seat::all(players).find(|seat| game.may_act(*seat)) {
        let choice = wargamed::advice::wonders(&game.view(Viewer::Player(seat)), Level::Normal);
        game.apply(seat, choice.expect("it is asked").into()).expect("it is legal");
    }
    game.save()
}

/// A whole game of Duel, between two players who go for points.
pub(super) fn finished_duel() -> duel::Save {
    let mut game = Duel::start(&duel::Save::deal(Seed([3; 32])));
    while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
        let choice = duel::bot::by_script(&(&game.view(Viewer::Player(seat))).into(), duel::bot::Aim::Points);
        game.apply(seat, choice.expect("it is asked").into()).expect("it is legal");
    }
    game.save()
}

#[test]
fn a_wargame_on_a_daemons_record_is_stepped_through_exported_and_played_on() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| daemon.client(name));
    ada.sit();
    bob.sit();
    let order = |unit, to| json!({"type": "order", "unit": unit, "to": to});
    let end = || json!({"type": "end_turn"});
    ada.ok(order(5, [5, 2]));
    ada.ok(end());
    bob.ok(order(7, [7, 1]));
    bob.ok(end());
    bob.ok(end());
    ada.ok(order(4, [5, 1]));
    ada.ok(end());
    bob.send("G");
    ada.board("winner: 1");

    let window = Window::open(&[], &[BRISK]);
    window.press("Join a game");
    window.enter(daemon.address());
    window.press("Finished games");
    window.press("Wargame  ·  Ada wins");
    let first = window.sees("Turn 1 of 2");
    assert!(first.shows_a_plan() && first.text().contains("Ada attacks Bob moves") && first.text().contains("−9"));
    window.press("Next →");
    window.sees("Cavalry #4 captures Hospital");
    window.keys("Right");
    assert!(!window.sees("Bob has resigned").text().contains("Turn 2 of 2"));
    window.press("← Back");
    window.sees("Turn 2 of 2");
    window.press_at("Chart", 0, [0.1, 0.5]);
    window.sees("Turn 1 of 2");
    window.press("Play");
    window.sees("The end");

    window.press("Export…");
    window.enter("ours");
    window.sees("Saved as ours.replay");
    assert_eq!(Replay::read(&read(&window, ".local/share/wargame/replays/ours.replay")).unwrap().turns().len(), 2);
    window.keys("Left");
    window.press("Play on from here…");
    window.sees("10 × 3  ·  turn 2");
    window.press("Start");
    window.sees("Turn 2: Red plans attacks");
}
