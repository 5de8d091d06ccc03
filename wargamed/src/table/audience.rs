//! The peers who listen at a table, and the bytes that are due to each.

use std::collections::BTreeMap;

use bytes::Bytes;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Frame, Message};

use crate::outbox::encode;
use crate::peer::{Manner, Peer, PeerId};

/// What a table wants done in the world.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Send(PeerId, Bytes),
    /// Send 70, and close the connection.
    Close(PeerId),
}

#[derive(Default)]
pub(super) struct Audience {
    listeners: BTreeMap<PeerId, (Manner, Viewer)>,
    effects: Vec<Effect>,
}

impl Audience {
    pub(super) fn add(&mut self, peer: &Peer, viewer: Viewer) {
        self.listeners.insert(peer.id, (peer.manner, viewer));
    }

    pub(super) fn remove(&mut self, peer: PeerId) -> Option<Viewer> {
        self.listeners.remove(&peer).map(|(_, viewer)| viewer)
    }

    pub(super) fn reseat(&mut self, peer: PeerId, seat: Seat) {
        self.listeners.entry(peer).and_modify(|(_, viewer)| *viewer = Viewer::Player(seat));
        self.tell(peer, &[Frame::json(&Message::Reseated { seat })]);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.listeners.is_empty()
    }

    pub(super) fn viewer(&self, peer: PeerId) -> Option<Viewer> {
        self.listeners.get(&peer).map(|(_, viewer)| *viewer)
    }

    pub(super) fn seat(&self, peer: PeerId) -> Option<Seat> {
        match self.viewer(peer)? {
            Viewer::Player(seat) => Some(seat),
            Viewer::Spy => None,
        }
    }

    /// Sends frames to one peer, who need not be listening.
    pub(super) fn send(&mut self, peer: &Peer, frames: &[Frame]) {
        self.effects.extend(delivery(peer.id, encode(frames, peer.manner)));
    }

    /// Sends a frame ahead of all that is due.
    pub(super) fn send_first(&mut self, peer: &Peer, frame: &Frame) {
        self.effects.splice(0..0, delivery(peer.id, encode([frame], peer.manner)));
    }

    /// Sends frames to one listener.
    pub(super) fn tell(&mut self, peer: PeerId, frames: &[Frame]) {
        if let Some((manner, _)) = self.listeners.get(&peer) {
            self.effects.extend(delivery(peer, encode(frames, *manner)));
        }
    }

    /// Sends every listener `news`, then the frame of its viewer. All spies of one manner share their bytes.
    pub(super) fn broadcast(&mut self, news: &[Frame], mut own: impl FnMut(Viewer) -> Option<Frame>) {
        let mut encoded: Vec<((Manner, Viewer), Bytes)> = Vec::new();
        for (&peer, &(manner, viewer)) in &self.listeners {
            let known = encoded.iter().position(|(key, _)| *key == (manner, viewer)).unwrap_or_else(|| {
                encoded.push(((manner, viewer), encode(news.iter().chain(own(viewer).as_slice()), manner)));
                encoded.len() - 1
            });
            self.effects.extend(delivery(peer, encoded[known].1.clone()));
        }
    }

    /// Closes a connection without a word.
    pub(super) fn close(&mut self, peer: PeerId) {
        self.remove(peer);
        self.effects.push(Effect::Close(peer));
    }

    /// Closes a listener's connection, and says why.
    pub(super) fn dismiss(&mut self, peer: PeerId, reason: &str) {
        self.tell(peer, &[Frame::json(&Message::Closing { reason: reason.into() })]);
        self.close(peer);
    }

    pub(super) fn dismiss_all(&mut self, reason: &str) {
        while let Some(&peer) = self.listeners.keys().next() {
            self.dismiss(peer, reason);
        }
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

fn delivery(peer: PeerId, bytes: Bytes) -> Option<Effect> {
    (!bytes.is_empty()).then_some(Effect::Send(peer, bytes))
}
