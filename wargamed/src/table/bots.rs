//! The computer's seats. The table hands out a [`BotJob`], another thread works out the [`BotMove`], and the table
//! plays it.

use std::time::Duration;

use rand::SeedableRng;
use serde_json::{Value, json};
use tracing::{error, info};
use wargame_common::game::{Level, Seat, Viewer};
use wargame_common::protocol::{CloseReason, Rejection, Status};

use super::player::Player;
use super::starting::Creator;
use super::{Step, Table};
use crate::base::clock::Moment;
use crate::contract::Hosted;
use crate::contract::Rng;
use crate::wire::peer::PeerId;

/// How long a spectator is given for each command, when only the computer plays.
const SHOW_PACE: Duration = Duration::from_millis(400);

/// Works out a player's advice, as the JSON of its commands. This may take a while.
pub(crate) type AdviceJob = Box<dyn FnOnce() -> Value + Send>;

/// Which seat is asked, in which game of the table and which round of it.
#[derive(Clone, Copy, PartialEq)]
struct BotTurn {
    seat: Seat,
    game_number: u32,
    round: u32,
}

/// All that the computer is given to choose with.
pub(crate) struct BotJob<G: Hosted> {
    bot_turn: BotTurn,
    view: G::View,
    level: Level,
    rng: Rng,
}

/// What the computer chose.
pub(crate) struct BotMove<G: Hosted> {
    bot_turn: BotTurn,
    commands: Vec<G::Command>,
}

impl<G: Hosted> BotMove<G> {
    /// How long someone who only watches needs to follow it.
    pub(crate) fn pace(&self) -> Duration {
        (SHOW_PACE * (1 + self.commands.len() as u32)).min(30 * SHOW_PACE)
    }
}

impl<G: Hosted> BotJob<G> {
    /// Whether the computer searches, and does not just follow rules of thumb.
    pub(crate) fn is_slow(&self) -> bool {
        self.level >= Level::Hard
    }

    /// Lets the computer choose. This may take a while.
    pub(crate) fn run(mut self) -> BotMove<G> {
        BotMove { bot_turn: self.bot_turn, commands: G::decide(&self.view, self.level, &mut self.rng) }
    }
}

impl<G: Hosted> Table<G> {
    /// `add_bot`: gives a seat to the computer, or changes its level.
    pub(super) fn add_bot(&mut self, peer: PeerId, seat: Option<Seat>, level: Level) -> Result<(), Rejection> {
        self.check_leader(peer)?;
        self.check_casual()?;
        let seat = seat.or(self.free_seat()).ok_or(Rejection::TableFull)?;
        let is_bot = |player: &Option<Player>| player.as_ref().is_some_and(|player| player.bot.is_some());
        if !self.players.get(seat.index()).is_some_and(|player| player.is_none() || is_bot(player)) {
            return Err(Rejection::BadSeat);
        }
        let leaves_no_person =
            (1..).map(Seat).zip(&self.players).all(|(other, player)| other == seat || is_bot(player));
        if leaves_no_person && !self.timeouts.is_hotseat {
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

    /// `remove_bot`: empties a seat of the computer's.
    pub(super) fn remove_bot(&mut self, peer: PeerId, seat: Seat) -> Result<(), Rejection> {
        self.check_leader(peer)?;
        match self.players.get_mut(seat.index()) {
            Some(place @ Some(Player { bot: Some(_), .. })) => *place = None,
            _ => return Err(Rejection::BadSeat),
        }
        self.announce_roster();
        Ok(())
    }

    /// Lets the computer play the seat of someone who has left, in a game that has a stand-in.
    pub(super) fn hand_to_bot(&mut self, seat: Seat) {
        if let Some((player, level)) = self.player(seat).as_mut().zip(G::STAND_IN) {
            player.bot = Some(level);
            player.wants_rematch = false;
            info!(%seat, "the computer takes over");
            self.announce_roster();
        }
    }

    /// Once the game is over, those who forfeited it and stayed to look on have their seats back, for the next.
    pub(super) fn give_seats_back(&mut self) {
        let has_stayed = |player: &Player| player.bot.is_some() && player.peer.is_some();
        if self.seated().any(|(_, player)| has_stayed(player)) && self.status() == Status::Over && !self.is_closed {
            for player in self.players.iter_mut().flatten().filter(|player| has_stayed(player)) {
                player.bot = None;
            }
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
        self.close(CloseReason::Deserted);
    }

    /// Whether only the computer plays, so that the game is a show.
    pub(crate) fn is_show(&self) -> bool {
        self.people().next().is_none()
    }

    /// Whether the game is waiting for a seat that the computer plays.
    pub(crate) fn awaits_computer(&self) -> bool {
        self.awaited_bots().next().is_some()
    }

    fn awaited_bots(&self) -> impl Iterator<Item = (Seat, Level)> {
        let bots = self.seated().filter_map(|(seat, player)| Some((seat, player.bot?)));
        // A show waits for someone to watch it.
        let is_on = self.is_started() && !(self.is_show() && self.audience.is_empty());
        bots.filter(move |(seat, _)| is_on && self.game.may_act(*seat))
    }

    fn bot_turn(&self, seat: Seat) -> BotTurn {
        BotTurn { seat, game_number: self.journal.game_number(), round: self.game.round() }
    }

    /// What the computer must think about, and has not been asked yet.
    pub(crate) fn take_bot_jobs(&mut self) -> Vec<BotJob<G>> {
        let mut jobs = Vec::new();
        for (seat, level) in self.awaited_bots().collect::<Vec<_>>() {
            let bot_turn = self.bot_turn(seat);
            let Some(player) = self.player(seat) else { continue };
            if player.thinks_on == Some(bot_turn.round) {
                continue;
            }
            player.thinks_on = Some(bot_turn.round);
            let view = self.game.view(Viewer::Player(seat));
            let rng = self.next_rng();
            jobs.push(BotJob { bot_turn, view, level, rng });
        }
        jobs
    }

    /// The work of choosing for this peer's seat, as the best of the computer's levels would.
    pub(crate) fn advice_job(&self, peer: PeerId) -> Option<AdviceJob> {
        let view = self.game.view(Viewer::Player(self.audience.seat(peer)?));
        Some(Box::new(move || json!(G::decide(&view, Level::Hard, &mut Rng::seed_from_u64(0)))))
    }

    /// Plays what the computer chose, unless the game has moved on since it was asked.
    pub(crate) fn handle_bot_move(&mut self, BotMove { bot_turn, commands }: BotMove<G>, now: Moment) -> Step {
        self.now = now;
        let seat = bot_turn.seat;
        let is_due = |table: &Table<G>| table.bot_turn(seat) == bot_turn && table.game.may_act(seat);
        for command in commands {
            if !is_due(self) {
                break;
            }
            if let Err(denial) = self.command(seat, command, None) {
                error!(%seat, code = %denial.code, "the game refused the computer's choice");
            }
        }
        if is_due(self) {
            self.pass(seat, false);
        }
        self.finish_step()
    }
}
