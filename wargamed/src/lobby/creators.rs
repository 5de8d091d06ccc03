//! The tables that each address has made since the daemon started.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;

#[derive(Default)]
struct Made {
    under_way: usize,
    /// The ids of those whose games are over, from the oldest table.
    finished: BTreeMap<u64, String>,
}

/// Counts tables by their creators. An address with none takes no memory.
#[derive(Default)]
pub(super) struct Creators(HashMap<IpAddr, Made>);

impl Creators {
    /// How many of this address's tables are waiting or playing.
    pub(super) fn under_way(&self, creator: IpAddr) -> usize {
        self.0.get(&creator).map_or(0, |made| made.under_way)
    }

    /// The ids of this address's finished tables, from the oldest, without the newest `kept`.
    pub(super) fn finished_beyond(&self, creator: IpAddr, kept: usize) -> impl Iterator<Item = &String> {
        let made = self.0.get(&creator).into_iter();
        made.flat_map(move |made| made.finished.values().take(made.finished.len().saturating_sub(kept)))
    }

    pub(super) fn add(&mut self, creator: IpAddr, serial: u64, id: &str, is_under_way: bool) {
        let made = self.0.entry(creator).or_default();
        if is_under_way {
            made.under_way += 1;
        } else {
            made.finished.insert(serial, id.into());
        }
    }

    pub(super) fn remove(&mut self, creator: IpAddr, serial: u64) {
        let Some(made) = self.0.get_mut(&creator) else { return };
        let was_finished = made.finished.remove(&serial).is_some();
        if !was_finished {
            made.under_way -= 1;
        }
        if made.under_way == 0 && made.finished.is_empty() {
            self.0.remove(&creator);
        }
    }
}
