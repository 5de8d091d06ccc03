//! Where one side's shots can land when it next attacks.

use std::collections::BTreeMap;

use super::{Cell, Points, Position, Reach, Side, Size, UnitKind};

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
    /// Each unit is taken to move by itself, among the other pieces as they stand. One that must rest through the next
    /// turn too is no threat.
    pub fn of(position: &Position, side: Side) -> Threats {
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
        for unit in position.army(side).filter(|unit| rules[unit.kind].attack > Points(0) && unit.rest <= 1) {
            if position.host(unit).is_none() {
                post(unit.kind, Danger::InRange, unit.cell);
            }
            reach.explore(position, unit.cell, rules[unit.kind].movement, |cell| position.is_taken(cell));
            let stops = reach.cells().iter().filter(|cell| !position.is_taken(**cell));
            for cell in stops {
                post(unit.kind, Danger::AfterMove, *cell);
            }
        }
        let mut cells = vec![None; size.area()];
        for ((kind, danger), posts) in posts {
            let sums = SummedArea::of(size, &posts);
            let [least, greatest] = rules[kind].range.map(|range| range.0);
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
