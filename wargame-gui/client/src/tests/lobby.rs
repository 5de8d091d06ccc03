//! The connect screen, a daemon's lobby, and "my games".

use std::io::ErrorKind;

use serde_json::json;
use wargame_common::protocol::Message;

use super::Driver;
use super::daemon::FakeDaemons;
use super::situations::{SERVER, connect, lobby, offered_table, own_table, wargame_against_bob};
use crate::Field;
use crate::ports::ListedServer;
use crate::ports::fakes::Peer;

#[test]
fn a_typed_address_leads_to_its_lobby_and_is_listed_afterwards() {
    let mut ada = lobby();
    ada.sees("Lobby at example.org:6467").sees("Free seat House table");
    let hello = json!({"type": "hello", "version": 1, "name": "Ada", "heartbeat": true, "changes": true});
    assert_eq!(
        ada.sent()[..2],
        [hello, json!({"type": "list", "page": 0, "tables": [], "live": true, "unfinished": true})]
    );
    ada.press("→")
        .has_sent(json!({"type": "list", "page": 1, "tables": [], "live": true, "unfinished": true}))
        .sees("← → 2");
    ada.press("Back").has_sent(json!("stop")).press("Join a game").press(SERVER).sees("Lobby at example.org");
}

#[test]
fn a_server_nearby_is_reached_by_its_name() {
    let mut ada = Driver::open(&[]);
    let address: wargame_common::protocol::Address = "192.0.2.1:7000".parse().unwrap();
    ada.fakes.discovery.nearby.borrow_mut().push(ListedServer { name: "Bob's".into(), address: address.clone() });
    ada.press("Join a game").press("Bob's");
    assert_eq!(ada.fakes.network.last_wire().peer, Peer::Remote { address, needs_tls: false });
}

#[test]
fn a_call_that_fails_says_why_and_goes_back_to_what_was_typed() {
    let mut ada = connect(FakeDaemons::silent());
    ada.sees("Calling example.org:6467.").fakes.network.last_wire().cut(ErrorKind::TimedOut);
    ada.settle().sees("example.org:6467 does not answer.").press("OK");
    assert_eq!(ada.typed(Field::Address), SERVER);
    ada.enter(Field::Address, "a b").sees("That is not an address");
    assert!(!ada.fakes.storage.text("/data/preferences.toml").contains(SERVER));
}

#[test]
fn a_table_is_looked_at_before_a_seat_is_taken() {
    let mut ada = offered_table("wargame");
    ada.sees("Blue: Bob").sees("Red: you");
    assert!(!ada.sent().contains(&json!("seat")));
    ada.press("Leave").sees("Lobby at").press("Map of t1").press("Accept and play").has_sent(json!("seat"));
    ada.sees("Bob plans attacks");
}

#[test]
fn a_spy_goes_straight_to_watching() {
    let mut eve = Driver::open(&[]);
    eve.daemons.table("house").seat("Ada").seat("Bob");
    eve.press("Watch a game").enter(Field::Address, SERVER).press("House table: Map of house");
    eve.has_sent(json!("watch")).sees("You are watching");
}

#[test]
fn a_seat_is_kept_among_my_games_until_it_is_given_up_or_its_table_is_gone() {
    let mut ada = own_table("Wargame");
    ada.press("Keep my seat and go").sees("My games Waiting Map of t1");
    ada.press("Map of t1").has_sent(json!({"type": "join", "table": "t1", "token": "token-1"}));
    ada.press("Give up my seat").has_sent(json!({"type": "leave"})).sees("Lobby at");
    assert_eq!(ada.fakes.storage.files_under("/data/seats").len(), 0);

    let mut ada = wargame_against_bob();
    ada.choose("Start screen").press("My games").sees("Your turn Map of t1 Bob  ·  example.org:6467");
    ada.daemons.close("t1");
    ada.press("Back").press("My games").does_not_see("Map of t1");
    assert_eq!(ada.fakes.storage.files_under("/data/seats").len(), 0);
}

#[test]
fn finished_games_are_listed_a_page_at_a_time_and_replayed_over_the_lobby() {
    let mut ada = lobby();
    ada.press("Finished games").sees("Wargame  ·  Ada wins Ada, Red (Easy)  ·  2026-01-30 09:15 UTC");
    ada.sees("Wargame  ·  Annulled Ada, Red (Easy)");
    ada.press("→").has_sent(json!({"type": "records", "from": 7}));
    ada.press("Wargame  ·  Ada wins").has_sent(json!({"type": "replay", "record": {"table": "old", "number": 0}}));
    ada.sees("Ada attacks").press("Close").sees("Lobby at");
}

#[test]
fn an_announcement_shows_in_the_lobby() {
    let mut ada = lobby();
    ada.fakes.network.wires.borrow()[0].say(&Message::Announcement { text: "@back at 9".into() });
    ada.settle().sees("From the server: @back at 9");
}
