//! Two players at one screen.

use wargame_tests::binary;

use super::*;

fn open() -> Window {
    let window = Window::open(&["--local", "--map", "a.map"], &[("a.map", MAP), ("bad.save", "P hq1, Q\n")]);
    window.sees("Turn 1: Blue plans attacks");
    window
}

fn hand_over(window: &Window) {
    window.press("End turn");
    window.press("Ready");
}

#[test]
fn a_whole_game_to_its_victory_dialog() {
    let window = open();
    // Turn 1: Blue is refused, attacks and repairs; Red steps back.
    window.click(&[(2, 1), (5, 2)]);
    assert!(!window.sees("The target is out of range.").shows_a_plan());
    window.click(&[(3, 2)]);
    window.hover((5, 2));
    window.sees("Damage 9  (20 → 11) No counter-attack");
    window.click(&[(5, 2), (0, 0)]);
    window.sees("Repair points 10 of 10");
    for label in ["Repair…", "−", "−", "Repair"] {
        window.press(label);
    }
    window.sees("Infantry #1 will regain 8 life");
    hand_over(&window);
    window.click(&[(5, 2), (7, 2)]);
    window.sees("Infantry #6 will move to (7, 2)");
    window.press("End turn");
    window.sees("Armoured vehicle #5 hits Infantry #6 for 9");
    window.sees("Infantry #1 regains 8 life");

    // Turn 2: the cavalry leaves its cell, the truck takes it, the infantry boards. Cancelling takes back all three.
    hand_over(&window);
    window.click(&[(2, 1)]);
    window.hover((5, 1));
    window.sees("Cost 3 of 7 Captures the building");
    window.click(&[(4, 0), (1, 1), (2, 1), (0, 1), (2, 1)]);
    window.sees("Infantry #2 will enter Truck #3");
    window.click(&[(4, 0)]);
    let warning =
        window.sees("also cancels these 2 orders: • Truck #3 will move to (2, 1) • Infantry #2 will enter Truck #3");
    assert_eq!(warning.count("marks/falling"), 2);
    window.press("Cancel the order");
    assert!(!window.sees("3 orders cancelled").shows_a_plan());
    window.click(&[(0, 1), (1, 1), (2, 1), (5, 1)]);
    window.sees("Cavalry #4 will capture Hospital");
    window.press("End turn");
    window.sees("Cavalry #4 captures Hospital");

    // Turns 3 and 4: the truck drives up, and its passenger walks into the headquarters.
    hand_over(&window);
    window.press("End turn");
    hand_over(&window);
    window.click(&[(1, 1)]);
    window.press("Drive");
    window.click(&[(6, 0)]);
    window.sees("Truck #3 will move to (6, 0)");
    window.click(&[(6, 0)]);
    window.press("Send out");
    window.click(&[(9, 0)]);
    window.sees("Infantry #2 will capture Headquarters");
    window.press("End turn");
    assert!(window.sees("Red has lost the headquarters. The game ended on turn 4.").text().contains("Blue wins"));
    window.press("New game");
    window.sees("@circle & Co");
}

#[test]
fn the_hand_over_screen_is_the_same_picture_whatever_was_planned() {
    let pictures = [false, true].map(|plans| {
        let window = open();
        if plans {
            window.click(&[(3, 2), (5, 2)]);
            assert!(window.sees("will attack").shows_a_plan());
            window.gesture("key plus");
            window.click(&[(2, 1)]);
        }
        window.press("End turn");
        window.sees("Your turn, Red");
        let during = window.screenshot();
        window.gesture("key Return");
        window.sees("Your turn to move");
        [during, window.screenshot()]
    });
    assert!(pictures[0][0] != pictures[0][1], "the screenshots show the window");
    assert!(pictures[0] == pictures[1]);
}

#[test]
fn a_save_in_mid_turn_keeps_both_plans() {
    let window = open();
    window.click(&[(3, 2), (5, 2)]);
    hand_over(&window);
    window.click(&[(9, 2), (9, 1)]);
    window.sees("will move");
    save(&window, "mid");
    window.sees("Saved as");
    assert!(read(&window, "mid.save").contains("order: 5 attack 6\norder: 7 move 9 1\n"));
    save(&window, "bad.save");
    window.sees("Replace this file?");
    for label in ["Cancel", "Cancel"] {
        window.press(label);
    }
    save(&window, "nowhere/a.save");
    window.sees("The game was not saved");
    for label in ["OK", "Cancel"] {
        window.press(label);
    }

    load(&window, "gone.save");
    window.sees("There is no such file");
    window.press("OK");
    window.enter("~/bad.save");
    window.sees("Line 1, column 8: unknown terrain `Q`");
    window.press("OK");
    window.enter("~/mid.save");
    window.sees("Give up the current game?");
    window.press("Load");
    window.sees("Your turn, Blue");
    window.press("Ready");
    window.click(&[(3, 2)]);
    window.sees("Armoured vehicle #5 will attack Infantry #6");
    hand_over(&window);
    window.click(&[(9, 1)]);
    window.sees("Elite infantry #7 will move to (9, 1)");
}

#[test]
fn the_locale_picks_the_language_and_the_menu_changes_it() {
    let mut window = Window::open_with(&[], &[], 1.0, "fr_FR.UTF-8");
    window.press("Jouer sur cet ordinateur");
    window.press("Le Haut Col");
    window.press("Limite de tours");
    window.enter("a&b @c");
    window.sees("Tour 1 sur 30 a&b @c");
    window.gesture("mousemove 110 16 click 1 sleep 0.3 key Down Down Down Down Return");
    window.sees("Turn 1: a&b @c plans attacks");
    window.gesture("key ctrl+q");
    assert!(window.exit_status().success());
}

#[test]
fn a_bad_map_is_reported_before_any_window_opens() {
    let output = binary("wargame-gui").args(["--local", "--map", "atlantis"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("atlantis: there is no such file"));
    assert_eq!(binary("wargame-gui").args(["--local", "--spy", "a"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_draw_is_offered_by_one_side_and_accepted_by_the_other() {
    let window = open();
    let agree = || {
        window.gesture("mousemove 30 16 click 1 sleep 0.3 key Down Down Down Down Down Return");
        window.press("Agree");
    };
    agree();
    hand_over(&window);
    window.sees("Blue offers a draw");
    agree();
    window.sees("Both players agreed. The game ended on turn 1.");
}

#[test]
fn after_a_crash_the_game_is_offered_again_as_it_was() {
    let mut window = open();
    window.click(&[(3, 2), (5, 2)]);
    hand_over(&window);
    window.click(&[(9, 2), (9, 1)]);
    window.sees("will move");
    window.crash_and_reopen(&[]);
    window.press("Continue");
    window.sees("Your turn, Red");
    window.gesture("key Return");
    window.press("End turn");
    window.sees("Elite infantry #7 moves to (9, 1) Armoured vehicle #5 hits Infantry #6 for 9");
    window.gesture("key ctrl+q");
    window.press("Leave");
    assert!(window.exit_status().success());
    assert_eq!(fs::read_dir(window.home().join(".local/share/wargame/hotseat")).unwrap().count(), 0);
}
