//! Seven Wonders at a table.

use serde_json::json;
use wargame_common::wonders::{Act, Choice, Command, Phase, Price, Sides, View};

use super::Driver;
use super::situations::{finished_wonders, own_table, resume, wonders_where};
use crate::Key;

#[test]
fn a_whole_game_is_played_to_its_scores_and_kept_among_the_replays() {
    let mut ada = Driver::open(&[]);
    ada.press("Play on this computer").press("Seven Wonders").press("Start");
    for age in ["I", "II", "III"] {
        for turn in 1..=6 {
            let card = ada.sees(&format!("Age {age}  ·  Turn {turn} of 6")).cards().remove(0);
            ada.press(&card).press("Sell for 3 coins");
        }
        ada.sees(&format!("The conflicts of age {age}")).press("Continue");
    }
    assert_eq!(ada.sees("Total").sent().iter().filter(|frame| frame["type"] == "sell").count(), 18);
    let kept = ada.fakes.storage.files_under("/data/replays");
    assert_eq!(kept, [std::path::Path::new("/data/replays/2026-01-31T120000Z-seven-wonders.replay")]);
}

#[test]
fn each_wonders_power_has_its_prompt() {
    let is_dear = |view: &View| {
        view.own.as_ref().is_some_and(|own| own.free_build && matches!(own.hand[0].price, Price::Lacks { .. }))
    };
    let check = |sides, passes: &dyn Fn(&View) -> bool, [prompt, button, result]: [&str; 3]| {
        let mut ada = resume(&wonders_where(sides, passes));
        let card = ada.sees(prompt).cards().remove(0);
        ada.press(&card).press(button).sees(result);
    };
    let seventh = ["Your seventh card", "Sell for 3 coins", "Gained 3 coins"];
    check(Sides::B, &|view| view.phase == Phase::SeventhCard, seventh);
    let discards = ["The discard pile", "Build this card", "from the discard"];
    check(Sides::B, &|view| view.phase == Phase::Discards && view.discards > 9, discards);
    check(Sides::B, &|view| view.phase == Phase::Guild, ["Copy a guild", "Copy this guild", "Copied"]);
    check(Sides::A, &is_dear, ["one card for nothing", "Build for free, once this age", "by the wonder’s power"]);
}

#[test]
fn the_keys_build_from_the_discards_as_from_a_hand() {
    let mut ada = resume(&wonders_where(Sides::B, |view| view.phase == Phase::Discards && view.discards > 9));
    ada.key(crate::Key::Letter('1')).key(crate::Key::Letter('b'));
    assert_eq!(ada.count_sent("take"), 1);
}

#[test]
fn a_seat_with_two_deeds_in_one_turn_has_neither_cut_short() {
    let stages_twice = |view: &View| {
        let count = |seat| view.last.iter().filter(|deed| deed.seat == seat).count();
        view.last.iter().any(|deed| deed.act == Act::Stage && count(deed.seat) > 1)
    };
    let ada = resume(&wonders_where(Sides::B, stages_twice));
    assert!(!ada.scene.clipped.contains(&"Built a stage".into()), "{:?}", ada.scene.clipped);
}

#[test]
fn the_way_to_pay_that_is_picked_is_the_one_that_is_sent() {
    let ways = |view: &View| match &view.own.as_ref()?.hand.first()?.price {
        Price::Pay { ways, .. } if ways.len() > 1 => Some(ways.clone()),
        _ => None,
    };
    let expected = std::cell::RefCell::new(None);
    let save = wonders_where(Sides::A, |view| {
        expected.replace(ways(view).map(|ways| ways[1]));
        ways(view).is_some()
    });
    let mut ada = resume(&save);
    ada.key(Key::Letter('1')).press_starting("Build for");
    ada.sees("Whom do you pay?").key(Key::Letter('2'));
    let sent = ada.sent().into_iter().find(|frame| frame["type"] == "build").unwrap();
    let Command { choice: Choice::Build { pay, .. }, .. } = serde_json::from_value(sent).unwrap() else { panic!() };
    assert_eq!(pay, expected.take());
}

#[test]
fn a_hand_over_shows_no_hand() {
    let mut ada = Driver::open(&[]);
    ada.press("Play on this computer").press("Seven Wonders").press_nth("Person", 1).press("Start");
    let hand = ada.sees("Your turn, Player 1").press("Ready").cards();
    ada.press(&hand[0]).press("Sell for 3 coins").sees("Your turn, Player 2");
    for card in &hand {
        ada.does_not_see(card);
    }
    assert_ne!(ada.press("Ready").cards(), hand);
}

#[test]
fn a_hint_picks_the_card_that_the_worker_names() {
    let mut ada = resume(&wonders_where(Sides::A, |_| true));
    let request = ada.press("Hint").fakes.worker.requests.borrow()[0].clone();
    let view: serde_json::Value = serde_json::from_str(&request.view).unwrap();
    assert!(request.game == "wonders" && request.options.contains("\"cards\""));
    let advice = json!([{"type": "sell", "card": view["own"]["hand"][2]["card"]}]);
    ada.fakes.worker.answer.set(Some(Ok(advice.to_string())));
    let card = ada.cards().remove(2);
    ada.settle().sees(&format!("Sell {card}: ")).press("Sell for 3 coins");
}

#[test]
fn the_creator_fills_the_waiting_room_and_starts() {
    let mut ada = own_table("Seven Wonders");
    assert!(!ada.sees("2 more players are needed").buttons().contains(&"Start"));
    ada.press("Seat the computer").has_sent(json!({"type": "add_bot", "seat": 2, "level": "easy"}));
    ada.press("+").has_sent(json!({"type": "add_bot", "seat": 2, "level": "normal"}));
    ada.press("Remove").has_sent(json!({"type": "remove_bot", "seat": 2})).press("Seat the computer");
    ada.daemons.table("t1").seat("Bob");
    ada.settle().sees("Bob").press("Start").sees("Choose a card");
    assert!(!ada.menu().contains(&"Save…".into()), "the file would hold Bob's hand");
}

#[test]
fn a_finished_game_opens_on_its_scores() {
    resume(&finished_wonders()).sees("Total").press("See the table").press("Player 2").sees("Seat 2");
}
