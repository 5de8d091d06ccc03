//! The campaign's screen, a mission at the table, and the progress that comes of them.

use serde_json::json;

use super::Driver;
use super::situations::{OWN_CAMPAIGN, after_a_mission, in_a_mission, member};

const PROGRESS: &str = "/data/progress.json";
const SAMPLE: &str = include_str!("../../../../saves/formats/progress-1.json");

#[test]
fn the_start_screen_leads_with_the_next_mission_and_no_later_one_can_be_picked() {
    let mut ada = Driver::open(&[(PROGRESS, SAMPLE)]);
    ada.press("Continue: Hold the Mill").sees("3. Hold the Mill").sees("Hold the flagged building through turn");
    assert!(!ada.buttons().contains(&"→") && !ada.buttons().contains(&"The Doctor’s Lorry"), "{:?}", ada.buttons());
    ada.press("The Toll House").sees("1. The Toll House").press("Hard").press("Start the mission");
    ada.has_sent(json!({"type": "add_bot", "seat": 2, "level": "hard"})).sees("Take the flagged building");
}

#[test]
fn a_mission_speaks_once_brings_its_reinforcement_and_can_be_tried_again() {
    let mut ada = in_a_mission();
    ada.sees("Gran").sees("Hurry up.").press("OK").does_not_see("Hurry up.").sees("arrives");
    assert_eq!([ada.count("marks/flag"), ada.count("units/cavalry")], [1, 1]);
    ada.press("End turn").sees("Mission failed").sees("Time ran out");
    assert_eq!(ada.fakes.storage.files_under(PROGRESS).len(), 0);
    ada.press("Try again").sees("Turn 1 of 2");
}

#[test]
fn a_win_brings_its_medals_opens_the_next_mission_and_sends_the_veterans_on() {
    let mut ada = after_a_mission();
    ada.sees("It is fresh.").sees("Medal earned: win by turn 2").sees("Medal missed: leave Red no unit");
    assert!(ada.fakes.storage.text(PROGRESS).contains(r#""milk":{"medals":{"easy":[0]},"veterans":{"infantry":[2]}}"#));
    ada.press("March on").sees("2. Bread").sees("Medals on Easy: 1 of 2").sees("Veterans in this mission: 1");
    ada.press("Start the mission");
    let board = ada.sent().into_iter().rfind(|frame| frame["type"] == "create").unwrap()["board"].to_string();
    assert!(board.contains("errands bread easy") && board.contains("infantry1:id=1:xp=2"), "{board}");
}

#[test]
fn a_campaign_in_one_file_is_loaded_and_a_broken_one_is_named() {
    let broken = OWN_CAMPAIGN.1.replace("[[3, 0]]", "[[2, 0]]");
    let mut ada = Driver::open(&[("/data/saves/errands.toml", OWN_CAMPAIGN.1), (OWN_CAMPAIGN.0, &broken)]);
    ada.press("Begin the campaign").sees("campaign.toml").sees("no building at [2, 0]").press("OK");
    ada.app.act(&crate::kit::Open::File(crate::kit::Purpose::Load).into());
    ada.settle().press("errands.toml").press("Load").press("OK").sees("1. Milk");
    ada.press("Remove").press("OK").sees("1. The Toll House");
    assert!(!ada.buttons().contains(&"Another campaign"));
}

#[test]
fn no_campaign_takes_the_place_of_another() {
    let usurper = OWN_CAMPAIGN.1.replace("\"errands\"", "\"long-road\"");
    let mut ada = Driver::open(&[("/data/campaigns/mine.toml", &usurper)]);
    ada.press("Begin the campaign").sees("mine.toml has the id of another").press("OK").sees("1. The Toll House");
}

#[test]
fn the_last_mission_ends_the_campaign() {
    let (first_only, _) = OWN_CAMPAIGN.1.rsplit_once("[[mission]]").unwrap();
    let mut ada = Driver::open(&[(OWN_CAMPAIGN.0, first_only)]);
    ada.press("Begin the campaign").press("Another campaign").press("Start the mission").press("End turn").press("OK");
    ada.click(&[(2, 0), (3, 0)]).press("End turn").sees("The campaign is won").sees("Medals on Easy: 1 of 2");
}

#[test]
fn progress_that_cannot_be_read_is_named_and_left_alone() {
    let newer = SAMPLE.replace("\"format\":1", "\"format\":2");
    let mut ada = Driver::open(&[(PROGRESS, &newer), OWN_CAMPAIGN]);
    ada.press("Begin the campaign").sees("progress.json").sees("newer").press("OK");
    ada.press("Another campaign").press("Start the mission").press("End turn").press("OK");
    ada.click(&[(2, 0), (3, 0)]).press("End turn").sees("Mission accomplished");
    assert_eq!(ada.fakes.storage.text(PROGRESS), newer);
}

#[test]
fn a_member_gets_what_the_account_has_and_stops_asking() {
    let mut ada = member();
    ada.has_sent(json!({"type": "progress", "progress": {"campaigns": {}, "puzzles": []}}));
    assert!(ada.fakes.storage.text(PROGRESS).contains("duel-09"));
    assert_eq!(ada.settle().count_sent("progress"), 2);
}
