//! Each budget of an address: its refusal, that it outlives the connection, and that another address does not feel it.

use wargame_tests::Heard;

use super::*;

const GREEDY: u8 = 2;
const HONEST: u8 = 3;

/// A square map with a unit for each side.
pub(super) fn large_board(side: usize) -> String {
    let cells = ["P hq1", "P infantry1", "P infantry2", "P hq2"].into_iter().chain(std::iter::repeat("P"));
    cells.take(side * side).collect::<Vec<_>>().chunks(side).map(|row| row.join(", ") + "\n").collect()
}

fn create(board: &str) -> Value {
    json!({"type": "create", "game": "wargame", "board": board})
}

/// Makes a request on one connection after another, until it is refused. Gives the refusal and the connections.
fn until_refused(daemon: &Daemon, request: &Value) -> (Value, Vec<Client>) {
    let mut connections = Vec::new();
    for _ in 0..45 {
        let mut greedy = daemon.client_from(GREEDY, "Eve");
        let reply = greedy.try_ask(request).expect("a reply comes");
        if reply["type"] == "error" {
            return (reply, connections);
        }
        connections.push(greedy);
    }
    panic!("nothing is refused");
}

#[track_caller]
fn assert_names(daemon: &Daemon, refusal: &Value, budget: &str) {
    assert_eq!([&refusal["code"], &refusal["budget"]], ["over_budget", budget], "{refusal}");
    assert!(refusal["retry_after_ms"].as_u64() > Some(1000), "{refusal}");
    assert!(refusal["message"].as_str().is_some_and(|text| text.contains("try again in")), "{refusal}");
    assert!(operation::metric(daemon, &format!("refusals_total{{limit=\"{budget}\"}}")) >= 1.0);
}

#[test]
fn a_refusal_names_the_budget_and_the_wait_and_is_for_that_address_alone() {
    let request = create(&large_board(100));
    for (budget, setting, value) in [
        ("work", "WARGAMED_LIMITS__WORK_PER_MINUTE", "2ms"),
        ("stored", "WARGAMED_LIMITS__STORED_PER_DAY", "1MiB"),
        ("sent", "WARGAMED_LIMITS__SENT_PER_SECOND", "4KiB"),
        ("memory", "WARGAMED_LIMITS__MEMORY_PER_ADDRESS", "512KiB"),
    ] {
        let daemon = Daemon::start(MAP, &[(setting, value), UNTRUSTED, METRICS]);
        let (refusal, _connections) = until_refused(&daemon, &request);
        assert_names(&daemon, &refusal, budget);
        daemon.client_from(HONEST, "Ada").ok(create(MAP));
    }
}

#[test]
fn an_address_that_has_used_up_the_computers_thinking_cannot_seat_it_again() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__THINKING_PER_HOUR", "1ms"), UNTRUSTED, METRICS]);
    let hire = |host| {
        let mut player = daemon.client_from(host, "");
        player.ok(json!({"type": "create", "game": "wargame", "map": "two-fords", "simultaneous": true}));
        player.sit();
        let reply = player.try_ask(&json!({"type": "add_bot", "level": "hard"})).expect("a reply comes");
        if reply["type"] == "ok" {
            player.ok(end_turn());
            player.board("turn: 2\n");
        }
        reply
    };
    let refusal = (0..20).map(|_| hire(GREEDY)).find(|reply| reply["type"] == "error").unwrap();
    assert_names(&daemon, &refusal, "thinking");
    assert_eq!(hire(HONEST)["type"], "ok");
}

#[test]
fn a_player_with_nothing_left_can_still_resign() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__STORED_PER_DAY", "1MiB"), UNTRUSTED]);
    let mut eve = daemon.client_from(GREEDY, "Eve");
    let id = eve.ok(create(MAP))["table"].take();
    eve.sit();
    let mut ada = daemon.client_from(HONEST, "Ada");
    ada.ok(json!({"type": "join", "table": id}));
    ada.sit();
    let chat = json!({"type": "chat", "text": "é".repeat(500)});
    assert!((0..1000).any(|_| eve.try_ask(&chat).expect("a reply comes")["type"] == "error"));
    assert_eq!(eve.error(attack()), "over_budget");
    eve.send("G");
    ada.board("winner: 2");
}

#[test]
fn the_rate_of_an_address_does_not_start_afresh_with_each_connection() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__REQUESTS_PER_SECOND", "5"), UNTRUSTED, METRICS]);
    let slowdowns = || operation::metric(&daemon, "slowdowns_total{limit=\"requests\"}");
    let burst = || {
        let mut eve = daemon.client_from(GREEDY, "Eve");
        for _ in 0..10 {
            eve.ok(json!({"type": "pong"}));
        }
    };
    burst();
    assert_eq!(slowdowns(), 0.0);
    for _ in 0..10 {
        burst();
    }
    assert!(slowdowns() > 0.0);
}

#[test]
fn a_spy_whose_address_is_sent_too_much_is_told_so() {
    let daemon =
        Daemon::start(MAP, &[("WARGAMED_LIMITS__SENT_PER_SECOND", "4KiB"), ("WARGAMED_LIMITS__TRUSTED", "127.0.0.1")]);
    let (id, mut players, _) = new_game(&daemon, json!({"board": large_board(100)}));
    let mut eve = daemon.client_from(GREEDY, "Eve");
    eve.ok(json!({"type": "join", "table": id}));
    eve.send("E");
    eve.board("");
    for half_turn in 0_usize..8 {
        players[half_turn.div_ceil(2) % 2].ok(end_turn());
    }
    let closing = eve.event("closing");
    assert_eq!([&closing["reason"], &closing["budget"]], ["over_budget", "sent"]);
    assert_eq!(eve.until(Some), Heard::Other(b'F'));
}
