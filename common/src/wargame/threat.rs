//! Where one side's shots can land when it next attacks, and who could enter a headquarters.

use std::collections::BTreeMap;

use super::v2::{Cell, Life, Position, Reach, Side, Situation, Size, TargetClass, Unit, UnitId, UnitKind};

/// Where a carrier and its passenger have more movement than this between them, the ride is not looked into.
const LONGEST_RIDE: u16 = 40;

/// How exposed a cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Danger {
    /// A unit can bring it into range with one move.
    AfterMove,
    /// A unit has it in range from where it stands.
    InRange,
}

/// The danger that one side's units are to each cell.
#[derive(Clone, Debug)]
pub struct Threats {
    size: Size,
    cells: Vec<Option<Danger>>,
}

impl Threats {
    /// The danger to ground units.
    ///
    /// Each unit is taken to move among the other pieces as they stand, after any ride that it is on. One that must
    /// rest through the next turn too is no threat.
    pub fn of(position: &Position, side: Side) -> Threats {
        Threats::to(position, side, TargetClass::Ground)
    }

    /// The same for any class of target.
    pub fn to(position: &Position, side: Side, class: TargetClass) -> Threats {
        let size = position.size();
        let rules = position.rules();
        let mut reach = Reach::default();
        let mut posts = BTreeMap::<(UnitKind, Danger), Vec<bool>>::new();
        let mut post = |kind, danger, cell| {
            let cells = posts.entry((kind, danger)).or_insert_with(|| vec![false; size.area()]);
            if let Some(index) = size.index(cell) {
                cells[index] = true;
            }
        };
        for unit in position.army(side).filter(|unit| rules[unit.kind].weapon(class).is_some() && unit.rest <= 1) {
            if position.is_in_the_fight(unit) {
                post(unit.kind, Danger::InRange, unit.cell);
            }
            for cell in posts_of(position, unit, &mut reach) {
                post(unit.kind, Danger::AfterMove, cell);
            }
        }
        let mut cells = vec![None; size.area()];
        for ((kind, danger), posts) in posts {
            let sums = SummedArea::of(size, &posts);
            let Some(weapon) = rules[kind].weapon(class) else { continue };
            let [least, greatest] = weapon.range.map(|range| range.0);
            for (cell, known) in size.cells().zip(&mut cells) {
                if sums.within(cell, greatest) > sums.within(cell, least - 1) {
                    *known = Some(danger).max(*known);
                }
            }
        }
        Threats { size, cells }
    }

    /// The worse of the dangers to a cell, if there is any.
    pub fn at(&self, cell: Cell) -> Option<Danger> {
        self.cells[self.size.index(cell)?]
    }
}

/// Every cell on which a unit could end its next move, on foot or after a ride. Some are listed twice.
fn ends_of(position: &Position, unit: &Unit, reach: &mut Reach) -> Vec<Cell> {
    let rules = position.rules();
    let movement = rules[unit.kind].movement;
    let carrier = unit.carrier.and_then(|carrier| position.unit(carrier));
    let rides = |carrier: &&Unit| carrier.rest <= 1 && (rules[carrier.kind].movement + movement).0 <= LONGEST_RIDE;
    let mut starts = vec![unit.cell];
    if let Some(carrier) = carrier.filter(rides) {
        reach.explore_unit(position, carrier);
        starts.extend(reach.cells().iter().filter(|stop| !position.is_taken(**stop)));
    }
    let mut ends = Vec::new();
    for start in starts {
        reach.explore_as(position, unit.kind, start, movement, |cell| position.is_taken(cell));
        ends.extend(&reach.cells()[reach.cells().len().min(1)..]);
    }
    ends
}

/// Those of them from which it could fire.
fn posts_of(position: &Position, unit: &Unit, reach: &mut Reach) -> Vec<Cell> {
    let is_bunker = |cell: Cell| position.building(cell).is_some_and(|building| position.rules()[building.kind].bunker);
    let mut posts = ends_of(position, unit, reach);
    posts.retain(|cell| !position.is_taken(*cell) || (is_bunker(*cell) && position.check_stop(unit, *cell).is_ok()));
    posts
}

/// A blow that could land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Strike {
    /// Who could strike it.
    pub unit: UnitId,
    /// The life that it would take.
    pub damage: Life,
    /// Whether it must move first.
    pub danger: Danger,
}

/// Each enemy that could strike this unit where it stands, when it next attacks, the hardest first.
pub fn strikes_at(position: &Position, target: &Unit) -> Vec<Strike> {
    let rules = position.rules();
    let mut reach = Reach::default();
    let mut strikes = Vec::new();
    for unit in position.army(target.side.enemy()).filter(|unit| unit.rest <= 1) {
        let Some(weapon) = rules.weapon(unit.kind, target.kind) else { continue };
        let is_in_range = |post: &Cell| weapon.reaches(post.distance(target.cell));
        let carrier = unit.carrier.and_then(|carrier| position.unit(carrier));
        let stride: u16 = carrier.into_iter().chain([unit]).map(|it| rules[it.kind].movement.0).sum();
        let is_near = unit.cell.distance(target.cell).0 <= stride + weapon.range[1].0;
        let danger = if position.is_in_the_fight(unit) && is_in_range(&unit.cell) {
            Danger::InRange
        } else if is_near && posts_of(position, unit, &mut reach).iter().any(is_in_range) {
            Danger::AfterMove
        } else {
            continue;
        };
        strikes.push(Strike { unit: unit.id, damage: rules.damage(unit, target), danger });
    }
    strikes.sort_by_key(|strike| std::cmp::Reverse(strike.damage));
    strikes
}

/// The enemies that could enter a side's headquarters with their next move, if the pieces stood as in `position`.
pub fn stormers(situation: &Situation, position: &Position, side: Side) -> Vec<UnitId> {
    let mut reach = Reach::default();
    let mut found = Vec::new();
    for home in position.buildings().iter().filter(|building| situation.is_prize(side.enemy(), building)) {
        for unit in position.army(side.enemy()).filter(|unit| unit.rest <= 1) {
            let is_near = unit.cell.distance(home.cell).0 <= position.rules()[unit.kind].movement.0.max(LONGEST_RIDE);
            if is_near
                && position.check_stop(unit, home.cell).is_ok()
                && ends_of(position, unit, &mut reach).contains(&home.cell)
            {
                found.push(unit.id);
            }
        }
    }
    found
}

/// For each corner between cells, how many marked cells lie above it and to its left.
struct SummedArea(Vec<Vec<u32>>);

impl SummedArea {
    fn of(size: Size, marks: &[bool]) -> SummedArea {
        let mut sums = vec![vec![0; usize::from(size.columns) + 1]];
        for (above, row) in marks.chunks(size.columns.into()).enumerate() {
            let mut line = sums[above].clone();
            let mut count = 0;
            for (sum, is_marked) in line[1..].iter_mut().zip(row) {
                count += u32::from(*is_marked);
                *sum += count;
            }
            sums.push(line);
        }
        SummedArea(sums)
    }

    /// How many marked cells are at this distance from `cell` or nearer.
    fn within(&self, cell: Cell, distance: u16) -> u32 {
        let span = |at: u8, corners: usize| {
            (
                usize::from(at).saturating_sub(distance.into()),
                (usize::from(at) + usize::from(distance) + 1).min(corners - 1),
            )
        };
        let (left, right) = span(cell.column, self.0[0].len());
        let (top, bottom) = span(cell.row, self.0.len());
        self.0[bottom][right] + self.0[top][left] - self.0[top][right] - self.0[bottom][left]
    }
}
