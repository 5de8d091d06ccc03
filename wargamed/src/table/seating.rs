//! Who comes to a table and who goes: seats, spies, returns, and players who are lost.

use tracing::info;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Chair, Frame, Message, Rejection, Status};

use super::Table;
use super::player::Player;
use crate::hosted::Hosted;
use crate::peer::{Manner, Peer};

impl<G: Hosted> Table<G> {
    pub(super) fn player(&mut self, seat: Seat) -> &mut Option<Player> {
        &mut self.players[seat.index()]
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (1..).map(Seat).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    /// The seats that the computer does not play.
    pub(super) fn people(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seated().filter(|(_, player)| player.bot.is_none())
    }

    pub(super) fn free_seat(&self) -> Option<Seat> {
        let is_free = |player: &Option<Player>| player.as_ref().is_none_or(Player::is_vacant);
        (1..).map(Seat).zip(&self.players).find(|(_, player)| is_free(player)).map(|(seat, _)| seat)
    }

    pub(super) fn chairs(&self) -> Vec<Option<Chair>> {
        let leader = self.leader();
        let chair = |seat: Seat, player: &Player| {
            let mut chair = Chair::default();
            (chair.name, chair.away) = (player.name.clone(), player.peer.is_none() && player.bot.is_none());
            (chair.bot, chair.leads) = (player.bot, leader == Some(seat));
            (chair.offers_draw, chair.wants_rematch) = (player.offers_draw, player.wants_rematch);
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

    pub(super) fn announce_roster(&mut self) {
        self.audience.broadcast(&[self.roster()], |_| None);
    }

    /// 67: takes the next seat, or asks for another game.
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
            if peer.manner == Manner::Plain {
                self.audience.close(peer.id);
            }
            return Err(Rejection::TableFull);
        };
        let is_creator = self.creator.depart(peer.id);
        *self.player(seat) = Some(Player::new(peer, is_creator));
        info!(peer = %peer.id, %seat, "seated");
        self.welcome(peer, seat, peer.token.clone());
        if self.is_started() {
            self.begin();
        } else {
            self.show(peer, Viewer::Player(seat));
        }
        Ok(())
    }

    fn welcome(&mut self, peer: &Peer, seat: Seat, token: String) {
        self.selections[seat.index()] = G::Selection::default();
        self.audience.add(peer, Viewer::Player(seat));
        self.audience.send(peer, &[Frame::json(&Message::Seated { seat, token })]);
        self.announce_roster();
        self.recall_chat(peer, Viewer::Player(seat));
    }

    /// 69: becomes a spy.
    pub(super) fn watch(&mut self, peer: &Peer) -> Result<(), Rejection> {
        if self.audience.viewer(peer.id).is_some() {
            return Err(Rejection::AlreadyAtTable);
        } else if !self.terms.spies {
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
            self.audience.dismiss(old, "replaced");
        }
        if let Some(player) = self.player(seat) {
            (player.peer, player.away_since, player.silent_since) = (Some(peer.id), None, None);
        }
        info!(peer = %peer.id, %seat, "came back");
        self.welcome(peer, seat, token.into());
        self.audience.send(peer, self.game.recap().as_slice());
        self.show(peer, Viewer::Player(seat));
        Ok(())
    }

    /// 70 or `leave`. The house table loses the player. Any other keeps its seat, unless it `gives_up` one in a game
    /// that has not started, or one that the computer can have in the next game.
    pub(super) fn leave(&mut self, peer: &Peer, gives_up: bool) {
        self.lose_creator(peer.id);
        let Some(Viewer::Player(seat)) = self.audience.remove(peer.id) else { return };
        if self.is_house() || (gives_up && !self.is_started()) {
            return self.lose(seat, "left");
        }
        self.mark_away(seat);
        if gives_up && self.status() == Status::Over && G::STAND_IN.is_some() {
            self.lose(seat, "left");
        }
    }

    pub(super) fn disconnect(&mut self, peer: &Peer) {
        self.lose_creator(peer.id);
        match (self.audience.remove(peer.id), peer.manner) {
            (Some(Viewer::Player(seat)), Manner::Full) => self.mark_away(seat),
            (Some(Viewer::Player(seat)), Manner::Plain) => self.lose(seat, "disconnected"),
            _ => {}
        }
    }

    fn mark_away(&mut self, seat: Seat) {
        let now = self.now;
        if let Some(player) = self.player(seat) {
            (player.peer, player.away_since) = (None, Some(now));
        }
        info!(%seat, "away");
        self.announce_roster();
    }

    /// A player is gone for good, and loses any game under way. The house table then starts afresh, and is cleared if
    /// that was its host. Any other keeps its result.
    pub(super) fn lose(&mut self, seat: Seat, cause: &str) {
        info!(%seat, cause, "player left");
        if !self.is_house() {
            match self.status() {
                Status::Playing => return self.concede_and_show(seat),
                Status::Over => return self.go_on_without(seat),
                Status::Waiting => {}
            }
            *self.player(seat) = None;
            self.forget_chat();
            self.announce_roster();
            return self.close_if_deserted();
        }
        if self.journal.is_open() && self.game.outcome().is_none() {
            self.forfeit(seat);
        }
        *self.player(seat) = None;
        self.forget_chat();
        if seat == Seat::HOST {
            self.audience.dismiss_all("host_left");
            self.players.fill_with(|| None);
        }
        self.start_afresh("player_left");
    }
}
