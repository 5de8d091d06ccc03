//! Making maps.

use super::Driver;
use super::situations::REPLAY;
use crate::{Field, Input, Key, MouseButton};

#[test]
fn a_map_is_drawn_checked_saved_and_played_on() {
    let mut ada = Driver::open(&[]);
    ada.press("Map editor").sees("a headquarters. Red needs a unit and");
    assert!(!ada.buttons().contains(&"Try it"));
    ada.press("Name and size…").type_in(Field::MapName, "My @own & map").press_nth("−5", 1).press("Close");
    ada.drag((5, 0), (5, 2));
    ada.press("Water").click(&[(0, 0)]).choose("Undo");
    ada.press("Headquarters").click(&[(0, 3)]);
    ada.press("Mountain").drag((1, 2), (1, 4));
    ada.press("Cavalry").click(&[(8, 3)]).sees("can take the headquarters on move 2").press("Undo");
    ada.press("Truck").click(&[(0, 5)]).sees("Ready to play");
    ada.press("Heavy artillery").click(&[(0, 5), (0, 5)]).sees("not enough room");
    ada.press("Pointer").click(&[(0, 5)]).sees("Inside: Heavy artillery");
    ada.press("−5").key(Key::Escape).sees("Ready to play");

    ada.input(Input::Close).sees("Quit without saving your map?").key(Key::Escape);
    ada.choose("New game…").press("Edit").sees("Replace your map?").key(Key::Escape);
    ada.choose("Map editor").choose("Save…").key(Key::Enter).sees("Saved as my-own-map.map");
    let text = ada.fakes.storage.text("/data/maps/my-own-map.map");
    let first_row = text.lines().find(|line| !line.contains(": ")).unwrap();
    assert!(text.contains("name: My @own & map\nrules: classic\nsize: 20x6\n"), "{text}");
    assert!(first_row.starts_with("P, P, P, P, P, F, P"), "{text}");
    assert!(first_row.ends_with("P truck2:id=2:hp=15(heavy2:id=4)"), "{text}");
    assert_eq!((text.matches(" F,").count(), text.matches("hq").count()), (6, 3), "{text}");

    ada.press("Try it").sees("Red (Normal)").press("End turn").sees("Turn 2: Blue plans moves");
    ada.choose("Map editor").key(Key::Enter).press("Host it…").sees("Address and port to listen on");
    ada.press("Back").sees("Mirror now").choose("Quit");
    assert!(ada.app.is_done());
}

#[test]
fn an_unfinished_map_opens_and_shrinking_it_in_the_dialog_loses_nothing() {
    let mut ada = Driver::open(&[("/data/maps/a.map", "P hq1, P elite1, P, P, P, P, P, P elite2")]);
    ada.press("Map editor")
        .press("Open…")
        .press("From a file…")
        .enter(Field::FileName, "a")
        .sees("Red needs a headquarters.");
    ada.press("Name and size…").press("−5").press("+5").press("Close").sees("Red needs a headquarters.");
    // One more is among the tools.
    assert_eq!(ada.count("units/elite"), 2 + 1);
    assert_eq!(ada.choose("Save…").typed(Field::FileName), "a.map");
}

#[test]
fn armies_that_cannot_meet_are_warned_of_unless_the_game_has_a_last_turn() {
    const RIVER: &str = "rules: great-war\nP hq1, P infantry1, W, W, W, P infantry2, P hq2";
    for (head, verdict) in [("", "cannot get to each other"), ("turn-limit: 20\n", "Ready to play")] {
        let mut ada = Driver::open(&[("/data/maps/a.map", &format!("{head}{RIVER}"))]);
        ada.press("Map editor").press("Open…").press("From a file…").enter(Field::FileName, "a").sees(verdict);
    }
}

#[test]
fn a_map_opens_whatever_rules_a_new_game_would_have() {
    let mut ada = Driver::open(&[("/data/maps/a.map", "rules: great-war\nP hq1, P car1, P, P, P, P car2, P hq2")]);
    ada.press("Map editor").press("Open…").press("From a file…").enter(Field::FileName, "a");
    ada.press("Fit").sees("7 × 1");
}

#[test]
fn a_diagonal_stroke_is_joined_by_its_sides() {
    let mut ada = Driver::open(&[]);
    ada.press("Map editor").drag((1, 1), (3, 3)).choose("Save…").enter(Field::FileName, "a");
    // Half a turn away, the symmetry paints as many.
    assert_eq!(ada.fakes.storage.text("/data/maps/a.map").matches(" F,").count(), 2 * 5);
}

#[test]
fn the_right_button_erases() {
    let mut ada = Driver::open(&[]);
    let at = ada.press("Map editor").press("Cavalry").click(&[(1, 1)]).cell((1, 1));
    assert_eq!(ada.count("units/cavalry"), 2 + 1);
    ada.input(Input::Press { at, button: MouseButton::Right }).input(Input::Release { at, button: MouseButton::Right });
    assert_eq!(ada.count("units/cavalry"), 1);
}

#[test]
fn a_replay_is_not_a_map() {
    let mut ada = Driver::open(&[("/home/a.replay", REPLAY)]);
    ada.press("Map editor")
        .press("Open…")
        .press("From a file…")
        .enter(Field::FileName, "~/a.replay")
        .sees("This file cannot be loaded");
}

#[test]
fn undo_does_not_go_back_from_an_opened_map_to_the_blank_one() {
    let mut ada = Driver::open(&[]);
    ada.choose("New game…").press("Edit").sees("Ready to play");
    assert!(!ada.buttons().contains(&"Undo"), "{:?}", ada.buttons());
}

#[test]
fn a_shipped_map_is_opened_to_be_changed() {
    let mut ada = Driver::open(&[]);
    ada.press("Map editor").press("Open…").press("Millpond").press("Fit").sees("16 × 9");
    assert_eq!(ada.choose("Save…").typed(Field::FileName), "my-millpond.map");
}
