//! Who comes to a table and who goes: seats, spies, returns, and players who are lost.

use tracing::info;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Chair, CloseReason, Frame, MAX_NAME_LENGTH, Message, Rejection, RestartReason, Status};
use wargame_common::visible::looks_the_same;

use super::Table;
use super::player::Player;
use crate::contract::Hosted;
use crate::wire::peer::{Peer, PeerKind};

/// Why a player is gone for good, as the log puts it.
#[derive(Clone, Copy, strum::IntoStaticStr)]
pub(super) enum Departure {
    #[strum(serialize = "left")]
    Left,
    #[strum(serialize = "disconnected")]
    Disconnected,
    #[strum(serialize = "silent for too long")]
    Silent,
    #[strum(serialize = "did not come back")]
    StayedAway,
}

impl<G: Hosted> Table<G> {
    /// Whoever has a seat, to read or to replace.
    pub(super) fn player(&mut self, seat: Seat) -> &mut Option<Player> {
        &mut self.players[seat.index()]
    }

    /// The seats that are taken, by people or by the computer.
    pub(super) fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (1..).map(Seat).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    /// The seats that the computer does not play.
    pub(super) fn people(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seated().filter(|(_, player)| player.bot.is_none())
    }

    /// The first seat that a newcomer may take.
    pub(super) fn free_seat(&self) -> Option<Seat> {
        let is_free = |player: &Option<Player>| player.as_ref().is_none_or(Player::is_vacant);
        (1..).map(Seat).zip(&self.players).find(|(_, player)| is_free(player)).map(|(seat, _)| seat)
    }

    /// Each seat as everyone sees it.
    pub(super) fn chairs(&self) -> Vec<Option<Chair>> {
        let leader = self.leader();
        let chair = |seat: Seat, player: &Player| {
            let mut chair = Chair::default();
            chair.name = player.name.clone();
            chair.away = player.peer.is_none() && player.bot.is_none();
            chair.bot = player.bot;
            chair.leads = leader == Some(seat);
            chair.offers_draw = player.offers_draw;
            chair.wants_rematch = player.wants_rematch;
            chair.left = player.has_left && player.bot.is_none();
            chair.timed_out = player.has_timed_out;
            chair.clock_ms = self.clock_deadline(player).map(|due| self.now.until(due).as_millis() as u64);
            chair
        };
        let taken = self.players.iter().map(|player| player.as_ref().filter(|player| !player.is_vacant()));
        (1..).map(Seat).zip(taken).map(|(seat, player)| Some(chair(seat, player?))).collect()
    }

    /// The `table` event.
    pub(super) fn roster(&self) -> Frame {
        Frame::json(&Message::Table { seats: self.chairs() })
    }

    /// Tells everyone who sits where.
    pub(super) fn announce_roster(&mut self) {
        self.audience.tell_all(self.roster());
    }

    /// The seat frame: takes the next seat, or asks for another game.
    pub(super) fn seat(&mut self, peer: &Peer) -> Result<(), Rejection> {
        match self.audience.viewer(peer.id) {
            Some(Viewer::Player(seat)) if self.status() == Status::Over => {
                self.ask_rematch(seat);
                return Ok(());
            }
            Some(_) => return Err(Rejection::AlreadyAtTable),
            None => {}
        }
        let Some(seat) = self.free_seat() else {
            if peer.kind == PeerKind::Plain {
                self.audience.close(peer.id);
            }
            return Err(Rejection::TableFull);
        };
        let is_creator = self.creator.depart(peer.id);
        let name = peer.name.as_deref().map(|name| self.distinct_name(name));
        *self.player(seat) = Some(Player::new(peer, name, is_creator));
        info!(peer = %peer.id, %seat, "seated");
        self.welcome(peer, seat, peer.token.clone());
        if self.is_started() {
            self.begin();
        } else {
            self.show(peer, Viewer::Player(seat));
        }
        Ok(())
    }

    /// A newcomer's name, with a number after it if someone here has it already.
    fn distinct_name(&self, wanted: &str) -> String {
        let present = || self.seated().filter(|(_, player)| !player.is_vacant());
        let is_taken = |name: &str| {
            present().filter_map(|(_, player)| player.name.as_deref()).any(|other| looks_the_same(name, other))
        };
        let mut name = wanted.to_owned();
        let mut number = 1;
        while is_taken(&name) {
            number += 1;
            let suffix = format!(" ({number})");
            name = wanted.chars().take(MAX_NAME_LENGTH - suffix.len()).chain(suffix.chars()).collect();
        }
        name
    }

    fn welcome(&mut self, peer: &Peer, seat: Seat, token: String) {
        self.selections[seat.index()] = G::Selection::default();
        self.audience.add(peer, Viewer::Player(seat));
        self.audience.send(peer, &[Frame::json(&Message::Seated { seat, token })]);
        self.announce_roster();
        self.recall_chat(peer, Viewer::Player(seat));
    }

    /// The watch frame: becomes a spy.
    pub(super) fn watch(&mut self, peer: &Peer) -> Result<(), Rejection> {
        if self.audience.viewer(peer.id).is_some() {
            return Err(Rejection::AlreadyAtTable);
        }
        if !self.terms.spies {
            return Err(Rejection::NoSpies);
        }
        info!(peer = %peer.id, "watching");
        self.audience.add(peer, Viewer::Spy);
        self.audience.send(peer, &[self.roster()]);
        self.recall_chat(peer, Viewer::Spy);
        self.show(peer, Viewer::Spy);
        Ok(())
    }

    /// `join`: with a token, takes that seat again, from any connection that still holds it.
    pub(super) fn join(&mut self, peer: &Peer, token: Option<&str>) -> Result<(), Rejection> {
        self.creator.arrive(peer.id);
        let Some(token) = token else { return Ok(()) };
        let (seat, player) = self.seated().find(|(_, player)| player.holds(token)).ok_or(Rejection::BadToken)?;
        if let Some(old) = player.peer {
            self.audience.dismiss(old, CloseReason::Replaced);
        }
        if let Some(player) = self.player(seat) {
            player.peer = Some(peer.id);
            player.away_since = None;
            player.silent_since = None;
            player.has_left = false;
        }
        info!(peer = %peer.id, %seat, "came back");
        self.welcome(peer, seat, token.into());
        if let Some(recap) = self.game.recap_frame(Viewer::Player(seat)) {
            self.audience.send(peer, &[recap]);
        }
        self.show(peer, Viewer::Player(seat));
        Ok(())
    }

    /// The stop frame, or `leave`. The house table loses the player. Any other keeps its seat, unless it `gives_up` one
    /// in a game that has not started, or one that the computer can have in the next game. Whoever gives up a seat
    /// at a hotseat table has them all, so that closes.
    pub(super) fn leave(&mut self, peer: &Peer, gives_up: bool) {
        self.lose_creator(peer.id);
        let Some(Viewer::Player(seat)) = self.audience.remove(peer.id) else { return };
        if gives_up && self.terms.hotseat {
            return self.close(CloseReason::Deserted);
        }
        if self.is_house() || (gives_up && !self.is_started()) {
            return self.lose(seat, Departure::Left);
        }
        let is_for_good = gives_up && self.status() == Status::Over;
        if is_for_good
            && G::STAND_IN.is_none()
            && let Some(player) = self.player(seat)
        {
            player.has_left = true;
            player.wants_rematch = false;
        }
        self.mark_away(seat);
        if is_for_good && G::STAND_IN.is_some() {
            self.lose(seat, Departure::Left);
        }
    }

    /// A connection ended. A full peer can come back with its token, and a plain one cannot.
    pub(super) fn disconnect(&mut self, peer: &Peer) {
        self.lose_creator(peer.id);
        match (self.audience.remove(peer.id), peer.kind) {
            (Some(Viewer::Player(seat)), PeerKind::Full) => self.mark_away(seat),
            (Some(Viewer::Player(seat)), PeerKind::Plain) => self.lose(seat, Departure::Disconnected),
            _ => {}
        }
    }

    fn mark_away(&mut self, seat: Seat) {
        let now = self.now;
        if let Some(player) = self.player(seat) {
            player.peer = None;
            player.away_since = Some(now);
        }
        info!(%seat, "away");
        self.announce_roster();
    }

    /// A player is gone for good, and loses any game under way. The house table then starts afresh, and is cleared if
    /// that was its host. Any other keeps its result.
    pub(super) fn lose(&mut self, seat: Seat, departure: Departure) {
        let cause: &str = departure.into();
        info!(%seat, cause, "player left");
        if !self.is_house() {
            match self.status() {
                Status::Playing => return self.concede_and_show(seat),
                Status::Over => return self.go_on_without(seat),
                Status::Waiting => {}
            }
            *self.player(seat) = None;
            if self.people().next().is_none() {
                self.forget_chat();
            }
            self.announce_roster();
            return self.close_if_deserted();
        }
        if self.journal.is_open() && self.game.outcome().is_none() {
            self.forfeit(seat);
        }
        *self.player(seat) = None;
        self.forget_chat();
        if seat == Seat::HOST {
            self.audience.dismiss_all(CloseReason::HostLeft);
            self.players.fill_with(|| None);
        }
        self.start_afresh(RestartReason::PlayerLeft);
    }
}
