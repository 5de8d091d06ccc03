//! An index of which units are in which host, so that listing them costs no more than sorting them.

use super::v2::{Cell, Piece, Unit, UnitId};

/// The `cell` and the `carrier` that the units directly inside one host share.
type Hold = (Cell, Option<UnitId>);

pub(super) fn hold_of(host: Piece<'_>) -> Hold {
    match host {
        Piece::Unit(unit) => (unit.cell, Some(unit.id)),
        Piece::Building(building) => (building.cell, None),
    }
}

/// Units by hold, then by arrival.
pub(super) struct Contents<'a>(Vec<&'a Unit>);

impl<'a> Contents<'a> {
    pub(super) fn new(units: impl Iterator<Item = &'a Unit>) -> Contents<'a> {
        let mut units: Vec<_> = units.collect();
        units.sort_unstable_by_key(|unit| (unit.cell, unit.carrier, unit.berth));
        Contents(units)
    }

    /// The units directly inside a host.
    pub(super) fn inside(&self, host: Piece<'_>) -> &[&'a Unit] {
        let hold = hold_of(host);
        let from_first = &self.0[self.0.partition_point(|unit| (unit.cell, unit.carrier) < hold)..];
        &from_first[..from_first.partition_point(|unit| (unit.cell, unit.carrier) == hold)]
    }

    /// The units inside a host at any depth, each followed by its own cargo.
    pub(super) fn all_inside(&self, host: Piece<'_>) -> Vec<&'a Unit> {
        let mut found = Vec::new();
        if self.0.is_empty() {
            return found;
        }
        let mut pending: Vec<_> = self.inside(host).iter().rev().copied().collect();
        while let Some(unit) = pending.pop() {
            found.push(unit);
            pending.extend(self.inside(Piece::Unit(unit)).iter().rev());
        }
        found
    }
}
