//! Joins a tile to its neighbours: water gets a shore, and the colour of rough ground spills a little onto the plain.

use std::f32::consts::TAU;

use image::{Rgb, RgbImage};

/// The steps across and down to each of a cell's neighbours: the sides, and then the corners.
pub const NEIGHBOURS: [(i8, i8); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];
const SAND: [u8; 3] = [0xe6, 0xd8, 0xa4];

/// What reaches into a tile from each of the [`NEIGHBOURS`].
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Borders {
    /// For water, which of them are land.
    pub land: [bool; 8],
    /// For the plain and the shore, the colours that spill onto it.
    pub spills: [Option<[u8; 3]>; 8],
}

/// Draws the borders and the grid's lines on a square tile. `ground` is what lies along a shore, at the same size.
pub fn join(tile: &mut RgbImage, ground: &RgbImage, borders: &Borders) {
    let side = tile.width();
    let ramp = |depth: f32, from: f32, width: f32| ((depth - from) / width).clamp(0.0, 1.0);
    let edge = 1.2 / side as f32;
    let has_shore = borders.land.contains(&true);
    let mut colours: Vec<_> = borders.spills.into_iter().flatten().collect();
    colours.sort_unstable();
    colours.dedup();
    let spills: Vec<_> =
        colours.into_iter().map(|colour| (colour, borders.spills.map(|it| it == Some(colour)))).collect();
    if has_shore || !spills.is_empty() {
        for (x, y, Rgb(pixel)) in tile.enumerate_pixels_mut() {
            let [across, down] = [x, y].map(|at| (at as f32 + 0.5) / side as f32);
            let mut dry = if has_shore { ground[(x, y)].0 } else { *pixel };
            for (colour, from) in &spills {
                dry = blend(*colour, dry, ramp(depth(across, down, *from, 2.2), 0.14, 2.0 * edge));
            }
            *pixel = if has_shore {
                let depth = depth(across, down, borders.land, 1.0);
                let shallows =
                    blend(blend(*pixel, [255; 3], 0.62), *pixel, 0.35 + 0.65 * ramp(depth, 0.15, 0.2).sqrt());
                blend(blend(dry, SAND, ramp(depth, 0.05, edge)), shallows, ramp(depth, 0.13, edge))
            } else {
                dry
            };
        }
    }
    if side >= 16 {
        for (x, y) in (0..side).map(|x| (x, 0)).chain((1..side).map(|y| (0, y))) {
            tile[(x, y)].0 = blend(tile[(x, y)].0, [0; 3], 0.07);
        }
    }
}

/// How far a point of a cell is from these neighbours, in cells, with rounded corners and a wavy border.
fn depth(x: f32, y: f32, beside: [bool; 8], waviness: f32) -> f32 {
    const ROUNDING: f32 = 0.5;
    let gap = |at: f32, step: i8| if step == 0 { 0.0 } else { 0.5 + f32::from(step) * (0.5 - at) };
    let mut nearest = [ROUNDING; 3];
    for (rank, (across, down)) in NEIGHBOURS.into_iter().enumerate().filter(|(rank, _)| beside[*rank]) {
        nearest[(rank / 2).min(2)] = gap(x, across).hypot(gap(y, down)).min(nearest[(rank / 2).min(2)]);
    }
    let depth = (ROUNDING - (ROUNDING - nearest[0]).hypot(ROUNDING - nearest[1])).min(nearest[2]);
    if depth > 0.42 {
        return depth;
    }
    depth + 0.016 * waviness * ((x * TAU).sin() + (y * TAU).sin() + ((x + y) * 2.0 * TAU).sin() * 0.6)
}

fn blend(from: [u8; 3], to: [u8; 3], share: f32) -> [u8; 3] {
    let mix = |index: usize| (f32::from(from[index]) * (1.0 - share) + f32::from(to[index]) * share) as u8;
    [mix(0), mix(1), mix(2)]
}
