//! The authoritative daemon: it owns the games, and tells each player and spy what they may know.
//!
//! The `wargamed` binary serves a [`Daemon`] on a socket. The window links the same one for hotseat and hosting.
//!
//! ```
//! use tokio::io::{AsyncReadExt, AsyncWriteExt};
//! use wargame_common::wargame::{Rules, Save};
//! use wargamed::{Daemon, House};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let map = Save::read("P hq1, P infantry1, P infantry2, P hq2", &Rules::classic())?;
//! let daemon = Daemon::start(House::new(map, Rules::classic()));
//! let mut spy = daemon.connect();
//! spy.write_all(b"E").await?;
//! assert_eq!(spy.read_u8().await?, b'@');
//! # Ok(()) }
//! ```

pub mod advice;
pub mod arena;
pub mod bot;
mod bots;
mod clock;
#[cfg(test)]
mod conformance;
mod connection;
mod daemon;
mod denial;
pub mod discovery;
mod games;
mod hosted;
mod lobby;
mod metrics;
mod options;
mod outbox;
mod peer;
mod pool;
mod records;
mod roll;
mod service;
mod shared;
mod store;
mod table;
mod tls;
mod wargame;
mod wonders;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use daemon::Daemon;
pub use options::{House, Limits, OpenError, Options};
#[cfg(unix)]
pub use service::admin;
pub use tls::Identity;

/// No code panics while it holds a lock with its data half changed, so a poisoned one is still good.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
