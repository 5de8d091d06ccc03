//! Only a fresh press, meant for what the player sees, does something that cannot be undone.

use serde_json::json;
use wargame_common::game::Seat;

use super::Driver;
use super::situations::{offered_table, wargame_against_bob};
use crate::{Field, Input, Key, Keystroke, MouseButton};

/// Bob ends his turn whenever it is his, until it is Ada's again.
fn answer_at_once(ada: &mut Driver) {
    while ada.daemons.table("t1").play(Seat(2), json!({"type": "end_turn"})).is_ok() {}
    ada.settle();
}

/// Ada is the mover, so that the attack of the next turn is hers too.
fn as_the_mover() -> Driver {
    let mut ada = wargame_against_bob();
    answer_at_once(ada.press("End turn"));
    ada.sees("Ada plans moves");
    ada
}

/// Ada sits in the waiting room of Seven Wonders, with two others.
fn in_a_waiting_room() -> Driver {
    let mut ada = offered_table("wonders");
    ada.press("Accept and play").daemons.table("t1").seat("Eve");
    ada.settle();
    ada
}

#[test]
fn a_sentence_stays_in_the_chat_when_the_game_starts() {
    let mut ada = in_a_waiting_room();
    ada.write(Field::Chat, "give me j").daemons.table("t1").start();
    ada.settle().sees("Your choice").write(Field::Chat, "ust 2 secs").key(Key::Enter);
    ada.has_sent(json!({"type": "chat", "text": "give me just 2 secs"}));
    assert_eq!(ada.count_sent("sell"), 0);
}

#[test]
fn a_sentence_stays_in_the_chat_when_a_dialog_covers_it() {
    let mut ada = wargame_against_bob();
    ada.press("Chat").write(Field::Chat, "well ").daemons.table("t1").resign(Seat(2));
    ada.settle().sees("You win!").write(Field::Chat, "played").key(Key::Enter);
    assert_eq!(ada.sees("The game ended").sent().last(), Some(&json!({"type": "chat", "text": "well played"})));
}

#[test]
fn a_key_that_is_held_ends_one_turn() {
    let mut ada = wargame_against_bob();
    ada.key(Key::Ctrl('e'));
    for _ in 0..5 {
        answer_at_once(&mut ada);
        ada.repeat(Key::Ctrl('e'));
    }
    assert_eq!(ada.count_sent("end_turn"), 1);
    assert_eq!(ada.key(Key::Ctrl('e')).count_sent("end_turn"), 2);
}

#[test]
fn a_key_that_is_held_goes_on_moving_the_cursor() {
    let mut held = wargame_against_bob();
    let mut tapped = wargame_against_bob();
    let before = held.key(Key::Arrow(1, 0)).scene.shapes.clone();
    tapped.key(Key::Arrow(1, 0)).key(Key::Arrow(1, 0));
    assert!(held.repeat(Key::Arrow(1, 0)).scene.shapes != before);
    assert_eq!(held.text(), tapped.text());
}

#[test]
fn a_double_click_ends_one_turn() {
    let mut ada = as_the_mover();
    let button = ada.place_of("End turn", 0).centre();
    ada.click_at(button).sees("Ada plans attacks").click_at_once(button);
    assert_eq!(ada.count_sent("end_turn"), 2);
    assert_eq!(ada.click_at(button).count_sent("end_turn"), 3);
}

#[test]
fn the_other_mouse_buttons_press_nothing() {
    let mut ada = wargame_against_bob();
    let at = ada.place_of("End turn", 0).centre();
    ada.input(Input::Press { at, button: MouseButton::Other }).input(Input::Release { at, button: MouseButton::Other });
    assert_eq!(ada.count_sent("end_turn"), 0);
}

#[test]
fn a_click_that_is_under_way_when_the_next_turn_comes_presses_nothing() {
    let mut ada = as_the_mover();
    let at = ada.wait(std::time::Duration::from_secs(1)).place_of("End turn", 0).centre();
    ada.input(Input::Press { at, button: MouseButton::Left });
    // As the clock would.
    ada.daemons.table("t1").play(Seat(1), json!({"type": "end_turn"})).unwrap();
    ada.settle().sees("Ada plans attacks").input(Input::Release { at, button: MouseButton::Left });
    assert_eq!(ada.count_sent("end_turn"), 1);
}

#[test]
fn an_entry_of_a_menu_that_was_opened_in_an_earlier_turn_ends_no_turn() {
    let mut ada = as_the_mover();
    let entry = ada.app.menu().into_iter().find(|entry| entry.label == "End turn").unwrap();
    ada.daemons.table("t1").play(Seat(1), json!({"type": "end_turn"})).unwrap();
    ada.app.poll_under_menu();
    assert_eq!(ada.input(Input::Menu(entry.action)).sees("Ada plans attacks").count_sent("end_turn"), 1);
}

#[test]
fn a_key_counts_by_its_place_where_the_layout_lacks_the_letter_or_digit() {
    let by_place = |key: Key, us: char| Input::Key(Keystroke { by_place: Some(us), ..key.into() });
    let mut ada = in_a_waiting_room();
    ada.daemons.table("t1").start();
    ada.settle().settle().input(by_place(Key::Letter('é'), '2')).input(by_place(Key::Letter('ы'), 's'));
    assert_eq!(ada.count_sent("sell"), 1);
    assert_eq!(wargame_against_bob().input(by_place(Key::Ctrl('у'), 'e')).count_sent("end_turn"), 1);
}
