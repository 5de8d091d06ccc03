//! What players call themselves, and what they say.

use super::*;

fn names_at(daemon: &Daemon, names: [&str; 2]) -> [Value; 2] {
    let mut players = names.map(|name| daemon.client(name));
    let id = players[0].ok(json!({"type": "create", "game": "wargame"}))["table"].clone();
    players[1].ok(json!({"type": "join", "table": id}));
    for player in &mut players {
        player.sit();
    }
    let seats = daemon.client("").ok(json!({"type": "join", "table": id}))["seats"].take();
    [0, 1].map(|rank| seats[rank]["name"].clone())
}

#[test]
fn a_name_that_shows_nothing_is_none_and_two_that_look_alike_are_told_apart() {
    let daemon = Daemon::start(MAP, &[]);
    assert_eq!(names_at(&daemon, ["\u{200b}\u{200b}", " "]), [Value::Null, Value::Null]);
    assert_eq!(names_at(&daemon, ["Ada", "Ada"]), ["Ada", "Ada (2)"]);
    assert_eq!(names_at(&daemon, ["Ada", "ADA\u{200b}"]), ["Ada", "ADA\u{200b} (2)"]);
}

#[test]
fn a_change_of_direction_in_a_name_reaches_neither_the_admins_terminal_nor_the_log() {
    let daemon = Daemon::start(MAP, &[]);
    let mut eve = daemon.client("Eve\u{202e}nimda");
    eve.sit();
    for arguments in [&["admin", "peers"][..], &["admin", "tables"], &["admin", "peers", "--json"]] {
        let output = String::from_utf8(daemon.command(arguments).output().unwrap().stdout).unwrap();
        assert!(output.contains("202e") && !output.contains('\u{202e}'), "{output}");
    }
    assert!(!daemon.log_line("said hello").contains('\u{202e}'));
}

#[test]
fn the_chat_of_a_waiting_room_outlasts_a_departure() {
    let daemon = Daemon::start(MAP, &[]);
    let [mut ada, mut bob] = ["Ada", "Bob"].map(|name| daemon.client(name));
    let join = json!({"type": "join", "table": ada.ok(json!({"type": "create", "game": "wonders"}))["table"]});
    ada.sit();
    bob.ok(join.clone());
    bob.sit();
    ada.ok(json!({"type": "chat", "text": "Who else is coming?"}));
    bob.ok(json!({"type": "leave"}));
    bob.forget();
    bob.ok(join);
    bob.sit();
    assert_eq!(bob.event("chat")["text"], "Who else is coming?");
}

#[test]
fn a_line_that_is_sent_again_with_its_key_is_said_once_also_after_a_crash() {
    let mut daemon = Daemon::start(MAP, &[]);
    let (id, [mut ada, _bob], tokens) = new_game(&daemon, json!({}));
    let line = json!({"type": "chat", "text": "Good luck", "key": "k"});
    ada.ok(line.clone());
    daemon.kill();
    daemon.restart();
    let mut ada = come_back(&daemon, &id, &tokens[0]);
    ada.ok(line);
    ada.ok(json!({"type": "chat", "text": "Thanks"}));
    let mut bob = come_back(&daemon, &id, &tokens[1]);
    assert_eq!([(); 2].map(|()| bob.event("chat")["text"].take()), ["Good luck", "Thanks"]);
}
