//! The lie of a random map: its rivers, lakes, ridges and woods, and the roads that join it all.
//!
//! The board lies on its long side, and whatever is done to a cell is done to its twin, half a turn away.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::noise::Noise;
use crate::wargame::v2::{Cell, Size, Symmetry};

/// One stream rises in about so many cells.
const CELLS_A_STREAM: usize = 900;
/// The main river has a crossing for about so many rows.
const ROWS_A_FORD: u8 = 9;

/// From the easiest to cross to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Soil {
    Plain,
    Wood,
    Ridge,
    Water,
}

pub(super) struct Land {
    pub(super) size: Size,
    pub(super) noise: Noise,
    soil: Vec<Soil>,
    /// As it was before any road.
    first_soil: Vec<Soil>,
    /// Where the roads cross the main river, in its upper half.
    pub(super) fords: Vec<Cell>,
}

impl Land {
    pub(super) fn new(size: Size, noise: Noise) -> Land {
        let soil = vec![Soil::Plain; size.area()];
        let mut land = Land { size, noise, soil, first_soil: Vec::new(), fords: Vec::new() };
        let share = |label, least: f32, most: f32| least + (most - least) * (1.0 + noise.white(label, -1)) / 2.0;
        let span = (f32::from(size.rows) / 2.0).clamp(5.0, 16.0);
        let height = land.field(1, 1.3 * span);
        let crest = land.field(2, 1.5 * span);
        let damp = land.field(3, 0.3 * span + 1.5);
        land.cover(Soil::Water, share(0, 0.02, 0.07), |index| -height[index]);
        // A ridge follows the line on which one field is 0, for as long as the ground is high.
        land.cover(Soil::Ridge, share(1, 0.07, 0.12), |index| 0.5 * height[index] - 2.0 * crest[index].abs());
        land.cover(Soil::Wood, share(2, 0.16, 0.25), |index| damp[index] + 0.25 * height[index]);
        land.run_river();
        for stream in 0..(size.area() / CELLS_A_STREAM).div_ceil(2) {
            land.run_stream(stream as i32, &height);
        }
        land.first_soil = land.soil.clone();
        land
    }

    pub(super) fn was_water(&self, cell: Cell) -> bool {
        self.first_soil[self.index(cell)] == Soil::Water
    }

    /// The cells of a road from a gate over the first ford to the gate's twin. It has no diagonal step.
    pub(super) fn highway(&self, gate: Cell) -> BTreeSet<Cell> {
        let toll = |from: Cell, to: Cell| {
            let bend = self.noise.branch(10).white(to.column.into(), to.row.into()).abs() * 3.0;
            let cost = [4, 12, 60, 40][self.at(to) as usize] + bend as u32 + 8 * u32::from(self.was_water(to));
            (from.column == to.column || from.row == to.row).then_some(cost)
        };
        let ford = self.fords.first().copied().unwrap_or(gate);
        [gate, self.twin(gate)].into_iter().flat_map(|end| self.route(ford, toll, |cell| cell == end)).collect()
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.size.columns) + usize::from(cell.column)
    }

    pub(super) fn twin(&self, cell: Cell) -> Cell {
        Symmetry::Turned.twin(self.size, cell)
    }

    pub(super) fn at(&self, cell: Cell) -> Soil {
        self.soil[self.index(cell)]
    }

    pub(super) fn set(&mut self, cell: Cell, soil: Soil) {
        for index in [cell, self.twin(cell)].map(|cell| self.index(cell)) {
            self.soil[index] = soil;
        }
    }

    /// A smooth value for each cell, which its twin shares.
    fn field(&self, label: i64, span: f32) -> Vec<f32> {
        let hills = |cell: Cell| self.noise.branch(label).hills(cell.column.into(), cell.row.into(), span);
        self.size.cells().map(|cell| hills(cell) + hills(self.twin(cell))).collect()
    }

    /// Turns a share of the board into this soil: the plain cells that suit it best.
    fn cover(&mut self, soil: Soil, share: f32, suits: impl Fn(usize) -> f32) {
        let mut cells: Vec<_> = self.size.cells().filter(|cell| self.at(*cell) == Soil::Plain).collect();
        cells.sort_by(|one, other| suits(self.index(*other)).total_cmp(&suits(self.index(*one))));
        for cell in cells.into_iter().take((share * self.size.area() as f32) as usize) {
            self.set(cell, soil);
        }
    }

    /// The river winds from the top edge to the centre, and its twin on to the bottom.
    fn run_river(&mut self) {
        let Size { columns, rows } = self.size;
        let middle = f32::from(columns - 1) / 2.0;
        let half = f32::from(rows - 1) / 2.0;
        let noise = self.noise.branch(4);
        let sway = (f32::from(columns) / 9.0).min(7.0);
        let span = (f32::from(rows) / 3.0).clamp(4.0, 11.0);
        let course = |row: f32| {
            let bend = noise.hills(row - half, 0.0, span) - noise.hills(half - row, 0.0, span);
            let drift = noise.white(0, -1) * (row - half) / half;
            (middle + (sway * bend + drift * f32::from(columns) / 8.0).clamp(-middle / 2.5, middle / 2.5)).round() as u8
        };
        let fords = rows.div_ceil(ROWS_A_FORD).max(2);
        let mut last = course(0.0);
        for row in 0..rows.div_ceil(2) {
            // It has no diagonal step, through which a unit could slip.
            let next = if row + 1 == rows.div_ceil(2) { columns / 2 } else { course(f32::from(row) + 1.0) };
            let widening = u8::from(columns > 24 && noise.hills(row.into(), 9.0, 4.0) > -0.1);
            for column in last.min(next)..=last.max(next) + widening {
                self.set(Cell::new(column, row), Soil::Water);
            }
            let row_of_ford = |ford: u8| u16::from(2 * ford + 1) * u16::from(rows) / u16::from(2 * fords);
            if (0..fords).any(|ford| row_of_ford(ford) == u16::from(row)) {
                self.fords.push(Cell::new(last, row));
            }
            last = next;
        }
    }

    /// A stream rises somewhere, and follows the low ground to the nearest water.
    fn run_stream(&mut self, number: i32, height: &[f32]) {
        let sources = self.size.cells().filter(|cell| self.at(*cell) == Soil::Ridge);
        let luck = |cell: &Cell| self.noise.branch(5).branch(number.into()).branch(self.index(*cell) as i64).0;
        let Some(source) = sources.max_by_key(luck) else { return };
        let toll = |from: Cell, to: Cell| {
            let climb = height[self.index(to)]
                + 3.0
                + 2.0 * self.noise.branch(6).hills(to.column.into(), to.row.into(), 3.0)
                + 1.5 * self.noise.branch(8).white(to.column.into(), to.row.into());
            (from.column == to.column || from.row == to.row).then_some((climb * climb) as u32 + 1)
        };
        for cell in self.route(source, toll, |cell| self.at(cell) == Soil::Water) {
            self.set(cell, Soil::Water);
        }
    }

    /// The cheapest way to a goal, from its end back to its start.
    fn route(&self, from: Cell, toll: impl Fn(Cell, Cell) -> Option<u32>, is_goal: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut before = vec![None; self.size.area()];
        let mut frontier = BinaryHeap::from([Reverse((0, from, from))]);
        while let Some(Reverse((spent, cell, last))) = frontier.pop() {
            if before[self.index(cell)].is_some() {
                continue;
            }
            before[self.index(cell)] = Some(last);
            if is_goal(cell) {
                return std::iter::successors(Some(cell), |cell| before[self.index(*cell)].filter(|_| *cell != from))
                    .collect();
            }
            let next = self.size.neighbours(cell).filter(|next| before[self.index(*next)].is_none());
            frontier.extend(next.filter_map(|next| Some(Reverse((spent + toll(cell, next)?, next, cell)))));
        }
        Vec::new()
    }

    /// Clears a road of plain, which keeps to what is plain already where it can.
    pub(super) fn lay_road(&mut self, from: Cell, to: Cell) {
        let toll = |from: Cell, to: Cell| {
            Some([4, 9, 20, 40][self.at(to) as usize] + u32::from(from.column != to.column && from.row != to.row))
        };
        for cell in self.route(from, toll, |cell| cell == to) {
            // A ford is two cells wide, so that one unit does not shut it.
            let beside =
                self.size.offset(cell, 0, 1).filter(|beside| [cell, *beside].map(|it| self.at(it)) == [Soil::Water; 2]);
            if let Some(beside) = beside {
                self.set(beside, Soil::Plain);
            }
            self.set(cell, Soil::Plain);
        }
    }

    /// The cells that can be reached from this one over such soil, the nearest first.
    pub(super) fn flood(&self, from: Cell, crosses: impl Fn(Soil) -> bool) -> Vec<Cell> {
        let mut found = vec![from];
        let mut is_seen = vec![false; self.size.area()];
        let mut done = 0;
        is_seen[self.index(from)] = true;
        while let Some(cell) = found.get(done).copied() {
            for next in self.size.neighbours(cell) {
                let index = self.index(next);
                if crosses(self.at(next)) && !is_seen[index] {
                    is_seen[index] = true;
                    found.push(next);
                }
            }
            done += 1;
        }
        found
    }

    /// Dries each cell of water that has no other beside it.
    pub(super) fn drain_puddles(&mut self) {
        for cell in self.size.cells() {
            let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(across, down)| self.size.offset(cell, across, down));
            if self.at(cell) == Soil::Water
                && beside.into_iter().all(|next| next.is_some_and(|next| self.at(next) != Soil::Water))
            {
                self.set(cell, Soil::Plain);
            }
        }
    }

    /// Leaves no dry cell that cannot be reached from this one: an islet sinks, and an island gets a ford.
    pub(super) fn join_all(&mut self, mainland: Cell) {
        const ISLET: usize = 6;
        loop {
            let mut is_joined = vec![false; self.size.area()];
            for cell in self.flood(mainland, |soil| soil != Soil::Water) {
                is_joined[self.index(cell)] = true;
            }
            let is_cut_off = |cell: &Cell| self.at(*cell) != Soil::Water && !is_joined[self.index(*cell)];
            let Some(shore) = self.size.cells().find(is_cut_off) else { return };
            let island = self.flood(shore, |soil| soil != Soil::Water);
            let toll = |_, to| Some(if self.at(to) == Soil::Water { 10 } else { 1 });
            let way = self.route(shore, toll, |cell| is_joined[self.index(cell)]);
            let ford: Vec<_> = way.into_iter().filter(|cell| self.at(*cell) == Soil::Water).collect();
            let (cells, soil) = if island.len() < ISLET { (island, Soil::Water) } else { (ford, Soil::Plain) };
            for cell in cells {
                self.set(cell, soil);
            }
        }
    }
}
