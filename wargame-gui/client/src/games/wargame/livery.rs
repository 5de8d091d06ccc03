//! The two sides' colours and signs.

use wargame_common::wargame::v2::Side;

use crate::ui::Sprite;
use crate::ui::palette::Livery;

/// The shades in which an owner's pieces are drawn.
pub(super) fn livery(owner: Option<Side>) -> Livery {
    match owner {
        Some(Side::One) => Livery::BLUE,
        Some(Side::Two) => Livery::RED,
        None => Livery::GREY,
    }
}

/// A drawing in its owner's colours.
pub(super) fn owned_sprite(name: String, owner: Option<Side>) -> Sprite {
    Sprite::in_livery(name, livery(owner))
}

/// A side's shape in its colour: a disc, or a square.
pub(super) fn emblem(side: Side) -> Sprite {
    owned_sprite(format!("marks/emblem-{side}"), Some(side))
}
