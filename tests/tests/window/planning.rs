//! The aids to planning.

use super::*;

const SKIRMISH: &str = "turn: 3
P elite1, P, P infantry2:hp=13, P, P, P, P, P, P, P, P, P
P armour1, P, P, P, P, P, P, P, P, P, P, P
P infantry1, P, P, P, P, P, P, P, P, P, P, P heavy2
";

fn open(map: &str) -> Window {
    let window = Window::open(&["--local", "--map", "a.map"], &[("a.map", map), BRISK]);
    its_turn(&window);
    window
}

fn orders(window: &Window, count: usize) -> Sight {
    window.until(&format!("{count} orders"), |sight| sight.count("marks/ordered") == count)
}

#[test]
fn threats_are_marked_and_a_hint_can_be_followed_and_never_outlasts_its_turn() {
    let window = open(SKIRMISH);
    window.press("Threats");
    // The gun has columns 3 to 8 in range, and the infantry three more cells. One more mark is in the legend.
    let sight = window.until("the threats", |sight| sight.count("marks/danger-near") > 1);
    assert_eq!(sight.count("marks/danger-near") - 1, 6 * 3 + 3);
    window.press("Hint");
    window.sees("would add 2 orders");
    window.press("Follow the hint");
    assert!(orders(&window, 2).text().contains("−13 ✕"));
    window.press("Undo");
    orders(&window, 0);
    window.press("Hint");
    window.sees("would add 2 orders");
    window.keys("ctrl+e Return");
    assert!(!window.sees("Your turn, Red").shows_a_plan());
    window.keys("Return");
    assert!(!its_turn(&window).shows_a_plan());
}
