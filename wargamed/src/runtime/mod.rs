//! What runs the tables: a [`task`] for each one that is in memory, and the state that all tasks share.

mod connections;
mod delivery;
mod game_kind;
pub(crate) mod records;
mod shared;
mod task;

pub(crate) use self::connections::ConnectionInfo;
pub(crate) use self::shared::Shared;
