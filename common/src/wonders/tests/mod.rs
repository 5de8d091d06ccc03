//! The rules, on worked cases. Their answers are model-labelled. Each carries its number, so that a failure names it.

mod cards;
mod paying;
mod powers;
mod random;
mod saves;
mod scoring;
mod turns;

use std::sync::{Arc, LazyLock};

use super::*;
use crate::game::{Game, Seat, Seed, Viewer};

static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(Catalog::first_edition);

/// In a game made by [`table`].
const ME: Seat = Seat(1);
const LEFT: Seat = Seat(2);
const RIGHT: Seat = Seat(3);

fn card(name: &str) -> CardId {
    CATALOG.find(name).unwrap_or_else(|| panic!("no card is called {name}"))
}

fn cards(names: &str) -> Vec<CardId> {
    names.split(", ").filter(|name| !name.is_empty()).map(card).collect()
}

/// Reads `Olympia B1: Clay Pit, Altar`: a board, its side, how many stages are built, and the cards.
fn city(text: &str) -> City {
    let (wonder, built) = text.split_once(": ").unwrap_or((text, ""));
    let (name, state) = wonder.split_once(' ').expect("a side follows the board");
    let (board, _) = CATALOG.boards().find(|(_, board)| board.name.en == name).expect("the board exists");
    let city = City::new(board, if state.starts_with('A') { Side::A } else { Side::B });
    City { stages: state[1..].parse().expect("a number of stages"), cards: cards(built).into(), ..city }
}

/// My city, the left one and the right one.
fn cities(text: &str) -> Vec<City> {
    text.split(" | ").map(city).collect()
}

fn around(cities: &[City]) -> Neighbourhood<'_> {
    Neighbourhood::of(&CATALOG, cities, ME)
}

fn dealt(players: usize, variant: Variant, seed: u8) -> Wonders {
    Wonders::start(&Save::deal(CATALOG.clone(), variant, players, Seed([seed; 32])).expect("so many can play"))
}

/// A game of three on this turn, in which each hand starts with these cards and is made up with Altars.
fn table(text: &str, (age, turn): (Age, u8), hands: [&str; 3]) -> Wonders {
    let mut game = dealt(3, Variant::default(), 0);
    game.position.cities = cities(text);
    game.position.age = age;
    game.position.turn = turn;
    game.position.hands = hands.map(cards).into();
    for hand in &mut game.position.hands {
        hand.resize(8 - usize::from(turn), card("Altar"));
    }
    game
}

fn build(name: &str) -> Choice {
    Choice::Build { card: card(name), pay: None }
}

fn stage(name: &str) -> Choice {
    Choice::Stage { card: card(name), pay: None }
}

fn sell(name: &str) -> Choice {
    Choice::Sell { card: card(name) }
}

impl Wonders {
    fn with(game: &Wonders, position: position::Position) -> Wonders {
        let mut game = game.clone();
        game.position = position;
        game
    }

    fn choose(&mut self, seat: Seat, choice: Choice) -> Result<(), Refusal> {
        self.apply(seat, choice.into()).map(drop)
    }

    /// Ends the round with these choices. The other seats run out of time.
    #[track_caller]
    fn round(&mut self, choices: &[(Seat, Choice)]) {
        for seat in self.position.asked.clone() {
            let given = choices.iter().find(|(chooser, _)| *chooser == seat).map(|(_, choice)| *choice);
            let choice = given.or(self.view(Viewer::Player(seat)).fallback()).expect("an asked seat has a fallback");
            assert_eq!(self.choose(seat, choice), Ok(()), "{choice:?}");
        }
    }

    fn mine(&mut self) -> &mut City {
        &mut self.position.cities[ME.index()]
    }

    fn own(&self, seat: Seat) -> Own {
        self.view(Viewer::Player(seat)).own.expect("a player has secrets")
    }
}
