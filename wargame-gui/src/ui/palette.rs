//! The window's one palette.

use wargame_common::wargame::Side;

/// Red, green and blue, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub(crate) u32);

pub(crate) const NIGHT: Colour = Colour(0x11161f);
pub(crate) const PANEL: Colour = Colour(0x1c2431);
pub(crate) const CARD: Colour = Colour(0x273244);
pub(crate) const RAISED: Colour = Colour(0x37465e);
pub(crate) const HOVER: Colour = Colour(0x485b7a);
pub(crate) const TEXT: Colour = Colour(0xeef1f6);
pub(crate) const MUTED: Colour = Colour(0xa3afc2);
pub(crate) const FAINT: Colour = Colour(0x69778d);
pub(crate) const GOLD: Colour = Colour(0xf2c14e);
pub(crate) const BRIGHT_GOLD: Colour = Colour(0xffd978);
/// What the computer or the tutorial suggests.
pub(crate) const ADVICE: Colour = Colour(0xe9a6ff);
pub(crate) const GOOD: Colour = Colour(0x6fd68a);
pub(crate) const WARNING: Colour = Colour(0xffa862);
pub(crate) const BAD: Colour = Colour(0xff6f61);

/// The three shades in which a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Livery {
    pub(crate) main: Colour,
    pub(crate) dark: Colour,
    pub(crate) light: Colour,
}

impl Livery {
    pub(crate) fn of(owner: Option<Side>) -> Livery {
        let [main, dark, light] = match owner {
            Some(Side::One) => [0x3a7be8, 0x1f4696, 0xc8deff],
            Some(Side::Two) => [0xe2483d, 0x92241f, 0xffd2cc],
            None => [0xaab0b8, 0x70767f, 0xe0e3e8],
        }
        .map(Colour);
        Livery { main, dark, light }
    }
}
