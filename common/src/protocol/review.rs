//! What the computer makes of a finished game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::Seat;

/// A game's course, and one player's costliest moves. Its steps are those of the game's replay, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// Whose moves are judged.
    pub seat: Seat,
    /// By seat and by step, the chance of winning, in percent.
    pub chances: Vec<Vec<u8>>,
    /// Three at most, in the order of the game.
    pub turning_points: Vec<TurningPoint>,
}

/// A move, and a better one. Both are judged from what the player could see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The step at which it was chosen.
    pub step: usize,
    /// The player's chance after the move that was played, in percent.
    pub played_chance: u8,
    /// The same after the better one.
    pub better_chance: u8,
    /// The better one: a list of orders in the wargame, and a choice in a card game.
    pub better: Value,
}
