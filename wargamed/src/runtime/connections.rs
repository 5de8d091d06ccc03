//! The open connections, by which they are counted and the admin reaches them.

use std::collections::BTreeMap;
use std::net::IpAddr;

use wargame_common::club::{DeviceId, MemberId};
use wargame_common::protocol::{CloseReason, Message};

use crate::base::{AddressCounts, Limits};
use crate::wire::outbox::{Closure, Outbox};
use crate::wire::peer::PeerId;

/// What is known of one connection outside its task.
pub(crate) struct ConnectionInfo {
    pub(crate) outbox: Outbox,
    pub(crate) address: String,
    /// Set once it has said hello.
    pub(crate) name: Option<String>,
    pub(crate) is_full: bool,
    /// None for a connection in memory.
    pub(crate) ip: Option<IpAddr>,
    /// The member and the device that it is signed in as, or whose token it has used.
    pub(crate) signed_in: Option<(MemberId, DeviceId)>,
}

impl ConnectionInfo {
    /// Closes the connection, and tells a full peer why.
    pub(crate) fn dismiss(&self, reason: CloseReason) {
        if self.is_full {
            self.outbox.tell(&Message::Closing { reason: reason.code().into() });
        }
        self.outbox.close(Closure::Dismissed);
    }
}

/// Every open connection, by its number.
#[derive(Default)]
pub(crate) struct Connections {
    peers: BTreeMap<PeerId, ConnectionInfo>,
    by_address: AddressCounts,
    last_id: u64,
}

impl Connections {
    /// Gives the connection its number, unless a limit is reached.
    pub(crate) fn add(&mut self, peer: ConnectionInfo, limits: &Limits) -> Option<PeerId> {
        let count = peer.outbox.account().address().map_or(0, |address| self.by_address.count(address));
        if self.peers.len() >= limits.connections || count >= limits.connections_per_address {
            return None;
        }
        if let Some(address) = peer.outbox.account().address() {
            self.by_address.add(address);
        }
        self.last_id += 1;
        let id = PeerId(self.last_id);
        self.peers.insert(id, peer);
        Some(id)
    }

    /// Forgets a connection that has ended.
    pub(crate) fn remove(&mut self, id: PeerId) {
        let removed = self.peers.remove(&id);
        if let Some(address) = removed.and_then(|peer| peer.outbox.account().address()) {
            self.by_address.remove(address);
        }
    }

    /// The connection of this number.
    pub(crate) fn get_mut(&mut self, id: PeerId) -> Option<&mut ConnectionInfo> {
        self.peers.get_mut(&id)
    }

    /// All of them, from the oldest.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (&PeerId, &ConnectionInfo)> {
        self.peers.iter()
    }
}
