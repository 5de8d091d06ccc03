//! The file chooser, and saving and loading through it.

use serde_json::json;
use wargame_common::wonders::Sides;

use super::Driver;
use super::situations::{MAP, REPLAY, hotseat, wargame_against_bob, wonders_where};
use crate::{Field, Input, Key};

#[test]
fn a_save_in_mid_turn_keeps_both_plans() {
    let mut ada = hotseat(MAP, &[("/home/bad.save", "P hq1, Q\n")]);
    ada.click(&[(3, 2), (5, 2)]).press("End turn").press("Ready").click(&[(9, 2), (9, 1)]);
    ada.choose("Save…").enter(Field::FileName, "~/mid").sees("Saved as /home/mid.save");
    let saved = ada.fakes.storage.text("/home/mid.save");
    assert!(saved.contains("order: 5 attack 6\norder: 7 move 9 1\n"), "{saved}");
    ada.choose("Save…").enter(Field::FileName, "~/bad.save").sees("Replace this file?").press("Cancel");
    ada.enter(Field::FileName, "~/nowhere/a.save").sees("The game was not saved").press("OK").press("Cancel");

    ada.choose("Load…").enter(Field::FileName, "~/gone.save").sees("There is no such file").press("OK");
    ada.enter(Field::FileName, "~/bad.save").sees("Line 1, column 8: unknown terrain `Q`").press("OK");
    ada.enter(Field::FileName, "~/mid.save").sees("Give up the current game?").press("Load").has_sent(json!(saved));
    ada.sees("Your turn, Blue").press("Ready").click(&[(3, 2)]).sees("Armoured vehicle #5 will attack Infantry #6");
    ada.press("End turn").press("Ready").click(&[(9, 1)]).sees("Elite infantry #7 will move to (9, 1)");
}

#[test]
fn a_file_is_replaced_only_after_a_yes() {
    let mut ada = hotseat(MAP, &[("/data/saves/old.save", "old")]);
    ada.choose("Save…").press("old.save").press("Save");
    assert_eq!(ada.fakes.storage.text("/data/saves/old.save"), "old");
    ada.press("Replace").sees("Saved as").does_not_see("Save the game");
    assert!(ada.fakes.storage.text("/data/saves/old.save").contains("hq1"));
}

#[test]
fn a_maps_name_cannot_steer_the_suggested_file() {
    let mut ada = hotseat("name: ../../Étang: @one\nturn: 7\nP elite1, P elite2", &[]);
    assert_eq!(ada.choose("Save…").typed(Field::FileName), "étang-one-7.save");
}

#[test]
fn the_chooser_lists_folders_first_scrolls_previews_and_opens_on_a_double_click() {
    let mut ada = Driver::open(&[("/data/saves/zoo/a.save", MAP), ("/data/saves/.hidden", "")]);
    for number in 10..25 {
        ada.fakes.storage.put(format!("/data/saves/{number}.save"), MAP);
    }
    ada.press("Load a saved game").sees("zoo 10.save").does_not_see(".hidden").does_not_see("19.save");
    ada.input(Input::Wheel { across: 0, down: 1 }).sees("21.save").key(Key::Page(-1)).press("zoo");
    let file = ada.place_of("a.save", 0).centre();
    ada.click_at(file).sees("@circle & Co").click_at_once(file).sees("Turn 1: Blue plans attacks");
    ada.choose("Load…").sees("/data/saves/zoo").press("↑ Up").sees("10.save");
}

#[test]
fn a_file_is_opened_as_a_replay_or_refused_with_the_cause() {
    let cut = &REPLAY[..REPLAY.len() - 30];
    let mut ada = Driver::open(&[("/home/a.replay", REPLAY), ("/home/cut.replay", cut), ("/home/a.map", MAP)]);
    ada.press("Watch a replay");
    for (file, cause) in [("~/cut", "not a whole replay"), ("~/a.map", "one position")] {
        ada.enter(Field::FileName, file).sees(cause).key(Key::Escape);
    }
    ada.enter(Field::FileName, "~/a").sees("Ada attacks");
}

#[test]
fn a_damaged_save_of_seven_wonders_is_refused_with_its_cause() {
    let text = wonders_where(Sides::A, |view| view.turn == 2).to_string();
    let damaged = text.replacen("\"seat\":1,", "\"seat\":9,", 1);
    let mut ada = Driver::open(&[("/home/bad.save", &damaged), ("/home/good.save", &text)]);
    ada.choose("Load…").enter(Field::FileName, "~/bad.save").sees("move 1 is refused").press("OK");
    ada.enter(Field::FileName, "~/good.save").sees("Turn 2 of 6");
}

#[test]
fn a_game_of_another_kind_leaves_the_table_only_after_a_yes() {
    let text = wonders_where(Sides::A, |view| view.turn == 2).to_string();
    let mut ada = hotseat(MAP, &[("/home/w.save", &text)]);
    ada.click(&[(3, 2), (5, 2)]).choose("Load…").enter(Field::FileName, "~/w").sees("Leave this game?");
    ada.press("Cancel").key(Key::Enter).press("Leave").sees("Turn 2 of 6");
}

#[test]
fn loading_on_the_network_resigns_and_says_so() {
    let mut ada = wargame_against_bob();
    ada.fakes.storage.put("/home/a.map", MAP);
    ada.choose("Load…").enter(Field::FileName, "~/a.map").press("Resign and load").has_sent(json!(MAP));
}

#[test]
fn a_dot_in_a_name_starts_no_extension_and_the_file_is_found_again() {
    let mut ada = hotseat(MAP, &[]);
    for name in ["before 2.1", "St. Mary", ".last"] {
        ada.choose("Save…").enter(Field::FileName, name).sees(&format!("Saved as /data/saves/{name}.save"));
    }
    ada.choose("Load…").sees(".last.save before 2.1.save St. Mary.save").enter(Field::FileName, "before 2.1");
    ada.does_not_see("There is no such file");
}

#[test]
fn an_edited_shipped_map_gets_a_name_of_its_own_and_is_marked_in_the_list() {
    let shipped = wargame_common::wargame::maps::SHIPPED.iter().find(|(name, _)| *name == "two-fords").unwrap().1;
    let mut ada = Driver::launch(Driver::fakes_with(&[]), Default::default(), |app| {
        crate::Launch::Edit(app.read_file(shipped).unwrap(), None)
    });
    ada.key(Key::Ctrl('s')).key(Key::Enter);
    let mut ada =
        Driver::open(&[("/data/maps/my-two-fords.map", &ada.fakes.storage.text("/data/maps/my-two-fords.map"))]);
    ada.press("Play on this computer").sees("Yours my-two-fords.map");
}
