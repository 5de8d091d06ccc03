//! The wargame at a table: orders, the aids to planning, and a turn that is played out.

use std::time::Duration;

use serde_json::json;
use wargame_common::game::Level;

use super::driver::PREFERENCES;
use super::situations::{MAP, SKIRMISH, UNHURRIED, hotseat};
use crate::Key;

#[test]
fn two_clicks_make_one_order_and_a_refusal_is_worded() {
    let mut ada = hotseat(MAP, &[]);
    ada.click(&[(2, 1), (5, 2)]).sees("The target is out of range.");
    assert!(!ada.shows_a_plan());
    ada.click(&[(3, 2)]).hover((5, 2)).sees("Damage 9  (20 → 11) No counter-attack");
    ada.click(&[(5, 2)]).has_sent(json!({"type": "order", "unit": 5, "to": [5, 2], "turn": 1}));
    assert!(ada.sees("Armoured vehicle #5 will attack Infantry #6").shows_a_plan());
    ada.press("End turn").has_sent(json!({"type": "end_turn", "turn": 1}));
    assert!(!ada.sees("Your turn, Red").shows_a_plan());
    assert!(!ada.press("Ready").shows_a_plan());
}

#[test]
fn damage_adds_up_on_its_target_and_orders_are_undone_and_redone() {
    let mut ada = hotseat(SKIRMISH, &[]);
    ada.click(&[(0, 0), (2, 0)]).sees("−7 ").click(&[(0, 1), (2, 0)]).sees("−13 ✕");
    ada.choose("Undo").choose("Undo").has_sent(json!({"type": "cancel", "unit": 1, "turn": 3}));
    assert!(ada.count("marks/ordered") == 0 && !ada.buttons().contains(&"Undo"));
    assert_eq!(ada.press("Redo").sees("−7 ").count("marks/ordered"), 1);
}

#[test]
fn a_turn_with_an_unused_attack_ends_only_after_a_question() {
    let mut ada = hotseat(SKIRMISH, &[(PREFERENCES, "speed = 'instant'")]);
    ada.press("End turn").sees("2 units have an enemy in range").press("Show me").sees("Damage 7");
    ada.key(Key::Enter).key(Key::Letter('n')).key(Key::Enter);
    assert_eq!(ada.count("marks/ordered"), 2);
    ada.choose("End turn").sees("Your turn, Red");
}

#[test]
fn a_hint_is_asked_of_the_worker_and_can_be_followed() {
    let mut ada = hotseat(SKIRMISH, &[]);
    ada.click(&[(0, 0), (2, 0)]).press("Hint").sees("The computer is thinking…");
    let request = ada.fakes.worker.requests.borrow()[0].clone();
    assert_eq!((request.game, request.level), ("wargame", Level::Hard));
    assert!(request.view.contains("order: 1 attack 2"), "{}", request.view);
    let advice = json!([{"type": "order", "unit": 3, "to": [2, 0]}, {"type": "end_turn"}]);
    ada.fakes.worker.answer.set(Some(Ok(advice.to_string())));
    ada.settle().sees("would add").press("Follow the hint").sees("−13 ✕");
}

#[test]
fn a_hint_that_fails_is_logged() {
    let mut ada = hotseat(SKIRMISH, &[]);
    ada.press("Hint").fakes.worker.answer.set(Some(Err("no thread".into())));
    assert_eq!(ada.settle().does_not_see("thinking").warnings(), ["the computer has no advice: no thread"]);
}

#[test]
fn a_turn_is_played_out_by_the_clock_and_then_the_window_sleeps() {
    let mut ada = hotseat(MAP, &[UNHURRIED]);
    ada.click(&[(3, 2), (5, 2)]).press("End turn").press("Ready").press("End turn");
    ada.sees("Playing out turn 1").does_not_see("hits");
    assert_eq!(ada.next_frame, Some(Duration::from_millis(16)));
    assert_eq!(ada.wait(Duration::from_millis(750)).count("marks/shot"), 2, "on the board and in the scene");
    ada.wait(Duration::from_millis(300)).sees("−9");
    ada.wait(Duration::from_secs(2)).settle().sees("Turn 2: Red plans attacks");
    ada.sees("Armoured vehicle #5 hits Infantry #6 for 9");
    assert_eq!(ada.next_frame, None);
    ada.press("Replay last turn").sees("Playing out turn 1").key(Key::Escape).does_not_see("Playing out");
}

#[test]
fn the_largest_board_opens_on_the_army_with_a_minimap_and_draws_only_what_shows() {
    let cell = |column: u32, row: u32| match (column, row) {
        (0..40, 0..100) if (column + row).is_multiple_of(2) => "P infantry1",
        (152.., 92..) if (column + row).is_multiple_of(2) => "F infantry2",
        _ => "P",
    };
    let row = |row| (0..192).map(|column| cell(column, row)).collect::<Vec<_>>().join(",") + "\n";
    let mut ada = hotseat(&format!("turn: 3\n{}", (0..192).map(row).collect::<String>()), &[]);
    let plates = |ada: &super::Driver| ["marks/plate-1", "marks/plate-2"].map(|plate| ada.count(plate));
    let [blue, red] = plates(&ada);
    assert!((200..500).contains(&blue) && red == 0, "{blue} {red}");
    assert_eq!(plates(ada.press_at("Minimap", 0.5, 0.3)), [0, 0]);
    assert!(ada.app.rasterise(&ada.scene, 1.0).len() < 20);
    assert!(plates(ada.press_at("Minimap", 0.98, 0.98))[1] > 200);
}
