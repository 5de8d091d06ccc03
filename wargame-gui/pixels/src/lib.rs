//! The loops of the client that go over every pixel of a tile. This crate is internal, and promises nothing.
//!
//! They are in a crate of their own so that a quick build can optimise them, and leave the rest of the client as it is.
//! Nothing here is generic, since generic code is compiled with the crate that calls it.

mod edges;
mod ways;

use image::imageops::{FilterType, resize};
use image::{DynamicImage, Rgb, RgbImage};

pub use self::edges::{Borders, NEIGHBOURS, join};
pub use self::ways::lay_way;

/// The picture as an opaque square of this many pixels each way.
pub fn scale_to_square(picture: DynamicImage, side: u32) -> RgbImage {
    resize(&picture.into_rgb8(), side, side, FilterType::CatmullRom)
}

/// The colour of a picture from afar.
pub fn mean_colour(picture: &RgbImage) -> [u8; 3] {
    resize(picture, 1, 1, FilterType::Triangle)[(0, 0)].0
}

/// Mixes a colour into each pixel, half and half.
pub fn tint(picture: &mut RgbImage, colour: [u8; 3]) {
    for Rgb(channels) in picture.pixels_mut() {
        for (channel, tint) in channels.iter_mut().zip(colour) {
            *channel = *channel / 2 + tint / 2;
        }
    }
}
