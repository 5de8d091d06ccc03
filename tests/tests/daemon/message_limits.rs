//! Each limit on what a peer sends or takes, at its value and just beyond. The daemon's memory is capped.

use std::io::Write;
use std::net::TcpStream;

use super::*;

fn create() -> Value {
    json!({"type": "create", "game": "wargame"})
}

/// A Board frame of so many bytes.
fn board_frame(length: usize) -> String {
    let board = MAP.replace("Duel", "Loaded");
    format!("@\n#{}\n{board}\n", "x".repeat(length - board.len() - 5))
}

/// Whether the connection of a peer that has sent `opening` outlives a frame.
fn is_taken(daemon: &Daemon, opening: &str, frame: &str) -> bool {
    let logged = daemon.log().len();
    let mut socket = TcpStream::connect(daemon.address()).expect("the daemon listens");
    let _closed_on_the_way = socket.write_all(format!("{opening}{frame}F").as_bytes());
    let is_end = |line: &&str| line.contains("connection{") && line.contains("closed");
    let end = eventually(|| daemon.log()[logged..].lines().find(is_end).map(String::from).ok_or("it is open".into()));
    assert!(end.ends_with("closed") || end.contains("frame too long"), "{end}");
    end.ends_with("closed")
}

#[test]
fn a_frame() {
    let daemon = Daemon::start(MAP, &[]);
    let request = |length: usize| format!("{{\"type\":\"pong\"{}}}\n", " ".repeat(length - 16));
    for (over, is_expected) in [(0, true), (1, false)] {
        assert_eq!(is_taken(&daemon, "C", &board_frame((4 << 20) + over)), is_expected);
        assert_eq!(is_taken(&daemon, "E", &board_frame((64 << 10) + over)), is_expected);
        assert_eq!(is_taken(&daemon, "E", &request((64 << 10) + over)), is_expected);
    }
}

#[test]
fn the_nesting_of_a_request() {
    let daemon = Daemon::start(MAP, &[]);
    let (_, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    for (kind, key) in [("pong", "ref"), ("pong", "other"), ("end_turn", "ref")] {
        for (levels, reply) in [(128, "error"), (127, "ok")] {
            let open = "[".repeat(levels - 1);
            let close = "]".repeat(levels - 1);
            ada.send(&format!("{{\"type\":\"{kind}\",\"{key}\":{open}{close}}}\n"));
            ada.event(reply);
        }
    }
}

#[test]
fn a_name_a_line_of_chat_and_a_key() {
    let daemon = Daemon::start(MAP, &[]);
    for (length, reply) in [(40, "ok"), (41, "error")] {
        daemon
            .open(&format!("{}\n", json!({"type": "hello", "version": 1, "name": "é".repeat(length)})))
            .message(reply);
    }
    let (_, [mut ada, mut bob], _) = new_game(&daemon, json!({}));
    for length in [500, 501] {
        ada.ok(json!({"type": "chat", "text": "é".repeat(length)}));
        assert_eq!(bob.event("chat")["text"], "é".repeat(500));
    }
    let keyed = |length| json!({"type": "end_turn", "key": "k".repeat(length)});
    assert_eq!(ada.error(keyed(65)), "bad_request");
    ada.ok(keyed(64));
}

#[test]
fn the_keys_that_a_seat_remembers() {
    let daemon = Daemon::start(MAP, &[]);
    let (_, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    for key in 0..65 {
        let mut command = if key % 2 == 0 { attack() } else { json!({"type": "cancel", "unit": 1}) };
        command["key"] = key.to_string().into();
        ada.ok(command);
    }
    let illegal = |key| json!({"type": "cancel", "unit": 99, "key": key});
    ada.ok(illegal("1"));
    ada.error(illegal("0"));
}

#[test]
fn the_ids_in_a_list() {
    let daemon = Daemon::start(MAP, &[]);
    for (rank, found) in [(200, 1), (201, 0)] {
        let ids: Vec<_> = (1..=rank).map(|id| if id == rank { "house" } else { "none" }).collect();
        let reply = daemon.client("").ok(json!({"type": "list", "tables": ids}));
        assert_eq!(reply["lobby"]["picked"].as_array().unwrap().len(), found);
    }
}

#[test]
fn all_connections_all_tables_and_the_longest_clock() {
    let limits =
        [("WARGAMED_LIMITS__CONNECTIONS", "3"), ("WARGAMED_LIMITS__TABLES", "3"), ("WARGAMED_LIMITS__AWAY", "100s")];
    let daemon = Daemon::start(MAP, &limits);
    let [mut ada, mut bob, mut eve] = ["Ada", "Bob", "Eve"].map(|name| daemon.client(name));
    assert!(Client::connect(daemon.address(), "").is_err());
    for (client, term) in [(&mut ada, "clock"), (&mut bob, "away_limit")] {
        let mut request = create();
        request[term] = 101.into();
        assert_eq!(client.error(request.clone()), "bad_option");
        request[term] = 100.into();
        client.ok(request);
    }
    // The house's is the third.
    assert_eq!(eve.error(create()), "too_many_tables");
}

#[test]
fn the_largest_game_is_loaded_played_and_brought_back() {
    let cells =
        ["P hq1", "P hq2"].into_iter().chain(["P infantry1", "P infantry2"].repeat(5000)).chain(vec!["P"; 192 * 192]);
    let map: String = cells.collect::<Vec<_>>().chunks(192).take(192).map(|row| row.join(", ") + "\n").collect();
    let mut daemon = Daemon::start(MAP, &[]);
    let mut peers = two_players(&daemon);
    peers[0].send(&format!("@\n{map}\n"));
    peers[0].board("size: 192x192");
    all_get(&mut peers[1..], "G", "size: 192x192");
    peers[0].send("a??");
    all_get(&mut peers, "", "to-play: 2");
    peers[1].send("a??");
    all_get(&mut peers, "", "turn: 2");
    daemon.kill();
    daemon.restart();
    assert_eq!(daemon.open("E").board("turn: 2").matches("infantry").count(), 10_000);
}

#[test]
fn a_large_map_is_taken_by_create_and_any_other_long_request_gets_a_reason() {
    let daemon = Daemon::start(MAP, &[UNTRUSTED]);
    let map = budgets::large_board(150);
    assert!(map.len() > 64 << 10);
    let (_, [mut ada, _bob], _) = new_game(&daemon, json!({"board": map}));
    ada.board("size: 150x150");
    let refusal = ada.try_ask(&json!({"type": "chat", "text": "x".repeat(100_000), "ref": 7})).unwrap();
    assert_eq!([&refusal["code"], &refusal["ref"]], [&json!("too_long"), &json!(7)]);
    assert_eq!(ada.error(json!({"type": "create", "game": "wargame", "other": vec![0; 50_000]})), "too_long");
    ada.ok(end_turn());
}
