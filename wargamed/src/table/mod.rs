//! A table: one game, its players and its spies. It names no game.
//!
//! [`Table`] is a synchronous state machine: an input and the time go in, and a [`Step`] comes out, whose writes must
//! be committed before its effects are carried out. [`seating`] has who comes and goes, [`starting`] how a game begins,
//! [`play`] what people do and [`bots`] what the computer does, [`timing`] the deadlines, [`journal`] what is stored,
//! [`restore`] how that is read back, and [`audience`] who hears.
//! [`members`], [`notices`] and [`rated`] have what concerns the club.
//!
//! It does no I/O. The runtime's task feeds it, commits its writes and delivers its bytes.

mod audience;
mod bots;
mod chat;
mod digest;
mod journal;
mod kept_text;
mod members;
mod notices;
mod play;
mod player;
mod rated;
mod restore;
mod seating;
#[cfg(test)]
mod simulation;
mod starting;

#[cfg(test)]
mod tests;
mod timing;

use std::borrow::Cow;
use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use tracing::info;
use wargame_common::game::{Level, Seat, Seed, Viewer};
use wargame_common::protocol::{
    CloseReason, Create, Frame, HOUSE_TABLE, Listing, Message, Rejection, Reply, Status, Terms,
};

pub(crate) use self::audience::Effect;
use self::audience::{Audience, Showing};
pub(crate) use self::bots::{AdviceJob, BotMove};
use self::chat::KeptLine;
use self::journal::Journal;
use self::members::Reservations;
use self::player::Player;
pub(crate) use self::restore::replay_file;
use self::starting::Creator;
use self::timing::{Timeouts, check_terms};
use crate::base::Options;
use crate::base::clock::Moment;
use crate::contract::{Hosted, Rng, Weight};
use crate::store::Write;
use crate::wire::denial::Denial;
use crate::wire::input::{Input, TableRequest};
use crate::wire::outbox::encode_message;
use crate::wire::peer::{Peer, PeerId};

/// What comes of one input.
#[derive(Debug, Default)]
pub(crate) struct Step {
    /// What must be committed first.
    pub(crate) writes: Vec<Write>,
    /// What is then done to the connections.
    pub(crate) effects: Vec<Effect>,
    /// The table's new listing, if it changed.
    pub(crate) listing: Option<Box<Listing>>,
    pub(crate) is_refused: bool,
    /// Whether the effects tell of a resolved turn.
    pub(crate) resolves_turn: bool,
}

/// One table of the game `G`.
pub(crate) struct Table<G: Hosted> {
    id: String,
    terms: Terms,
    options: G::Options,
    timeouts: Timeouts,
    /// The time of the input that is being dealt with.
    now: Moment,
    /// For the next deal, or the computer's next choice.
    seed: Seed,
    game: G,
    creator: Creator,
    reservations: Reservations,
    /// By seat. Until a game starts, there are as many as may play.
    players: Vec<Option<Player>>,
    selections: Vec<G::Selection>,
    audience: Audience,
    chat: VecDeque<KeptLine>,
    /// Since when nobody has been here.
    deserted_since: Option<Moment>,
    is_closed: bool,
    /// Whether the current step has resolved a turn.
    has_resolved_turn: bool,
    journal: Journal,
}

/// The daemon's settings as a table with these terms sees them. To a hotseat table, the whole daemon is hotseat.
fn settings_for<'a>(terms: &Terms, daemon: &'a Options) -> Cow<'a, Options> {
    let mut settings = Cow::Borrowed(daemon);
    if terms.hotseat {
        settings.to_mut().house.is_hotseat = true;
    }
    settings
}

/// Whether a request comes from a window of the first release. No `hello` names its program, and a bot that can play at
/// any table must not be refused. But that window alone joins with this `ref` and does not ask for changes.
fn is_first_window(peer: &Peer, reply: &Reply) -> bool {
    !peer.wants_changes && reply.reference.as_ref().is_some_and(|reference| reference == "arrival")
}

impl<G: Hosted> Table<G> {
    /// The table that a peer asks for with `create`. The first peer to join it is its creator.
    pub(crate) fn create(id: &str, request: Create, daemon: &Options, now: Moment) -> Result<Table<G>, Denial> {
        let terms = check_terms::<G>(request.terms, daemon)?;
        if terms.rated && (terms.hotseat || G::UNRATED_KEYS.iter().any(|key| request.options.contains_key(*key))) {
            return Err(Rejection::RatedGame.into());
        }
        for (key, reason) in G::HOTSEAT_KEYS {
            let is_allowed = daemon.house.is_hotseat || terms.hotseat || (*key == "saved" && daemon.allows_saved);
            if request.options.contains_key(*key) && !is_allowed {
                return Err(Denial::option(&format!("`{key}` is for hotseat only, since {reason}")));
            }
        }
        let settings = settings_for(&terms, daemon);
        let options = G::read_options(request.options, &settings)?;
        if !daemon.house.is_hotseat {
            G::check_strangers_options(&options, daemon)?;
        }
        let mut table = Table::new(id, terms, options, Timeouts::of(&settings), now);
        table.creator = Creator::Coming;
        Ok(table)
    }

    fn new(id: &str, terms: Terms, options: G::Options, timeouts: Timeouts, now: Moment) -> Table<G> {
        let seats = *G::players(&options).end();
        let game = G::start(&G::setup(&options, seats, Seed(rand::random())));
        Table {
            id: id.into(),
            journal: Journal::of_new_table::<G>(&terms, &options),
            terms,
            options,
            timeouts,
            now,
            players: Seat::all(seats).map(|_| None).collect(),
            selections: Seat::all(seats).map(|_| G::Selection::default()).collect(),
            seed: Seed(rand::random()),
            game,
            creator: Creator::Gone,
            reservations: Reservations::default(),
            audience: Audience::default(),
            chat: VecDeque::new(),
            deserted_since: Some(now),
            is_closed: false,
            has_resolved_turn: false,
        }
    }

    /// Deals with one input. A request's reply comes before all that follows from it.
    pub(crate) fn handle(&mut self, peer: &Peer, input: Input, now: Moment) -> Step {
        self.now = now;
        if input.is_sign_of_life() {
            self.note_activity(peer.id);
        }
        let mut is_refused = false;
        match input {
            Input::Frame(frame) => {
                if let Err(denial) = self.handle_frame(peer, frame) {
                    info!(peer = %peer.id, code = %denial.code, "refused");
                    is_refused = true;
                    self.audience.send(peer, &[denial.event()]);
                }
            }
            Input::Request { reference, request } => {
                let mut reply = Reply::to(reference);
                let line = match self.handle_request(peer, request, &mut reply) {
                    Ok(()) => encode_message(&Message::Ok(reply)),
                    Err(denial) => {
                        info!(peer = %peer.id, code = %denial.code, "refused");
                        is_refused = true;
                        denial.reply(reply.reference).to_bytes()
                    }
                };
                self.audience.reply(peer, line);
            }
            Input::Attempt => {}
            Input::SignedIn => self.note_signed_in(peer),
            Input::Disconnected => self.disconnect(peer),
        }
        let step = self.finish_step();
        Step { is_refused, ..step }
    }

    /// Carries out one deadline that has passed, if any has.
    pub(crate) fn handle_time(&mut self, now: Moment) -> Step {
        self.now = now;
        self.enforce_deadline();
        self.finish_step()
    }

    /// Sends everyone away. The house table then starts afresh, and any other is gone.
    pub(crate) fn handle_close(&mut self, reason: CloseReason) -> Step {
        self.close(reason);
        self.finish_step()
    }

    fn close(&mut self, reason: CloseReason) {
        info!(reason = %reason.code(), "closed");
        self.audience.dismiss_all(reason);
        if self.is_house() {
            self.players.fill_with(|| None);
            self.forget_chat();
            self.start_afresh(reason);
        } else {
            self.is_closed = true;
        }
    }

    /// Does what follows from any change, and hands out all that is to be stored and sent.
    fn finish_step(&mut self) -> Step {
        self.give_seats_back();
        self.update_clocks();
        self.notify_the_awaited();
        let (writes, listing) = self.take_writes();
        let effects = self.audience.take_effects();
        let resolves_turn = std::mem::take(&mut self.has_resolved_turn);
        Step { writes, listing, effects, is_refused: false, resolves_turn }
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

    fn handle_request(&mut self, peer: &Peer, request: TableRequest, reply: &mut Reply) -> Result<(), Denial> {
        match request {
            TableRequest::Join { .. } if is_first_window(peer, reply) && !self.game.is_known_to_first_release() => {
                return Err(Rejection::OldWindow.into());
            }
            TableRequest::Join { ticket } => {
                let token = ticket.as_ref().map(|ticket| ticket.token.clone());
                reply.unread = self.join(peer, ticket)?;
                self.describe(peer, token, reply);
            }
            TableRequest::JoinAndSit => {
                reply.unread = self.join(peer, None)?;
                if self.audience.seat(peer.id).is_none() {
                    self.seat(peer)?;
                }
                self.describe(peer, None, reply);
            }
            TableRequest::RemovePlayer { seat } => self.remove_player(peer.id, seat)?,
            TableRequest::Leave => self.leave(peer, true),
            TableRequest::Chat { text, key } => self.say(peer, &text, key)?,
            TableRequest::OfferDraw => self.offer_draw(peer.id)?,
            TableRequest::AddBot { seat, level } => self.add_bot(peer.id, seat, level.unwrap_or(Level::Easy))?,
            TableRequest::RemoveBot { seat } => self.remove_bot(peer.id, seat)?,
            TableRequest::Start => self.start(peer.id)?,
            TableRequest::Advise => self.check_casual().and_then(|()| self.check_awaited(peer.id))?,
            TableRequest::Log => reply.log = Some(self.log(peer.id)?),
            TableRequest::Save => reply.saved = Some(self.game.file(self.players_for_file(peer.id)?)),
            TableRequest::Replay => reply.replay = Some(self.game.replay_file(self.players_for_file(peer.id)?)),
            TableRequest::Command { name, key, line } => self.request_command(peer.id, &name, key, &line)?,
        }
        Ok(())
    }

    /// Fills in the reply to `create` or `join`.
    fn describe(&self, peer: &Peer, token: Option<String>, reply: &mut Reply) {
        reply.seat = self.audience.seat(peer.id).filter(|_| token.is_none());
        // Where spies are forbidden, a game under way must not show through `join`.
        if self.terms.spies || token.is_some() || reply.seat.is_some() || !self.is_started() {
            reply.preview = Some(G::preview(self.game.view(Viewer::Spy), self.is_started()));
        }
        reply.table = Some(self.id.clone());
        reply.terms = Some(self.terms.clone());
        reply.game = Some(G::NAME.into());
        reply.seats = self.chairs();
        reply.options = Some(G::unseen_options(&self.options));
        reply.silence_limit = self.silence_limit().map(|limit| limit.as_secs().try_into().unwrap_or(u32::MAX));
        reply.token = Some(token.unwrap_or_else(|| peer.token.clone()));
    }

    /// A random source that the table gives out only once.
    fn next_rng(&mut self) -> Rng {
        let mut rng = Rng::from_seed(self.seed.0);
        self.seed = Seed(rng.random());
        rng
    }

    /// Whether it is gone for good, and takes no more input.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// What it costs the daemon now.
    pub(crate) fn weight(&self) -> Weight {
        /// For the table itself, its players and its task.
        const FURNITURE: usize = 16 << 10;

        let mut weight = self.game.weight(&self.options);
        weight.bytes += FURNITURE + self.audience.bytes() + self.chat.len() * KeptLine::MOST_BYTES;
        weight
    }

    /// Whether the lobby's pages leave it out.
    pub(crate) fn is_private(&self) -> bool {
        self.terms.private
    }

    /// Whether no player or spy is connected.
    pub(crate) fn is_empty(&self) -> bool {
        self.audience.is_empty()
    }

    /// Whether a peer plays or watches here.
    pub(crate) fn place_of(&self, peer: PeerId) -> Option<Viewer> {
        self.audience.viewer(peer)
    }

    /// Whether it is the table that the daemon always keeps.
    pub(crate) fn is_house(&self) -> bool {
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

    /// What the lobby shows of it.
    pub(crate) fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        listing.table = self.id.clone();
        listing.game = G::NAME.into();
        listing.title = self.game.title();
        listing.terms = self.terms.clone();
        listing.status = self.status();
        listing.turn = self.game.turn();
        listing.awaits =
            Seat::all(self.game.seats()).filter(|seat| self.is_started() && self.game.may_act(*seat)).collect();
        listing.seats = self.chairs();
        for (chair, player) in listing.seats.iter_mut().zip(&self.players) {
            if let (Some(chair), Some(player)) = (chair, player) {
                chair.clock_ms = None;
                chair.unread = player.unread.is_some();
            }
        }
        listing.challenged = self.reservations.challenged.filter(|_| !self.is_started());
        listing
    }

    /// Sends one listener all that its viewer may know.
    fn show(&mut self, peer: &Peer, viewer: Viewer) {
        let frame = G::view_frame(self.game.view(viewer), self.is_started());
        self.audience.show(peer.id, frame);
    }

    /// Sends everyone `news`, then all that they may know.
    fn show_all(&mut self, news: &[Frame]) {
        let mut frame_of = G::view_framer(self.is_started());
        self.audience.show_each(|viewer| Showing { news: news.into(), view: frame_of(self.game.view(viewer)) });
    }

    /// Sends everyone their report of the turn, if one was resolved, and then all that they may know.
    fn report_to_all(&mut self, report: Option<&G::Report>) {
        let Some(report) = report else { return self.show_all(&[]) };
        self.has_resolved_turn = true;
        if G::is_public(report) {
            return self.show_all(&G::report_frames(report, Viewer::Spy));
        }
        let mut frame_of = G::view_framer(self.is_started());
        self.audience.show_each(|viewer| Showing {
            news: G::report_frames(report, viewer).into(),
            view: frame_of(self.game.view(viewer)),
        });
    }
}
