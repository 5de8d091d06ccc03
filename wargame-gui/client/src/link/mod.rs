//! A lasting link to a daemon, and what the user keeps of daemons: seats, sessions and certificates. It names no game.

mod machine;
pub(crate) mod pins;
pub(crate) mod seats;
pub(crate) mod sessions;
mod signal;
mod table_maker;

pub(crate) use self::machine::{Goal, Link, Local, RETURN_TIMEOUT, Target};
pub(crate) use self::seats::OnLeave;
pub(crate) use self::signal::{End, Signal};
pub(crate) use self::table_maker::TableMaker;
