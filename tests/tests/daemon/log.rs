//! The log: the targets that an admin's filter names, and the causes of what peers are only told has failed.

use std::net::TcpStream;

use super::*;

/// Waits for the line with this message in a JSON log.
fn logged(daemon: &Daemon, message: &str) -> Value {
    serde_json::from_str(&daemon.log_line(&format!("\"message\":\"{message}"))).expect("the line is JSON")
}

fn start(variables: &[(&str, &str)]) -> Daemon {
    Daemon::start(MAP, &[&[("WARGAMED_LOG_FORMAT", "json")], variables].concat())
}

/// Plays one turn at a new table, after which Bob resigns. Gives the table's id.
fn finish_a_game(daemon: &Daemon) -> String {
    let (id, [mut ada, mut bob], _) = new_game(daemon, json!({}));
    ada.ok(attack());
    ada.ok(end_turn());
    bob.send("G");
    ada.board("winner: 1");
    id
}

#[test]
fn each_part_logs_under_the_target_that_it_had_in_the_first_release() {
    let daemon = start(&[("WARGAMED_LIMITS__HELLO", "500ms")]);
    let _silent = TcpStream::connect(daemon.address()).unwrap();
    daemon.log_line("sent nothing");
    let id = finish_a_game(&daemon);
    daemon.admin(&["close", &id]);
    daemon.database().execute_batch("ALTER TABLE games RENAME TO hidden").unwrap();
    assert_eq!(daemon.client("").error(json!({"type": "records"})), "store_failed");
    let mut host = daemon.open("C");
    host.board("seat: 1");
    let _guest = daemon.open("C");
    for (message, target) in [
        ("listening on", "wargamed::cli::serve"),
        ("connected", "wargamed::daemon"),
        ("closed: it sent nothing in time", "wargamed::connection::door"),
        ("said hello", "wargamed::connection::session"),
        ("created", "wargamed::table::task"),
        ("seated", "wargamed::table::seating"),
        ("game started", "wargamed::table::starting"),
        ("played", "wargamed::table::play"),
        ("game over", "wargamed::table::journal"),
        ("admin", "wargamed::service::admin"),
        ("cannot read the records", "wargamed::records"),
        ("the store fails", "wargamed::shared"),
    ] {
        assert_eq!(logged(&daemon, message)["target"], target, "{message}");
    }
}

#[test]
fn a_filter_on_the_table_takes_in_its_task_and_its_span() {
    let daemon = start(&[("WARGAMED_LOG", "wargamed::cli=info,wargamed::table=debug")]);
    let id = finish_a_game(&daemon);
    for message in ["created", "command"] {
        assert_eq!(logged(&daemon, message)["span"]["id"], id, "{message}");
    }
    assert!(!daemon.log().contains("said hello"));
}

#[test]
fn a_damaged_record_is_refused_as_unknown_and_its_cause_is_logged() {
    for (damage, cause) in [
        ("UPDATE entries SET entry = '{' WHERE id = 1", "its journal cannot be read: EOF"),
        ("UPDATE entries SET entry = replace(entry, '\"seat\":1', '\"seat\":2')", "entry 0 of its journal is refused"),
        ("UPDATE entries SET entry = '{\"did\":\"rewind\",\"forgetting\":[]}'", "its journal does not end the game"),
        ("UPDATE games SET setup = '[]'", "its setup cannot be read"),
        ("UPDATE tables SET game = 'chess'", "its game, `chess`, is unknown"),
        ("UPDATE journals SET length = 9", "its journal is not all there"),
        ("UPDATE games SET players = 'nobody'", "its players cannot be read"),
    ] {
        let daemon = start(&[]);
        let id = finish_a_game(&daemon);
        daemon.database().execute_batch(damage).unwrap();
        let replay = json!({"type": "replay", "record": {"table": id, "number": 0}});
        assert_eq!(daemon.client("").error(replay), "no_such_record", "{damage}");
        let line = logged(&daemon, "a finished game");
        assert!(line["cause"].as_str().unwrap().contains(cause), "{line}");
        assert_eq!(line["table"], id);
    }
}

#[test]
fn a_damaged_listing_or_line_of_chat_is_logged_and_the_game_goes_on() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (id, [mut ada, _], [token, _]) = new_game(&daemon, json!({}));
    ada.ok(json!({"type": "chat", "text": "Hello"}));
    daemon.kill();
    daemon.database().execute_batch("UPDATE chat SET line = '{'; UPDATE tables SET listing = '['").unwrap();
    daemon.restart();
    come_back(&daemon, &id, &token).ok(attack());
    for message in ["a stored listing is damaged", "a line of chat is damaged"] {
        assert!(daemon.log_line(message).contains("cause=EOF"), "{message}");
    }
}
