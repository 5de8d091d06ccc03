//! The window's one palette.

/// Red, green and blue, a byte each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

/// The darkest ground: the window's own, and that of a field.
pub const NIGHT: Colour = Colour(0x11161f);
/// The ground of a panel or a dialog.
pub const PANEL: Colour = Colour(0x1c2431);
pub(crate) const CARD: Colour = Colour(0x273244);
/// The ground of a button.
pub const RAISED: Colour = Colour(0x37465e);
/// The ground of what the pointer is on.
pub const HOVER: Colour = Colour(0x485b7a);
/// Ordinary text.
pub const TEXT: Colour = Colour(0xeef1f6);
pub(crate) const MUTED: Colour = Colour(0xa3afc2);
pub(crate) const FAINT: Colour = Colour(0x69778d);
/// Headings, and the thing to do next.
pub const GOLD: Colour = Colour(0xf2c14e);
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
    pub(crate) const BLUE: Livery = Livery { main: Colour(0x3a7be8), dark: Colour(0x1f4696), light: Colour(0xc8deff) };
    pub(crate) const RED: Livery = Livery { main: Colour(0xe2483d), dark: Colour(0x92241f), light: Colour(0xffd2cc) };
    pub(crate) const GREY: Livery = Livery { main: Colour(0xaab0b8), dark: Colour(0x70767f), light: Colour(0xe0e3e8) };
}

/// How much of [`NIGHT`] a veil lays over what is under it, out of 255.
pub const VEIL_OPACITY: u8 = 170;
