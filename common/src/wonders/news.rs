//! The JSON events of a Seven Wonders table, beside those that every table sends.

use serde::{Deserialize, Serialize};

use super::{Report, View};

/// What a Seven Wonders table tells its players and spies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// The game has not started, so there is nothing to see.
    Waiting,
    /// All that the receiver may know.
    View(Box<View>),
    /// A round was resolved, and the new view follows.
    Resolved(Report),
}
