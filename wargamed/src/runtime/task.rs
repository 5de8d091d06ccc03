//! The task that owns a table. It feeds the table inputs and the time, commits what comes out, and only then tells.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout_at};
use tracing::{Instrument, debug, error, error_span, info};
use wargame_common::protocol::{CloseReason, Create, Frame, HOUSE_TABLE, Message, Rejection};

use super::Shared;
use super::delivery::Delivery;
use crate::base::clock::Moment;
use crate::contract::{Damage, Hosted};
use crate::lobby::{Content, Mailbox, Receipt, TableHandle, TableMessage};
use crate::store::{self, Record, Write};
use crate::table::{BotMove, Step, Table};
use crate::wire::denial::Denial;
use crate::wire::input::Input;
use crate::wire::outbox::encode;

/// What the `log` setting calls this module. A filter on `wargamed::table` takes it in, with the table's span.
const LOG_TARGET: &str = "wargamed::table::task";
const STORE_RETRY: Duration = Duration::from_millis(500);

/// A new table that is ready to start.
pub(super) struct NewTable {
    pub(super) game: &'static str,
    /// Starts its task.
    pub(super) spawn: Box<dyn FnOnce() -> TableHandle>,
}

/// Makes the table that `create` asks for.
pub(super) fn create<G: Hosted>(shared: &Arc<Shared>, id: &str, request: Create) -> Result<NewTable, Denial> {
    let table = Table::<G>::create(id, request, &shared.options, shared.clock.now())?;
    let shared = shared.clone();
    let id = id.into();
    Ok(NewTable { game: G::NAME, spawn: Box::new(move || spawn(shared, id, Some(table.into()))) })
}

/// Starts the task of a stored table, which then reads it.
pub(super) fn wake<G: Hosted>(shared: &Arc<Shared>, id: &str) -> TableHandle {
    spawn::<G>(shared.clone(), id.into(), None)
}

fn spawn<G: Hosted>(shared: Arc<Shared>, id: Arc<str>, new_table: Option<Box<Table<G>>>) -> TableHandle {
    let (handle, mailbox) = TableHandle::new();
    let span = error_span!(target: LOG_TARGET, parent: None, "table", %id);
    shared.metrics.tables_in_memory.inc();
    // A token of its own, so that tables do not contend for the lock of the daemon's.
    let stopping = shared.stopping.child_token();
    let mut task = Task { shared, id, mailbox, delivery: Delivery::default() };
    let until_stopped = async move {
        tokio::select! {
            biased;
            () = stopping.cancelled() => {}
            () = task.run(new_table) => {}
        }
        task.shared.metrics.tables_in_memory.dec();
    };
    tokio::spawn(until_stopped.instrument(span));
    handle
}

struct Task {
    shared: Arc<Shared>,
    id: Arc<str>,
    mailbox: Mailbox,
    delivery: Delivery,
}

/// The computer's moves that are being worked out.
type BotJobs<G> = JoinSet<Result<BotMove<G>, JoinError>>;

/// What a table's task waits for.
enum Event<G: Hosted> {
    Deadline,
    BotMove(BotMove<G>),
    Message(TableMessage),
    /// Nobody has been here for a while.
    Idle,
}

/// A panic is damage to this table, and to no other.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Damage> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Damage::of_panic("it", &*payload))
}

/// All but the waiting is boxed, so that it takes no room in a task at rest.
impl Task {
    async fn run<G: Hosted>(&mut self, mut new_table: Option<Box<Table<G>>>) {
        if let Some(table) = &new_table {
            info!(target: LOG_TARGET, game = %G::NAME, private = table.is_private(), "created");
        }
        loop {
            let Err(damage) = self.serve(new_table.take()).await else { return };
            let goes_on = Box::pin(self.set_aside(damage)).await;
            if !goes_on {
                return;
            }
        }
    }

    /// Marks the table as damaged, and says whether it goes on, as the house's does.
    async fn set_aside(&mut self, cause: Damage) -> bool {
        error!(target: LOG_TARGET, %cause, "the table is damaged: it is set aside, and its record is kept");
        self.shared.metrics.tables_damaged.inc();
        self.delivery.tell_all(&Message::Closing { reason: CloseReason::Damaged.code().into() });
        self.delivery.close_all();
        if &*self.id != HOUSE_TABLE {
            if let Err(cause) = self.commit([Write::SetAside].into()).await {
                error!(target: LOG_TARGET, %cause, "cannot mark the table, so the next start will find it again");
            }
            self.shared.lobby().remove(&self.id);
            return false;
        }
        if let Err(cause) = self.commit([Write::SetGameAside].into()).await {
            error!(
                target: LOG_TARGET, %cause,
                "the house table's own row is ruined, so it is closed: restore a backup"
            );
            return false;
        }
        // So that a house table that cannot even start does not spin.
        sleep(STORE_RETRY).await;
        true
    }

    /// Tries until the store gives the table's record, or says that it has none.
    async fn load_record(&mut self) -> Result<Option<Record>, Damage> {
        loop {
            let Some(store) = &self.shared.store else { return Ok(None) };
            match store.load(&self.id).await {
                Ok(record) => return Ok(record),
                Err(cause) if store::is_damage(&cause) => return Err(Damage::Store(cause)),
                Err(cause) => error!(target: LOG_TARGET, %cause, "cannot read the table from the store"),
            }
            self.wait_for_store().await;
        }
    }

    /// Brings the table into memory.
    async fn restore<G: Hosted>(&mut self) -> Result<Box<Table<G>>, Damage> {
        let record = self.load_record().await?;
        let now = self.shared.clock.now();
        let restored = match record {
            Some(record) => {
                let id = self.id.clone();
                let shared = self.shared.clone();
                let work = move || Table::restore(&id, &record, &shared.options, now);
                self.shared.restorer.run(work).await.map_err(|panic| Damage::of_join_error("it", panic))?
            }
            None if &*self.id == HOUSE_TABLE => catch_panic(|| Table::house(&self.shared.options, now))?,
            None => Err(Damage::Missing("record")),
        };
        let mut table = Box::new(restored?);
        self.shared.lobby().update(table.listing());
        // A new table, and the house's, are stored with their first input. So a full disk does not stop a start.
        if !table.is_house() {
            let step = catch_panic(|| table.handle_time(self.shared.clock.now()))?;
            self.carry_out(step).await?;
        }
        Ok(table)
    }

    /// Runs the table until it closes or leaves memory.
    async fn serve<G: Hosted>(&mut self, new_table: Option<Box<Table<G>>>) -> Result<(), Damage> {
        let mut table = match new_table {
            Some(table) => table,
            None => Box::pin(self.restore()).await?,
        };
        let mut bot_jobs = JoinSet::new();
        while !table.is_closed() {
            self.start_bot_jobs(&mut table, &mut bot_jobs)?;
            let is_unused = self.shared.store.is_some() && !table.is_house() && table.is_empty();
            let event = self.wait(table.deadline(), is_unused, &mut bot_jobs).await?;
            let is_idle = matches!(event, Event::Idle);
            Box::pin(self.handle(&mut table, event)).await?;
            if is_idle {
                let has_left = self.try_to_leave_memory(&table);
                if has_left {
                    return Ok(());
                }
            }
        }
        self.shared.lobby().remove(&self.id);
        Ok(())
    }

    async fn handle<G: Hosted>(&mut self, table: &mut Table<G>, event: Event<G>) -> Result<(), Damage> {
        let now = self.shared.clock.now();
        let step = match event {
            Event::Deadline | Event::Idle => catch_panic(|| table.handle_time(now))?,
            Event::BotMove(bot_move) => catch_panic(|| table.handle_bot_move(bot_move, now))?,
            Event::Message(message) => return self.handle_message(table, message, now).await,
        };
        self.carry_out(step).await
    }

    /// Deals with a message, and only then sends its receipt.
    async fn handle_message<G: Hosted>(
        &mut self,
        table: &mut Table<G>,
        message: TableMessage,
        now: Moment,
    ) -> Result<(), Damage> {
        let mut sender = None;
        let step = match message.content {
            // It was sent before the peer learned that it had been sent away.
            Content::Input(_, outbox, Input::Frame(_) | Input::Request { .. }) if outbox.is_closed() => Step::default(),
            Content::Input(peer, outbox, input) => {
                sender = Some(peer.id);
                self.delivery.add(&peer, outbox);
                catch_panic(|| table.handle(&peer, input, now))?
            }
            Content::Close(reason) => catch_panic(|| table.handle_close(reason))?,
            Content::Nothing => Step::default(),
        };
        let mut receipt = Receipt { is_accepted: !step.is_refused, place: None };
        self.carry_out(step).await?;
        if let Some(peer) = sender {
            receipt.place = table.place_of(peer);
            self.delivery.set_place(peer, receipt.place);
        }
        message.receipt.send(receipt);
        Ok(())
    }

    fn start_bot_jobs<G: Hosted>(&self, table: &mut Table<G>, running: &mut BotJobs<G>) -> Result<(), Damage> {
        for job in catch_panic(|| table.take_bot_jobs())? {
            let working = self.shared.bots.run(|| job.run());
            let is_show = table.is_show();
            running.spawn(async move {
                let bot_move = working.await?;
                if is_show {
                    sleep(bot_move.pace()).await;
                }
                Ok(bot_move)
            });
        }
        Ok(())
    }

    async fn wait<G: Hosted>(
        &mut self,
        deadline: Option<Moment>,
        is_unused: bool,
        bot_jobs: &mut BotJobs<G>,
    ) -> Result<Event<G>, Damage> {
        let may_sleep = is_unused && bot_jobs.is_empty();
        // A table with many messages must leave others a turn.
        tokio::task::consume_budget().await;
        Ok(tokio::select! {
            biased;
            () = self.shared.clock.wait_until(deadline), if deadline.is_some() => Event::Deadline,
            Some(joined) = bot_jobs.join_next(), if !bot_jobs.is_empty() => {
                let bot_move = joined.flatten().map_err(|panic| Damage::of_join_error("its computer player", panic))?;
                Event::BotMove(bot_move)
            }
            message = self.mailbox.next() => Event::Message(message),
            () = async { Box::pin(sleep(self.shared.options.limits.idle)).await }, if may_sleep => Event::Idle,
        })
    }

    /// Hands the table's deadline to the lobby if nothing needs the table now, and says whether it did.
    fn try_to_leave_memory<G: Hosted>(&self, table: &Table<G>) -> bool {
        let mut lobby = self.shared.lobby();
        if table.is_closed() || table.awaits_computer() || !self.mailbox.is_unused() {
            return false;
        }
        debug!(target: LOG_TARGET, "leaves memory");
        lobby.put_to_sleep(&self.id, table.deadline());
        true
    }

    /// Store, then tell.
    async fn carry_out(&mut self, Step { writes, effects, listing, .. }: Step) -> Result<(), Damage> {
        let commands = writes.iter().filter(|write| matches!(write, Write::Entry { .. })).count();
        let games = writes.iter().filter(|write| matches!(write, Write::Outcome { .. })).count();
        if !writes.is_empty() {
            self.commit(writes.into()).await?;
        }
        self.shared.metrics.commands.inc_by(commands as u64);
        self.shared.metrics.games_finished.inc_by(games as u64);
        if let Some(listing) = listing {
            self.shared.lobby().update(*listing);
        }
        self.delivery.deliver(effects);
        Ok(())
    }

    /// Tries until the store takes the writes. A commit that failed may yet have been made, so they are never dropped.
    async fn commit(&mut self, writes: Arc<[Write]>) -> Result<(), Damage> {
        let mut is_paused = false;
        while let Err(cause) = self.shared.commit(&self.id, &writes).await {
            if store::is_damage(&cause) {
                return Err(Damage::Store(cause));
            }
            if !is_paused {
                is_paused = true;
                self.delivery.tell_all(&Message::Paused);
            }
            Box::pin(self.wait_for_store()).await;
        }
        if is_paused {
            self.delivery.tell_all(&Message::Resumed);
        }
        Ok(())
    }

    /// Waits a while, and meanwhile refuses every message but that a peer has left, which is kept for later.
    async fn wait_for_store(&mut self) {
        let end = Instant::now() + STORE_RETRY;
        let mut departures = Vec::new();
        while let Ok(message) = timeout_at(end, self.mailbox.next()).await {
            match &message.content {
                Content::Input(_, _, Input::Disconnected | Input::Frame(Frame::Stop)) => {
                    departures.push(message);
                    continue;
                }
                Content::Input(peer, outbox, input) => {
                    outbox.send(encode([&input.reply_to().refuse(Rejection::StoreFailed)], peer.kind));
                }
                Content::Close(_) | Content::Nothing => {}
            }
            message.receipt.send(Receipt::default());
        }
        for message in departures.into_iter().rev() {
            self.mailbox.put_back(message);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_damage_that_keeps_its_message() {
        let literal = catch_panic::<()>(|| panic!("no such unit")).unwrap_err();
        assert_eq!(literal.to_string(), "it panicked: no such unit");
        let formatted = catch_panic(|| Vec::<u8>::new().remove(3)).unwrap_err();
        assert!(formatted.to_string().starts_with("it panicked: removal index"), "{formatted}");
    }
}
