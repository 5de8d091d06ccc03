//! Every open table, in memory or not: what the lobby shows of it, and when it must be woken.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

use tokio::sync::watch;
use wargame_common::protocol::{HOUSE_TABLE, List, Listing, PAGE_LENGTH, Page, Rejection, Status};

use crate::Limits;
use crate::clock::Moment;
use crate::table::TableHandle;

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

#[derive(Default)]
pub(crate) struct Lobby {
    /// Boxed, since a map has up to twice the places that it needs.
    entries: HashMap<String, Box<Entry>>,
    public: BTreeMap<Rank, String>,
    alarms: BTreeSet<(Moment, String)>,
    by_creator: HashMap<IpAddr, usize>,
    last_serial: u64,
    /// Marks each change of a listing or an alarm.
    changes: watch::Sender<()>,
}

impl Lobby {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<()> {
        self.changes.subscribe()
    }

    pub(crate) fn check_room(&self, creator: Option<IpAddr>, limits: &Limits) -> Result<(), Rejection> {
        let made = creator.and_then(|creator| self.by_creator.get(&creator)).copied().unwrap_or(0);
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
        creator.into_iter().for_each(|creator| *self.by_creator.entry(creator).or_default() += 1);
        self.entries.insert(id.clone(), entry.into());
        self.put_to_sleep(&id, wake_at);
    }

    pub(crate) fn update(&mut self, listing: Listing) {
        let Some(entry) = self.entries.get_mut(&listing.table).filter(|entry| entry.listing != listing) else { return };
        self.public.remove(&entry.rank());
        entry.listing = listing;
        if !entry.listing.terms.private {
            self.public.insert(entry.rank(), entry.listing.table.clone());
        }
        self.changes.send_replace(());
    }

    pub(crate) fn remove(&mut self, id: &str) {
        self.put_to_sleep(id, None);
        let Some(entry) = self.entries.remove(id) else { return };
        self.public.remove(&entry.rank());
        if let Some(creator) = entry.creator
            && let Some(count @ 2..) = self.by_creator.remove(&creator)
        {
            self.by_creator.insert(creator, count - 1);
        }
    }

    /// The way to a table. If it is not in memory, `wake` starts its task from its listing.
    pub(crate) fn reach(
        &mut self,
        id: &str,
        wake: impl FnOnce(&Listing) -> Option<TableHandle>,
    ) -> Option<TableHandle> {
        let entry = self.entries.get_mut(id)?;
        if entry.handle.is_none() {
            entry.wake_at.take().map(|moment| self.alarms.remove(&(moment, id.into())));
            entry.handle = wake(&entry.listing);
        }
        entry.handle.clone()
    }

    /// Notes that a table has left memory.
    pub(crate) fn put_to_sleep(&mut self, id: &str, wake_at: Option<Moment>) {
        let Some(entry) = self.entries.get_mut(id) else { return };
        entry.handle = None;
        std::mem::replace(&mut entry.wake_at, wake_at).map(|old| self.alarms.remove(&(old, id.into())));
        self.alarms.extend(wake_at.map(|moment| (moment, id.into())));
        self.changes.send_replace(());
    }

    pub(crate) fn next_alarm(&self) -> Option<(Moment, String)> {
        self.alarms.first().cloned()
    }

    pub(crate) fn page(&self, List { page, tables, .. }: &List) -> Page {
        let listing = |id: &String| self.entries.get(id).map(|entry| entry.listing.clone());
        let shown = self.public.values().skip(page.saturating_mul(PAGE_LENGTH)).take(PAGE_LENGTH);
        let mut page = Page::default();
        (page.tables, page.pages) = (shown.filter_map(listing).collect(), self.public.len().div_ceil(PAGE_LENGTH));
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
