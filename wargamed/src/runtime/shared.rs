//! What all connections and tables of one daemon share.

use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tracing::{error, info, warn};
use uuid::Uuid;
use wargame_common::club::MemberId;
use wargame_common::game::Game;
use wargame_common::protocol::{Create, HOUSE_TABLE, Listing, Rejection};

use super::background;
use super::club_state::ClubState;
use super::connections::Connections;
use super::game_kind::GameKind;
use crate::base::clock::{Clock, Moment};
use crate::base::metrics::Metrics;
use crate::base::{Options, locked};
use crate::budget::{Account, Accounts, Demand, Lane, Turn};
use crate::contract::Damage;
use crate::games;
use crate::lobby::{Lobby, TableHandle};
use crate::store::{self, Store, Summary, Write};
use crate::wire::denial::Denial;

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::shared";

/// How many commits have been asked for, and how many have been answered.
#[derive(Clone, Copy)]
pub(super) struct CommitCounts {
    pub(super) begun: u64,
    pub(super) ended: u64,
}

/// A table that is to be made.
pub(crate) struct TableOrder {
    pub(crate) id: String,
    pub(crate) create: Create,
    /// The member whom its terms name as the opponent.
    pub(crate) challenged: Option<MemberId>,
}

impl TableOrder {
    /// An id that no table has.
    pub(crate) fn fresh_id() -> String {
        Uuid::new_v4().simple().to_string()
    }
}

/// The state of one daemon.
pub(crate) struct Shared {
    pub(crate) options: Options,
    pub(crate) store: Option<Store>,
    pub(crate) clock: Clock,
    pub(crate) metrics: Metrics,
    pub(crate) accounts: Accounts,
    pub(crate) club: ClubState,
    pub(crate) stopping: CancellationToken,
    pub(crate) started: Instant,
    /// The tables' tasks. Aborting them at the end costs less than having each look at `stopping` whenever it runs.
    tables: Mutex<JoinSet<()>>,
    lobby: Mutex<Lobby>,
    connections: Mutex<Connections>,
    commits_begun: AtomicU64,
    commits_ended: AtomicU64,
}

impl Shared {
    /// Starts the house table and the background tasks, with a store as [`Store::open`] gave it, or with none.
    pub(crate) fn start(mut options: Options, stored: Option<(Store, Moment, Vec<Summary>)>) -> Arc<Shared> {
        let (store, now, summaries) = match stored {
            Some((store, now, summaries)) => (Some(store), now, summaries),
            None => (None, Moment::default(), Vec::new()),
        };
        let lobby = first_lobby(options.has_house, summaries, now);
        let club = store.as_ref().filter(|_| options.club.is_some()).map(load_club);
        if club.is_none() {
            options.club = None;
        }
        let metrics = Metrics::new();
        let shared = Arc::new(Shared {
            accounts: Accounts::new(&options.limits, &metrics),
            club: club.unwrap_or_default(),
            options,
            store,
            clock: Clock::running_from(now),
            metrics,
            stopping: CancellationToken::new(),
            started: Instant::now(),
            tables: Mutex::default(),
            lobby: Mutex::new(lobby),
            connections: Mutex::default(),
            commits_begun: AtomicU64::new(0),
            commits_ended: AtomicU64::new(0),
        });
        shared.wake(HOUSE_TABLE, shared.accounts.unknown().free_turn());
        background::start(&shared);
        shared
    }

    /// Starts a task that ends with the daemon at the latest.
    pub(crate) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(task));
    }

    /// The same for a table's.
    pub(super) fn spawn_table(&self, task: impl Future<Output = ()> + Send + 'static) {
        let mut tables = locked(&self.tables);
        if !self.stopping.is_cancelled() {
            tables.spawn(task);
        }
        while tables.try_join_next().is_some() {}
    }

    /// Ends every task of the daemon's but those of its connections.
    pub(crate) fn stop(&self) {
        self.stopping.cancel();
        locked(&self.tables).abort_all();
    }

    /// Locks the lobby.
    pub(crate) fn lobby(&self) -> MutexGuard<'_, Lobby> {
        locked(&self.lobby)
    }

    /// Locks the list of open connections.
    pub(crate) fn connections(&self) -> MutexGuard<'_, Connections> {
        locked(&self.connections)
    }

    /// The way to a table. If it is not in memory, it is read in this turn.
    pub(crate) fn wake(self: &Arc<Shared>, id: &str, turn: Turn) -> Option<TableHandle> {
        self.lobby().handle_of(id, |listing| {
            let game: GameKind = games::named(&listing.game)?;
            Some((game.wake)(self, &listing.table, turn))
        })
    }

    /// The way to the house table, if there is one. It is always in memory.
    pub(crate) fn house(&self) -> Option<TableHandle> {
        self.lobby().running(HOUSE_TABLE)
    }

    /// The table that `join` means by this id. Whoever asks pays for bringing it into memory.
    pub(crate) async fn named_table(self: &Arc<Shared>, id: &str, account: &Account) -> Result<TableHandle, Denial> {
        let id = if id == HOUSE_TABLE && !self.options.has_house {
            let oldest = self.lobby().all().into_iter().find(|(listing, _)| !listing.terms.private);
            oldest.ok_or(Rejection::NoSuchTable)?.0.table
        } else {
            id.into()
        };
        let is_asleep = self.lobby().is_asleep(&id);
        let turn =
            if is_asleep { account.enter(Demand::Reading, Some(Lane::Waking)).await? } else { account.free_turn() };
        self.wake(&id, turn).ok_or_else(|| Rejection::NoSuchTable.into())
    }

    /// Who pays for a table at which no player has been since it was woken.
    pub(super) fn account_of_creator(&self, id: &str) -> Account {
        let creator = self.lobby().creator(id);
        creator.map_or_else(|| self.accounts.unknown().clone(), |address| self.accounts.of_stranger(address))
    }

    /// `create`: makes a table in this turn and starts its task, if the limits allow.
    pub(crate) async fn create(self: &Arc<Shared>, order: TableOrder, turn: &Turn) -> Result<TableHandle, Denial> {
        let account = turn.account();
        self.check_room(&self.lobby(), account)?;
        if !self.clock.is_running() {
            return Err(Rejection::StoreFailed.into());
        }
        let id = order.id.clone();
        let game: GameKind = games::named(&order.create.game).ok_or(Rejection::NoSuchGame)?;
        let making = {
            let shared = self.clone();
            move || (game.create)(&shared, order)
        };
        let table = turn.run(making).await.map_err(|panic| {
            error!(target: LOG_TARGET, cause = %Damage::of_join_error("it", panic), "cannot make a table");
            Rejection::BadOption
        })??;
        if let Some(creator) = account.address() {
            self.close_surplus(creator);
        }
        // Other tables may have been made while the options were read.
        let mut lobby = self.lobby();
        self.check_room(&lobby, account)?;
        lobby.add(placeholder(id.clone(), table.game.into()), None, account.address());
        let handle = lobby.handle_of(&id, |_| Some((table.spawn)(account.clone())));
        handle.ok_or_else(|| Rejection::NoSuchTable.into())
    }

    fn check_room(&self, lobby: &Lobby, account: &Account) -> Result<(), Rejection> {
        let room = lobby.check_room(account.address(), &self.options.limits);
        if room.is_err() {
            account.count_refusal("tables");
        }
        room
    }

    /// Closes an address's oldest finished table if it has too many. Its games stay, as records.
    fn close_surplus(self: &Arc<Shared>, creator: IpAddr) {
        let Some(id) = self.lobby().remove_surplus(creator, &self.options.limits) else { return };
        info!(target: LOG_TARGET, table = %id, "closed a finished table, since its creator has many newer ones");
        let shared = self.clone();
        self.spawn(async move {
            let _or_it_expires_after_the_next_start = shared.commit(&id.into(), &[Write::Close].into()).await;
        });
    }

    pub(super) fn commit_counts(&self) -> CommitCounts {
        let ended = self.commits_ended.load(Ordering::Relaxed);
        CommitCounts { begun: self.commits_begun.load(Ordering::Relaxed), ended }
    }

    /// Makes these changes durable. While that fails, the daemon's time stands still.
    pub(crate) async fn commit(&self, table: &Arc<str>, writes: &Arc<[Write]>) -> store::Result<()> {
        let Some(store) = &self.store else { return Ok(()) };
        let began = Instant::now();
        self.commits_begun.fetch_add(1, Ordering::Relaxed);
        let result = store.commit(table.clone(), writes.clone(), self.clock.now()).await;
        self.commits_ended.fetch_add(1, Ordering::Relaxed);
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
}

/// Games go on even if the club's own pages are ruined.
fn load_club(store: &Store) -> ClubState {
    store.read(|archive| ClubState::load(archive.books())).unwrap_or_else(|cause| {
        error!(target: LOG_TARGET, %cause, "cannot read the lobby's chat and the bans of addresses: restore a backup");
        ClubState::default()
    })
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
