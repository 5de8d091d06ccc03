//! The club's screens, and what calls the player back.

use std::io::ErrorKind;
use std::time::Duration;

use serde_json::json;
use wargame_common::protocol::Message;

use super::Driver;
use super::daemon::{ENDED_TOURNAMENT, FakeDaemons, SESSION};
use super::situations::{SERVER, SESSION_FILE, guest_at_club, member, member_at, own_table};
use crate::{ClubPage, Field, Launch, Location};

#[test]
fn signing_up_keeps_the_session_and_claims_the_games_in_hand() {
    let mut ada = guest_at_club();
    ada.press("New table").press("Start").press("Keep my seat and go").press("Sign in").press("Create an account");
    ada.enter(Field::NewPassword, " a password ").sees("AAAA-BBBB");
    ada.has_sent(json!({"type": "register", "name": "Ada", "password": " a password ", "device": "Test"}));
    ada.has_sent(json!({"type": "claim", "table": "t1", "token": "token-1"}));
    ada.key(crate::Key::Enter).sees("AAAA-BBBB").press("Done").sees("Account");
    assert!(ada.sent().iter().any(|frame| frame["type"] == "hello" && frame["session"] == SESSION));
    ada.press("Account").press("Sign out").sees("Sign in");
    assert_eq!(ada.fakes.storage.files_under("/data/sessions").len(), 0);
}

#[test]
fn a_refusal_shows_in_its_form_and_what_was_typed_stays() {
    let mut ada = guest_at_club();
    ada.press("Sign in").press("I have an account").enter(Field::Password, "wrong");
    assert_eq!(ada.sees("The name or the password is wrong").typed(Field::Account), "Ada");
    ada.daemons.is_silent = true;
    ada.enter(Field::Password, "another");
    for wire in ada.fakes.network.wires.borrow().iter() {
        wire.cut(ErrorKind::ConnectionReset);
    }
    ada.settle().sees("The club does not answer");
}

#[test]
fn a_session_that_has_ended_is_forgotten_and_the_player_comes_as_a_guest() {
    let fakes = Driver::fakes_with(&[(SESSION_FILE, r#"{"format":1,"session":"ended"}"#)]);
    let mut ada = Driver::launch(fakes, FakeDaemons::with_club(), |_| Launch::Usual);
    ada.press("Join a game").enter(Field::Address, SERVER).sees("Sign in");
    assert_eq!(ada.fakes.storage.files_under("/data/sessions").len(), 0);
}

#[test]
fn turns_come_first_and_then_challenges_and_both_mark_the_title() {
    let mut daemons = FakeDaemons::with_club();
    daemons.create(json!({"game": "wargame", "opponent": "Ada"})).seat("Bob");
    daemons.create(json!({"game": "wargame"})).seat("Ada").seat("Bob");
    let mut ada = member_at(daemons);
    let text = ada.text();
    assert!(text.find("Your turn Map of t2").unwrap() < text.find("Challenges you Map of t1").unwrap());
    assert_eq!(ada.app.title(), "● Your turn – Wargame");
    ada.press("Map of t1").press("Decline").has_sent(json!({"type": "decline_challenge", "table": "t1"}));
}

#[test]
fn the_start_screen_leads_to_a_game_that_waits() {
    let mut daemons = FakeDaemons::with_club();
    daemons.create(json!({"game": "wargame", "opponent": "Ada"})).seat("Bob");
    daemons.create(json!({"game": "wargame"})).seat("Ada").seat("Bob");
    member_at(daemons).press("Back").press("Your turn in a game").sees("Your turn Map of t2");
}

#[test]
fn a_live_tournament_game_calls_once() {
    for (clock, calls) in [(120, true), (86_400, false)] {
        let mut daemons = FakeDaemons::with_club();
        daemons.create(json!({"game": "wargame"}));
        daemons.create(json!({"game": "wargame", "tournament": 2, "clock": clock})).seat("Ada").seat("Bob");
        let mut ada = member_at(daemons);
        assert_eq!(ada.text().contains("Your tournament game has begun"), calls);
        ada.key(crate::Key::Escape).does_not_see("has begun");
    }
}

#[test]
fn a_tournament_game_says_once_that_its_tournament_was_ended() {
    for (tournament, is_told) in [(2, false), (ENDED_TOURNAMENT, true)] {
        let mut daemons = FakeDaemons::with_club();
        daemons.create(json!({"game": "wargame"}));
        daemons.create(json!({"game": "wargame", "tournament": tournament, "clock": 86_400})).seat("Bob");
        let mut ada = member_at(daemons);
        ada.press("Map of t2").key(crate::Key::Enter).wait(Duration::from_secs(1));
        assert_eq!(ada.text().contains("no longer counts towards"), is_told);
        ada.key(crate::Key::Escape).wait(Duration::from_secs(1)).does_not_see("no longer counts towards");
        assert_eq!(ada.count_sent("tournament"), 1);
    }
}

#[test]
fn a_member_is_found_by_the_first_letters() {
    let mut ada = member();
    ada.press("Ratings").press("Find a member…").enter(Field::Member, "Z").sees("No member’s name starts like that.");
    assert_eq!(ada.typed(Field::Member), "Z");
    ada.enter(Field::Member, "Bo").press("Boris").sees("Member since");
    ada.press("Ratings").press("Find a member…").enter(Field::Member, "Bob").sees("Member since");
}

#[test]
fn a_turn_that_comes_while_a_guest_waits_in_the_lobby_rings_and_marks_the_title() {
    let mut ada = own_table("Wargame");
    ada.press("Keep my seat and go");
    assert_eq!((ada.app.take_bell(), ada.app.title()), (false, "Wargame".into()));
    ada.daemons.table("t1").seat("Bob");
    ada.press("→").sees("Your turn");
    assert_eq!((ada.app.take_bell(), ada.app.title()), (true, "● Your turn – Wargame".into()));
}

#[test]
fn an_arrival_rings_and_is_told_in_the_chat() {
    let mut ada = own_table("Seven Wonders");
    ada.daemons.table("t1").seat("Bob");
    ada.settle().sees("Bob sits down.");
    assert!(ada.app.take_bell());
    ada.press("Remove").has_sent(json!({"type": "remove_player", "seat": 2}));
}

#[test]
fn a_line_rings_and_is_counted_in_the_title_until_it_is_read_and_a_guests_is_marked() {
    let mut ada = member();
    ada.press("New table").press("Start").daemons.table("t1").seat("Bob");
    ada.wait(Duration::from_secs(1)).app.take_bell();
    let line = json!({"type": "chat", "number": 2, "seat": 2, "name": "Bob", "text": "hello"});
    ada.daemons.table("t1").broadcast(&serde_json::from_value::<Message>(line).unwrap());
    ada.settle().sees("Bob (guest): hello");
    assert!(ada.app.take_bell() && ada.app.title().starts_with("(1) "));
    assert!(!ada.press("Chat (1)").app.title().starts_with('('));
    ada.choose("Report or block…").press("Bob (guest): hello").press("Report this line");
    ada.has_sent(json!({"type": "report", "table": "t1", "line": 2}));
}

#[test]
fn a_rated_table_names_its_map() {
    let mut ada = member();
    ada.press("New table").press("Rated").press("Start");
    let create = ada.sent().into_iter().find(|frame| frame["type"] == "create").unwrap();
    assert_eq!([&create["rated"], &create["map"], &create["board"]], [&json!(true), &json!("millpond"), &json!(null)]);
}

#[test]
fn a_window_keeps_what_it_exports_in_its_data_folder() {
    let mut ada = member();
    ada.press("Ratings").press("Export as CSV").sees("The file is saved");
    assert_eq!(ada.fakes.storage.text("/data/exports/wargame-ratings-2026-01-31T120000Z.csv"), "the file");
}

#[test]
fn each_page_has_an_address() {
    for page in
        [ClubPage::Member("Jean-Éric O'Neil".into()), ClubPage::Tournament(7), ClubPage::Pairing("AB-CD".into())]
    {
        let location = Location::Club(page);
        assert_eq!(Location::of_path(&location.path()), location);
    }
}
