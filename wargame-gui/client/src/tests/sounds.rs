//! What is heard, and the battle scene.

use std::time::Duration;

use super::Driver;
use super::driver::PREFERENCES;
use super::situations::hotseat;

const FIGHT: &str = "turn: 3\nP infantry1, P elite2:hp=9, P, P light1";

fn heard(driver: &mut Driver) -> Vec<&'static str> {
    driver.app.take_sounds().into_iter().map(|clip| clip.name).collect()
}

/// Both of Blue's units have fired, and the first fight is being played out.
fn fighting(preferences: &str) -> Driver {
    let preferences = format!("warn_of_unused_attacks = false\nend_empty_turns_myself = true\n{preferences}");
    let mut ada = hotseat(FIGHT, &[(PREFERENCES, &preferences)]);
    ada.click(&[(0, 0), (1, 0), (3, 0), (1, 0)]).choose("End turn").press("Ready").press("End turn");
    while ada.count("marks/shot") == 0 {
        ada.wait(Duration::from_millis(50));
    }
    ada
}

fn all_heard(driver: &mut Driver) -> Vec<&'static str> {
    (0..150).flat_map(|_| heard(driver.wait(Duration::from_millis(50)))).collect()
}

#[test]
fn each_kind_of_unit_has_its_shot_and_the_result_comes_last() {
    assert_eq!(all_heard(&mut fighting("")), ["order", "rifle", "machine-gun", "cannon", "blast", "victory"]);
    assert_eq!(all_heard(&mut fighting("mute = true")), [""; 0]);
}

#[test]
fn the_volume_is_heard_as_it_is_set_and_is_kept() {
    let mut ada = Driver::open(&[]);
    let mut peak_after = |label, rank| {
        let clips = ada.press_nth(label, rank).app.take_sounds();
        clips.iter().flat_map(|clip| &clip.samples).fold(0.0, |peak, sample| sample.abs().max(peak))
    };
    peak_after("Preferences", 0);
    let [louder, usual] = [peak_after("+", 0), peak_after("−", 1)];
    assert!(usual > 0.0 && louder > 1.2 * usual, "{usual} {louder}");
    assert_eq!(peak_after("Mute", 0), 0.0);
    assert!(ada.fakes.storage.text(PREFERENCES).contains("volume = 7\nmute = true"));
}

#[test]
fn the_battle_scene_moves_or_stands_still_or_stays_away_and_can_be_skipped() {
    let mut ada = fighting("");
    assert_eq!(ada.count("marks/shot"), 2, "on the board and in the scene");
    ada.does_not_see("−5").press("Skip this fight").sees("Light artillery");

    let mut ada = fighting("battle_scene = 'still'");
    assert_eq!(ada.count("marks/shot"), 1);
    ada.sees("−5");
    assert!(!fighting("battle_scene = 'off'").buttons().contains(&"Skip this fight"));
}
