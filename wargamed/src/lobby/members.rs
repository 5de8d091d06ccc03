//! The open tables that concern each member.

use std::collections::{BTreeSet, HashMap};

use wargame_common::club::MemberId;
use wargame_common::protocol::Listing;

/// The ids of the tables at which each member sits or is challenged. A member with none takes no memory.
#[derive(Default)]
pub(super) struct TablesByMember(HashMap<MemberId, BTreeSet<String>>);

/// The members whom a table concerns.
pub(super) fn members_of(listing: &Listing) -> impl Iterator<Item = MemberId> {
    listing.seats.iter().flatten().filter_map(|chair| chair.member).chain(listing.challenged)
}

impl TablesByMember {
    pub(super) fn add(&mut self, listing: &Listing) {
        for member in members_of(listing) {
            self.0.entry(member).or_default().insert(listing.table.clone());
        }
    }

    pub(super) fn remove(&mut self, listing: &Listing) {
        for member in members_of(listing) {
            let Some(tables) = self.0.get_mut(&member) else { continue };
            tables.remove(&listing.table);
            if tables.is_empty() {
                self.0.remove(&member);
            }
        }
    }

    pub(super) fn of(&self, member: MemberId) -> impl Iterator<Item = &String> {
        self.0.get(&member).into_iter().flatten()
    }
}
