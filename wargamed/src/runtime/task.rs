//! The task that owns a table. It feeds the table inputs and the time, commits what comes out, and only then tells.

use std::sync::Arc;
use std::time::Duration;

use tokio::task::{JoinError, JoinSet};
use tokio::time::{Instant, sleep, timeout_at};
use tracing::{Instrument, debug, error, error_span, info};
use wargame_common::game::Viewer;
use wargame_common::protocol::{Budget, CloseReason, Frame, HOUSE_TABLE, Message, Rejection};

use super::delivery::Delivery;
use super::job::{Cause, Job, Sender};
use super::patron::Patron;
use super::stepper::{Condition, Stepper, catch_panic};
use super::{Shared, TableOrder};
use crate::budget::{Account, Demand, Lane, Turn};
use crate::contract::{Damage, Hosted};
use crate::lobby::{Content, Mailbox, PeerInput, Receipt, TableHandle, TableMessage};
use crate::store::{self, Write};
use crate::table::{BotMove, Step, Table};
use crate::wire::denial::Denial;
use crate::wire::input::Input;
use crate::wire::outbox::encode;

/// What the `log` setting calls this module. A filter on `wargamed::table` takes it in, with the table's span.
const LOG_TARGET: &str = "wargamed::table::task";
const STORE_RETRY: Duration = Duration::from_millis(500);
/// A table that takes more bytes than this leaves memory after [`LARGE_TABLE_IDLE`], so that its patron has them back.
const LARGE_TABLE: usize = 1 << 20;
const LARGE_TABLE_IDLE: Duration = Duration::from_secs(1);

/// A new table that is ready to start.
pub(super) struct NewTable {
    pub(super) game: &'static str,
    /// Starts its task, given its creator's account.
    pub(super) spawn: Box<dyn FnOnce(Account) -> TableHandle + Send>,
}

/// Where a task gets its table from.
enum Origin<G: Hosted> {
    New(Box<Table<G>>),
    /// The store, in this turn.
    Stored(Turn),
}

/// Makes the table that `create` asks for. This may take long.
pub(super) fn create<G: Hosted>(shared: &Arc<Shared>, order: TableOrder) -> Result<NewTable, Denial> {
    let TableOrder { id, create, challenged } = order;
    let mut table = Table::<G>::create(&id, create, &shared.options, shared.clock.now())?;
    if let Some(member) = challenged {
        table.challenge(member);
    }
    let shared = shared.clone();
    let id = id.into();
    let spawn = move |creator| spawn(shared, id, Patron::known(creator), Origin::New(table.into()));
    Ok(NewTable { game: G::NAME, spawn: Box::new(spawn) })
}

/// Starts the task of a stored table, which then reads it.
pub(super) fn wake<G: Hosted>(shared: &Arc<Shared>, id: &str, turn: Turn) -> TableHandle {
    let patron = Patron::awaited(turn.account().clone(), shared.accounts.unknown().clone());
    spawn::<G>(shared.clone(), id.into(), patron, Origin::Stored(turn))
}

fn spawn<G: Hosted>(shared: Arc<Shared>, id: Arc<str>, patron: Patron, origin: Origin<G>) -> TableHandle {
    let (handle, mailbox) = TableHandle::new();
    let span = error_span!(target: LOG_TARGET, parent: None, "table", %id);
    shared.metrics.tables_in_memory.inc();
    let mut task = Task { shared: shared.clone(), id, mailbox, delivery: Delivery::default(), patron };
    shared.spawn_table(async move { task.run(origin).await }.instrument(span));
    handle
}

struct Task {
    shared: Arc<Shared>,
    id: Arc<str>,
    mailbox: Mailbox,
    delivery: Delivery,
    patron: Patron,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.shared.metrics.tables_in_memory.dec();
    }
}

/// The computer's moves that are being worked out, each with the turn in which it is to be played.
type BotJobs<G> = JoinSet<Result<(BotMove<G>, Turn), JoinError>>;

/// What a table's task waits for.
enum Event<G: Hosted> {
    Deadline(Turn),
    BotMove(BotMove<G>, Turn),
    Message(TableMessage),
    /// Nobody has been here for a while.
    Idle,
}

/// The turn for something that a table does by itself. Only a heavy one waits for its patron's budgets.
async fn upkeep_turn(patron: &Account, is_heavy: bool) -> Turn {
    if is_heavy { Box::pin(patron.wait_to_enter(Demand::Upkeep, Some(Lane::Upkeep))).await } else { patron.free_turn() }
}

/// Reads a table from the store and replays its game, unless the store fails for now. This blocks.
fn read_table<G: Hosted>(shared: &Shared, id: &str) -> store::Result<Result<Box<Table<G>>, Damage>> {
    let record = match shared.store.as_ref().map(|store| store.read(|archive| archive.table(id))).transpose() {
        Err(cause) if store::is_damage(&cause) => return Ok(Err(Damage::Store(cause))),
        found => found?.flatten(),
    };
    let now = shared.clock.now();
    let table = match record {
        Some(record) => Table::restore(id, &record, &shared.options, now),
        None if id == HOUSE_TABLE => Table::house(&shared.options, now),
        None => Err(Damage::Missing("record")),
    };
    Ok(table.map(Box::new))
}

/// What is rare and large is boxed, so that it takes no room in a task at rest.
impl Task {
    async fn run<G: Hosted>(&mut self, mut origin: Origin<G>) {
        if let Origin::New(table) = &origin {
            info!(target: LOG_TARGET, game = %G::NAME, private = table.is_private(), "created");
        }
        loop {
            let Err(damage) = self.serve(origin).await else { return };
            let goes_on = Box::pin(self.set_aside(damage)).await;
            if !goes_on {
                return;
            }
            origin = Origin::Stored(self.shared.accounts.unknown().free_turn());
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

    /// Brings the table into memory. It tries until the store gives the table's record, or says that it has none.
    async fn restore<G: Hosted>(&mut self, turn: Turn) -> Result<Stepper<G>, Damage> {
        let table = loop {
            let id = self.id.clone();
            let shared = self.shared.clone();
            match turn.run(move || read_table(&shared, &id)).await {
                Ok(Ok(table)) => break table?,
                Ok(Err(cause)) => error!(target: LOG_TARGET, %cause, "cannot read the table from the store"),
                Err(panic) => return Err(Damage::of_join_error("it", panic)),
            }
            self.wait_for_store().await;
        };
        let mut stepper = Stepper::new(table);
        self.note_weight(stepper.condition());
        self.shared.lobby().update(stepper.table().listing());
        // A new table, and the house's, are stored with their first input. So a full disk does not stop a start.
        if !stepper.table().is_house() {
            let step = stepper.step(&turn, Cause::Time, self.shared.clock.now()).await?;
            // The commit waits for no processor, so the next table may be read meanwhile.
            let payer = turn.account().clone();
            drop(turn);
            self.carry_out(step, &payer, false).await?;
        }
        Ok(stepper)
    }

    /// Runs the table until it closes or leaves memory.
    async fn serve<G: Hosted>(&mut self, origin: Origin<G>) -> Result<(), Damage> {
        let mut stepper = match origin {
            Origin::New(table) => Stepper::new(table),
            Origin::Stored(turn) => Box::pin(self.restore(turn)).await?,
        };
        let mut bot_jobs = JoinSet::new();
        while !stepper.condition().is_closed {
            if stepper.condition().awaits_computer {
                self.start_bot_jobs(&mut stepper, &mut bot_jobs)?;
            }
            let event = self.wait(stepper.condition(), &mut bot_jobs).await?;
            let Some((cause, job)) = self.accept(event) else { continue };
            let step = stepper.step(&job.turn, cause, self.shared.clock.now()).await?;
            let receipt = self.receipt_for(&step, &job, stepper.table());
            self.note_weight(stepper.condition());
            let is_chat = job.sender.is_some_and(|sender| sender.is_chatting);
            self.carry_out(step, job.turn.account(), is_chat).await?;
            if let Some(sender) = job.sender {
                self.delivery.set_place(sender.id, receipt.place);
            }
            if let Some(receipt_sender) = job.receipt {
                receipt_sender.send(receipt);
            }
            if job.is_idle {
                let has_left = self.try_to_leave_memory(stepper.condition());
                if has_left {
                    return Ok(());
                }
            }
        }
        self.shared.lobby().remove(&self.id);
        Ok(())
    }

    /// The step that an event calls for, if any.
    fn accept<G: Hosted>(&mut self, event: Event<G>) -> Option<(Cause<G>, Job)> {
        match event {
            Event::Deadline(turn) => Some((Cause::Time, Job::new(turn))),
            Event::Idle => Some((Cause::Time, Job { is_idle: true, ..Job::new(self.patron.account().free_turn()) })),
            Event::BotMove(bot_move, turn) => Some((Cause::BotMove(bot_move), Job::new(turn))),
            Event::Message(message) => self.accept_message(message),
        }
    }

    /// A message that calls for no step gets its receipt at once.
    fn accept_message<G: Hosted>(&mut self, message: TableMessage) -> Option<(Cause<G>, Job)> {
        let accounts = &self.shared.accounts;
        let (cause, job) = match message.content {
            Content::Input(peer_input) if !peer_input.is_too_late() => {
                let PeerInput { peer, outbox, input, turn } = peer_input;
                let sender = Some(Sender::of(&peer, &input));
                self.delivery.add(&peer, outbox);
                (Cause::Input(peer, input), Job { sender, ..Job::new(turn) })
            }
            Content::Close(reason) => (Cause::Close(reason), Job::new(accounts.trusted().free_turn())),
            Content::Order(order) => (Cause::Order(order), Job::new(accounts.unknown().free_turn())),
            Content::Input(_) | Content::Nothing => {
                message.receipt.send(Receipt::accepted());
                return None;
            }
        };
        Some((cause, Job { receipt: Some(message.receipt), ..job }))
    }

    /// Says what came of a step, and notes who pays for the table from now on.
    fn receipt_for<G: Hosted>(&mut self, step: &Step, job: &Job, table: &mut Table<G>) -> Receipt {
        let is_accepted = !step.is_refused;
        let Some(sender) = job.sender else { return Receipt { is_accepted, ..Receipt::default() } };
        let advice = if sender.wants_advice && is_accepted { table.advice_job(sender.id) } else { None };
        let place = table.place_of(sender.id);
        if sender.is_loading && is_accepted {
            self.patron.replace(job.turn.account());
        } else if matches!(place, Some(Viewer::Player(_))) {
            self.patron.welcome(job.turn.account());
        }
        Receipt { is_accepted, place, advice }
    }

    /// Counts the table's memory, and tells senders how much its steps may take.
    fn note_weight(&mut self, Condition { weight, is_house, .. }: Condition) {
        // The house table is there for everyone, and never leaves memory.
        let bytes = if is_house { 0 } else { weight.bytes };
        self.patron.memory().set(bytes);
        self.mailbox.set_heavy(weight.is_heavy);
    }

    fn start_bot_jobs<G: Hosted>(&self, stepper: &mut Stepper<G>, running: &mut BotJobs<G>) -> Result<(), Damage> {
        let is_heavy = stepper.condition().weight.is_heavy;
        let table = stepper.table();
        for job in catch_panic(|| table.take_bot_jobs())? {
            let patron = self.patron.account().clone();
            let lane = if job.is_slow() || is_heavy { Lane::SlowThought } else { Lane::QuickThought };
            let is_show = table.is_show();
            running.spawn(async move {
                let bot_move = patron.wait_to_enter(Demand::Thought, Some(lane)).await.run(|| job.run()).await?;
                if is_show {
                    sleep(bot_move.pace()).await;
                }
                Ok((bot_move, upkeep_turn(&patron, is_heavy).await))
            });
        }
        Ok(())
    }

    async fn wait<G: Hosted>(&mut self, table: Condition, bot_jobs: &mut BotJobs<G>) -> Result<Event<G>, Damage> {
        let may_sleep = self.shared.store.is_some() && !table.is_house && table.is_empty && bot_jobs.is_empty();
        let is_large = self.patron.memory().bytes() > LARGE_TABLE;
        let idle = self.shared.options.limits.idle.min(if is_large { LARGE_TABLE_IDLE } else { Duration::MAX });
        // Messages are dealt with while a deadline waits for its turn.
        let due = async {
            self.shared.clock.wait_until(table.deadline).await;
            upkeep_turn(self.patron.account(), table.weight.is_heavy).await
        };
        // A table with many messages must leave others a turn.
        tokio::task::consume_budget().await;
        Ok(tokio::select! {
            biased;
            turn = due, if table.deadline.is_some() => Event::Deadline(turn),
            Some(joined) = bot_jobs.join_next(), if !bot_jobs.is_empty() => {
                let (bot_move, turn) =
                    joined.flatten().map_err(|panic| Damage::of_join_error("its computer player", panic))?;
                Event::BotMove(bot_move, turn)
            }
            message = self.mailbox.next() => Event::Message(message),
            () = async { Box::pin(sleep(idle)).await }, if may_sleep => Event::Idle,
        })
    }

    /// Hands the table's deadline to the lobby if nothing needs the table now, and says whether it did.
    fn try_to_leave_memory(&self, table: Condition) -> bool {
        let mut lobby = self.shared.lobby();
        if table.is_closed || table.awaits_computer || !self.mailbox.is_unused() {
            return false;
        }
        debug!(target: LOG_TARGET, "leaves memory");
        lobby.put_to_sleep(&self.id, table.deadline);
        true
    }

    /// Store, then tell. The `payer` pays for what is stored and, if the step is chat, for what is sent.
    async fn carry_out(&mut self, step: Step, payer: &Account, is_chat: bool) -> Result<(), Damage> {
        let Step { writes, effects, listing, resolves_turn, .. } = step;
        payer.charge(Budget::Stored, writes.iter().map(Write::growth).sum());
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
        self.delivery.deliver(effects, is_chat.then_some(payer));
        if resolves_turn {
            self.delivery.hurry_spies();
        }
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
        for write in writes.iter() {
            self.shared.club.note_committed(write);
        }
        Ok(())
    }

    /// Waits a while, and meanwhile refuses every message but that a peer has left, which is kept for later.
    async fn wait_for_store(&mut self) {
        let end = Instant::now() + STORE_RETRY;
        let mut departures = Vec::new();
        while let Ok(message) = timeout_at(end, self.mailbox.next()).await {
            match &message.content {
                Content::Input(PeerInput { input: Input::Disconnected | Input::Frame(Frame::Stop), .. }) => {
                    departures.push(message);
                    continue;
                }
                Content::Input(PeerInput { peer, outbox, input, .. }) => {
                    outbox.send(encode([&input.reply_to().refuse(Rejection::StoreFailed)], peer.kind));
                }
                Content::Close(_) | Content::Order(_) | Content::Nothing => {}
            }
            message.receipt.send(Receipt::default());
        }
        for message in departures.into_iter().rev() {
            self.mailbox.put_back(message);
        }
    }
}
