//! The game's quantities, each with its own type so that they cannot be mixed up.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident($number:ty);)*) => {$(
        $(#[$doc])*
        ///
        /// Sums stop at the largest value and differences at zero.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $number);

        impl Add for $name {
            type Output = $name;
            fn add(self, other: $name) -> $name {
                $name(self.0.saturating_add(other.0))
            }
        }

        impl Sub for $name {
            type Output = $name;
            fn sub(self, other: $name) -> $name {
                $name(self.0.saturating_sub(other.0))
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = $name>>(parts: I) -> $name {
                parts.fold($name(0), Add::add)
            }
        }

        impl From<u16> for $name {
            fn from(number: u16) -> $name {
                $name(number.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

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
    /// A turn's number, from 1.
    Turn(u32);
}

impl Turn {
    /// The turn that a new game starts on.
    pub const FIRST: Turn = Turn(1);
    /// The turn limit of a game that has no other.
    pub const LAST: Turn = Turn(1_000_000_000);
}
