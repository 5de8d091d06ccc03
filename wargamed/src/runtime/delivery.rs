//! Carries a table's bytes to the outboxes of its players, and hands on what is for its spies.

use std::collections::BTreeMap;

use smallvec::SmallVec;
use wargame_common::game::Viewer;
use wargame_common::protocol::{Budget, Message};

use super::spies::{Addressee, Spies};
use crate::budget::Account;
use crate::table::Effect;
use crate::wire::outbox::{Closure, Outbox, encode_message};
use crate::wire::peer::{Peer, PeerId, PeerKind};

/// The outboxes of the peers at one table.
#[derive(Default)]
pub(super) struct Delivery {
    /// The players, and any other peer while its own input is being answered.
    direct: BTreeMap<PeerId, Addressee>,
    spies: Spies,
}

impl Delivery {
    /// Notes where the answers to a peer's input go.
    pub(super) fn add(&mut self, peer: &Peer, outbox: Outbox) {
        let known = self.direct.insert(peer.id, Addressee { outbox, kind: peer.kind });
        if known.is_none() {
            self.spies.remove(peer.id);
        }
    }

    /// Notes where that input has left it.
    pub(super) fn set_place(&mut self, peer: PeerId, place: Option<Viewer>) {
        if matches!(place, Some(Viewer::Player(_))) {
            return;
        }
        let addressee = self.direct.remove(&peer);
        if let Some(addressee) = addressee.filter(|_| place == Some(Viewer::Spy)) {
            self.spies.add(peer, addressee);
        }
    }

    /// Carries out a step's effects. All that is for one peer goes in one write.
    ///
    /// Each peer pays for what it is sent, unless there is a `payer` for all.
    pub(super) fn deliver(&mut self, effects: Vec<Effect>, payer: Option<&Account>) {
        let mut filled = SmallVec::<[Outbox; 8]>::new();
        let mut for_spies = Vec::new();
        for effect in effects {
            let (Effect::Send(peer, _) | Effect::Close(peer)) = effect;
            let Some(Addressee { outbox, .. }) = self.direct.get(&peer) else {
                for_spies.push(effect);
                continue;
            };
            match effect {
                Effect::Send(_, bytes) => {
                    payer.unwrap_or(outbox.account()).charge(Budget::Sent, bytes.len());
                    outbox.hold(bytes);
                    filled.push(outbox.clone());
                }
                Effect::Close(_) => {
                    outbox.close(Closure::Dismissed);
                    self.direct.remove(&peer);
                }
            }
        }
        for outbox in filled {
            outbox.release();
        }
        if !for_spies.is_empty() {
            self.spies.deliver(for_spies, payer);
        }
    }

    /// Has what is held for a crowd of spies sent without more delay.
    pub(super) fn hurry_spies(&self) {
        self.spies.hurry();
    }

    /// Sends every full peer a message that does not come from the table.
    pub(super) fn tell_all(&self, message: &Message) {
        let bytes = encode_message(message);
        for addressee in self.direct.values().filter(|addressee| addressee.kind == PeerKind::Full) {
            addressee.outbox.send(bytes.clone());
        }
        self.spies.tell_all(&bytes);
    }

    /// Closes every peer's connection.
    pub(super) fn close_all(&mut self) {
        for addressee in std::mem::take(&mut self.direct).into_values().chain(self.spies.remove_all()) {
            addressee.outbox.close(Closure::Dismissed);
        }
    }
}
