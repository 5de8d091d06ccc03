//! What seated players do at a table: commands, resigning, draws, saving and loading.

use strum::VariantNames;
use tracing::{debug, info};
use wargame_common::game::{Change, SavedPlayer, Seat, Viewer};
use wargame_common::protocol::{Frame, Rejection, Status};

use super::Table;
use super::input::from_line;
use super::journal::Entry;
use super::player::Player;
use crate::denial::Denial;
use crate::hosted::{Gesture, Hosted};
use crate::peer::{Peer, PeerId};

/// The longest key, in bytes.
const MAX_KEY_LENGTH: usize = 64;

impl<G: Hosted> Table<G> {
    /// The peer's seat, if the game has started.
    fn seat_in_game(&self, peer: PeerId) -> Result<Seat, Rejection> {
        let seat = self.audience.seat(peer).ok_or(Rejection::NotSeated)?;
        match self.people().any(|(own, _)| own == seat) {
            _ if !self.is_started() => Err(Rejection::NotStarted),
            true => Ok(seat),
            false => Err(Rejection::SeatForfeited),
        }
    }

    /// The peer's seat, if the game has started and is not over.
    fn seat_in_open_game(&self, peer: PeerId) -> Result<Seat, Rejection> {
        let seat = self.seat_in_game(peer)?;
        if self.game.outcome().is_none() { Ok(seat) } else { Err(Rejection::GameOver) }
    }

    /// 97.
    pub(super) fn click(&mut self, peer: &Peer, click: &Frame) -> Result<(), Denial> {
        let seat = self.seat_in_game(peer.id)?;
        match self.game.click(seat, &mut self.selections[seat.index()], click)? {
            Gesture::Begun(frame) => self.audience.send(peer, &[frame]),
            Gesture::Complete(command) => self.command(seat, command, None)?,
        }
        Ok(())
    }

    pub(super) fn request_command(
        &mut self,
        peer: PeerId,
        name: &str,
        key: Option<String>,
        line: &[u8],
    ) -> Result<(), Denial> {
        if !G::Command::VARIANTS.contains(&name) {
            return Err(Rejection::UnknownRequest.into());
        }
        let command = from_line(line)?;
        if key.as_ref().is_some_and(|key| key.len() > MAX_KEY_LENGTH) {
            return Err(Rejection::BadRequest.into());
        }
        let seat = self.seat_in_game(peer)?;
        let is_repeat = self.player(seat).as_ref().zip(key.as_ref()).is_some_and(|(player, key)| player.has_used(key));
        if is_repeat { Ok(()) } else { self.command(seat, command, key) }
    }

    pub(super) fn command(&mut self, seat: Seat, command: G::Command, key: Option<String>) -> Result<(), Denial> {
        let peer = self.player(seat).as_ref().and_then(|player| player.peer);
        let (logged_peer, turn) = (peer.map(|peer| peer.0), self.game.turn());
        debug!(peer = logged_peer, %seat, ?command, "command");
        let change = self.enact(Entry::Command { seat, command, key }).map_err(Denial::new)?;
        self.selections[seat.index()] = G::Selection::default();
        match change {
            Change::Secret => {
                if let Some(peer) = peer {
                    self.audience.tell(peer, &[G::secrets(self.game.view(Viewer::Player(seat)))]);
                }
            }
            Change::Public => {
                info!(peer = logged_peer, %seat, turn, "played");
                self.show_all(&[]);
            }
            Change::Resolved(report) => {
                info!(peer = logged_peer, %seat, turn, "played, and the turn is resolved");
                self.withdraw_offers();
                self.show_all(&G::report(report));
            }
        }
        Ok(())
    }

    /// 71.
    pub(super) fn resign(&mut self, peer: PeerId) -> Result<(), Rejection> {
        self.concede_and_show(self.seat_in_open_game(peer)?);
        Ok(())
    }

    pub(super) fn concede_and_show(&mut self, seat: Seat) {
        let news = self.concede(seat);
        self.hand_to_bot(seat);
        self.show_all(&news);
        self.close_if_deserted();
        self.draw_if_agreed();
    }

    /// Tells the others, and gives the frames of any turn that this completes.
    fn concede(&mut self, seat: Seat) -> Vec<Frame> {
        self.audience.broadcast(&[], |viewer| (viewer != Viewer::Player(seat)).then_some(Frame::Resign));
        self.forfeit(seat)
    }

    pub(super) fn forfeit(&mut self, seat: Seat) -> Vec<Frame> {
        match self.enact(Entry::Forfeit { seat }) {
            Ok(Change::Resolved(report)) => G::report(report),
            _ => Vec::new(),
        }
    }

    pub(super) fn offer_draw(&mut self, peer: PeerId) -> Result<(), Rejection> {
        let seat = self.seat_in_open_game(peer)?;
        let Some(player) = self.player(seat).as_mut().filter(|player| !player.offers_draw) else { return Ok(()) };
        player.offers_draw = true;
        info!(%peer, %seat, "offered a draw");
        self.announce_roster();
        self.draw_if_agreed();
        Ok(())
    }

    /// The computer has no say where it only fills seats. As the one opponent, it plays on.
    fn draw_if_agreed(&mut self) {
        let agrees =
            |(_, player): (Seat, &Player)| player.offers_draw || (player.bot.is_some() && G::STAND_IN.is_some());
        if self.status() == Status::Playing && self.seated().all(agrees) {
            let _never_refused = self.enact(Entry::Draw);
            self.show_all(&[]);
        }
    }

    fn withdraw_offers(&mut self) {
        if self.players.iter().flatten().any(|player| player.offers_draw) {
            self.players.iter_mut().flatten().for_each(|player| player.offers_draw = false);
            self.announce_roster();
        }
    }

    /// Who the players are, if the peer may have a file with all their secrets.
    pub(super) fn disclose(&self, peer: PeerId) -> Result<Vec<SavedPlayer>, Rejection> {
        self.audience.viewer(peer).ok_or(Rejection::NotAtTable)?;
        match self.status() {
            Status::Waiting => Err(Rejection::NotStarted),
            Status::Playing if !self.patience.is_hotseat => Err(Rejection::SecretsKept),
            Status::Playing | Status::Over => Ok(self.saved_players()),
        }
    }

    pub(super) fn saved_players(&self) -> Vec<SavedPlayer> {
        self.seated().map(|(_, player)| SavedPlayer::new(player.name.clone(), player.bot)).collect()
    }

    /// 64. While a game goes on, this resigns it.
    pub(super) fn load(&mut self, peer: PeerId, text: &[u8]) -> Result<(), Denial> {
        let seat = self.seat_in_game(peer)?;
        let is_over = self.game.outcome().is_some();
        if !is_over && !self.game.may_act(seat) {
            return Err(Rejection::NotYourTurn.into());
        }
        let setup = G::load(&self.options, seat, text).inspect_err(|denial| {
            // A fault may quote an order, so only its place is logged by default.
            let Some(fault) = denial.faults.first() else { return };
            let (line, column) = (fault.place.map(|at| at.line), fault.place.map(|at| at.column));
            info!(%peer, line, column, "board has faults");
            debug!(%peer, faults = ?denial.message);
        })?;
        if !is_over {
            self.concede(seat);
        }
        self.restart(&setup, "loaded");
        Ok(())
    }
}
