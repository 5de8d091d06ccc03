//! Stepping through finished games.

use serde_json::json;
use wargame_common::game::{Game, Level, Seat, Seed, Viewer};
use wargame_common::wargame::Replay;
use wargame_common::wonders::{CardId, Catalog, Save, Variant, Wonders};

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

#[test]
fn a_game_that_has_just_ended_is_replayed_over_its_table() {
    let window = Window::open(&["--local", "--map", "a.map"], &[("a.map", "turn: 3\nP armour1, P light2:hp=2"), BRISK]);
    its_turn(&window);
    window.click(&[(0, 0), (1, 0)]);
    window.keys("ctrl+e");
    window.press("Ready");
    window.press("End turn");
    window.press("Watch the replay");
    window.sees("Turn 3 of 3");
    window.keys("Escape");
    window.sees("The game ended on turn 3");
    let kept: Vec<_> = fs::read_dir(window.home().join(".local/share/wargame/replays")).unwrap().flatten().collect();
    assert_eq!((kept.len(), Replay::read(&fs::read_to_string(kept[0].path()).unwrap()).unwrap().turns().len()), (1, 1));
}

#[test]
fn a_replay_of_seven_wonders_shows_any_hand_and_its_choice() {
    let save = finished_wonders(3);
    let window = Window::open(&["--replay", "a.replay"], &[("a.replay", &save.to_string())]);
    window.sees("Age I  ·  Turn 1 of 6");
    window.keys("Right Right Left");
    window.press("Player 3");
    let (game, choices) = &save.rounds()[1];
    let view = game.view(Viewer::Player(Seat(3)));
    let sight = window.sees("Turn 2 of 6");
    let name = |card: CardId| &view.catalog[card].name.en;
    assert!(view.own.iter().flat_map(|own| &own.hand).all(|offer| sight.text().contains(name(offer.card))));
    let card = name(choices[2].1.card().unwrap());
    assert!(
        ["Build", "with", "Sell"].iter().any(|verb| sight.text().contains(&format!("{verb} {card}"))),
        "{}",
        sight.text()
    );
    window.keys("End");
    window.press("Scores");
    window.sees("Total");
    window.sees(&format!("with {} points", Wonders::start(&save).outcome().unwrap().scores.iter().max().unwrap()));
}

#[test]
fn a_file_is_opened_as_a_replay_or_refused_with_the_cause() {
    let window =
        Window::open(&[], &[("a.replay", REPLAY), ("cut.replay", &REPLAY[..REPLAY.len() - 30]), ("a.map", MAP)]);
    window.press("Watch a replay");
    for (file, cause) in [("~/cut", "not a whole replay"), ("~/a.map", "one position")] {
        window.enter(file);
        window.sees(cause);
        window.keys("Escape");
    }
    window.enter("~/a");
    window.sees("Ada attacks");
}
