//! The screen of a table, from connecting to the end of the game. It names no game.
//!
//! A [`Table`] follows what the daemon says, and a [`GameScreen`] shows the game. The link, the chat and the seats are
//! dealt with here, once for all games: [`news`] takes in what comes, and [`actions`] does what the player asks.

mod actions;
mod dialogs;
mod moving;
mod news;
mod rating;
mod sounds;
mod tournament;

use std::rc::Rc;
use std::time::Duration;

use wargame_common::game::{SavedPlayer, Seat};
use wargame_common::protocol::{Address, Invitation, Status};

use self::news::OwnReplay;
use self::rating::RatingAnswer;
use self::sounds::Sounded;
use self::tournament::TournamentWatch;
use super::visits::Visit;
use crate::kit::{
    Abilities, COUNTDOWN_STEP, Chat, Context, Departure, Document, GameModule, GameScreen, Handled, Location, Mode,
    PlayerStatus, Purpose, Rulebook, Screen, Stage, Table, TableAction, Tone,
};
use crate::link::{End, Goal, Link, OnLeave, Target};
use crate::ports::Guard;
use crate::ui::{Action, Button, Field, Rect, Scene};
use crate::words::Phrase;

pub(super) struct TableScreen {
    /// What tells the local network of the game that this window hosts.
    pub(super) announcement: Option<Guard>,
    /// The way that led here, so that it can be tried again.
    pub(super) visit: Option<Visit>,
    /// Where to go instead, if the seat that was tried first has since been lost.
    pub(super) if_seat_is_gone: Option<Invitation>,
    table: Table,
    /// Both from the time that the daemon has named the game.
    module: Option<Rc<dyn GameModule>>,
    game: Option<Box<dyn GameScreen>>,
    chat: Chat,
    /// The table that the player is moving to, while it is made.
    successor: Option<Box<TableScreen>>,
    /// Where it starts again, if it is a lesson.
    lesson_place: Option<Location>,
    gives_up_seat: bool,
    own_replay: OwnReplay,
    /// Whose moves the computer is to judge, in the replay that has been asked for.
    seat_to_review: Option<Seat>,
    sounded: Sounded,
    /// Whether the member's link to the club has been opened from here.
    attends_club: bool,
    is_moderator: bool,
    rating_answer: RatingAnswer,
    tournament: TournamentWatch,
    /// Whether the move that a review found better has been marked, in a game that tries it.
    has_shown_better: bool,
}

impl TableScreen {
    /// Hotseat has a link for each person, and the other modes have one.
    pub(super) fn new(mode: Mode, links: Vec<Link>) -> TableScreen {
        TableScreen {
            announcement: None,
            visit: None,
            if_seat_is_gone: None,
            table: Table::new(mode, links),
            module: None,
            game: None,
            chat: Chat::default(),
            successor: None,
            lesson_place: None,
            gives_up_seat: false,
            own_replay: OwnReplay::Unasked,
            seat_to_review: None,
            sounded: Sounded::default(),
            attends_club: false,
            is_moderator: false,
            rating_answer: None,
            tournament: TournamentWatch::default(),
            has_shown_better: false,
        }
    }

    /// Seats each person among `players` at the table that has this id. If there is none, one link watches.
    pub(super) fn hotseat(target: &Target, table: &str, players: &[SavedPlayer], cx: &Context) -> TableScreen {
        let mut people: Vec<_> = players.iter().filter(|player| player.bot.is_none()).collect();
        if people.is_empty() {
            people.extend(players.first());
        }
        let link = |player: &SavedPlayer| {
            let name = player.name.as_deref().unwrap_or_default();
            Link::open(&cx.ports, target.clone(), Goal::Hotseat(table.into()), name)
        };
        TableScreen::new(Mode::Hotseat, people.into_iter().map(link).collect())
    }

    /// Hotseat for one person, with a game's screen that is chosen ahead, as a tutorial's is.
    pub(super) fn guided(link: Link, game: impl FnOnce(&mut Table) -> Box<dyn GameScreen>) -> TableScreen {
        let mut screen = TableScreen::lesson(Location::Tutorial, vec![link]);
        screen.game = Some(game(&mut screen.table));
        screen
    }

    /// Hotseat in which the first link is a learner's.
    pub(super) fn lesson(place: Location, links: Vec<Link>) -> TableScreen {
        let mut screen = TableScreen::new(Mode::Hotseat, links);
        screen.table.is_guided = true;
        screen.lesson_place = Some(place);
        screen
    }

    fn player_status(&self) -> PlayerStatus {
        self.game.as_ref().map_or_else(PlayerStatus::default, |game| game.player_status(&self.table))
    }

    /// Shows something in the game's status line.
    fn say(&mut self, tone: Tone, words: impl Fn() -> String + 'static) {
        if let Some(game) = &mut self.game {
            game.say(tone, Phrase::new(words));
        }
    }

    /// The daemon's address, unless the daemon is the window's own.
    fn server(&self) -> Option<&Address> {
        if let Mode::Guest { address, .. } = &self.table.mode { Some(address) } else { None }
    }

    fn end(&self) -> Option<&End> {
        if let Stage::Ended(end) = &self.table.stage { Some(end) } else { None }
    }

    /// One of the game's texts, in whatever language is chosen when it shows.
    fn game_phrase(&self, text: fn(&dyn GameModule) -> String) -> Phrase {
        let module = self.module.clone();
        Phrase::new(move || module.as_deref().map(text).unwrap_or_default())
    }

    fn can_review(&self) -> bool {
        self.table.is_live() && self.player_status().status == Some(Status::Over)
    }

    fn can_report(&self) -> bool {
        self.table.arrival.account.as_ref().is_some_and(|account| self.chat.reportable(account).next().is_some())
    }

    /// Whether it is a page's mission, which waits at its daemon.
    fn is_kept_mission(&self) -> bool {
        let status = self.player_status();
        status.is_mission && status.is_playing() && self.table.terms().hotseat
    }

    /// What becomes of the seat when this screen goes, perhaps because the window `is_closing`.
    fn on_leave(&self, is_closing: bool) -> OnLeave {
        let PlayerStatus { status, seat, .. } = self.player_status();
        let has_left = seat.and_then(|seat| self.table.chair(seat)).is_some_and(|chair| chair.bot.is_some());
        match status {
            _ if self.gives_up_seat || has_left => OnLeave::GiveUp,
            _ if self.is_kept_mission() => OnLeave::Shelve,
            Some(_) if self.table.terms().hotseat && self.table.is_live() => OnLeave::GiveUp,
            Some(Status::Over) => OnLeave::GiveUp,
            Some(Status::Playing) if is_closing => OnLeave::Resume,
            _ => OnLeave::Shelve,
        }
    }

    /// The name under which this window sits at a table of another daemon.
    fn own_name(&self) -> Option<String> {
        self.server()?;
        self.table.chair(self.player_status().seat?)?.name.clone()
    }

    /// In a game that goes on from a turning point, marks the better move as a hint would be.
    fn follow_review(&mut self, cx: &Context) {
        let Some((review, _)) = &cx.trail.review else { return };
        self.table.is_from_review = true;
        let is_due = !self.has_shown_better && self.player_status().is_awaited;
        if let Some(game) = self.game.as_mut().filter(|_| is_due) {
            game.show_better(&review.better_move);
            self.has_shown_better = true;
        }
    }

    /// Notes the table of a mission that is kept, so that the campaign screen leads back to it.
    fn remember_mission(&self, cx: &mut Context) {
        let table = self.table.arrival.table.clone().filter(|_| self.is_kept_mission());
        if self.player_status().is_mission && cx.preferences().mission_table != table {
            cx.update_preferences(|preferences| preferences.mission_table.clone_from(&table));
        }
    }
}

impl Screen for TableScreen {
    fn draw(&mut self, scene: &mut Scene, cx: &Context) {
        let dialog = self.dialog(cx).filter(|_| !scene.is_covered);
        let pointer = scene.pointer;
        if dialog.is_some() {
            scene.pointer = None;
            scene.is_covered = true;
        }
        self.chat.area = Rect::default();
        let chat = Some(&mut self.chat).filter(|_| !self.table.is_hotseat());
        match &mut self.game {
            Some(game) => game.draw(scene, &self.table, chat, cx),
            None => cx.games.draw_backdrop(scene),
        }
        scene.pointer = pointer;
        self.chat.announce(scene);
        if scene.is_compact && self.chat.is_open {
            let report = self.can_report().then(|| Button::plain(t!("menu-report"), TableAction::ConsiderChat));
            self.chat.draw_page(scene, report);
        }
        if let Some(dialog) = dialog {
            scene.dialog(dialog);
        }
        if let Some(left) = self.table.hurry() {
            scene.finish_page();
            dialogs::draw_hurry(scene, left);
        }
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        self.carry_out(action, cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Duration> {
        self.take_in_news(cx);
        let animation = self.game.as_mut().and_then(|game| game.tick(&mut self.table, cx));
        self.follow_successor(cx);
        self.remember_mission(cx);
        self.follow_review(cx);
        self.sounded.follow(self.player_status(), &self.table, cx);
        let is_counting = matches!(self.table.stage, Stage::Interrupted { .. })
            || self.table.hurry().is_some()
            || Seat::all(self.table.chairs.len() as u8).any(|seat| self.table.time_left(seat).is_some());
        animation.or(is_counting.then_some(COUNTDOWN_STEP))
    }

    fn type_in(&mut self, field: Field, text: &str, _: &mut Context) {
        if field == Field::Chat {
            self.chat.type_in(text);
        }
    }

    fn abilities(&self) -> Abilities {
        let status = self.player_status();
        let is_live = self.table.is_live();
        Abilities {
            load: (is_live && status.can_load).then_some(Purpose::Load),
            save: status.can_save.then_some(Purpose::Save),
            is_remote: self.server().is_some(),
            can_undo: status.can_undo,
            can_redo: status.can_redo,
            can_end_turn: status.can_end_turn,
            can_offer_draw: is_live && status.can_offer_draw,
            can_resign: is_live && status.can_resign,
            can_review: self.can_review(),
            can_invite: self.table.invitation().is_some(),
            has_link: self.table.link().is_some(),
            can_zoom: status.can_zoom,
            is_awaited: is_live && !self.table.is_hotseat() && status.is_awaited,
            is_in_rated_game: status.is_playing() && self.table.terms().rated,
            is_called: false,
            unread: self.chat.unread,
            can_report: self.can_report(),
            can_close_table: self.is_moderator && status.seat.is_none(),
            is_hurried: self.table.hurry().is_some(),
            round: status.round,
        }
    }

    fn location(&self) -> Option<Location> {
        if let Some(place) = &self.lesson_place {
            return Some(place.clone());
        }
        self.table.arrival.table.clone().map(Location::Table).or_else(|| self.visit.as_ref()?.location())
    }

    fn document(&self, cx: &Context) -> Option<Document> {
        self.game.as_ref()?.save(cx).map(Document::from)
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        self.game.as_ref()?.rulebook()
    }

    fn leaving_warning(&self) -> Option<Phrase> {
        let status = self.player_status();
        if !self.table.is_live() || !status.is_playing() || self.table.is_kept() || self.is_kept_mission() {
            None
        } else if self.table.is_hotseat() {
            let has_progress = status.has_progress || self.table.is_resumed();
            has_progress.then(|| Phrase::new(|| t!("leave-hotseat")))
        } else {
            Some(self.game_phrase(|game| game.leaving_text()))
        }
    }

    fn leave(&mut self, is_closing: bool, cx: &mut Context) -> Departure {
        self.announcement = None;
        if let Some(club) = &mut cx.club {
            club.open_table = None;
        }
        self.table.set_on_leave(self.on_leave(is_closing));
        if let Some(module) = &self.module {
            cx.new_game.game = module.name();
        }
        if let Some(name) = self.own_name().filter(|_| cx.new_game.own_name().is_empty()) {
            cx.new_game.type_in(Field::OwnName, &name);
        }
        Departure {
            server: self.server().cloned(),
            was_unreachable: matches!(self.end(), Some(End::Unreachable(..))),
            failure: self.failure(),
        }
    }
}
