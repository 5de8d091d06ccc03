//! The computer's review of a finished game, in the replay screen.

use serde_json::json;
use wargame_common::duel;
use wargame_common::game::{Game, Seat, Viewer};

use super::daemon::FakeDaemons;
use super::situations::{REPLAY, duel_where, finished_wonders, member_at, replay_of, reviewed_wargame, tell_review};
use crate::kit::{Open, Purpose};

#[test]
fn a_turning_point_shows_both_moves_and_is_tried_against_the_computer() {
    let mut ada = reviewed_wargame();
    ada.sees("Played: Armoured vehicle #1 holds back").sees("chance of winning");
    ada.sees("Better (+33 % to win): Armoured vehicle #1 hits");
    ada.press_starting("Next ").sees("Pick a turning point").press("1").press("Try it from here");
    ada.has_sent(json!({"type": "add_bot", "seat": 2, "level": "normal"})).sees("Turn 3");
    ada.sees("The computer’s choice: Armoured vehicle #1 hits").press("OK");
    ada.press("Hint").does_not_see("Follow the hint").press("Hint").does_not_see("The computer is thinking…");
    ada.press("Follow the hint").has_sent(json!({"type": "order", "turn": 3, "unit": 1, "to": [1, 0]}));
    ada.choose("Back to the review").press("Leave").sees("Played: Armoured vehicle #1 holds back");
    assert!(!ada.press("Close").menu().contains(&"Back to the review".into()));
}

#[test]
fn seven_wonders_goes_on_from_the_round_of_its_turning_point() {
    let save = finished_wonders();
    let (round, _) = &save.rounds()[8];
    let better = *round.view(Viewer::Player(Seat(2))).choices().last().unwrap();
    let mut ada = replay_of(&save.to_string());
    ada.press("Review");
    tell_review(&mut ada, 2, 8, &json!(better));
    ada.sees("Better (+33 % to win): Sell").press("Try it from here");
    let create = ada.sent().into_iter().rfind(|frame| frame["type"] == "create").unwrap();
    assert_eq!(create["saved"], round.save().to_string());
    ada.has_sent(json!({"type": "add_bot", "seat": 1, "level": "normal"}));
    assert!(ada.press("OK").buttons().iter().any(|label| label.starts_with("Sell")), "its card is picked");
    ada.press("Hint").does_not_see("The computer is thinking…");
}

#[test]
fn duel_goes_on_with_the_better_move_advised() {
    let save = duel_where(|position| position.choices().is_empty());
    let game = &save.stages()[9];
    let seat = Seat::all(2).find(|seat| game.may_act(*seat)).unwrap();
    let better = *duel::Position::from(&game.view(Viewer::Player(seat))).choices().last().unwrap();
    let mut ada = replay_of(&save.to_string());
    ada.press("Review");
    tell_review(&mut ada, seat.0, 9, &json!(better));
    ada.press("Try it from here").press("OK").sees("Build The Temple of Artemis with Theater: ");
    ada.press("Hint").does_not_see("The computer is thinking…").sees("Build The Temple of Artemis with Theater: ");
}

#[test]
fn a_review_that_fails_says_why_and_one_that_fits_no_step_shows_no_move() {
    let mut ada = replay_of(REPLAY);
    ada.press("Review").fakes.worker.answer.set(Some(Err("it is too long".into())));
    ada.settle().sees("There is no review: it is too long.").press("Review");
    tell_review(&mut ada, 1, 9999, &json!(null));
    ada.sees("no move that it would have played better");
}

#[test]
fn no_review_is_offered_while_a_rated_game_goes_on() {
    for is_rated in [false, true] {
        let mut daemons = FakeDaemons::with_club();
        daemons.create(json!({ "game": "wargame", "rated": is_rated })).seat("Bob");
        let mut ada = member_at(daemons);
        ada.press("Map of t1").key(crate::Key::Enter);
        ada.fakes.storage.put("/data/replays/old.replay", REPLAY);
        ada.app.act(&Open::File(Purpose::Replay).into());
        ada.settle().press("old.replay").press("Open").sees("Play on from here");
        assert_eq!(ada.settle().buttons().contains(&"Review"), !is_rated);
    }
}
