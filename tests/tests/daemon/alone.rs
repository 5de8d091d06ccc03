//! What the daemon and its commands do for someone who plays alone: reviews, campaigns and puzzles.

use std::fs;

use wargame_tests::project_path;

use super::*;

fn run(daemon: &Daemon, arguments: &[&str]) -> (bool, String) {
    let output = daemon.command(arguments).output().expect("the daemon runs");
    (output.status.success(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

fn review(replay: &str, seat: u8) -> Value {
    json!({"type": "review", "game": "wargame", "replay": replay, "seat": seat})
}

#[test]
fn a_review_tells_its_progress_and_then_charts_every_step() {
    let daemon = Daemon::start(MAP, &[]);
    let replay = fs::read_to_string(project_path("maps/campaign/lines/01.replay")).unwrap();
    let turns = serde_json::from_str::<Value>(&replay).unwrap()["turns"].as_array().unwrap().len();
    let mut ada = daemon.client("Ada");
    // Blanks make it longer than any other request may be.
    ada.ok(review(&(replay + &" ".repeat(100_000)), 2));
    let percents = [(); 3].map(|()| ada.event("reviewing")["percent"].as_u64().unwrap());
    assert!(percents.is_sorted() && percents[0] < percents[2], "{percents:?}");
    let review = ada.event("review");
    assert_eq!((&review["chances"][0][turns], &review["chances"][1][turns]), (&json!(100), &json!(0)));
    assert!(review["turning_points"].as_array().unwrap().len() <= 3 && review["chances"][0][turns + 1].is_null());
}

#[test]
fn what_cannot_be_reviewed_is_refused_with_its_cause() {
    let daemon = Daemon::start(MAP, &[]);
    let over = fs::read_to_string(project_path("maps/campaign/lines/01.replay")).unwrap();
    let mut unfinished: Value = serde_json::from_str(&over).unwrap();
    unfinished["turns"].as_array_mut().unwrap().pop();
    unfinished["result"] = Value::Null;
    let mut ada = daemon.client("Ada");
    for (request, cause) in [
        (review(&unfinished.to_string(), 1), "the game is not over"),
        (review(&over, 3), "no such seat"),
        (review("{", 1), "not a whole replay"),
        (json!({"type": "review", "game": "chess", "replay": "", "seat": 1}), "no game called `chess`"),
    ] {
        let reply = ada.try_ask(&request).unwrap();
        assert!(reply["code"] == "no_review" && reply["message"].to_string().contains(cause), "{reply}");
    }
}

#[test]
fn doing_nothing_loses_every_mission_even_against_the_easiest_computer() {
    let daemon = Daemon::start(MAP, &[]);
    let (is_ok, output) =
        run(&daemon, &["arena", "--game", "wargame", "--campaign", "--bots", "idle,easy", "--games", "4"]);
    assert!(is_ok && output.lines().filter(|line| line.ends_with("idle wins 0 of 4")).count() == 12, "{output}");
}

#[test]
fn check_proves_puzzles_and_names_a_fault_of_a_campaign_with_its_line() {
    let daemon = Daemon::start(MAP, &[]);
    let check = |path: &std::path::Path| run(&daemon, &["check", path.to_str().unwrap()]);
    for (path, summary) in [
        ("maps/campaign/campaign.toml", "a campaign of 12 missions"),
        ("saves/formats/campaign-1/campaign.toml", "a campaign of 2 missions"),
        ("saves/formats/puzzle-1-wargame.puzzle", "a puzzle of the wargame"),
        ("saves/formats/puzzle-1-duel.puzzle", "a puzzle of Duel"),
        ("saves/formats/board-2-mission.save", "board on turn"),
    ] {
        let (is_ok, output) = check(&project_path(path));
        assert!(is_ok && output.contains(summary), "{output}");
    }
    let alone = daemon.path("campaign.toml");
    fs::copy(project_path("maps/campaign/campaign.toml"), &alone).unwrap();
    let (is_ok, output) = check(&alone);
    assert!(
        !is_ok && output.contains("campaign.toml:5:7") && output.contains("`theatre.map` cannot be used"),
        "{output}"
    );
}
