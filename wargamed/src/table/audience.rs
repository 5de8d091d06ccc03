//! The peers who listen at a table, and the bytes that are due to each.

use std::collections::BTreeMap;

use bytes::Bytes;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{CloseReason, Frame, Message};

use crate::wire::outbox::encode;
use crate::wire::peer::{Peer, PeerId, PeerKind};

/// What a table wants done in the world.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Send these bytes to a peer.
    Send(PeerId, Bytes),
    /// Send the stop frame, and close the connection.
    Close(PeerId),
}

/// All that decides which bytes a peer gets.
#[derive(Clone, Copy, PartialEq)]
struct Listener {
    kind: PeerKind,
    viewer: Viewer,
}

/// The connected players and spies, and the effects of the current step.
#[derive(Default)]
pub(super) struct Audience {
    listeners: BTreeMap<PeerId, Listener>,
    effects: Vec<Effect>,
}

impl Audience {
    pub(super) fn add(&mut self, peer: &Peer, viewer: Viewer) {
        self.listeners.insert(peer.id, Listener { kind: peer.kind, viewer });
    }

    pub(super) fn remove(&mut self, peer: PeerId) -> Option<Viewer> {
        self.listeners.remove(&peer).map(|listener| listener.viewer)
    }

    /// Moves a player to another seat, and tells it so.
    pub(super) fn reseat(&mut self, peer: PeerId, seat: Seat) {
        if let Some(listener) = self.listeners.get_mut(&peer) {
            listener.viewer = Viewer::Player(seat);
        }
        self.tell(peer, &[Frame::json(&Message::Reseated { seat })]);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.listeners.is_empty()
    }

    pub(super) fn viewer(&self, peer: PeerId) -> Option<Viewer> {
        self.listeners.get(&peer).map(|listener| listener.viewer)
    }

    pub(super) fn seat(&self, peer: PeerId) -> Option<Seat> {
        match self.viewer(peer)? {
            Viewer::Player(seat) => Some(seat),
            Viewer::Spy => None,
        }
    }

    /// Sends frames to one peer, who need not be listening.
    pub(super) fn send(&mut self, peer: &Peer, frames: &[Frame]) {
        push_send(&mut self.effects, peer.id, encode(frames, peer.kind));
    }

    /// Sends a frame ahead of all that is due.
    pub(super) fn send_first(&mut self, peer: &Peer, frame: &Frame) {
        let bytes = encode([frame], peer.kind);
        if !bytes.is_empty() {
            self.effects.insert(0, Effect::Send(peer.id, bytes));
        }
    }

    /// Sends frames to one listener.
    pub(super) fn tell(&mut self, peer: PeerId, frames: &[Frame]) {
        if let Some(listener) = self.listeners.get(&peer) {
            push_send(&mut self.effects, peer, encode(frames, listener.kind));
        }
    }

    /// Sends every listener the same frame.
    pub(super) fn tell_all(&mut self, frame: Frame) {
        self.tell_each(&[frame], |_| []);
    }

    /// Sends a frame to the listeners whose viewer passes a test.
    pub(super) fn tell_some(&mut self, frame: &Frame, is_told: impl Fn(Viewer) -> bool) {
        self.tell_each(&[], |viewer| if is_told(viewer) { std::slice::from_ref(frame) } else { &[] });
    }

    /// Sends every listener `news`, then the frames of its viewer. All spies of one kind share their bytes.
    pub(super) fn tell_each<Own: AsRef<[Frame]>>(&mut self, news: &[Frame], own: impl Fn(Viewer) -> Own) {
        let mut encoded: Vec<(Listener, Bytes)> = Vec::new();
        for (&peer, &listener) in &self.listeners {
            let bytes = match encoded.iter().find(|(known, _)| *known == listener) {
                Some((_, bytes)) => bytes.clone(),
                None => {
                    let bytes = encode(news.iter().chain(own(listener.viewer).as_ref()), listener.kind);
                    encoded.push((listener, bytes.clone()));
                    bytes
                }
            };
            push_send(&mut self.effects, peer, bytes);
        }
    }

    /// Closes a connection without a word.
    pub(super) fn close(&mut self, peer: PeerId) {
        self.remove(peer);
        self.effects.push(Effect::Close(peer));
    }

    /// Closes a listener's connection, and says why.
    pub(super) fn dismiss(&mut self, peer: PeerId, reason: CloseReason) {
        self.tell(peer, &[Frame::json(&Message::Closing { reason: reason.code().into() })]);
        self.close(peer);
    }

    pub(super) fn dismiss_all(&mut self, reason: CloseReason) {
        while let Some(&peer) = self.listeners.keys().next() {
            self.dismiss(peer, reason);
        }
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

/// There are no bytes when a plain peer was to get only JSON.
fn push_send(effects: &mut Vec<Effect>, peer: PeerId, bytes: Bytes) {
    if !bytes.is_empty() {
        effects.push(Effect::Send(peer, bytes));
    }
}
