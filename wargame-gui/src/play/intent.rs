//! What the player asks of a screen with a game or a board on it, whatever the game.

use wargame_common::game::{Level, Seat};

use crate::ui::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Where no button is.
    Click(Point),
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
    /// Read back in the log, or on.
    Leaf(i32),
    Deselect,
    Undo,
    Redo,
    Hint,
    /// The next player has the hotseat.
    TakeOver,
    /// Close the result or the notice that shows.
    Acknowledge,
    /// Take a seat, or ask for another game.
    Sit,
    Watch,
    AddBot(Seat, Level),
    RemoveBot(Seat),
    Start,
    OfferDraw,
    Resign,
    /// Open or close the chat.
    Chat(bool),
    Say,
}
