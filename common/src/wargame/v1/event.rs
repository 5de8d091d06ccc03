//! What comes of orders.

use serde::{Deserialize, Serialize};

use super::Order;
use super::order::both_to_v2;
use crate::wargame::v2::{self, BySide, Cell, Fight, Life, Position, Situation, Turn, UnitId};

/// The account of a resolved turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// The turn.
    pub turn: Turn,
    /// What came of each order, in sequence, up to any win.
    pub events: Vec<Event>,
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

impl From<Event> for v2::Event {
    fn from(event: Event) -> v2::Event {
        match event {
            Event::Fought(fight) => v2::Event::Fought(fight),
            Event::Moved { unit, path, captures, destroyed } => v2::Event::Moved { unit, path, captures, destroyed },
            Event::Repaired { unit, points } => v2::Event::Repaired { unit, points },
            Event::Dropped { unit } => v2::Event::Dropped { unit },
        }
    }
}

impl From<Report> for v2::Report {
    fn from(Report { turn, events }: Report) -> v2::Report {
        v2::Report { turn, events: events.into_iter().map(Into::into).collect() }
    }
}

impl Event {
    pub(super) fn of(event: v2::Event) -> Option<Event> {
        Some(match event {
            v2::Event::Fought(fight) => Event::Fought(fight),
            v2::Event::Moved { unit, path, captures, destroyed } => Event::Moved { unit, path, captures, destroyed },
            v2::Event::Repaired { unit, points } => Event::Repaired { unit, points },
            v2::Event::Dropped { unit } => Event::Dropped { unit },
            v2::Event::Built(_)
            | v2::Event::Arrived(_)
            | v2::Event::Sighted(_)
            | v2::Event::Vanished { .. }
            | v2::Event::Halted { .. } => {
                return None;
            }
        })
    }
}

impl Report {
    pub(super) fn of(v2::Report { turn, events }: v2::Report) -> Report {
        Report { turn, events: events.into_iter().filter_map(Event::of).collect() }
    }
}

impl Position {
    /// Makes an event happen. The event is trusted to be legal; a part of it that names a missing unit is skipped.
    pub fn apply(&mut self, event: &Event) {
        self.enact(&event.clone().into());
    }
}

impl Situation {
    /// Plays both sides' orders, and moves on to the next turn or ends the game. After the end, nothing happens.
    pub fn resolve(&mut self, orders: &BySide<Vec<Order>>) -> Report {
        Report::of(self.play(&both_to_v2(orders)))
    }
}
