//! What the player asks of a page with a board or a list on it, whatever the game.

use crate::ui::{ActionKind, Point};

/// How many lines Page Up and Page Down scroll a log or a list by.
const LINES_A_PAGE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Where no button is.
    Click(Point),
    /// The same with the right button.
    SecondaryClick(Point),
    Drag {
        from: Point,
        to: Point,
        is_secondary: bool,
    },
    /// The end of a drag.
    Drop,
    /// The mouse has moved, and so takes over from the keyboard's cursor.
    Point,
    Wheel {
        at: Point,
        across: i32,
        down: i32,
    },
    /// Move the keyboard's cursor.
    Step(i8, i8),
    Scroll(i32, i32),
    /// Bring this place into the middle, given in shares of the board.
    Look(Point),
    Zoom(i32),
    Fit,
    /// Scroll a log or a list down by so many lines.
    ScrollLines(i32),
    Deselect,
    Undo,
    Redo,
    EndTurn,
    Hint,
    /// The next player has the hotseat.
    TakeOver,
    /// Close the result or the notice that shows.
    Acknowledge,
}

impl Intent {
    /// What Page Down asks for with 1, and Page Up with -1.
    pub(crate) fn of_page_key(down: i32) -> Intent {
        Intent::ScrollLines(LINES_A_PAGE * down)
    }
}

impl ActionKind for Intent {
    fn may_repeat(&self) -> bool {
        !matches!(self, Intent::Click(_) | Intent::EndTurn | Intent::TakeOver | Intent::Acknowledge)
    }
}
