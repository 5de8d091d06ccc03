//! Lays the visible tiles into one image at the screen's own resolution, with shores and a faint grid.

use std::collections::HashMap;
use std::f32::consts::TAU;

use fltk::enums::ColorDepth;
use fltk::prelude::*;
use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};
use wargame_common::wargame::{Cell, Position};

use super::tiles::{GROUND, Tiles};
use crate::ui::Rect;

/// The terrain that gets shores.
const WATER: &str = "w";
const NEIGHBOURS: [(i8, i8); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
const MAX_SCALED_TILES: usize = 1000;
const SAND: [u8; 3] = [0xe6, 0xd8, 0xa4];
const FOAM: [u8; 3] = [0xb4, 0xe4, 0xee];

/// All that decides how one cell looks.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Look {
    code: String,
    variant: usize,
    /// For water, which of the [`NEIGHBOURS`] are land.
    land: [bool; 8],
}

/// An image that is on screen, and what it was made from.
struct Laid {
    looks: Vec<Look>,
    frame: (Rect, Rect, f32),
    image: fltk::image::RgbImage,
    is_used: bool,
}

pub(super) struct Terrain {
    tiles: Tiles,
    scaled: HashMap<(Look, u32), RgbImage>,
    laid: Vec<Laid>,
}

impl Terrain {
    pub(super) fn new(tiles: Tiles) -> Terrain {
        Terrain { tiles, scaled: HashMap::new(), laid: Vec::new() }
    }

    pub(super) fn paint(&mut self, position: &Position, board: Rect, visible: Rect, scale: f32) {
        let tile = board.w / i32::from(position.size().columns);
        let span = |start: i32, length: i32| (start / tile) as u8..=((start + length - 1) / tile) as u8;
        let columns = span(visible.x - board.x, visible.w);
        let cells: Vec<_> = span(visible.y - board.y, visible.h)
            .flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)))
            .collect();
        let looks: Vec<_> = cells.iter().map(|cell| self.look(position, *cell)).collect();
        let frame = (board, visible, scale);
        let mut known = self.laid.iter().position(|laid| laid.frame == frame && laid.looks == looks);
        if known.is_none()
            && let Some(image) = self.lay(&cells, &looks, tile, frame)
        {
            known = Some(self.laid.len());
            self.laid.push(Laid { looks, frame, image, is_used: true });
        }
        if let Some(laid) = known.map(|index| &mut self.laid[index]) {
            laid.is_used = true;
            laid.image.draw(visible.x, visible.y, visible.w, visible.h);
        }
    }

    /// Drops the images that were not painted since the last call.
    pub(super) fn forget_unused(&mut self) {
        self.laid.retain_mut(|laid| std::mem::take(&mut laid.is_used));
        if self.scaled.len() > MAX_SCALED_TILES {
            self.scaled.clear();
        }
    }

    fn look(&self, position: &Position, cell: Cell) -> Look {
        let kind = position.terrain(cell);
        let code = kind.map_or_else(String::new, |kind| position.rules()[kind].code.to_lowercase());
        let scatter = (u32::from(cell.column) * 7919 + u32::from(cell.row) * 104_729).wrapping_mul(0x9e37_79b1);
        let variant = ((scatter ^ scatter >> 15).wrapping_mul(0x85eb_ca6b) >> 20) as usize % self.tiles.variants(&code);
        let is_land = |(x, y)| position.size().offset(cell, x, y).is_some_and(|next| position.terrain(next) != kind);
        Look { land: if code == WATER { NEIGHBOURS.map(is_land) } else { [false; 8] }, code, variant }
    }

    fn lay(
        &mut self,
        cells: &[Cell],
        looks: &[Look],
        tile: i32,
        (board, visible, scale): (Rect, Rect, f32),
    ) -> Option<fltk::image::RgbImage> {
        let pixels = |units: i32| (units as f32 * scale).floor() as i32;
        let side = (tile as f32 * scale).ceil() as i32;
        let whole = Rect { x: 0, y: 0, w: pixels(visible.w), h: pixels(visible.h) };
        let mut bytes = vec![0; (whole.w * whole.h * 3) as usize];
        for (cell, look) in cells.iter().zip(looks) {
            let x = pixels(board.x - visible.x + i32::from(cell.column) * tile);
            let y = pixels(board.y - visible.y + i32::from(cell.row) * tile);
            let Some(part) = (Rect { x, y, w: side, h: side }).intersection(whole) else { continue };
            let key = (look.clone(), side as u32);
            let source = self.scaled.entry(key).or_insert_with(|| draw_tile(&self.tiles, look, side as u32)).as_raw();
            for row in part.y..part.bottom() {
                let from = (((row - y) * side + part.x - x) * 3) as usize;
                let (to, length) = (((row * whole.w + part.x) * 3) as usize, (part.w * 3) as usize);
                bytes[to..to + length].copy_from_slice(&source[from..from + length]);
            }
        }
        let mut image = fltk::image::RgbImage::new(&bytes, whole.w, whole.h, ColorDepth::Rgb8).ok()?;
        image.scale(visible.w, visible.h, false, true);
        Some(image)
    }
}

fn draw_tile(tiles: &Tiles, look: &Look, side: u32) -> RgbImage {
    let scaled = |code, variant| resize(&tiles.get(code, variant), side, side, FilterType::CatmullRom);
    let mut tile = scaled(&look.code, look.variant);
    if look.land.contains(&true) {
        let ground = scaled(GROUND, 0);
        let ramp = |depth: f32, from: f32, width: f32| ((depth - from) / width).clamp(0.0, 1.0);
        let edge = 1.2 / side as f32;
        for (x, y, Rgb(pixel)) in tile.enumerate_pixels_mut() {
            let depth = depth((x as f32 + 0.5) / side as f32, (y as f32 + 0.5) / side as f32, look.land);
            let shallows = blend(FOAM, *pixel, 0.35 + 0.65 * ramp(depth, 0.15, 0.2).sqrt());
            let beach = blend(ground[(x, y)].0, SAND, ramp(depth, 0.05, edge));
            *pixel = blend(beach, shallows, ramp(depth, 0.13, edge));
        }
    }
    if side >= 16 {
        for (x, y) in (0..side).map(|x| (x, 0)).chain((1..side).map(|y| (0, y))) {
            tile[(x, y)].0 = blend(tile[(x, y)].0, [0; 3], 0.09);
        }
    }
    tile
}

/// How far a point of a water cell is from land, in cells, with rounded corners and a wavy shore.
fn depth(x: f32, y: f32, land: [bool; 8]) -> f32 {
    const ROUNDING: f32 = 0.5;
    let gap = |at: f32, step: i8| if step == 0 { 0.0 } else { 0.5 + f32::from(step) * (0.5 - at) };
    let nearest = |range: std::ops::Range<usize>| {
        let coasts = range.filter(|index| land[*index]).map(|index| NEIGHBOURS[index]);
        coasts.map(|(across, down)| gap(x, across).hypot(gap(y, down))).fold(ROUNDING, f32::min)
    };
    let sides = ROUNDING - (ROUNDING - nearest(0..2)).hypot(ROUNDING - nearest(2..4));
    sides.min(nearest(4..8)) + 0.016 * ((x * TAU).sin() + (y * TAU).sin() + ((x + y) * 2.0 * TAU).sin() * 0.6)
}

fn blend(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    std::array::from_fn(|index| (f32::from(from[index]) * (1.0 - share) + f32::from(to[index]) * share) as u8)
}
