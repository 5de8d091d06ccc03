//! What runs the tables: a [`task`] for each one that is in memory, and the state that all tasks share.

mod background;
mod books;
mod club_state;
mod connections;
mod delivery;
mod game_kind;
mod guesses;
mod job;
mod patron;
pub(crate) mod records;
pub(crate) mod reviews;
mod shared;
mod spies;
mod stepper;
mod task;

pub(crate) use self::connections::ConnectionInfo;
pub(crate) use self::game_kind::GameKind;
pub(crate) use self::shared::{Shared, TableOrder};
