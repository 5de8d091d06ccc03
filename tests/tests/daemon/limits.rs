//! What peers may take, and what careless ones cost the others.

use std::io::Write;
use std::net::TcpStream;
use std::time::{Duration, Instant};
use std::{fs, thread};

use super::*;

const HELLO: &str = "{\"type\":\"hello\",\"version\":1}\n";

/// The last bytes that a full peer gets.
pub(super) fn closing(reason: &str) -> String {
    format!("{{\"type\":\"closing\",\"reason\":\"{reason}\"}}\nF")
}

#[test]
fn a_full_peer_is_told_why_it_is_cut_off_and_the_metrics_count_it() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__CONNECTIONS_PER_ADDRESS", "3"), UNTRUSTED, METRICS]);
    for (frame, reason) in [("Z".into(), "bad_frame"), (format!("@\n{}", "P, ".repeat(30_000)), "too_long")] {
        let mut peer = daemon.open(&format!("{HELLO}{frame}"));
        peer.message("ok");
        peer.expect_last(&closing(reason));
    }
    eventually(|| (daemon.admin(&["status"])["connections"] == 0).then_some(()).ok_or("some are open".into()));
    let _three = ["a", "b", "c"].map(|name| daemon.client(name));
    daemon.open(HELLO).expect_last(&closing("too_many_connections"));
    daemon.open("C").expect_last("F");
    assert_eq!(operation::metric(&daemon, "refusals_total{limit=\"length\"}"), 1.0);
    assert_eq!(operation::metric(&daemon, "refusals_total{limit=\"connections\"}"), 2.0);
}

#[test]
fn only_games_under_way_count_as_the_tables_of_an_address() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__TABLES_PER_ADDRESS", "2"), UNTRUSTED]);
    for _ in 0..5 {
        let (_, [mut ada, _bob], _) = new_game(&daemon, json!({}));
        ada.send("G");
        ada.board("winner: 2");
    }
    let _under_way = [(); 2].map(|()| new_game(&daemon, json!({})));
    assert_eq!(daemon.client("").error(json!({"type": "create", "game": "wargame"})), "too_many_tables");
}

#[test]
fn an_address_has_so_many_connections_and_tables_unless_it_is_trusted() {
    let limits =
        [("WARGAMED_LIMITS__CONNECTIONS_PER_ADDRESS", "2"), ("WARGAMED_LIMITS__TABLES_PER_ADDRESS", "1"), UNTRUSTED];
    for (variables, is_limited) in [(&limits[..], true), (&limits[..2], false)] {
        let daemon = Daemon::start(MAP, variables);
        let [mut first, second] = ["a", "b"].map(|name| daemon.client(name));
        assert_eq!(Client::connect(daemon.address(), "c").is_err(), is_limited);
        let create = json!({"type": "create", "game": "wargame"});
        first.ok(create.clone());
        assert_eq!(first.try_ask(&create).unwrap()["code"] == "too_many_tables", is_limited);
        drop(second);
        eventually(|| Client::connect(daemon.address(), "d").map_err(|error| error.to_string()));
    }
}

#[test]
fn a_fast_sender_is_slowed_and_loses_nothing() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__REQUESTS_PER_SECOND", "100"), UNTRUSTED]);
    let began = Instant::now();
    let mut client = daemon.client("");
    client.send(&(0..500).map(|rank| format!("{{\"type\":\"pong\",\"ref\":{rank}}}\n")).collect::<String>());
    for rank in 0..500 {
        assert_eq!(client.event("ok")["ref"], rank);
    }
    assert!(began.elapsed() > Duration::from_millis(900), "100 frames beyond the burst take a second");
}

#[test]
fn a_connection_must_open_in_time_and_a_spy_gets_no_room_for_a_board() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_LIMITS__HELLO", "200ms")]);
    daemon.open("").expect_last("");
    daemon.open("{\"type\":").expect_last(&closing("no_hello"));
    let daemon = Daemon::start(MAP, &[]);
    let mut spy = daemon.open(&format!("E@\n{}", "P, ".repeat(30_000)));
    spy.board("");
    spy.expect_last("F");
    daemon.log_line("a frame 64 may have 65536 bytes");
}

#[test]
fn running_out_of_file_descriptors_is_survived() {
    let daemon = Daemon::start(MAP, &[]);
    let (_, [mut ada, _bob], _) = new_game(&daemon, json!({}));
    daemon.limit("--nofile=40:");
    let crowd: Vec<_> = (0..60).map(|_| daemon.open("E")).collect();
    daemon.log_line("cannot accept connections");
    ada.ok(attack());
    drop(crowd);
    daemon.client("late").ok(json!({"type": "list"}));
}

#[test]
fn peers_without_tls_are_refused_if_it_is_required() {
    let daemon = Daemon::start(MAP, &[("WARGAMED_TLS__REQUIRED", "true")]);
    daemon.open("C").expect_last("F");
    daemon.open("{\"type\":\"hello\",\"version\":1}\n").expect_last(&closing("tls_required"));
    assert!(!daemon.settled_log().contains("seated"));
}

fn memory_kib(daemon: &Daemon, key: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", daemon.pid())).expect("the daemon runs");
    let line = status.lines().find(|line| line.starts_with(key)).expect("the key is there");
    line.split_whitespace().nth(1).and_then(|number| number.parse().ok()).expect("it has a number")
}

/// Also prints how long turns take with and without the crowd, which is measured and never asserted.
#[test]
fn spies_that_never_read_and_peers_that_send_junk_cost_little() {
    const TURNS: usize = 1500;
    let daemon = Daemon::start(MAP, &[("WARGAMED_LOG", "info")]);
    let (id, mut players, _) = new_game(&daemon, json!({"map": "long-front"}));
    let mut half_turns = 0_usize..;
    let mut median_turn = || {
        let mut play = || {
            let began = Instant::now();
            let half_turn = half_turns.next().unwrap();
            players[half_turn.div_ceil(2) % 2].ok(end_turn());
            for player in players.iter_mut() {
                player.forget();
            }
            began.elapsed()
        };
        let mut times: Vec<_> = (0..TURNS).map(|_| play() + play()).collect();
        times.sort();
        times[TURNS / 2]
    };
    let calm = median_turn();
    let before = memory_kib(&daemon, "VmRSS");

    let join = format!("{{\"type\":\"hello\",\"version\":1}}\n{{\"type\":\"join\",\"table\":\"{id}\"}}\nE");
    let _spies: Vec<_> = (0..20).map(|_| daemon.open(&join)).collect();
    let crowded = thread::scope(|scope| {
        for junk in ["\0junk", "{", "@\n", "E@\n"] {
            let address = daemon.address();
            scope.spawn(move || {
                for _ in 0..20 {
                    let mut socket = TcpStream::connect(address).unwrap();
                    let _closed_on_the_way = socket.write_all((junk.to_owned() + &"x".repeat(5 << 20)).as_bytes());
                    thread::sleep(Duration::from_millis(100));
                }
            });
        }
        median_turn()
    });
    let growth = memory_kib(&daemon, "VmHWM") - before;
    let count_dropped = || daemon.log().matches("does not read").count();
    let dropped = eventually(|| Some(count_dropped()).filter(|count| *count >= 20).ok_or("some spies are kept".into()));
    println!(
        "median turn {calm:?}, then {crowded:?}: {:.2}x; grew by {growth} KiB; {dropped} spies dropped",
        crowded.div_duration_f64(calm)
    );
    assert!(growth < 32 << 10, "grew by {growth} KiB");
    assert_eq!(dropped, 20);
}
