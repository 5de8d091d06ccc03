//! The task that owns a table. It feeds the table inputs and the time, commits what comes out, and only then tells.

use std::collections::{HashMap, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::sleep;
use tracing::{Instrument, debug, error, error_span, info};
use wargame_common::game::Viewer;
use wargame_common::protocol::{Create, Frame, HOUSE_TABLE, Message, Rejection};

use super::bots::Answer;
use super::starting::Creator;
use super::timing::{Patience, settle_terms};
use super::{Effect, Input, Step, Table};
use crate::hosted::Hosted;
use crate::outbox::{Outbox, encode};
use crate::peer::{Denial, Manner, Peer, PeerId};
use crate::shared::Shared;
use crate::store::{self, Write};

/// Each connection has one letter under way at most, so this only bounds a burst.
const MAILBOX: usize = 16;
const STORE_RETRY: Duration = Duration::from_millis(500);

/// What a table made of an input.
pub(crate) struct Receipt {
    pub(crate) is_accepted: bool,
    /// The sender's place at the table, afterwards.
    pub(crate) place: Option<Viewer>,
}

enum Content {
    Input(Peer, Outbox, Input),
    Close(&'static str),
    Nothing,
}

struct Letter(Content, oneshot::Sender<Receipt>);

/// The way to a table, whatever its game. A table stays in memory while anyone but the lobby has one.
#[derive(Clone)]
pub(crate) struct TableHandle(mpsc::Sender<Letter>);

impl PartialEq for TableHandle {
    fn eq(&self, other: &TableHandle) -> bool {
        self.0.same_channel(&other.0)
    }
}

impl TableHandle {
    /// Hands the table an input, and waits until it has been dealt with. There is no receipt if the table is gone.
    pub(crate) async fn tell(&self, peer: &Peer, outbox: &Outbox, input: Input) -> Option<Receipt> {
        self.post(Content::Input(peer.clone(), outbox.clone(), input)).await
    }

    /// Sends everyone away, with this reason. Says whether that was done.
    pub(crate) async fn close(&self, reason: &'static str) -> bool {
        self.post(Content::Close(reason)).await.is_some_and(|receipt| receipt.is_accepted)
    }

    /// Waits until the table has been read from the store.
    pub(crate) async fn settled(&self) {
        self.post(Content::Nothing).await;
    }

    async fn post(&self, content: Content) -> Option<Receipt> {
        let (receipt, answer) = oneshot::channel();
        self.0.send(Letter(content, receipt)).await.ok()?;
        answer.await.ok()
    }
}

/// A new table that is ready to start.
pub(crate) struct Founding {
    pub(crate) game: &'static str,
    pub(crate) spawn: Box<dyn FnOnce() -> TableHandle>,
}

pub(crate) fn found<G: Hosted>(shared: &Arc<Shared>, id: &str, create: Create) -> Result<Founding, Denial> {
    let terms = settle_terms::<G>(create.terms, &shared.options)?;
    let is_forbidden = |key: &str| create.options.contains_key(key) && !shared.options.house.is_hotseat;
    if let Some((key, reason)) = G::HOTSEAT_KEYS.iter().find(|(key, _)| is_forbidden(key)) {
        return Err(Denial::option(&format!("`{key}` is for hotseat only, since {reason}")));
    }
    let options = G::options(create.options, &shared.options)?;
    let mut table = Table::<G>::new(id, terms, options, Patience::of(&shared.options), shared.clock.now());
    table.creator = Creator::Coming;
    let (shared, id) = (shared.clone(), id.to_owned());
    Ok(Founding { game: G::NAME, spawn: Box::new(move || spawn(shared, id, Some(table))) })
}

pub(crate) fn wake<G: Hosted>(shared: &Arc<Shared>, id: &str) -> TableHandle {
    spawn::<G>(shared.clone(), id.into(), None)
}

fn spawn<G: Hosted>(shared: Arc<Shared>, id: String, table: Option<Table<G>>) -> TableHandle {
    let (sender, mailbox) = mpsc::channel(MAILBOX);
    let span = error_span!(parent: None, "table", %id);
    let mut task = Task { shared: shared.clone(), id, mailbox, deferred: VecDeque::new(), outboxes: HashMap::new() };
    let life = async move {
        shared.metrics.tables_in_memory.inc();
        shared.stopping.run_until_cancelled(task.live(table)).await;
        shared.metrics.tables_in_memory.dec();
    };
    tokio::spawn(life.instrument(span));
    TableHandle(sender)
}

struct Task {
    shared: Arc<Shared>,
    id: String,
    mailbox: mpsc::Receiver<Letter>,
    /// Farewells that came while the store was failing.
    deferred: VecDeque<Letter>,
    /// Of the table's players and spies.
    outboxes: HashMap<PeerId, (Outbox, Manner)>,
}

/// The table panicked, or its record cannot be replayed.
struct Damage(String);

fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Damage> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Damage("it panicked".into()))
}

impl Task {
    async fn live<G: Hosted>(&mut self, mut founded: Option<Table<G>>) {
        founded.iter().for_each(|table| info!(game = %G::NAME, private = table.terms.private, "created"));
        while let Err(Damage(cause)) = self.serve(founded.take()).await {
            error!(%cause, "the table is damaged: it is set aside, and its record is kept");
            self.shared.metrics.tables_damaged.inc();
            self.tell_all(&Message::Closing { reason: "damaged".into() });
            self.outboxes.drain().for_each(|(_, (outbox, _))| outbox.close());
            if self.id != HOUSE_TABLE {
                let _if_that_fails_it_is_found_again = self.commit(&[Write::SetAside]).await;
                return self.shared.lobby().remove(&self.id);
            } else if self.commit(&[Write::SetGameAside]).await.is_err() {
                return error!("the house table's own row is ruined, so it is closed: restore a backup");
            }
            // So that a house table that cannot even start does not spin.
            sleep(STORE_RETRY).await;
        }
    }

    async fn read<G: Hosted>(&mut self) -> Result<Table<G>, Damage> {
        let shared = self.shared.clone();
        let record = match &shared.store {
            Some(store) => loop {
                match store.load(&self.id).await {
                    Ok(record) => break record,
                    Err(cause) if store::is_damage(&cause) => {
                        return Err(Damage(cause.to_string()));
                    }
                    Err(cause) => error!(%cause, "cannot read the table from the store"),
                }
                self.stall().await;
            },
            None => None,
        };
        let (id, now) = (&self.id, shared.clock.now());
        guarded(|| match record {
            Some(record) => Table::restore(id, &record, &shared.options, now),
            None if id == HOUSE_TABLE => Table::house(&shared.options, now),
            None => Err("its record is missing".into()),
        })?
        .map_err(Damage)
    }

    /// Runs the table until it closes or leaves memory.
    async fn serve<G: Hosted>(&mut self, founded: Option<Table<G>>) -> Result<(), Damage> {
        let shared = self.shared.clone();
        // A new table, and the house's, are stored with their first input. So a full disk does not stop a start.
        let mut table = match founded {
            Some(table) => table,
            None => {
                let mut table = self.read().await?;
                shared.lobby().update(table.listing());
                if !table.is_house() {
                    self.pass_time(&mut table).await?;
                }
                table
            }
        };
        let may_sleep = shared.store.is_some() && !table.is_house();
        let mut thoughts = JoinSet::new();
        while !table.is_closed {
            for question in guarded(|| table.take_questions())? {
                let (thought, is_a_show) = (shared.bots.think(|| question.answer()), table.people().next().is_none());
                thoughts.spawn(async move {
                    let answer = thought.await;
                    if let Some(pace) = answer.as_ref().ok().filter(|_| is_a_show).map(Answer::pace) {
                        sleep(pace).await;
                    }
                    answer
                });
            }
            let letter = tokio::select! {
                biased;
                () = shared.clock.reach(table.deadline()) => {
                    self.pass_time(&mut table).await?;
                    continue;
                }
                Some(answer) = thoughts.join_next() => {
                    let answer = answer.flatten().map_err(|_| Damage("its computer player panicked".into()))?;
                    self.carry_out(guarded(|| table.handle_answer(answer, shared.clock.now()))?).await?;
                    continue;
                }
                letter = self.next_letter() => letter,
                () = sleep(shared.options.limits.idle), if may_sleep && table.audience.is_empty() && thoughts.is_empty() => {
                    self.pass_time(&mut table).await?;
                    let is_at_rest = !table.is_closed && table.awaited_bots().next().is_none();
                    let mut lobby = shared.lobby();
                    if self.mailbox.sender_strong_count() == 1 && self.mailbox.is_empty() && is_at_rest {
                        debug!("leaves memory");
                        lobby.put_to_sleep(&self.id, table.deadline());
                        return Ok(());
                    }
                    continue;
                }
            };
            let Some(letter) = letter else { return Ok(()) };
            self.open(&mut table, letter).await?;
        }
        shared.lobby().remove(&self.id);
        Ok(())
    }

    async fn pass_time<G: Hosted>(&mut self, table: &mut Table<G>) -> Result<(), Damage> {
        let now = self.shared.clock.now();
        self.carry_out(guarded(|| table.handle_time(now))?).await
    }

    async fn next_letter(&mut self) -> Option<Letter> {
        match self.deferred.pop_front() {
            Some(letter) => Some(letter),
            None => self.mailbox.recv().await,
        }
    }

    async fn open<G: Hosted>(&mut self, table: &mut Table<G>, Letter(content, receipt): Letter) -> Result<(), Damage> {
        let now = self.shared.clock.now();
        let (step, sender) = match content {
            // It was sent before the peer learned that it had been sent away.
            Content::Input(_, outbox, Input::Frame(_) | Input::Request { .. }) if outbox.is_closed() => {
                (Step::default(), None)
            }
            Content::Input(peer, outbox, input) => {
                self.outboxes.entry(peer.id).or_insert((outbox, peer.manner));
                (guarded(|| table.handle(&peer, input, now))?, Some(peer.id))
            }
            Content::Close(reason) => (guarded(|| table.close(reason))?, None),
            Content::Nothing => (Step::default(), None),
        };
        let is_accepted = !step.is_refused;
        self.carry_out(step).await?;
        let place = sender.and_then(|peer| table.audience.viewer(peer));
        sender.filter(|_| place.is_none()).map(|peer| self.outboxes.remove(&peer));
        let _ = receipt.send(Receipt { is_accepted, place });
        Ok(())
    }

    async fn carry_out(&mut self, Step { writes, effects, listing, .. }: Step) -> Result<(), Damage> {
        if !writes.is_empty() {
            self.commit(&writes).await?;
        }
        let count = |is_counted: fn(&Write) -> bool| writes.iter().filter(|write| is_counted(write)).count() as u64;
        self.shared.metrics.commands.inc_by(count(|write| matches!(write, Write::Entry { .. })));
        self.shared.metrics.games_finished.inc_by(count(|write| matches!(write, Write::Outcome { .. })));
        listing.into_iter().for_each(|listing| self.shared.lobby().update(listing));
        for effect in effects {
            match effect {
                Effect::Send(peer, bytes) => {
                    self.outboxes.get(&peer).into_iter().for_each(|(outbox, _)| outbox.send(bytes.clone()))
                }
                Effect::Close(peer) => self.outboxes.remove(&peer).into_iter().for_each(|(outbox, _)| outbox.close()),
            }
        }
        Ok(())
    }

    /// Tries until the store takes the writes. A commit that failed may yet have been made, so they are never dropped.
    async fn commit(&mut self, writes: &[Write]) -> Result<(), Damage> {
        let mut is_paused = false;
        while let Err(cause) = self.shared.commit(&self.id, writes).await {
            if store::is_damage(&cause) {
                return Err(Damage(cause.to_string()));
            }
            if !std::mem::replace(&mut is_paused, true) {
                self.tell_all(&Message::Paused);
            }
            self.stall().await;
        }
        if is_paused {
            self.tell_all(&Message::Resumed);
        }
        Ok(())
    }

    /// Waits a while for the store, and meanwhile refuses whatever can be refused.
    async fn stall(&mut self) {
        let refuse_all = async {
            while let Some(Letter(content, receipt)) = self.mailbox.recv().await {
                let denial = Denial::from(Rejection::StoreFailed);
                match content {
                    Content::Input(_, _, Input::Disconnected | Input::Frame(Frame::Stop)) => {
                        self.deferred.push_back(Letter(content, receipt));
                        continue;
                    }
                    Content::Input(peer, outbox, Input::Request { reference, .. }) => {
                        outbox.send(encode([&denial.reply(reference)], peer.manner))
                    }
                    Content::Input(peer, outbox, _) => outbox.send(encode([&denial.event()], peer.manner)),
                    Content::Close(_) | Content::Nothing => {}
                }
                let _ = receipt.send(Receipt { is_accepted: false, place: None });
            }
            std::future::pending::<()>().await;
        };
        let _always_times_out = tokio::time::timeout(STORE_RETRY, refuse_all).await;
    }

    fn tell_all(&self, message: &Message) {
        self.outboxes
            .values()
            .filter(|(_, manner)| *manner == Manner::Full)
            .for_each(|(outbox, _)| outbox.tell(message));
    }
}
