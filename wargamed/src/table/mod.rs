//! A table: one game, its players and its spies. It names no game.
//!
//! [`Table`] is a synchronous state machine: an input and the time go in, and a [`Step`] comes out, whose writes must be
//! committed before its effects are carried out. [`seating`] has who comes and goes, [`starting`] how a game begins,
//! [`play`] what people do and [`bots`] what the computer does, [`timing`] the deadlines, [`journal`] what is stored,
//! [`restore`] how that is read back, and [`audience`] who hears.
//!
//! [`task`] ties a table to the world: inputs come by its [`handle`], and bytes leave by [`post`].

mod audience;
mod bots;
mod chat;
mod digest;
mod handle;
mod input;
mod journal;
mod play;
mod player;
mod post;
mod restore;
mod seating;
#[cfg(test)]
mod simulation;
mod starting;
mod task;
#[cfg(test)]
mod tests;
mod timing;

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use tracing::info;
use wargame_common::game::{Level, Seat, Seed, Viewer};
use wargame_common::protocol::{ChatLine, Frame, HOUSE_TABLE, Listing, Message, Reply, Status, Terms};

use self::audience::{Audience, Effect};
pub(crate) use self::handle::{Receipt, TableHandle};
pub(crate) use self::input::{Ask, Input, from_line};
use self::journal::Journal;
use self::player::Player;
pub(crate) use self::restore::replay_file;
use self::starting::Creator;
pub(crate) use self::task::{Founding, found, wake};
use self::timing::Patience;
use crate::bots::Dice;
use crate::clock::Moment;
use crate::denial::Denial;
use crate::hosted::Hosted;
use crate::peer::Peer;
use crate::store::Write;

/// What comes of one input.
#[derive(Debug, Default)]
struct Step {
    writes: Vec<Write>,
    effects: Vec<Effect>,
    /// The table's new listing, if it changed.
    listing: Option<Box<Listing>>,
    is_refused: bool,
}

struct Table<G: Hosted> {
    id: String,
    terms: Terms,
    options: G::Options,
    patience: Patience,
    /// The time of the input that is being dealt with.
    now: Moment,
    /// For the next deal, or the computer's next choice.
    seed: Seed,
    game: G,
    creator: Creator,
    /// By seat. Until a game starts, there are as many as may play.
    players: Vec<Option<Player>>,
    selections: Vec<G::Selection>,
    audience: Audience,
    chat: VecDeque<ChatLine>,
    /// Since when nobody has been here.
    deserted_since: Option<Moment>,
    is_closed: bool,
    journal: Journal,
}

impl<G: Hosted> Table<G> {
    fn new(id: &str, terms: Terms, options: G::Options, patience: Patience, now: Moment) -> Table<G> {
        let seats = *G::players(&options).end();
        let game = G::start(&G::setup(&options, seats, Seed(rand::random())));
        Table {
            id: id.into(),
            journal: Journal::founded::<G>(&terms, &options),
            terms,
            options,
            patience,
            now,
            players: Seat::all(seats).map(|_| None).collect(),
            selections: Seat::all(seats).map(|_| G::Selection::default()).collect(),
            seed: Seed(rand::random()),
            game,
            creator: Creator::Gone,
            audience: Audience::default(),
            chat: VecDeque::new(),
            deserted_since: Some(now),
            is_closed: false,
        }
    }

    /// Deals with one input. A request's reply comes before all that follows from it.
    fn handle(&mut self, peer: &Peer, input: Input, now: Moment) -> Step {
        self.now = now;
        self.hear(peer.id);
        let log = |denial: &Denial| info!(peer = %peer.id, code = %denial.code, "refused");
        let is_refused = match input {
            Input::Frame(frame) => {
                let refusal = self.handle_frame(peer, frame).inspect_err(log).err();
                refusal.map(|denial| self.audience.send(peer, &[denial.event()])).is_some()
            }
            Input::Request { reference, ask } => {
                let mut reply = Reply::to(reference);
                let verdict = self.handle_request(peer, ask, &mut reply).inspect_err(log);
                let is_refused = verdict.is_err();
                let reply = match verdict {
                    Ok(()) => Frame::json(&Message::Ok(reply)),
                    Err(denial) => denial.reply(reply.reference),
                };
                self.audience.send_first(peer, &reply);
                is_refused
            }
            Input::Disconnected => {
                self.disconnect(peer);
                false
            }
        };
        Step { is_refused, ..self.settle() }
    }

    /// Carries out one deadline that has passed, if any has.
    fn handle_time(&mut self, now: Moment) -> Step {
        self.now = now;
        self.enforce_deadline();
        self.settle()
    }

    /// Sends everyone away. The house table then starts afresh, and any other is gone.
    fn close(&mut self, reason: &str) -> Step {
        self.shut(reason);
        self.settle()
    }

    fn shut(&mut self, reason: &str) {
        info!(%reason, "closed");
        self.audience.dismiss_all(reason);
        if self.is_house() {
            self.players.fill_with(|| None);
            self.forget_chat();
            self.start_afresh(reason);
        } else {
            self.is_closed = true;
        }
    }

    fn settle(&mut self) -> Step {
        self.give_seats_back();
        self.wind_clocks();
        let (writes, listing) = self.take_writes();
        Step { writes, listing, effects: self.audience.take_effects(), is_refused: false }
    }

    fn handle_frame(&mut self, peer: &Peer, frame: Frame) -> Result<(), Denial> {
        match frame {
            Frame::Seat => self.seat(peer)?,
            Frame::Watch => self.watch(peer)?,
            Frame::Stop => self.leave(peer, false),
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
                (reply.table, reply.terms) = (Some(self.id.clone()), Some(self.terms.clone()));
                (reply.game, reply.seats) = (Some(G::NAME.into()), self.chairs());
                reply.options = Some(G::unseen_options(&self.options));
                reply.token = Some(token.clone().unwrap_or_else(|| peer.token.clone()));
                // Where spies are forbidden, a game under way must not show through `join`.
                let may_look = self.terms.spies || token.is_some() || !self.is_started();
                reply.preview = may_look.then(|| G::preview(self.game.view(Viewer::Spy), self.is_started()));
            }
            Ask::Leave => self.leave(peer, true),
            Ask::Chat(text) => self.say(peer, &text)?,
            Ask::OfferDraw => self.offer_draw(peer.id)?,
            Ask::AddBot { seat, level } => self.add_bot(peer.id, seat, level.unwrap_or(Level::Easy))?,
            Ask::RemoveBot { seat } => self.remove_bot(peer.id, seat)?,
            Ask::Start => self.start(peer.id)?,
            Ask::Save => reply.saved = Some(self.game.file(self.disclose(peer.id)?)),
            Ask::Replay => reply.replay = Some(self.game.replay_file(self.disclose(peer.id)?)),
            Ask::Command { name, key, line } => self.request_command(peer.id, &name, key, &line)?,
        }
        Ok(())
    }

    fn dice(&mut self) -> Dice {
        let mut dice = Dice::from_seed(self.seed.0);
        self.seed = Seed(dice.random());
        dice
    }

    fn is_house(&self) -> bool {
        self.id == HOUSE_TABLE
    }

    fn is_started(&self) -> bool {
        let is_taken = |player: &Option<Player>| player.as_ref().is_some_and(|player| !player.is_vacant());
        if G::STARTS_WHEN_FULL { self.players.iter().all(is_taken) } else { self.journal.is_open() }
    }

    fn status(&self) -> Status {
        match (self.is_started(), self.game.outcome()) {
            (false, _) => Status::Waiting,
            (true, None) => Status::Playing,
            (true, Some(_)) => Status::Over,
        }
    }

    fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        (listing.table, listing.game, listing.title) = (self.id.clone(), G::NAME.into(), self.game.title());
        (listing.terms, listing.status, listing.turn) = (self.terms.clone(), self.status(), self.game.turn());
        listing.awaits =
            Seat::all(self.game.seats()).filter(|seat| self.is_started() && self.game.may_act(*seat)).collect();
        listing.seats = self.chairs();
        listing.seats.iter_mut().flatten().for_each(|chair| chair.clock_ms = None);
        listing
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
}
