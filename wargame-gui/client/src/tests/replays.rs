//! Stepping through finished games.

use std::time::Duration;

use wargame_common::game::{Game, Seat, Viewer};
use wargame_common::wargame::v2::Replay;
use wargame_common::wonders::{CardId, Wonders};

use super::situations::{REPLAY, finished_wonders, hotseat, replay_of};
use crate::{Field, Key};

#[test]
fn a_wargame_is_stepped_through_played_out_exported_and_played_on() {
    let turns = Replay::read(REPLAY).unwrap().turns().len();
    let mut ada = replay_of(REPLAY);
    assert!(ada.sees(&format!("Turn 1 of {turns}")).shows_a_plan());
    ada.press("Next →").sees("Turn 2 of").key(Key::End).sees("The end").press_at("Chart", 0.0, 0.5).sees("Turn 1 of");
    ada.press("Play").wait(Duration::from_millis(300)).sees("Turn 2 of").key(Key::SPACE);
    assert_eq!(ada.wait(Duration::from_secs(5)).sees("Turn 2 of").next_frame, None);

    ada.press("Export…").enter(Field::FileName, "ours").sees("Saved as ours.replay");
    assert_eq!(Replay::read(&ada.fakes.storage.text("/data/replays/ours.replay")), Replay::read(REPLAY));
    ada.press("Play on from here…").sees("turn 2").press("Start").sees("Turn 2: Red plans attacks");
}

#[test]
fn a_game_that_has_just_ended_is_replayed_over_its_table() {
    let mut ada = hotseat("turn: 3\nP armour1, P light2:hp=2", &[]);
    ada.click(&[(0, 0), (1, 0)]).choose("End turn").press("Ready").press("End turn");
    ada.press("Review my game").sees("Turn 3 of 3").key(Key::Escape).sees("The game ended on turn 3");
    let kept = ada.fakes.storage.files_under("/data/replays");
    assert_eq!(kept.len(), 1);
    assert_eq!(Replay::read(&ada.fakes.storage.text(&kept[0])).unwrap().turns().len(), 1);
}

#[test]
fn a_replay_of_seven_wonders_shows_any_hand_and_its_choice() {
    let save = finished_wonders();
    let mut ada = replay_of(&save.to_string());
    ada.sees("Age I  ·  Turn 1 of 6").key(Key::Arrow(1, 0)).key(Key::Arrow(1, 0)).key(Key::Arrow(-1, 0));
    ada.press("Player 3").sees("Turn 2 of 6");
    let (game, choices) = &save.rounds()[1];
    let view = game.view(Viewer::Player(Seat(3)));
    let name = |card: CardId| &view.catalog[card].name.en;
    for offer in view.own.iter().flat_map(|own| &own.hand) {
        ada.sees(name(offer.card));
    }
    let card = name(choices[2].1.card().unwrap());
    let text = ada.text();
    assert!(["Build", "with", "Sell"].iter().any(|verb| text.contains(&format!("{verb} {card}"))), "{text}");
    let best = Wonders::start(&save).outcome().unwrap().scores.into_iter().max().unwrap();
    ada.key(Key::End).press("Scores").sees("Total").sees(&format!("with {best} points"));
}

#[test]
fn the_frozen_replay_of_a_loss_on_time_says_so() {
    replay_of(include_str!("../../../../saves/formats/replay-2.replay")).key(Key::End).sees("Bob ran out of time.");
}
