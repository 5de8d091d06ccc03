//! Presses every button of every screen, and chooses every menu entry there.
//!
//! Each is pressed in a situation that is made anew, and must be handled. A new screen gets a line in [`SITUATIONS`].

use serde_json::json;
use wargame_common::duel;
use wargame_common::game::Seat;
use wargame_common::protocol::Message;
use wargame_common::wonders::{Phase, Price, Save, Sides, View};

use super::Driver;
use super::daemon::FakeDaemons;
use super::situations::*;
use crate::kit::Handled;
use crate::ports::ListedServer;
use crate::ui::{Action, ActionKind};
use crate::{Field, Key, Launch, Point};

/// The way to a screen, from a driver that `start` makes: these cells are clicked, and then these buttons pressed. A
/// label that starts with `>` is a menu entry's.
struct Situation {
    start: fn() -> Driver,
    cells: &'static [(u8, u8)],
    labels: &'static [&'static str],
    /// A text of that screen's, which shows that the way leads there.
    shows: &'static str,
}

const fn at(start: fn() -> Driver, labels: &'static [&'static str], shows: &'static str) -> Situation {
    Situation { start, cells: &[], labels, shows }
}

impl Situation {
    const fn after_clicking(self, cells: &'static [(u8, u8)]) -> Situation {
        Situation { cells, ..self }
    }

    fn reach(&self) -> Driver {
        let mut driver = (self.start)();
        driver.click(self.cells);
        for label in self.labels {
            match label.strip_prefix('>') {
                Some(entry) => driver.choose(entry),
                None => driver.press(label),
            };
        }
        driver.sees(self.shows);
        driver
    }
}

const SITUATIONS: &[Situation] = &[
    at(start, &[], "Play on this computer"),
    at(start, &["Preferences"], "Speed of moves"),
    at(start, &[">About"], "OK"),
    at(start, &["How to play"], "Close"),
    at(start, &["How to play", "Seven Wonders", "Cards"], "1 / "),
    at(start, &["Load a saved game", "a.save"], "10 × 3"),
    at(start, &["Play on this computer", "Random map", "Turn limit", "Computer"], "Another"),
    at(start, &["Host a game"], "Address and port"),
    at(start, &["Play on this computer", "Seven Wonders", "+"], "4 players"),
    at(start, &["Host a game", "Seven Wonders"], "Turn clock"),
    at(start, &["Host a game", "Start"], "Waiting for an opponent"),
    at(start, &["Learn the wargame"], "1 / 14"),
    at(start, &["Begin the campaign"], "The Toll House"),
    at(in_a_mission, &[], "Hurry up."),
    at(in_a_mission, &["OK"], "Take the flagged building"),
    at(in_a_mission, &["OK", "End turn"], "Mission failed"),
    at(after_a_mission, &[], "Mission accomplished"),
    at(after_a_mission, &["See the board"], "Campaign"),
    at(after_a_mission, &["March on"], "Another campaign"),
    at(start, &["Puzzles"], "solved"),
    at(|| puzzle("wargame-01"), &[], "Puzzle 1"),
    at(|| puzzle("wargame-01"), &["End turn"], "Not quite"),
    at(|| puzzle("duel-01"), &[], "Find the only card"),
    at(reviewed_wargame, &[], "Try it from here"),
    at(start, &["Map editor"], "Brush"),
    at(start, &["Map editor", "Headquarters"], "Neutral"),
    at(start, &["Map editor", "Name and size…"], "Columns"),
    at(editor_with_pointer, &[], "Experience").after_clicking(&[(0, 1)]),
    at(editor_with_pointer, &["Clear", "Undo"], "Try it"),
    at(editor_with_pointer, &["Clear", ">Quit"], "Quit without saving"),
    at(connect_screen, &[], "On your network"),
    at(|| connect(FakeDaemons::silent()), &[], "Connecting…"),
    at(lobby, &[], "House table"),
    at(lobby, &["Finished games"], "Ada wins"),
    at(lobby, &["New table"], "Spies may watch"),
    at(guest_at_club, &[], "Good evening"),
    at(guest_at_club, &["Quick game"], "Pace"),
    at(guest_at_club, &["Sign in"], "With an account"),
    at(guest_at_club, &["Sign in", "Create an account"], "8 characters"),
    at(member, &["Members…"], "Members who are here"),
    at(member, &["Report…", "Bob: Good evening"], "Report this line"),
    at(member, &["New table"], "Rated"),
    at(member, &["Ratings"], "Leaderboard"),
    at(member, &["Ratings", "1. Bob"], "Member since"),
    at(member, &["Ratings", "1. Bob", "Challenge…"], "Pace"),
    at(member, &["Tournaments"], "Cup 1"),
    at(member, &["Tournaments", "New tournament"], "Pairing"),
    at(member, &["Tournaments", "Cup 1"], "Entrants"),
    at(member, &["Tournaments", "Cup 2"], "Round 2 of 2"),
    at(member, &["Account"], "Turn notices"),
    at(member, &["Account", "Holiday"], "stand still"),
    at(member, &["Account", "Add a device"], "CCCC-DDDD"),
    at(member, &["Moderation"], "rude"),
    at(member, &["Moderation", "Pest"], "Reported by Bob"),
    at(member, &["Moderation", "Pest", "Ban…"], "For how long"),
    at(member, &["Moderation", "Record of acts"], "The admin"),
    at(changed_certificate, &[], "has changed"),
    at(wargame_against_bob, &[">Start screen", "My games"], "Your turn"),
    at(|| own_table("Wargame"), &[], "Or play the computer"),
    at(|| offered_table("wargame"), &[], "Accept and play"),
    at(|| offered_table("wonders"), &[], "Accept and play"),
    at(|| own_table("Seven Wonders"), &["Seat the computer", "Seat the computer"], "Remove"),
    at(wargame_against_bob, &["Chat"], "Bob sits down"),
    at(wargame_against_bob, &[">Resign…"], "Resign?"),
    at(wargame_against_bob, &[">Offer or accept a draw…"], "Offer a draw?"),
    at(|| interrupted(|table| table.broadcast(&Message::Stopping)), &[], "The server has stopped"),
    at(|| interrupted(|table| table.broadcast(&Message::Closing { reason: "kicked".into() })), &[], "Disconnected"),
    at(|| interrupted(|table| table.resign(Seat(2))), &[], "You win!"),
    at(|| interrupted(|table| table.resign(Seat(2))), &["See the board"], "Play again"),
    at(battle, &["+", "+", "+"], "plans attacks").after_clicking(&[(3, 2), (5, 2)]),
    at(battle, &[], "Repair points").after_clicking(&[(0, 0)]),
    at(battle, &["Repair…"], "Life 10").after_clicking(&[(0, 0)]),
    at(battle, &[], "Keep it").after_clicking(&[(3, 2), (5, 2), (3, 2)]),
    at(battle, &["End turn"], "Your turn, Red"),
    at(battle, &["End turn", "Ready", "End turn"], "Replay last turn"),
    at(battle, &[">Save…", "a.save", "Save"], "Replace this file?"),
    at(battle, &[">Start screen"], "Leave this game?").after_clicking(&[(3, 2), (5, 2)]),
    at(|| hotseat(SKIRMISH, &[(super::driver::PREFERENCES, "")]), &["End turn"], "attacks unused"),
    at(playback, &[], "Skip"),
    at(start, &["Play on this computer", "Great War", "Fog of war"], "Crossroads"),
    at(start, &["Map editor", "Name and size…", "Rules…"], "Another ruleset"),
    at(|| blue_moves(WORKS, &[]), &[], "supply to build with").after_clicking(&[(1, 0)]),
    at(|| blue_moves(WORKS, &[]), &["Cavalry", "End turn"], "is built").after_clicking(&[(1, 0)]),
    at(|| blue_moves(WORKS, &[CAREFUL]), &["End turn"], "without a move"),
    at(hinted, &[], "Follow the hint"),
    at(|| battle().after_a_crash(Launch::Usual), &[], "Continue your game?"),
    at(|| replay_of(REPLAY), &["Next →"], "Play on from here…"),
    at(|| replay_of(&finished_wonders().to_string()), &["Next →"], "Turn 2 of 6"),
    at(|| resume(&finished_wonders()), &[], "Total"),
    at(|| resume(&finished_wonders()), &["See the table"], "Final scores"),
    at(wonders, &[], "Choose a card"),
    at(wonders, &["Computer 2"], "Seat 2"),
    at(start, &["Play on this computer", "Seven Wonders", "→", "Start"], "Play side A"),
    at(|| with_a_card(|view| view.turn == 1), &[], "Sell for"),
    at(|| with_a_card(|view| view.phase == Phase::Discards), &[], "Build this card"),
    at(|| with_a_card(|view| view.phase == Phase::Guild), &[], "Copy this guild"),
    at(paying, &[], "Whom do you pay?"),
    at(conflicts, &[], "The conflicts of age"),
    at(wonders_hand_over, &[], "Your turn, Player 1"),
    at(conflicts, &["Continue", "Log"], "Sold"),
    at(start, &["How to play", "Duel"], "nothing covers"),
    at(start, &["Play on this computer", "Duel"], "neither has a secret"),
    at(|| own_table("Duel"), &[], "both seats"),
    at(|| duel_in(duel::Phase::Draft), &[], "Choose a wonder"),
    at(|| duel_in(duel::Phase::Cards), &[], "Choose a card"),
    at(|| duel_in(duel::Phase::Starter), &[], "Who begins"),
    at(|| duel_in(duel::Phase::Token), &["Log"], "Built"),
    at(|| duel_in(duel::Phase::Token), &["See the cards"], "Choose a token"),
    at(|| duel_in(duel::Phase::Over), &[], "Total"),
    at(duel_with_a_card, &[], "Discard for"),
    at(|| replay_of(&duel_where(|it| it.phase == duel::Phase::Over).to_string()), &["Next →"], "The draft"),
];

const FILES: [(&str, &str); 2] = [("/data/saves/a.save", MAP), ("/data/saves/old/b.save", MAP)];

fn start() -> Driver {
    Driver::open(&FILES)
}

fn battle() -> Driver {
    hotseat(MAP, &FILES)
}

fn editor_with_pointer() -> Driver {
    let edit = |app: &mut crate::App| Launch::Edit(app.read_file(MAP).unwrap(), None);
    let mut driver = Driver::launch(Driver::fakes_with(&[]), FakeDaemons::default(), edit);
    driver.press("Pointer");
    driver
}

fn connect_screen() -> Driver {
    let mut driver = lobby();
    let nearby = ListedServer { name: "Bob".into(), address: "192.0.2.1".parse().unwrap() };
    driver.fakes.discovery.nearby.borrow_mut().push(nearby);
    driver.press("Back").press("Join a game");
    driver
}

fn changed_certificate() -> Driver {
    let mut driver = Driver::open(&[("/data/certificates/example.org_6467", "old\n")]);
    driver.daemons.fingerprint = Some("new".into());
    driver.press("Join a game").enter(Field::Address, SERVER);
    driver
}

/// Something happens at the table while Ada plays Bob.
fn interrupted(event: fn(&mut super::daemon::FakeTable)) -> Driver {
    let mut driver = wargame_against_bob();
    event(driver.daemons.table("t1"));
    driver.settle();
    // The link stays down, as no new connection is accepted.
    driver.daemons.is_silent = driver.text().contains("has stopped");
    driver
}

fn playback() -> Driver {
    let mut driver = hotseat(MAP, &[UNHURRIED]);
    driver.click(&[(3, 2), (5, 2)]).press("End turn").press("Ready").press("End turn");
    driver
}

fn hinted() -> Driver {
    let mut driver = battle();
    driver.press("Hint");
    driver.fakes.worker.answer.set(Some(Ok(json!([{"type": "order", "unit": 5, "to": [5, 2]}]).to_string())));
    driver.settle();
    driver
}

fn wonders() -> Driver {
    resume(&wonders_where(Sides::A, |_| true))
}

fn pick_first_card(save: &Save) -> Driver {
    let mut driver = resume(save);
    driver.key(Key::Letter('1'));
    driver
}

fn with_a_card(passes: fn(&View) -> bool) -> Driver {
    pick_first_card(&wonders_where(Sides::B, passes))
}

fn duel_with_a_card() -> Driver {
    let mut driver = duel_in(duel::Phase::Cards);
    driver.key(Key::Letter('1'));
    driver
}

fn paying() -> Driver {
    let has_ways = |price: &Price| matches!(price, Price::Pay { ways, .. } if ways.len() > 1);
    let is_dear = |view: &View| view.own.iter().flat_map(|own| own.hand.first()).any(|offer| has_ways(&offer.price));
    let mut driver = pick_first_card(&wonders_where(Sides::A, is_dear));
    driver.key(Key::Letter('b'));
    driver
}

fn conflicts() -> Driver {
    let mut driver = pick_first_card(&wonders_where(Sides::A, |view| view.turn == 6));
    driver.key(Key::Letter('s'));
    driver
}

fn wonders_hand_over() -> Driver {
    let mut driver = start();
    driver.press("Play on this computer").press("Seven Wonders").press_nth("Person", 1).press("Start");
    driver
}

/// All that can be asked for on a screen, each with what it is called: its buttons, its keys, and the menu.
fn offers(driver: &Driver) -> Vec<(String, Action)> {
    let scene = &driver.scene;
    let mut offers = Vec::new();
    for spot in &scene.spots {
        let slid = spot.slide.map(|slide| slide(Point { x: 0.5, y: 0.5 }));
        offers.extend(spot.action.clone().or(slid).map(|action| (format!("the button `{}`", spot.label), action)));
    }
    offers.extend(scene.keys.iter().map(|(key, action)| (format!("the key {key:?}"), action.clone())));
    offers.extend(scene.on_enter.clone().map(|action| ("Enter".into(), action)));
    offers.extend(scene.on_escape.clone().map(|action| ("Escape".into(), action)));
    let entries = driver.app.menu().into_iter().filter(|entry| entry.is_enabled);
    offers.extend(entries.map(|entry| (format!("the menu's `{}`", entry.label), entry.action)));
    offers
}

/// Asks for each thing that is offered, and gives those that nobody handles.
fn unhandled(reach: impl Fn() -> Driver, pressed: &mut usize) -> Vec<String> {
    let mut unhandled = Vec::new();
    let mut tried = Vec::new();
    for (name, action) in offers(&reach()) {
        if tried.contains(&action) {
            continue;
        }
        let mut driver = reach();
        if driver.app.act(&action) == Handled::No {
            unhandled.push(format!("{name}: {action:?}"));
        }
        // Whatever it leads to must draw, and be answered, with nothing to log.
        assert_eq!(driver.settle().warnings(), [""; 0], "{name}");
        tried.push(action);
        *pressed += 1;
    }
    unhandled
}

#[test]
fn every_button_of_every_screen_is_handled() {
    let mut pressed = 0;
    for (rank, situation) in SITUATIONS.iter().enumerate() {
        assert_eq!(unhandled(|| situation.reach(), &mut pressed), [""; 0], "situation {rank}: {}", situation.shows);
    }
    assert!(pressed > 1000, "{pressed}");
}

#[test]
fn a_button_that_nobody_handles_is_found() {
    #[derive(Clone, Debug, PartialEq)]
    struct Stray;

    impl ActionKind for Stray {}

    let reach = || {
        let mut driver = start();
        driver.scene.spot(driver.scene.area, "Stray", Some(Action::new(Stray)));
        driver
    };
    assert_eq!(unhandled(reach, &mut 0), ["the button `Stray`: Stray"]);
}
