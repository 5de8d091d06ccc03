//! What the daemon and the window share: the rules of the games, the board text, the messages and the codec.
//!
//! The rules are pure. They know no socket, clock, random source or widget.
//!
//! The crate compiles for `wasm32-unknown-unknown`, without what reads a disk and without tokio's codec traits.

#[doc(hidden)]
pub mod bot;
pub mod cause;
#[doc(hidden)]
pub mod club;
mod code;
mod data;
pub mod duel;
pub mod fault;
pub mod file;
pub mod game;
mod json;
#[cfg(feature = "test-game")]
#[doc(hidden)]
pub mod pebbles;
pub mod progress;
pub mod protocol;
mod quantity;
pub mod visible;
pub mod wargame;
pub mod wonders;
