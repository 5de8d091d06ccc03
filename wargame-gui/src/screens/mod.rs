//! The screens around a game.

pub(crate) mod chooser;
pub(crate) mod connect;
pub(crate) mod help;
pub(crate) mod link_end;
pub(crate) mod lobby;
pub(crate) mod preferences;
pub(crate) mod setup;
pub(crate) mod start;
