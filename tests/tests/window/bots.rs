//! The computer at the wargame, in the window.

use super::*;

/// Whoever comes first takes the other's headquarters, in its second move.
const RACE: &str = "name: Race\nP hq1, P, P, P, P cavalry1, P, P, P, P, P, P, P, P, P, P, P\nP, P, P, P, P, P, P, P, P, P, P, P cavalry2, P, P, P, P hq2";

fn setup() -> Window {
    let window = Window::open(&["--map", "race.map"], &[("race.map", RACE)]);
    window.press_nth("Computer", 1);
    window
}

#[test]
fn one_person_plays_the_computer_with_no_hand_over() {
    let window = setup();
    for _ in 0..2 {
        window.press("+");
    }
    window.sees("Hard");
    window.press("Start");
    assert!(!its_turn(&window).menu.iter().any(|entry| entry.contains("draw")));
    for turn in 1..=3 {
        window.sees(&format!("Turn {turn}: Blue plans"));
        window.press("End turn");
    }
    window.sees("Red (Hard) wins");
}

#[test]
fn the_computer_plays_itself() {
    let window = setup();
    window.press("Computer");
    window.press("Start");
    window.sees("You are watching");
    window.sees("(Easy) wins");
}

#[test]
fn a_table_in_the_lobby_takes_the_computer() {
    let daemon = Daemon::start(MAP, &[]);
    let window = Window::open(&[], &[]);
    window.press("Join a game");
    window.enter(daemon.address());
    window.press("New table");
    window.press("Start");
    window.press("Normal");
    its_turn(&window);
    window.press("End turn");
    window.sees("Turn 2: Blue plans moves");
    assert_eq!(daemon.admin(&["tables"])[1]["seats"][1]["bot"], "normal");
}
