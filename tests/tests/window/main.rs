//! The real `wargame-gui`, with real clicks.

mod bots;
mod club;
mod comforts;
mod editor;
mod hotseat;
mod intent;
mod keyboard;
mod lobby;
mod network;
mod planning;
mod replays;
mod scale;
mod tour;
mod tutorial;
mod wonders;

use std::fs;

use wargame_tests::{Daemon, Sight, Window};

/// Blue: 1 hurt in the headquarters, 2 infantry, 3 truck, 4 cavalry, 5 armour. Red: 6 infantry, 7 elite.
const MAP: &str = "name: @circle & Co
P hq1(infantry1:hp=10), P, P, P, P, P, P, P, P, P hq2
P infantry1, P truck1, P cavalry1, P, P, P hospital0, P, P, P, P
P, P, P, P armour1, P, P infantry2, P, P, F, P elite2
";

/// Preferences under which a turn is not played out.
const BRISK: (&str, &str) = (
    Window::PREFERENCES,
    "local_network = false\nspeed = 'instant'\nruleset = 'classic'\nend_empty_turns_myself = true\n",
);
const REPLAY: &str = include_str!("../../../saves/formats/replay-1.replay");

/// Waits out a double click, whose second half the window would drop.
fn pause() {
    std::thread::sleep(std::time::Duration::from_millis(420));
}

fn read(window: &Window, file: &str) -> String {
    fs::read_to_string(window.home().join(file)).expect("the file was saved")
}

fn save(window: &Window, file: &str) {
    window.gesture("key ctrl+s");
    window.enter(&format!("~/{file}"));
}

fn load(window: &Window, file: &str) {
    window.gesture("key ctrl+o");
    window.enter(&format!("~/{file}"));
}

#[track_caller]
fn its_turn(window: &Window) -> Sight {
    window.until("its turn", |sight| sight.menu.contains(&"End turn".into()))
}
