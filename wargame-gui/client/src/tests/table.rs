//! What the table's screen does for any game: the chat, the clocks, the bell, resigning and leaving.

use std::time::Duration;

use serde_json::json;
use wargame_common::game::Seat;
use wargame_common::protocol::Message;

use super::situations::{lobby, own_table, wargame_against_bob};
use crate::{Field, Input};

#[test]
fn a_line_of_chat_is_sent_and_one_that_is_told_again_shows_once() {
    let mut ada = wargame_against_bob();
    let line = json!({"type": "chat", "number": 1, "seat": 2, "name": "Bob", "text": "@circle hi"});
    for _ in 0..2 {
        ada.fakes.network.last_wire().say(&line);
    }
    ada.settle().sees("Bob: @circle hi").press("Chat (1)").enter(Field::Chat, "Good luck");
    ada.has_sent(json!({"type": "chat", "text": "Good luck"})).sees("Ada: Good luck");
    assert_eq!(ada.typed(Field::Chat), "");
}

#[test]
fn the_invitation_is_copied() {
    let mut ada = own_table("Wargame");
    let copied = ada.press("Copy the invitation").app.take_copied().unwrap();
    assert!(copied.contains("example.org:6467/t1"), "{copied}");
}

#[test]
fn the_title_says_whose_turn_it_is_and_the_bell_rings_once() {
    let mut ada = wargame_against_bob();
    assert_eq!([ada.app.take_bell(), ada.settle().app.take_bell()], [true, false]);
    assert_eq!(ada.press("End turn").app.title(), "Wargame");
    for _ in 0..2 {
        ada.daemons.table("t1").play(Seat(2), json!({"type": "end_turn"})).unwrap();
    }
    assert!(ada.settle().app.take_bell());
    assert_eq!(ada.app.title(), "● Your turn – Wargame");
}

#[test]
fn a_clock_runs_down_except_while_the_store_fails() {
    let mut ada = wargame_against_bob();
    let table = ada.daemons.table("t1");
    table.chairs[0].as_mut().unwrap().clock_ms = Some(90_000);
    table.tell_seats();
    ada.settle().sees("1:30").wait(Duration::from_secs(31)).sees("0:59");
    assert_eq!(ada.next_frame, Some(Duration::from_millis(250)));
    ada.daemons.table("t1").broadcast(&Message::Paused);
    assert_eq!(ada.settle().does_not_see("0:59").next_frame, None);
}

#[test]
fn resigning_and_a_draw_need_a_yes() {
    let mut ada = wargame_against_bob();
    let before = ada.sent();
    ada.choose("Resign…").press("Cancel").choose("Offer or accept a draw…").press("Cancel");
    assert_eq!(ada.sent(), before);
    ada.choose("Offer or accept a draw…").press("Offer it").has_sent(json!({"type": "offer_draw"}));
    ada.choose("Resign…").sees("Your opponent wins the game.").press("Resign").has_sent(json!("resign"));
    ada.sees("Ada has resigned.").press("Play again");
    assert_eq!(ada.sent().last().unwrap(), "seat");
}

#[test]
fn a_question_goes_when_the_game_has_moved_on() {
    let mut ada = wargame_against_bob();
    ada.choose("Resign…").daemons.table("t1").resign(Seat(2));
    ada.settle().does_not_see("Resign?").sees("You win!");
}

#[test]
fn leaving_the_house_table_is_asked_about_and_loses_the_seat() {
    let mut ada = lobby();
    ada.daemons.table("house").seat("Bob");
    ada.press("House table: Map of house").press("Accept and play");
    assert_eq!(ada.fakes.storage.files_under("/data/seats").len(), 1);
    ada.input(Input::Close).sees("Leaving loses the game.").press("Cancel");
    assert!(!ada.app.is_done());
    ada.choose("Lobby").press("Leave").sees("Lobby at");
    assert_eq!(ada.fakes.storage.files_under("/data/seats").len(), 0);
}

#[test]
fn a_table_of_a_game_that_only_a_newer_client_has_is_not_shown() {
    let mut ada = lobby();
    ada.daemons.is_silent = true;
    let wire = ada.press("House table: Map of house").fakes.network.last_wire();
    wire.happen(crate::ports::ConnectionEvent::Opened { fingerprint: None });
    wire.say(&json!({"type": "ok", "ref": "arrival", "table": "house", "game": "chess", "preview": {}}));
    ada.settle().sees("Cannot connect");
}

#[test]
fn a_silent_player_is_warned_can_stay_and_is_told_of_the_loss() {
    let mut ada = wargame_against_bob();
    ada.app.take_bell();
    ada.daemons.table("t1").broadcast(&Message::Hurry { seconds: 60 });
    assert!(ada.settle().wait(Duration::from_secs(15)).sees("You lose your seat in 0:45").app.take_bell());
    let before = ada.sent().len();
    assert_eq!(ada.press("I am still here").does_not_see("You lose your seat").sent().len(), before + 1);
    ada.daemons.table("t1").broadcast(&Message::Closing { reason: "silent".into() });
    ada.settle().sees("You ran out of time");
}

#[test]
fn a_loss_on_time_is_no_resignation_and_whoever_has_left_is_offered_no_rematch() {
    let mut ada = wargame_against_bob();
    let table = ada.daemons.table("t1");
    table.chairs[1].as_mut().unwrap().timed_out = true;
    table.tell_seats();
    table.resign(Seat(2));
    assert!(ada.settle().sees("Bob ran out of time.").buttons().contains(&"Play again"));
    let table = ada.daemons.table("t1");
    table.chairs[1].as_mut().unwrap().left = true;
    table.tell_seats();
    assert!(!ada.settle().sees("Bob has left the table").buttons().contains(&"Play again"));
}

#[test]
fn seven_wonders_without_a_clock_has_a_limit_on_waiting_only_if_its_creator_sets_one() {
    for (boxes, limit) in [(&["Turn clock"][..], 0), (&["Turn clock", "Limit on waiting"], 900)] {
        let mut ada = lobby();
        ada.press("New table").press("Seven Wonders");
        for label in boxes {
            ada.press(label);
        }
        let create = ada.press("Start").sent().into_iter().find(|frame| frame["type"] == "create").unwrap();
        assert_eq!(create["wait_limit"], limit);
    }
}
