//! Computer players. Each is a function of its seat's view and a random source, so it knows no more than a person.

pub(crate) use wargame_common::bot::Rng;
use wargame_common::game::{Game, Level};

/// A game that the computer can play.
pub(crate) trait Opponent: Game {
    /// The commands of a seat that the game is waiting for, after which it no longer is.
    fn decide(view: &Self::View, level: Level, rng: &mut Rng) -> Vec<Self::Command>;
}
