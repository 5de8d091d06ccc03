//! Seven Wonders in the window.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use wargame_common::game::{Game, Level, Seat, Seed, Viewer};
use wargame_common::wonders::{Catalog, Choice, Price, Save, SavedPlayer, Sides, Variant, View, Wonders};

use super::*;

/// Longer than a double click, whose second half the window would drop.
const PAUSE: Duration = Duration::from_millis(420);

fn starting(sight: &Sight, start: &str) -> Option<String> {
    sight.buttons().into_iter().find(|label| label.starts_with(start))
}

/// Does one thing that the window asks for, and says whether there was any before the end.
fn step(window: &Window) -> bool {
    let asks = |sight: &Sight| ["Your choice", "Total", "Continue"].iter().any(|text| sight.text().contains(text));
    let sight = window.until("something to do", asks);
    if sight.text().contains("Total") {
        return false;
    } else if let Some(label) = starting(&sight, "Continue").or(starting(&sight, "Take nothing")) {
        window.press(&label);
    } else {
        let uses = ["Copy this guild", "Build a stage for", "Build for"];
        let usable = sight.cards().into_iter().find_map(|card| {
            window.press(&card);
            uses.iter().find_map(|start| starting(&window.look(), start))
        });
        let label = usable.unwrap_or("Sell for 3 coins".into());
        window.press(&label);
        if label.ends_with('…') {
            sleep(PAUSE);
            window
                .press(&window.look().buttons().into_iter().rfind(|way| way.contains(" coin")).expect("a way to pay"));
        }
    }
    let heading = |sight: &Sight| sight.text().split("Hands pass").next().map(str::to_owned);
    let state = |sight: &Sight| (heading(sight), sight.cards(), sight.text().contains("Continue"));
    window.until("the game to move on", |next| state(next) != state(&sight));
    true
}

/// A saved game of seven, played until a seat's view passes a test. That seat is Ada's, and the rest the computer's.
fn save_where(sides: Sides, passes: impl Fn(&View) -> bool) -> (String, View) {
    let mut variant = Variant::default();
    variant.sides = sides;
    for seed in 0..=u8::MAX {
        let mut game =
            Wonders::start(&Save::deal(Catalog::first_edition(), variant, 7, Seed([seed; 32])).expect("a deal"));
        while let Some(seat) = Seat::all(7).find(|seat| game.may_act(*seat)) {
            let view = game.view(Viewer::Player(seat));
            if passes(&view) {
                let mut save = game.save();
                save.players = vec![SavedPlayer::default(); 7];
                for player in &mut save.players {
                    player.bot = Some(Level::Easy);
                }
                save.players[seat.index()].bot = None;
                save.players[seat.index()].name = Some("Ada".into());
                return (save.to_string(), view);
            }
            let rank =
                |choice: &Choice| (!matches!(choice, Choice::Stage { .. }), matches!(choice, Choice::Sell { .. }));
            game.apply(seat, view.choices().into_iter().min_by_key(rank).expect("a choice").into())
                .expect("it is legal");
        }
    }
    panic!("no game came to that")
}

fn open_save(text: &str) -> Window {
    Window::open(&["--map", "game.save"], &[("game.save", text)])
}

fn saved_game(window: &Window) -> Wonders {
    window.until("that it can save", |sight| sight.menu.contains(&"Save…".into()));
    save(window, "out.save");
    window.until("the save", |_| window.home().join("out.save").exists());
    Wonders::start(&Save::read(&read(window, "out.save")).expect("the save is whole"))
}

#[test]
fn a_whole_game_of_seven_is_played_with_clicks() {
    let window = Window::open(&["--game", "wonders", "--name", "@circle & Ada"], &[]);
    for _ in 0..4 {
        window.press("+");
    }
    window.sees("7 players");
    window.press("Start");
    assert_eq!(window.sees("Age I  ·  Turn 1 of 6").cards().len(), 7);
    let steps = std::iter::from_fn(|| step(&window).then_some(())).count();
    assert!(steps >= 18 + 3, "{steps}");

    let text = window.until("the count to end", |sight| !sight.text().contains("Counting")).text();
    let game = saved_game(&window);
    let view = game.view(Viewer::Spy);
    let outcome = game.outcome().unwrap();
    assert!(text.contains(&format!("with {} points", outcome.scores.iter().max().unwrap())), "{text}");
    let column = view.scores[0].parts().map(|points| points.to_string().replace('-', "−")).join(" ");
    assert!(text.contains(&format!("{column} {}", outcome.scores[0])) && text.contains("@circle & Ada"), "{text}");
    assert!(view.cities[0].cards.len() >= 6, "the clicks built things: {view:?}");
}

#[test]
fn a_hand_over_shows_no_hand_and_the_game_survives_a_crash() {
    let mut window = Window::open(&["--game", "wonders", "--name", "Ada"], &[]);
    window.press_nth("Person", 1);
    window.press("Start");
    window.sees("Your turn, Ada");
    window.press("Ready");
    let hand = window.sees("Your choice").cards();
    window.press(&hand[0]);
    window.press("Sell for 3 coins");
    for _ in 0..2 {
        let text = window.sees("Your turn, Player 2").text();
        assert!(hand.iter().all(|card| !text.contains(card)) && !text.contains("sell"), "{text}");
        window.crash_and_reopen(&[]);
        window.press("Continue");
    }
    window.sees("Your turn, Player 2");
    window.press("Ready");
    step(&window);
    assert!(window.sees("Your turn, Ada").text().contains("Sold a card"));
}

#[test]
fn the_player_picks_whom_to_pay() {
    let has_ways = |price: &Price| matches!(price, Price::Pay { ways, .. } if ways.len() > 2);
    let dear =
        |view: &View| view.own.as_ref().and_then(|own| own.hand.iter().find(|offer| has_ways(&offer.price)).cloned());
    let (text, view) = save_where(Sides::A, |view| view.turn < 6 && dear(view).is_some());
    let window = open_save(&text);
    let offer = dear(&view).unwrap();
    let Price::Pay { ways, .. } = &offer.price else { unreachable!() };
    window.press(&view.catalog[offer.card].name.en);
    assert_eq!(window.unexplained(|name| name.starts_with("wonders/")), [""; 0]);
    window.press(&view.catalog[offer.card].name.en);
    window.press(&starting(&window.look(), "Build for").unwrap());
    let listed: Vec<_> =
        window.sees("Whom do you pay?").buttons().into_iter().filter(|way| way.contains(" coin")).collect();
    assert_eq!(listed.len(), ways.len().min(4));
    sleep(PAUSE);
    window.press(&listed[2]);
    window.sees(&format!("Turn {} of 6", view.turn + 1));
    let after = saved_game(&window).view(Viewer::Spy);
    let deed = after.last.iter().find(|deed| deed.seat == view.own.as_ref().unwrap().seat).unwrap();
    assert_eq!((deed.card, deed.paid), (Some(offer.card), ways[2]));
}

#[test]
fn a_table_is_made_filled_played_and_watched_over_the_network() {
    let daemon = Daemon::start(MAP, &[]);
    let ada = Window::open(&["--name", "Ada"], &[]);
    ada.press("Join a game");
    ada.enter(daemon.address());
    ada.press("New table");
    ada.press("Seven Wonders");
    ada.press("→");
    ada.press("Start");
    assert!(!ada.sees("2 more players are needed").buttons().contains(&"Start".into()));
    ada.press("Seat the computer");
    ada.press("Copy the invitation");
    let invitation = ada.until("the invitation", |sight| sight.copied.is_some()).copied.unwrap();
    let spy = Window::open_with(&["--spy", &invitation], &[], 1.0, "fr_FR.UTF-8");
    spy.sees("Ada va lancer la partie");
    let mut bob = daemon.client("Bob");
    bob.ok(json!({"type": "join", "table": daemon.admin(&["tables"])[1]["table"]}));
    bob.sit();
    ada.sees("Bob");
    ada.press("Start");

    ada.press("Play side A");
    ada.sees("Waiting for Bob");
    ada.press("Play side B");
    ada.sees("You will play side B");
    bob.ok(json!({"type": "side", "side": "a"}));
    let hand = ada.sees("Choose a card").cards();
    let seen = spy.sees("Âge I  ·  Tour 1 sur 6");
    assert!(seen.text().contains("face B") && seen.cards().is_empty() && !seen.menu.contains(&"Enregistrer…".into()));
    assert!(!ada.look().menu.contains(&"Save…".into()), "the file would hold Bob's hand");

    ada.press(&hand[0]);
    ada.press("Sell for 3 coins");
    drop(bob);
    ada.sees("Waiting for Bob (away)");
    spy.sees("On attend Bob (absent)");
    spy.press("Bob");
    spy.sees("Place 3");
}

#[test]
fn a_guest_of_a_window_finds_its_table_and_is_told_when_the_host_leaves() {
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    let host = Window::open(&["--game", "wonders", "--host", &address, "--name", "Ada"], &[]);
    host.press("Seat the computer");
    let guest = Window::open(&["--connect", &address, "--name", "Bob"], &[]);
    guest.press("Accept and play");
    host.sees("Bob");
    host.press("Start");
    guest.sees("Choose a card");
    host.sees("Choose a card");
    host.gesture("key ctrl+q");
    host.sees("leaving ends the game for everyone");
    host.xdotool(&["key", "Return"]);
    assert!(!guest.sees("The host has left").text().contains("You win"));
}
