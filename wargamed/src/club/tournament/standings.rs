//! A tournament's points and tie-breaks.
//!
//! A game gives each player the share of the opponents whom they have beaten, a tie counting half. A bye is a win.

use std::cmp::{Ordering, Reverse};

use wargame_common::club::{Format, POINT};

use super::{Entry, Pairing, Tournament};
use crate::club::results::NO_SHOW;

/// One entrant's figures, in 120ths of a point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Score {
    pub(super) points: u32,
    pub(super) buchholz: u32,
    pub(super) sonneborn_berger: u32,
}

/// What one place scores against another, in halves.
fn halves(own: u8, other: u8) -> u32 {
    match own.cmp(&other) {
        _ if own == NO_SHOW => 0,
        _ if other == NO_SHOW => 2,
        Ordering::Less => 2,
        Ordering::Equal => 1,
        Ordering::Greater => 0,
    }
}

impl Pairing {
    /// Each opponent of an entrant, with what the entrant scored against them in halves, if the game counts.
    fn duels(&self, entry: Entry) -> impl Iterator<Item = (Entry, u32)> {
        let opponents = self.players.iter().filter(move |other| **other != entry);
        opponents.filter_map(move |other| Some((*other, halves(self.place_of(entry)?, self.place_of(*other)?))))
    }

    /// What one of its players has got from it.
    pub(super) fn points(&self, entry: Entry) -> u32 {
        match self.players.len() as u32 - 1 {
            0 => POINT,
            opponents => self.duels(entry).map(|(_, halves)| halves).sum::<u32>() * POINT / (2 * opponents),
        }
    }
}

impl Tournament {
    /// In the order of entry.
    pub(super) fn scores(&self) -> Vec<Score> {
        let seats = || self.rounds.iter().flatten().flat_map(|it| it.players.iter().map(move |entry| (it, *entry)));
        let mut scores = vec![Score::default(); self.entrants.len()];
        for (pairing, entry) in seats() {
            scores[entry].points += pairing.points(entry);
        }
        for (pairing, entry) in seats() {
            for (opponent, halves) in pairing.duels(entry) {
                let points = scores[opponent].points;
                scores[entry].buchholz += points;
                scores[entry].sonneborn_berger += points * halves / 2;
            }
        }
        scores
    }

    /// From the leader down: by points, in a Swiss tournament then by Buchholz, then by Sonneborn-Berger, then by entry.
    pub(super) fn ranking(&self) -> Vec<Entry> {
        let scores = self.scores();
        let mut ranking: Vec<_> = (0..scores.len()).collect();
        ranking.sort_by_key(|entry| {
            let Score { points, buchholz, sonneborn_berger } = scores[*entry];
            Reverse((points, (self.rules.format == Format::Swiss).then_some(buchholz), sonneborn_berger))
        });
        ranking
    }
}
