//! A table: one game, its players and its spies. It names no game.
//!
//! [`Table`] is a synchronous state machine: an input and the time go in, and effects come out. [`seating`] has who
//! comes and goes, [`play`] what they do, [`audience`] who hears of it, and [`task`] ties a table to connections.

mod audience;
mod play;
mod seating;
mod task;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde_json::Value;
use tokio::time::Instant;
use tracing::info;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Frame, Message, Reply};

use self::audience::{Audience, Effect};
use self::seating::Player;
pub(crate) use self::task::TableHandle;
use crate::hosted::Hosted;
use crate::peer::{Denial, Peer};

/// What comes to a table from one peer.
#[derive(Debug)]
pub(crate) enum Input {
    /// Any frame but JSON.
    Frame(Frame),
    /// A request, which gets exactly one reply.
    Request { reference: Option<Value>, ask: Ask },
    /// The connection ended.
    Disconnected,
}

/// A request that is a table's to answer.
#[derive(Debug)]
pub(crate) enum Ask {
    Join {
        token: Option<String>,
    },
    OfferDraw,
    /// Perhaps one of the game's commands.
    Command(Value),
}

/// How long a table waits before it takes a player for lost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patience {
    /// For a full peer whose connection ended.
    pub(crate) grace: Duration,
    /// For a player who holds up the table and sends nothing.
    pub(crate) silence: Option<Duration>,
}

struct Table<G: Hosted> {
    options: G::Options,
    patience: Patience,
    game: G,
    /// By seat. The game is started when none is empty.
    players: Vec<Option<Player<G>>>,
    audience: Audience,
}

impl<G: Hosted> Table<G> {
    fn new(options: G::Options, patience: Patience) -> Table<G> {
        let game = G::start(&G::setup(&options));
        let players = Seat::all(game.seats()).map(|_| None).collect();
        Table { options, patience, game, players, audience: Audience::default() }
    }

    /// Deals with one input. A request's reply comes before all that follows from it.
    fn handle(&mut self, peer: &Peer, input: Input, now: Instant) -> Vec<Effect> {
        self.hear(peer.id);
        let log = |denial: &Denial| info!(peer = %peer.id, code = %denial.code, "refused");
        match input {
            Input::Frame(frame) => {
                if let Err(denial) = self.handle_frame(peer, frame).inspect_err(log) {
                    self.audience.send(peer, &[denial.event()]);
                }
            }
            Input::Request { reference, ask } => {
                let mut reply = Reply::to(reference);
                let reply = match self.handle_request(peer, ask, &mut reply).inspect_err(log) {
                    Ok(()) => Frame::json(&Message::Ok(reply)),
                    Err(denial) => denial.reply(reply.reference),
                };
                self.audience.send_first(peer, &reply);
            }
            Input::Disconnected => self.disconnect(peer, now),
        }
        self.watch_for_silence(now);
        self.audience.take_effects()
    }

    /// Drops the players whose time has run out.
    fn handle_timeout(&mut self, now: Instant) -> Vec<Effect> {
        self.drop_overdue(now);
        self.watch_for_silence(now);
        self.audience.take_effects()
    }

    fn handle_frame(&mut self, peer: &Peer, frame: Frame) -> Result<(), Denial> {
        match frame {
            Frame::Seat => self.seat(peer)?,
            Frame::Watch => self.watch(peer)?,
            Frame::Stop => self.leave(peer),
            Frame::Resign => self.resign(peer.id)?,
            Frame::Board(text) => self.load(peer.id, &text)?,
            click => self.click(peer, &click)?,
        }
        Ok(())
    }

    fn handle_request(&mut self, peer: &Peer, ask: Ask, reply: &mut Reply) -> Result<(), Denial> {
        match ask {
            Ask::Join { token } => {
                self.join(peer, token.as_deref())?;
                (reply.game, reply.seats) = (Some(G::NAME.into()), self.chairs());
                reply.preview = Some(G::preview(self.game.view(Viewer::Spy), self.is_started()));
            }
            Ask::OfferDraw => self.offer_draw(peer.id)?,
            Ask::Command(object) => self.request_command(peer.id, object)?,
        }
        Ok(())
    }

    fn is_started(&self) -> bool {
        self.players.iter().all(Option::is_some)
    }

    /// Sends one peer all that its viewer may know.
    fn show(&mut self, peer: &Peer, viewer: Viewer) {
        let frame = G::whole(self.game.view(viewer), self.is_started());
        self.audience.send(peer, &[frame]);
    }

    /// Sends everyone `news`, then all that they may know.
    fn show_all(&mut self, news: &[Frame]) {
        let (game, is_started) = (&self.game, self.is_started());
        self.audience.broadcast(news, |viewer| Some(G::whole(game.view(viewer), is_started)));
    }

    /// Replaces the game, and tells everyone why.
    fn restart(&mut self, setup: &G::Setup, reason: &str) {
        self.game = G::start(setup);
        self.players.iter_mut().flatten().for_each(Player::begin_game);
        info!(game = %G::NAME, turn = self.game.turn(), %reason, "new game");
        self.show_all(&[Frame::json(&Message::Restarted { reason: reason.into() }), self.roster()]);
    }
}
