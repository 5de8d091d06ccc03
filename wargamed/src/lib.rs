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

mod connection;
mod daemon;
mod hosted;
mod outbox;
mod peer;
mod table;
mod wargame;

pub use daemon::{Daemon, House};
