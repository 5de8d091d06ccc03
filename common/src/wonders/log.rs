//! The rounds that have been played, as a viewer may know them.

use serde::{Deserialize, Serialize};

use super::{Age, CardId, Report, Wonders};
use crate::game::{Seat, Viewer};

/// One round of the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Logged {
    /// The age in which it was played.
    pub age: Age,
    /// The turn in that age, from 1.
    pub turn: u8,
    /// What everyone was told of it.
    pub report: Report,
    /// The card that the viewer sold in it, or put under a stage.
    pub face_down: Option<CardId>,
}

/// A round as the game keeps it, with each card that was played face down.
pub(super) type PastRound = (Logged, Vec<(Seat, CardId)>);

impl Wonders {
    /// Every round that has been resolved.
    pub fn log_for(&self, viewer: Viewer) -> Vec<Logged> {
        let recall = |(logged, cards): &PastRound| {
            let own = cards.iter().find(|(seat, _)| viewer == Viewer::Player(*seat));
            Logged { face_down: own.map(|(_, card)| *card), ..logged.clone() }
        };
        self.past.iter().map(recall).collect()
    }
}
