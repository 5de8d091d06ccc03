//! Computer players: at tables, as peers, and the example of the manual.

use std::process::{Child, Command, Stdio};

use wargame_tests::{binary, project_path};

use super::*;

/// Far enough apart for a game of several turns.
const FIELD: &str = "P hq1, P, P elite1, P, P, P, P, P, P, P, P, P, P, P, P, P, P, P elite2, P, P hq2";

/// A child that is killed if the test fails first.
struct Peer(Child);

impl Peer {
    fn start(command: &mut Command) -> Peer {
        Peer(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("it starts"))
    }

    fn bot(daemon: &Daemon, arguments: &[&str]) -> Peer {
        Peer::start(binary("wargamed").args(["bot", "--connect", daemon.address()]).args(arguments))
    }

    /// Its exit status, output and errors.
    fn end(mut self) -> (Option<i32>, String, String) {
        let status =
            eventually(|| self.0.try_wait().expect("it can be polled").ok_or("it is still running".to_owned()));
        let output = self.0.stdout.take().map(std::io::read_to_string).transpose().expect("its output is text");
        let errors = self.0.stderr.take().map(std::io::read_to_string).transpose().expect("its errors are text");
        (status.code(), output.unwrap_or_default(), errors.unwrap_or_default())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Ends each turn without an order until the game is over, and gives the last board.
fn stand_still(player: &mut Client) -> String {
    loop {
        let board = player.board("");
        if board.contains("winner:") {
            return board;
        } else if board.contains("to-play: 1\n") {
            player.ok(end_turn());
        }
    }
}

#[test]
fn the_computer_takes_a_seat_at_a_wargame_table_and_plays_on_after_a_crash() {
    let mut daemon = Daemon::start(FIELD, &[]);
    let mut ada = daemon.client("Ada");
    let id = ada.ok(json!({"type": "create", "game": "wargame"}))["table"].as_str().unwrap().to_owned();
    let token = ada.sit();
    ada.ok(json!({"type": "add_bot", "level": "hard"}));
    ada.ok(json!({"type": "offer_draw"}));
    ada.ok(end_turn());
    daemon.kill();
    daemon.restart();
    let mut ada = come_back(&daemon, &id, &token);
    assert!(stand_still(&mut ada).contains("winner: 2\n"));
    ada.send("C");
    ada.board("turn: 1\n");
}

#[test]
fn a_bot_joins_the_house_table_comes_back_and_agrees_to_a_rematch() {
    let mut daemon = Daemon::start(FIELD, &[]);
    let mut ada = daemon.client("Ada");
    let token = ada.sit();
    let bot = Peer::bot(&daemon, &["--level", "normal"]);
    ada.board("to-play: 1\n");
    daemon.stop();
    daemon.restart();
    let mut ada = come_back(&daemon, "house", &token);
    assert!(stand_still(&mut ada).contains("winner: 2\n"));
    ada.send("C");
    ada.board("to-play: 1\n");
    ada.send("GF");
    let (status, output, errors) = bot.end();
    assert_eq!((status, output.as_str()), (Some(0), "won\nwon\n"), "{errors}");
}

#[test]
fn a_bot_says_why_it_cannot_play() {
    let daemon = Daemon::start(FIELD, &[]);
    let _players = two_players(&daemon);
    for (arguments, status, cause) in [
        (&["--level", "easy"][..], 1, "every seat is taken"),
        (&["--level", "easy", "--table", "none"], 1, "there is no such table"),
        (&["--level", "best"], 2, "random, easy, normal, hard"),
    ] {
        let (code, _, errors) = Peer::bot(&daemon, arguments).end();
        assert!(code == Some(status) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn two_bots_and_the_manuals_example_play_seven_wonders() {
    let daemon = Daemon::start(FIELD, &[]);
    let mut creator = daemon.client("");
    let id =
        creator.ok(json!({"type": "create", "game": "wonders", "sides": "b"}))["table"].as_str().unwrap().to_owned();
    creator.send("E");
    let bots = ["normal", "random"].map(|level| Peer::bot(&daemon, &["--level", level, "--table", &id, "--once"]));
    let (host, port) = daemon.address().split_once(':').unwrap();
    let example =
        Peer::start(Command::new("python3").arg(project_path("docs/examples/bot.py")).args([host, port, &id]));
    while creator.event("table")["seats"][2].is_null() {}
    creator.ok(json!({"type": "start"}));
    let ends: Vec<_> = bots.into_iter().chain([example]).map(Peer::end).collect();
    assert!(
        ends.iter()
            .all(|(status, output, errors)| *status == Some(0) && output.len() > 3 && !errors.contains("refused")),
        "{ends:?}"
    );
    assert!(ends.iter().any(|(_, output, _)| output == "won\n"), "{ends:?}");
}

#[test]
fn two_bots_play_duel() {
    let daemon = Daemon::start(FIELD, &[]);
    let mut creator = daemon.client("");
    let id = creator.ok(json!({"type": "create", "game": "duel"}))["table"].as_str().unwrap().to_owned();
    let bots = ["normal", "random"].map(|level| Peer::bot(&daemon, &["--level", level, "--table", &id, "--once"]));
    let ends = bots.map(Peer::end);
    assert!(ends.iter().all(|(status, _, errors)| *status == Some(0) && !errors.contains("refused")), "{ends:?}");
    assert!(ends.iter().any(|(_, output, _)| output == "won\n"), "{ends:?}");
}

#[test]
fn the_example_bot_takes_no_seat_at_another_game() {
    let daemon = Daemon::start(MAP, &[]);
    let (host, port) = daemon.address().split_once(':').unwrap();
    let example = project_path("docs/examples/bot.py");
    let (status, _, errors) = Peer::start(Command::new("python3").arg(example).args([host, port, "house"])).end();
    assert_eq!((status, errors.trim()), (Some(1), "that table is not for Seven Wonders"));
    assert!(!daemon.settled_log().contains("seated"));
}

#[test]
fn a_bot_speaks_tls_where_that_is_required_and_checks_the_invitations_certificate() {
    let daemon = Daemon::start(&format!("turn-limit: 1\n{FIELD}"), &[("WARGAMED_TLS__REQUIRED", "true")]);
    let invited = |fingerprint: &str| {
        let invitation = format!("wargame://{}/house#{fingerprint}", daemon.address());
        Peer::start(binary("wargamed").args(["bot", "--connect", &invitation, "--level", "easy", "--once"]))
    };
    let (status, _, errors) = invited(&"0".repeat(64)).end();
    assert!(status == Some(1) && errors.contains("certificate"), "{errors}");
    let host = invited(daemon.admin(&["status"])["fingerprint"].as_str().unwrap());
    for bot in [Peer::bot(&daemon, &["--level", "easy", "--once"]), host] {
        let (status, output, errors) = bot.end();
        assert!(status == Some(0) && !output.is_empty(), "{errors}");
    }
}
