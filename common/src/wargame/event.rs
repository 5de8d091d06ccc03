//! What happens when an order is carried out, and how that changes a position.

use serde::{Deserialize, Serialize};

use super::{Cell, Life, Position, Turn, UnitId};

/// A repaired unit rests for what is left of this turn, and for the next.
const REST_AFTER_REPAIR: u8 = 2;

/// The account of a resolved turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The turn.
    pub turn: Turn,
    /// What came of each order, in sequence, up to any win.
    pub events: Vec<Event>,
}

/// An attack and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    /// The attacker.
    pub unit: UnitId,
    /// The unit attacked.
    pub target: UnitId,
    /// Where the attacker stands.
    pub from: Cell,
    /// Where the target stands.
    pub to: Cell,
    /// The life that the target loses.
    pub damage: Life,
    /// The life that the attacker loses.
    pub counter: Life,
    /// The one of the two that dies, if either does, and then its cargo.
    pub destroyed: Vec<UnitId>,
}

/// What comes of one order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    /// A unit attacked.
    Fought(Fight),
    /// A unit moved.
    Moved {
        /// The unit.
        unit: UnitId,
        /// Every cell on its way, from where it was to where it is.
        path: Vec<Cell>,
        /// Whether it took an enemy or neutral building.
        captures: bool,
        /// The units that were in that building.
        destroyed: Vec<UnitId>,
    },
    /// A unit was repaired.
    Repaired {
        /// The unit.
        unit: UnitId,
        /// The life that it regained.
        points: Life,
    },
    /// An order no longer held, and nothing happened.
    Dropped {
        /// The unit that had the order.
        unit: UnitId,
    },
}

impl Event {
    /// The cells that an attack or a move goes from and to.
    pub fn cells(&self) -> Option<[Cell; 2]> {
        match self {
            Event::Fought(fight) => Some([fight.from, fight.to]),
            Event::Moved { path, .. } => Some([*path.first()?, *path.last()?]),
            Event::Repaired { .. } | Event::Dropped { .. } => None,
        }
    }

    /// The units that it removes from the game.
    pub fn destroyed(&self) -> &[UnitId] {
        match self {
            Event::Fought(Fight { destroyed, .. }) | Event::Moved { destroyed, .. } => destroyed,
            Event::Repaired { .. } | Event::Dropped { .. } => &[],
        }
    }
}

impl Position {
    /// Makes an event happen. The event is trusted to be legal; a part of it that names a missing unit is skipped.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Fought(ref fight) => {
                self.wound(fight.target, fight.damage);
                self.wound(fight.unit, fight.counter);
            }
            Event::Moved { unit, ref path, captures, .. } => {
                let (Some(side), Some(&to)) = (self.unit(unit).map(|unit| unit.side), path.last()) else { return };
                if captures && let Some(building) = self.building_mut(to) {
                    building.owner = Some(side);
                    self.clear(to);
                }
                self.relocate(unit, to);
            }
            Event::Repaired { unit, points } => {
                let Some(unit) = self.unit_mut(unit) else { return };
                unit.life = unit.life + points;
                unit.rest = REST_AFTER_REPAIR;
                let cell = unit.cell;
                if let Some(building) = self.building_mut(cell) {
                    building.repair_points = building.repair_points - points;
                }
            }
            Event::Dropped { .. } => {}
        }
    }

    /// One fighter's share of a fight. It stands in the open, so all that is on its cell dies with it.
    fn wound(&mut self, id: UnitId, loss: Life) {
        let Some(after) = self.unit(id).map(|unit| self.rules().after_fight(unit, loss)) else { return };
        let Some(unit) = self.unit_mut(id) else { return };
        *unit = after;
        if unit.life == Life(0) {
            let cell = unit.cell;
            self.clear(cell);
        }
    }
}
