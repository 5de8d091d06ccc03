//! The start screen, the menu bar, the preferences and the help.

use super::Driver;
use super::daemon::FakeDaemons;
use super::driver::PREFERENCES;
use super::situations::{MAP, hotseat};
use crate::{App, Input, Key, Launch, Startup};

#[test]
fn each_entry_of_the_start_screen_leads_to_its_screen_and_back() {
    for (entry, text, back) in [
        ("Play on this computer", "New game", "Back"),
        ("Learn the wargame", "1 / 14", "Leave the tutorial"),
        ("Load a saved game", "Load a game", "Cancel"),
        ("Watch a replay", "/data/replays", "Cancel"),
        ("Map editor", "Mirror now", "Back"),
        ("Host a game", "Address and port to listen on", "Back"),
        ("Join a game", "Address, or an invitation", "Back"),
        ("Watch a game", "Address, or an invitation", "Back"),
        ("My games", "Those that await you come first", "Back"),
        ("Preferences", "Speed of moves and shots", "Close"),
    ] {
        let mut ada = Driver::open(&[]);
        ada.does_not_see(text).press(entry).sees(text).press(back).does_not_see(text).sees("Play on this computer");
    }
}

#[test]
fn a_preference_applies_at_once_and_is_kept() {
    let mut ada = Driver::open(&[]);
    ada.press("Preferences").press("Show where the enemy can strike").press("−").sees("Fast");
    ada.press("→").press("Français").sees("Langue");
    let stored = ada.fakes.storage.text(PREFERENCES);
    for line in ["language = \"fr\"", "theme = \"custard-pies\"", "speed = \"fast\"", "show_threats = true"] {
        assert!(stored.contains(line), "{stored}");
    }
    ada.after_a_crash(Launch::Usual).sees("Jouer sur cet ordinateur");
}

#[test]
fn a_theme_changes_the_words_and_the_pixels() {
    let mut ada = hotseat(MAP, &[]);
    let ground = |ada: &mut Driver| ada.app.rasterise(&ada.scene, 1.0).remove(0).unwrap();
    let classic = ground(ada.sees("plans attacks"));
    assert_eq!(ground(ada.settle()).key, classic.key);
    ada.choose("Preferences…").press("→").press("Close").does_not_see("plans attacks");
    assert_ne!(ground(&mut ada).pixels.bytes, classic.pixels.bytes);
}

#[test]
fn what_is_wrong_with_the_preferences_or_the_theme_is_told_over_the_first_screen() {
    let mut ada = Driver::open(&[(PREFERENCES, "sped = 1"), ("/data/theme/units/heavy.svg", "<svg><pa")]);
    ada.sees("Your preferences cannot be read").sees("unknown field `sped`").press("OK");
    ada.sees("units/heavy.svg: this is not an SVG drawing").press("OK").does_not_see("OK");

    let fakes = Driver::fakes_with(&[(PREFERENCES, "theme = 'gone'")]);
    Driver::launch(fakes, FakeDaemons::default(), |_| Launch::Tutorial)
        .sees("1 / 14")
        .sees("There is no theme “gone”.");

    let asked = Startup { theme: Some("gone".into()), ..Startup::default() };
    let error = App::new(Driver::fakes_with(&[]).ports(), asked).err().unwrap();
    assert_eq!(error.to_string(), "gone: there is no such folder, and the themes are classic, custard-pies");
}

#[test]
fn the_help_opens_on_the_game_that_shows() {
    let mut ada = hotseat(MAP, &[]);
    ada.input(Input::Key(crate::Key::Help.into()))
        .press("Units")
        .sees("Heavy artillery")
        .press("Keys")
        .sees("On the board");
    ada.press("Seven Wonders").press("Cards").sees("1 / ").key(Key::Page(1)).sees("2 / ");
    ada.key(Key::Escape).does_not_see("Seven Wonders").sees("plans attacks");
    ada.choose("New game…").press("Seven Wonders").input(Input::Key(crate::Key::Help.into())).sees("Chains");
}

#[test]
fn the_menu_offers_only_what_can_be_done() {
    let offers = |ada: &Driver, entry: &str| ada.menu().contains(&entry.into());
    let mut ada = Driver::open(&[]);
    assert!(offers(&ada, "Load…") && !offers(&ada, "Save…") && !offers(&ada, "Zoom in"));
    ada.choose("About").sees(env!("CARGO_PKG_VERSION"));
    assert!(offers(&ada, "Quit") && !offers(&ada, "Load…") && !offers(&ada, "About"));

    let mut ada = hotseat(MAP, &[]);
    assert!(offers(&ada, "End turn") && offers(&ada, "Resign…") && !offers(&ada, "Undo") && !offers(&ada, "Lobby"));
    assert!(offers(ada.click(&[(3, 2), (5, 2)]), "Undo"));
    assert!(!offers(ada.choose("Preferences…"), "End turn"));
}

#[test]
fn a_platform_that_cannot_search_the_local_network_does_not_offer_to() {
    let fakes = Driver::fakes_with(&[]);
    let mut ada = Driver::open(&[]);
    ada.app = App::new(crate::ports::Ports { discovery: None, ..fakes.ports() }, Startup::default()).unwrap();
    ada.settle().press("Join a game").sees("Recent servers").does_not_see("On your network");
}
