//! The pointer and the keyboard, whatever the screen.

use serde_json::json;

use super::Driver;
use super::situations::{MAP, hotseat};
use crate::{Field, Input, Key, MouseButton};

#[test]
fn the_second_click_of_a_double_one_counts_only_on_the_same_button() {
    let mut ada = hotseat(MAP, &[]);
    ada.click(&[(0, 0)]).press("Repair…");
    let lower = ada.place_of("−", 0).centre();
    ada.click_at(lower).click_at_once(lower).sees("Life 10 → 18");

    // "Repair" closes its panel, and uncovers the board.
    let repair = ada.place_of("Repair", 0).centre();
    ada.click_at(repair).sees("will regain 8 life");
    let before = ada.text();
    assert_eq!(ada.click_at_once(repair).text(), before);

    let mut ada = Driver::open(&[]);
    let watch = ada.place_of("Host a game", 0).centre();
    ada.click_at(watch);
    let before = ada.text();
    assert_eq!(ada.click_at_once(watch).text(), before);
}

#[test]
fn a_press_counts_only_if_the_left_button_comes_up_on_the_same_button() {
    let mut ada = Driver::open(&[]);
    let [quit, help] = ["Quit", "How to play"].map(|label| ada.place_of(label, 0).centre());
    ada.input(Input::Press { at: help, button: MouseButton::Left })
        .input(Input::Release { at: quit, button: MouseButton::Left });
    ada.input(Input::Press { at: quit, button: MouseButton::Right })
        .input(Input::Release { at: quit, button: MouseButton::Right });
    assert!(!ada.app.is_done());
    assert!(ada.click_at(quit).app.is_done());
}

#[test]
fn tab_and_the_arrows_go_from_button_to_button() {
    let mut ada = Driver::open(&[]);
    // From the last button, along its row.
    ada.key(Key::Tab { is_back: true }).key(Key::Arrow(-1, 0)).key(Key::Arrow(-1, 0)).key(Key::Arrow(-1, 0));
    ada.key(Key::Enter);
    ada.sees("Address, or an invitation");
    assert!(ada.app.may_type_in(Field::OwnName));
    ada.key(Key::Tab { is_back: true });
    assert!(!ada.app.may_type_in(Field::OwnName));
    ada.key(Key::Enter).sees("Play on this computer");
}

#[test]
fn the_right_button_lets_go_of_a_unit() {
    let mut ada = hotseat(MAP, &[]);
    let at = ada.click(&[(3, 2)]).cell((5, 2));
    assert_eq!(ada.count("marks/selected"), 1);
    ada.input(Input::Press { at, button: MouseButton::Right }).input(Input::Release { at, button: MouseButton::Right });
    assert_eq!(ada.count("marks/selected"), 0);
    assert!(ada.sent().iter().all(|frame| frame["type"] != json!("order")));
}
