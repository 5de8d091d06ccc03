//! How units are numbered where one side's numbers must say nothing of the other side's units.
//!
//! The hundreds belong to the sides in turn: 1 to 99 are the first's, 100 to 199 the second's, and so on.

use super::v2::{Position, Side, UnitId};

const BLOCK: u32 = 100;
/// Units that are built get no lower number, since a map may number both armies from 1.
pub(super) const FIRST_BUILT: u32 = 2 * BLOCK;

/// Whether a number is in one of this side's hundreds.
pub(super) fn is_of(side: Side, id: UnitId) -> bool {
    (id.0 / BLOCK).is_multiple_of(2) == (side == Side::One)
}

/// A side's numbers, from the one after this on.
pub(super) fn numbers_after(side: Side, last: UnitId) -> impl Iterator<Item = UnitId> {
    (last.0..u32::MAX).map(|number| UnitId(number + 1)).filter(move |id| is_of(side, *id))
}

impl Position {
    /// The number for the next unit that a side builds: the first free one after its highest, or else the lowest.
    pub(super) fn next_id(&self, side: Side) -> UnitId {
        let lowest = UnitId(FIRST_BUILT - 1);
        let highest = self.units().iter().rfind(|unit| unit.side == side).map_or(lowest, |unit| unit.id.max(lowest));
        let mut numbers = numbers_after(side, highest).chain(numbers_after(side, lowest));
        numbers.find(|id| self.unit(*id).is_none()).unwrap_or(lowest)
    }
}
