//! What all connections and tables of one daemon share.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tracing::{error, info, warn};
use uuid::Uuid;
use wargame_common::game::Game;
use wargame_common::protocol::{Create, HOUSE_TABLE, Listing, Rejection};

use super::connections::Connections;
use super::game_kind::GameKind;
use crate::base::clock::{Clock, Moment};
use crate::base::metrics::Metrics;
use crate::base::pool::Pool;
use crate::base::{Options, locked};
use crate::games;
use crate::lobby::{Lobby, TableHandle};
use crate::store::{self, Store, Summary, Write};
use crate::wire::denial::Denial;

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::shared";
/// How often the time is stored while nothing else is. After a crash, a running clock gains this much at most.
const TIME_STORED_EVERY: Duration = Duration::from_secs(5);
/// How long an alarm may go unnoticed after it is set, and the pause between two that are due.
const ALARM_PACE: Duration = Duration::from_millis(2);
/// Several even on one core, so that a long game does not keep short ones waiting.
const RESTORED_AT_ONCE: usize = 4;

/// The state of one daemon.
pub(crate) struct Shared {
    pub(crate) options: Options,
    pub(crate) store: Option<Store>,
    pub(crate) clock: Clock,
    pub(crate) metrics: Metrics,
    /// Works out the computer's moves.
    pub(crate) bots: Pool,
    /// Reads the finished games.
    pub(crate) record_reader: Pool,
    /// Replays the games of tables that come back into memory.
    pub(crate) restorer: Pool,
    pub(crate) stopping: CancellationToken,
    pub(crate) started: Instant,
    lobby: Mutex<Lobby>,
    connections: Mutex<Connections>,
}

impl Shared {
    /// Starts the house table and the background tasks, with a store as [`Store::open`] gave it, or with none.
    pub(crate) fn start(options: Options, stored: Option<(Store, Moment, Vec<Summary>)>) -> Arc<Shared> {
        let (store, now, summaries) = match stored {
            Some((store, now, summaries)) => (Some(store), now, summaries),
            None => (None, Moment::default(), Vec::new()),
        };
        let lobby = first_lobby(options.has_house, summaries, now);
        let shared = Arc::new(Shared {
            options,
            store,
            clock: Clock::running_from(now),
            metrics: Metrics::new(),
            bots: Pool::of_spare_cores(),
            record_reader: Pool::of(1),
            restorer: Pool::of(RESTORED_AT_ONCE),
            stopping: CancellationToken::new(),
            started: Instant::now(),
            lobby: Mutex::new(lobby),
            connections: Mutex::default(),
        });
        // Asking for a table starts its task.
        shared.table(HOUSE_TABLE);
        if shared.store.is_some() {
            tokio::spawn(shared.stopping.clone().run_until_cancelled_owned(shared.clone().wake_tables_when_due()));
        }
        // Hotseat has no clocks, and its window should rest when its player does.
        if shared.store.is_some() && !shared.options.house.is_hotseat {
            tokio::spawn(shared.stopping.clone().run_until_cancelled_owned(shared.clone().store_time()));
        }
        shared
    }

    /// Locks the lobby.
    pub(crate) fn lobby(&self) -> MutexGuard<'_, Lobby> {
        locked(&self.lobby)
    }

    /// Locks the list of open connections.
    pub(crate) fn connections(&self) -> MutexGuard<'_, Connections> {
        locked(&self.connections)
    }

    /// The way to a table, which is brought into memory if need be.
    pub(crate) fn table(self: &Arc<Shared>, id: &str) -> Option<TableHandle> {
        self.lobby().handle_of(id, |listing| {
            let game: GameKind = games::named(&listing.game)?;
            Some((game.wake)(self, &listing.table))
        })
    }

    /// The table that `join` means by this id.
    pub(crate) fn named_table(self: &Arc<Shared>, id: &str) -> Option<TableHandle> {
        if id != HOUSE_TABLE || self.options.has_house {
            return self.table(id);
        }
        let (oldest, _) = self.lobby().all().into_iter().find(|(listing, _)| !listing.terms.private)?;
        self.table(&oldest.table)
    }

    /// `create`: makes a table and starts its task, if the limits allow.
    pub(crate) fn create(self: &Arc<Shared>, create: Create, creator: Option<IpAddr>) -> Result<TableHandle, Denial> {
        self.lobby().check_room(creator, &self.options.limits)?;
        if !self.clock.is_running() {
            return Err(Rejection::StoreFailed.into());
        }
        let id = Uuid::new_v4().simple().to_string();
        let game: GameKind = games::named(&create.game).ok_or(Rejection::NoSuchGame)?;
        let table = (game.create)(self, &id, create)?;
        // Other tables may have been made while the options were read.
        let mut lobby = self.lobby();
        lobby.check_room(creator, &self.options.limits)?;
        lobby.add(placeholder(id.clone(), table.game.into()), None, creator);
        let handle = lobby.handle_of(&id, |_| Some((table.spawn)()));
        handle.ok_or_else(|| Rejection::NoSuchTable.into())
    }

    /// Makes these changes durable. While that fails, the daemon's time stands still.
    pub(crate) async fn commit(&self, table: &Arc<str>, writes: &Arc<[Write]>) -> store::Result<()> {
        let Some(store) = &self.store else { return Ok(()) };
        let began = Instant::now();
        let result = store.commit(table.clone(), writes.clone(), self.clock.now()).await;
        if !writes.is_empty() {
            self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
        if result.is_err() {
            self.metrics.store_failures.inc();
        }
        // One table's damage says nothing about the store.
        if result.as_ref().is_err_and(store::is_damage) && !table.is_empty() {
            return result;
        }
        let has_changed = self.clock.set_running(result.is_ok());
        if has_changed {
            match &result {
                Ok(()) => info!(target: LOG_TARGET, "the store works again"),
                Err(cause) => {
                    error!(target: LOG_TARGET, %cause, "the store fails: nothing is acknowledged until it works again");
                }
            }
        }
        result
    }

    /// Wakes each table that is out of memory when its deadline comes.
    async fn wake_tables_when_due(self: Arc<Shared>) {
        let mut changes = self.lobby().subscribe();
        loop {
            let alarm = self.lobby().next_alarm();
            let moment = alarm.as_ref().map(|(moment, _)| *moment);
            let is_due = tokio::select! {
                () = self.clock.wait_until(moment) => true,
                _ = changes.changed() => false,
            };
            if is_due && let Some((_, id)) = alarm {
                self.table(&id);
            }
            tokio::time::sleep(ALARM_PACE).await;
        }
    }

    /// Stores the time now and then. An idle daemon with only distant deadlines writes seldom.
    async fn store_time(self: Arc<Shared>) {
        const SELDOM: u32 = 60;
        for tick in (1..=SELDOM).cycle() {
            tokio::time::sleep(TIME_STORED_EVERY).await;
            let is_busy = self.metrics.tables_in_memory.get() > 1 || self.metrics.connections.get() > 0;
            if is_busy || tick == SELDOM || !self.clock.is_running() {
                let _logged = self.commit(&Arc::default(), &Arc::default()).await;
            }
        }
    }
}

/// The lobby of a daemon that starts with these stored tables.
fn first_lobby(has_house: bool, summaries: Vec<Summary>, now: Moment) -> Lobby {
    let mut lobby = Lobby::default();
    if has_house {
        lobby.add(placeholder(HOUSE_TABLE.into(), games::HouseGame::NAME.into()), None, None);
    }
    for Summary { id, game, listing, wake_at } in summaries {
        if id == HOUSE_TABLE {
            continue;
        }
        let cause = match serde_json::from_str::<Listing>(&listing) {
            Ok(listing) if listing.table == id && listing.game == game => {
                lobby.add(listing, wake_at, None);
                continue;
            }
            Ok(_) => "it is that of another table".into(),
            Err(error) => error.to_string(),
        };
        // Waking the table either mends the listing or sets the table aside.
        warn!(target: LOG_TARGET, table = %id, %cause, "a stored listing is damaged, so its table is read at once");
        lobby.add(placeholder(id, game), Some(now), None);
    }
    lobby
}

/// Stands for a table in the lobby until its task has read it, or first stored it.
fn placeholder(id: String, game: String) -> Listing {
    let mut listing = Listing::default();
    listing.terms.private = id != HOUSE_TABLE;
    listing.game = game;
    listing.table = id;
    listing
}
