//! Carries a table's bytes to its spies.
//!
//! Writing to a crowd takes long. So what is for a crowd is held for a while, or until the turn is resolved: the players'
//! next requests go first, and a burst of news costs each spy one write. Few spies are not kept waiting.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use smallvec::SmallVec;
use tokio::sync::Notify;
use wargame_common::protocol::Budget;

use crate::base::locked;
use crate::budget::Account;
use crate::table::Effect;
use crate::wire::outbox::{Closure, Outbox};
use crate::wire::peer::{PeerId, PeerKind};

/// From so many spies on, what is for them is held.
const CROWD: usize = 100;
/// For how long, for each spy, unless it is hurried.
const HOLD_FOR_EACH: Duration = Duration::from_micros(20);
/// How many spies of a crowd are written to before other work has a turn.
const AT_A_TIME: usize = 50;
/// A spy asks for nothing that could be slowed. It is cut off once its address has been sent this much too much.
const MOST_DEBT: Duration = Duration::from_secs(1);

/// Where a peer's bytes go.
pub(super) struct Addressee {
    pub(super) outbox: Outbox,
    pub(super) kind: PeerKind,
}

struct Spy {
    addressee: Addressee,
    /// It is held here and not in the outbox, so that a crowd's outboxes are fetched from memory only once.
    held: SmallVec<[Bytes; 2]>,
}

impl Spy {
    /// Holds bytes, which the spy pays for unless there is another `payer`.
    fn hold(&mut self, bytes: Bytes, payer: Option<&Account>) {
        let outbox = &self.addressee.outbox;
        let debt = if payer.is_none() { outbox.account().debt(Budget::Sent) } else { None };
        if let Some(wait) = debt.filter(|wait| *wait > MOST_DEBT) {
            self.release();
            return self.addressee.outbox.close(Closure::OverBudget(Budget::Sent, wait));
        }
        payer.unwrap_or(outbox.account()).charge(Budget::Sent, bytes.len());
        self.held.push(bytes);
    }

    fn release(&mut self) {
        if self.held.is_empty() {
            return;
        }
        for bytes in std::mem::take(&mut self.held) {
            self.addressee.outbox.hold(bytes);
        }
        self.addressee.outbox.release();
    }

    fn into_addressee(mut self) -> Addressee {
        self.release();
        self.addressee
    }
}

#[derive(Default)]
struct State {
    spies: BTreeMap<PeerId, Spy>,
    /// Whether anything has been held since the last round of writes to a crowd began.
    has_news: bool,
    /// While a task writes to a crowd: the way to cut its wait short.
    hurry: Option<Arc<Notify>>,
}

/// The spies of one table. Its clones share them.
#[derive(Clone, Default)]
pub(super) struct Spies(Arc<Mutex<State>>);

impl Spies {
    pub(super) fn add(&self, peer: PeerId, addressee: Addressee) {
        locked(&self.0).spies.insert(peer, Spy { addressee, held: SmallVec::new() });
    }

    /// Sends a spy what is held for it, and forgets it.
    pub(super) fn remove(&self, peer: PeerId) {
        if let Some(mut spy) = locked(&self.0).spies.remove(&peer) {
            spy.release();
        }
    }

    /// The same for all, whose outboxes it gives.
    pub(super) fn remove_all(&self) -> Vec<Addressee> {
        std::mem::take(&mut locked(&self.0).spies).into_values().map(Spy::into_addressee).collect()
    }

    /// Sends every full peer these bytes now, after what is held for it.
    pub(super) fn tell_all(&self, bytes: &Bytes) {
        let mut state = locked(&self.0);
        for spy in state.spies.values_mut().filter(|spy| spy.addressee.kind == PeerKind::Full) {
            spy.release();
            spy.addressee.outbox.send(bytes.clone());
        }
    }

    /// Carries out those of the effects that are for spies.
    pub(super) fn deliver(&self, effects: Vec<Effect>, payer: Option<&Account>) {
        let mut state = locked(&self.0);
        for effect in effects {
            match effect {
                Effect::Send(peer, bytes) => {
                    if let Some(spy) = state.spies.get_mut(&peer) {
                        spy.hold(bytes, payer);
                    }
                }
                Effect::Close(peer) => {
                    if let Some(spy) = state.spies.remove(&peer) {
                        spy.into_addressee().outbox.close(Closure::Dismissed);
                    }
                }
            }
        }
        if state.spies.len() < CROWD {
            for spy in state.spies.values_mut() {
                spy.release();
            }
            return;
        }
        state.has_news = true;
        if state.hurry.is_none() {
            let hurry = state.hurry.insert(Arc::default());
            tokio::spawn(self.clone().write_to_crowd(hurry.clone()));
        }
    }

    /// Ends the wait of what is held.
    pub(super) fn hurry(&self) {
        if let Some(hurry) = &locked(&self.0).hurry {
            hurry.notify_one();
        }
    }

    /// Waits and then writes to all, for as long as there is news.
    async fn write_to_crowd(self, hurry: Arc<Notify>) {
        while let Some(hold) = self.next_hold() {
            tokio::select! {
                biased;
                () = hurry.notified() => {}
                () = tokio::time::sleep(hold) => {}
            }
            locked(&self.0).has_news = false;
            let mut start = Bound::Unbounded;
            while let Some(last) = self.release_some(start) {
                start = Bound::Excluded(last);
                tokio::task::yield_now().await;
            }
        }
    }

    /// How long the news may be held. If there is none, notes that the task which writes to the crowd ends.
    fn next_hold(&self) -> Option<Duration> {
        let mut state = locked(&self.0);
        if !state.has_news {
            state.hurry = None;
            return None;
        }
        Some(HOLD_FOR_EACH * state.spies.len() as u32)
    }

    /// Writes to the next few spies, and gives the last of them.
    fn release_some(&self, start: Bound<PeerId>) -> Option<PeerId> {
        let mut last = None;
        for (peer, spy) in locked(&self.0).spies.range_mut((start, Bound::Unbounded)).take(AT_A_TIME) {
            spy.release();
            last = Some(*peer);
        }
        last
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::io::{AsyncReadExt, DuplexStream};

    use super::*;
    use crate::base::Limits;
    use crate::base::metrics::Metrics;
    use crate::budget::Accounts;
    use crate::wire::outbox::Attached;

    fn unread(socket: &mut DuplexStream) -> String {
        let mut bytes = Vec::with_capacity(100);
        socket.read_buf(&mut bytes).now_or_never();
        String::from_utf8(bytes).expect("it was sent text")
    }

    #[tokio::test(start_paused = true)]
    async fn a_crowd_is_kept_waiting_and_then_gets_all_in_order_and_a_few_are_not() {
        // Otherwise tokio would put some writes off, for connections' tasks that this test does not have.
        tokio::task::unconstrained(deliver_to_a_crowd_and_to_a_few()).await;
    }

    /// Spies who are numbered from 0, with both ends of their connections.
    async fn watching(outboxes: &[Outbox]) -> (Spies, Vec<Attached<'_>>, Vec<DuplexStream>) {
        let spies = Spies::default();
        let mut attached = Vec::new();
        let mut sockets = Vec::new();
        for (number, outbox) in (0..).zip(outboxes) {
            let (near, far) = tokio::io::duplex(100);
            attached.push(outbox.attach(near).await);
            sockets.push(far);
            spies.add(PeerId(number), Addressee { outbox: outbox.clone(), kind: PeerKind::Full });
        }
        (spies, attached, sockets)
    }

    fn outboxes(count: usize) -> Vec<Outbox> {
        let accounts = Accounts::new(&Limits::default(), &Metrics::new());
        (0..count).map(|_| Outbox::new(accounts.trusted().clone())).collect()
    }

    fn tell(spies: &Spies, count: usize, news: &'static str) {
        spies.deliver((0..count as u64).map(|number| Effect::Send(PeerId(number), news.into())).collect(), None);
    }

    async fn deliver_to_a_crowd_and_to_a_few() {
        for (count, at_once, later) in [(CROWD + AT_A_TIME + 1, "", "ab"), (CROWD - 1, "ab", "")] {
            let outboxes = outboxes(count);
            let (spies, _attached, mut sockets) = watching(&outboxes).await;
            for news in ["a", "b"] {
                tell(&spies, count, news);
            }
            spies.remove(PeerId(0));
            spies.deliver(vec![Effect::Close(PeerId(1))], None);
            assert!(outboxes[1].is_closed());
            let (leavers, stayers) = sockets.split_at_mut(2);
            for socket in leavers {
                assert_eq!(unread(socket), "ab");
            }
            for wanted in [at_once, later] {
                for socket in stayers.iter_mut() {
                    assert_eq!(unread(socket), wanted);
                }
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_crowd_that_is_hurried_waits_no_longer_and_misses_nothing_that_comes_during_the_writes() {
        tokio::task::unconstrained(hurry_a_crowd()).await;
    }

    async fn hurry_a_crowd() {
        const COUNT: usize = 10 * AT_A_TIME;
        const HOLD: Duration = HOLD_FOR_EACH.saturating_mul(COUNT as u32);
        let outboxes = outboxes(COUNT);
        let (spies, _attached, mut sockets) = watching(&outboxes).await;
        let mut all_read_after = async |wait: Duration, wanted: &str| {
            tokio::time::sleep(wait).await;
            for socket in &mut sockets {
                assert_eq!(unread(socket), wanted);
            }
        };

        tell(&spies, COUNT, "a");
        all_read_after(HOLD / 4, "").await;
        tell(&spies, COUNT, "b");
        spies.hurry();
        all_read_after(HOLD / 4, "ab").await;

        tell(&spies, COUNT, "c");
        all_read_after(HOLD / 4, "").await;
        spies.hurry();
        tokio::task::yield_now().await;
        assert!(!locked(&spies.0).has_news, "the writes have begun");
        tell(&spies, COUNT, "d");
        all_read_after(2 * HOLD, "cd").await;
        assert!(locked(&spies.0).hurry.is_none(), "the task has ended");
    }
}
