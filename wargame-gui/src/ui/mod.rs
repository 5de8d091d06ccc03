//! What screens are made of: geometry, colours, a list of shapes, and the widgets built from those.

mod geometry;
pub(crate) mod palette;
mod scene;
mod tips;
mod widgets;
mod zoom;

pub(crate) use geometry::{Point, Rect};
pub(crate) use scene::{Align, Field, Scene, Shape, Sprite, Style};
pub(crate) use widgets::{Button, Dialog};
