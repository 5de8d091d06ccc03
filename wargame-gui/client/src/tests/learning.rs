//! The guided first ages and the coach, in both card games.

use serde_json::json;
use wargame_common::duel::Phase;

use super::Driver;
use super::situations::duel_in;

/// Starts the guide from the tile of this rank.
fn learn(tile: usize) -> Driver {
    let mut ada = Driver::open(&[]);
    ada.press_nth("Learn", tile);
    ada
}

#[test]
fn the_guide_to_seven_wonders_is_followed_to_the_coach() {
    let mut ada = learn(1);
    for (lesson, card, button) in [
        ("Resources", "Stone Pit", "Build for free"),
        ("Costs and points", "Baths", "Build for free"),
        ("Buying, and shields", "Guard Tower", "Build for 2 coins"),
        ("Your wonder", "Barracks", "Build a stage"),
        ("Selling", "Stockade", "Sell for 3 coins"),
        ("Science", "Scriptorium", "Build for"),
    ] {
        ada.sees(lesson).press(card).press_starting(button);
    }
    ada.sees("The conflicts of age I").press("Continue").sees("Chains").press("Aqueduct").press_starting("Build");
    ada.sees("8 / 8").press("Play on with the coach").sees("Age II  ·  Turn 2 of 6");
    assert_eq!(ada.fakes.worker.requests.borrow().last().unwrap().game, "wonders");
}

#[test]
fn the_guide_to_duel_is_followed_to_the_coach() {
    let mut ada = learn(2);
    for (card, price) in [("Quarry", "free"), ("Baths", "free"), ("Stable", "3 coins"), ("Press", "1 coin")] {
        ada.press(card).press(&format!("Build for {price}"));
    }
    ada.press("Workshop").press("Build for free").sees("6 / 15").press("Clay Reserve").press("Discard for 2 coins");
    ada.press("Stone Reserve").press("Wonder…").press("The Temple of Artemis").press_starting("Build for");
    for card in ["Palisade", "Scriptorium", "Tavern", "Garrison", "Aqueduct", "Library"] {
        ada.press(card).press_starting("Build for");
    }
    ada.sees("Progress").press("Agriculture").press("Take Agriculture");
    ada.sees("15 / 15").press("Play on with the coach").sees("Age II");
    assert_eq!(ada.fakes.worker.requests.borrow().last().unwrap().game, "duel");
}

#[test]
fn a_guide_refuses_another_move_and_says_so() {
    let mut ada = learn(2);
    ada.press("Quarry").press("Discard for 2 coins").sees("Not yet").sees("1 / 15");
    assert_eq!(ada.count_sent("discard"), 0);
    let mut ada = learn(1);
    ada.press("Stone Pit").press("Sell for 3 coins").sees("Not yet").sees("1 / 8");
}

#[test]
fn the_coach_is_off_until_asked_and_then_gives_a_reason_with_its_card() {
    let mut ada = duel_in(Phase::Cards);
    assert!(ada.fakes.worker.requests.borrow().is_empty());
    let request = ada.press("Coach").fakes.worker.requests.borrow()[0].clone();
    let card = serde_json::from_str::<serde_json::Value>(&request.view).unwrap()["offered"][0].take();
    ada.fakes.worker.answer.set(Some(Ok(json!([{"type": "discard", "card": card}]).to_string())));
    ada.settle().sees(&format!("Discard {}: 2 coins now are worth more than any build.", card.as_str().unwrap()));
}
