//! What happens when an order is carried out, and how that changes a position.

use serde::{Deserialize, Serialize};

use super::v2::{Cell, Experience, Life, Position, Side, Turn, TypeCode, Unit, UnitId};
use crate::game::Seat;

/// A repaired unit rests for what is left of this turn, and for the next.
const REST_AFTER_REPAIR: u8 = 2;

/// The account of a resolved turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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

/// A unit that comes onto the board, or into sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Newcomer {
    /// Its number.
    pub unit: UnitId,
    /// Its type.
    pub kind: TypeCode,
    /// Its owner's seat.
    pub seat: Seat,
    /// Where it is.
    pub at: Cell,
    /// Its life.
    pub life: Life,
    /// Its experience.
    pub xp: Experience,
}

/// What comes of one order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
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
    /// A unit was built.
    Built(Newcomer),
    /// In fog, a unit ran into a hidden one. Any part of its move that it made comes before this.
    Halted {
        /// The unit.
        unit: UnitId,
    },
    /// In fog, a unit came into the viewer's sight.
    Sighted(Newcomer),
    /// In fog, a unit went out of the viewer's sight.
    Vanished {
        /// The unit.
        unit: UnitId,
    },
    /// In a mission, a reinforcement came.
    Arrived(Newcomer),
}

impl Event {
    /// The unit that does it.
    pub fn actor(&self) -> UnitId {
        match *self {
            Event::Fought(Fight { unit, .. })
            | Event::Built(Newcomer { unit, .. })
            | Event::Sighted(Newcomer { unit, .. })
            | Event::Arrived(Newcomer { unit, .. })
            | Event::Moved { unit, .. }
            | Event::Repaired { unit, .. }
            | Event::Dropped { unit }
            | Event::Halted { unit }
            | Event::Vanished { unit } => unit,
        }
    }

    /// The cells that an attack or a move goes from and to.
    pub fn cells(&self) -> Option<[Cell; 2]> {
        match self {
            Event::Fought(fight) => Some([fight.from, fight.to]),
            Event::Moved { path, .. } => Some([*path.first()?, *path.last()?]),
            _ => None,
        }
    }

    /// The units that it removes from the game.
    pub fn destroyed(&self) -> &[UnitId] {
        match self {
            Event::Fought(Fight { destroyed, .. }) | Event::Moved { destroyed, .. } => destroyed,
            _ => &[],
        }
    }
}

impl Position {
    /// Makes an event happen. The event is trusted to be legal; a part of it that names a missing unit is skipped.
    pub fn enact(&mut self, event: &Event) {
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
            Event::Built(newcomer) => {
                let Some(unit) = self.unit_of(newcomer) else { return };
                self.spend(unit.side, self.rules()[unit.kind].price.unwrap_or_default());
                self.add(unit);
            }
            Event::Sighted(newcomer) | Event::Arrived(newcomer) => {
                if let Some(unit) = self.unit_of(newcomer) {
                    self.add(unit);
                }
            }
            Event::Vanished { unit } => self.remove(unit),
            Event::Dropped { .. } | Event::Halted { .. } => {}
        }
    }

    fn unit_of(&self, Newcomer { unit, kind, seat, at, life, xp }: Newcomer) -> Option<Unit> {
        let kind = self.rules().unit_kind(kind)?;
        Some(Unit { life, xp, ..Unit::fresh(self.rules(), unit, kind, Side::of(seat)?, at) })
    }

    /// One fighter's share of a fight. Its cargo dies with it.
    fn wound(&mut self, id: UnitId, loss: Life) {
        let Some(after) = self.unit(id).map(|unit| self.rules().after_fight(unit, loss)) else { return };
        let Some(unit) = self.unit_mut(id) else { return };
        *unit = after;
        if unit.life == Life(0) {
            self.remove(id);
        }
    }
}
