//! What a running daemon has in memory of its club: who is here, the last lines of chat, bans and wrong guesses.

use std::collections::{BTreeMap, HashMap};
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use rusqlite::Connection;
use tokio::sync::{Notify, watch};
use wargame_common::club::{MemberId, Speaker, Time};

use super::guesses::Guesses;
use crate::base::{Limits, locked};
use crate::club::chat::{self, SaidLine};
use crate::club::{self, ClubEntry, Member, Standing, members, moderation};
use crate::store::Write;
use crate::wire::peer::PeerId;

/// What the home screen shows of the others, and who is kept out.
#[derive(Default)]
pub(crate) struct Hall {
    /// Each member who is connected, with the number of their connections.
    members: BTreeMap<MemberId, (Arc<Member>, usize)>,
    /// The guests who have the home screen open, with their names.
    pub(crate) guests: BTreeMap<PeerId, String>,
    pub(crate) chat: Vec<SaidLine>,
    pub(crate) has_members: bool,
    pub(crate) address_bans: HashMap<IpAddr, Time>,
    /// How many reports wait for a moderator.
    pub(crate) reports: usize,
    /// Grows whenever a tournament changes.
    pub(crate) tournament_news: u64,
    /// Grows whenever a member's standing or devices change, so that what was read before can be known to be stale.
    pub(crate) revision: u64,
}

impl Hall {
    /// Counts one more connection of a member, and gives what they all share.
    pub(crate) fn arrive(&mut self, id: MemberId, standing: Standing) -> Arc<Member> {
        let (member, connections) = self.members.entry(id).or_insert_with(|| (Member::new(id, standing).into(), 0));
        *connections += 1;
        member.clone()
    }

    /// Counts one fewer.
    pub(crate) fn depart(&mut self, id: MemberId) {
        let Some((_, connections)) = self.members.get_mut(&id) else { return };
        *connections -= 1;
        if *connections == 0 {
            self.members.remove(&id);
        }
    }

    /// A member who is connected.
    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.get(&id).map(|(member, _)| &**member)
    }

    /// Everyone who is here, members first.
    pub(crate) fn present(&self) -> impl Iterator<Item = Speaker> {
        let members = self.members.values().map(|(member, _)| Speaker { name: member.name(), member: true });
        members.chain(self.guests.values().map(|name| Speaker { name: name.clone(), member: false }))
    }

    /// How many they are.
    pub(crate) fn present_count(&self) -> usize {
        self.members.len() + self.guests.len()
    }

    /// Whether a moderator has banned this address.
    pub(crate) fn is_banned(&self, address: IpAddr) -> bool {
        self.address_bans.get(&Limits::network_of(address)).is_some_and(|until| *until > club::now())
    }
}

/// The club's part of a daemon's state.
#[derive(Default)]
pub(crate) struct ClubState {
    hall: Mutex<Hall>,
    /// Marks each change in the hall.
    pub(crate) hall_changes: watch::Sender<()>,
    /// Marks that there may be more to deliver.
    pub(crate) notice_changes: watch::Sender<()>,
    /// Says that a tournament may have something to do.
    pub(crate) tournament_alarm: Notify,
    pub(crate) guesses: Mutex<Guesses>,
    /// Is held for each write to the books, so that tables wait for one at most.
    pub(crate) writing: tokio::sync::Mutex<()>,
    /// Is held while a quick game's table is found or made, so that two who ask at once meet.
    pub(crate) matching: tokio::sync::Mutex<()>,
    /// The public half of the key that signs pushes, once the daemon delivers them.
    pub(crate) push_key: OnceLock<String>,
}

impl ClubState {
    /// Reads what is stored. That takes no longer as the club grows.
    pub(super) fn load(books: &Connection) -> rusqlite::Result<ClubState> {
        let hall = Hall {
            chat: chat::last_lines(books)?,
            has_members: members::exist(books)?,
            address_bans: moderation::address_bans(books)?,
            reports: moderation::count_reports(books)?,
            tournament_news: club::now_ms() as u64,
            ..Hall::default()
        };
        Ok(ClubState { hall: Mutex::new(hall), ..ClubState::default() })
    }

    /// Locks the hall, to read it.
    pub(crate) fn hall(&self) -> MutexGuard<'_, Hall> {
        locked(&self.hall)
    }

    /// Changes the hall, and tells those who follow it.
    pub(crate) fn change_hall<T>(&self, change: impl FnOnce(&mut Hall) -> T) -> T {
        let done = change(&mut self.hall());
        self.hall_changes.send_replace(());
        done
    }

    /// Has a change to a tournament shown, and acted on.
    pub(crate) fn note_tournament_change(&self) {
        self.change_hall(|hall| hall.tournament_news += 1);
        self.tournament_alarm.notify_one();
    }

    /// Wakes whoever must act on a write that a table has committed.
    pub(super) fn note_committed(&self, write: &Write) {
        match write {
            Write::Club(entry) => match **entry {
                ClubEntry::Notice(..) => self.notice_changes.send_replace(()),
                ClubEntry::Result(_) => self.tournament_alarm.notify_one(),
                _ => {}
            },
            Write::Close | Write::SetAside => self.tournament_alarm.notify_one(),
            _ => {}
        }
    }
}
