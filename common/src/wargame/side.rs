//! The two sides, and the role that each has in a turn.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Turn;
use crate::cause::cause;
use crate::fault::excerpt;
use crate::game::Seat;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Attacks on odd turns.
    One,
    /// Attacks on even turns.
    Two,
}

/// What a side plans in a turn, besides repairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Plans attacks, which are carried out first.
    Attacker,
    /// Plans moves.
    Mover,
}

impl Side {
    /// Both sides, in the order of their seats.
    pub const BOTH: [Side; 2] = [Side::One, Side::Two];

    /// The side that attacks on this turn.
    pub fn attacker(turn: Turn) -> Side {
        if turn.0 % 2 == 1 { Side::One } else { Side::Two }
    }

    /// The side that sits there.
    pub fn of(seat: Seat) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| side.seat() == seat)
    }

    /// Where this side sits.
    pub fn seat(self) -> Seat {
        Seat(self as u8 + 1)
    }

    /// The other side.
    pub fn enemy(self) -> Side {
        match self {
            Side::One => Side::Two,
            Side::Two => Side::One,
        }
    }

    /// This side's role on that turn.
    pub fn role(self, turn: Turn) -> Role {
        if self == Side::attacker(turn) { Role::Attacker } else { Role::Mover }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seat().fmt(f)
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Makes each side's value.
    pub fn new(make: impl FnMut(Side) -> T) -> BySide<T> {
        BySide(Side::BOTH.map(make))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

impl From<Side> for Seat {
    fn from(side: Side) -> Seat {
        side.seat()
    }
}

/// Reads a side from a TOML file, which gives its seat.
pub(super) fn read_side<'de, D: Deserializer<'de>>(input: D) -> Result<Side, D::Error> {
    let found = toml::Value::deserialize(input)?;
    let seat = found.as_integer().and_then(|number| u8::try_from(number).ok()).map(Seat);
    seat.and_then(Side::of).ok_or_else(|| Error::custom(cause!(NoSuchSeat, found = excerpt(&found.to_string()))))
}
