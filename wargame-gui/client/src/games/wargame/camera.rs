//! Which part of the board shows, and how large: the one place where cells become points and points become cells.

use wargame_common::wargame::v2::{Cell, Size};

use crate::kit::Intent;
use crate::ui::{FINGER, Point, Rect};

const MAX_TILE: i32 = 144;
/// Zooming out stops at this, or at the size that fits if that is smaller.
const LEAST_ZOOMED_TILE: i32 = 24;
/// A board that would fit only with smaller cells than the first opens with the second.
const OPENING_TILES: (i32, i32) = (14, 32);
const OPENING_TILES_FOR_FINGERS: (i32, i32) = (32, FINGER);
const ZOOM_STEP: f32 = 1.2;
/// How far one key press or wheel notch scrolls.
const SCROLL_STEP: f32 = 64.0;

#[derive(Clone, Copy)]
pub(super) struct Camera {
    size: Size,
    /// Where the board may be drawn.
    pub(super) view: Rect,
    /// The side of a cell, unless the board is fitted to the view.
    zoomed_tile: Option<i32>,
    /// The point of the board, in cells, that is in the middle of the view.
    centre: Point,
    /// The cell that the keyboard points at, until the mouse moves.
    pub(super) cursor: Option<Cell>,
    /// Where the cursor appears.
    home: Cell,
}

impl Camera {
    pub(super) fn new(size: Size) -> Camera {
        let centre = Point { x: f32::from(size.columns) / 2.0, y: f32::from(size.rows) / 2.0 };
        let home = Cell::new(size.columns / 2, size.rows / 2);
        Camera { size, view: Rect::default(), zoomed_tile: None, centre, cursor: None, home }
    }

    /// One that opens on this cell, if the board is too large to open whole.
    pub(super) fn opening_on(size: Size, home: Option<Cell>) -> Camera {
        let camera = Camera::new(size);
        Camera { home: home.unwrap_or(camera.home), ..camera }
    }

    /// Says where the board is drawn, and whether its cells must be large enough to tap.
    pub(super) fn frame(&mut self, view: Rect, is_for_fingers: bool) {
        let is_first = self.view == Rect::default();
        self.view = view;
        let (least, opening) = if is_for_fingers { OPENING_TILES_FOR_FINGERS } else { OPENING_TILES };
        if is_first && self.fitting_tile() < least {
            self.zoomed_tile = Some(opening);
            self.reveal(self.home, self.home);
        }
    }

    /// Does what is asked, if it is about the view. Says whether it was.
    pub(super) fn act(&mut self, intent: Intent) -> bool {
        match intent {
            Intent::Drag { from, to, .. } => self.drag(from, to),
            Intent::Wheel { at, across, down } => self.wheel(at, across, down),
            Intent::Scroll(across, down) => self.scroll(across, down),
            Intent::Zoom(steps) => self.zoom(steps, self.cursor.map(|cell| self.rect(cell).centre())),
            Intent::Fit => self.fit(),
            Intent::Look(at) => {
                self.centre = Point { x: at.x * f32::from(self.size.columns), y: at.y * f32::from(self.size.rows) }
            }
            Intent::Point => self.home = self.cursor.take().unwrap_or(self.home),
            Intent::Step(across, down) => {
                let next = |cell| self.size.offset(cell, across, down).unwrap_or(cell);
                self.point_at(self.cursor.map_or(self.home, next));
            }
            _ => return false,
        }
        true
    }

    /// Scrolls as little as it takes to show the cells up to so far around this one.
    pub(super) fn show_around(&mut self, cell: Cell, distance: i32) {
        let margin = distance * self.tile();
        let around = self.rect(cell).inset(-margin, -margin);
        self.drag(around.centre(), around.kept_in(self.view).centre());
    }

    /// Puts the cursor on a cell, and shows that with its neighbours.
    pub(super) fn point_at(&mut self, cell: Cell) {
        self.show_around(cell, 1);
        self.cursor = Some(cell);
    }

    /// The cells of which any part shows, in reading order.
    pub(super) fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let board = self.board();
        let tile = self.tile();
        let seen = board.intersection(self.view).unwrap_or(Rect { w: 0, h: 0, ..board });
        let span = move |start: i32, length: i32| (start / tile) as u8..((start + length + tile - 1) / tile) as u8;
        let columns = span(seen.x - board.x, seen.w);
        span(seen.y - board.y, seen.h).flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }

    pub(super) fn shows_all(&self) -> bool {
        self.board().intersection(self.view) == Some(self.board())
    }

    /// The whole board in `view`.
    pub(super) fn fitted(size: Size, view: Rect) -> Camera {
        Camera { view, ..Camera::new(size) }
    }

    /// As much of the board as it takes to leave none of `view` bare.
    pub(super) fn covering(size: Size, view: Rect) -> Camera {
        let tile = (view.w / i32::from(size.columns)).max(view.h / i32::from(size.rows)) + 1;
        Camera { zoomed_tile: Some(tile), ..Camera::fitted(size, view) }
    }

    fn fitting_tile(&self) -> i32 {
        (self.view.w / i32::from(self.size.columns)).min(self.view.h / i32::from(self.size.rows)).clamp(1, MAX_TILE)
    }

    pub(super) fn tile(&self) -> i32 {
        self.zoomed_tile.unwrap_or_else(|| self.fitting_tile())
    }

    /// Where the whole board lies. It is centred along an axis where it fits, and leaves no gap where it does not.
    pub(super) fn board(&self) -> Rect {
        let tile = self.tile();
        let place = |start: i32, room: i32, cells: u8, centre: f32| {
            let length = i32::from(cells) * tile;
            let wanted = room / 2 - (centre * tile as f32).round() as i32;
            (start + if length <= room { (room - length) / 2 } else { wanted.clamp(room - length, 0) }, length)
        };
        let (x, w) = place(self.view.x, self.view.w, self.size.columns, self.centre.x);
        let (y, h) = place(self.view.y, self.view.h, self.size.rows, self.centre.y);
        Rect { x, y, w, h }
    }

    pub(super) fn rect(&self, cell: Cell) -> Rect {
        let board = self.board();
        let tile = self.tile();
        Rect { x: board.x + i32::from(cell.column) * tile, y: board.y + i32::from(cell.row) * tile, w: tile, h: tile }
    }

    /// The cell's place, if any of it shows.
    pub(super) fn visible_rect(&self, cell: Cell) -> Option<Rect> {
        Some(self.rect(cell)).filter(|rect| rect.intersection(self.view).is_some())
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Cell> {
        let at = self.in_cells(point);
        (self.view.contains(point) && self.board().contains(point)).then(|| Cell::new(at.x as u8, at.y as u8))
    }

    fn in_cells(&self, point: Point) -> Point {
        let board = self.board();
        let tile = self.tile() as f32;
        Point { x: (point.x - board.x as f32) / tile, y: (point.y - board.y as f32) / tile }
    }

    /// Brings a point of the board, given in cells, to a point of the view.
    fn bring(&mut self, cells: Point, to: Point) {
        let middle = self.view.centre();
        let tile = self.tile() as f32;
        self.centre = Point { x: cells.x + (middle.x - to.x) / tile, y: cells.y + (middle.y - to.y) / tile };
    }

    fn drag(&mut self, from: Point, to: Point) {
        self.bring(self.in_cells(from), to);
    }

    fn scroll(&mut self, across: i32, down: i32) {
        let middle = self.view.centre();
        self.drag(Point { x: middle.x + across as f32 * SCROLL_STEP, y: middle.y + down as f32 * SCROLL_STEP }, middle);
    }

    fn wheel(&mut self, at: Point, across: i32, down: i32) {
        if self.view.contains(at) {
            self.scroll(across, 0);
            self.zoom(-down.signum(), Some(at));
        }
    }

    /// Zooms in or out, keeping what is under `anchor`, or else in the middle, where it is.
    fn zoom(&mut self, steps: i32, anchor: Option<Point>) {
        let anchor = anchor.unwrap_or(self.view.centre());
        let held = self.in_cells(anchor);
        let fitting = self.fitting_tile();
        let wanted = (self.tile() as f32 * ZOOM_STEP.powi(steps)) as i32 + steps.max(0);
        self.zoomed_tile = Some(wanted.clamp(fitting.min(LEAST_ZOOMED_TILE), MAX_TILE)).filter(|tile| *tile != fitting);
        self.bring(held, anchor);
    }

    fn fit(&mut self) {
        *self = Camera { cursor: self.cursor, home: self.home, ..Camera::fitted(self.size, self.view) };
    }

    /// Scrolls to the nearest of some cells, unless that is in full view.
    pub(super) fn reveal_any(&mut self, cells: impl Iterator<Item = Cell>) {
        let rank = |cell: &Cell| {
            let rect = self.rect(*cell);
            (rect.intersection(self.view) != Some(rect), rect.centre().distance(self.view.centre()) as i32)
        };
        if let Some(nearest) = cells.min_by_key(rank) {
            self.reveal(nearest, nearest);
        }
    }

    /// Scrolls to two cells, unless both are in full view.
    pub(super) fn reveal(&mut self, from: Cell, to: Cell) {
        let [from, to] = [from, to].map(|cell| self.rect(cell));
        if [from, to].iter().any(|rect| rect.intersection(self.view) != Some(*rect)) {
            self.drag(from.centre().towards(to.centre(), 0.5), self.view.centre());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VIEW: Rect = Rect { x: 0, y: 32, w: 1280, h: 600 };

    #[test]
    fn every_corner_of_every_visible_cell_leads_back_to_it() {
        for size in [Size { columns: 5, rows: 3 }, Size { columns: 48, rows: 26 }, Size::MAX] {
            let mut camera = Camera::fitted(size, VIEW);
            for step in 0..12 {
                for (cell, rect) in size.cells().filter_map(|cell| Some((cell, camera.rect(cell).intersection(VIEW)?)))
                {
                    assert_eq!(camera.cell_at(Point::new(rect.x, rect.y)), Some(cell));
                    assert_eq!(camera.cell_at(Point::new(rect.right() - 1, rect.bottom() - 1)), Some(cell));
                }
                assert!(camera.visible_cells().eq(size.cells().filter(|cell| camera.visible_rect(*cell).is_some())));
                assert_eq!(camera.cell_at(Point::new(camera.board().x - 1, 300)), None);
                camera.zoom(1, Some(Point::new(100 * step, 500)));
                camera.scroll(step - 5, 3 - step);
            }
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        let mut camera = Camera::fitted(Size { columns: 64, rows: 30 }, VIEW);
        let pointer = Point::new(910, 222);
        let cell = camera.cell_at(pointer);
        for _ in 0..8 {
            camera.wheel(pointer, 0, -1);
        }
        assert_eq!((camera.cell_at(pointer), camera.tile() > 80), (cell, true));
    }
}
