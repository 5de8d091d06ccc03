//! The client's colours, as FLTK takes them.

use fltk::enums::Color;
use wargame_client::palette::Colour;

pub(super) fn color(Colour(rgb): Colour) -> Color {
    Color::from_hex(rgb)
}
