//! Computer players. Each is a function of its seat's view and some dice, so it cannot know what a person could not.

#[cfg(test)]
mod tuning;
pub(crate) mod wargame;
mod wonders;

use wargame_common::game::{Game, Level};

pub(crate) type Dice = rand_chacha::ChaCha20Rng;

/// A game that the computer can play.
pub(crate) trait Opponent: Game {
    /// The commands of a seat that the game is waiting for, after which it no longer is.
    fn decide(view: &Self::View, level: Level, dice: &mut Dice) -> Vec<Self::Command>;
}

/// Declares a player's `Weights`, with the values that tuning found as `TUNED`.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Weights {
            pub(crate) const TUNED: Weights = Weights { $($name: $value),* };
        }

        #[cfg(test)]
        impl $crate::bots::Tunable for Weights {
            fn each(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name)),*]
            }
        }
    };
}
use weights;

#[cfg(test)]
trait Tunable {
    fn each(&mut self) -> Vec<(&'static str, &mut f32)>;
}
