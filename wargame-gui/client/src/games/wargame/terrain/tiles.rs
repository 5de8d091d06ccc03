//! The terrain's tiles at any size. Each is a PNG, or where that would be blurred, the drawing of the same name.

use std::collections::HashMap;
use std::rc::Rc;

use image::{DynamicImage, RgbImage, RgbaImage};
use wargame_pixels::{mean_colour, scale_to_square, tint};

use crate::art::Drawing;
use crate::ui::Artwork;

/// The terrain whose tile lies along shores, and stands in for a terrain that has none.
pub(super) const GROUND: &str = "p";
const MAX_SCALED: usize = 300;

/// Terrains go by their codes in lower case.
#[derive(Default)]
pub(super) struct Tiles {
    variants: HashMap<String, Vec<String>>,
    scaled: HashMap<(String, usize, u32), Rc<RgbImage>>,
}

impl Tiles {
    pub(super) fn variants(&mut self, art: &dyn Artwork, code: &str) -> &[String] {
        self.variants.entry(code.into()).or_insert_with(|| art.variants("tiles", code))
    }

    /// A terrain that has no tile gets the ground's, tinted in a colour that its code decides.
    pub(super) fn get(&mut self, art: &dyn Artwork, code: &str, variant: usize, side: u32) -> Rc<RgbImage> {
        let key = (code.to_owned(), variant, side);
        if let Some(tile) = self.scaled.get(&key) {
            return tile.clone();
        } else if self.scaled.len() > MAX_SCALED {
            self.scaled.clear();
        }
        let own = self.variants(art, code).get(variant).cloned().and_then(|stem| draw(art, &stem, side));
        let tile = own.unwrap_or_else(|| {
            let hash = code.bytes().fold(7_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1));
            let mut tile =
                if code == GROUND { RgbImage::new(side, side) } else { (*self.get(art, GROUND, 0, side)).clone() };
            let [red, green, blue, _] = hash.to_be_bytes();
            tint(&mut tile, [red, green, blue]);
            tile
        });
        self.scaled.entry(key).or_insert(tile.into()).clone()
    }

    /// The colour of a terrain from afar.
    pub(super) fn colour(&mut self, art: &dyn Artwork, code: &str) -> [u8; 3] {
        mean_colour(&self.get(art, code, 0, 24))
    }
}

fn draw(art: &dyn Artwork, stem: &str, side: u32) -> Option<RgbImage> {
    let picture = art.file(&format!("{stem}.png")).and_then(|bytes| image::load_from_memory(&bytes).ok());
    let drawn = || {
        let svg = art.file(&format!("{stem}.svg"))?;
        let pixels = Drawing::read(&String::from_utf8_lossy(&svg)).ok()?.render(side, side, false)?;
        RgbaImage::from_raw(side, side, pixels.bytes).map(DynamicImage::from)
    };
    let picture = match picture {
        Some(picture) if picture.width() >= side => picture,
        small => drawn().or(small)?,
    };
    Some(scale_to_square(picture, side))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Theme;

    #[test]
    fn a_large_tile_is_drawn_anew_and_is_sharper_than_its_picture_enlarged() {
        let mut tiles = Tiles::default();
        let theme = Theme::default();
        let steepest = |tile: &RgbImage| {
            tile.as_raw().windows(4).map(|pair| pair[0].abs_diff(pair[3])).filter(|step| *step > 50).count()
        };
        let enlarged = scale_to_square((*tiles.get(&theme, "m", 0, 48)).clone().into(), 192);
        assert!(steepest(&tiles.get(&theme, "m", 0, 192)) > 2 * steepest(&enlarged) + 50);
    }
}
