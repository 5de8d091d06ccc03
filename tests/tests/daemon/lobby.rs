//! Making, listing, joining and leaving tables.

use super::*;

fn ids(tables: &Value) -> Vec<&str> {
    tables.as_array().expect("a list").iter().filter_map(|listing| listing["table"].as_str()).collect()
}

#[test]
fn the_list_is_paged_and_live_and_shows_private_tables_only_by_id() {
    let daemon = Daemon::start(MAP, &[]);
    let mut maker = daemon.client("Ada");
    let mut make = |private: bool| {
        maker.ok(json!({"type": "create", "game": "wargame", "private": private}))["table"].as_str().unwrap().to_owned()
    };
    let public = [false; 9].map(&mut make);
    let private = make(true);
    let mut reader = daemon.client("Bob");
    let last = reader.ok(json!({"type": "list", "page": 1}));
    assert_eq!((ids(&last["lobby"]["tables"]), &last["lobby"]["pages"]), (vec![&*public[1], &public[0]], &json!(2)));
    let first = reader.ok(json!({"type": "list", "live": true, "tables": [private, "gone"]}));
    assert_eq!(ids(&first["lobby"]["tables"])[..2], ["house", &public[8]]);
    assert_eq!(ids(&first["lobby"]["picked"]), [&private]);
    maker.sit();
    assert_eq!(reader.event("lobby")["picked"][0]["seats"][0]["name"], "Ada");
}

#[test]
fn a_list_of_unfinished_tables_has_no_page_for_the_finished() {
    let daemon = Daemon::start(MAP, &[]);
    let (_, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    ada.send("G");
    ada.board("winner: 2");
    for _ in 0..7 {
        daemon.client("Eve").ok(json!({"type": "create", "game": "wargame"}));
    }
    let pages = |unfinished: bool| {
        daemon.client("").ok(json!({"type": "list", "unfinished": unfinished}))["lobby"]["pages"].take()
    };
    assert_eq!([pages(false), pages(true)], [2, 1]);
}

#[test]
fn options_shape_the_game_and_wrong_ones_are_named() {
    let daemon = Daemon::start(MAP, &[]);
    let options = json!({"map": "millpond", "hq_wins": false, "turn_limit": 0, "simultaneous": true, "spies": false});
    let (id, [mut ada, _bob], _) = new_game(&daemon, options);
    ada.board("name: Millpond\nrules: classic\nsize: 16x9\nturn: 1\nhq-wins: no\nto-play: both\n");
    let mut spy = daemon.client("Eve");
    let joined = spy.ok(json!({"type": "join", "table": id}));
    assert_eq!(
        (&joined["preview"], &joined["terms"]["spies"], &joined["options"]),
        (&Value::Null, &json!(false), &json!({"simultaneous": true}))
    );
    spy.send("E");
    assert_eq!(spy.event("refused")["code"], "no_spies");
    assert_eq!(spy.error(json!({"type": "chat", "text": "hi"})), "not_at_table");
    assert_eq!(ada.error(json!({"type": "create", "game": "wargame"})), "already_at_table");
    for (key, value, code) in [
        ("game", json!("chess"), "no_such_game"),
        ("map", json!("../house.map"), "bad_option"),
        ("clock", json!(0), "bad_option"),
        ("board", json!("P, Q"), "bad_board"),
        ("colour", json!("red"), "bad_request"),
    ] {
        let mut request = json!({"type": "create", "game": "wargame"});
        request[key] = value;
        assert_eq!(spy.error(request), code);
    }
    assert_eq!(daemon.admin(&["status"])["tables"], 2);
}

#[test]
fn leaving_frees_a_seat_only_before_the_start_and_a_rematch_is_a_second_record() {
    let daemon = Daemon::start(MAP, &[]);
    let mut early = daemon.client("Eve");
    let id = early.ok(json!({"type": "create", "game": "wargame"}))["table"].clone();
    early.sit();
    early.ok(json!({"type": "leave"}));
    assert_eq!(early.ok(json!({"type": "join", "table": id}))["seats"], json!([null, null]));

    let (id, [mut ada, mut bob], tokens) = new_game(&daemon, json!({}));
    ada.ok(attack());
    ada.send("F");
    while bob.event("table")["seats"][0]["away"] != true {}
    let mut ada = come_back(&daemon, &id, &tokens[0]);
    ada.board("order: 1 attack 2");
    for player in [&mut ada, &mut bob] {
        player.ok(json!({"type": "offer_draw"}));
    }
    ada.board("winner: draw");
    for player in [&mut ada, &mut bob] {
        player.send("C");
    }
    assert_eq!(bob.event("restarted")["reason"], "rematch");
    let records = daemon
        .database()
        .query_row("SELECT count(*), count(outcome) FROM games", [], |row| Ok((row.get(0)?, row.get(1)?)));
    assert_eq!(records, Ok((2, 1)));
}
