//! The screens that all games share, and the ways from one to the next.
//!
//! [`local`] starts a game at a daemon of the window's own, [`visits`] goes to another daemon, and [`files`] acts on
//! a file that the player has chosen.

pub(crate) mod chooser;
pub(crate) mod club;
pub(crate) mod connect;
pub(crate) mod crashed;
pub(crate) mod files;
pub(crate) mod help;
mod link_end;
pub(crate) mod lobby;
pub(crate) mod local;
pub(crate) mod menu;
pub(crate) mod preferences;
pub(crate) mod puzzles;
pub(crate) mod replay;
mod seating;
pub(crate) mod setup;
pub(crate) mod start;
mod table;
pub(crate) mod visits;
mod welcome;
