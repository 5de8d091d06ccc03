//! What screens are drawn with: geometry, colours, a list of shapes, and the widgets built from those.

mod action;
mod field;
mod geometry;
pub(crate) mod keys;
pub mod palette;
mod picture;
mod scene;
mod style;
mod table;
mod tips;
mod widgets;
mod zoom;

pub use action::Action;
pub(crate) use action::ActionKind;
pub use field::Field;
pub use geometry::{Point, Rect};
pub use keys::{Key, Keystroke};
pub(crate) use picture::{Artwork, Caches, Painting, Source, Sprite, Surface};
pub use picture::{Picture, Pixels};
pub(crate) use scene::Slide;
pub use scene::{Scene, Shape, Spot};
pub use style::{Align, Style};
pub(crate) use widgets::{Button, Dialog, Look};
