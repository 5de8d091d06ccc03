//! The port for finding daemons on the local network, and being found there.

use std::io;
use std::net::SocketAddr;

use wargame_common::protocol::Address;

use super::Guard;

/// The local network.
pub trait Discovery {
    /// Starts to look for daemons.
    fn search(&self) -> io::Result<Box<dyn Search>>;

    /// Tells the local network of a daemon.
    fn announce(&self, name: &str, address: SocketAddr) -> io::Result<Guard>;
}

/// A search, which goes on until it is dropped.
pub trait Search {
    /// The daemons that are there now.
    fn found(&self) -> Vec<ListedServer>;
}

/// A daemon that the player can pick from a list.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedServer {
    /// What it calls itself. It may be empty.
    pub name: String,
    /// Where it listens.
    pub address: Address,
}
