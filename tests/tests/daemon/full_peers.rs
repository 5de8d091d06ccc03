//! Requests, replies and events.

use super::*;

const HELLO: &str = "{\"type\":\"hello\",\"version\":1,\"name\":\"Ada\"}\n";

/// A full host against a plain guest.
fn game(daemon: &Daemon) -> [Socket; 2] {
    let mut host = daemon.open(&format!("{HELLO}{{\"type\":\"join\",\"table\":\"house\",\"ref\":[1]}}\nC"));
    assert_eq!(host.message("ok")["fingerprint"].as_str().map(str::len), Some(64));
    let joined = host.message("ok");
    assert!(joined["ref"] == json!([1]) && joined["preview"].as_str().is_some_and(|text| text.contains("name: Duel")));
    assert_eq!(host.message("seated")["seat"], 1);
    assert_eq!(host.message("table")["seats"][0]["name"], "Ada");
    host.board("to-play: none");
    let mut guest = daemon.open("C");
    host.message("table");
    host.board("to-play: 1");
    guest.board("to-play: 1");
    [host, guest]
}

#[track_caller]
fn refused(peer: &mut Socket, request: &str, code: &str) {
    peer.send(&format!("{request}\n"));
    let error = peer.message("error");
    assert!(error["code"] == code && error["message"].is_string(), "{request}: {error}");
}

#[test]
fn a_turn_by_requests() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LOG", "debug")]);
    let [mut host, mut guest] = game(&daemon);
    host.send("{\"type\":\"order\",\"unit\":1,\"to\":[3,0],\"turn\":1,\"ref\":7}\n{\"type\":\"cancel\",\"unit\":1,\"ref\":7}\n");
    let plan = "{\"type\":\"plan\",\"turn\":1,\"orders\":[{\"unit\":1,\"action\":\"attack\",\"target\":2}]}\n";
    host.expect(&format!("{{\"type\":\"ok\",\"ref\":7}}\n{plan}"));
    host.expect("{\"type\":\"ok\",\"ref\":7}\n{\"type\":\"plan\",\"turn\":1,\"orders\":[]}\n");
    host.send("aD@aA@aC@{\"type\":\"end_turn\"}\n");
    assert_eq!(host.message("refused")["code"], "no_such_unit");
    host.expect(&format!("{{\"type\":\"selected\",\"unit\":1}}\n{plan}{{\"type\":\"ok\"}}\n"));
    host.board("to-play: 2");
    guest.send("a??");
    host.expect("aA@aC@");
    let fight = json!({
        "event": "fought", "unit": 1, "target": 2, "from": [1, 0], "to": [3, 0], "damage": 9, "counter": 0, "destroyed": []
    });
    assert_eq!(host.message("resolved"), json!({"type": "resolved", "turn": 1, "events": [fight]}));
    host.board("turn: 2");
    refused(&mut host, r#"{"type":"end_turn","turn":1}"#, "wrong_turn");
    daemon.log_line("unit: UnitId(1)");
}

#[test]
fn each_bad_request_gets_one_error_with_a_stable_code() {
    let daemon = Daemon::start(MAP, &[]);
    let mut stranger = daemon.open("");
    refused(&mut stranger, r#"{"type":"end_turn"}"#, "hello_first");
    refused(&mut stranger, r#"{"type":"hello","version":2}"#, "bad_version");
    refused(&mut stranger, r#"{"type":"hello","version":1,"name":"a\nINFO forged"}"#, "bad_name");
    stranger.send("C");
    assert_eq!(stranger.message("refused")["code"], "hello_first");
    stranger.send(HELLO);
    stranger.message("ok");
    refused(&mut stranger, r#"{"type":"join","table":"attic"}"#, "no_such_table");
    refused(&mut stranger, r#"{"type":"end_turn"}"#, "not_seated");

    let [mut host, _guest] = game(&daemon);
    for (request, code) in [
        ("{oops", "bad_request"),
        ("{}", "bad_request"),
        (&format!("{{\"type\":{}", "[".repeat(5000)), "bad_request"),
        (r#"{"type":"order","unit":1}"#, "bad_request"),
        (r#"{"type":"dance"}"#, "unknown_request"),
        (HELLO, "already_greeted"),
        (r#"{"type":"join","table":"house"}"#, "already_at_table"),
        (r#"{"type":"order","unit":3,"to":[3,0]}"#, "out_of_range"),
        (r#"{"type":"order","unit":1,"to":[9,9]}"#, "off_board"),
        (r#"{"type":"order","unit":1,"to":[-1,256]}"#, "off_board"),
        (r#"{"type":"order","unit":2,"to":[1,0]}"#, "not_your_unit"),
        (r#"{"type":"repair","unit":1,"points":1}"#, "not_in_building"),
        (r#"{"type":"cancel","unit":1}"#, "no_order"),
    ] {
        refused(&mut host, request, code);
    }
    host.send("@\n# a comment\nP, Q\n\n");
    let fault = json!({"line": 2, "column": 4, "code": "unknown_terrain", "found": "Q", "expected": "P, F, M, W"});
    assert!(host.message("refused")["faults"].as_array().unwrap().contains(&fault));
    stranger.send("CE");
    assert_eq!(stranger.message("refused")["code"], "table_full");
    stranger.message("table");
    stranger.board("to-play: 1\nP");
}

#[test]
fn a_full_host_whose_connection_broke_is_lost_after_the_grace_period() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_HOUSE__GRACE", "100ms")]);
    let [host, mut guest] = game(&daemon);
    drop(host);
    guest.expect_last("F");
    daemon.log_line("did not come back");
}

#[test]
fn a_daemon_that_is_told_to_stop_says_so() {
    let mut daemon = Daemon::start(MAP, &[]);
    let [mut host, mut guest] = game(&daemon);
    assert!(daemon.stop().success());
    host.expect_last("{\"type\":\"stopping\"}\nF");
    guest.expect_last("F");
    daemon.log_line("use --listen 0.0.0.0");
}
