//! The wargame's quantities.

use crate::quantity::quantities;

quantities! {
    /// Life points: what a unit has, loses in a fight, or draws from a building's repair points.
    Life(u16);
    /// Experience, gained by fighting.
    Experience(u16);
    /// The room that a unit takes in a host, or that a host offers.
    Load(u16);
    /// Movement points: what a unit may spend in a move, or what a cell costs to enter.
    Movement(u16);
    /// The number of steps between two cells on an empty board.
    Distance(u16);
    /// What buildings yield, and new units cost.
    Supply(u32);
    /// The points that objectives earn.
    Score(u32);
    /// A turn's number, from 1.
    Turn(u32);
}

impl Turn {
    /// The turn that a new game starts on.
    pub const FIRST: Turn = Turn(1);
    /// The turn limit of a game that has no other.
    pub const LAST: Turn = Turn(1_000_000_000);
}
