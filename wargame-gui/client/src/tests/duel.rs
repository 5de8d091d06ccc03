//! Duel at a table.

use serde_json::json;
use wargame_common::duel::{CAPITAL, Choice, Phase, Position, SYMBOLS_TO_WIN, opponent};

use super::Driver;
use super::situations::{duel_in, duel_where, own_table, replay_of, resume};
use crate::Key;

#[test]
fn two_people_play_a_whole_game_at_one_screen_and_it_is_kept_among_the_replays() {
    let mut pair = Driver::open(&[]);
    pair.press("Play on this computer").press("Duel").press_nth("Person", 1).press("Start");
    for _ in 0..6 {
        pair.sees("Choose a wonder").key(Key::Letter('1')).press_starting("Take ");
    }
    for age in ["I", "II", "III"] {
        if age != "I" {
            pair.sees("Who begins the age?").press("Player 1 begins");
        }
        for card in 1..=20 {
            pair.sees(&format!("Age {age}  ·  Card {card} of 20")).key(Key::Letter('1')).press("Discard for 2 coins");
        }
    }
    assert_eq!(pair.sees("Both win").count_sent("discard"), 60);
    let kept = pair.fakes.storage.files_under("/data/replays");
    assert_eq!(kept, [std::path::Path::new("/data/replays/2026-01-31T120000Z-duel.replay")]);
}

#[test]
fn each_power_has_its_prompt_and_sends_its_request() {
    for (phase, prompt, request) in [
        (Phase::Token, "Choose a token", "token"),
        (Phase::Library, "Only you see them", "token"),
        (Phase::Destroy, "Raze a card", "destroy"),
        (Phase::Revive, "The discard pile", "revive"),
    ] {
        let mut ada = duel_in(phase);
        ada.sees(prompt).key(Key::Letter('1')).key(Key::Letter('b'));
        assert_eq!(ada.count_sent(request), 1, "{prompt}");
    }
}

#[test]
fn a_card_says_both_prices_and_what_it_uncovers_and_the_log_tells_of_it() {
    let mut save = wargame_common::duel::Save::read(include_str!("../../../../saves/formats/duel-1.save")).unwrap();
    save.players.clear();
    let mut pair = resume(&save);
    pair.press("Pharmacist").sees("Player 1: 2 coins. Player 2: 2 coins. Taking it uncovers a face-down card.");
    pair.press("Build for 2 coins").has_sent(json!({"type": "build", "card": "Pharmacist", "round": 8}));
    pair.press("Log").sees("Player 1: Built Stone Pit").sees("Player 2: Built Pharmacist").sees("Paid 2 coins");
}

#[test]
fn a_player_is_warned_when_the_other_is_one_step_from_winning() {
    let has_five = |position: &Position| {
        position.phase == Phase::Cards && position.city(opponent(position.chooser)).symbols() + 1 == SYMBOLS_TO_WIN
    };
    resume(&duel_where(has_five)).sees("is one symbol from a scientific victory");
    let is_at_the_gates =
        |position: &Position| position.phase == Phase::Cards && position.lead(position.chooser) == 1 - CAPITAL;
    resume(&duel_where(is_at_the_gates)).sees("is one card from a military victory");
    duel_in(Phase::Cards).does_not_see("victory");
}

#[test]
fn a_wonder_is_built_in_three_steps_that_can_each_be_taken_back() {
    let can_bury = |position: &Position| position.choices().iter().any(|it| matches!(it, Choice::Wonder { .. }));
    let mut ada = resume(&duel_where(can_bury));
    ada.key(Key::Letter('1')).press("Wonder…").sees("Which wonder?").press("Back").press("Wonder…");
    for digit in ['1', '2', '3', '4'] {
        if ada.count_sent("wonder") == 0 {
            ada.key(Key::Letter(digit)).key(Key::Letter('b'));
        }
    }
    assert_eq!(ada.count_sent("wonder"), 1);
}

#[test]
fn a_replay_steps_from_the_draft_to_the_result() {
    let save = duel_where(|position| position.phase == Phase::Over);
    replay_of(&save.to_string()).sees("The draft").key(Key::End).sees("wins");
}

#[test]
fn two_people_at_seven_wonders_are_offered_duel() {
    let mut ada = own_table("Seven Wonders");
    ada.does_not_see("Two are too few").daemons.table("t1").seat("Bob");
    ada.settle().sees("Two are too few").press("Play Duel").sees("as soon as both seats are taken");
    let told = ada.sent().into_iter().find(|frame| frame["type"] == "chat").unwrap();
    assert!(told["text"].as_str().unwrap().starts_with("Come and play Duel: "), "{told}");
    assert_eq!(ada.count_sent("leave"), 1, "the first seat is given up");
    ada.daemons.table("t2").seat("Bob");
    ada.settle().sees("The draft");
}
