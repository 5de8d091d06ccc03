//! The guided first age, for three: a deal that is made from its script.

use serde_json::json;
use wargame_common::game::{Game, Seat};
use wargame_common::wonders::{Age, CardId, Catalog, Choice, Colour, Save, Variant, Wonders};

use crate::kit::cards::Guide;

const SEATS: usize = 3;
const BOARDS: [&str; SEATS] = ["Giza", "Ephesus", "Babylon"];
/// For each turn, the card that each seat plays. The last row is what is left over.
const FIRST_AGE: [[&str; SEATS]; 7] = [
    ["Stone Pit", "Lumber Yard", "Clay Pool"],
    ["Baths", "Ore Vein", "Glassworks"],
    ["Guard Tower", "Altar", "Theater"],
    ["Barracks", "Loom", "Timber Yard"],
    ["Stockade", "Apothecary", "Workshop"],
    ["Scriptorium", "West Trading Post", "Marketplace"],
    ["Clay Pit", "Press", "East Trading Post"],
];
/// The turns in which the learner builds a stage, and sells.
const STAGE_TURN: u32 = 4;
const SALE_TURN: u32 = 5;
/// The first turn of age II, in which the learner builds by a chain.
const LAST_TURN: [&str; SEATS] = ["Aqueduct", "Sawmill", "Foundry"];
const HAND: usize = 7;

fn card(name: &str) -> CardId {
    Catalog::first_edition().find(name).expect("a test plays the script")
}

/// An age's deck, mixed in a fixed way.
fn mixed_deck(catalog: &Catalog, age: Age) -> Vec<CardId> {
    const STRIDE: usize = 8;
    let cards: Vec<_> = catalog.deck(age, SEATS as u8).chain(catalog.coloured(Colour::Purple).iter()).collect();
    (0..SEATS * HAND).map(|rank| cards[rank * STRIDE % (SEATS * HAND)]).collect()
}

/// The game as the learner finds it.
pub(super) fn opening() -> Save {
    let catalog = Catalog::first_edition();
    // Hands pass to the next seat.
    let hand = |dealt_to: usize| (0..HAND).map(move |turn| card(FIRST_AGE[turn][(dealt_to + turn) % SEATS]));
    let first: Vec<_> = (0..SEATS).flat_map(hand).collect();
    let mut second = mixed_deck(&catalog, Age::Second);
    for (seat, name) in LAST_TURN.into_iter().enumerate() {
        let rank = second.iter().position(|other| *other == card(name)).expect("a test plays the script");
        second.swap(seat * HAND, rank);
    }
    let board = |name| catalog.boards().find(|(_, board)| board.name.en == name).map(|(id, _)| (id, "a"));
    let deal = json!({ "boards": BOARDS.map(board), "decks": [first, second, mixed_deck(&catalog, Age::Third)] });
    let file = json!({
        "game": Wonders::NAME, "format": 1, "players": [], "variant": Variant::default(), "deal": deal, "moves": [],
        "cards": catalog.to_json(),
    });
    Save::read(&file.to_string()).expect("a test plays the script")
}

pub(super) fn guide() -> Guide<Choice> {
    let mut script = Vec::new();
    for (round, names) in (1..).zip(FIRST_AGE[..HAND - 1].iter().chain([&LAST_TURN])) {
        for (seat, card) in (1..).map(Seat).zip(names.map(card)) {
            let choice = match (seat, round) {
                (Seat::HOST, STAGE_TURN) => Choice::Stage { card, pay: None },
                (Seat::HOST, SALE_TURN) => Choice::Sell { card },
                _ => Choice::Build { card, pay: None },
            };
            script.push((round, seat, choice));
        }
    }
    Guide::new(Wonders::NAME, script)
}
