//! Random maps. Each is the same after half a turn with the sides swapped, has all its dry land in one piece and a road
//! of the cheapest terrain between the armies, and keeps the four-move rule.

mod land;
mod noise;
mod theatre;

use std::sync::Arc;

use self::land::{Land, Soil};
use self::noise::Noise;
use self::theatre::{TURNS_OF_POINTS, Theatre};
use super::v1::Save;
use super::v2::{
    BuildingKind, BySide, Cell, Distance, Draft, FAIR_RUSH, Figure, Rules, Score, Side, Size, Supply, Symmetry,
    TerrainKind, UnitKind, shortest_rush,
};

/// The size of a random map unless another is asked for.
pub const USUAL_SIZE: Size = Size { columns: 28, rows: 14 };
/// The smallest, which may also stand on its short side.
pub const LEAST_SIZE: Size = Size { columns: 10, rows: 5 };
/// An army has a unit for so many cells, and at most so many units.
const CELLS_A_UNIT: usize = 38;
const MOST_UNITS: usize = 48;
/// The same where more can be built.
const CELLS_A_RECRUIT: usize = 50;
/// The types in an army, by their rank in the ruleset. It is cut short, or repeated.
const UNIT_MIX: [usize; 12] = [0, 1, 4, 0, 3, 2, 0, 5, 6, 1, 4, 0];

/// Why there is no map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    /// The size is out of range.
    #[error("a random map is from {LEAST_SIZE} to {max}, either way up, and cannot be {0}", max = Size::MAX)]
    BadSize(Size),
    /// By these rules every unit is too fast for such a board.
    #[error("by these rules, no army on a board of {0} keeps the four-move rule: try a larger one")]
    TooCramped(Size),
}

/// The map of this seed and size.
///
/// Any ruleset will do: its terrains play the plain, the woods, the ridges and the water in the order of their costs.
/// One that has the Great War's types gets its road, bridges, factories and objectives too.
pub fn generate(rules: &Arc<Rules>, size: Size, seed: u64) -> Result<Save, Failure> {
    let lying = Size { columns: size.columns.max(size.rows), rows: size.columns.min(size.rows) };
    if lying.columns < LEAST_SIZE.columns || lying.rows < LEAST_SIZE.rows || lying.columns > Size::MAX.columns {
        return Err(Failure::BadSize(size));
    }
    let mut camp = Camp::new(Land::new(lying, Noise(seed)), rules);
    // Each try puts more in a rush's way than the last: the army falls back, then its fastest go, then ridges rise.
    let mut roster = roster(rules, lying);
    let mut front = (u16::from(lying.columns.saturating_sub(12)) * 2 / 5) as u8;
    let mut wall = Soil::Wood;
    loop {
        let mut draft = camp.draft(size, &roster, front, wall);
        draft.name = format!("No. {seed}");
        let is_fair = shortest_rush(&draft.situation().position, Side::One).is_none_or(|moves| moves >= FAIR_RUSH);
        if is_fair {
            // The only fault that a generated map can have is an army that found no room.
            return draft.check().map_err(|_| Failure::TooCramped(size));
        }
        let speed = |kind: &UnitKind| Some(rules[*kind].movement);
        let fastest = roster.iter().filter_map(speed).max();
        let is_spent = wall == Soil::Wood && roster.first().and_then(speed) == fastest;
        let slower = roster.iter().copied().find(|kind| speed(kind) < fastest).filter(|_| !is_spent);
        if front > 0 {
            front -= 1;
        } else if let Some(slower) = slower {
            for kind in roster.iter_mut().filter(|kind| speed(kind) == fastest) {
                *kind = slower;
            }
        } else if wall == Soil::Wood {
            wall = Soil::Ridge;
        } else {
            return Err(Failure::TooCramped(size));
        }
    }
}

fn roster(rules: &Rules, size: Size) -> Vec<UnitKind> {
    if let Some(theatre) = Theatre::of(rules) {
        return theatre
            .army
            .into_iter()
            .cycle()
            .take((size.area() / CELLS_A_RECRUIT).clamp(3, MOST_UNITS / 2))
            .collect();
    }
    let kinds: Vec<_> = rules.units().map(|(kind, _)| kind).collect();
    let ranks = UNIT_MIX.into_iter().chain(UNIT_MIX.into_iter().max().unwrap_or(0) + 1..kinds.len());
    let count = (size.area() / CELLS_A_UNIT).clamp(3, MOST_UNITS);
    ranks.cycle().take(count).filter_map(|rank| kinds.get(rank % kinds.len().max(1)).copied()).collect()
}

/// The land, with the place of the first side's headquarters.
struct Camp {
    rules: Arc<Rules>,
    land: Land,
    home: Cell,
    /// Where the roads from the headquarters start.
    gate: Cell,
}

impl Camp {
    fn new(mut land: Land, rules: &Arc<Rules>) -> Camp {
        let Size { columns, rows } = land.size;
        let row = (f32::from(rows) * (0.5 + 0.3 * land.noise.white(-1, -1))) as u8;
        let home = Cell::new(u8::from(columns >= 24), row);
        let gate = Cell::new(home.column + 2, row);
        for cell in land.size.around(gate, Distance(1)) {
            land.set(cell, Soil::Plain);
        }
        for ford in land.fords.clone() {
            land.lay_road(gate, ford);
            land.lay_road(ford, land.twin(gate));
        }
        Camp { rules: rules.clone(), land, home, gate }
    }

    /// The map with the army about this column, and this soil about the headquarters.
    fn draft(&mut self, size: Size, roster: &[UnitKind], front: u8, wall: Soil) -> Draft {
        let lying = self.land.size;
        let home = self.home;
        for cell in lying.around(home, Distance(1)) {
            self.land.set(cell, wall);
        }
        self.land.lay_road(self.gate, self.land.twin(self.gate));
        self.land.drain_puddles();
        self.land.join_all(self.gate);
        let land = &self.land;
        let rules = &self.rules;
        let stand = |cell: Cell| if lying == size { cell } else { Cell::new(cell.row, cell.column) };
        let mut draft = Draft::new(rules.clone(), size);
        let theatre = Theatre::of(rules);
        let landscape = match &theatre {
            Some(theatre) => theatre.landscape(land, self.gate),
            None => by_cost(rules, land),
        };
        for (cell, terrain) in lying.cells().zip(&landscape) {
            draft.paint(stand(cell), *terrain);
        }

        let mut free = land.flood(self.gate, |soil| soil == Soil::Plain);
        free.retain(|cell| {
            cell.column < land.twin(*cell).column && (wall == Soil::Wood || cell.column <= self.gate.column)
        });
        if let Some(theatre) = &theatre {
            free.retain(|cell| lying.index(*cell).is_some_and(|index| theatre.is_firm(landscape[index])));
        }
        let mut put = |cell: Cell, figure: Figure| {
            draft.place(stand(cell), figure);
            draft.place(Symmetry::Turned.twin(size, stand(cell)), figure.opposite());
        };
        // The plain cell that is nearest to a point. A building needs room about it, so that it shuts no road.
        let mut take = |column: f32, row: f32, is_building: bool| {
            let is_passable =
                |next: Cell| land.at(next) == Soil::Plain || (theatre.is_some() && land.at(next) == Soil::Wood);
            let has_room = |cell: Cell| lying.neighbours(cell).all(is_passable);
            let gap = |cell: Cell| (f32::from(cell.column) - column).abs() * 2.0 + (f32::from(cell.row) - row).abs();
            let fitting = (0..free.len()).filter(|rank| !is_building || has_room(free[*rank]));
            let nearest = fitting.min_by(|one, other| gap(free[*one]).total_cmp(&gap(free[*other])))?;
            let cell = free.swap_remove(nearest);
            if is_building {
                free.retain(|other| other.distance(cell).0 > 1);
            }
            Some(cell)
        };
        let columns = f32::from(lying.columns);
        let rows = f32::from(lying.rows);
        let luck = land.noise.branch(7);
        let kinds = |is_headquarters| rules.buildings().filter(move |(_, kind)| kind.headquarters == is_headquarters);
        if let Some((headquarters, _)) = kinds(true).next() {
            put(home, Figure::Building(headquarters, Some(Side::One)));
        }
        let width = (rows - 1.0).min(8.0 + 0.5 * roster.len() as f32);
        for (rank, kind) in (0..).zip(roster) {
            let depth = f32::from(rules[*kind].range[0].0.min(2)) + luck.white(rank, 0).abs() * 2.0;
            let row = (rows - 1.0) / 2.0 + width * ((0.5 + rank as f32 * 0.618).fract() - 0.5) * 0.8;
            if let Some(cell) = take(f32::from(front + 3) - depth, row, false) {
                put(cell, Figure::Unit(*kind, Side::One));
            }
        }
        let others = kinds(false).map(|(kind, _)| kind).collect();
        let sites = theatre.as_ref().map_or_else(|| scattered(others, lying), |theatre| settled(theatre, lying));
        for (rank, Site { kind, across, owner }) in (0..).zip(sites) {
            let column = columns * (across + 0.06 * luck.white(rank, 1));
            let row = rows * (0.5 + 0.45 * luck.white(rank, 2));
            if let Some(cell) = take(column, row, true) {
                put(cell, Figure::Building(kind, owner));
            }
        }
        if theatre.is_some() {
            let points: u32 = draft.situation().position.buildings().iter().map(|building| building.points.0).sum();
            draft.points_to_win = (points > 0).then_some(Score(TURNS_OF_POINTS * points));
            draft.supply = BySide::new(|_| Supply(10));
        }
        draft
    }
}

/// Each cell's terrain, in reading order, where the terrains play the soils in the order of their costs.
fn by_cost(rules: &Rules, land: &Land) -> Vec<TerrainKind> {
    let mut terrains: Vec<TerrainKind> = rules.terrains().map(|(kind, _)| kind).collect();
    terrains.sort_by_key(|kind| rules[*kind].cost);
    land.size.cells().map(|cell| terrains[(land.at(cell) as usize * (terrains.len() - 1) + 1) / 3]).collect()
}

/// A building of the first half, at about this share of the board's length.
struct Site {
    kind: BuildingKind,
    across: f32,
    owner: Option<Side>,
}

/// Two of each type in turn, most of them neutral.
fn scattered(kinds: Vec<BuildingKind>, size: Size) -> Vec<Site> {
    let in_pairs = kinds.into_iter().flat_map(|kind| [kind; 2]).cycle();
    let site = |(rank, kind): (usize, BuildingKind)| match rank % 4 {
        1 => Site { kind, across: 0.15, owner: Some(Side::One) },
        _ => Site { kind, across: 0.38, owner: None },
    };
    in_pairs.enumerate().take((size.area() / 130).min(12)).map(site).collect()
}

/// What makes units at home, and towns towards the middle.
fn settled(theatre: &Theatre, size: Size) -> Vec<Site> {
    let makers = [theatre.factory, theatre.airfield, theatre.factory].into_iter().take(1 + size.area() / 300);
    let makers = makers.map(|kind| Site { kind, across: 0.12, owner: Some(Side::One) });
    let towns = [0.44, 0.36, 0.42, 0.28].into_iter().cycle().take((size.area() / 110).clamp(1, 12));
    makers.chain(towns.map(|across| Site { kind: theatre.town, across, owner: None })).collect()
}
