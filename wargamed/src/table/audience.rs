//! The peers who listen at a table, and the bytes that are due to each.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;
use wargame_common::club::MemberId;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{CloseReason, Frame, Message};

use super::kept_text::KeptText;
use crate::club::Member;
use crate::wire::changes;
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
    wants_changes: bool,
    /// Whether it has its viewer's [`LastView`].
    is_in_step: bool,
}

/// The last view that was sent as changes. Each viewer has its own numbers, so they tell nothing of another's secrets.
struct LastView {
    viewer: Viewer,
    number: u64,
    text: KeptText,
}

/// What a viewer is to be shown.
pub(super) struct Showing<'a> {
    /// What leads up to the view.
    pub(super) news: Cow<'a, [Frame]>,
    pub(super) view: Frame,
}

/// The connected players and spies, and the effects of the current step.
#[derive(Default)]
pub(super) struct Audience {
    listeners: BTreeMap<PeerId, Listener>,
    /// Those of them who are signed in.
    members: BTreeMap<PeerId, Arc<Member>>,
    last_views: Vec<LastView>,
    effects: Vec<Effect>,
}

impl Audience {
    pub(super) fn add(&mut self, peer: &Peer, viewer: Viewer) {
        let listener = Listener { kind: peer.kind, viewer, wants_changes: peer.wants_changes, is_in_step: false };
        self.listeners.insert(peer.id, listener);
        self.note_member(peer);
    }

    /// Notes whose blocks hold for a listener.
    pub(super) fn note_member(&mut self, peer: &Peer) {
        if let Some(signed_in) = peer.signed_in.as_ref().filter(|_| self.listeners.contains_key(&peer.id)) {
            self.members.insert(peer.id, signed_in.member.clone());
        }
    }

    pub(super) fn remove(&mut self, peer: PeerId) -> Option<Viewer> {
        let viewer = self.listeners.remove(&peer)?.viewer;
        self.members.remove(&peer);
        if !self.listeners.values().any(|other| other.viewer == viewer) {
            self.last_views.retain(|last| last.viewer != viewer);
        }
        Some(viewer)
    }

    /// Moves a player to another seat, and tells it so.
    pub(super) fn reseat(&mut self, peer: PeerId, seat: Seat) {
        if let Some(listener) = self.listeners.get_mut(&peer) {
            listener.viewer = Viewer::Player(seat);
            listener.is_in_step = false;
        }
        self.tell(peer, &[Frame::json(&Message::Reseated { seat })]);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.listeners.is_empty()
    }

    /// The memory of the views that it keeps.
    pub(super) fn bytes(&self) -> usize {
        self.last_views.iter().map(|last| last.text.bytes()).sum()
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

    /// Sends a reply ahead of all that is due. A plain peer gets none.
    pub(super) fn reply(&mut self, peer: &Peer, line: Bytes) {
        if peer.kind == PeerKind::Full {
            self.effects.insert(0, Effect::Send(peer.id, line));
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
        self.tell_some(&frame, |_| true);
    }

    /// Sends a frame to the listeners whose viewer passes a test.
    pub(super) fn tell_some(&mut self, frame: &Frame, is_told: impl Fn(Viewer) -> bool) {
        self.tell_chat(frame, None, is_told);
    }

    /// The same, but for those who have blocked its speaker.
    pub(super) fn tell_chat(&mut self, frame: &Frame, speaker: Option<MemberId>, is_told: impl Fn(Viewer) -> bool) {
        let for_plain = encode([frame], PeerKind::Plain);
        let for_full = encode([frame], PeerKind::Full);
        for (&peer, listener) in self.listeners.iter().filter(|(_, listener)| is_told(listener.viewer)) {
            if self.members.get(&peer).is_some_and(|member| !member.hears(speaker)) {
                continue;
            }
            let bytes = if listener.kind == PeerKind::Full { &for_full } else { &for_plain };
            push_send(&mut self.effects, peer, bytes.clone());
        }
    }

    /// Sends one listener its view.
    pub(super) fn show(&mut self, peer: PeerId, view: Frame) {
        let Some(&listener) = self.listeners.get(&peer) else { return };
        let showing = Showing { news: Cow::default(), view };
        let is_last =
            |last: &&LastView| last.viewer == listener.viewer && last.text.whole() == changes::text_of(&showing.view);
        let known = self.last_views.iter().find(is_last).filter(|_| listener.wants_changes && !listener.is_in_step);
        if let Some(last) = known {
            // A spy who comes late falls in with the others.
            push_send(
                &mut self.effects,
                peer,
                changes::encode(last.number, &[], None, changes::text_of(&showing.view)),
            );
        } else {
            push_send(&mut self.effects, peer, encode_showing(&self.last_views, listener, &showing));
            if !listener.wants_changes {
                return;
            }
            self.keep_view(listener.viewer, &showing);
            for other in self.listeners.values_mut().filter(|other| other.viewer == listener.viewer) {
                other.is_in_step = false;
            }
        }
        self.listeners.insert(peer, Listener { is_in_step: true, ..listener });
    }

    /// Sends every listener what is for its viewer. All spies of one kind share their bytes.
    pub(super) fn show_each<'a>(&mut self, mut showing_for: impl FnMut(Viewer) -> Showing<'a>) {
        let mut encoded: Vec<(Listener, Bytes)> = Vec::new();
        let mut to_keep: Vec<(Viewer, Showing<'_>)> = Vec::new();
        for (&peer, listener) in &mut self.listeners {
            let bytes = match encoded.iter().find(|(known, _)| known == listener) {
                Some((_, bytes)) => bytes.clone(),
                None => {
                    let showing = showing_for(listener.viewer);
                    let bytes = encode_showing(&self.last_views, *listener, &showing);
                    encoded.push((*listener, bytes.clone()));
                    if listener.wants_changes && to_keep.iter().all(|(viewer, _)| *viewer != listener.viewer) {
                        to_keep.push((listener.viewer, showing));
                    }
                    bytes
                }
            };
            listener.is_in_step = listener.wants_changes;
            push_send(&mut self.effects, peer, bytes);
        }
        for (viewer, showing) in to_keep {
            self.keep_view(viewer, &showing);
        }
    }

    fn keep_view(&mut self, viewer: Viewer, showing: &Showing<'_>) {
        let text = KeptText::new(changes::text_of(&showing.view), self.last_views.iter().map(|last| &last.text));
        match self.last_views.iter_mut().find(|last| last.viewer == viewer) {
            Some(last) => *last = LastView { viewer, number: last.number + 1, text },
            None => {
                self.last_views.reserve_exact(1);
                self.last_views.push(LastView { viewer, number: 1, text });
            }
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

/// A viewer's next view, in the form that this listener takes.
fn encode_showing(last_views: &[LastView], listener: Listener, showing: &Showing<'_>) -> Bytes {
    if !listener.wants_changes {
        return encode(showing.news.iter().chain([&showing.view]), listener.kind);
    }
    let last = last_views.iter().find(|last| last.viewer == listener.viewer);
    let number = last.map_or(0, |last| last.number) + 1;
    let last_text = last.filter(|_| listener.is_in_step).map(|last| last.text.whole());
    changes::encode(number, &showing.news, last_text.as_deref(), changes::text_of(&showing.view))
}

/// There are no bytes when a plain peer was to get only JSON.
fn push_send(effects: &mut Vec<Effect>, peer: PeerId, bytes: Bytes) {
    if !bytes.is_empty() {
        effects.push(Effect::Send(peer, bytes));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use wargame_common::protocol;

    use super::*;

    const PEERS: u64 = 5;

    fn view_for(viewer: Viewer, turn: u32) -> Frame {
        Frame::board(&format!("name: A long enough name\nturn: {turn}\nseat: {viewer:?}\nP, P, P, P, P, F"))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        /// The game also changes with nobody being shown it, as it does by a secret order.
        #[test]
        fn whoever_comes_and_goes_the_changes_give_each_its_whole_view(
            steps in prop::collection::vec((0..PEERS, 0..6), 1..80),
        ) {
            let mut audience = Audience::default();
            let mut last_views = BTreeMap::new();
            let mut turn = 0;
            for (rank, step) in steps {
                let peer = Peer { wants_changes: rank > 0, ..Peer::new(PeerId(rank), PeerKind::Full, None) };
                match (step, audience.viewer(peer.id)) {
                    (0, _) => turn += 1,
                    (1, _) => audience.show_each(|viewer| Showing { news: Cow::default(), view: view_for(viewer, turn) }),
                    (2, Some(_)) => drop(audience.remove(peer.id)),
                    (_, Some(viewer)) => audience.show(peer.id, view_for(viewer, turn)),
                    (_, None) => {
                        let viewer = if rank == 1 { Viewer::Player(Seat::HOST) } else { Viewer::Spy };
                        last_views.insert(peer.id, protocol::LastView::default());
                        audience.add(&peer, viewer);
                        audience.show(peer.id, view_for(viewer, turn));
                    }
                }
                for effect in audience.take_effects() {
                    let Effect::Send(to, bytes) = effect else { panic!("{effect:?}") };
                    let view = view_for(audience.viewer(to).unwrap(), turn);
                    if to == PeerId(0) {
                        prop_assert_eq!(bytes, view.to_bytes());
                    } else {
                        let frames = last_views.get_mut(&to).unwrap().apply(serde_json::from_slice(&bytes).unwrap());
                        prop_assert_eq!(frames, Ok(vec![view]));
                    }
                }
            }
        }
    }
}
