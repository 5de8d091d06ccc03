//! Connections in memory, with the clock paused: heartbeats, and peers that never read.

use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};
use wargame_common::wargame::{Rules, Save};
use wargamed::{Daemon, House};

fn daemon(rows_of_plain: usize) -> Daemon {
    let row = "P, ".repeat(192) + "\n";
    let map = format!("P hq1, P elite1, P elite2, P hq2, {}\n{}", "P, ".repeat(188), row.repeat(rows_of_plain));
    Daemon::start(House::new(Save::read(&map, &Rules::classic()).expect("the map is valid"), Rules::classic()))
}

async fn open(daemon: &Daemon, bytes: &str) -> BufReader<DuplexStream> {
    let mut stream = BufReader::new(daemon.connect());
    stream.write_all(bytes.as_bytes()).await.expect("the daemon reads");
    stream
}

async fn board(stream: &mut BufReader<DuplexStream>) -> String {
    let mut text = String::new();
    while !text.ends_with("\n\n") {
        assert_ne!(stream.read_line(&mut text).await.expect("the daemon writes"), 0, "closed");
    }
    text
}

#[tokio::test(start_paused = true)]
async fn only_a_peer_that_asks_for_heartbeats_gets_them_and_must_answer() {
    let daemon = daemon(0);
    let mut quiet = open(&daemon, "{\"type\":\"hello\",\"version\":1}\n").await;
    let mut beating = open(&daemon, "{\"type\":\"hello\",\"version\":1,\"heartbeat\":true}\n").await;
    for _ in 0..10 {
        tokio::time::sleep(Duration::from_secs(20)).await;
        beating.write_all(b"{\"type\":\"pong\"}\n").await.unwrap();
    }
    let mut heard = String::new();
    beating.read_to_string(&mut heard).await.unwrap();
    assert!(heard.matches("ping").count() > 20 && heard.ends_with("\"no_heartbeat\"}\nF"), "{heard}");

    heard.clear();
    quiet.write_all(b"F").await.unwrap();
    quiet.read_to_string(&mut heard).await.unwrap();
    assert_eq!(heard, "{\"type\":\"ok\"}\nF");
}

#[tokio::test(start_paused = true)]
async fn a_spy_that_never_reads_is_dropped_and_holds_up_nobody() {
    let daemon = daemon(191);
    let mut spy = open(&daemon, "E").await;
    let mut first = open(&daemon, "C").await;
    board(&mut first).await;
    let mut players = [first, open(&daemon, "C").await];
    let start = tokio::time::Instant::now();
    for half_turn in 0..100_usize {
        for player in &mut players {
            board(player).await;
        }
        players[half_turn.div_ceil(2) % 2].write_all(b"a??").await.unwrap();
    }
    assert!(board(&mut players[0]).await.contains("turn: 51\n"));
    assert_eq!(start.elapsed(), Duration::ZERO, "the players waited for no timer");
    let mut heard = String::new();
    spy.read_to_string(&mut heard).await.unwrap();
    assert!(heard.ends_with('F') && !heard.contains("turn: 51\n"));
}

#[tokio::test(start_paused = true)]
async fn a_player_with_heartbeats_who_stops_reading_is_lost() {
    let daemon = daemon(191);
    let mut spy = open(&daemon, "E").await;
    board(&mut spy).await;
    let _frozen = open(&daemon, "{\"type\":\"hello\",\"version\":1,\"heartbeat\":true}\nC").await;
    let start = tokio::time::Instant::now();
    assert_eq!(spy.read_u8().await.unwrap(), b'F');
    assert_eq!(start.elapsed().as_secs(), 30 + House::GRACE.as_secs());
}
