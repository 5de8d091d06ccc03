//! The JSON that lists a daemon's finished games.

use serde::{Deserialize, Serialize};

use crate::game::{SavedPlayer, Seat};

/// Names one game of one table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordId {
    /// The table's id.
    pub table: String,
    /// The game's rank at that table, from 0.
    pub number: u32,
}

/// One finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Finished {
    /// What `replay` takes.
    pub record: RecordId,
    /// The name of its game.
    pub game: String,
    /// By seat, as it started.
    pub players: Vec<SavedPlayer>,
    /// Who won.
    pub winners: Vec<Seat>,
    /// When it ended, in UTC, as `YYYY-MM-DD HH:MM:SS`.
    pub ended_at: String,
    /// The seats that members had.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Seat>,
    /// Whether a moderator has annulled its result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub annulled: bool,
}

/// The answer to `records`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Records {
    /// At most a page's worth. There may be fewer, or none, on a page that is not the last.
    pub games: Vec<Finished>,
    /// Where the next page starts, if there is one.
    pub next: Option<u64>,
}
