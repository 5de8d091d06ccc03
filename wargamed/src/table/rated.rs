//! What sets rated and tournament games apart, and the result that the club gets of any game with a member in it.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use wargame_common::game::{Outcome, Seat};
use wargame_common::protocol::Rejection;

use super::Table;
use crate::club::ClubEntry;
use crate::club::results::{GameResult, NO_SHOW};
use crate::contract::Hosted;

impl<G: Hosted> Table<G> {
    /// Refuses a hint, a computer player or a loaded position, where the result counts.
    pub(super) fn check_casual(&self) -> Result<(), Rejection> {
        if self.terms.rated || self.terms.tournament.is_some() { Err(Rejection::RatedGame) } else { Ok(()) }
    }

    /// Whether the players can have another game here. A rated one needs them all, and a tournament's is played once.
    pub(super) fn allows_rematch(&self) -> bool {
        let are_all_members = || self.seated().all(|(_, player)| player.bot.is_none() && player.membership.is_some());
        self.terms.tournament.is_none() && (!self.terms.rated || are_all_members())
    }

    /// Gives out the seats of a rated game by lot, and says whether it has. A tournament gives them out itself.
    pub(super) fn draw_sides(&mut self) -> bool {
        if !self.terms.rated || self.terms.tournament.is_some() {
            return false;
        }
        let mut rng = self.next_rng();
        self.players.shuffle(&mut rng);
        let present: Vec<_> = self.seated().filter_map(|(seat, player)| Some((player.peer?, seat))).collect();
        for (peer, seat) in present {
            if self.audience.seat(peer) != Some(seat) {
                self.audience.reseat(peer, seat);
            }
        }
        true
    }

    /// Notes which members play the game that begins.
    pub(super) fn note_sittings(&mut self) {
        let members: Vec<_> = self.seated().filter_map(|(seat, player)| Some((seat, player.member_id()?))).collect();
        for (seat, member) in members {
            self.journal.note(ClubEntry::Sitting { number: self.journal.game_number(), seat, member });
        }
    }

    /// Gives the club the result of the game that has just ended, if a member has a seat in it.
    pub(super) fn note_result(&mut self, outcome: &Outcome) {
        if self.terms.tournament.is_none() && !self.terms.rated && self.seated().all(|(_, it)| it.membership.is_none())
        {
            return;
        }
        // Whoever left comes last, whatever the computer then scored for them. Without a winner, the rest are level.
        let merit = |seat: Seat, has_left: bool| {
            let score = outcome.scores.get(seat.index()).filter(|_| !has_left && !outcome.winners.is_empty());
            Reverse((outcome.winners.contains(&seat), !has_left, score.copied()))
        };
        let merits: Vec<_> = self.seated().map(|(seat, player)| merit(seat, player.has_forfeited)).collect();
        // A winner who still had time to come has missed nothing, or a quick resignation would take the point.
        let is_in_time = |seat| outcome.winners.contains(&seat) && self.seated().all(|(_, it)| !it.has_timed_out);
        let places = self.seated().zip(&merits).map(|((seat, player), own)| {
            let has_come = player.membership.as_ref().is_none_or(|membership| !membership.has_yet_to_come);
            if has_come || is_in_time(seat) {
                1 + merits.iter().filter(|other| *other < own).count() as u8
            } else {
                NO_SHOW
            }
        });
        let result = GameResult {
            number: self.journal.game_number(),
            game: G::NAME,
            is_rated: self.terms.rated,
            is_public: self.terms.spies && !self.terms.private,
            places: places.collect(),
        };
        self.journal.note(ClubEntry::Result(result));
    }
}
