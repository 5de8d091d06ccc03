//! Carries a table's bytes to the outboxes of its players and spies.
//!
//! Writing to a crowd takes long. So what is for a crowd of spies is held for about as long: the players' next requests
//! go first, and a burst of news costs each spy one write. Few spies are not kept waiting.

use std::collections::HashMap;
use std::time::Duration;

use wargame_common::game::Viewer;
use wargame_common::protocol::{Budget, Message};

use crate::budget::Account;
use crate::table::Effect;
use crate::wire::outbox::{Closure, Outbox};
use crate::wire::peer::{Peer, PeerId, PeerKind};

/// From so many peers at a table on, what is for its spies is held.
const CROWD: usize = 100;
/// For how long, for each spy.
const HOLD_FOR_EACH: Duration = Duration::from_micros(20);
/// How many spies are written to before other work has a turn.
const AT_A_TIME: usize = 50;
/// A spy asks for nothing that could be slowed. It is cut off once its address has been sent this much too much.
const MOST_SPY_DEBT: Duration = Duration::from_secs(1);

struct Addressee {
    outbox: Outbox,
    kind: PeerKind,
    /// Unless its own input is being answered.
    is_spy: bool,
}

/// The outboxes of the peers at one table.
#[derive(Default)]
pub(super) struct Delivery {
    addressees: HashMap<PeerId, Addressee>,
}

impl Delivery {
    /// Notes where the answers to a peer's input go.
    pub(super) fn add(&mut self, peer: &Peer, outbox: Outbox) {
        self.addressees.insert(peer.id, Addressee { outbox, kind: peer.kind, is_spy: false });
    }

    /// Notes where that input has left it.
    pub(super) fn set_place(&mut self, peer: PeerId, place: Option<Viewer>) {
        if let Some(viewer) = place
            && let Some(addressee) = self.addressees.get_mut(&peer)
        {
            addressee.is_spy = viewer == Viewer::Spy;
        } else {
            self.addressees.remove(&peer);
        }
    }

    /// Carries out a step's effects. All that is for one peer goes in one write.
    ///
    /// Each peer pays for what it is sent, unless there is a `payer` for all.
    pub(super) fn deliver(&mut self, effects: Vec<Effect>, payer: Option<&Account>) {
        let is_crowded = self.addressees.len() >= CROWD;
        let mut now = Vec::new();
        let mut later = Vec::new();
        for effect in effects {
            let (Effect::Send(peer, _) | Effect::Close(peer)) = effect;
            let Some(Addressee { outbox, is_spy, .. }) = self.addressees.get(&peer) else { continue };
            if let Effect::Send(_, bytes) = &effect {
                let debt = if *is_spy && payer.is_none() { outbox.account().debt(Budget::Sent) } else { None };
                if let Some(wait) = debt.filter(|wait| *wait > MOST_SPY_DEBT) {
                    outbox.close(Closure::OverBudget(Budget::Sent, wait));
                    continue;
                }
                payer.unwrap_or(outbox.account()).charge(Budget::Sent, bytes.len());
            }
            match effect {
                Effect::Send(_, bytes) if *is_spy && is_crowded => {
                    // If it held bytes already, their release is under way and takes these too.
                    let was_empty = outbox.hold(bytes);
                    if was_empty {
                        later.push(outbox.clone());
                    }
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
        for outbox in now {
            outbox.release();
        }
        if !later.is_empty() {
            tokio::spawn(release_slowly(later));
        }
    }

    /// Sends every full peer a message that does not come from the table.
    pub(super) fn tell_all(&self, message: &Message) {
        let full = self.addressees.values().filter(|addressee| addressee.kind == PeerKind::Full);
        for addressee in full {
            addressee.outbox.tell(message);
        }
    }

    /// Closes every peer's connection.
    pub(super) fn close_all(&mut self) {
        for addressee in std::mem::take(&mut self.addressees).values() {
            addressee.outbox.close(Closure::Dismissed);
        }
    }
}

async fn release_slowly(spies: Vec<Outbox>) {
    tokio::time::sleep(HOLD_FOR_EACH * spies.len() as u32).await;
    for some in spies.chunks(AT_A_TIME) {
        for outbox in some {
            outbox.release();
        }
        tokio::task::yield_now().await;
    }
}
