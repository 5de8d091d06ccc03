//! The rules: worked cases in positions that are set by hand, properties of random games, saves, and the computer.

mod computer;
mod prices;
mod random;
mod saves;
mod turns;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::deal::Deal;
use super::*;
use crate::bot::Rng;
use crate::game::{Game, Seat, Seed, Viewer};

const ME: Seat = Seat(1);
const OTHER: Seat = Seat(2);

#[track_caller]
fn id<T: Id>(name: &str) -> T {
    T::named(name).unwrap_or_else(|| panic!("nothing is called {name}"))
}

fn set<T: Id>(names: &[&str]) -> Set<T> {
    names.iter().map(|name| id(name)).collect()
}

/// My turn in age I, with these cards, built wonders and tokens in each city, and 20 coins.
fn position(own: &[&str], other: &[&str]) -> Position {
    let mut position = Position::new(ME, Set::default(), set(&["Philosophy", "Agriculture"]));
    position.phase = Phase::Cards;
    position.layout = Layout::new(1, [Slot::Back; SLOTS]);
    for (city, names) in position.cities.iter_mut().zip([own, other]) {
        city.coins = 20;
        for name in names {
            match Piece::named(name).unwrap_or_else(|| panic!("nothing is called {name}")) {
                Piece::Card(card) => city.cards.insert(card),
                Piece::Wonder(wonder) => city.wonders.insert(wonder),
                Piece::Token(token) => city.tokens.insert(token),
            }
        }
        city.recount();
    }
    position
}

/// The ways to change a position in a test.
impl Position {
    fn with_coins(mut self, own: u16, other: u16) -> Position {
        self.cities[0].coins = own;
        self.cities[1].coins = other;
        self
    }

    fn with_lead(self, pawn: i8) -> Position {
        Position { pawn, ..self }
    }

    fn coins(&self) -> [u16; 2] {
        self.cities.map(|city| city.coins)
    }

    #[track_caller]
    fn after(mut self, choice: Choice) -> Position {
        self.check(choice).unwrap_or_else(|refusal| panic!("{choice:?}: {refusal}"));
        self.play(choice, &mut &Deal::new(Seed([0; 32])));
        self
    }

    /// Puts a card where it can be taken.
    fn offering(mut self, card: &str) -> Position {
        self.layout.turn_up(SLOTS - 1, id(card));
        self
    }

    /// The same for the last card of an age.
    fn ending(mut self, age: u8) -> Position {
        self.layout =
            Layout::new(age, std::array::from_fn(|slot| if slot + 1 == SLOTS { Slot::Back } else { Slot::Taken }));
        self
    }

    #[track_caller]
    fn after_building(self, card: &str) -> Position {
        self.offering(card).after(Choice::Build { card: id(card) })
    }

    #[track_caller]
    fn after_discarding(self, card: &str) -> Position {
        self.offering(card).after(Choice::Discard { card: id(card) })
    }

    #[track_caller]
    fn after_wonder(mut self, wonder: &str) -> Position {
        self.cities[0].unbuilt.insert(id(wonder));
        self.offering("Altar").after(Choice::Wonder { card: id("Altar"), wonder: id(wonder) })
    }
}

/// A game of random play, before each choice and at its end. It seldom discards, so that the cities grow.
fn random_game(seed: u64) -> Vec<Duel> {
    let mut rng = Rng::seed_from_u64(seed);
    let mut game = Duel::start(&Save::deal(Seed(rng.random())));
    let mut stages = vec![game.clone()];
    let weight = |choice: &Choice| if matches!(choice, Choice::Discard { .. }) { 1 } else { 8 };
    while let Ok(choice) = game.position.choices().choose_weighted(&mut rng, weight).copied() {
        game.apply(game.position.chooser, choice.into()).unwrap_or_else(|refusal| panic!("{choice:?}: {refusal}"));
        stages.push(game.clone());
    }
    stages
}
