//! The task that owns a table: it feeds the table inputs and the time, and carries out its effects.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};
use tracing::{Instrument, error, error_span, warn};

use super::{Effect, Input, Patience, Table};
use crate::hosted::Hosted;
use crate::outbox::Outbox;
use crate::peer::{Peer, PeerId};

/// Each connection has one letter under way at most, so this only bounds a burst.
const MAILBOX: usize = 16;

struct Letter {
    peer: Peer,
    outbox: Outbox,
    input: Input,
    /// Dropped when the letter's effects are queued.
    _receipt: oneshot::Sender<()>,
}

/// The way to a table, whatever its game. The table ends with its last handle.
#[derive(Clone)]
pub(crate) struct TableHandle(mpsc::Sender<Letter>);

impl TableHandle {
    pub(crate) fn spawn<G: Hosted>(id: &str, options: G::Options, patience: Patience) -> TableHandle {
        let (sender, mailbox) = mpsc::channel(MAILBOX);
        let task = Task::<G> { table: Table::new(options, patience), outboxes: HashMap::new() };
        tokio::spawn(task.run(mailbox).instrument(error_span!("table", %id)));
        TableHandle(sender)
    }

    /// Hands the table an input, and waits until it has been dealt with.
    pub(crate) async fn tell(&self, peer: &Peer, outbox: &Outbox, input: Input) {
        let (_receipt, done) = oneshot::channel();
        match self.0.send(Letter { peer: peer.clone(), outbox: outbox.clone(), input, _receipt }).await {
            Ok(()) => drop(done.await),
            Err(_) => outbox.close(),
        }
    }
}

struct Task<G: Hosted> {
    table: Table<G>,
    outboxes: HashMap<PeerId, Outbox>,
}

impl<G: Hosted> Task<G> {
    async fn run(mut self, mut mailbox: mpsc::Receiver<Letter>) {
        loop {
            let deadline = self.table.deadline();
            tokio::select! {
                letter = mailbox.recv() => match letter {
                    Some(letter) => self.open(letter),
                    None => return,
                },
                () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
                    self.step(|table| table.handle_timeout(Instant::now()));
                }
            }
        }
    }

    fn open(&mut self, Letter { peer, outbox, input, _receipt }: Letter) {
        if matches!(input, Input::Disconnected) {
            self.outboxes.remove(&peer.id);
        } else if outbox.is_closed() {
            // It was sent before the peer learned that it had been sent away.
            return;
        } else {
            self.outboxes.entry(peer.id).or_insert(outbox);
        }
        self.step(|table| table.handle(&peer, input, Instant::now()));
    }

    fn step(&mut self, step: impl FnOnce(&mut Table<G>) -> Vec<Effect>) {
        let Ok(effects) = catch_unwind(AssertUnwindSafe(|| step(&mut self.table))) else {
            error!("the table failed: its peers are sent away, and it starts afresh");
            self.outboxes.drain().for_each(|(_, outbox)| outbox.close());
            self.table = Table::new(self.table.options.clone(), self.table.patience);
            return;
        };
        for effect in effects {
            let gone = match effect {
                Effect::Send(peer, bytes) => match self.outboxes.get(&peer).map(|outbox| outbox.send(bytes)) {
                    Some(Err(_)) => {
                        warn!(%peer, "dropped: it does not read what it is sent");
                        peer
                    }
                    _ => continue,
                },
                Effect::Close(peer) => peer,
            };
            if let Some(outbox) = self.outboxes.remove(&gone) {
                outbox.close();
            }
        }
    }
}
