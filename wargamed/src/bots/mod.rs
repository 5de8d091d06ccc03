//! Computer players. Each is a function of its seat's view and some dice, so it cannot know what a person could not.

#[cfg(test)]
mod tuning;
pub(crate) mod wargame;
mod wonders;

use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};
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

/// The threads on which the computer thinks. They leave one core to the tables and their connections.
pub(crate) struct Pool(Arc<Semaphore>);

impl Pool {
    pub(crate) fn new() -> Pool {
        Pool(Semaphore::new(available_parallelism().map_or(1, |cores| cores.get() - 1).max(1)).into())
    }

    /// A single thread, for other work that must not take every core.
    pub(crate) fn of_one() -> Pool {
        Pool(Semaphore::new(1).into())
    }

    /// Waits for a free thread, first come first served. Fails if the work panics.
    pub(crate) fn think<T, Work>(&self, work: Work) -> impl Future<Output = Result<T, JoinError>> + use<T, Work>
    where
        T: Send + 'static,
        Work: FnOnce() -> T + Send + 'static,
    {
        let permit = self.0.clone().acquire_owned();
        async move {
            let permit = permit.await;
            spawn_blocking(move || (work(), permit).0).await
        }
    }
}
