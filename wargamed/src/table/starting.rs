//! How a game begins: who has the say at a waiting table, the start, and the next game.

use rand::RngExt;
use tracing::info;
use wargame_common::game::{Seat, Seed};
use wargame_common::protocol::{Frame, Message, Rejection};

use super::Table;
use super::player::Player;
use crate::denial::Denial;
use crate::hosted::Hosted;
use crate::peer::PeerId;

/// The peer that made the table, for as long as it has no seat there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Creator {
    /// It is the first to join.
    Coming,
    Here(PeerId),
    Gone,
}

impl Creator {
    pub(super) fn arrive(&mut self, peer: PeerId) {
        if *self == Creator::Coming {
            *self = Creator::Here(peer);
        }
    }

    /// Says whether it was this peer.
    pub(super) fn depart(&mut self, peer: PeerId) -> bool {
        let is_creator = *self == Creator::Here(peer);
        if is_creator {
            *self = Creator::Gone;
        }
        is_creator
    }
}

impl<G: Hosted> Table<G> {
    /// The seat that has the say at a waiting table: the creator's, or while it is not there, the first person's who is.
    pub(super) fn leader(&self) -> Option<Seat> {
        if self.is_house() || self.is_started() || self.creator != Creator::Gone {
            return None;
        }
        self.people().min_by_key(|(_, player)| (player.peer.is_none(), !player.is_creator)).map(|(seat, _)| seat)
    }

    pub(super) fn lose_creator(&mut self, peer: PeerId) {
        if self.creator.depart(peer) && self.leader().is_some() {
            self.announce_roster();
        }
    }

    /// Checks that this peer may arrange the seats and start the game.
    pub(super) fn check_leader(&self, peer: PeerId) -> Result<(), Rejection> {
        let leads = self.creator == Creator::Here(peer)
            || self.audience.seat(peer).is_some_and(|seat| self.leader() == Some(seat));
        match self.is_started() {
            true => Err(Rejection::AlreadyStarted),
            false if leads => Ok(()),
            false => Err(Rejection::NotCreator),
        }
    }

    /// `start`: the game is for those who sit now, so the empty seats go.
    pub(super) fn start(&mut self, peer: PeerId) -> Result<(), Denial> {
        self.check_leader(peer)?;
        let (allowed, taken) = (G::players(&self.options), self.seated().count() as u8);
        if !allowed.contains(&taken) {
            let (least, most) = allowed.into_inner();
            let needed = if least == most { least.to_string() } else { format!("{least} to {most}") };
            let cause = format!("it takes {needed} players, and there are {taken}; `add_bot` fills a seat");
            return Err(Denial::because(Rejection::PlayerCount, &cause));
        } else if self.people().next().is_none() && !self.patience.is_hotseat {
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
        if !self.journal.is_open() {
            let setup = self.new_setup();
            self.game = G::start(&setup);
            self.open_record(&setup);
        }
        info!(game = %G::NAME, turn = self.game.turn(), "game started");
        // Where the last seat starts the game, everyone has just been told who sits where.
        self.show_all((!G::STARTS_WHEN_FULL).then(|| self.roster()).as_slice());
    }

    fn new_setup(&mut self) -> G::Setup {
        let seed = Seed(self.dice().random());
        G::setup(&self.options, self.players.len() as u8, seed)
    }

    pub(super) fn ask_rematch(&mut self, seat: Seat) {
        let Some(player) = self.player(seat).as_mut().filter(|player| !player.wants_rematch) else { return };
        player.wants_rematch = true;
        if !self.rematch_if_agreed() {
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
        for player in self.players.iter_mut().flatten() {
            player.bot.into_iter().for_each(|level| *player = Player::computer(level));
        }
        self.start_afresh("rematch");
        true
    }

    pub(super) fn start_afresh(&mut self, reason: &str) {
        let setup = self.new_setup();
        self.restart(&setup, reason);
    }

    /// Replaces the game, and tells everyone why.
    pub(super) fn restart(&mut self, setup: &G::Setup, reason: &str) {
        let is_started = self.is_started();
        self.game = G::start(setup);
        self.selections.fill_with(G::Selection::default);
        self.players.iter_mut().flatten().for_each(Player::begin_game);
        self.journal.next_game();
        if is_started {
            self.open_record(setup);
        }
        info!(game = %G::NAME, turn = self.game.turn(), %reason, "new game");
        self.show_all(&[Frame::json(&Message::Restarted { reason: reason.into() }), self.roster()]);
    }
}
