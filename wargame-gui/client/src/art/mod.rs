//! Themes, and the pixels that are made from their pictures.

mod drawing;
mod gallery;
mod markup;
mod rasters;
mod sounds;
mod theme;
pub(crate) mod themes;

pub use self::sounds::Clip;
pub(crate) use self::sounds::Sound;
pub(crate) use drawing::Drawing;
pub use rasters::Raster;
pub(crate) use rasters::Rasters;
pub(crate) use theme::{CLASSIC, Theme};
