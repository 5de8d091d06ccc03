//! Lays the visible tiles into one image at the screen's own resolution, and keeps it for as long as it shows.

use std::collections::HashMap;

use fltk::enums::ColorDepth;
use fltk::prelude::*;
use image::RgbImage;
use wargame_common::wargame::{Cell, Ground, TerrainKind};

use super::edges::{LEAST_JOINED, Look, NEIGHBOURS, WATER, draw_tile};
use super::tiles::{GROUND, Tiles};
use crate::ui::{Rect, Shape};

/// How many pixels of joined tiles are kept.
const MAX_JOINED_PIXELS: usize = 16 << 20;

/// An image that is on screen, and the shape and the scale that it was made from.
struct Laid {
    source: (Shape, f32),
    image: fltk::image::RgbImage,
    is_used: bool,
}

pub(super) struct Terrain {
    pub(super) tiles: Tiles,
    joined: HashMap<(Look, u32), RgbImage>,
    laid: Vec<Laid>,
}

/// What is known of one terrain.
struct Facts {
    code: String,
    variants: usize,
    /// The colour of its tiles' corners, if that spills onto its neighbours.
    spill: Option<[u8; 3]>,
}

impl Terrain {
    pub(super) fn new(tiles: Tiles) -> Terrain {
        Terrain { tiles, joined: HashMap::new(), laid: Vec::new() }
    }

    /// Paints a shape that is made of tiles, and covers `rect`.
    pub(super) fn paint(&mut self, shape: &Shape, rect: Rect, scale: f32) {
        let source = (shape.clone(), scale);
        if self.laid.iter().all(|laid| laid.source != source) {
            let [w, h] = [rect.w, rect.h].map(|length| (length as f32 * scale).floor().max(1.0) as i32);
            let bytes = match shape {
                Shape::Terrain { ground, board, .. } => {
                    self.lay(ground, board.shifted(-rect.x, -rect.y), (w, h), scale)
                }
                Shape::Overview { ground, .. } => self.overview(ground, (w, h)),
                Shape::Tile { code, .. } if w == h => self.tiles.get(&code.to_lowercase(), 0, w as u32).to_vec(),
                _ => return,
            };
            let Ok(mut image) = fltk::image::RgbImage::new(&bytes, w, h, ColorDepth::Rgb8) else { return };
            image.scale(rect.w, rect.h, false, true);
            self.laid.push(Laid { source: source.clone(), image, is_used: true });
        }
        if let Some(laid) = self.laid.iter_mut().find(|laid| laid.source == source) {
            laid.is_used = true;
            laid.image.draw(rect.x, rect.y, rect.w, rect.h);
        }
    }

    /// Drops the images that were not painted since the last call.
    pub(super) fn forget_unused(&mut self) {
        self.laid.retain_mut(|laid| std::mem::take(&mut laid.is_used));
        if self.joined.values().map(|tile| tile.len() / 3).sum::<usize>() > MAX_JOINED_PIXELS {
            self.joined.clear();
        }
    }

    fn overview(&mut self, ground: &Ground, (w, h): (i32, i32)) -> Vec<u8> {
        let terrains = ground.rules().terrains();
        let colours: HashMap<_, _> =
            terrains.map(|(kind, it)| (kind, self.tiles.colour(&it.code.to_lowercase()))).collect();
        let (columns, rows) = (i32::from(ground.size().columns), i32::from(ground.size().rows));
        let cells = (0..h).flat_map(|y| (0..w).map(move |x| Cell::new((x * columns / w) as u8, (y * rows / h) as u8)));
        cells.flat_map(|cell| ground.at(cell).map_or([0; 3], |kind| colours[&kind])).collect()
    }

    fn facts(&mut self, ground: &Ground) -> HashMap<TerrainKind, Facts> {
        let facts = ground.rules().terrains().map(|(kind, terrain)| {
            let code = terrain.code.to_lowercase();
            let spill = (code != WATER && code != GROUND).then(|| self.tiles.get(&code, 0, 48)[(1, 1)].0);
            (kind, Facts { variants: self.tiles.variants(&code).len().max(1), code, spill })
        });
        facts.collect()
    }

    /// `board` is measured from the image's corner.
    fn lay(&mut self, ground: &Ground, board: Rect, (w, h): (i32, i32), scale: f32) -> Vec<u8> {
        let (facts, size) = (self.facts(ground), ground.size());
        let tile = (board.w / i32::from(size.columns)).max(1);
        let pixels = |units: i32| (units as f32 * scale).floor() as i32;
        let (side, whole) = ((tile as f32 * scale).ceil() as i32, Rect { x: 0, y: 0, w, h });
        let span = |start: i32, room: i32, cells: u8| {
            (-start / tile).max(0) as u8..(((room as f32 / scale) as i32 - start) / tile + 1).min(cells.into()) as u8
        };
        let columns = span(board.x, w, size.columns);
        let mut bytes = vec![0; (w * h * 3) as usize];
        for cell in
            span(board.y, h, size.rows).flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)))
        {
            let (x, y) =
                (pixels(board.x + i32::from(cell.column) * tile), pixels(board.y + i32::from(cell.row) * tile));
            let part = Rect { x, y, w: side, h: side }.intersection(whole);
            let Some((part, look)) = part.zip(look(ground, &facts, cell, side as u32 >= LEAST_JOINED)) else {
                continue;
            };
            let key = (look, side as u32);
            let source =
                self.joined.entry(key).or_insert_with_key(|(look, side)| draw_tile(&mut self.tiles, look, *side));
            for row in part.y..part.bottom() {
                let from = (((row - y) * side + part.x - x) * 3) as usize;
                let (to, length) = (((row * w + part.x) * 3) as usize, (part.w * 3) as usize);
                bytes[to..to + length].copy_from_slice(&source.as_raw()[from..from + length]);
            }
        }
        bytes
    }
}

fn look(ground: &Ground, facts: &HashMap<TerrainKind, Facts>, cell: Cell, is_joined: bool) -> Option<Look> {
    let own = &facts[&ground.at(cell)?];
    let scatter = (u32::from(cell.column) * 7919 + u32::from(cell.row) * 104_729).wrapping_mul(0x9e37_79b1);
    let variant = ((scatter ^ scatter >> 15).wrapping_mul(0x85eb_ca6b) >> 20) as usize % own.variants;
    let mut look = Look { code: own.code.clone(), variant, land: [false; 8], spills: [None; 8] };
    if is_joined && own.spill.is_none() {
        let beside = NEIGHBOURS.map(|(x, y)| Some(&facts[&ground.at(ground.size().offset(cell, x, y)?)?]));
        look.land = beside.map(|next| own.code == WATER && next.is_some_and(|next| next.code != WATER));
        look.spills = beside.map(|next| next?.spill);
    }
    Some(look)
}
