//! Who comes to a table and who goes: seats, spies, returns, and players who are lost.

use tokio::time::Instant;
use tracing::info;
use uuid::Uuid;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Chair, Frame, Message, Rejection};

use super::Table;
use crate::hosted::Hosted;
use crate::peer::{Manner, Peer, PeerId};

/// Whoever holds a seat.
pub(super) struct Player<G: Hosted> {
    name: Option<String>,
    token: String,
    presence: Presence,
    /// Since when the table has been waiting for this player without hearing from it.
    silent_since: Option<Instant>,
    pub(super) selection: G::Selection,
    pub(super) offers_draw: bool,
    wants_rematch: bool,
}

#[derive(Clone, Copy)]
enum Presence {
    Here(PeerId),
    Away { since: Instant },
}

impl<G: Hosted> Player<G> {
    fn new(peer: &Peer, token: String) -> Player<G> {
        Player {
            name: peer.name.clone(),
            token,
            presence: Presence::Here(peer.id),
            silent_since: None,
            selection: G::Selection::default(),
            offers_draw: false,
            wants_rematch: false,
        }
    }

    /// Forgets all that concerned the last game.
    pub(super) fn begin_game(&mut self) {
        self.selection = G::Selection::default();
        (self.offers_draw, self.wants_rematch, self.silent_since) = (false, false, None);
    }
}

impl<G: Hosted> Table<G> {
    pub(super) fn player(&mut self, seat: Seat) -> &mut Option<Player<G>> {
        &mut self.players[usize::from(seat.0) - 1]
    }

    fn seated(&self) -> impl Iterator<Item = (Seat, &Player<G>)> {
        Seat::all(self.game.seats()).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    pub(super) fn chairs(&self) -> Vec<Option<Chair>> {
        let chair = |player: &Player<G>| {
            let mut chair = Chair::default();
            (chair.name, chair.away) = (player.name.clone(), matches!(player.presence, Presence::Away { .. }));
            (chair.offers_draw, chair.wants_rematch) = (player.offers_draw, player.wants_rematch);
            chair
        };
        self.players.iter().map(|player| player.as_ref().map(chair)).collect()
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
            Some(Viewer::Player(seat)) if self.game.outcome().is_some() => {
                self.ask_rematch(seat);
                return Ok(());
            }
            Some(_) => return Err(Rejection::AlreadyAtTable),
            None => {}
        }
        let Some(seat) = Seat::all(self.game.seats()).find(|seat| self.player(*seat).is_none()) else {
            if peer.manner == Manner::Plain {
                self.audience.close(peer.id);
            }
            return Err(Rejection::TableFull);
        };
        let token = Uuid::new_v4().simple().to_string();
        *self.player(seat) = Some(Player::new(peer, token.clone()));
        info!(peer = %peer.id, %seat, "seated");
        self.welcome(peer, seat, token);
        if self.is_started() {
            info!(game = %G::NAME, turn = self.game.turn(), "game started");
            self.show_all(&[]);
        } else {
            self.show(peer, Viewer::Player(seat));
        }
        Ok(())
    }

    fn welcome(&mut self, peer: &Peer, seat: Seat, token: String) {
        self.audience.add(peer, Viewer::Player(seat));
        self.audience.send(peer, &[Frame::json(&Message::Seated { seat, token })]);
        self.announce_roster();
    }

    fn ask_rematch(&mut self, seat: Seat) {
        let Some(player) = self.player(seat).as_mut().filter(|player| !player.wants_rematch) else { return };
        player.wants_rematch = true;
        if self.is_started() && self.seated().all(|(_, player)| player.wants_rematch) {
            self.restart(&G::setup(&self.options), "rematch");
        } else {
            self.announce_roster();
        }
    }

    /// 69: becomes a spy.
    pub(super) fn watch(&mut self, peer: &Peer) -> Result<(), Rejection> {
        if self.audience.viewer(peer.id).is_some() {
            return Err(Rejection::AlreadyAtTable);
        }
        info!(peer = %peer.id, "watching");
        self.audience.add(peer, Viewer::Spy);
        self.audience.send(peer, &[self.roster()]);
        self.show(peer, Viewer::Spy);
        Ok(())
    }

    /// `join`: with a token, takes that seat again, from any connection that still holds it.
    pub(super) fn join(&mut self, peer: &Peer, token: Option<&str>) -> Result<(), Rejection> {
        if self.audience.viewer(peer.id).is_some() {
            return Err(Rejection::AlreadyAtTable);
        }
        let Some(token) = token else { return Ok(()) };
        let (seat, player) = self.seated().find(|(_, player)| player.token == token).ok_or(Rejection::BadToken)?;
        if let Presence::Here(old) = player.presence {
            self.audience.dismiss(old, "replaced");
        }
        if let Some(player) = self.player(seat) {
            (player.presence, player.silent_since) = (Presence::Here(peer.id), None);
            player.selection = G::Selection::default();
        }
        info!(peer = %peer.id, %seat, "came back");
        self.welcome(peer, seat, token.into());
        self.show(peer, Viewer::Player(seat));
        Ok(())
    }

    /// 70: leaves for good.
    pub(super) fn leave(&mut self, peer: &Peer) {
        if let Some(Viewer::Player(seat)) = self.audience.remove(peer.id) {
            self.lose(seat, "sent 70");
        }
    }

    pub(super) fn disconnect(&mut self, peer: &Peer, now: Instant) {
        let Some(Viewer::Player(seat)) = self.audience.remove(peer.id) else { return };
        match (peer.manner, self.player(seat)) {
            (Manner::Full, Some(player)) => {
                player.presence = Presence::Away { since: now };
                info!(peer = %peer.id, %seat, "away");
                self.announce_roster();
            }
            _ => self.lose(seat, "disconnected"),
        }
    }

    /// Frees a seat and starts afresh. Without its host, the table is cleared.
    fn lose(&mut self, seat: Seat, cause: &str) {
        info!(%seat, cause, "player left");
        if self.is_started() && self.game.outcome().is_none() {
            self.game.forfeit(seat);
            self.log_outcome();
        }
        *self.player(seat) = None;
        if seat == Seat::HOST {
            self.audience.dismiss_all("host_left");
            self.players.fill_with(|| None);
        }
        self.restart(&G::setup(&self.options), "player_left");
    }

    /// Notes that a peer is not silent.
    pub(super) fn hear(&mut self, peer: PeerId) {
        if let Some(player) = self.audience.seat(peer).and_then(|seat| self.player(seat).as_mut()) {
            player.silent_since = None;
        }
    }

    /// Starts counting for each player who holds up the table, and stops for the others.
    pub(super) fn watch_for_silence(&mut self, now: Instant) {
        let (is_started, is_over) = (self.is_started(), self.game.outcome().is_some());
        for (seat, player) in Seat::all(self.game.seats()).zip(&mut self.players) {
            let Some(player) = player else { continue };
            let holds_up = is_started && if is_over { !player.wants_rematch } else { self.game.may_act(seat) };
            player.silent_since = holds_up.then(|| player.silent_since.unwrap_or(now));
        }
    }

    fn deadline_of(&self, player: &Player<G>) -> Option<Instant> {
        match player.presence {
            Presence::Away { since } => since.checked_add(self.patience.grace),
            Presence::Here(_) => player.silent_since?.checked_add(self.patience.silence?),
        }
    }

    /// When [`Table::handle_timeout`] is next due.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.seated().filter_map(|(_, player)| self.deadline_of(player)).min()
    }

    /// Drops one overdue player, the host last: once a seat is empty, nobody else holds anything up.
    pub(super) fn drop_overdue(&mut self, now: Instant) {
        let overdue = self.seated().filter(|(_, player)| self.deadline_of(player).is_some_and(|due| due <= now)).last();
        match overdue.map(|(seat, player)| (seat, player.presence)) {
            Some((seat, Presence::Here(peer))) => {
                self.audience.dismiss(peer, "silent");
                self.lose(seat, "silent for too long");
            }
            Some((seat, Presence::Away { .. })) => self.lose(seat, "did not come back"),
            None => {}
        }
    }
}
