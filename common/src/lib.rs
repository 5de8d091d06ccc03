//! What the daemon and the window share: the rules, the board text, the messages and the codec.
//!
//! The rules are pure. They know no socket, clock, random source or widget.

pub mod fault;
pub mod file;
pub mod game;
pub mod protocol;
pub mod wargame;
