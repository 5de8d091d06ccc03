//! The answer to `log`: all that has happened in a table's game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::Seat;

/// The course of a game, as far as the asker may know it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Log {
    /// One for each round that is over, in the game's own form. The wargame has none.
    pub entries: Vec<Value>,
    /// The choices that a clock made.
    pub out_of_time: Vec<ClockMove>,
}

impl Log {
    /// A log with these entries and these moves of the clock.
    pub fn new(entries: Vec<Value>, out_of_time: Vec<ClockMove>) -> Log {
        Log { entries, out_of_time }
    }
}

/// A choice that was made for a player whose time had run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClockMove {
    /// When.
    pub round: u32,
    /// For whom.
    pub seat: Seat,
}
