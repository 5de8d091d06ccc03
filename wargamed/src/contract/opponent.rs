//! Computer players. Each is a function of its seat's view and a random source, so it knows no more than a person.

use wargame_common::game::{Game, Level};

/// The random source of computer players. The same seed gives the same play on every machine.
pub(crate) type Rng = rand_chacha::ChaCha20Rng;

/// A game that the computer can play.
pub(crate) trait Opponent: Game {
    /// The commands of a seat that the game is waiting for, after which it no longer is.
    fn decide(view: &Self::View, level: Level, rng: &mut Rng) -> Vec<Self::Command>;
}

/// Declares a player's `Weights`, with the values that tuning found as `TUNED`.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident = $value:literal,)*) => {
        /// What a computer player cares about, and how much.
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)*
        }

        impl Weights {
            /// The values that self-play found.
            pub(crate) const TUNED: Weights = Weights { $($name: $value),* };
        }

        #[cfg(test)]
        impl $crate::contract::Tunable for Weights {
            fn each(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name)),*]
            }
        }
    };
}
pub(crate) use weights;

/// Weights that tuning can change.
#[cfg(test)]
pub(crate) trait Tunable {
    /// Every weight, with its name.
    fn each(&mut self) -> Vec<(&'static str, &mut f32)>;
}
