//! What a program can do with the games without a table: ask for advice, run an arena, play as a bot, check a file.

pub mod advice;
pub mod arena;
pub mod bot;
pub(crate) mod check;
pub mod dial;
pub mod review;
