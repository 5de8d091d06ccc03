//! Making maps.

use super::*;

#[test]
fn a_map_is_drawn_checked_saved_and_played_on() {
    let mut window = Window::open(&[], &[BRISK]);
    window.press("Map editor");
    assert!(!window.sees("a headquarters. Red needs a unit and").buttons().contains(&"Try it".into()));
    window.press("Name and size…");
    window.xdotool(&["type", "My @own & map"]);
    window.press_nth("−5", 1);
    window.press("Close");
    window.drag((5, 0), (5, 2));
    window.press("Water");
    window.click(&[(0, 0)]);
    window.keys("ctrl+z");
    window.press("Headquarters");
    window.click(&[(0, 3)]);
    window.press("Mountain");
    window.drag((1, 2), (1, 4));
    window.press("Cavalry");
    window.click(&[(8, 3)]);
    window.sees("can take the headquarters on move 2");
    window.press("Undo");
    window.press("Truck");
    window.click(&[(0, 5)]);
    window.sees("Ready to play");
    window.press("Heavy artillery");
    window.click(&[(0, 5), (0, 5)]);
    window.sees("not enough room");
    window.press("Pointer");
    window.click(&[(0, 5)]);
    window.sees("Inside: Heavy artillery");
    window.press("−5");
    window.keys("Escape");
    window.sees("Ready to play");
    window.keys("ctrl+q");
    window.sees("Quit without saving your map?");
    window.keys("Escape ctrl+n");
    window.press("Edit");
    window.sees("Replace your map?");
    window.keys("Escape ctrl+d ctrl+s Return");
    window.sees("Saved as my-own-map.map");
    let text = read(&window, ".local/share/wargame/maps/my-own-map.map");
    let rows: Vec<_> = text.lines().filter(|line| !line.contains(": ")).collect();
    assert!(text.contains("name: My @own & map\nrules: classic\nsize: 20x6\n"), "{text}");
    assert!(
        rows[0].starts_with("P, P, P, P, P, F, P") && rows[0].ends_with("P truck2:id=2:hp=15(heavy2:id=4)"),
        "{text}"
    );
    assert_eq!((text.matches(" F,").count(), text.matches("hq").count()), (6, 3), "{text}");

    window.press("Try it");
    window.sees("Red (Normal)");
    pause();
    window.press("End turn");
    window.sees("Turn 2: Blue plans moves");
    window.keys("ctrl+d Return");
    window.press("Host it…");
    window.sees("Address and port to listen on");
    window.press("Back");
    window.sees("Mirror now");
    window.keys("ctrl+q");
    assert!(window.exit_status().success());
}

#[test]
fn an_unfinished_map_opens_and_shrinking_it_in_the_dialog_loses_nothing() {
    let window = Window::open(&["--edit", "--map", "a.map"], &[("a.map", "P hq1, P elite1, P, P, P, P, P, P elite2")]);
    window.sees("Red needs a headquarters.");
    window.press("Name and size…");
    for label in ["−5", "+5", "Close"] {
        window.press(label);
        pause();
    }
    assert_eq!(window.sees("Red needs a headquarters.").count("units/elite"), 2 + 1);
}
