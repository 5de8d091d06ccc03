//! A map that is being drawn. It may lack what a game needs, but never holds what the rules forbid.

use std::collections::HashMap;
use std::sync::Arc;

use super::position::Account;
use super::rules::MAX_POINTS;
use super::text::MAX_UNITS;
use super::v1;
use super::v2::{
    Building, BuildingKind, BySide, Cell, Conditions, Experience, Ground, Life, Load, Piece, Position, Rules, Save,
    Score, Side, Situation, Size, Supply, TerrainKind, Turn, Unit, UnitId, UnitKind,
};
use crate::fault::Faults;

/// A piece that has yet to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A fresh unit.
    Unit(UnitKind, Side),
    /// A building, which may be neutral.
    Building(BuildingKind, Option<Side>),
}

impl Figure {
    /// The same, for the other side.
    pub fn opposite(self) -> Figure {
        match self {
            Figure::Unit(kind, side) => Figure::Unit(kind, side.enemy()),
            Figure::Building(kind, owner) => Figure::Building(kind, owner.map(Side::enemy)),
        }
    }
}

/// How one half of a map answers the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// By half a turn about the centre.
    Turned,
    /// In a mirror between the left and the right.
    LeftRight,
    /// In a mirror between the top and the bottom.
    TopBottom,
}

impl Symmetry {
    /// The cell that answers one of this board.
    pub fn twin(self, size: Size, cell: Cell) -> Cell {
        let flip = |at: u8, length: u8| length.saturating_sub(1).saturating_sub(at);
        Cell::new(
            if self == Symmetry::TopBottom { cell.column } else { flip(cell.column, size.columns) },
            if self == Symmetry::LeftRight { cell.row } else { flip(cell.row, size.rows) },
        )
    }
}

/// A map on its first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// What the map is called.
    pub name: String,
    /// How it is won.
    pub conditions: Conditions,
    /// Whether it is played in fog.
    pub has_fog: bool,
    /// The points from objectives that end the game.
    pub points_to_win: Option<Score>,
    /// The supply that each side starts with.
    pub supply: BySide<Supply>,
    /// The points that each side starts with.
    pub points: BySide<Score>,
    rules: Arc<Rules>,
    size: Size,
    terrain: Vec<TerrainKind>,
    /// In the order of their ids, which count from 1.
    units: Vec<Unit>,
    buildings: Vec<Building>,
}

impl From<&Situation> for Draft {
    fn from(Situation { name, position, conditions, has_fog, points_to_win, .. }: &Situation) -> Draft {
        let mut draft = Draft {
            name: name.clone(),
            conditions: *conditions,
            has_fog: *has_fog,
            points_to_win: *points_to_win,
            supply: BySide::new(|side| position.supply(side).unwrap_or_default()),
            points: BySide::new(|side| position.points(side).unwrap_or_default()),
            rules: position.rules().clone(),
            size: position.size(),
            terrain: position.size().cells().filter_map(|cell| position.terrain(cell)).collect(),
            units: position.units().to_vec(),
            buildings: position.buildings().to_vec(),
        };
        draft.keep(|_| true);
        draft
    }
}

impl Draft {
    /// An empty board of the cheapest terrain, as near to this size as a board can be.
    pub fn new(rules: Arc<Rules>, size: Size) -> Draft {
        let mut draft = Draft {
            name: String::new(),
            conditions: Conditions { hq_wins: true, turn_limit: None },
            has_fog: false,
            points_to_win: None,
            supply: BySide::default(),
            points: BySide::default(),
            rules,
            size: Size { columns: 0, rows: 0 },
            terrain: Vec::new(),
            units: Vec::new(),
            buildings: Vec::new(),
        };
        draft.resize(size);
        draft
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The map as it stands, which need not be fit to play.
    pub fn situation(&self) -> Situation {
        let mut buildings = self.buildings.clone();
        buildings.sort_by_key(|building| (building.cell.row, building.cell.column));
        let ground = Ground::new(self.rules.clone(), self.size, self.terrain.clone());
        let accounts = BySide::new(|side| Account { supply: Some(self.supply[side]), points: Some(self.points[side]) });
        Situation {
            name: self.name.clone(),
            position: Position::new(ground, self.units.clone(), buildings, accounts),
            turn: Turn::FIRST,
            conditions: self.conditions,
            ending: None,
            has_fog: self.has_fog,
            points_to_win: self.points_to_win,
            mission: None,
        }
    }

    /// The map as a reader of its file would get it, or what that reader would find wrong.
    pub fn check(&self) -> Result<v1::Save, Faults> {
        Ok(Save::read(&Save::from(self.situation()).to_string(), &self.rules)?.to_v1())
    }

    /// Changes a cell's terrain, unless the new one bars a unit that is there.
    pub fn paint(&mut self, cell: Cell, kind: TerrainKind) {
        if let Some(index) = self.size.index(cell).filter(|_| self.admits(cell, kind)) {
            self.terrain[index] = kind;
        }
    }

    /// Whether the units on a cell could be on this terrain.
    pub fn admits(&self, cell: Cell, terrain: TerrainKind) -> bool {
        let mut there = self.units.iter().filter(|unit| unit.cell == cell && unit.carrier.is_none());
        self.rules.format() == 1 || there.all(|unit| self.rules.cost_for(unit.kind, terrain).is_some())
    }

    /// Sets the points that the building on a cell earns, up to the most that one can.
    pub fn set_objective(&mut self, cell: Cell, points: Score) {
        if let Some(building) = self.buildings.iter_mut().find(|building| building.cell == cell) {
            building.points = points.min(MAX_POINTS.into());
        }
    }

    /// Removes the piece on a cell, with all that is inside it.
    pub fn erase(&mut self, cell: Cell) {
        self.keep(|other| other != cell);
    }

    /// Puts a unit into a host of its side, and any other piece in place of what is there.
    /// Says whether it could: a host may be full or not take the unit, the terrain may bar it, and the board may be full.
    pub fn place(&mut self, cell: Cell, figure: Figure) -> bool {
        let Some(terrain) = self.size.index(cell).map(|index| self.terrain[index]) else { return false };
        let (kind, side) = match figure {
            Figure::Unit(kind, side) => (kind, side),
            Figure::Building(kind, owner) => {
                self.erase(cell);
                self.buildings.push(Building::fresh(&self.rules, kind, owner, cell));
                return true;
            }
        };
        let there = || self.units.iter().filter(|unit| unit.cell == cell);
        let building = self.buildings.iter().find(|building| building.cell == cell).map(Piece::Building);
        let top = building.or_else(|| there().find(|unit| unit.carrier.is_none()).map(Piece::Unit));
        let (capacity, carrier, is_taken) = match top.filter(|top| top.owner() == Some(side)) {
            Some(Piece::Building(host)) => (self.rules[host.kind].capacity, None, self.rules.houses(host.kind, kind)),
            Some(Piece::Unit(host)) => {
                (self.rules[host.kind].capacity, Some(host.id), self.rules.carries(host.kind, kind))
            }
            None => (Load(0), None, true),
        };
        let loads: Vec<_> =
            there().filter(|unit| unit.carrier == carrier).map(|unit| self.rules[unit.kind].load).collect();
        let is_host = capacity.0 > 0;
        let is_overloaded = is_host && self.rules[kind].load + loads.iter().copied().sum() > capacity;
        let is_barred = !(is_host && carrier.is_some()) && self.rules.cost_for(kind, terrain).is_none();
        if self.units.len() == MAX_UNITS || is_overloaded || is_barred || (is_host && !is_taken) {
            return false;
        }
        if !is_host {
            self.erase(cell);
        }
        let (carrier, berth) = if is_host { (carrier, loads.len() as u16) } else { (None, 0) };
        let id = UnitId(self.units.len() as u32 + 1);
        self.units.push(Unit { carrier, berth, ..Unit::fresh(&self.rules, id, kind, side, cell) });
        true
    }

    /// Sets the life and the experience of the unit on a cell, or a building's repair points, as far as its type allows.
    pub fn adjust(&mut self, cell: Cell, life: Life, xp: Experience) {
        if let Some(building) = self.buildings.iter_mut().find(|building| building.cell == cell) {
            building.repair_points = life.min(self.rules[building.kind].repair_points);
        } else if let Some(unit) = self.units.iter_mut().find(|unit| unit.cell == cell && unit.carrier.is_none()) {
            let kind = &self.rules[unit.kind];
            unit.life = life.clamp(Life(1), kind.life);
            unit.xp = xp.min(kind.max_xp);
        }
    }

    /// Adds or removes columns on the right and rows at the bottom, within the sizes that a board can have.
    pub fn resize(&mut self, Size { columns, rows }: Size) {
        let size = Size { columns: columns.clamp(1, Size::MAX.columns), rows: rows.clamp(1, Size::MAX.rows) };
        let cheapest = self.rules.terrains().min_by_key(|(_, terrain)| terrain.cost).map(|(kind, _)| kind);
        let kind = |cell| self.size.index(cell).map(|index| self.terrain[index]).or(cheapest);
        self.terrain = size.cells().filter_map(kind).collect();
        self.size = size;
        self.keep(|cell| size.contains(cell));
    }

    /// Copies the left half, or for [`Symmetry::TopBottom`] the top one, over the other, with the sides swapped.
    /// A cell that is its own twin keeps only a neutral piece.
    pub fn mirror(&mut self, symmetry: Symmetry) {
        let size = self.size;
        let twin = |cell| symmetry.twin(size, cell);
        for cell in size.cells().filter(|cell| *cell < twin(*cell)) {
            if let Some((from, to)) = size.index(cell).zip(size.index(twin(cell))) {
                self.terrain[to] = self.terrain[from];
            }
        }
        let is_axial = |building: &&Building| building.owner.is_none() && twin(building.cell) == building.cell;
        let axial: Vec<_> = self.buildings.iter().filter(is_axial).copied().collect();
        self.keep(|cell| cell < twin(cell));
        let count = self.units.len() as u32;
        let next = |id: UnitId| UnitId(id.0 + count);
        let buildings =
            self.buildings.iter().map(|it| Building { owner: it.owner.map(Side::enemy), cell: twin(it.cell), ..*it });
        self.buildings.extend(buildings.chain(axial).collect::<Vec<_>>());
        let opposite = |unit: &Unit| Unit {
            id: next(unit.id),
            side: unit.side.enemy(),
            cell: twin(unit.cell),
            carrier: unit.carrier.map(next),
            ..*unit
        };
        self.units.extend(self.units.iter().map(opposite).collect::<Vec<_>>());
    }

    /// Removes the pieces on all other cells, and numbers the units again.
    fn keep(&mut self, is_kept: impl Fn(Cell) -> bool) {
        self.buildings.retain(|building| is_kept(building.cell));
        self.units.retain(|unit| is_kept(unit.cell));
        if self.units.last().is_some_and(|last| last.id.0 as usize != self.units.len()) {
            let ids: HashMap<_, _> = self.units.iter().map(|unit| unit.id).zip((1..).map(UnitId)).collect();
            for unit in &mut self.units {
                unit.id = ids[&unit.id];
                unit.carrier = unit.carrier.map(|carrier| ids[&carrier]);
            }
        }
    }
}
