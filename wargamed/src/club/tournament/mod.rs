//! A tournament: who has entered, each round's pairings, and what comes next. It does no I/O, and draws no lots.
//!
//! [`pairs`] pairs a game for two, and [`groups`] one for more. [`standings`] counts the points, and [`stored`] keeps it.

mod groups;
mod pairs;
mod standings;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use wargame_common::club::{Format, MAX_ENTRANTS, MemberId, Rules, Stage, Time};
use wargame_common::protocol::Rejection;

use super::results::NO_SHOW;
use super::{Error, Result};

/// An entrant who fails to come to so many games is withdrawn.
const MOST_NO_SHOWS: usize = 2;

/// An entrant's rank in the order of entry.
type Entry = usize;

/// Someone who has entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub(crate) member: MemberId,
    pub(crate) has_withdrawn: bool,
}

/// One table of a round, or a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    /// The table's id, which is chosen before the table is made. A bye has none.
    pub(crate) table: Option<String>,
    /// By seat.
    pub(crate) players: Vec<Entry>,
    /// By seat, once the game has ended. It is empty for a game that was closed or annulled, and so counts for nothing.
    pub(crate) places: Option<Vec<u8>>,
}

/// All that is stored of a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tournament {
    pub(crate) rules: Rules,
    pub(crate) organiser: MemberId,
    pub(crate) created_at: Time,
    pub(crate) stage: Stage,
    /// The fewest and the most who may sit at one table of its game.
    pub(crate) seats: (usize, usize),
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) round_count: usize,
    pub(crate) rounds: Vec<Vec<Pairing>>,
}

impl Tournament {
    /// One that takes entries.
    pub(crate) fn new(rules: Rules, organiser: MemberId, seats: (usize, usize)) -> Tournament {
        Tournament {
            rules,
            organiser,
            created_at: super::now(),
            stage: Stage::Open,
            seats,
            entrants: Vec::new(),
            round_count: 0,
            rounds: Vec::new(),
        }
    }

    /// Adds an entrant, unless it has entered.
    pub(crate) fn enter(&mut self, member: MemberId) -> Result<()> {
        if self.stage != Stage::Open {
            return Err(Rejection::AlreadyStarted.into());
        }
        if self.entrants.iter().any(|entrant| entrant.member == member) {
            return Ok(());
        }
        if self.entrants.len() == MAX_ENTRANTS {
            return Err(Error::Explained(Rejection::LimitReached, format!("{MAX_ENTRANTS} may enter")));
        }
        self.entrants.push(Entrant { member, has_withdrawn: false });
        Ok(())
    }

    /// Leaves a member out of all later rounds.
    pub(crate) fn withdraw(&mut self, member: MemberId) {
        match self.stage {
            Stage::Open => self.entrants.retain(|entrant| entrant.member != member),
            Stage::Running => {
                for entrant in self.entrants.iter_mut().filter(|entrant| entrant.member == member) {
                    entrant.has_withdrawn = true;
                }
            }
            Stage::Over => {}
        }
    }

    /// Closes the entries. [`Tournament::advance`] then pairs the first round.
    pub(crate) fn start(&mut self) -> Result<()> {
        let count = self.entrants.len();
        let (least, _) = self.seats;
        if self.stage != Stage::Open {
            return Err(Rejection::AlreadyStarted.into());
        }
        if count < least {
            return Err(Error::Explained(Rejection::PlayerCount, format!("it takes {least} entrants")));
        }
        let for_all_to_meet =
            if self.is_for_two() { pairs::rounds_for(count) } else { groups::rounds_for(count, self.seats) };
        let to_find_a_winner = count.next_power_of_two().ilog2() as usize;
        self.round_count = match self.rules.format {
            Format::RoundRobin => for_all_to_meet,
            Format::Swiss => self.rules.rounds.map_or(to_find_a_winner, usize::from).min(for_all_to_meet),
        };
        self.stage = Stage::Running;
        Ok(())
    }

    fn is_for_two(&self) -> bool {
        self.seats.1 == 2
    }

    /// The games of the current round that have not ended, with their tables' ids.
    pub(crate) fn under_way(&self) -> impl Iterator<Item = (&str, &Pairing)> {
        let unfinished = self.rounds.last().into_iter().flatten().filter(|pairing| pairing.places.is_none());
        unfinished.filter_map(|pairing| Some((pairing.table.as_deref()?, pairing)))
    }

    /// The table of a member's game, if one is under way that still counts.
    pub(crate) fn table_of(&self, member: MemberId) -> Option<&str> {
        let is_theirs = |pairing: &Pairing| pairing.players.iter().any(|entry| self.entrants[*entry].member == member);
        let (table, _) = self.under_way().find(|(_, pairing)| is_theirs(pairing))?;
        (self.stage == Stage::Running).then_some(table)
    }

    /// Notes how the game at a table ended, and says whether it is one of this tournament's.
    pub(crate) fn note_result(&mut self, table: &str, places: Vec<u8>) -> bool {
        let mut pairings = self.rounds.iter_mut().flatten();
        let Some(pairing) = pairings.find(|pairing| pairing.table.as_deref() == Some(table)) else { return false };
        pairing.places = Some(places);
        true
    }

    /// Once a round is over, pairs the next or ends the tournament. `new_id` names each table.
    pub(crate) fn advance(&mut self, mut new_id: impl FnMut() -> String) {
        while self.stage == Stage::Running && self.under_way().next().is_none() {
            self.withdraw_no_shows();
            let ranked: Vec<_> =
                self.ranking().into_iter().filter(|entry| !self.entrants[*entry].has_withdrawn).collect();
            if self.rounds.len() == self.round_count || ranked.len() < self.seats.0 {
                self.stage = Stage::Over;
                return;
            }
            let tables = match self.rules.format {
                _ if !self.is_for_two() => groups::seat(self, &ranked),
                Format::RoundRobin => pairs::round_robin(self),
                Format::Swiss => pairs::swiss(self, &ranked),
            };
            let pairing = |players: Vec<Entry>| match players[..] {
                [_] => Pairing { table: None, players, places: Some(vec![1]) },
                _ => Pairing { table: Some(new_id()), players, places: None },
            };
            self.rounds.push(tables.into_iter().map(pairing).collect());
        }
    }

    fn withdraw_no_shows(&mut self) {
        for (entry, entrant) in self.entrants.iter_mut().enumerate() {
            let missed = self.rounds.iter().flatten().filter(|pairing| pairing.place_of(entry) == Some(NO_SHOW));
            entrant.has_withdrawn |= missed.count() >= MOST_NO_SHOWS;
        }
    }

    /// How often each two entrants have been paired. An entrant's count with itself is that of its byes.
    fn meetings(&self) -> Vec<Vec<usize>> {
        let mut meetings = vec![vec![0; self.entrants.len()]; self.entrants.len()];
        for Pairing { players, .. } in self.rounds.iter().flatten() {
            for &one in players {
                for &other in players.iter().filter(|other| **other != one || players.len() == 1) {
                    meetings[one][other] += 1;
                }
            }
        }
        meetings
    }
}

impl Pairing {
    fn place_of(&self, entry: Entry) -> Option<u8> {
        let seat = self.players.iter().position(|player| *player == entry)?;
        self.places.as_ref()?.get(seat).copied()
    }
}
