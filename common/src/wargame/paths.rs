//! Where a unit can get to in one move, and by which path.

use std::cell::RefCell;

use super::cell::STEPS;
use super::v2::{Cell, Movement, Position, Unit, UnitKind};

/// Ends a list of cells that cost the same.
const NONE: u32 = u32::MAX;
const UNSEEN: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
struct Node {
    spent: u16,
    /// How crooked the path is, so that the straightest of the cheapest paths is chosen.
    diagonals: u16,
    /// The last step of the path, in [`STEPS`].
    step: u8,
    cell: Cell,
    /// The next node that costs the same.
    next: u32,
}

/// The cells that paths from one cell end on, whether or not a unit may stop there.
///
/// Exploring again reuses its memory, so a search can ask thousands of times without allocating.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// The top left of the part of the board that is in range, which has a closed border one cell wide.
    corner: (i32, i32),
    width: usize,
    nodes: Vec<Node>,
    /// For each cost, the first node of its list.
    buckets: Vec<u32>,
    cells: Vec<Cell>,
}

impl Reach {
    /// The cheapest path of a unit among the position's pieces, from its cell to the goal inclusive.
    pub(super) fn path_of(position: &Position, unit: &Unit, goal: Cell) -> Option<Vec<Cell>> {
        thread_local! {
            /// Each move is checked with this, so that none has to set memory aside.
            static SCRATCH: RefCell<Reach> = RefCell::default();
        }
        let budget = position.rules()[unit.kind].movement;
        SCRATCH.with_borrow_mut(|reach| {
            reach.search(position, Some(unit.kind), unit.cell, budget, Some(goal), |cell| position.is_taken(cell));
            reach.path(goal)
        })
    }

    /// Explores one move of a unit among the position's pieces.
    pub(super) fn explore_unit(&mut self, position: &Position, unit: &Unit) {
        let budget = position.rules()[unit.kind].movement;
        self.explore_as(position, unit.kind, unit.cell, budget, |cell| position.is_taken(cell));
    }

    /// Explores the position's terrain from a cell. A path may end on a cell that `is_blocked`, and never crosses one.
    pub fn explore(&mut self, position: &Position, from: Cell, budget: Movement, is_blocked: impl Fn(Cell) -> bool) {
        self.search(position, None, from, budget, None, is_blocked);
    }

    /// The same at the costs of a type of unit, whose movement class may have its own.
    pub fn explore_as(
        &mut self,
        position: &Position,
        kind: UnitKind,
        from: Cell,
        budget: Movement,
        is_blocked: impl Fn(Cell) -> bool,
    ) {
        self.search(position, Some(kind), from, budget, None, is_blocked);
    }

    /// A step costs what its cell costs to enter, from whichever side. So with cells taken from the cheapest up, the
    /// first path to find a cell is a cheapest one, and each cell is queued once.
    fn search(
        &mut self,
        position: &Position,
        kind: Option<UnitKind>,
        from: Cell,
        budget: Movement,
        goal: Option<Cell>,
        is_blocked: impl Fn(Cell) -> bool,
    ) {
        let budget = budget.0.min(UNSEEN - 1);
        let costs = position.ground().costs(kind);
        let columns = usize::from(position.size().columns);
        let Some(start) = self.reset(position, from, budget) else { return };
        let offsets = STEPS.map(|(across, down)| isize::from(across) + isize::from(down) * self.width as isize);
        self.nodes[start] = Node { spent: 0, diagonals: 0, step: 0, cell: from, next: NONE };
        self.buckets[0] = start as u32;
        self.cells.push(from);
        // A step costs at least 1, so a path that is to end on the goal must be this near it by now.
        let toll = goal.and_then(|goal| position.size().index(goal)).map_or(0, |index| costs(index).0 - 1);
        let is_astray =
            |cell: Cell, left: u16| goal.is_some_and(|goal| cell.distance(goal).0.saturating_add(toll) > left);
        for spent in 0..budget {
            if goal.is_some_and(|goal| self.contains(goal)) {
                return;
            }
            let mut at = self.buckets[usize::from(spent)];
            while at != NONE {
                let here = at as usize;
                let Node { diagonals, cell, next, .. } = self.nodes[here];
                at = next;
                if is_astray(cell, budget - spent) || (spent > 0 && is_blocked(cell)) {
                    continue;
                }
                for (step, (across, down)) in (0..).zip(STEPS) {
                    let there = here.wrapping_add_signed(offsets[usize::from(step)]);
                    let node = &mut self.nodes[there];
                    if node.spent <= spent {
                        continue;
                    }
                    let cell = Cell::new(cell.column.wrapping_add_signed(across), cell.row.wrapping_add_signed(down));
                    let total =
                        spent.saturating_add(costs(usize::from(cell.row) * columns + usize::from(cell.column)).0);
                    let diagonals = diagonals + u16::from(step >= 4);
                    if node.spent == UNSEEN && total <= budget {
                        let next = std::mem::replace(&mut self.buckets[usize::from(total)], there as u32);
                        *node = Node { spent: total, diagonals, step, cell, next };
                        self.cells.push(cell);
                    } else if node.spent == total && diagonals < node.diagonals {
                        node.diagonals = diagonals;
                        node.step = step;
                    }
                }
            }
        }
    }

    /// Lays out the nodes around a cell, and gives that cell's.
    fn reset(&mut self, position: &Position, from: Cell, budget: u16) -> Option<usize> {
        let span = |at: u8, length: u8| {
            let first = (i32::from(at) - i32::from(budget)).max(0);
            (first - 1, ((i32::from(at) + i32::from(budget) + 1).min(length.into()) - first).max(0) as usize + 2)
        };
        let (left, width) = span(from.column, position.size().columns);
        let (top, height) = span(from.row, position.size().rows);
        self.corner = (left, top);
        self.width = width;
        // The border seems to be reached for nothing, so that no path enters it. Its cell is on no board.
        let border = Node { spent: 0, diagonals: 0, step: 0, cell: Cell::new(u8::MAX, u8::MAX), next: NONE };
        self.nodes.clear();
        self.nodes.resize(width * height, border);
        for row in self.nodes.chunks_exact_mut(width).take(height - 1).skip(1) {
            for node in &mut row[1..width - 1] {
                node.spent = UNSEEN;
            }
        }
        self.buckets.clear();
        self.buckets.resize(usize::from(budget) + 1, NONE);
        self.cells.clear();
        self.index(from).filter(|_| position.size().contains(from))
    }

    #[inline]
    fn index(&self, cell: Cell) -> Option<usize> {
        let across = (i32::from(cell.column) - self.corner.0) as usize;
        let down = (i32::from(cell.row) - self.corner.1) as usize;
        (across < self.width).then(|| down.wrapping_mul(self.width).wrapping_add(across))
    }

    #[inline]
    fn node(&self, cell: Cell) -> Option<&Node> {
        self.nodes.get(self.index(cell)?).filter(|node| node.cell == cell && cell.column != u8::MAX)
    }

    /// Every cell reached, with the start first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether a path ends on this cell.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.node(cell).is_some()
    }

    /// The cheapest path to a cell, from the start to that cell inclusive.
    pub fn path(&self, to: Cell) -> Option<Vec<Cell>> {
        let before = |node: &&Node| {
            let (across, down) = STEPS[usize::from(node.step)];
            let cell =
                Cell::new(node.cell.column.wrapping_add_signed(-across), node.cell.row.wrapping_add_signed(-down));
            self.node(cell).filter(|_| node.spent > 0)
        };
        let end = self.node(to)?;
        // A step costs at least 1, so this is room for most.
        let mut path = Vec::with_capacity(usize::from(end.spent.min(15)) + 1);
        path.extend(std::iter::successors(Some(end), before).map(|node| node.cell));
        path.reverse();
        Some(path)
    }
}
