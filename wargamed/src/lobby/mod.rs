//! Every open table, in memory or not: what the lobby shows of it, and when it must be woken.

mod creators;
mod handle;
mod members;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

use tokio::sync::watch;
use wargame_common::club::MemberId;
use wargame_common::protocol::{HOUSE_TABLE, List, Listing, PAGE_LENGTH, Page, Rejection, Status};

use self::creators::Creators;
pub(crate) use self::handle::{
    AwaitedReceipt, Content, Mailbox, PeerInput, Receipt, ReceiptSender, TableHandle, TableMessage,
};
use self::members::{TablesByMember, members_of};
use crate::base::Limits;
use crate::base::clock::Moment;

/// For each table that an address may have under way, so many finished ones stay open.
const FINISHED_FOR_EACH: usize = 10;

/// The order of the pages: the house, then by status, then the newest first.
type Rank = (bool, Status, Reverse<u64>);

struct Entry {
    listing: Listing,
    serial: u64,
    /// The way to its task, while it is in memory.
    handle: Option<TableHandle>,
    /// Its next deadline, while it is not.
    wake_at: Option<Moment>,
    creator: Option<IpAddr>,
}

impl Entry {
    fn rank(&self) -> Rank {
        (self.listing.table != HOUSE_TABLE, self.listing.status, Reverse(self.serial))
    }
}

/// Whether a table counts against its creator's limit. Nobody waits for a hotseat game, so it counts as finished.
fn is_under_way(listing: &Listing) -> bool {
    listing.status != Status::Over && !listing.terms.hotseat
}

/// The open tables, by id.
#[derive(Default)]
pub(crate) struct Lobby {
    /// Boxed, since a map has up to twice the places that it needs.
    entries: HashMap<String, Box<Entry>>,
    public: BTreeMap<Rank, String>,
    alarms: BTreeSet<(Moment, String)>,
    by_creator: Creators,
    by_member: TablesByMember,
    last_serial: u64,
    /// Marks each change of a listing or an alarm.
    changes: watch::Sender<()>,
}

impl Lobby {
    /// How many tables are open.
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// A way to wait for the next change of a listing or an alarm.
    pub(crate) fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    /// Checks that the limits allow one more table, made from this address.
    pub(crate) fn check_room(&self, creator: Option<IpAddr>, limits: &Limits) -> Result<(), Rejection> {
        let made = creator.map_or(0, |creator| self.by_creator.under_way(creator));
        if self.len() < limits.tables && made < limits.tables_per_address {
            Ok(())
        } else {
            Err(Rejection::TooManyTables)
        }
    }

    /// Adds a table that is not in memory.
    pub(crate) fn add(&mut self, listing: Listing, wake_at: Option<Moment>, creator: Option<IpAddr>) {
        self.last_serial += 1;
        let id = listing.table.clone();
        let entry = Entry { listing, serial: self.last_serial, handle: None, wake_at: None, creator };
        if !entry.listing.terms.private {
            self.public.insert(entry.rank(), id.clone());
        }
        if let Some(creator) = creator {
            self.by_creator.add(creator, entry.serial, &id, is_under_way(&entry.listing));
        }
        self.by_member.add(&entry.listing);
        self.entries.insert(id.clone(), entry.into());
        self.put_to_sleep(&id, wake_at);
    }

    /// Replaces a table's listing.
    pub(crate) fn update(&mut self, listing: Listing) {
        let Some(entry) = self.entries.get_mut(&listing.table).filter(|entry| entry.listing != listing) else { return };
        self.public.remove(&entry.rank());
        if let Some(creator) = entry.creator.filter(|_| is_under_way(&entry.listing) != is_under_way(&listing)) {
            self.by_creator.remove(creator, entry.serial);
            self.by_creator.add(creator, entry.serial, &listing.table, is_under_way(&listing));
        }
        if !members_of(&entry.listing).eq(members_of(&listing)) {
            self.by_member.remove(&entry.listing);
            self.by_member.add(&listing);
        }
        entry.listing = listing;
        if !entry.listing.terms.private {
            self.public.insert(entry.rank(), entry.listing.table.clone());
        }
        self.changes.send_replace(());
    }

    /// Forgets a table that has closed.
    pub(crate) fn remove(&mut self, id: &str) {
        self.put_to_sleep(id, None);
        let Some(entry) = self.entries.remove(id) else { return };
        self.by_member.remove(&entry.listing);
        self.public.remove(&entry.rank());
        if let Some(creator) = entry.creator {
            self.by_creator.remove(creator, entry.serial);
        }
    }

    /// Forgets the oldest finished table of an address that has too many, and gives its id. One in use is spared.
    pub(crate) fn remove_surplus(&mut self, creator: IpAddr, limits: &Limits) -> Option<String> {
        let kept = limits.tables_per_address.saturating_mul(FINISHED_FOR_EACH);
        let id = self.by_creator.finished_beyond(creator, kept).find(|id| self.is_asleep(id))?.clone();
        self.remove(&id);
        Some(id)
    }

    /// Whether a table is open, and not in memory.
    pub(crate) fn is_asleep(&self, id: &str) -> bool {
        self.entries.get(id).is_some_and(|entry| entry.handle.is_none())
    }

    /// What is known of an open table.
    pub(crate) fn listing(&self, id: &str) -> Option<&Listing> {
        Some(&self.entries.get(id)?.listing)
    }

    /// The tables at which a member sits or is challenged.
    pub(crate) fn tables_of(&self, member: MemberId) -> impl Iterator<Item = &Listing> {
        self.by_member.of(member).filter_map(|id| self.listing(id))
    }

    /// The public tables whose games have not started, from the newest.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = &Listing> {
        let ranks = (true, Status::Waiting, Reverse(u64::MAX))..=(true, Status::Waiting, Reverse(0));
        self.public.range(ranks).filter_map(|(_, id)| self.listing(id))
    }

    /// The way to a table that is in memory.
    pub(crate) fn running(&self, id: &str) -> Option<TableHandle> {
        self.entries.get(id)?.handle.clone()
    }

    /// The address that made a table, if the limits count it and the daemon has not started again since.
    pub(crate) fn creator(&self, id: &str) -> Option<IpAddr> {
        self.entries.get(id)?.creator
    }

    /// The way to a table. If it is not in memory, `wake` starts its task from its listing.
    pub(crate) fn handle_of(
        &mut self,
        id: &str,
        wake: impl FnOnce(&Listing) -> Option<TableHandle>,
    ) -> Option<TableHandle> {
        let entry = self.entries.get_mut(id)?;
        if entry.handle.is_none() {
            if let Some(moment) = entry.wake_at.take() {
                self.alarms.remove(&(moment, id.into()));
            }
            entry.handle = wake(&entry.listing);
        }
        entry.handle.clone()
    }

    /// Notes that a table has left memory.
    pub(crate) fn put_to_sleep(&mut self, id: &str, wake_at: Option<Moment>) {
        let Some(entry) = self.entries.get_mut(id) else { return };
        entry.handle = None;
        if let Some(old) = entry.wake_at {
            self.alarms.remove(&(old, id.into()));
        }
        entry.wake_at = wake_at;
        if let Some(new) = wake_at {
            self.alarms.insert((new, id.into()));
        }
        self.changes.send_replace(());
    }

    /// The earliest deadline of a table that is not in memory.
    pub(crate) fn next_alarm(&self) -> Option<Moment> {
        self.alarms.first().map(|(moment, _)| *moment)
    }

    /// Takes the earliest alarm if it is due, and gives its table's id.
    pub(crate) fn take_alarm(&mut self, now: Moment) -> Option<String> {
        self.next_alarm().filter(|moment| *moment <= now)?;
        self.alarms.pop_first().map(|(_, id)| id)
    }

    /// The answer to `list`.
    pub(crate) fn page(&self, List { page, tables, unfinished, .. }: &List) -> Page {
        let listing = |id: &String| self.entries.get(id).map(|entry| entry.listing.clone());
        // No table ranks before this one but the house, and those that are not over.
        let first_finished = (true, Status::Over, Reverse(u64::MAX));
        let listed = if *unfinished { self.public.range(..first_finished) } else { self.public.range(..) };
        let count = if *unfinished { listed.clone().count() } else { self.public.len() };
        let shown = listed.map(|(_, id)| id).skip(page.saturating_mul(PAGE_LENGTH)).take(PAGE_LENGTH);
        let mut page = Page::default();
        page.tables = shown.filter_map(listing).collect();
        page.pages = count.div_ceil(PAGE_LENGTH);
        page.picked = tables.iter().take(List::MAX_PICKED).filter_map(listing).collect();
        page
    }

    /// Every table from the oldest, private ones too, and whether it is in memory.
    pub(crate) fn all(&self) -> Vec<(Listing, bool)> {
        let mut entries: Vec<_> = self.entries.values().collect();
        entries.sort_by_key(|entry| entry.serial);
        entries.into_iter().map(|entry| (entry.listing.clone(), entry.handle.is_some())).collect()
    }
}
