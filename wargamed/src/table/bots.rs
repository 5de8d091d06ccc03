//! The computer's seats. The table asks a [`Question`], someone else finds the [`Answer`], and the table plays it.

use std::time::Duration;

use tracing::{error, info};
use wargame_common::game::{Level, Seat, Viewer};
use wargame_common::protocol::{Rejection, Status};

use super::player::Player;
use super::starting::Creator;
use super::{Step, Table};
use crate::bots::Dice;
use crate::clock::Moment;
use crate::hosted::Hosted;
use crate::peer::PeerId;

const SHOW_PACE: Duration = Duration::from_millis(400);

/// Which seat is asked, in which game of the table and which round of it.
#[derive(Clone, Copy, PartialEq)]
struct Occasion {
    seat: Seat,
    game_number: u32,
    round: u32,
}

/// All that the computer is given to choose with.
pub(super) struct Question<G: Hosted> {
    occasion: Occasion,
    view: G::View,
    level: Level,
    dice: Dice,
}

pub(super) struct Answer<G: Hosted>(Occasion, Vec<G::Command>);

impl<G: Hosted> Answer<G> {
    /// How long someone who only watches needs to follow it.
    pub(super) fn pace(&self) -> Duration {
        (SHOW_PACE * (1 + self.1.len() as u32)).min(30 * SHOW_PACE)
    }
}

impl<G: Hosted> Question<G> {
    /// This may take a while.
    pub(super) fn answer(mut self) -> Answer<G> {
        Answer(self.occasion, G::decide(&self.view, self.level, &mut self.dice))
    }
}

impl<G: Hosted> Table<G> {
    pub(super) fn add_bot(&mut self, peer: PeerId, seat: Option<Seat>, level: Level) -> Result<(), Rejection> {
        self.check_leader(peer)?;
        let seat = seat.or(self.free_seat()).ok_or(Rejection::TableFull)?;
        let is_bot = |player: &Option<Player>| player.as_ref().is_some_and(|player| player.bot.is_some());
        if !self.players.get(seat.index()).is_some_and(|player| player.is_none() || is_bot(player)) {
            return Err(Rejection::BadSeat);
        } else if !self.patience.is_hotseat
            && (1..).map(Seat).zip(&self.players).all(|(other, player)| other == seat || is_bot(player))
        {
            return Err(Rejection::BotsAlone);
        }
        *self.player(seat) = Some(Player::computer(level));
        info!(%peer, %seat, %level, "seated the computer");
        self.announce_roster();
        if self.is_started() {
            self.begin();
        }
        Ok(())
    }

    pub(super) fn remove_bot(&mut self, peer: PeerId, seat: Seat) -> Result<(), Rejection> {
        self.check_leader(peer)?;
        let removed = self.players.get_mut(seat.index()).and_then(|place| place.take_if(|player| player.bot.is_some()));
        removed.ok_or(Rejection::BadSeat)?;
        self.announce_roster();
        Ok(())
    }

    /// Lets the computer play the seat of someone who has left, in a game that has a stand-in.
    pub(super) fn hand_to_bot(&mut self, seat: Seat) {
        if let Some((player, level)) = self.player(seat).as_mut().zip(G::STAND_IN) {
            (player.bot, player.wants_rematch) = (Some(level), false);
            info!(%seat, "the computer takes over");
            self.announce_roster();
        }
    }

    /// Once the game is over, those who forfeited it and stayed to look on have their seats back, for the next.
    pub(super) fn give_seats_back(&mut self) {
        let has_stayed = |player: &Player| player.bot.is_some() && player.peer.is_some();
        if self.seated().any(|(_, player)| has_stayed(player)) && self.status() == Status::Over && !self.is_closed {
            self.players.iter_mut().flatten().filter(|player| has_stayed(player)).for_each(|player| player.bot = None);
            self.announce_roster();
        }
    }

    /// Closes a table at which only the computer is left. A game under way there is recorded as lost by all.
    pub(super) fn close_if_deserted(&mut self) {
        if self.people().next().is_some()
            || self.seated().next().is_none()
            || (self.creator != Creator::Gone && !self.is_started())
        {
            return;
        }
        for seat in Seat::all(self.players.len() as u8) {
            if self.status() == Status::Playing {
                self.forfeit(seat);
            }
        }
        self.shut("deserted");
    }

    pub(super) fn awaited_bots(&self) -> impl Iterator<Item = (Seat, Level)> {
        let bots = self.seated().filter_map(|(seat, player)| Some((seat, player.bot?)));
        // With no person at all, the game is a show, which waits for someone to watch it.
        let is_on = self.is_started() && (self.people().next().is_some() || !self.audience.is_empty());
        bots.filter(move |(seat, _)| is_on && self.game.may_act(*seat))
    }

    fn occasion(&self, seat: Seat) -> Occasion {
        Occasion { seat, game_number: self.journal.game_number(), round: self.game.round() }
    }

    /// What the computer must think about, and has not been asked yet.
    pub(super) fn take_questions(&mut self) -> Vec<Question<G>> {
        let mut questions = Vec::new();
        for (seat, level) in self.awaited_bots().collect::<Vec<_>>() {
            let occasion = self.occasion(seat);
            let asked = self.player(seat).as_mut().and_then(|player| player.thinks_on.replace(occasion.round));
            if asked != Some(occasion.round) {
                let (view, dice) = (self.game.view(Viewer::Player(seat)), self.dice());
                questions.push(Question { occasion, view, level, dice });
            }
        }
        questions
    }

    /// Plays an answer, unless the game has moved on since the question.
    pub(super) fn handle_answer(&mut self, Answer(occasion, commands): Answer<G>, now: Moment) -> Step {
        self.now = now;
        let seat = occasion.seat;
        let is_due = |table: &Table<G>| table.occasion(seat) == occasion && table.game.may_act(seat);
        for command in commands {
            if is_due(self)
                && let Err(denial) = self.command(seat, command, None)
            {
                error!(%seat, code = %denial.code, "the game refused the computer's choice");
            }
        }
        if is_due(self) {
            self.pass(seat);
        }
        self.settle()
    }
}
