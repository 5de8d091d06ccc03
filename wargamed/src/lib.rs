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
//!
//! # Layers
//!
//! Each folder of the source imports only those above it in this table.
//!
//! | Folder | Its job |
//! |---|---|
//! | `base` | Options, the clock, metrics and the certificate |
//! | `budget` | What each address may take, and the threads that work for it |
//! | `club` | The club's books, in SQL: members, ratings, notices, tournaments and moderation |
//! | `wire` | Peers, what they send to a table, and the bytes on their way back |
//! | `store` | The database |
//! | `contract` | The traits that a game implements |
//! | `table` | One table, as a state machine with no I/O |
//! | `games` | A folder for each game, and the list of them |
//! | `lobby` | The open tables, and the way to each one's task |
//! | `runtime` | The tasks that run tables, and what they share |
//! | `clubhouse` | Answers the club's requests, and runs its tournaments |
//! | `post` | Delivers notices by mail, Web Push and the webhook |
//! | `web` | HTTP: the browser client's page and files, and WebSockets |
//! | `connection` | The task that serves one peer |
//! | `service` | [`Daemon`], the admin socket, metrics and discovery |
//! | `tools` | [`advice`], the [`arena`], the stand-alone [`bot`] and its way to [`dial`] |
//! | `cli` | The command line |

#![cfg_attr(not(feature = "cli"), allow(dead_code, reason = "some tools are reached only from the command line"))]

mod base;
mod budget;
#[cfg(feature = "cli")]
mod cli;
mod club;
mod clubhouse;
mod connection;
mod contract;
mod games;
mod lobby;
#[cfg(feature = "cli")]
mod post;
mod runtime;
mod service;
#[cfg(test)]
mod simulation;
mod store;
mod table;
mod tools;
mod web;
mod wire;

pub use base::{BadPublicUrl, House, Identity, Limits, OpenError, Options, PublicUrl, Web};
#[doc(hidden)]
#[cfg(feature = "cli")]
pub use cli::run_command_line;
#[cfg(unix)]
pub use service::admin;
pub use service::{Daemon, discovery};
pub use tools::{advice, arena, bot, dial, review};
