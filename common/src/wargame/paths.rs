//! Where a unit can get to in one move, and by which path.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{Cell, Movement, Position, Unit};

/// What a path costs, and then how crooked it is, so that the straightest of the cheapest paths is chosen.
type Price = (Movement, u16);

/// The cells that paths from one unit end on, whether or not it may stop there.
pub(super) struct Reach {
    /// For each cell, the best path's price and the cell before it. The start has itself before it.
    best: BTreeMap<Cell, (Price, Cell)>,
}

impl Reach {
    /// Explores from the unit. With a `goal`, only the path to that cell is sure to be found.
    pub(super) fn new(position: &Position, unit: &Unit, goal: Option<Cell>) -> Reach {
        let budget = position.rules()[unit.kind].movement;
        // No step costs less than 1, so the distance left is a floor on the cost left.
        let floor = |cell: Cell| Movement(goal.map_or(0, |goal| cell.distance(goal).0));
        let mut best = BTreeMap::from([(unit.cell, ((Movement(0), 0), unit.cell))]);
        let mut frontier = BinaryHeap::from([Reverse((floor(unit.cell), 0, unit.cell))]);
        while let Some(Reverse((estimate, diagonals, cell))) = frontier.pop() {
            let spent = estimate - floor(cell);
            if Some(cell) == goal {
                break;
            }
            let is_blocked = cell != unit.cell && position.piece(cell).is_some();
            if is_blocked || best[&cell].0 != (spent, diagonals) {
                continue;
            }
            for next in position.size().neighbours(cell) {
                let Some(cost) = position.cost(next) else { continue };
                let price = (spent + cost, diagonals + u16::from(next.column != cell.column && next.row != cell.row));
                if price.0 + floor(next) <= budget && best.get(&next).is_none_or(|(known, _)| price < *known) {
                    best.insert(next, (price, cell));
                    frontier.push(Reverse((price.0 + floor(next), price.1, next)));
                }
            }
        }
        Reach { best }
    }

    /// Every cell reached, the start included.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.best.keys().copied()
    }

    /// The cheapest path to a cell, from the start to that cell inclusive.
    pub(super) fn path(&self, to: Cell) -> Option<Vec<Cell>> {
        let mut path = vec![to];
        let mut cell = to;
        loop {
            let (_, before) = *self.best.get(&cell)?;
            if before == cell {
                path.reverse();
                return Some(path);
            }
            path.push(before);
            cell = before;
        }
    }
}
