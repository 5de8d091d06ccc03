//! How far each cell is from some goals.

use std::collections::VecDeque;

use crate::wargame::v2::{Cell, Distance, Movement, Position, Size, UnitKind};

const UNSEEN: u32 = u32::MAX;
const BORDER: u32 = u32::MAX - 1;

/// A number for each cell, with a border one cell wide so that a search need not look for the edges.
struct Grid {
    width: usize,
    values: Vec<u32>,
}

impl Grid {
    fn unseen(size: Size) -> Grid {
        let width = usize::from(size.columns) + 2;
        let rows = usize::from(size.rows);
        let mut values = vec![BORDER; width * (rows + 2)];
        for row in values.chunks_exact_mut(width).skip(1).take(rows) {
            row[1..width - 1].fill(UNSEEN);
        }
        Grid { width, values }
    }

    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.width + usize::from(cell.column) + 1
    }

    fn around(&self, at: usize) -> [usize; 8] {
        let up = at - self.width;
        let down = at + self.width;
        [at - 1, at + 1, up, down, up - 1, up + 1, down - 1, down + 1]
    }

    fn get(&self, cell: Cell) -> Option<u32> {
        self.values.get(self.index(cell)).copied().filter(|value| *value < BORDER)
    }
}

/// What each cell of a board costs to enter, which no turn changes.
pub(super) struct Ground {
    size: Size,
    /// Each cost that the board has.
    costs: Vec<Movement>,
    /// Each cell's rank in those.
    ranks: Grid,
    has_building: Vec<bool>,
}

impl Ground {
    /// For a type of unit, or else for one of no class.
    pub(super) fn of(position: &Position, kind: Option<UnitKind>) -> Ground {
        let size = position.size();
        let cost_at = position.ground().costs(kind);
        let mut costs = Vec::new();
        let mut ranks = Grid::unseen(size);
        for (cell, cost) in size.cells().zip((0..).map(cost_at)) {
            if !costs.contains(&cost) {
                costs.push(cost);
            }
            let at = ranks.index(cell);
            ranks.values[at] = costs.iter().position(|known| *known == cost).unwrap_or(0) as u32;
        }
        let mut has_building = vec![false; ranks.values.len()];
        for building in position.buildings().iter() {
            has_building[ranks.index(building.cell)] = true;
        }
        Ground { size, costs, ranks, has_building }
    }

    pub(super) fn has_building(&self, cell: Cell) -> bool {
        self.has_building[self.ranks.index(cell)]
    }
}

/// For each cell, how many moves one type of unit needs from there to the nearest goal, with no unit in its way.
pub(super) struct Field {
    /// The points that a path takes, with those that a move cannot use because the next cell costs more.
    points: Grid,
    movement: u32,
}

impl Field {
    /// Filling each move to the brim is best from either end of a path, so the search can start at the goals. Cells of
    /// one cost leave their queue in the order in which they came, so a queue for each cost replaces a heap.
    pub(super) fn new(ground: &Ground, movement: Movement, goals: impl Iterator<Item = Cell>) -> Field {
        let mut points = Grid::unseen(ground.size);
        let movement = u32::from(movement.0);
        let mut queues = vec![VecDeque::new(); ground.costs.len()];
        let reach = |points: &mut Grid, queues: &mut [VecDeque<_>], at: usize, so_far: u32| {
            if points.values[at] == UNSEEN {
                points.values[at] = so_far;
                let rank = ground.ranks.values[at] as usize;
                let cost = u32::from(ground.costs[rank].0);
                if cost <= movement && (so_far == 0 || !ground.has_building[at]) {
                    let start =
                        if so_far % movement + cost <= movement { so_far } else { so_far.next_multiple_of(movement) };
                    queues[rank].push_back((start + cost, at));
                }
            }
        };
        for goal in goals {
            reach(&mut points, &mut queues, ground.ranks.index(goal), 0);
        }
        while let Some((further, at)) = pop_nearest(&mut queues) {
            for next in points.around(at) {
                reach(&mut points, &mut queues, next, further);
            }
        }
        Field { points, movement: movement.max(1) }
    }

    /// With the share of the first move that is needed. None where no goal can be reached.
    pub(super) fn moves(&self, cell: Cell) -> Option<f32> {
        self.points.get(cell).map(|points| points as f32 / self.movement as f32)
    }
}

/// Takes the entry with the fewest points from the fronts of the queues. Each is its points and its cell's index.
fn pop_nearest(queues: &mut [VecDeque<(u32, usize)>]) -> Option<(u32, usize)> {
    let fronts = queues.iter_mut().filter_map(|queue| Some((queue.front()?.0, queue)));
    let (_, nearest) = fronts.min_by_key(|(points, _)| *points)?;
    nearest.pop_front()
}

/// For each cell, its distance to the nearest of some others, whatever lies between.
pub(super) struct Distances(Grid);

impl Distances {
    pub(super) fn new(size: Size, cells: impl Iterator<Item = Cell>) -> Distances {
        let mut grid = Grid::unseen(size);
        let mut queue: VecDeque<_> = cells.map(|cell| grid.index(cell)).collect();
        for at in &queue {
            grid.values[*at] = 0;
        }
        while let Some(at) = queue.pop_front() {
            for next in grid.around(at) {
                if grid.values[next] == UNSEEN {
                    grid.values[next] = grid.values[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        Distances(grid)
    }

    pub(super) fn to(&self, cell: Cell) -> Distance {
        Distance(self.0.get(cell).map_or(u16::MAX, |distance| distance as u16))
    }
}

/// Calls `mark` with the rank of each cell that is within `range` of some post, and gives how many cells it looked at.
///
/// The posts lie within `stride` of `centre`. A table of running sums counts those in any square in constant time.
pub(super) fn covered(
    size: Size,
    posts: impl Iterator<Item = Cell>,
    centre: Cell,
    stride: Distance,
    [least, greatest]: [Distance; 2],
    sums: &mut Vec<u16>,
    mut mark: impl FnMut(usize),
) -> usize {
    let radius = usize::from((stride + greatest).0);
    let least = usize::from(least.0);
    let greatest = usize::from(greatest.0);
    let span =
        |at: u8, length: u8| usize::from(at).saturating_sub(radius)..(usize::from(at) + radius + 1).min(length.into());
    let columns = span(centre.column, size.columns);
    let rows = span(centre.row, size.rows);
    let across = columns.len();
    let down = rows.len();
    let width = columns.len() + 1;
    sums.clear();
    sums.resize(width * (down + 1), 0);
    for post in posts {
        sums[(usize::from(post.row) - rows.start + 1) * width + usize::from(post.column) - columns.start + 1] = 1;
    }
    for y in 1..=down {
        let mut in_row = 0;
        for at in y * width + 1..(y + 1) * width {
            in_row += sums[at];
            sums[at] = sums[at - width] + in_row;
        }
    }
    let within = |x: usize, y: usize, distance: usize| {
        let left = x.saturating_sub(distance);
        let right = (x + distance + 1).min(across);
        let top = y.saturating_sub(distance) * width;
        let bottom = (y + distance + 1).min(down) * width;
        (sums[bottom + right] - sums[top + right]) - (sums[bottom + left] - sums[top + left])
    };
    for (y, x) in (0..down).flat_map(|y| (0..across).map(move |x| (y, x))) {
        if within(x, y, greatest) > within(x, y, least - 1) {
            mark((rows.start + y) * usize::from(size.columns) + columns.start + x);
        }
    }
    across * down
}
