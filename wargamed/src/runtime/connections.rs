//! The roll of open connections, by which they are counted and the admin reaches them.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

use crate::Limits;
use crate::outbox::Outbox;
use crate::peer::PeerId;

pub(crate) struct Enrolled {
    pub(crate) outbox: Outbox,
    pub(crate) address: String,
    pub(crate) party: Option<IpAddr>,
    /// Set once it has said hello.
    pub(crate) name: Option<String>,
    pub(crate) is_full: bool,
}

#[derive(Default)]
pub(crate) struct Roll {
    peers: BTreeMap<PeerId, Enrolled>,
    by_party: HashMap<IpAddr, usize>,
    last: u64,
}

impl Roll {
    /// Gives the connection its number, unless a limit is reached.
    pub(crate) fn enrol(&mut self, peer: Enrolled, limits: &Limits) -> Option<PeerId> {
        let count = peer.party.and_then(|party| self.by_party.get(&party)).copied().unwrap_or(0);
        if self.peers.len() >= limits.connections || count >= limits.connections_per_address {
            return None;
        }
        self.by_party.extend(peer.party.map(|party| (party, count + 1)));
        self.last += 1;
        self.peers.insert(PeerId(self.last), peer);
        Some(PeerId(self.last))
    }

    pub(crate) fn strike(&mut self, id: PeerId) {
        let Some(party) = self.peers.remove(&id).and_then(|peer| peer.party) else { return };
        match self.by_party.remove(&party) {
            Some(count) if count > 1 => drop(self.by_party.insert(party, count - 1)),
            _ => {}
        }
    }

    pub(crate) fn get_mut(&mut self, id: PeerId) -> Option<&mut Enrolled> {
        self.peers.get_mut(&id)
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&PeerId, &Enrolled)> {
        self.peers.iter()
    }
}
