//! Whole games without the mouse.

use super::*;

/// Blue's elite is diagonally across from Red's infantry, and its cavalry is hurt, inside the headquarters.
const MAP: &str = "name: Keys
P hq1(cavalry1:hp=10), P, P, P, P, P
P, P elite1, P, P, P, P
P, P, P infantry2:hp=5, P, P, P hq2(light2)
";

/// Presses a key until a button has the focus.
fn go_to(window: &Window, key: &str, label: &str) {
    let arrives = |_| {
        window.keys(key);
        window.look().focus.as_deref() == Some(label)
    };
    assert!((0..30).any(arrives), "{key} does not lead to {label}");
}

#[test]
fn a_wargame_is_set_up_and_won_from_the_start_screen() {
    let window = Window::open(&[], &[BRISK, (".local/share/wargame/maps/keys.map", MAP)]);
    window.keys("Return");
    // From the name field, left to the list of maps, and down it to the user's own.
    window.keys("Up Left Left Left");
    go_to(&window, "Down", "Keys");
    window.keys("space");
    go_to(&window, "Tab", "Start");
    window.keys("Return");
    window.sees("Turn 1: Blue plans attacks");
    window.keys("n");
    window.sees("Damage 5  (destroyed)");
    window.keys("Return Left Up Left Up Return");
    window.sees("Repair points 10 of 10");
    window.keys("Tab Return");
    window.sees("Life 10 → 20");
    window.keys("Return");
    window.sees("will regain 10 life");
    window.keys("ctrl+e");
    window.sees("Your turn, Red");
    window.keys("Return");
    its_turn(&window);
    window.keys("ctrl+e");
    window.sees("Leave your headquarters open?");
    go_to(&window, "Tab", "End it anyway");
    window.keys("Return");
    window.sees("Turn 2: Red plans attacks");
    window.keys("ctrl+e");
    window.sees("Your turn, Blue");
    window.keys("Return n Right Right Right Right Down");
    window.sees("Wins the game");
    window.keys("space");
    window.sees("will capture Headquarters");
    window.keys("ctrl+e");
    window.sees("Blue wins");
}

#[test]
fn seven_wonders_is_played_to_its_scores() {
    let window = Window::open(&["--game", "wonders"], &[]);
    window.keys("Return");
    window.sees("Your choice");
    window.keys("shift+Left");
    assert!(window.look().has_tip);
    window.keys("Escape Right Right Return");
    window.sees("Sell for 3 coins");
    let mut built = 0;
    loop {
        let asks = |sight: &Sight| ["Your choice", "Total", "Continue"].iter().any(|text| sight.text().contains(text));
        let sight = window.until("something to do", asks);
        let state = |sight: &Sight| (sight.cards(), sight.text().contains("Continue"), sight.text().contains("Total"));
        if sight.text().contains("Total") {
            break;
        } else if sight.text().contains("Continue") {
            window.keys("Return");
        } else {
            window.keys("1");
            let is_free = window.look().buttons().contains(&"Build for free".into());
            built += u32::from(is_free);
            window.keys(if is_free { "b" } else { "s" });
        }
        window.until("the game to move on", |next| state(next) != state(&sight));
    }
    assert!(built > 0);
}

#[test]
fn duel_is_played_to_its_verdict() {
    let window = Window::open(&["--game", "duel"], &[]);
    window.keys("Return");
    let mut choices = 0;
    loop {
        let asks = |sight: &Sight| ["Your choice", "Total"].iter().any(|text| sight.text().contains(text));
        let sight = window.until("something to do", asks);
        if sight.text().contains("Total") {
            break;
        } else if sight.text().contains("Who begins") {
            window.press("Player 1 begins");
        } else {
            window.keys("1");
            let can_pay = |label: &String| label.starts_with("Build for");
            let must_discard = sight.text().contains("Choose a card") && !window.look().buttons().iter().any(can_pay);
            window.keys(if must_discard { "s" } else { "b" });
        }
        choices += 1;
        let state = |sight: &Sight| (sight.buttons(), sight.text().contains("Your choice"));
        window.until("the game to move on", |next| {
            state(next) != state(&sight) && !next.buttons().iter().any(|label| label.starts_with("Discard for"))
        });
    }
    assert!(choices > 10, "{choices}");
    window.until("the verdict", |sight| sight.text().contains(" win") && !sight.text().contains("Counting"));
}
