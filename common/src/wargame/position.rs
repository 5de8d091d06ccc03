//! Where everything stands: the terrain, the buildings and the units.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::contents::{Contents, hold_of};
use super::{BuildingKind, Cell, Experience, Life, Load, Movement, Rules, Side, Size, TerrainKind, UnitKind};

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

/// What is on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Top {
    Nothing,
    Unit(UnitId),
    Building(u16),
}

/// A board without its pieces. It costs nothing to copy, nor to compare with a copy.
#[derive(Clone, Debug)]
pub struct Ground {
    rules: Arc<Rules>,
    size: Size,
    terrain: Arc<[TerrainKind]>,
}

impl Ground {
    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rules that name its terrain.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The terrain of a cell, if the cell is on the board.
    pub fn at(&self, cell: Cell) -> Option<TerrainKind> {
        self.size.index(cell).map(|index| self.terrain[index])
    }
}

impl PartialEq for Ground {
    fn eq(&self, other: &Ground) -> bool {
        Arc::ptr_eq(&self.terrain, &other.terrain)
            || (self.size, &self.terrain, &self.rules) == (other.size, &other.terrain, &other.rules)
    }
}

/// The board with all its pieces. Copies share the rules and the terrain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Arc<Rules>,
    size: Size,
    terrain: Arc<[TerrainKind]>,
    /// What each cell costs to enter, which saves a search two look-ups a step.
    costs: Arc<[Movement]>,
    tops: Vec<Top>,
    /// In the order of their ids.
    units: Vec<Unit>,
    /// In reading order.
    buildings: Vec<Building>,
}

impl Position {
    /// Assembles pieces that have been validated.
    pub(super) fn new(
        rules: Arc<Rules>,
        size: Size,
        terrain: Vec<TerrainKind>,
        mut units: Vec<Unit>,
        buildings: Vec<Building>,
    ) -> Position {
        units.sort_by_key(|unit| unit.id);
        let mut tops = vec![Top::Nothing; size.area()];
        let on_foot = units.iter().filter(|unit| unit.carrier.is_none()).map(|unit| (unit.cell, Top::Unit(unit.id)));
        let built = buildings.iter().zip(0..).map(|(building, index)| (building.cell, Top::Building(index)));
        for (cell, top) in on_foot.chain(built) {
            if let Some(index) = size.index(cell) {
                tops[index] = top;
            }
        }
        let costs = terrain.iter().map(|kind| rules[*kind].cost).collect();
        Position { rules, size, terrain: terrain.into(), costs, tops, units, buildings }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ground at a cell, if the cell is on the board.
    pub fn terrain(&self, cell: Cell) -> Option<TerrainKind> {
        self.size.index(cell).map(|index| self.terrain[index])
    }

    /// All of its terrain.
    pub fn ground(&self) -> Ground {
        Ground { rules: self.rules.clone(), size: self.size, terrain: self.terrain.clone() }
    }

    /// The cost to enter a cell, if it is on the board.
    pub fn cost(&self, cell: Cell) -> Option<Movement> {
        self.size.index(cell).map(|index| self.costs[index])
    }

    /// In reading order.
    pub(super) fn costs(&self) -> &[Movement] {
        &self.costs
    }

    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| self.tops[index] != Top::Nothing)
    }

    /// Every unit, inside hosts or out, in the order of their ids.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// One side's units.
    pub fn army(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.side == side)
    }

    /// Every building, in reading order.
    pub fn buildings(&self) -> &[Building] {
        &self.buildings
    }

    /// The unit with this id, if it is alive.
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.rank(id).map(|rank| &self.units[rank])
    }

    /// The piece that stands on a cell. Any other unit there is inside it.
    pub fn piece(&self, cell: Cell) -> Option<Piece<'_>> {
        match self.tops[self.size.index(cell)?] {
            Top::Nothing => None,
            Top::Unit(id) => self.unit(id).map(Piece::Unit),
            Top::Building(index) => Some(Piece::Building(&self.buildings[usize::from(index)])),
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
        self.units.iter().filter(move |unit| (unit.cell, unit.carrier) == hold)
    }

    /// The units inside a host at any depth, by arrival and each followed by its own cargo, as board text lists them.
    pub fn all_inside(&self, host: Piece<'_>) -> Vec<&Unit> {
        if self.capacity(host) == Load(0) {
            return Vec::new();
        }
        let (cell, _) = hold_of(host);
        Contents::new(self.units.iter().filter(|unit| unit.cell == cell)).all_inside(host)
    }

    /// The room in a host when it is empty.
    pub fn capacity(&self, host: Piece<'_>) -> Load {
        match host {
            Piece::Unit(unit) => self.rules[unit.kind].capacity,
            Piece::Building(building) => self.rules[building.kind].capacity,
        }
    }

    /// The room left in a host.
    pub fn room(&self, host: Piece<'_>) -> Load {
        self.capacity(host) - self.inside(host).map(|unit| self.rules[unit.kind].load).sum()
    }

    fn rank(&self, id: UnitId) -> Option<usize> {
        self.units.binary_search_by_key(&id, |unit| unit.id).ok()
    }

    pub(super) fn unit_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.rank(id).map(|rank| &mut self.units[rank])
    }

    pub(super) fn building_mut(&mut self, cell: Cell) -> Option<&mut Building> {
        match self.tops[self.size.index(cell)?] {
            Top::Building(index) => Some(&mut self.buildings[usize::from(index)]),
            _ => None,
        }
    }

    /// Removes every unit on a cell, at any depth.
    pub(super) fn clear(&mut self, cell: Cell) {
        self.units.retain(|unit| unit.cell != cell);
        if let Some(index) = self.size.index(cell)
            && matches!(self.tops[index], Top::Unit(_))
        {
            self.tops[index] = Top::Nothing;
        }
    }

    /// Takes a unit and its cargo to another cell, into whatever stands there.
    pub(super) fn relocate(&mut self, id: UnitId, to: Cell) -> Option<()> {
        let before = *self.unit(id).filter(|unit| unit.cell != to)?;
        let (origin, destination) = (self.size.index(before.cell)?, self.size.index(to)?);
        let cargo: Vec<_> = self.all_inside(Piece::Unit(&before)).iter().map(|unit| unit.id).collect();
        let host = self.piece(to);
        let carrier = host.and_then(|host| hold_of(host).1);
        let berth = host.map_or(0, |host| self.inside(host).count() as u16);

        if self.tops[origin] == Top::Unit(id) {
            self.tops[origin] = Top::Nothing;
        } else {
            let companions =
                self.units.iter_mut().filter(|unit| (unit.cell, unit.carrier) == (before.cell, before.carrier));
            companions.filter(|unit| unit.berth > before.berth).for_each(|unit| unit.berth -= 1);
        }
        if self.tops[destination] == Top::Nothing {
            self.tops[destination] = Top::Unit(id);
        }
        *self.unit_mut(id)? = Unit { cell: to, carrier, berth, ..before };
        for passenger in cargo {
            self.unit_mut(passenger)?.cell = to;
        }
        Some(())
    }

    /// The end of a turn: buildings gain repair points, and resting units count down.
    pub(super) fn recover(&mut self) {
        for building in &mut self.buildings {
            let kind = &self.rules[building.kind];
            building.repair_points = (building.repair_points + kind.repair_gain).min(kind.repair_points);
        }
        for unit in &mut self.units {
            unit.rest = unit.rest.saturating_sub(1);
        }
    }
}
