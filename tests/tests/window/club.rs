//! The club in the real window.

use serde_json::json;

use super::*;

#[test]
fn a_member_signs_up_unseen_is_called_by_a_challenge_and_is_still_signed_in_after_a_crash() {
    let daemon = Daemon::start(MAP, &[]);
    let mut ada = Window::open(&["--name", "Ada"], &[]);
    ada.press("Join a game");
    ada.enter(daemon.address());
    ada.press("Sign in");
    ada.press("Create an account");
    ada.keys("Tab");
    // Two passwords of one length look the same, once the cursor has left them.
    let pictures = ["iiiiiiii", "WWWWWWWW"].map(|password| {
        ada.xdotool(&["key", "ctrl+a", "type", password]);
        ada.keys("shift+Tab");
        let picture = ada.screenshot();
        ada.keys("Tab");
        picture
    });
    assert!(pictures[0] == pictures[1], "the password shows");
    ada.gesture("key Return");
    ada.press("Done");

    let mut bob = daemon.client("");
    bob.ok(json!({"type": "register", "name": "Bob", "password": "12345678"}));
    ada.sees("Ada, Bob");
    bob.ok(json!({"type": "create", "game": "wargame", "opponent": "Ada", "rated": true}));
    bob.sit();
    let called = ada.until("the call", |sight| sight.bells > 0);
    assert!(called.title.contains("Your turn") && called.text().contains("Challenges you"));

    ada.crash_and_reopen(&[]);
    ada.press("Join a game");
    ada.enter(daemon.address());
    ada.sees("Challenges you");
    ada.press("@circle & Co");
    ada.press("Accept and play");
    bob.board("to-play: 1");
    bob.send("G");
    ada.sees("You win!");
    ada.press("Leave");
    ada.press("Ratings");
    ada.press("1. Ada");
    ada.sees("Won  +79");
}
