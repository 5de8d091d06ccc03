//! The terrain's PNG tiles: the built-in ones, and those of a theme folder that replace them.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use image::{ImageReader, Rgb, RgbImage};

use super::sprites::Art;

/// The terrain whose tile lies along shores, and stands in for a terrain that has none.
pub(super) const GROUND: &str = "p";

/// For each terrain code in lower case, its tiles. `F.png`, `F-2.png` and so on are variants of one terrain.
pub(crate) struct Tiles(HashMap<String, Vec<RgbImage>>);

impl Tiles {
    /// Gives the tiles, and a line for each of the theme's files that could not be used.
    pub(crate) fn load(theme: Option<&Path>) -> (Tiles, Vec<String>) {
        let mut tiles = HashMap::<_, Vec<_>>::new();
        for name in Art::iter() {
            let tile = || image::load_from_memory(&Art::get(&name)?.data).ok();
            if let Some((code, tile)) = code_of(Path::new(&*name)).and_then(|code| Some((code, tile()?))) {
                tiles.entry(code).or_default().push(tile.into_rgb8());
            }
        }
        let files = theme.and_then(|theme| fs::read_dir(theme.join("tiles")).ok());
        let mut paths: Vec<_> = files.into_iter().flatten().flatten().map(|file| file.path()).collect();
        paths.sort();
        let (mut themed, mut broken) = (HashMap::<_, Vec<_>>::new(), Vec::new());
        for (path, code) in paths.iter().filter_map(|path| Some((path, code_of(path)?))) {
            match ImageReader::open(path).map_err(Into::into).and_then(ImageReader::decode) {
                Ok(tile) => themed.entry(code).or_default().push(tile.into_rgb8()),
                Err(error) => broken.push(format!("{}: {error}", path.display())),
            }
        }
        tiles.extend(themed);
        (Tiles(tiles), broken)
    }

    pub(super) fn variants(&self, code: &str) -> usize {
        self.0.get(code).map_or(1, Vec::len)
    }

    /// A terrain's tile. One that has none gets the ground's, tinted in a colour that its code decides.
    pub(super) fn get(&self, code: &str, variant: usize) -> RgbImage {
        if let Some(tile) = self.0.get(code).and_then(|variants| variants.get(variant)) {
            return tile.clone();
        }
        let hash = code.bytes().fold(7_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1));
        let mut tile = self.0[GROUND][0].clone();
        for Rgb(channels) in tile.pixels_mut() {
            channels.iter_mut().zip(hash.to_be_bytes()).for_each(|(channel, tint)| *channel = *channel / 2 + tint / 2);
        }
        tile
    }
}

fn code_of(path: &Path) -> Option<String> {
    let is_png = path.extension()?.eq_ignore_ascii_case("png");
    Some(path.file_stem()?.to_str()?.split('-').next()?.to_lowercase()).filter(|_| is_png)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_replaces_its_terrains_alone_and_a_broken_tile_is_named() {
        let theme = tempfile::tempdir().unwrap();
        let folder = theme.path().join("tiles");
        fs::create_dir(&folder).unwrap();
        RgbImage::from_pixel(48, 48, Rgb([1, 2, 3])).save(folder.join("F.png")).unwrap();
        fs::write(folder.join("M.png"), "not a picture").unwrap();
        let ((built_in, _), (themed, broken)) = (Tiles::load(None), Tiles::load(Some(theme.path())));
        assert_eq!((themed.variants("f"), themed.get("f", 0)[(9, 9)]), (1, Rgb([1, 2, 3])));
        assert_eq!(themed.get("m", 0), built_in.get("m", 0));
        assert!(built_in.0.values().flatten().all(|tile| tile.dimensions() == (48, 48)));
        assert!(broken.len() == 1 && broken[0].contains("M.png"), "{broken:?}");
    }
}
