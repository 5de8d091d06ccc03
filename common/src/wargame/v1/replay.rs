//! A whole game, with both sides' orders.

use std::fmt;

use super::Order;
use super::order::to_v1;
use crate::fault::Faults;
use crate::game::SavedPlayer;
use crate::wargame::text::check_format_1;
use crate::wargame::v2::{self, BySide, Ending, Situation};

/// The newest version of the file's format that has nothing more than these types.
const FORMAT: u32 = 2;

/// Each turn of one game. It holds every secret plan, so it is for a game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// By seat, if they are known.
    pub players: Vec<SavedPlayer>,
    /// Without its players.
    replay: v2::Replay,
    turns: Vec<BySide<Vec<Order>>>,
}

impl From<Replay> for v2::Replay {
    fn from(Replay { players, mut replay, .. }: Replay) -> v2::Replay {
        replay.players = players;
        replay
    }
}

impl Replay {
    /// The most turns in a replay. That of a longer game starts from a later position.
    pub const MAX_TURNS: usize = v2::Replay::MAX_TURNS;
    /// The same for the orders of all its turns together.
    pub const MAX_ORDERS: usize = v2::Replay::MAX_ORDERS;

    pub(super) fn around(mut replay: v2::Replay) -> Replay {
        let turns = replay.turns().iter().map(|orders| BySide::new(|side| to_v1(&orders[side]))).collect();
        Replay { players: std::mem::take(&mut replay.players), replay, turns }
    }

    /// The position before the first turn.
    pub fn start(&self) -> &Situation {
        self.replay.start()
    }

    /// Each turn's orders, which [`Situation::resolve`] plays.
    pub fn turns(&self) -> &[BySide<Vec<Order>>] {
        &self.turns
    }

    /// How it ended, which may have been by a resignation or an agreement after the last turn.
    pub fn ending(&self) -> Option<Ending> {
        self.replay.ending()
    }

    /// Whether a text is meant as such a replay, whole or not.
    pub fn is_meant(text: &str) -> bool {
        v2::Replay::is_meant(text)
    }

    /// Reads a replay, and plays it to see that every order holds.
    pub fn read(text: &str) -> Result<Replay, Faults> {
        let replay = v2::Replay::read_up_to(text, FORMAT)?;
        check_format_1(replay.start())?;
        Ok(Replay::around(replay))
    }
}

/// The text that [`Replay::read`] reads, with a line for each turn.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        v2::Replay::from(self.clone()).fmt(f)
    }
}
