//! How a building was last seen, by those who no longer see it.

use crate::wargame::v2::{Building, Life, Side};

/// Spies, who see what both sides see, and then each side.
pub(in crate::wargame) const VIEWERS: [Option<Side>; 3] = [None, Some(Side::One), Some(Side::Two)];

/// All that can change in a building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::wargame) struct Glimpse {
    pub(in crate::wargame) owner: Option<Side>,
    pub(in crate::wargame) repair_points: Life,
}

/// For each of the [`VIEWERS`], its last glimpse, if the building has changed since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::wargame) struct Remembered([Option<Glimpse>; 3]);

fn rank(viewer: Option<Side>) -> usize {
    viewer.map_or(0, |side| side.seat().0.into())
}

impl Building {
    /// As it is now.
    pub(in crate::wargame) fn glimpse(&self) -> Glimpse {
        Glimpse { owner: self.owner, repair_points: self.repair_points }
    }

    /// As a viewer last saw it.
    pub(in crate::wargame) fn last_glimpse(&self, viewer: Option<Side>) -> Glimpse {
        self.remembered.0[rank(viewer)].unwrap_or(self.glimpse())
    }

    pub(in crate::wargame) fn remember(&mut self, viewer: Option<Side>, glimpse: Glimpse) {
        self.remembered.0[rank(viewer)] = Some(glimpse).filter(|glimpse| *glimpse != self.glimpse());
    }
}
