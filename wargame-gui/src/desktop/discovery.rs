//! The local network, by multicast DNS.

use std::io;
use std::net::SocketAddr;

use wargame_client::ports::{Discovery, Guard, ListedServer, Search};
use wargamed::discovery::{self, Announcement};

use super::Wake;

pub(super) struct Multicast(pub(super) Wake);

impl Discovery for Multicast {
    fn search(&self) -> io::Result<Box<dyn Search>> {
        Ok(Box::new(Searching(discovery::Search::start(self.0)?)))
    }

    fn announce(&self, name: &str, address: SocketAddr) -> io::Result<Guard> {
        Ok(Box::new(Announcement::start(name, address)?))
    }
}

struct Searching(discovery::Search);

impl Search for Searching {
    fn found(&self) -> Vec<ListedServer> {
        self.0.found().into_iter().map(|daemon| ListedServer { name: daemon.name, address: daemon.address }).collect()
    }
}
