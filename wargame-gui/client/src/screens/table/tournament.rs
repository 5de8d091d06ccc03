//! Tells the players of a tournament's game if the tournament is ended before the game is.

use std::cell::Cell;
use std::rc::Rc;

use wargame_common::club::{ClubRequest, Stage, TournamentView};

use super::TableScreen;
use crate::kit::Context;

/// What a table has asked the club about its tournament.
#[derive(Default)]
pub(super) struct TournamentWatch {
    /// The club's revision when it was last asked. That grows with news of any tournament, and when the link is back.
    asked_at: Option<u64>,
    is_told: Rc<Cell<bool>>,
}

fn is_cut_short(tournament: &TournamentView, table: &str) -> bool {
    let mut unfinished = tournament.pairings.iter().filter(|pairing| pairing.points.is_none());
    tournament.summary.stage == Stage::Over && unfinished.any(|pairing| pairing.table.as_deref() == Some(table))
}

impl TableScreen {
    pub(super) fn follow_tournament(&mut self, cx: &mut Context) {
        let Some((id, table)) = self.table.terms().tournament.zip(self.table.arrival.table.clone()) else { return };
        let Some(revision) = cx.club.as_ref().filter(|club| club.home.is_some()).map(|club| club.revision) else {
            return;
        };
        if !self.player_status().is_playing() || self.tournament.asked_at == Some(revision) {
            return;
        }
        self.tournament.asked_at = Some(revision);
        let is_told = self.tournament.is_told.clone();
        cx.ask_club(&ClubRequest::Tournament { id, round: None }, move |answer, cx| {
            let tournament = answer.ok().and_then(|reply| reply.tournament);
            if tournament.is_some_and(|tournament| is_cut_short(&tournament, &table)) && !is_told.replace(true) {
                cx.notify(|| t!("tournament-stopped"), || t!("tournament-stopped-text"));
            }
        });
    }
}
