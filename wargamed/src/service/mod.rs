//! The daemon as a service: starting and stopping it, the admin socket, metrics over HTTP, and discovery.

#[cfg(unix)]
pub mod admin;
mod daemon;
pub mod discovery;
mod http;

pub use self::daemon::Daemon;
