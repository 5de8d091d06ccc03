//! Real keys and mouse buttons: held, doubled, and on other layouts. Numbers are X11's key codes, which are places.

use serde_json::json;

use super::*;

const E_KEY: u8 = 26;
const S_KEY: u8 = 39;
const TWO_KEY: u8 = 11;
const CONTROL_KEY: u8 = 37;

/// A window at the house table, against the computer, which answers at once.
fn against_the_computer() -> (Daemon, Window) {
    let daemon = Daemon::start(MAP, &[]);
    let preferences = (BRISK.0, &*format!("{}warn_of_unused_attacks = false\n", BRISK.1));
    let mut creator = daemon.client("");
    let table = creator.ok(json!({"type": "create", "game": "wargame"}))["table"].take();
    creator.ok(json!({"type": "add_bot", "seat": 2, "level": "random"}));
    let invitation = format!("wargame://{}/{}", daemon.address(), table.as_str().expect("an id"));
    let window = Window::open(&[&invitation, "--name", "Ada"], &[preferences]);
    window.press("Accept and play");
    its_turn(&window);
    (daemon, window)
}

#[test]
fn a_held_key_and_a_double_click_end_one_turn_and_the_other_buttons_none() {
    let (_daemon, window) = against_the_computer();
    window.gesture(&format!("keydown {CONTROL_KEY} keydown {E_KEY}"));
    let pressed = window.look().gestures;
    window.until("the key to repeat", |sight| sight.gestures > pressed + 10);
    window.xdotool(&["keyup", &E_KEY.to_string(), "keyup", &CONTROL_KEY.to_string()]);
    window.sees("Turn 2: Ada plans moves");

    let button = window.place_of("End turn");
    for other in [2, 8, 9] {
        window.gesture(&format!("mousemove {button} click {other}"));
    }
    window.gesture("click --repeat 2 --delay 150 1");
    window.sees("Turn 3: Ada plans attacks");
    window.keys("Right");
    pause();
    window.sees("Turn 3: Ada plans attacks");
}

#[test]
fn shortcuts_go_by_the_keys_place_on_azerty_and_on_a_cyrillic_layout() {
    for layout in ["fr", "ru"] {
        let window = Window::open(&["--game", "wonders"], &[]);
        window.keys("Return");
        window.sees("Your choice");
        window.set_layout(layout);
        window.keys(&format!("{TWO_KEY} {S_KEY}"));
        window.sees("Turn 2 of 6");
        window.gesture(&format!("keydown {CONTROL_KEY} key {S_KEY} keyup {CONTROL_KEY}"));
        window.sees("Save the game");
    }
}

#[test]
fn the_window_follows_the_game_under_an_open_menu() {
    let daemon = Daemon::start(MAP, &[]);
    let mut host = daemon.open("C");
    host.board("seat: 1");
    let window = Window::open(&["--connect", daemon.address(), "--name", "Ada"], &[BRISK]);
    window.press("Accept and play");
    window.sees("Blue plans attacks");
    window.xdotool(&["mousemove", "30", "16", "click", "1", "sleep", "0.5"]);
    let before = window.screenshot();
    host.send("a??");
    window.sees("Ada plans moves");
    wargame_tests::eventually(|| (window.screenshot() != before).then_some(()).ok_or("nothing is painted".into()));
}
