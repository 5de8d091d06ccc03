//! The doors for those who run the daemon: the admin socket, and metrics over HTTP.

#[cfg(unix)]
pub mod admin;
pub(crate) mod http;
