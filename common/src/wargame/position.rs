//! Where everything stands: the buildings and the units, on their ground.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::contents::{Contents, hold_of};
use super::fog::Remembered;
use super::surface::Surface;
use super::v2::{
    BuildingKind, BySide, Cell, Cover, Experience, Ground, Life, Load, Movement, Rules, Score, Side, Size, Supply,
    TerrainKind, UnitKind,
};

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
    /// The cover that it has where it is, as a rank among those of the rules.
    pub(super) cover: u8,
    /// In fog, the turns for which it is still seen because it fired.
    pub(super) exposed: u8,
}

impl Unit {
    /// A new unit, inside nothing and with no cover.
    pub(super) fn fresh(rules: &Rules, id: UnitId, kind: UnitKind, side: Side, cell: Cell) -> Unit {
        let life = rules[kind].life;
        Unit { id, kind, side, life, xp: Experience(0), rest: 0, cell, carrier: None, berth: 0, cover: 0, exposed: 0 }
    }
}

impl Rules {
    /// A fresh unit of each type, on no board and with no cover.
    pub fn samples(&self) -> Vec<Unit> {
        self.units().map(|(kind, _)| Unit::fresh(self, UnitId(0), kind, Side::One, Cell::new(0, 0))).collect()
    }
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
    /// What it earns its owner each turn, as an objective.
    pub points: Score,
    /// In fog, how those who no longer see it think that it stands.
    pub(super) remembered: Remembered,
}

impl Building {
    /// A building as its type has it.
    pub(super) fn fresh(rules: &Rules, kind: BuildingKind, owner: Option<Side>, cell: Cell) -> Building {
        let repair_points = rules[kind].repair_points;
        Building { kind, owner, repair_points, cell, points: rules[kind].points, remembered: Remembered::default() }
    }
}

/// What a side has gathered. Fog may hide either part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Account {
    pub(super) supply: Option<Supply>,
    pub(super) points: Option<Score>,
}

impl Default for Account {
    fn default() -> Account {
        Account { supply: Some(Supply(0)), points: Some(Score(0)) }
    }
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
    accounts: BySide<Account>,
}

impl Pieces {
    /// Frees the cell or the berth that a unit has.
    fn vacate(&mut self, unit: &Unit) {
        if self.surface.unit(unit.cell) == Some(unit.id) {
            return self.surface.lift(unit.cell);
        }
        let companions = self.units.iter_mut().filter(|other| (other.cell, other.carrier) == (unit.cell, unit.carrier));
        for later in companions.filter(|other| other.berth > unit.berth) {
            later.berth -= 1;
        }
    }
}

/// The board with all its pieces. Copies share the ground, and the pieces until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    ground: Ground,
    pieces: Arc<Pieces>,
}

impl Position {
    /// Assembles pieces that have been validated.
    pub(super) fn new(
        ground: Ground,
        mut units: Vec<Unit>,
        buildings: Vec<Building>,
        accounts: BySide<Account>,
    ) -> Position {
        units.sort_by_key(|unit| unit.id);
        units.shrink_to_fit();
        let on_foot = units.iter().filter(|unit| unit.carrier.is_none()).map(|unit| (unit.cell, unit.id));
        let surface = Surface::new(ground.size(), buildings.iter().map(|building| building.cell), on_foot);
        let pieces = Pieces { surface, units: Vec::new(), buildings: buildings.into(), accounts };
        let mut position = Position { ground, pieces: pieces.into() };
        for unit in &mut units {
            unit.cover = position.cover_rank(unit.kind, unit.cell);
        }
        Arc::make_mut(&mut position.pieces).units = units;
        position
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

    /// The cost to enter a cell, if it is on the board. A movement class may have its own: see [`Position::cost_for`].
    pub fn cost(&self, cell: Cell) -> Option<Movement> {
        self.terrain(cell).map(|terrain| self.rules()[terrain].cost)
    }

    /// The cost for a type of unit to enter a cell, unless the terrain bars it or the cell is off the board.
    pub fn cost_for(&self, kind: UnitKind, cell: Cell) -> Option<Movement> {
        self.rules().cost_for(kind, self.terrain(cell)?)
    }

    /// Whether a type of unit can pay that cost in one turn.
    pub fn can_enter(&self, kind: UnitKind, cell: Cell) -> bool {
        self.cost_for(kind, cell).is_some_and(|cost| cost <= self.rules()[kind].movement)
    }

    /// The cover that a type of unit has on a cell: that of any bunker there, or else that of the terrain.
    pub fn cover_at(&self, kind: UnitKind, cell: Cell) -> Cover {
        self.rules().cover_of_rank(self.cover_rank(kind, cell))
    }

    #[inline]
    fn cover_rank(&self, kind: UnitKind, cell: Cell) -> u8 {
        let Some(terrain) = self.terrain(cell).filter(|_| self.rules().has_cover()) else { return 0 };
        self.rules().cover_rank(kind, terrain, self.building(cell).map(|building| building.kind))
    }

    /// A unit as it would fight from another cell.
    #[inline]
    pub fn placed(&self, unit: &Unit, cell: Cell) -> Unit {
        Unit { cell, cover: self.cover_rank(unit.kind, cell), ..*unit }
    }

    /// A side's supply, unless fog hides it.
    pub fn supply(&self, side: Side) -> Option<Supply> {
        self.pieces.accounts[side].supply
    }

    /// A side's points from objectives, unless fog hides them.
    pub fn points(&self, side: Side) -> Option<Score> {
        self.pieces.accounts[side].points
    }

    /// The supply and the points that a side's buildings give it each turn.
    pub fn income(&self, side: Side) -> (Supply, Score) {
        let own = || self.buildings().iter().filter(|building| building.owner == Some(side));
        let supply = own().filter(|_| self.rules().can_build()).map(|building| self.rules()[building.kind].supply);
        (supply.sum(), own().map(|building| building.points).sum())
    }

    /// Whether any building earns points.
    pub fn has_objectives(&self) -> bool {
        self.buildings().iter().any(|building| building.points > Score(0))
    }

    pub(super) fn accounts(&self) -> BySide<Account> {
        self.pieces.accounts
    }

    pub(super) fn spend(&mut self, side: Side, price: Supply) {
        if let Some(supply) = &mut Arc::make_mut(&mut self.pieces).accounts[side].supply {
            *supply = *supply - price;
        }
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

    /// The building on a cell.
    #[inline]
    pub fn building(&self, cell: Cell) -> Option<&Building> {
        self.is_taken(cell).then(|| self.building_rank(cell)).flatten().map(|rank| &self.buildings()[rank])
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

    /// Whether a unit can fire and be fired at where it is: in the open, or directly in a bunker.
    pub fn is_in_the_fight(&self, unit: &Unit) -> bool {
        unit.carrier.is_none() && self.building(unit.cell).is_none_or(|building| self.rules()[building.kind].bunker)
    }

    /// The unit that a shot at a cell would hit: the one that stands there, or the first in a bunker.
    pub fn target_on(&self, cell: Cell) -> Option<&Unit> {
        match self.piece(cell)? {
            Piece::Unit(unit) => Some(unit),
            host @ Piece::Building(building) if self.rules()[building.kind].bunker => {
                self.inside(host).min_by_key(|unit| unit.berth)
            }
            Piece::Building(_) => None,
        }
    }

    /// The units directly inside a host, in no particular order.
    pub(super) fn inside(&self, host: Piece<'_>) -> impl Iterator<Item = &Unit> + use<'_> {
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

    pub(super) fn buildings_mut(&mut self) -> &mut [Building] {
        &mut Arc::make_mut(&mut self.pieces).buildings
    }

    /// Puts a unit on its cell, into whatever stands there, unless its number is taken or the cell is off the board.
    pub(super) fn add(&mut self, unit: Unit) {
        let Err(rank) = self.units().binary_search_by_key(&unit.id, |other| other.id) else { return };
        if !self.size().contains(unit.cell) {
            return;
        }
        let (carrier, berth) = self.next_berth(unit.cell);
        let unit = Unit { carrier, berth, ..self.placed(&unit, unit.cell) };
        let Pieces { surface, units, .. } = Arc::make_mut(&mut self.pieces);
        surface.put(unit.cell, unit.id);
        units.insert(rank, unit);
    }

    /// Removes a unit with its cargo.
    pub(super) fn remove(&mut self, id: UnitId) {
        let Some(&unit) = self.unit(id) else { return };
        let mut gone: Vec<_> = self.all_inside(Piece::Unit(&unit)).iter().map(|cargo| cargo.id).collect();
        gone.sort_unstable();
        let pieces = Arc::make_mut(&mut self.pieces);
        pieces.vacate(&unit);
        pieces.units.retain(|other| other.id != id && gone.binary_search(&other.id).is_err());
    }

    /// The carrier and the berth of the next unit to come to a cell.
    fn next_berth(&self, cell: Cell) -> (Option<UnitId>, u16) {
        self.piece(cell).map_or((None, 0), |host| (hold_of(host).1, self.inside(host).count() as u16))
    }

    /// Takes a unit and its cargo to another cell, into whatever stands there.
    pub(super) fn relocate(&mut self, id: UnitId, to: Cell) -> Option<()> {
        let rank = self.rank(id).filter(|rank| self.units()[*rank].cell != to && self.size().contains(to))?;
        let before = self.units()[rank];
        let cargo: Vec<_> = self.all_inside(Piece::Unit(&before)).iter().map(|unit| unit.id).collect();
        let (carrier, berth) = self.next_berth(to);
        let after = Unit { carrier, berth, ..self.placed(&before, to) };

        let pieces = Arc::make_mut(&mut self.pieces);
        pieces.vacate(&before);
        pieces.surface.put(to, id);
        pieces.units[rank] = after;
        for passenger in cargo {
            let moved = self.placed(self.unit(passenger)?, to);
            *self.unit_mut(passenger)? = moved;
        }
        Some(())
    }

    /// The end of a turn: buildings yield and gain repair points, and resting units count down.
    pub(super) fn recover(&mut self) {
        let incomes = BySide::new(|side| self.income(side));
        let Pieces { units, buildings, accounts, .. } = Arc::make_mut(&mut self.pieces);
        for side in Side::BOTH {
            let (supply, points) = incomes[side];
            accounts[side].supply = accounts[side].supply.map(|stock| stock + supply);
            accounts[side].points = accounts[side].points.map(|score| score + points);
        }
        for building in buildings {
            let kind = &self.ground.rules()[building.kind];
            building.repair_points = (building.repair_points + kind.repair_gain).min(kind.repair_points);
        }
        for unit in units {
            unit.rest = unit.rest.saturating_sub(1);
            unit.exposed = unit.exposed.saturating_sub(1);
        }
    }
}
