//! Lays a road, a bridge or a trench on a tile, from its middle to each side on which it goes on.

use image::RgbImage;

/// Half the width of a way, in cells.
const HALF: f32 = 10.0 / 48.0;

/// `straight` shows the way running from left to right, at the tile's size. `arms` are the left, right, top and bottom.
pub fn lay_way(tile: &mut RgbImage, straight: &RgbImage, arms: [bool; 4]) {
    let side = tile.width();
    let [left, right, top, bottom] = arms;
    for (x, y, pixel) in tile.enumerate_pixels_mut() {
        let [across, down] = [x, y].map(|at| (at as f32 + 0.5) / side as f32 - 0.5);
        // How far the point is from the line that an arm follows, which ends at the middle.
        let from_arm = |along: f32, aside: f32, [back, forth]: [bool; 2]| {
            let is_beside = if along < 0.0 { back } else { forth };
            if is_beside { aside.abs() } else { along.hypot(aside) }
        };
        let from_row = from_arm(across, down, [left, right]);
        let from_column = from_arm(down, across, [top, bottom]);
        let (distance, along) = if from_row <= from_column { (from_row, x) } else { (from_column, y) };
        if distance < HALF {
            *pixel = straight[(along, ((0.5 - distance) * side as f32) as u32)];
        }
    }
}
