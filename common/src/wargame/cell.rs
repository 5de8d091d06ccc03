//! The board's geometry.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Distance;
use crate::fault::excerpt;

/// To the cells around one, in columns and rows, the straight steps first.
pub(super) const STEPS: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];

/// A square of the board, counted from 0 at the top left. In JSON it is `[column, row]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// From the left.
    pub column: u8,
    /// From the top.
    pub row: u8,
}

impl Cell {
    /// The cell at this column and row.
    pub const fn new(column: u8, row: u8) -> Cell {
        Cell { column, row }
    }

    /// The number of steps to `other`, a diagonal step counting as one.
    pub fn distance(self, other: Cell) -> Distance {
        Distance(self.column.abs_diff(other.column).max(self.row.abs_diff(other.row)).into())
    }
}

impl From<[u8; 2]> for Cell {
    fn from([column, row]: [u8; 2]) -> Cell {
        Cell { column, row }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> [u8; 2] {
        [cell.column, cell.row]
    }
}

/// A board's width and height, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The width.
    pub columns: u8,
    /// The height.
    pub rows: u8,
}

impl Size {
    /// The largest board: a click names its column and its row in one byte each, after adding 64.
    pub const MAX: Size = Size { columns: 192, rows: 192 };

    /// Whether the cell is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.columns && cell.row < self.rows
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell { column, row }))
    }

    /// The cell that lies so many columns and rows from `cell`, if it is on the board.
    pub fn offset(self, cell: Cell, columns: i8, rows: i8) -> Option<Cell> {
        let cell = Cell::new(cell.column.checked_add_signed(columns)?, cell.row.checked_add_signed(rows)?);
        self.contains(cell).then_some(cell)
    }

    /// The cells at this distance from `cell` or nearer, in reading order.
    pub fn around(self, cell: Cell, distance: Distance) -> impl Iterator<Item = Cell> {
        let distance = u8::try_from(distance.0).unwrap_or(u8::MAX);
        let span = move |at: u8, length: u8| {
            at.saturating_sub(distance)..at.saturating_add(distance).saturating_add(1).min(length)
        };
        span(cell.row, self.rows)
            .flat_map(move |row| span(cell.column, self.columns).map(move |column| Cell { column, row }))
    }

    /// The up to eight cells around `cell`.
    pub(super) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        STEPS.into_iter().filter_map(move |(columns, rows)| self.offset(cell, columns, rows))
    }

    /// How many cells it has.
    pub fn area(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The cell's rank in reading order, if it is on the board.
    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column))
    }
}

/// Text that is not a [`Size`].
#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not a size: expected COLUMNSxROWS, such as 28x14, and at most {max}", max = Size::MAX)]
pub struct BadSize(String);

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Size, BadSize> {
        let length = |text: &str| text.trim().parse().ok().filter(|length| (1..=Size::MAX.rows).contains(length));
        let size = text.split_once(['x', 'X', '×']).and_then(|(columns, rows)| length(columns).zip(length(rows)));
        size.map(|(columns, rows)| Size { columns, rows }).ok_or_else(|| BadSize(excerpt(text)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
