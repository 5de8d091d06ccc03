//! What screens are drawn with: geometry, colours, a list of shapes, and the widgets built from those.

mod action;
mod controls;
mod field;
mod geometry;
pub(crate) mod keys;
mod page;
pub mod palette;
mod picture;
mod scene;
mod style;
mod table;
mod text;
mod tips;
mod widgets;
mod zoom;

pub use action::Action;
pub(crate) use action::ActionKind;
pub use controls::Control;
pub use field::Field;
pub use geometry::{Point, Rect};
pub use keys::{Key, Keystroke};
pub(crate) use page::{Dialog, GAP};
pub(crate) use picture::{Artwork, Caches, Painting, Source, Sprite, Surface};
pub use picture::{Picture, Pixels};
pub(crate) use scene::{FINGER, Landmark, Slide};
pub use scene::{Scene, Shape, Spot};
pub use style::{Align, Style};
pub(crate) use widgets::{Button, Look};
pub(crate) use zoom::Zoom;
