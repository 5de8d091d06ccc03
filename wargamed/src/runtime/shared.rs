//! What all connections and tables of one daemon share.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tracing::{error, info};
use uuid::Uuid;
use wargame_common::game::Game;
use wargame_common::protocol::{Create, HOUSE_TABLE, Listing, Rejection};

use crate::clock::{Clock, Moment};
use crate::denial::Denial;
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::roll::Roll;
use crate::store::{self, Store, Summary, Write};
use crate::table::TableHandle;
use crate::{Options, games, locked};

/// How often the time is stored while nothing else is. After a crash, a running clock gains this much at most.
const TIME_STORED_EVERY: Duration = Duration::from_secs(5);
/// How long an alarm may go unnoticed after it is set, and the pause between two that are due.
const ALARM_PACE: Duration = Duration::from_millis(2);
/// Several even on one core, so that a long game does not keep short ones waiting.
const RESTORED_AT_ONCE: usize = 4;

pub(crate) struct Shared {
    pub(crate) options: Options,
    pub(crate) store: Option<Store>,
    pub(crate) clock: Clock,
    pub(crate) metrics: Metrics,
    pub(crate) bots: Pool,
    /// Reads the finished games.
    pub(crate) archivist: Pool,
    /// Replays the games of tables that come back into memory.
    pub(crate) restorer: Pool,
    pub(crate) stopping: CancellationToken,
    pub(crate) started: Instant,
    lobby: Mutex<Lobby>,
    roll: Mutex<Roll>,
}

impl Shared {
    pub(crate) fn start(options: Options, stored: Option<(Store, Moment, Vec<Summary>)>) -> Arc<Shared> {
        let (store, now, summaries) = stored.map_or_else(Default::default, |(store, now, all)| (Some(store), now, all));
        let mut lobby = Lobby::default();
        if options.has_house {
            lobby.add(unread(HOUSE_TABLE.into(), games::HouseGame::NAME.into()), None, None);
        }
        for Summary { id, game, listing, wake_at } in summaries.into_iter().filter(|summary| summary.id != HOUSE_TABLE)
        {
            match serde_json::from_str::<Listing>(&listing) {
                Ok(listing) if listing.table == id && listing.game == game => lobby.add(listing, wake_at, None),
                // Waking it either mends the listing or sets the table aside.
                _ => lobby.add(unread(id, game), Some(now), None),
            }
        }
        let shared = Arc::new(Shared {
            options,
            store,
            clock: Clock::running_from(now),
            metrics: Metrics::new(),
            bots: Pool::of_spare_cores(),
            archivist: Pool::of(1),
            restorer: Pool::of(RESTORED_AT_ONCE),
            stopping: CancellationToken::new(),
            started: Instant::now(),
            lobby: Mutex::new(lobby),
            roll: Mutex::default(),
        });
        shared.table(HOUSE_TABLE);
        if shared.store.is_some() {
            tokio::spawn(shared.stopping.clone().run_until_cancelled_owned(shared.clone().ring_alarms()));
        }
        // Hotseat has no clocks, and its window should rest when its player does.
        if shared.store.is_some() && !shared.options.house.is_hotseat {
            tokio::spawn(shared.stopping.clone().run_until_cancelled_owned(shared.clone().store_time()));
        }
        shared
    }

    pub(crate) fn lobby(&self) -> MutexGuard<'_, Lobby> {
        locked(&self.lobby)
    }

    pub(crate) fn roll(&self) -> MutexGuard<'_, Roll> {
        locked(&self.roll)
    }

    /// The way to a table, which is brought into memory if need be.
    pub(crate) fn table(self: &Arc<Shared>, id: &str) -> Option<TableHandle> {
        self.lobby().reach(id, |listing| games::named(&listing.game).map(|game| (game.wake)(self, &listing.table)))
    }

    /// The table that `join` means by this id.
    pub(crate) fn named_table(self: &Arc<Shared>, id: &str) -> Option<TableHandle> {
        if id != HOUSE_TABLE || self.options.has_house {
            return self.table(id);
        }
        let (oldest, _) = self.lobby().all().into_iter().find(|(listing, _)| !listing.terms.private)?;
        self.table(&oldest.table)
    }

    pub(crate) fn create(self: &Arc<Shared>, create: Create, creator: Option<IpAddr>) -> Result<TableHandle, Denial> {
        self.lobby().check_room(creator, &self.options.limits)?;
        if !self.clock.is_running() {
            return Err(Rejection::StoreFailed.into());
        }
        let id = Uuid::new_v4().simple().to_string();
        let game = games::named(&create.game).ok_or(Rejection::NoSuchGame)?;
        let founding = (game.found)(self, &id, create)?;
        let mut lobby = self.lobby();
        lobby.check_room(creator, &self.options.limits)?;
        lobby.add(unread(id.clone(), founding.game.into()), None, creator);
        Ok(lobby.reach(&id, |_| Some((founding.spawn)())).ok_or(Rejection::NoSuchTable)?)
    }

    /// Makes these changes durable. While that fails, the daemon's time stands still.
    pub(crate) async fn commit(&self, table: &Arc<str>, writes: &Arc<[Write]>) -> store::Result<()> {
        let Some(store) = &self.store else { return Ok(()) };
        let began = Instant::now();
        let result = store.commit(table.clone(), writes.clone(), self.clock.now()).await;
        if !writes.is_empty() {
            self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        }
        self.metrics.store_failures.inc_by(result.is_err().into());
        if result.as_ref().is_err_and(store::is_damage) && !table.is_empty() {
            return result;
        }
        match (&result, self.clock.set_running(result.is_ok())) {
            (Err(cause), true) => error!(%cause, "the store fails: nothing is acknowledged until it works again"),
            (Ok(()), true) => info!("the store works again"),
            _ => {}
        }
        result
    }

    /// Wakes each table that is out of memory when its deadline comes.
    async fn ring_alarms(self: Arc<Shared>) {
        let mut changes = self.lobby().subscribe();
        loop {
            let alarm = self.lobby().next_alarm();
            tokio::select! {
                () = self.clock.reach(alarm.as_ref().map(|(moment, _)| *moment)) => drop(alarm.and_then(|(_, id)| self.table(&id))),
                _ = changes.changed() => {}
            }
            tokio::time::sleep(ALARM_PACE).await;
        }
    }

    /// An idle daemon with only distant deadlines writes seldom.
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

/// Stands for a table in the lobby until its task has read it, or first stored it.
fn unread(id: String, game: String) -> Listing {
    let mut listing = Listing::default();
    (listing.terms.private, listing.game) = (id != HOUSE_TABLE, game);
    listing.table = id;
    listing
}
