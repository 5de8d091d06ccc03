//! The real `wargamed`, over raw sockets and on the command line.

mod command_line;
mod full_peers;
mod plain_peers;

use wargame_tests::{Daemon, Socket};

const MAP: &str = "name: Duel
P hq1, P armour1, P, P infantry2, P hq2
P, P cavalry1, P, P, P
";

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
