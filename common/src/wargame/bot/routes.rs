//! The ways across a board that hold for every turn of a game, and so serve all the turns that are imagined.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::field::{Field, Ground};
use crate::game::Seat;
use crate::wargame::v2::{Cell, Position, UnitKind};

/// Where a way leads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Destination {
    Headquarters(Seat),
    Cell(Cell),
}

pub(super) struct Routes {
    position: Position,
    /// For a unit of no class.
    pub(super) ground: Ground,
    class_grounds: RefCell<BTreeMap<UnitKind, Ground>>,
    fields: RefCell<BTreeMap<(Destination, UnitKind), Rc<Field>>>,
}

impl Routes {
    pub(super) fn of(position: &Position) -> Routes {
        Routes {
            position: position.clone(),
            ground: Ground::of(position, None),
            class_grounds: RefCell::default(),
            fields: RefCell::default(),
        }
    }

    /// How many moves a type of unit needs from each cell to the nearest of these.
    pub(super) fn field(&self, kind: UnitKind, goals: Vec<Cell>) -> Field {
        let unit = &self.position.rules()[kind];
        if unit.class.is_empty() {
            return Field::new(&self.ground, unit.movement, goals.into_iter());
        }
        let mut grounds = self.class_grounds.borrow_mut();
        let ground = grounds.entry(kind).or_insert_with(|| Ground::of(&self.position, Some(kind)));
        Field::new(ground, unit.movement, goals.into_iter())
    }

    /// The same for a destination whose cells never change. It is kept.
    pub(super) fn to(&self, destination: Destination, kind: UnitKind, cells: impl FnOnce() -> Vec<Cell>) -> Rc<Field> {
        self.fields.borrow_mut().entry((destination, kind)).or_insert_with(|| self.field(kind, cells()).into()).clone()
    }

    pub(super) fn to_cell(&self, cell: Cell, kind: UnitKind) -> Rc<Field> {
        self.to(Destination::Cell(cell), kind, || vec![cell])
    }
}
