//! The pictures that are made of terrain: a board's ground, its overview, and one tile.
//!
//! The visible tiles are laid into one picture at the screen's own resolution, which is kept for as long as it shows.

mod tiles;

use std::any::Any;
use std::collections::HashMap;

use image::RgbImage;
use serde_json::{Value, json};
use wargame_common::wargame::v2::{Cell, Ground, TerrainKind};
use wargame_pixels::{Borders, NEIGHBOURS};

use self::tiles::{GROUND, Tiles};
use crate::ui::palette::NIGHT;
use crate::ui::{Artwork, Painting, Pixels, Rect, Scene, Surface};

/// The terrains that get shores.
const WATER: &str = "w";
const SHALLOWS: &str = "sh";
/// The terrains that run from cell to cell.
const ROAD: &str = "rd";
const BRIDGE: &str = "br";
const TRENCH: &str = "tr";
/// Under this size a tile is drawn as it is.
const LEAST_JOINED: u32 = 8;
/// A board can be panned so far before its ground is painted again.
const PAN_STEP: i32 = 192;
/// The side of a tile of the surroundings, and the terrains that they may be made of.
const SURROUNDING_TILE: f32 = 56.0;
const COUNTRYSIDE: &[&str] = &["f", "f", "f", "m", GROUND];
const OPEN_SEA: &[&str] = &[WATER];
/// How many pixels of joined tiles are kept.
const MAX_JOINED_PIXELS: usize = 16 << 20;

/// The part of a board's ground that shows in `visible`, when the whole board covers `board`.
pub(super) fn draw_ground(scene: &mut Scene, visible: Rect, board: Rect, ground: &Ground) {
    draw_part(scene, visible, visible, board, ground);
}

/// The same for a board that is panned. Its picture reaches past `visible`, so that it is seldom made anew.
pub(super) fn draw_moving_ground(scene: &mut Scene, visible: Rect, board: Rect, ground: &Ground) {
    let span = |start: i32, length: i32| (start / PAN_STEP * PAN_STEP, length + PAN_STEP);
    let (x, w) = span(visible.x - board.x, visible.w);
    let (y, h) = span(visible.y - board.y, visible.h);
    if let Some(part) = (Rect { x, y, w, h }).shifted(board.x, board.y).intersection(board) {
        draw_part(scene, part, visible, board, ground);
    }
}

fn draw_part(scene: &mut Scene, part: Rect, visible: Rect, board: Rect, ground: &Ground) {
    let [board, visible] = [board, visible].map(|rect| rect.shifted(-part.x, -part.y));
    scene.painting(part, Terrain::Ground { ground: ground.clone(), board, visible });
}

/// Woods and fields at dusk, which are plainly no part of a board. A board with water in each corner lies at sea.
pub(super) fn draw_surroundings(scene: &mut Scene, area: Rect, ground: &Ground) {
    let right = ground.size().columns - 1;
    let bottom = ground.size().rows - 1;
    let corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)];
    let is_water = |(column, row)| {
        ground.at(Cell::new(column, row)).is_some_and(|kind| is_wet(&ground.rules()[kind].code.to_lowercase()))
    };
    let codes = if corners.into_iter().all(is_water) { OPEN_SEA } else { COUNTRYSIDE };
    scene.painting(area, Terrain::Surroundings(codes));
}

/// A whole board's ground at any size, in a flat colour for each terrain.
pub(super) fn draw_overview(scene: &mut Scene, rect: Rect, ground: &Ground) {
    scene.painting(rect, Terrain::Overview(ground.clone()));
}

/// The tile of the terrain that has this code, in a square.
pub(super) fn draw_tile(scene: &mut Scene, square: Rect, code: &str) {
    scene.painting(square, Terrain::Tile(code.to_lowercase()));
}

#[derive(Debug, PartialEq)]
enum Terrain {
    /// `board` and `visible` are measured from the picture's corner.
    Ground {
        ground: Ground,
        board: Rect,
        visible: Rect,
    },
    /// Of the terrains that have these codes.
    Surroundings(&'static [&'static str]),
    Overview(Ground),
    Tile(String),
}

impl Painting for Terrain {
    fn paint(&self, Surface { width, height, scale, art, caches }: Surface<'_>) -> Option<Pixels> {
        let cache = caches.get::<TileCache>();
        let whole = Rect { x: 0, y: 0, w: width as i32, h: height as i32 };
        let bytes = match self {
            Terrain::Ground { ground, board, .. } => cache.lay(art, ground, *board, whole, scale),
            Terrain::Surroundings(codes) => cache.surroundings(art, codes, whole, scale),
            Terrain::Overview(ground) => cache.overview(art, ground, whole),
            Terrain::Tile(code) if width == height => cache.tiles.get(art, code, 0, width).to_vec(),
            Terrain::Tile(_) => return None,
        };
        Some(Pixels { width, height, has_alpha: false, bytes })
    }

    fn looks_like(&self, other: &dyn Any) -> bool {
        match (self, other.downcast_ref()) {
            (Terrain::Ground { ground, board, .. }, Some(Terrain::Ground { ground: other, board: place, .. })) => {
                board == place && ground == other
            }
            (_, other) => other == Some(self),
        }
    }

    fn describe(&self, place: Rect, zoom: f32) -> Option<Value> {
        let Terrain::Ground { ground, board, visible } = self else { return None };
        let [board, visible] = [board, visible].map(|rect| rect.scaled(zoom).shifted(place.x, place.y));
        Some(json!({ "board": board, "visible": visible, "columns": ground.size().columns }))
    }
}

#[derive(Default)]
struct TileCache {
    tiles: Tiles,
    /// By their look and their side.
    joined: HashMap<(Look, u32), RgbImage>,
}

/// All that decides how one cell looks.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Look {
    code: String,
    variant: usize,
    borders: Borders,
    /// The code of a way that lies on it, and whether that goes on to the left, the right, the top and the bottom.
    way: Option<(String, [bool; 4])>,
}

/// What is known of one terrain.
struct Facts {
    code: String,
    variants: usize,
    /// The colour of its tiles' corners, if that spills onto its neighbours.
    spill: Option<[u8; 3]>,
}

impl TileCache {
    fn overview(&mut self, art: &dyn Artwork, ground: &Ground, Rect { w, h, .. }: Rect) -> Vec<u8> {
        let terrains = ground.rules().terrains();
        let colours: HashMap<_, _> =
            terrains.map(|(kind, terrain)| (kind, self.tiles.colour(art, &terrain.code.to_lowercase()))).collect();
        let columns = i32::from(ground.size().columns);
        let rows = i32::from(ground.size().rows);
        let cells = (0..h).flat_map(|y| (0..w).map(move |x| Cell::new((x * columns / w) as u8, (y * rows / h) as u8)));
        cells.flat_map(|cell| ground.at(cell).map_or([0; 3], |kind| colours[&kind])).collect()
    }

    fn surroundings(&mut self, art: &dyn Artwork, codes: &[&str], whole: Rect, scale: f32) -> Vec<u8> {
        let side = (SURROUNDING_TILE * scale).ceil() as i32;
        let darken = |code: &&str| {
            let mut tile = (*self.tiles.get(art, code, 0, side as u32)).clone();
            for (shade, night) in tile.iter_mut().zip(NIGHT.0.to_be_bytes()[1..].iter().cycle()) {
                *shade = *shade / 5 + night / 5 * 4;
            }
            tile
        };
        let dark_tiles: Vec<_> = codes.iter().map(darken).collect();
        let mut bytes = vec![0; (whole.w * whole.h * 3) as usize];
        for row in 0..=whole.h / side {
            for column in 0..=whole.w / side {
                let tile = &dark_tiles[scattered(column as u32, row as u32) % dark_tiles.len()];
                copy_tile(tile, Rect { x: column * side, y: row * side, w: side, h: side }, &mut bytes, whole);
            }
        }
        bytes
    }

    fn facts(&mut self, art: &dyn Artwork, ground: &Ground) -> HashMap<TerrainKind, Facts> {
        let facts = ground.rules().terrains().map(|(kind, terrain)| {
            let code = terrain.code.to_lowercase();
            let spill = (!is_wet(&code) && ![GROUND, ROAD, TRENCH].contains(&&*code))
                .then(|| self.tiles.get(art, &code, 0, 48)[(1, 1)].0);
            (kind, Facts { variants: self.tiles.variants(art, &code).len().max(1), code, spill })
        });
        facts.collect()
    }

    /// The pixels of `whole`, which is in the screen's own. `board` is in the window's units.
    fn lay(&mut self, art: &dyn Artwork, ground: &Ground, board: Rect, whole: Rect, scale: f32) -> Vec<u8> {
        if self.joined.values().map(|tile| tile.len() / 3).sum::<usize>() > MAX_JOINED_PIXELS {
            self.joined.clear();
        }
        let facts = self.facts(art, ground);
        let size = ground.size();
        let tile = (board.w / i32::from(size.columns)).max(1);
        let side = (tile as f32 * scale).ceil() as i32;
        let pixels = |units: i32| (units as f32 * scale).floor() as i32;
        let span = |start: i32, room: i32, cells: u8| {
            (-start / tile).max(0) as u8..(((room as f32 / scale) as i32 - start) / tile + 1).min(cells.into()) as u8
        };
        let mut bytes = vec![0; (whole.w * whole.h * 3) as usize];
        for row in span(board.y, whole.h, size.rows) {
            for column in span(board.x, whole.w, size.columns) {
                let is_joined = side as u32 >= LEAST_JOINED;
                let Some(look) = look(ground, &facts, Cell::new(column, row), is_joined) else { continue };
                let joined = self.joined.entry((look, side as u32));
                let source = joined.or_insert_with_key(|(look, side)| joined_tile(&mut self.tiles, art, look, *side));
                let x = pixels(board.x + i32::from(column) * tile);
                let y = pixels(board.y + i32::from(row) * tile);
                copy_tile(source, Rect { x, y, w: side, h: side }, &mut bytes, whole);
            }
        }
        bytes
    }
}

fn joined_tile(tiles: &mut Tiles, art: &dyn Artwork, look: &Look, side: u32) -> RgbImage {
    let mut tile = (*tiles.get(art, &look.code, look.variant, side)).clone();
    wargame_pixels::join(&mut tile, &tiles.get(art, GROUND, 0, side), &look.borders);
    if let Some((code, arms)) = &look.way {
        wargame_pixels::lay_way(&mut tile, &tiles.get(art, code, 0, side), *arms);
    }
    tile
}

/// Copies a tile to its `place`, as far as that lies in `whole`, whose pixels are `bytes`.
fn copy_tile(tile: &RgbImage, place: Rect, bytes: &mut [u8], whole: Rect) {
    let Some(part) = place.intersection(whole) else { return };
    let length = (part.w * 3) as usize;
    for row in part.y..part.bottom() {
        let from = (((row - place.y) * place.w + part.x - place.x) * 3) as usize;
        let to = ((row * whole.w + part.x) * 3) as usize;
        bytes[to..to + length].copy_from_slice(&tile.as_raw()[from..from + length]);
    }
}

/// A number that shows no pattern from one cell to the next.
fn scattered(column: u32, row: u32) -> usize {
    let scatter = (column * 7919 + row * 104_729).wrapping_mul(0x9e37_79b1);
    ((scatter ^ scatter >> 15).wrapping_mul(0x85eb_ca6b) >> 20) as usize
}

fn look(ground: &Ground, facts: &HashMap<TerrainKind, Facts>, cell: Cell, is_joined: bool) -> Option<Look> {
    let own = &facts[&ground.at(cell)?];
    let variant = scattered(cell.column.into(), cell.row.into()) % own.variants;
    let mut look = Look { code: own.code.clone(), variant, borders: Borders::default(), way: None };
    if !is_joined || own.spill.is_some() {
        return Some(look);
    }
    let beside = NEIGHBOURS.map(|(x, y)| Some(&facts[&ground.at(ground.size().offset(cell, x, y)?)?]));
    look.borders.land = beside.map(|next| is_wet(&own.code) && next.is_some_and(|next| !is_wet(&next.code)));
    look.borders.spills = beside.map(|next| next?.spill);
    if [ROAD, BRIDGE, TRENCH].contains(&&*own.code) {
        look.code = if own.code == BRIDGE { WATER } else { GROUND }.into();
        look.variant = 0;
        look.way = Some((own.code.clone(), arms(&own.code, std::array::from_fn(|rank| beside[rank]))));
    }
    Some(look)
}

fn is_wet(code: &str) -> bool {
    [WATER, SHALLOWS, BRIDGE].contains(&code)
}

/// The sides on which a way goes on. One that comes to the board's edge runs off it, and one alone runs across.
fn arms(code: &str, beside: [Option<&Facts>; 4]) -> [bool; 4] {
    let joins =
        |next: &Facts| if code == TRENCH { next.code == TRENCH } else { next.code == ROAD || next.code == BRIDGE };
    let linked = beside.map(|next| next.is_some_and(joins));
    match linked.iter().filter(|is_linked| **is_linked).count() {
        0 => [code != TRENCH, code != TRENCH, code == TRENCH, code == TRENCH],
        1 => {
            std::array::from_fn(|rank| linked[rank] || (linked[rank ^ 1] && (beside[rank].is_none() || code == BRIDGE)))
        }
        _ => linked,
    }
}
