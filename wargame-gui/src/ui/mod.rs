//! What screens are made of: geometry, colours, a list of shapes, and the widgets built from those.

mod geometry;
pub(crate) mod keys;
pub(crate) mod palette;
mod scene;
mod table;
mod tips;
mod widgets;
mod zoom;

pub(crate) use geometry::{Point, Rect};
pub(crate) use keys::Key;
pub(crate) use scene::{Align, Field, Scene, Shape, Slide, Sprite, Style};
pub(crate) use widgets::{Button, Dialog, Look};
