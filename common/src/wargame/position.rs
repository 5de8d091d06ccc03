//! Where everything stands: the buildings and the units, on their ground.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::contents::{Contents, hold_of};
use super::surface::Surface;
use super::{BuildingKind, Cell, Experience, Ground, Life, Load, Movement, Rules, Side, Size, TerrainKind, UnitKind};

/// A unit's number, which it keeps for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct UnitId(pub u32);

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A unit in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit {
    /// Its number.
    pub id: UnitId,
    /// Its type.
    pub kind: UnitKind,
    /// Its owner.
    pub side: Side,
    /// The life that it has left.
    pub life: Life,
    /// Its experience.
    pub xp: Experience,
    /// The turns that it must still spend without orders.
    pub rest: u8,
    /// Where it is, or where its host is.
    pub cell: Cell,
    /// The unit that carries it.
    pub carrier: Option<UnitId>,
    /// Its rank by arrival among the units that share its host, from 0.
    pub(super) berth: u16,
}

/// A building in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Building {
    /// Its type.
    pub kind: BuildingKind,
    /// Its owner, unless it is neutral.
    pub owner: Option<Side>,
    /// The life that it can still give back.
    pub repair_points: Life,
    /// Where it is.
    pub cell: Cell,
}

/// Something that stands on a cell, or that holds units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// A unit.
    Unit(&'a Unit),
    /// A building.
    Building(&'a Building),
}

impl Piece<'_> {
    /// Who owns it.
    pub fn owner(self) -> Option<Side> {
        match self {
            Piece::Unit(unit) => Some(unit.side),
            Piece::Building(building) => building.owner,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Pieces {
    surface: Surface,
    /// In the order of their ids.
    units: Vec<Unit>,
    /// In reading order.
    buildings: Box<[Building]>,
}

/// The board with all its pieces. Copies share the ground, and the pieces until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    ground: Ground,
    pieces: Arc<Pieces>,
}

impl Position {
    /// Assembles pieces that have been validated.
    pub(super) fn new(ground: Ground, mut units: Vec<Unit>, buildings: Vec<Building>) -> Position {
        units.sort_by_key(|unit| unit.id);
        units.shrink_to_fit();
        let on_foot = units.iter().filter(|unit| unit.carrier.is_none()).map(|unit| (unit.cell, unit.id));
        let surface = Surface::new(ground.size(), buildings.iter().map(|building| building.cell), on_foot);
        Position { ground, pieces: Pieces { surface, units, buildings: buildings.into() }.into() }
    }

    /// The rules that it is played by.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        self.ground.rules()
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.ground.size()
    }

    /// The ground at a cell, if the cell is on the board.
    pub fn terrain(&self, cell: Cell) -> Option<TerrainKind> {
        self.ground.at(cell)
    }

    /// All of its terrain.
    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// The cost to enter a cell, if it is on the board.
    pub fn cost(&self, cell: Cell) -> Option<Movement> {
        self.size().index(cell).map(self.ground.costs())
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.pieces.surface.is_taken(cell)
    }

    /// Every unit, inside hosts or out, in the order of their ids.
    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.pieces.units
    }

    /// One side's units.
    pub fn army(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().iter().filter(move |unit| unit.side == side)
    }

    /// Every building, in reading order.
    pub fn buildings(&self) -> &[Building] {
        &self.pieces.buildings
    }

    /// The unit with this id, if it is alive.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.rank(id).map(|rank| &self.units()[rank])
    }

    /// The piece that stands on a cell. Any other unit there is inside it.
    #[inline]
    pub fn piece(&self, cell: Cell) -> Option<Piece<'_>> {
        if !self.is_taken(cell) {
            return None;
        }
        match self.pieces.surface.unit(cell) {
            Some(id) => self.unit(id).map(Piece::Unit),
            None => self.building_rank(cell).map(|rank| Piece::Building(&self.buildings()[rank])),
        }
    }

    /// The piece that a unit is directly inside.
    pub fn host(&self, unit: &Unit) -> Option<Piece<'_>> {
        match unit.carrier {
            Some(carrier) => self.unit(carrier).map(Piece::Unit),
            None => self.piece(unit.cell).filter(|piece| matches!(piece, Piece::Building(_))),
        }
    }

    /// The units directly inside a host, in no particular order.
    fn inside(&self, host: Piece<'_>) -> impl Iterator<Item = &Unit> + use<'_> {
        let hold = hold_of(host);
        self.units().iter().filter(move |unit| (unit.cell, unit.carrier) == hold)
    }

    /// The units inside a host at any depth, by arrival and each followed by its own cargo, as board text lists them.
    pub fn all_inside(&self, host: Piece<'_>) -> Vec<&Unit> {
        if self.capacity(host) == Load(0) {
            return Vec::new();
        }
        let (cell, _) = hold_of(host);
        Contents::new(self.units().iter().filter(|unit| unit.cell == cell)).all_inside(host)
    }

    /// The room in a host when it is empty.
    pub fn capacity(&self, host: Piece<'_>) -> Load {
        match host {
            Piece::Unit(unit) => self.rules()[unit.kind].capacity,
            Piece::Building(building) => self.rules()[building.kind].capacity,
        }
    }

    /// The room left in a host.
    pub fn room(&self, host: Piece<'_>) -> Load {
        self.capacity(host) - self.inside(host).map(|unit| self.rules()[unit.kind].load).sum()
    }

    fn rank(&self, id: UnitId) -> Option<usize> {
        self.units().binary_search_by_key(&id, |unit| unit.id).ok()
    }

    pub(super) fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.rank(id).map(|rank| &mut Arc::make_mut(&mut self.pieces).units[rank])
    }

    fn building_rank(&self, Cell { column, row }: Cell) -> Option<usize> {
        self.buildings().binary_search_by_key(&(row, column), |building| (building.cell.row, building.cell.column)).ok()
    }

    pub(super) fn building_mut(&mut self, cell: Cell) -> Option<&mut Building> {
        self.building_rank(cell).map(|rank| &mut Arc::make_mut(&mut self.pieces).buildings[rank])
    }

    /// Removes every unit on a cell, at any depth.
    pub(super) fn clear(&mut self, cell: Cell) {
        let Pieces { surface, units, .. } = Arc::make_mut(&mut self.pieces);
        units.retain(|unit| unit.cell != cell);
        surface.lift(cell);
    }

    /// Takes a unit and its cargo to another cell, into whatever stands there.
    pub(super) fn relocate(&mut self, id: UnitId, to: Cell) -> Option<()> {
        let rank = self.rank(id).filter(|rank| self.units()[*rank].cell != to && self.size().contains(to))?;
        let before = self.units()[rank];
        let cargo: Vec<_> = self.all_inside(Piece::Unit(&before)).iter().map(|unit| unit.id).collect();
        let host = self.piece(to);
        let carrier = host.and_then(|host| hold_of(host).1);
        let berth = host.map_or(0, |host| self.inside(host).count() as u16);

        let Pieces { surface, units, .. } = Arc::make_mut(&mut self.pieces);
        if surface.unit(before.cell) == Some(id) {
            surface.lift(before.cell);
        } else {
            let companions = units.iter_mut().filter(|unit| (unit.cell, unit.carrier) == (before.cell, before.carrier));
            for unit in companions.filter(|unit| unit.berth > before.berth) {
                unit.berth -= 1;
            }
        }
        surface.put(to, id);
        units[rank] = Unit { cell: to, carrier, berth, ..before };
        for passenger in cargo {
            self.unit_mut(passenger)?.cell = to;
        }
        Some(())
    }

    /// The end of a turn: buildings gain repair points, and resting units count down.
    pub(super) fn recover(&mut self) {
        let Pieces { units, buildings, .. } = Arc::make_mut(&mut self.pieces);
        for building in buildings {
            let kind = &self.ground.rules()[building.kind];
            building.repair_points = (building.repair_points + kind.repair_gain).min(kind.repair_points);
        }
        for unit in units {
            unit.rest = unit.rest.saturating_sub(1);
        }
    }
}
