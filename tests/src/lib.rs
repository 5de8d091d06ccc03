//! Harnesses for the end-to-end tests: the real daemon, raw sockets, and real windows on a virtual screen.
//!
//! Every helper panics when what it expects does not come, and every process ends with the value that started it.

mod client;
mod daemon;
mod process;
mod socket;
mod window;

pub use client::{Client, Heard};
pub use daemon::Daemon;
pub use process::{binary, capped_daemon, eventually, project_path};
pub use socket::Socket;
pub use window::{Sight, Window};
