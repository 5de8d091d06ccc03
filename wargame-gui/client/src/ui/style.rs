//! How a line of text is drawn.

use super::palette::{Colour, MUTED, TEXT};
use super::{Point, Rect};

/// Where a text lies in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    Centre,
    /// Against the right edge.
    Right,
}

/// The look of a text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The font's size, in the window's units.
    pub size: i32,
    /// Whether the font is bold.
    pub is_bold: bool,
    /// The colour of the letters.
    pub colour: Colour,
    /// Where it lies in its place.
    pub align: Align,
}

impl Style {
    /// Ordinary text.
    pub const BODY: Style = Style { size: 14, is_bold: false, colour: TEXT, align: Align::Left };
    pub(crate) const STRONG: Style = Style { is_bold: true, ..Style::BODY };
    pub(crate) const SMALL: Style = Style { size: 12, colour: MUTED, ..Style::BODY };
    pub(crate) const TITLE: Style = Style { size: 22, ..Style::STRONG };

    /// Where the baseline starts, of a text of this `width` in `rect`.
    pub fn start_of_line(self, rect: Rect, width: i32) -> Point {
        let indent = match self.align {
            Align::Left => 0,
            Align::Centre => (rect.w - width) / 2,
            Align::Right => rect.w - width,
        };
        Point::new(rect.x + indent, rect.y + (rect.h + self.size * 3 / 4) / 2)
    }

    pub(crate) fn sized(self, size: i32) -> Style {
        Style { size, ..self }
    }

    pub(crate) fn coloured(self, colour: Colour) -> Style {
        Style { colour, ..self }
    }

    pub(crate) fn aligned(self, align: Align) -> Style {
        Style { align, ..self }
    }

    pub(crate) fn line_height(self) -> i32 {
        self.size * 3 / 2
    }
}
