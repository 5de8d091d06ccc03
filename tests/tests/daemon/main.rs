//! The real `wargamed`, over raw sockets and on the command line.

mod alone;
mod bots;
mod budgets;
mod club;
mod command_line;
mod crashes;
mod duel;
mod file_limits;
mod full_peers;
mod limits;
mod lobby;
mod log;
mod message_limits;
mod names;
mod operation;
mod plain_peers;
mod records;
mod stalls;
mod store;
mod transcripts;
mod web;
mod wonders;

use serde_json::{Value, json};
use wargame_tests::{Client, Daemon, Socket, eventually};

const MAP: &str = "name: Duel
P hq1, P armour1, P, P infantry2, P hq2
P, P cavalry1, P, P, P
";

const UNTRUSTED: (&str, &str) = ("WARGAMED_LIMITS__TRUSTED", "none");
const METRICS: (&str, &str) = ("WARGAMED_METRICS", "127.0.0.1:0");

/// Seats two plain peers, and reads the boards that they get.
fn two_players(daemon: &Daemon) -> [Socket; 2] {
    let mut host = daemon.open("C");
    host.board("to-play: none\nseat: 1\n");
    let mut guest = daemon.open("C");
    host.board("seat: 1\n");
    guest.board("seat: 2\n");
    [host, guest]
}

/// Starts a game between two plain peers, with a plain spy.
fn full_table() -> (Daemon, [Socket; 3]) {
    let daemon = Daemon::start(MAP, &[]);
    let [host, guest] = two_players(&daemon);
    let mut spy = daemon.open("E");
    spy.board("to-play: 1\nP");
    (daemon, [host, guest, spy])
}

#[track_caller]
fn all_get(peers: &mut [Socket], before: &str, board: &str) {
    for peer in peers {
        peer.expect(before);
        peer.board(board);
    }
}

/// Makes a table with these options and seats two full peers. Gives its id, the players and their tokens.
fn new_game(daemon: &Daemon, mut options: Value) -> (String, [Client; 2], [String; 2]) {
    options["type"] = json!("create");
    options["game"] = json!("wargame");
    let mut players = ["Ada", "Bob"].map(|name| daemon.client(name));
    let id = players[0].ok(options)["table"].as_str().expect("the table has an id").to_owned();
    players[1].ok(json!({"type": "join", "table": id}));
    let tokens = players.each_mut().map(Client::sit);
    (id, players, tokens)
}

/// A new connection that has taken a seat again.
fn come_back(daemon: &Daemon, table: &str, token: &str) -> Client {
    let mut client = daemon.client("");
    client.ok(json!({"type": "join", "table": table, "token": token}));
    client
}

fn attack() -> Value {
    json!({"type": "order", "unit": 1, "to": [3, 0]})
}

fn end_turn() -> Value {
    json!({"type": "end_turn"})
}
