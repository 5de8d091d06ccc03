//! The JSON events of a wargame table.

use serde::{Deserialize, Serialize};

use super::{Order, Report};
use crate::protocol::Frame;
use crate::wargame::v2::{Turn, UnitId};

/// What a wargame table tells a full peer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum News {
    /// The receiver's own plan changed.
    Plan {
        /// The turn that it is for.
        turn: Turn,
        /// All of its orders, in sequence.
        orders: Vec<Order>,
    },
    /// The receiver's click picked a unit.
    Selected {
        /// The unit.
        unit: UnitId,
    },
    /// A turn was resolved, and the new position follows.
    Resolved(Report),
    /// The last turn that was resolved, for a player who comes back and may have missed it.
    Recap {
        /// The board text of the position that it started from.
        before: String,
        /// What happened.
        #[serde(flatten)]
        report: Report,
    },
}

impl News {
    /// The same as [`Frame::json`].
    pub fn frame(&self) -> Frame {
        Frame::json(self)
    }
}
