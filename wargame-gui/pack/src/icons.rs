//! The page's icons, which are the game's own tank on a tile.

use std::io::Cursor;

use anyhow::{Context, Result};
use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

const TANK: &str = include_str!("../../art/units/armour.svg");
/// The colours that a drawing has in place of its owner's, each with the first player's.
const LIVERY: [(&str, &str); 3] = [("#ff00ff", "#3a7be8"), ("#aa00aa", "#1f4696"), ("#ff99ff", "#c8deff")];

/// A PNG of so many pixels each way. It is gold if a game waits for the player.
pub(super) fn draw(side: u32, is_awaited: bool) -> Result<Vec<u8>> {
    let drawing = LIVERY.iter().fold(TANK.to_owned(), |drawing, (stand_in, colour)| drawing.replace(stand_in, colour));
    let tank = Tree::from_str(&drawing, &Options::default(), &Resolvers::default())?;
    let mut pixels = Pixmap::new(side, side).context("an icon needs a size")?;
    let [red, green, blue] = if is_awaited { [0xf2, 0xc1, 0x4e] } else { [0x1c, 0x24, 0x31] };
    pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
    let scale = side as f32 / tank.size().width();
    resvg::render(&tank, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    let mut png = Cursor::new(Vec::new());
    let icon = RgbaImage::from_raw(side, side, pixels.take()).context("an icon has four bytes a pixel")?;
    icon.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
