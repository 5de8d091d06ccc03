//! The task that owns a table. It feeds the table inputs and the time, commits what comes out, and only then tells.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout_at};
use tracing::{Instrument, debug, error, error_span, info};
use wargame_common::protocol::{Create, Frame, HOUSE_TABLE, Message, Rejection};

use super::bots::Answer;
use super::handle::{Content, Letter, Mailbox, Receipt, TableHandle};
use super::post::Post;
use super::starting::Creator;
use super::timing::{Patience, settle_terms};
use super::{Input, Step, Table};
use crate::clock::Moment;
use crate::denial::Denial;
use crate::hosted::Hosted;
use crate::outbox::encode;
use crate::peer::PeerId;
use crate::shared::Shared;
use crate::store::{self, Write};

const STORE_RETRY: Duration = Duration::from_millis(500);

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
    let (shared, id) = (shared.clone(), id.into());
    Ok(Founding { game: G::NAME, spawn: Box::new(move || spawn(shared, id, Some(table.into()))) })
}

pub(crate) fn wake<G: Hosted>(shared: &Arc<Shared>, id: &str) -> TableHandle {
    spawn::<G>(shared.clone(), id.into(), None)
}

fn spawn<G: Hosted>(shared: Arc<Shared>, id: Arc<str>, table: Option<Box<Table<G>>>) -> TableHandle {
    let (handle, mailbox) = TableHandle::new();
    let span = error_span!(parent: None, "table", %id);
    shared.metrics.tables_in_memory.inc();
    // A token of its own, so that tables do not contend for the lock of the daemon's.
    let stopping = shared.stopping.child_token();
    let mut task = Task { shared, id, mailbox, post: Post::default() };
    let life = async move {
        tokio::select! {
            biased;
            () = stopping.cancelled() => {}
            () = task.live(table) => {}
        }
        task.shared.metrics.tables_in_memory.dec();
    };
    tokio::spawn(life.instrument(span));
    handle
}

struct Task {
    shared: Arc<Shared>,
    id: Arc<str>,
    mailbox: Mailbox,
    post: Post,
}

type Thoughts<G> = JoinSet<Result<Answer<G>, JoinError>>;

/// What a table's task waits for.
enum Call<G: Hosted> {
    Deadline,
    Thought(Answer<G>),
    Letter(Letter),
    /// Nobody has been here for a while.
    Idleness,
}

/// The table panicked, or its record cannot be replayed.
struct Damage(String);

fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Damage> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Damage("it panicked".into()))
}

/// All but the waiting is boxed, so that it takes no room in a task at rest.
impl Task {
    async fn live<G: Hosted>(&mut self, mut founded: Option<Box<Table<G>>>) {
        founded.iter().for_each(|table| info!(game = %G::NAME, private = table.terms.private, "created"));
        while let Err(damage) = self.serve(founded.take()).await {
            if !Box::pin(self.set_aside(damage)).await {
                return;
            }
        }
    }

    /// Says whether the table goes on, as the house's does.
    async fn set_aside(&mut self, Damage(cause): Damage) -> bool {
        error!(%cause, "the table is damaged: it is set aside, and its record is kept");
        self.shared.metrics.tables_damaged.inc();
        self.post.tell_all(&Message::Closing { reason: "damaged".into() });
        self.post.close_all();
        if &*self.id != HOUSE_TABLE {
            let _if_that_fails_it_is_found_again = self.commit([Write::SetAside].into()).await;
            self.shared.lobby().remove(&self.id);
            return false;
        } else if self.commit([Write::SetGameAside].into()).await.is_err() {
            error!("the house table's own row is ruined, so it is closed: restore a backup");
            return false;
        }
        // So that a house table that cannot even start does not spin.
        sleep(STORE_RETRY).await;
        true
    }

    async fn read<G: Hosted>(&mut self) -> Result<Box<Table<G>>, Damage> {
        let shared = self.shared.clone();
        let record = match &shared.store {
            Some(store) => loop {
                match store.load(&self.id).await {
                    Ok(record) => break record,
                    Err(cause) if store::is_damage(&cause) => return Err(Damage(cause.to_string())),
                    Err(cause) => error!(%cause, "cannot read the table from the store"),
                }
                self.stall().await;
            },
            None => None,
        };
        let (id, now, daemon) = (self.id.clone(), shared.clock.now(), shared.clone());
        let table = match record {
            Some(record) => {
                let restored = shared.restorer.run(move || Table::restore(&id, &record, &daemon.options, now));
                restored.await.map_err(|_| Damage("it panicked".into()))
            }
            None if &*id == HOUSE_TABLE => guarded(|| Table::house(&shared.options, now)),
            None => Err(Damage("its record is missing".into())),
        };
        let mut table = Box::new(table?.map_err(Damage)?);
        shared.lobby().update(table.listing());
        // A new table, and the house's, are stored with their first input. So a full disk does not stop a start.
        if !table.is_house() {
            self.carry_out(guarded(|| table.handle_time(shared.clock.now()))?).await?;
        }
        Ok(table)
    }

    /// Runs the table until it closes or leaves memory.
    async fn serve<G: Hosted>(&mut self, founded: Option<Box<Table<G>>>) -> Result<(), Damage> {
        let mut table = match founded {
            Some(table) => table,
            None => Box::pin(self.read()).await?,
        };
        let mut thoughts = JoinSet::new();
        while !table.is_closed {
            self.ask_computer(&mut table, &mut thoughts)?;
            let is_unused = self.shared.store.is_some() && !table.is_house() && table.audience.is_empty();
            let call = self.wait(table.deadline(), is_unused, &mut thoughts).await?;
            let is_idle = matches!(call, Call::Idleness);
            Box::pin(self.answer(&mut table, call)).await?;
            if is_idle && self.leave_memory(&table) {
                return Ok(());
            }
        }
        self.shared.lobby().remove(&self.id);
        Ok(())
    }

    async fn answer<G: Hosted>(&mut self, table: &mut Table<G>, call: Call<G>) -> Result<(), Damage> {
        let now = self.shared.clock.now();
        let (step, receipt) = match call {
            Call::Deadline | Call::Idleness => (guarded(|| table.handle_time(now))?, None),
            Call::Thought(answer) => (guarded(|| table.handle_answer(answer, now))?, None),
            Call::Letter(Letter(content, receipt)) => {
                let (step, sender) = guarded(|| self.open(table, content, now))?;
                (step, Some((sender, receipt)))
            }
        };
        let is_accepted = !step.is_refused;
        self.carry_out(step).await?;
        if let Some((sender, receipt)) = receipt {
            let place = sender.and_then(|peer| table.audience.viewer(peer));
            sender.into_iter().for_each(|peer| self.post.place(peer, place));
            let _ = receipt.send(Receipt { is_accepted, place });
        }
        Ok(())
    }

    fn ask_computer<G: Hosted>(&self, table: &mut Table<G>, thoughts: &mut Thoughts<G>) -> Result<(), Damage> {
        for question in guarded(|| table.take_questions())? {
            let (thought, is_a_show) = (self.shared.bots.run(|| question.answer()), table.people().next().is_none());
            thoughts.spawn(async move {
                let answer = thought.await;
                if let Some(pace) = answer.as_ref().ok().filter(|_| is_a_show).map(Answer::pace) {
                    sleep(pace).await;
                }
                answer
            });
        }
        Ok(())
    }

    async fn wait<G: Hosted>(
        &mut self,
        deadline: Option<Moment>,
        is_unused: bool,
        thoughts: &mut Thoughts<G>,
    ) -> Result<Call<G>, Damage> {
        let may_sleep = is_unused && thoughts.is_empty();
        // A table with many letters must leave others a turn.
        tokio::task::consume_budget().await;
        Ok(tokio::select! {
            biased;
            () = self.shared.clock.reach(deadline), if deadline.is_some() => Call::Deadline,
            Some(answer) = thoughts.join_next(), if !thoughts.is_empty() => {
                Call::Thought(answer.flatten().map_err(|_| Damage("its computer player panicked".into()))?)
            }
            letter = self.mailbox.next() => Call::Letter(letter),
            () = async { Box::pin(sleep(self.shared.options.limits.idle)).await }, if may_sleep => Call::Idleness,
        })
    }

    /// Says whether it may.
    fn leave_memory<G: Hosted>(&self, table: &Table<G>) -> bool {
        let is_at_rest = !table.is_closed && table.awaited_bots().next().is_none();
        let mut lobby = self.shared.lobby();
        let may = is_at_rest && self.mailbox.is_forgotten();
        if may {
            debug!("leaves memory");
            lobby.put_to_sleep(&self.id, table.deadline());
        }
        may
    }

    /// Gives what comes of a letter, and the peer that sent it.
    fn open<G: Hosted>(&mut self, table: &mut Table<G>, content: Content, now: Moment) -> (Step, Option<PeerId>) {
        match content {
            // It was sent before the peer learned that it had been sent away.
            Content::Input(_, outbox, Input::Frame(_) | Input::Request { .. }) if outbox.is_closed() => {
                (Step::default(), None)
            }
            Content::Input(peer, outbox, input) => {
                self.post.hear_from(&peer, outbox);
                (table.handle(&peer, input, now), Some(peer.id))
            }
            Content::Close(reason) => (table.close(reason), None),
            Content::Nothing => (Step::default(), None),
        }
    }

    /// Store, then tell.
    async fn carry_out(&mut self, Step { writes, effects, listing, .. }: Step) -> Result<(), Damage> {
        let count = |is_counted: fn(&Write) -> bool| writes.iter().filter(|write| is_counted(write)).count() as u64;
        let commands = count(|write| matches!(write, Write::Entry { .. }));
        let games = count(|write| matches!(write, Write::Outcome { .. }));
        if !writes.is_empty() {
            self.commit(writes.into()).await?;
        }
        self.shared.metrics.commands.inc_by(commands);
        self.shared.metrics.games_finished.inc_by(games);
        listing.into_iter().for_each(|listing| self.shared.lobby().update(*listing));
        self.post.carry(effects);
        Ok(())
    }

    /// Tries until the store takes the writes. A commit that failed may yet have been made, so they are never dropped.
    async fn commit(&mut self, writes: Arc<[Write]>) -> Result<(), Damage> {
        let mut is_paused = false;
        while let Err(cause) = self.shared.commit(&self.id, &writes).await {
            if store::is_damage(&cause) {
                return Err(Damage(cause.to_string()));
            }
            if !std::mem::replace(&mut is_paused, true) {
                self.post.tell_all(&Message::Paused);
            }
            Box::pin(self.stall()).await;
        }
        if is_paused {
            self.post.tell_all(&Message::Resumed);
        }
        Ok(())
    }

    /// Waits a while for the store, and meanwhile refuses all but farewells, which are kept for later.
    async fn stall(&mut self) {
        let (mut farewells, end) = (Vec::new(), Instant::now() + STORE_RETRY);
        while let Ok(letter) = timeout_at(end, self.mailbox.next()).await {
            match &letter.0 {
                Content::Input(_, _, Input::Disconnected | Input::Frame(Frame::Stop)) => {
                    farewells.push(letter);
                    continue;
                }
                Content::Input(peer, outbox, input) => {
                    outbox.send(encode([&input.refuser().refuse(Rejection::StoreFailed)], peer.manner));
                }
                Content::Close(_) | Content::Nothing => {}
            }
            let _ = letter.1.send(Receipt::default());
        }
        farewells.into_iter().rev().for_each(|letter| self.mailbox.put_back(letter));
    }
}
