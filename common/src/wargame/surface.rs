//! An index of what stands on the cells. Its size goes with the pieces, besides one bit a cell.

use super::v2::{Cell, Size, UnitId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Surface {
    size: Size,
    /// Whether each cell has a building or a unit.
    taken: Box<[u64]>,
    /// The units that are inside nothing, in the order of their cells.
    standing: Vec<(Cell, UnitId)>,
}

impl Surface {
    /// A unit on a building's cell is inside it.
    pub(super) fn new(
        size: Size,
        built: impl Iterator<Item = Cell>,
        units: impl Iterator<Item = (Cell, UnitId)>,
    ) -> Surface {
        let mut surface = Surface { size, taken: vec![0; size.area().div_ceil(64)].into(), standing: Vec::new() };
        for cell in built {
            surface.flip(cell);
        }
        let mut standing: Vec<_> = units.filter(|(cell, _)| !surface.is_taken(*cell)).collect();
        standing.sort_unstable();
        standing.shrink_to_fit();
        for (cell, _) in &standing {
            surface.flip(*cell);
        }
        Surface { standing, ..surface }
    }

    fn flip(&mut self, cell: Cell) {
        if let Some(index) = self.size.index(cell) {
            self.taken[index / 64] ^= 1 << (index % 64);
        }
    }

    #[inline]
    pub(super) fn is_taken(&self, cell: Cell) -> bool {
        self.size.index(cell).is_some_and(|index| self.taken[index / 64] >> (index % 64) & 1 == 1)
    }

    fn rank(&self, cell: Cell) -> Result<usize, usize> {
        self.standing.binary_search_by_key(&cell, |(cell, _)| *cell)
    }

    pub(super) fn unit(&self, cell: Cell) -> Option<UnitId> {
        self.rank(cell).ok().map(|rank| self.standing[rank].1)
    }

    /// Takes off the unit that stands there, if any does.
    pub(super) fn lift(&mut self, cell: Cell) {
        if let Ok(rank) = self.rank(cell) {
            self.standing.remove(rank);
            self.flip(cell);
        }
    }

    /// Stands a unit on a cell, unless something is there.
    pub(super) fn put(&mut self, cell: Cell, unit: UnitId) {
        if !self.is_taken(cell)
            && let Err(rank) = self.rank(cell)
        {
            self.standing.insert(rank, (cell, unit));
            self.flip(cell);
        }
    }
}
