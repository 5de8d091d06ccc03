//! What the computer players of all games share. It is for the daemon, and is no part of the promised API.
//!
//! Each player is a function of its seat's view and a random source, so it knows no more than a person. The players
//! live beside the rules so that a quick build can optimise this crate alone.

#[cfg(test)]
pub(crate) mod calibration;
#[cfg(test)]
pub(crate) mod mining;
pub mod review;
#[cfg(test)]
pub(crate) mod trials;
#[cfg(test)]
pub(crate) mod tuning;

/// The random source of computer players. The same seed gives the same play on every machine.
pub type Rng = rand_chacha::ChaCha20Rng;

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
        impl $crate::bot::tuning::Tunable for Weights {
            fn each(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name)),*]
            }
        }
    };
}
pub(crate) use weights;
