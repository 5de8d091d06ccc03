//! What seated players do at a table: commands, resigning, draws and loading.

use serde::Deserialize;
use serde_json::Value;
use strum::VariantNames;
use tracing::{debug, info};
use wargame_common::game::{Change, Outcome, Seat, Viewer};
use wargame_common::protocol::{Frame, Rejection};

use super::Table;
use crate::hosted::{Gesture, Hosted};
use crate::peer::{Denial, Peer, PeerId};

impl<G: Hosted> Table<G> {
    /// The peer's seat, if the game has started.
    fn seat_in_game(&self, peer: PeerId) -> Result<Seat, Rejection> {
        let seat = self.audience.seat(peer).ok_or(Rejection::NotSeated)?;
        if self.is_started() { Ok(seat) } else { Err(Rejection::NotStarted) }
    }

    /// The peer's seat, if the game has started and is not over.
    fn seat_in_open_game(&self, peer: PeerId) -> Result<Seat, Rejection> {
        let seat = self.seat_in_game(peer)?;
        if self.game.outcome().is_none() { Ok(seat) } else { Err(Rejection::GameOver) }
    }

    /// 97.
    pub(super) fn click(&mut self, peer: &Peer, click: &Frame) -> Result<(), Denial> {
        let seat = self.seat_in_game(peer.id)?;
        let player = self.players[usize::from(seat.0) - 1].as_mut().ok_or(Rejection::NotSeated)?;
        match self.game.click(seat, &mut player.selection, click).map_err(Denial::new)? {
            Gesture::Begun(frame) => self.audience.send(peer, &[frame]),
            Gesture::Complete(command) => self.command(peer.id, seat, command)?,
        }
        Ok(())
    }

    pub(super) fn request_command(&mut self, peer: PeerId, object: Value) -> Result<(), Denial> {
        if !object["type"].as_str().is_some_and(|name| G::Command::VARIANTS.contains(&name)) {
            return Err(Rejection::UnknownRequest.into());
        }
        let command = G::Command::deserialize(object)?;
        self.command(peer, self.seat_in_game(peer)?, command)
    }

    fn command(&mut self, peer: PeerId, seat: Seat, command: G::Command) -> Result<(), Denial> {
        debug!(%peer, %seat, ?command, "command");
        let turn = self.game.turn();
        let change = self.game.apply(seat, command).map_err(Denial::new)?;
        if let Some(player) = self.player(seat) {
            player.selection = G::Selection::default();
        }
        match change {
            Change::Secret => self.audience.tell(peer, &[G::secrets(self.game.view(Viewer::Player(seat)))]),
            Change::Public => {
                info!(%peer, %seat, turn, "played");
                self.show_all(&[]);
            }
            Change::Resolved(report) => {
                info!(%peer, %seat, turn, "played, and the turn is resolved");
                self.log_outcome();
                self.withdraw_offers();
                self.show_all(&G::report(report));
            }
        }
        Ok(())
    }

    /// 71.
    pub(super) fn resign(&mut self, peer: PeerId) -> Result<(), Rejection> {
        match self.concede(self.seat_in_open_game(peer)?) {
            Change::Resolved(report) => self.show_all(&G::report(report)),
            Change::Secret | Change::Public => self.show_all(&[]),
        }
        Ok(())
    }

    fn concede(&mut self, seat: Seat) -> Change<G::Report> {
        let change = self.game.forfeit(seat);
        self.log_outcome();
        self.audience.broadcast(&[], |viewer| (viewer != Viewer::Player(seat)).then_some(Frame::Resign));
        change
    }

    pub(super) fn offer_draw(&mut self, peer: PeerId) -> Result<(), Rejection> {
        let seat = self.seat_in_open_game(peer)?;
        let Some(player) = self.player(seat).as_mut().filter(|player| !player.offers_draw) else { return Ok(()) };
        player.offers_draw = true;
        info!(%peer, %seat, "offered a draw");
        self.announce_roster();
        if self.players.iter().flatten().all(|player| player.offers_draw) {
            self.game.agree_draw();
            self.log_outcome();
            self.show_all(&[]);
        }
        Ok(())
    }

    fn withdraw_offers(&mut self) {
        if self.players.iter().flatten().any(|player| player.offers_draw) {
            self.players.iter_mut().flatten().for_each(|player| player.offers_draw = false);
            self.announce_roster();
        }
    }

    /// 64. While a game goes on, this resigns it.
    pub(super) fn load(&mut self, peer: PeerId, text: &[u8]) -> Result<(), Denial> {
        let seat = self.seat_in_game(peer)?;
        let is_over = self.game.outcome().is_some();
        if !is_over && !self.game.may_act(seat) {
            return Err(Rejection::NotYourTurn.into());
        }
        let setup = G::load(&self.options, seat, text).inspect_err(|faults| {
            // A fault may quote an order, so only its place is logged by default.
            let place = faults.listed().first().and_then(|fault| fault.place);
            info!(%peer, line = place.map(|at| at.line), column = place.map(|at| at.column), "board has faults");
            debug!(%peer, faults = ?faults.to_string());
        })?;
        if !is_over {
            self.concede(seat);
        }
        self.restart(&setup, "loaded");
        Ok(())
    }

    pub(super) fn log_outcome(&self) {
        if let Some(Outcome { winners, reason, .. }) = self.game.outcome() {
            let winners: Vec<_> = winners.iter().map(|seat| seat.0).collect();
            info!(turn = self.game.turn(), ?winners, %reason, "game over");
        }
    }
}
