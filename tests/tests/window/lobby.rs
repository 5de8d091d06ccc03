//! Windows at a daemon's lobby and tables: meeting, chat, restarts, invitations, certificates and clocks.

use serde_json::json;

use super::*;

fn enter_lobby(window: &Window, address: &str) {
    window.press("Join a game");
    window.enter(address);
}

fn say(window: &Window, button: &str, text: &str) {
    window.press(button);
    window.enter(text);
    window.gesture("key Escape");
}

#[test]
fn two_players_meet_chat_and_play_through_a_crash_of_the_daemon_and_of_a_window() {
    let mut daemon = Daemon::start(MAP, &[]);
    let mut ada = Window::open(&["--name", "Ada"], &[]);
    let bob = Window::open(&["--name", "Bob"], &[]);
    for window in [&ada, &bob] {
        enter_lobby(window, daemon.address());
    }
    bob.sees("House table: @circle & Co");
    for label in ["New table", "Turn clock", "Start"] {
        ada.press(label);
    }
    ada.sees("Waiting for an opponent");
    bob.sees("Millpond Ada  ·  2 min a turn");
    bob.press("Millpond");
    bob.sees("Blue: Ada Red: you");
    bob.press("Accept and play");
    its_turn(&ada);
    say(&ada, "Chat", "@bob & good luck");
    bob.sees("Ada: @bob & good luck");
    say(&bob, "Chat (1)", "merci");
    ada.sees("Bob: merci");
    ada.press("End turn");
    its_turn(&bob);
    bob.click(&[(13, 3), (10, 2)]);
    bob.sees("will move");

    daemon.kill();
    for window in [&ada, &bob] {
        window.sees("The connection is broken");
    }
    daemon.restart();
    assert!(its_turn(&bob).shows_a_plan());
    ada.sees("Turn 1: Bob plans moves");
    bob.press("End turn");
    ada.sees("Infantry #3 moves to (10, 2)");
    bob.press("End turn");
    its_turn(&ada);
    ada.click(&[(2, 3), (4, 3)]);
    ada.sees("will move");

    ada.crash_and_reopen(&[]);
    assert!(its_turn(&ada).shows_a_plan());
    ada.sees("Infantry #3 moves to (10, 2)");
    ada.gesture("key ctrl+b");
    ada.sees("Your turn Millpond Bob");
    bob.sees("Ada is away");
    ada.crash_and_reopen(&[]);
    ada.press("My games");
    ada.sees("Your turn Millpond");
    ada.press("Millpond");
    assert!(its_turn(&ada).shows_a_plan());
}

#[test]
fn an_invitation_leads_to_a_private_table_over_tls_and_a_new_certificate_is_not_trusted_unasked() {
    let mut daemon = Daemon::start(MAP, &[("WARGAMED_TLS__REQUIRED", "true")]);
    let ada = Window::open(&["--name", "Ada"], &[]);
    let mut bob = Window::open(&["--name", "Bob"], &[]);
    enter_lobby(&ada, daemon.address());
    ada.sees("House table");
    for label in ["New table", "Private: by invitation only", "Start", "Copy the invitation"] {
        ada.press(label);
    }
    let invitation = ada.sees("on the clipboard").copied.unwrap();
    assert!(invitation.ends_with(daemon.admin(&["status"])["fingerprint"].as_str().unwrap()));
    let forged = format!("{}{}", &invitation[..invitation.len() - 64], "0".repeat(64));
    bob.crash_and_reopen(&["--connect", &forged]);
    bob.sees("does not have the certificate that the invitation names");
    bob.crash_and_reopen(&[]);
    enter_lobby(&bob, &invitation);
    bob.press("Accept and play");
    its_turn(&ada);

    daemon.stop();
    fs::remove_file(daemon.path("data/identity.pem")).unwrap();
    daemon.restart();
    for window in [&ada, &bob] {
        window.sees("certificate has changed");
    }
    assert!(!daemon.settled_log().contains("said hello"), "no token went to the unknown certificate");
    ada.press("Trust the new one");
    its_turn(&ada);
}

#[test]
fn a_clock_keeps_ticking_under_a_dialog_and_the_stale_dialog_does_nothing() {
    let daemon = Daemon::start(MAP, &[]);
    let mut opponent = daemon.client("Bob");
    let id = opponent.ok(json!({"type": "create", "game": "wargame", "clock": 6}))["table"].clone();
    let window = Window::open(&["--connect", &format!("wargame://{}/{}", daemon.address(), id.as_str().unwrap())], &[]);
    window.press("Accept and play");
    window.sees("Waiting for an opponent");
    opponent.sit();
    its_turn(&window);
    window.click(&[(3, 2), (5, 2)]);
    window.sees("will attack");
    window.click(&[(3, 2)]);
    window.sees("Cancel the order");
    window.until("the last seconds", |sight| ["0:03", "0:02", "0:01"].iter().any(|time| sight.text().contains(time)));
    assert!(!window.sees("Blue ran out of time").text().contains("Cancel the order"));
    window.gesture("key Return");
    opponent.ok(json!({"type": "end_turn"}));
    window.sees("Armoured vehicle #5 hits Infantry #6 for 9");
}
