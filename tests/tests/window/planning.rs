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
fn damage_adds_up_on_its_target_and_orders_are_undone_and_redone() {
    let window = open(SKIRMISH);
    window.click(&[(0, 0), (2, 0)]);
    window.sees("−7 ");
    window.click(&[(0, 1), (2, 0)]);
    window.sees("−13 ✕");
    window.keys("ctrl+z ctrl+z");
    assert!(!orders(&window, 0).buttons().contains(&"Undo".into()));
    window.press("Redo");
    assert!(orders(&window, 1).text().contains("−7 "));
}

#[test]
fn a_turn_with_an_unused_attack_ends_only_after_a_question() {
    let window = open(SKIRMISH);
    window.press("End turn");
    window.sees("2 units have an enemy in range");
    window.press("Show me");
    window.sees("Damage 7");
    window.keys("Return n Return");
    orders(&window, 2);
    window.keys("ctrl+e");
    window.sees("Your turn, Red");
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

#[test]
fn the_largest_board_opens_on_the_army_with_a_minimap_and_draws_only_what_shows() {
    let cell = |column: u32, row: u32| match (column, row) {
        (0..40, 0..100) if (column + row).is_multiple_of(2) => "P infantry1",
        (152.., 92..) if (column + row).is_multiple_of(2) => "F infantry2",
        _ => "P",
    };
    let row = |row| (0..192).map(|column| cell(column, row)).collect::<Vec<_>>().join(",") + "\n";
    let window = open(&format!("turn: 3\n{}", (0..192).map(row).collect::<String>()));
    let counts = |sight: &Sight| ["marks/plate-1", "marks/plate-2"].map(|plate| sight.count(plate));
    let [blue, red] = counts(&window.look());
    assert!((200..500).contains(&blue) && red == 0, "{blue} {red}");
    window.press_at("Minimap", 0, [0.5, 0.3]);
    assert!(counts(&window.look()) == [0, 0] && window.look().shapes() < 50);
    window.press_at("Minimap", 0, [0.98, 0.98]);
    assert!(counts(&window.look())[1] > 200);
}

#[test]
fn seven_wonders_has_a_hint_too() {
    let window = Window::open(&["--game", "wonders"], &[]);
    window.press("Start");
    window.sees("Your choice");
    window.press("Hint");
    assert!(window.sees("The computer’s choice: ").buttons().contains(&"Sell for 3 coins".into()));
}
