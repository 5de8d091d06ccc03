//! How a game begins: who has the say at a waiting table, the start, and the next game.

use rand::RngExt;
use tracing::info;
use wargame_common::game::{Seat, Seed};
use wargame_common::protocol::{Frame, Message, Rejection, RestartReason};

use super::Table;
use super::player::Player;
use crate::contract::Hosted;
use crate::wire::denial::Denial;
use crate::wire::peer::PeerId;

/// The peer that made the table, for as long as it has no seat there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Creator {
    /// It is the first to join.
    Coming,
    Here(PeerId),
    Gone,
}

impl Creator {
    /// Notes that a peer has joined, which is the creator if it is the first.
    pub(super) fn arrive(&mut self, peer: PeerId) {
        if *self == Creator::Coming {
            *self = Creator::Here(peer);
        }
    }

    /// Notes that a peer has sat down or left, and says whether it was the creator.
    pub(super) fn depart(&mut self, peer: PeerId) -> bool {
        let is_creator = *self == Creator::Here(peer);
        if is_creator {
            *self = Creator::Gone;
        }
        is_creator
    }
}

impl<G: Hosted> Table<G> {
    /// The seat that has the say at a waiting table: the creator's, or while it is not there, the first person's who
    /// is.
    pub(super) fn leader(&self) -> Option<Seat> {
        if self.is_house() || self.is_started() || self.creator != Creator::Gone {
            return None;
        }
        self.people().min_by_key(|(_, player)| (player.peer.is_none(), !player.is_creator)).map(|(seat, _)| seat)
    }

    /// If this peer made the table and leaves it unseated, the say passes to a player.
    pub(super) fn lose_creator(&mut self, peer: PeerId) {
        let was_creator = self.creator.depart(peer);
        if was_creator && self.leader().is_some() {
            self.announce_roster();
        }
    }

    /// Checks that this peer may arrange the seats and start the game.
    pub(super) fn check_leader(&self, peer: PeerId) -> Result<(), Rejection> {
        let leads = self.creator == Creator::Here(peer)
            || self.audience.seat(peer).is_some_and(|seat| self.leader() == Some(seat));
        if self.is_started() {
            return Err(Rejection::AlreadyStarted);
        }
        if leads { Ok(()) } else { Err(Rejection::NotCreator) }
    }

    /// `start`: the game is for those who sit now, so the empty seats go.
    pub(super) fn start(&mut self, peer: PeerId) -> Result<(), Denial> {
        self.check_leader(peer)?;
        let allowed = G::players(&self.options);
        let taken = self.seated().count() as u8;
        if !allowed.contains(&taken) {
            let (least, most) = allowed.into_inner();
            let needed = if least == most { least.to_string() } else { format!("{least} to {most}") };
            let cause = format!("it takes {needed} players, and there are {taken}; `add_bot` fills a seat");
            return Err(Denial::because(Rejection::PlayerCount, &cause));
        }
        if self.is_show() && !self.timeouts.is_hotseat {
            return Err(Rejection::BotsAlone.into());
        }
        let moved = (1..).map(Seat).zip(self.seated()).filter(|(new, (old, _))| new != old);
        for (peer, seat) in moved.filter_map(|(seat, (_, player))| Some((player.peer?, seat))).collect::<Vec<_>>() {
            self.audience.reseat(peer, seat);
        }
        self.players.retain(Option::is_some);
        self.begin();
        Ok(())
    }

    /// Starts the table's first game, or lets the house's go on.
    pub(super) fn begin(&mut self) {
        let are_sides_drawn = self.draw_sides();
        if !self.journal.is_open() {
            let setup = self.new_setup();
            self.game = G::start(&setup);
            self.open_record(&setup);
        }
        info!(game = %G::NAME, turn = self.game.turn(), "game started");
        if G::STARTS_WHEN_FULL && !are_sides_drawn {
            // Everyone has just been told who sits where.
            self.show_all(&[]);
        } else {
            self.show_all(&[self.roster()]);
        }
    }

    fn new_setup(&mut self) -> G::Setup {
        let seed = Seed(self.next_rng().random());
        G::setup(&self.options, self.players.len() as u8, seed)
    }

    /// Notes that a seat wants another game, and starts it if all do.
    pub(super) fn ask_rematch(&mut self, seat: Seat) {
        let Some(player) = self.player(seat).as_mut().filter(|player| !player.wants_rematch) else { return };
        player.wants_rematch = true;
        let has_restarted = self.rematch_if_agreed();
        if !has_restarted {
            self.announce_roster();
        }
    }

    /// After the end, gives the computer the seat of someone who has gone, which may be all that the next game awaited.
    pub(super) fn go_on_without(&mut self, seat: Seat) {
        self.hand_to_bot(seat);
        self.close_if_deserted();
        self.rematch_if_agreed();
    }

    /// The computer always agrees. Whoever left a seat to it, and is not back by now, loses that for good.
    fn rematch_if_agreed(&mut self) -> bool {
        if self.is_closed || self.people().next().is_none() || self.people().any(|(_, player)| !player.wants_rematch) {
            return false;
        }
        if !self.allows_rematch() {
            return false;
        }
        self.draw_sides();
        for player in self.players.iter_mut().flatten() {
            if let Some(level) = player.bot {
                *player = Player::computer(level);
            }
        }
        self.start_afresh(RestartReason::Rematch);
        true
    }

    /// Replaces the game with a new one from the table's options.
    pub(super) fn start_afresh(&mut self, reason: impl Into<&'static str>) {
        let setup = self.new_setup();
        self.restart(&setup, reason);
    }

    /// Replaces the game, and tells everyone why: a [`RestartReason`], or the reason for which the house was closed.
    pub(super) fn restart(&mut self, setup: &G::Setup, reason: impl Into<&'static str>) {
        let reason: &str = reason.into();
        let is_started = self.is_started();
        self.game = G::start(setup);
        self.selections.fill_with(G::Selection::default);
        for player in self.players.iter_mut().flatten() {
            player.begin_game();
        }
        self.journal.next_game();
        if is_started {
            self.open_record(setup);
        }
        info!(game = %G::NAME, turn = self.game.turn(), %reason, "new game");
        self.show_all(&[Frame::json(&Message::Restarted { reason: reason.into() }), self.roster()]);
    }
}
