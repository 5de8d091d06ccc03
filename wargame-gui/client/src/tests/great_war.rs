//! The Great War and fog at a table, and the warnings that any board gives.

use serde_json::json;

use super::Driver;
use super::situations::{CAREFUL, WORKS, blue_moves, hotseat, lobby};

/// Red's cavalry is out of sight, and its infantry hides in the forest on the way of Blue's cavalry.
const MISTY: &str = "rules: great-war\nfog: yes\nturn: 2
P hq1, P cavalry1, P, P, P, F infantry2, P, P, P, P, P, P, P cavalry2, P hq2
W, W, W, W, W, W, W, W, W, W, W, W, W, W";
/// Blue moves, and Red's cavalry could then walk into its headquarters.
const OPEN_DOOR: &str = "turn: 2
P hq1, P, P, P, P cavalry2, P, P, P, P, P hq2
P, P, P, P, P, P, P, P, P infantry1, P";

#[test]
fn a_new_game_offers_the_great_war_first_and_remembers_another_choice() {
    let mut ada = Driver::open(&[CAREFUL]);
    ada.press("Play the computer").sees("Crossroads").does_not_see("Millpond");
    ada.press("Classic").sees("Millpond").does_not_see("Crossroads");
    ada.press("Start");
    let mut next = ada.after_a_crash(crate::Launch::Usual);
    next.press("Discard it").press("Play the computer").sees("Millpond");
}

#[test]
fn every_shipped_map_has_a_french_name_and_a_description() {
    use wargame_common::wargame::maps;
    use wargame_common::wargame::v2::{Rules, Save};

    use crate::words::{self, Language, ThemeTexts};

    words::choose(Language::Fr, &ThemeTexts::new());
    for (_, text) in [maps::SHIPPED, maps::GREAT_WAR].concat() {
        let name = Save::read(text, &Rules::classic()).unwrap().situation.name;
        assert!(words::map_name(&name) != name && words::about_map(&name).is_some(), "{name}");
    }
    assert_eq!(words::map_name("My own valley"), "My own valley");
}

#[test]
fn a_factory_builds_what_the_supply_pays_for() {
    let mut ada = blue_moves(WORKS, &[]);
    ada.click(&[(1, 0)]).sees("You have 10 supply");
    assert!(ada.buttons().contains(&"Cavalry") && !ada.buttons().contains(&"Tank"), "{:?}", ada.buttons());
    ada.press("Cavalry").has_sent(json!({"type": "build", "at": [1, 0], "kind": "cavalry", "turn": 2}));
    ada.choose("Undo").has_sent(json!({"type": "cancel", "unit": 200, "turn": 2}));
    ada.press("Redo").press("End turn").sees("is built");
    assert_eq!(ada.count_sent("build"), 2);
}

#[test]
fn fog_shades_what_is_out_of_sight_and_hides_the_enemy_there() {
    let ada = blue_moves(MISTY, &[]);
    assert_eq!([ada.count("units/cavalry"), ada.count("units/infantry")], [1, 0]);
    // The cavalry sees five cells on, in both rows, but not into the forest.
    assert_eq!(ada.count("marks/fog"), 2 * 7 + 1);
}

#[test]
fn a_capture_is_in_the_log_though_the_way_there_was_hidden() {
    let mut ada = hotseat("rules: great-war\nfog: yes\nP hq1, P cavalry1, P, P, P town0, F infantry2, P, P hq2", &[]);
    ada.press("Ready").press("End turn").press("Ready").click(&[(5, 0), (4, 0)]).press("End turn");
    ada.press("End turn").press("Ready").sees("Blue plans moves").sees("Red has taken Town");
}

#[test]
fn a_plan_that_comes_with_the_game_can_be_undone() {
    let mut ada = blue_moves(OPEN_DOOR, &[]);
    ada.click(&[(8, 1), (7, 1)]);
    let mut ada = ada.after_a_crash(crate::Launch::Usual);
    ada.key(crate::Key::Enter).press("Ready").press("Undo");
    assert!(!ada.shows_a_plan());
}

#[test]
fn a_headquarters_that_can_be_taken_shows_an_alarm_and_asks() {
    let mut ada = blue_moves(OPEN_DOOR, &[CAREFUL]);
    assert_eq!(ada.count("marks/alarm"), 2, "on the headquarters and on the cavalry");
    ada.click(&[(8, 1), (7, 1)]).press("End turn").sees("Leave your headquarters open?");
    assert_eq!(ada.press("Keep planning").count_sent("end_turn"), 1, "Red's alone");
    let safe = blue_moves(&format!("hq-wins: no\n{OPEN_DOOR}"), &[]);
    assert_eq!(safe.count("marks/alarm"), 0);
}

#[test]
fn a_move_turn_without_an_order_ends_only_after_a_question() {
    blue_moves(WORKS, &[CAREFUL]).press("End turn").sees("End the turn without a move?");
}

#[test]
fn a_turn_with_no_possible_order_passes_by_itself() {
    hotseat(WORKS, &[CAREFUL]).has_sent(json!({"type": "end_turn", "turn": 2}));
    assert_eq!(hotseat(WORKS, &[]).count_sent("end_turn"), 0, "the preference keeps it");
}

#[test]
fn a_game_that_opens_on_its_second_turn_says_why() {
    let mut ada = Driver::open(&[CAREFUL]);
    ada.press("Play the computer").press("Start").wait(std::time::Duration::from_secs(10));
    ada.sees("Turn 2: Blue plans moves").sees("You had no target on turn 1");
}

#[test]
fn pointing_at_a_cell_says_who_could_strike_there() {
    let mut ada = blue_moves(OPEN_DOOR, &[]);
    ada.click(&[(8, 1)]).hover((6, 1)).sees("could hit it for 3");
}

#[test]
fn a_saved_game_brings_back_the_computer_at_its_level() {
    let mut ada = hotseat(&format!("# computer: 2 hard\n{WORKS}"), &[]);
    ada.sees("Red (Hard)");
}

#[test]
fn a_building_out_of_sight_is_not_said_to_be_empty() {
    blue_moves(MISTY, &[]).click(&[(13, 0)]).sees("You cannot see who is inside.").does_not_see("Room left");
}

#[test]
fn the_preview_of_a_game_in_fog_shows_no_more_than_a_spy_sees() {
    let mut ada = blue_moves(MISTY, &[]);
    let on_the_board = ada.count("units/cavalry");
    ada.choose("Save…");
    assert_eq!([ada.count("units/cavalry"), ada.count("units/infantry")], [on_the_board, 0]);
    assert_eq!(ada.count("buildings/hq"), 4, "the board's and the preview's");
}

#[test]
fn fog_stays_ticked_from_map_to_map() {
    let mut ada = lobby();
    ada.press("New table").press("Great War").press("Fog of war").press("Three Bridges").press("Start");
    let create = ada.sent().into_iter().find(|frame| frame["type"] == "create").unwrap();
    let board = create["board"].as_str().unwrap();
    assert!(board.contains("name: Three Bridges") && board.contains("fog: yes"), "{board}");
}

#[test]
fn threats_to_ships_show_on_deep_water() {
    let mut ada = blue_moves("rules: great-war\nturn: 2\nP infantry1, W, W, W, W, W, W, W, W, W, W, W gunboat2", &[]);
    assert_eq!(ada.press("Threats").count("marks/danger-near"), 2 + 1, "two cells, and the legend");
}

#[test]
fn a_ship_in_its_port_says_why_it_cannot_be_boarded() {
    let harbour = "rules: great-war\nturn: 2\nP hq1, P infantry1, Sh port1(lander1), W, W, P infantry2, P hq2";
    blue_moves(harbour, &[]).click(&[(1, 0), (2, 0)]).sees("takes no passengers");
    blue_moves(harbour, &[]).click(&[(2, 0)]).does_not_see("takes no passengers");
}

#[test]
fn a_ship_in_deep_water_says_why_it_cannot_be_boarded() {
    let coast = "rules: great-war\nturn: 2\nP hq1, P infantry1, W lander1, W, W, P infantry2, P hq2";
    blue_moves(coast, &[]).click(&[(1, 0), (2, 0)]).sees("too far out to board");
    blue_moves(coast, &[]).click(&[(2, 0)]).does_not_see("too far out to board");
}
