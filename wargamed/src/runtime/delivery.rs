//! Carries a table's bytes to the outboxes of its players and spies.
//!
//! Writing to a crowd takes long. So what is for a crowd of spies is held for about as long: the players' next requests go
//! first, and a burst of news costs each spy one write. Few spies are not kept waiting.

use std::collections::HashMap;
use std::time::Duration;

use wargame_common::game::Viewer;
use wargame_common::protocol::Message;

use super::audience::Effect;
use crate::outbox::{Closure, Outbox};
use crate::peer::{Manner, Peer, PeerId};

const CROWD: usize = 100;
const HOLD_FOR_EACH: Duration = Duration::from_micros(20);
/// How many spies are written to before other work has a turn.
const AT_A_TIME: usize = 50;

struct Addressee {
    outbox: Outbox,
    manner: Manner,
    /// Unless its own input is being answered.
    is_spy: bool,
}

#[derive(Default)]
pub(super) struct Post {
    addressees: HashMap<PeerId, Addressee>,
}

impl Post {
    /// Notes where the answers to a peer's input go.
    pub(super) fn hear_from(&mut self, peer: &Peer, outbox: Outbox) {
        self.addressees.insert(peer.id, Addressee { outbox, manner: peer.manner, is_spy: false });
    }

    /// Notes where that input has left it.
    pub(super) fn place(&mut self, peer: PeerId, place: Option<Viewer>) {
        match (place, self.addressees.get_mut(&peer)) {
            (Some(viewer), Some(addressee)) => addressee.is_spy = viewer == Viewer::Spy,
            _ => drop(self.addressees.remove(&peer)),
        }
    }

    /// All that is for one peer goes in one write.
    pub(super) fn carry(&mut self, effects: Vec<Effect>) {
        let (is_crowded, mut now, mut later) = (self.addressees.len() >= CROWD, Vec::new(), Vec::new());
        for effect in effects {
            let (Effect::Send(peer, _) | Effect::Close(peer)) = effect;
            let Some(Addressee { outbox, is_spy, .. }) = self.addressees.get(&peer) else { continue };
            match effect {
                Effect::Send(_, bytes) if *is_spy && is_crowded => {
                    later.extend(outbox.hold(bytes).then(|| outbox.clone()))
                }
                Effect::Send(_, bytes) => {
                    outbox.hold(bytes);
                    now.push(outbox.clone());
                }
                Effect::Close(_) => {
                    outbox.close(Closure::Dismissed);
                    self.addressees.remove(&peer);
                }
            }
        }
        now.iter().for_each(Outbox::release);
        if !later.is_empty() {
            tokio::spawn(release_slowly(later));
        }
    }

    pub(super) fn tell_all(&self, message: &Message) {
        let full = self.addressees.values().filter(|addressee| addressee.manner == Manner::Full);
        full.for_each(|addressee| addressee.outbox.tell(message));
    }

    pub(super) fn close_all(&mut self) {
        std::mem::take(&mut self.addressees).values().for_each(|addressee| addressee.outbox.close(Closure::Dismissed));
    }
}

async fn release_slowly(spies: Vec<Outbox>) {
    tokio::time::sleep(HOLD_FOR_EACH * spies.len() as u32).await;
    for some in spies.chunks(AT_A_TIME) {
        some.iter().for_each(Outbox::release);
        tokio::task::yield_now().await;
    }
}
