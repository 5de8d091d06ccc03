//! The new-game screen, and the three ways to start what is set up.

use std::io::ErrorKind;

use serde_json::json;
use wargame_common::wargame::mapgen;
use wargame_common::wargame::v2::{Planning, Rules, Save, Size, Turn};

use super::Driver;
use super::situations::{MAP, lobby};
use crate::ports::LocalGame;
use crate::{Field, Launch};

fn last_daemon(ada: &Driver) -> LocalGame {
    ada.fakes.network.started.borrow().last().unwrap().clone()
}

#[test]
fn two_people_play_at_the_house_table_on_the_chosen_map_and_conditions() {
    let mut ada = Driver::open(&[]);
    ada.press("Play on this computer").press("High Pass").press("Turn limit").press("+");
    ada.type_in(Field::OwnName, "Ada").type_in(Field::OtherName(0), "Bob").press("Start");
    ada.sees("Turn 1 of 35").sees("Ada plans attacks").has_sent(json!({"type": "join", "table": "house"}));
    ada.has_sent(json!({"type": "hello", "version": 1, "name": "Bob", "heartbeat": false, "changes": true}));
    let LocalGame { house, folder, listen } = last_daemon(&ada);
    let situation = house.unwrap().map.situation;
    assert_eq!((situation.name.as_str(), situation.conditions.turn_limit), ("High Pass", Some(Turn(35))));
    assert!(folder.unwrap().starts_with("/data/hotseat") && listen.is_none());
    assert!(ada.fakes.storage.text("/data/preferences.toml").contains("name = \"Ada\""));
    assert_eq!(ada.choose("New game…").typed(Field::OtherName(0)), "Bob");
}

#[test]
fn the_computer_is_seated_before_the_person() {
    let mut ada = Driver::open(&[]);
    ada.press("Play on this computer").press_nth("Computer", 0).press_nth("+", 1).press("Start").sees("Blue (Normal)");
    let sent = ada.sent();
    assert_eq!(sent[1]["type"], "create");
    assert_eq!(sent[2..4], [json!({"type": "add_bot", "seat": 1, "level": "normal"}), json!({"type": "leave"})]);
    assert_eq!(sent[5..7], [json!({"type": "join", "table": "t1"}), json!("seat")]);
}

#[test]
fn seven_wonders_is_set_up_with_its_seats_and_variant() {
    let mut ada = Driver::open(&[]);
    ada.press("Play on this computer").press("Seven Wonders").press("+").press("←").press("Play the seventh card too");
    ada.press("Start").sees("Turn 1 of 7").has_sent(json!({"type": "start"}));
    let create = &ada.sent()[1];
    assert_eq!([&create["seats"], &create["sides"], &create["seven_cards"]], [&json!(4), &json!("b"), &json!(true)]);
    assert_eq!(ada.sent().iter().filter(|frame| frame["type"] == "add_bot").count(), 3);
}

#[test]
fn a_host_takes_the_first_seat_before_guests_are_let_in_and_is_announced_until_it_leaves() {
    let mut ada = Driver::open(&[]);
    ada.daemons.is_silent = true;
    ada.press("Host a game").press("Both plan at the same time").enter(Field::Listen, "0.0.0.0:7000");
    assert!(!ada.fakes.network.admits_guests.get());
    ada.daemons.is_silent = false;
    ada.settle().sees("Waiting for an opponent").sees("7000");
    assert!(ada.fakes.network.admits_guests.get() && ada.fakes.discovery.is_announcing());
    assert_eq!(last_daemon(&ada).house.unwrap().planning, Planning::AtOnce);
    assert!(!ada.press("Leave").fakes.discovery.is_announcing());
}

#[test]
fn a_game_that_cannot_start_says_why_and_keeps_the_screen() {
    let mut ada = Driver::open(&[]);
    ada.press("Host a game").enter(Field::Listen, "a b").sees("That is not an address").press("OK");
    ada.fakes.network.host_failure.set(Some(ErrorKind::AddrInUse));
    ada.enter(Field::Listen, "0.0.0.0:7000").sees("The game cannot be hosted").sees("address in use").press("OK");
    ada.press("At this screen").press("Start").sees("The game cannot be started").press("OK").sees("New game");
    assert_eq!(ada.warnings(), [""; 0]);
    let error = ada.app.launch(Launch::Host("0.0.0.0:7000".parse().unwrap())).unwrap_err();
    assert_eq!(error.to_string(), "cannot listen on 0.0.0.0:7000: address in use");
}

#[test]
fn a_new_table_is_made_on_the_random_map_of_a_typed_seed_with_its_terms() {
    let mut ada = lobby();
    ada.press("New table").press("Random map").press("+").press("Turn clock").press("Private: by invitation only");
    ada.enter(Field::Seed, "42").sees("Waiting for an opponent");
    let create = ada.sent().into_iter().find(|frame| frame["type"] == "create").unwrap();
    let expected = mapgen::generate(&Rules::classic(), Size { columns: 36, rows: 18 }, 42).unwrap();
    assert_eq!(Save::read(create["board"].as_str().unwrap(), &Rules::classic()).unwrap(), expected.into());
    assert_eq!([&create["clock"], &create["private"]], [&json!(120), &json!(true)]);
}

#[test]
fn the_users_maps_are_listed_and_a_broken_one_is_logged() {
    let mut ada = Driver::open(&[("/data/maps/a.map", MAP), ("/data/maps/b.map", "P hq1, Q\n")]);
    ada.press("Play on this computer").press("@circle & Co").press("Start").sees("plans attacks");
    assert_eq!(last_daemon(&ada).house.unwrap().map.situation.name, "@circle & Co");
    assert!(ada.warnings()[0].contains("/data/maps/b.map:1:8: unknown terrain"), "{:?}", ada.warnings());
}

#[test]
fn a_panic_leaves_the_seats_of_a_hotseat_game_for_the_next_window() {
    let ada = super::situations::hotseat(MAP, &[]);
    let storage = ada.fakes.storage.clone();
    let panicking = std::panic::AssertUnwindSafe(move || {
        let _window = ada;
        panic!("a bug");
    });
    assert!(std::panic::catch_unwind(panicking).is_err());
    assert_eq!(storage.files_under("/data/hotseat").len(), 2);
}

#[test]
fn a_hotseat_game_that_was_cut_off_is_continued_put_off_or_discarded() {
    let crashed = || {
        let mut ada = super::situations::hotseat(MAP, &[]);
        ada.click(&[(3, 2), (5, 2)]);
        ada.after_a_crash(Launch::Usual)
    };
    let mut ada = crashed();
    ada.press("Continue").press("Ready").has_sent(json!({"type": "join", "table": "house", "token": "token-2"}));
    assert!(ada.shows_a_plan() && last_daemon(&ada).folder.unwrap().starts_with("/data/hotseat"));
    assert!(last_daemon(&ada).house.is_some(), "a rematch needs a map");
    assert_eq!(crashed().press("Later").fakes.storage.files_under("/data/hotseat").len(), 2);
    assert_eq!(crashed().press("Discard it").fakes.storage.files_under("/data/hotseat").len(), 0);
}
