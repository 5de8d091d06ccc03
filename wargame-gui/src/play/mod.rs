//! The screen of a table, from connecting to the end of the game. It names no game.
//!
//! [`table`] follows what the daemon says, and a [`GameScreen`] shows the game. The link, the chat and the seats are
//! dealt with here, once for all games.

mod advice;
mod chat;
mod dialogs;
mod game;
mod intent;
mod log;
mod seats;
mod table;

use std::time::Duration;

use wargame_common::fault::Fault;
use wargame_common::game::Seat;
use wargame_common::protocol::{Address, Frame, Invitation, Request, Status};

pub(crate) use self::advice::Advice;
pub(crate) use self::chat::Chat;
pub(crate) use self::game::{GameScreen, Standing, Tone};
pub(crate) use self::intent::Intent;
pub(crate) use self::log::{LogEntry, draw_lines};
pub(crate) use self::seats::{SEAT_HEIGHT, draw_level, draw_seats, leaving_buttons};
use self::table::Update;
pub(crate) use self::table::{Approach, Mode, News, Stage, Table};
use crate::action::Action;
use crate::games::{GameKind, Rulebook};
use crate::net::{End, Link, Parting};
use crate::saved::SavedGame;
use crate::screens::start::backdrop;
use crate::ui::Scene;
use crate::words::{self, Phrase};

pub(crate) const COUNTDOWN_STEP: Duration = Duration::from_millis(250);

pub(crate) struct Play {
    table: Table,
    /// From the time that the daemon has named the game.
    game: Option<Box<dyn GameScreen>>,
    chat: Chat,
    /// How soon the game's animation needs a frame.
    animation: Option<Duration>,
    gives_up_seat: bool,
    /// The text of a replay that the daemon has sent.
    pub(crate) replay: Option<String>,
    /// The same for the game that the player has just finished, to be kept.
    pub(crate) finished: Option<String>,
    /// Whether that has been asked for, and if so whether it is still awaited.
    keeping: Option<bool>,
}

impl Play {
    /// Hotseat has a link for each person, and the other modes have one.
    pub(crate) fn new(mode: Mode, links: Vec<Link>) -> Play {
        Play {
            table: Table::new(mode, links),
            game: None,
            chat: Chat::default(),
            animation: None,
            gives_up_seat: false,
            replay: None,
            finished: None,
            keeping: None,
        }
    }

    /// Hotseat for one person, with a screen that is chosen ahead, as a tutorial's is.
    pub(crate) fn guided(link: Link, screen: impl FnOnce(&mut Table) -> Box<dyn GameScreen>) -> Play {
        let mut play = Play::new(Mode::Hotseat, vec![link]);
        play.game = Some(screen(&mut play.table));
        play
    }

    pub(crate) fn rulebook(&self) -> Option<Rulebook> {
        self.game.as_ref()?.rulebook()
    }

    pub(crate) fn kind(&self) -> Option<GameKind> {
        GameKind::named(self.table.arrival.game.as_ref()?)
    }

    /// Takes in the daemon's news, and gives the faults of a game that it would not load.
    pub(crate) fn poll(&mut self) -> Vec<Fault> {
        let mut refused_faults = Vec::new();
        while let Some(update) = self.table.poll(|line| self.game.as_ref().is_none_or(|game| game.is_ready_for(line))) {
            if self.game.is_none() {
                self.game = self.kind().and_then(|kind| kind.screen(&mut self.table));
            }
            let is_shown = self.standing().status.is_some();
            let Some(game) = &mut self.game else {
                self.table.end_as_garbled();
                break;
            };
            match update {
                Update::Game(line, news) => game.hear(line, news, &mut self.table),
                Update::Chat(line) => {
                    let mark = line.seat.and_then(|seat| game.mark(seat));
                    match self.chat.hear(line, mark, self.table.unnamed) {
                        Some(_) if !is_shown => self.chat.unread = 0,
                        Some(phrase) if !self.chat.is_open => game.say(Tone::News, phrase),
                        _ => {}
                    }
                }
                Update::Replay(text) if self.keeping == Some(true) => {
                    (self.finished, self.keeping) = (Some(text), Some(false))
                }
                Update::Replay(text) => self.replay = Some(text),
                Update::Announcement(text) => {
                    game.say(Tone::Refusal, self.chat.add(None, move || t!("announcement", text = text.as_str())));
                }
                Update::Refused { code, message, faults } => {
                    game.hear(self.table.active, News::Refused, &mut self.table);
                    if faults.is_empty() {
                        game.say(Tone::Refusal, Phrase::new(move || words::refusal(&code, &message)));
                    } else {
                        refused_faults = faults;
                    }
                }
            }
        }
        self.keep_if_finished();
        self.animation = self.game.as_mut().and_then(|game| game.tick());
        refused_faults
    }

    fn keep_if_finished(&mut self) {
        let Standing { seat, has_progress, .. } = self.standing();
        if !self.can_review() {
            self.keeping = self.keeping.filter(|is_awaited| !is_awaited && !self.table.is_live());
        } else if seat.is_some() && has_progress && self.keeping.is_none() {
            self.table.send(Frame::json(&Request::Replay { record: None }));
            self.keeping = Some(true);
        }
    }

    pub(crate) fn act(&mut self, action: Action) {
        let ask = |request: Request| self.table.send(Frame::json(&request));
        match action {
            Action::Play(Intent::Sit) => self.table.sit(),
            Action::Play(Intent::Watch) => self.table.watch(),
            Action::Play(Intent::AddBot(seat, level)) => ask(Request::AddBot { seat: Some(seat), level: Some(level) }),
            Action::Play(Intent::RemoveBot(seat)) => ask(Request::RemoveBot { seat }),
            Action::Play(Intent::Start) => ask(Request::Start),
            Action::Play(Intent::Chat(is_open)) => self.chat.is_open = is_open,
            Action::Play(Intent::Say) => ask(Request::Chat { text: std::mem::take(&mut self.chat.draft) }),
            Action::Play(Intent::Wheel { at, down, .. }) if self.chat.area.contains(at) => self.chat.scroll(down),
            Action::Play(Intent::Leaf(down)) if self.chat.is_open => self.chat.scroll(down),
            Action::Review => ask(Request::Replay { record: None }),
            Action::Play(Intent::Resign) => self.table.send(Frame::Resign),
            Action::Play(Intent::OfferDraw) => ask(Request::OfferDraw),
            _ => self.game.iter_mut().for_each(|game| game.act(action, &mut self.table)),
        }
    }

    /// With `is_uncovered`, nothing lies over this screen, so it may show its own dialogs.
    pub(crate) fn draw(&mut self, scene: &mut Scene, is_uncovered: bool, is_one_visit: bool) {
        let dialog = self.dialog(is_one_visit).filter(|_| is_uncovered);
        let pointer = scene.pointer;
        (scene.pointer, self.chat.area) = (pointer.filter(|_| dialog.is_none()), Default::default());
        let chat = Some(&mut self.chat).filter(|_| !self.table.is_hotseat());
        match &mut self.game {
            Some(game) => game.draw(scene, &self.table, chat, is_uncovered && dialog.is_none()),
            None => backdrop(scene),
        }
        scene.pointer = pointer;
        dialog.into_iter().for_each(|dialog| scene.dialog(dialog));
    }

    pub(crate) fn next_frame(&self) -> Option<Duration> {
        let is_counting = matches!(self.table.stage, Stage::Interrupted { .. })
            || Seat::all(self.table.chairs.len() as u8).any(|seat| self.table.time_left(seat).is_some());
        self.animation.or(is_counting.then_some(COUNTDOWN_STEP))
    }

    pub(crate) fn type_in(&mut self, text: String) {
        self.chat.draft = text;
    }

    pub(crate) fn standing(&self) -> Standing {
        self.game.as_ref().map_or_else(Standing::default, |game| game.standing(&self.table))
    }

    fn say(&mut self, tone: Tone, words: impl Fn() -> String + 'static) {
        if let Some(game) = &mut self.game {
            game.say(tone, Phrase::new(words));
        }
    }

    /// Decides what becomes of the seat when this screen goes, perhaps because the window `is_closing`.
    pub(crate) fn part(&self, is_closing: bool) {
        let Standing { status, seat, .. } = self.standing();
        let has_left = seat.and_then(|seat| self.table.chair(seat)).is_some_and(|chair| chair.bot.is_some());
        self.table.part(match status {
            _ if self.gives_up_seat || has_left => Parting::GiveUp,
            Some(Status::Over) => Parting::GiveUp,
            Some(Status::Playing) if is_closing => Parting::Resume,
            _ => Parting::Shelve,
        });
    }

    /// Frees the seat on leaving, if the game has not started.
    pub(crate) fn give_up_seat(&mut self) {
        self.gives_up_seat = true;
    }

    /// The name under which this window sits at a table of another daemon.
    pub(crate) fn own_name(&self) -> Option<String> {
        self.address()?;
        self.table.chair(self.standing().seat?)?.name.clone()
    }

    pub(crate) fn address(&self) -> Option<&Address> {
        if let Mode::Guest { address, .. } = &self.table.mode { Some(address) } else { None }
    }

    pub(crate) fn end(&self) -> Option<&End> {
        if let Stage::Ended(end) = &self.table.stage { Some(end) } else { None }
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        self.table.invitation()
    }

    pub(crate) fn copy_invitation(&mut self) -> Option<String> {
        self.say(Tone::News, || t!("invitation-copied"));
        Some(self.invitation()?.to_string())
    }

    pub(crate) fn is_hotseat(&self) -> bool {
        self.table.is_hotseat()
    }

    /// Whether leaving now would lose something.
    pub(crate) fn is_at_stake(&self) -> bool {
        let standing = self.standing();
        self.table.is_live()
            && standing.is_playing()
            && !self.table.is_kept()
            && (standing.has_progress || !self.is_hotseat())
    }

    pub(crate) fn can_resign(&self) -> bool {
        self.table.is_live() && self.standing().can_resign
    }

    pub(crate) fn can_offer_draw(&self) -> bool {
        self.table.is_live() && self.standing().can_offer_draw
    }

    pub(crate) fn can_load(&self) -> bool {
        self.table.is_live() && self.standing().can_load
    }

    /// Whether a game that others play too, on other screens, waits for this player.
    pub(crate) fn is_awaited(&self) -> bool {
        self.table.is_live() && !self.is_hotseat() && self.standing().is_awaited
    }

    pub(crate) fn is_live(&self) -> bool {
        self.table.is_live()
    }

    pub(crate) fn can_review(&self) -> bool {
        self.table.is_live() && self.standing().status == Some(Status::Over)
    }

    pub(crate) fn can_save(&self) -> bool {
        self.standing().can_save
    }

    pub(crate) fn save(&self) -> Option<SavedGame> {
        self.game.as_ref()?.save()
    }

    pub(crate) fn note_saved(&mut self, file: String) {
        self.game.iter_mut().for_each(|game| game.note_saved());
        self.say(Tone::News, move || t!("saved", file = file.as_str()));
    }

    pub(crate) fn note_unsaved(&mut self) {
        self.say(Tone::Refusal, || t!("cannot-save"));
    }

    /// Sends board text, to be played at this table.
    pub(crate) fn load(&mut self, text: &str) {
        self.table.is_loading = true;
        self.table.send(Frame::board(text));
    }
}
