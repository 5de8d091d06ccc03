//! What seated players do at a table: commands, resigning, draws, saving and loading.

use strum::VariantNames;
use tracing::{debug, info};
use wargame_common::game::{Change, SavedPlayer, Seat, Viewer};
use wargame_common::protocol::{Frame, Log, Rejection, RestartReason, Status};

use super::Table;
use super::journal::Entry;
use super::player::Player;
use crate::contract::{Gesture, Hosted};
use crate::wire::denial::Denial;
use crate::wire::input::from_line;
use crate::wire::peer::{Peer, PeerId};

/// The longest key, in bytes.
const MAX_KEY_LENGTH: usize = 64;

/// Checks the key by which a request is known again.
pub(super) fn check_key(key: Option<&str>) -> Result<(), Rejection> {
    if key.is_some_and(|key| key.len() > MAX_KEY_LENGTH) { Err(Rejection::BadRequest) } else { Ok(()) }
}

impl<G: Hosted> Table<G> {
    /// The peer's seat, if the game has started.
    fn seat_in_game(&self, peer: PeerId) -> Result<Seat, Rejection> {
        let seat = self.audience.seat(peer).ok_or(Rejection::NotSeated)?;
        if !self.is_started() {
            return Err(Rejection::NotStarted);
        }
        let is_still_theirs = self.people().any(|(own, _)| own == seat);
        if is_still_theirs { Ok(seat) } else { Err(Rejection::SeatForfeited) }
    }

    /// The peer's seat, if the game has started and is not over.
    fn seat_in_open_game(&self, peer: PeerId) -> Result<Seat, Rejection> {
        let seat = self.seat_in_game(peer)?;
        if self.game.outcome().is_none() { Ok(seat) } else { Err(Rejection::GameOver) }
    }

    /// Checks that the game is waiting for this peer.
    pub(super) fn check_awaited(&self, peer: PeerId) -> Result<(), Rejection> {
        let seat = self.seat_in_open_game(peer)?;
        if self.game.may_act(seat) { Ok(()) } else { Err(Rejection::NotYourTurn) }
    }

    /// The click frame: part of a command, or a whole one.
    pub(super) fn click(&mut self, peer: &Peer, click: &Frame) -> Result<(), Denial> {
        let seat = self.seat_in_game(peer.id)?;
        match self.game.click(seat, &mut self.selections[seat.index()], click)? {
            Gesture::Begun(frame) => self.audience.send(peer, &[frame]),
            Gesture::Complete(command) => self.command(seat, command, None)?,
        }
        Ok(())
    }

    /// A request that may be one of the game's commands.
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
        check_key(key.as_deref())?;
        let seat = self.seat_in_game(peer)?;
        let is_repeat = self.player(seat).as_ref().zip(key.as_ref()).is_some_and(|(player, key)| player.has_used(key));
        if is_repeat { Ok(()) } else { self.command(seat, command, key) }
    }

    /// Carries out a command, and tells those who may know of it.
    pub(super) fn command(&mut self, seat: Seat, command: G::Command, key: Option<String>) -> Result<(), Denial> {
        self.play_command(seat, command, key, false)
    }

    /// The same for one that may be the clock's.
    pub(super) fn play_command(
        &mut self,
        seat: Seat,
        command: G::Command,
        key: Option<String>,
        is_out_of_time: bool,
    ) -> Result<(), Denial> {
        let peer = self.player(seat).as_ref().and_then(|player| player.peer);
        let logged_peer = peer.map(|peer| peer.0);
        let turn = self.game.turn();
        debug!(peer = logged_peer, %seat, ?command, "command");
        let change =
            self.apply_and_store(Entry::Command { seat, command, key, is_out_of_time }).map_err(Denial::new)?;
        self.selections[seat.index()] = G::Selection::default();
        match change {
            Change::Secret => {
                if let Some(peer) = peer {
                    self.show_secret(peer, seat);
                }
            }
            Change::Public => {
                info!(peer = logged_peer, %seat, turn, "played");
                self.show_all(&[]);
            }
            Change::Resolved(report) => {
                info!(peer = logged_peer, %seat, turn, "played, and the turn is resolved");
                self.withdraw_offers();
                self.report_to_all(Some(&report));
            }
        }
        Ok(())
    }

    /// Tells a player of a change that only it may know of.
    fn show_secret(&mut self, peer: PeerId, seat: Seat) {
        let frame = G::private_frame(self.game.view(Viewer::Player(seat)));
        if G::PRIVATE_FRAME_IS_VIEW { self.audience.show(peer, frame) } else { self.audience.tell(peer, &[frame]) }
    }

    /// The resign frame.
    pub(super) fn resign(&mut self, peer: PeerId) -> Result<(), Rejection> {
        let seat = self.seat_in_open_game(peer)?;
        self.concede_and_show(seat);
        Ok(())
    }

    /// Has a seat give up, and goes on without it.
    pub(super) fn concede_and_show(&mut self, seat: Seat) {
        let report = self.concede(seat);
        self.hand_to_bot(seat);
        self.report_to_all(report.as_ref());
        self.close_if_deserted();
        self.draw_if_agreed();
    }

    /// Tells the others that a seat resigns, and gives the report of any turn that this completes.
    fn concede(&mut self, seat: Seat) -> Option<G::Report> {
        self.audience.tell_some(&Frame::Resign, |viewer| viewer != Viewer::Player(seat));
        self.forfeit(seat)
    }

    /// Takes a seat out of the game without a word, and gives the report of any turn that this completes.
    pub(super) fn forfeit(&mut self, seat: Seat) -> Option<G::Report> {
        let mut is_out_of_time = false;
        if let Some(player) = self.player(seat) {
            is_out_of_time = player.has_timed_out;
            player.has_forfeited = true;
        }
        match self.apply_and_store(Entry::Forfeit { seat, is_out_of_time }) {
            Ok(Change::Resolved(report)) => Some(report),
            _ => None,
        }
    }

    /// `offer_draw`.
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
            let _never_refused = self.apply_and_store(Entry::Draw);
            self.show_all(&[]);
        }
    }

    fn withdraw_offers(&mut self) {
        if self.players.iter().flatten().any(|player| player.offers_draw) {
            for player in self.players.iter_mut().flatten() {
                player.offers_draw = false;
            }
            self.announce_roster();
        }
    }

    /// `log`.
    pub(super) fn log(&self, peer: PeerId) -> Result<Log, Rejection> {
        let viewer = self.audience.viewer(peer).ok_or(Rejection::NotAtTable)?;
        if !self.is_started() {
            return Err(Rejection::NotStarted);
        }
        Ok(Log::new(self.game.log(viewer), self.journal.clock_moves().into()))
    }

    /// Who the players are, if the peer may have a file with all their secrets.
    pub(super) fn players_for_file(&self, peer: PeerId) -> Result<Vec<SavedPlayer>, Rejection> {
        self.audience.viewer(peer).ok_or(Rejection::NotAtTable)?;
        match self.status() {
            Status::Waiting => Err(Rejection::NotStarted),
            Status::Playing if !self.timeouts.is_hotseat => Err(Rejection::SecretsKept),
            Status::Playing | Status::Over => Ok(self.saved_players()),
        }
    }

    /// Who has each seat, as a file or a record has it.
    pub(super) fn saved_players(&self) -> Vec<SavedPlayer> {
        self.seated().map(|(_, player)| SavedPlayer::new(player.name.clone(), player.bot)).collect()
    }

    /// The board frame: replaces the game. While a game goes on, this resigns it.
    pub(super) fn load(&mut self, peer: PeerId, text: &[u8]) -> Result<(), Denial> {
        let seat = self.seat_in_game(peer)?;
        self.check_casual()?;
        let is_over = self.game.outcome().is_some();
        if !is_over && !self.game.may_act(seat) {
            return Err(Rejection::NotYourTurn.into());
        }
        let setup = match G::load(&self.options, seat, text) {
            Ok(setup) => setup,
            Err(denial) => {
                log_faults(peer, &denial);
                return Err(denial);
            }
        };
        if !is_over {
            self.concede(seat);
        }
        self.restart(&setup, RestartReason::Loaded);
        Ok(())
    }
}

/// A fault may quote an order, so only its place is logged by default.
fn log_faults(peer: PeerId, denial: &Denial) {
    let Some(fault) = denial.faults.first() else { return };
    let line = fault.place.map(|at| at.line);
    let column = fault.place.map(|at| at.column);
    info!(%peer, line, column, "board has faults");
    debug!(%peer, faults = ?denial.message);
}
