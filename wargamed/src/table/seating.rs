//! Who comes to a table and who goes: seats, spies, returns, and players who are lost.

use tracing::info;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Chair, Frame, Message, Rejection, Status};

use super::Table;
use super::player::Player;
use crate::hosted::Hosted;
use crate::peer::{Manner, Peer};

pub(super) fn index(seat: Seat) -> usize {
    usize::from(seat.0) - 1
}

impl<G: Hosted> Table<G> {
    pub(super) fn player(&mut self, seat: Seat) -> &mut Option<Player> {
        &mut self.players[index(seat)]
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> {
        Seat::all(self.game.seats()).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    pub(super) fn chairs(&self) -> Vec<Option<Chair>> {
        let chair = |player: &Player| {
            let mut chair = Chair::default();
            (chair.name, chair.away) = (player.name.clone(), player.peer.is_none());
            (chair.offers_draw, chair.wants_rematch) = (player.offers_draw, player.wants_rematch);
            chair.clock_ms = self.clock_deadline(player).map(|due| self.now.until(due).as_millis() as u64);
            chair
        };
        self.players.iter().map(|player| player.as_ref().filter(|player| !player.is_vacant()).map(chair)).collect()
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
        let is_free = |seat: &Seat| self.players[index(*seat)].as_ref().is_none_or(Player::is_vacant);
        let Some(seat) = Seat::all(self.game.seats()).find(is_free) else {
            if peer.manner == Manner::Plain {
                self.audience.close(peer.id);
            }
            return Err(Rejection::TableFull);
        };
        *self.player(seat) = Some(Player::new(peer));
        info!(peer = %peer.id, %seat, "seated");
        self.welcome(peer, seat, peer.token.clone());
        if self.is_started() {
            info!(game = %G::NAME, turn = self.game.turn(), "game started");
            if !self.journal.is_open() {
                self.open_record(&G::setup(&self.options));
            }
            self.show_all(&[]);
        } else {
            self.show(peer, Viewer::Player(seat));
        }
        Ok(())
    }

    fn welcome(&mut self, peer: &Peer, seat: Seat, token: String) {
        self.selections[index(seat)] = G::Selection::default();
        self.audience.add(peer, Viewer::Player(seat));
        self.audience.send(peer, &[Frame::json(&Message::Seated { seat, token })]);
        self.announce_roster();
        self.recall_chat(peer, Viewer::Player(seat));
    }

    fn ask_rematch(&mut self, seat: Seat) {
        let Some(player) = self.player(seat).as_mut().filter(|player| !player.wants_rematch) else { return };
        player.wants_rematch = true;
        if self.seated().all(|(_, player)| player.wants_rematch) {
            self.restart(&G::setup(&self.options), "rematch");
        } else {
            self.announce_roster();
        }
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
    /// that has not started.
    pub(super) fn leave(&mut self, peer: &Peer, gives_up: bool) {
        let Some(Viewer::Player(seat)) = self.audience.remove(peer.id) else { return };
        if self.is_house() || (gives_up && !self.is_started()) {
            self.lose(seat, "left");
        } else {
            self.mark_away(seat);
        }
    }

    pub(super) fn disconnect(&mut self, peer: &Peer) {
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
            if self.is_started() {
                return self.concede_and_show(seat);
            }
            *self.player(seat) = None;
            self.forget_chat();
            return self.announce_roster();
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
        self.restart(&G::setup(&self.options), "player_left");
    }
}
