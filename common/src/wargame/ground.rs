//! A board without its pieces: what never changes during a game.

use std::sync::Arc;

use super::v2::{Cell, Movement, Rules, Size, TerrainKind, UnitKind};

/// A board without its pieces. It costs nothing to copy, nor to compare with a copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground(Arc<Land>);

#[derive(Debug, PartialEq, Eq)]
struct Land {
    rules: Arc<Rules>,
    size: Size,
    terrain: Box<[TerrainKind]>,
}

impl Ground {
    pub(super) fn new(rules: Arc<Rules>, size: Size, terrain: Vec<TerrainKind>) -> Ground {
        Ground(Land { rules, size, terrain: terrain.into() }.into())
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.0.size
    }

    /// The rules that name its terrain.
    #[inline]
    pub fn rules(&self) -> &Arc<Rules> {
        &self.0.rules
    }

    /// The terrain of a cell, if the cell is on the board.
    pub fn at(&self, cell: Cell) -> Option<TerrainKind> {
        self.0.size.index(cell).map(|index| self.0.terrain[index])
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[TerrainKind]> {
        self.0.terrain.chunks(self.0.size.columns.into())
    }

    /// What a cell costs to enter, by its rank in reading order: for a type of unit, or else for one of no class.
    #[inline]
    pub(super) fn costs(&self, kind: Option<UnitKind>) -> impl Fn(usize) -> Movement {
        let terrain = &self.0.terrain[..];
        let costs = self.0.rules.costs(kind);
        move |index| costs[usize::from(terrain[index].0)]
    }
}
