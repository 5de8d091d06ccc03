//! The window's state: which screen shows, what lies over it, and what each action does to them.

mod comforts;
mod files;
mod going;
mod input;
mod keyboard;
mod local;
mod menu;
mod overlay;
mod studio;
mod visits;

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wargame_common::protocol::{Address, Invitation};
use wargame_common::wargame::Rules;
use wargame_common::wonders::Catalog;
use wargamed::discovery::Announcement;

pub(crate) use self::input::Input;
use self::input::Press;
use self::overlay::{Overlay, Question};
use self::visits::Visit;
use crate::action::{Action, Destination};
use crate::net::Net;
use crate::play::{COUNTDOWN_STEP, Play};
use crate::replay::{Cue, Replay};
use crate::screens::chooser::Place;
use crate::screens::connect::Connect;
use crate::screens::lobby::Lobby;
use crate::screens::setup::Setup;
use crate::screens::start;
use crate::ui::keys::Stop;
use crate::ui::{Point, Rect, Scene, Style};
use crate::wargame::editor::Editor;
use crate::words::Phrase;
use crate::{preferences, theme};

enum Screen {
    Start,
    Setup,
    Editor,
    Connect(Connect),
    Lobby(Lobby),
    Play(Box<Play>),
}

pub(crate) struct App {
    net: Net,
    /// The rules of maps and saves that name none.
    rules: Arc<Rules>,
    /// The cards of the Seven Wonders games that this window starts.
    pub(crate) cards: Arc<Catalog>,
    setup: Setup,
    /// What is typed on the connect screen.
    address: String,
    screen: Screen,
    /// What lies over the screen, and how soon it needs a frame.
    replay: Option<Box<Replay>>,
    replay_frame: Option<Duration>,
    editor: Option<Box<Editor>>,
    /// From the bottom up. Only the top one shows.
    overlays: Vec<Overlay>,
    /// With the folder in which files of its kind are usually kept.
    last_file: Option<(Place, PathBuf)>,
    pointer: Option<Point>,
    press: Option<Press>,
    /// What has the keyboard, once the player has moved it there.
    focus: Option<Stop>,
    /// The last click, if it was on a button.
    last_click: Option<(Point, Instant, Action)>,
    /// Whether the window was opened for one connection, and so ends with it.
    is_one_visit: bool,
    last_visit: Option<Visit>,
    if_seat_is_gone: Option<Invitation>,
    /// The lobby that led to this table: a daemon's, or "my games".
    came_from: Option<Option<Address>>,
    came_from_editor: bool,
    /// Whether a game over the network waits for the player, and whether that is news.
    is_awaited: bool,
    has_just_come_up: bool,
    /// What tells the local network of the game that this window hosts.
    announcement: Option<Announcement>,
    /// Whether the lobby was entered to watch.
    prefers_watching: bool,
    /// Text that is waiting to be put on the clipboard.
    pub(crate) copied: Option<String>,
    exit: Option<Result<(), String>>,
}

impl App {
    pub(crate) fn new(net: Net, rules: Arc<Rules>, setup: Setup) -> App {
        App {
            net,
            rules,
            cards: Catalog::first_edition(),
            setup,
            address: String::new(),
            screen: Screen::Start,
            overlays: Vec::new(),
            last_file: None,
            pointer: None,
            press: None,
            focus: None,
            replay: None,
            replay_frame: None,
            editor: None,
            came_from_editor: false,
            is_awaited: false,
            has_just_come_up: false,
            announcement: None,
            last_click: None,
            is_one_visit: false,
            last_visit: None,
            if_seat_is_gone: None,
            came_from: None,
            prefers_watching: false,
            copied: None,
            exit: None,
        }
    }

    pub(crate) fn focus(&self) -> Option<&Stop> {
        self.focus.as_ref()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.exit.is_some()
    }

    /// Leaves any table, and says how the window ended.
    pub(crate) fn finish(self) -> Result<(), String> {
        drop((self.screen, self.announcement));
        self.net.finish();
        self.exit.unwrap_or(Ok(()))
    }

    fn play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen { Some(play) } else { None }
    }

    fn play_mut(&mut self) -> Option<&mut Play> {
        if let Screen::Play(play) = &mut self.screen { Some(play) } else { None }
    }

    /// Takes in what the daemon has sent, and the time that has passed.
    pub(crate) fn poll(&mut self) {
        self.poll_table();
        self.play_mut().and_then(|play| play.finished.take()).iter().for_each(|text| self.keep_replay(text));
        let (replay, reached) = match &mut self.screen {
            Screen::Lobby(lobby) => {
                lobby.poll();
                (lobby.replay.take(), lobby.address().filter(|_| lobby.is_live()).cloned())
            }
            Screen::Play(play) => (play.replay.take(), play.address().filter(|_| play.is_live()).cloned()),
            _ => (None, None),
        };
        replay.iter().for_each(|text| self.review_text(text));
        if let Some(address) =
            reached.filter(|address| preferences::get().recent_servers().next().as_ref() != Some(address))
        {
            preferences::update(|it| it.note_server(&address));
        }
        self.replay_frame = self.replay.as_mut().and_then(|replay| replay.tick());
        self.watch_for_turn();
    }

    fn poll_table(&mut self) {
        let Some(play) = self.play_mut() else { return };
        let faults = play.poll();
        self.replace_lost_seat();
        if !faults.is_empty() {
            self.report_faults(String::new(), &faults, 0);
        }
        // A question about a game that has moved on no longer means what it says.
        if let Some(Overlay::Question(question)) = self.overlays.last()
            && !self.play().is_some_and(|play| question.holds(play))
        {
            self.overlays.pop();
        }
    }

    /// How soon the picture changes by itself.
    pub(crate) fn next_frame(&self) -> Option<Duration> {
        match &self.screen {
            _ if self.replay_frame.is_some() => self.replay_frame,
            Screen::Lobby(lobby) => lobby.is_counting_down().then_some(COUNTDOWN_STEP),
            _ => self.play()?.next_frame(),
        }
    }

    pub(crate) fn compose(&mut self, area: Rect, measure: fn(&str, Style) -> i32) -> Scene {
        let pointer = self.focus.as_ref().map(|focus| focus.rect.centre()).or(self.pointer);
        let mut scene = Scene::new(area, pointer.filter(|_| self.overlays.is_empty()), measure);
        scene.has_focus = self.focus.is_some() || !self.overlays.is_empty();
        match (&mut self.replay, &mut self.screen) {
            (Some(replay), _) => replay.draw(&mut scene),
            (_, Screen::Start) => start::draw(&mut scene),
            (_, Screen::Lobby(lobby)) => lobby.draw(&mut scene),
            (_, Screen::Setup) => self.setup.draw(&mut scene),
            (_, Screen::Editor) => self.editor().draw(&mut scene),
            (_, Screen::Connect(connect)) => connect.draw(&mut scene, &self.address, &self.setup.own_name),
            (_, Screen::Play(play)) => play.draw(&mut scene, self.overlays.is_empty(), self.is_one_visit),
        }
        scene.pointer = pointer;
        if let Some(overlay) = self.overlays.last() {
            overlay.draw(&mut scene, self.play());
        }
        if let Some(focus) = self.focus.take() {
            self.focus = scene.find(&focus);
            match &self.focus {
                Some(focus) => scene.draw_focus(focus),
                None => return self.compose(area, measure),
            }
        }
        scene.draw_tip();
        scene
    }

    pub(crate) fn act(&mut self, action: Action) {
        match action {
            Action::Go(destination) if self.play().is_some_and(Play::is_at_stake) => {
                self.ask(Question::Leave(destination))
            }
            Action::Go(Destination::Quit) if self.editor.as_ref().is_some_and(|editor| editor.is_unsaved()) => {
                self.ask(Question::DropMap)
            }
            Action::Go(destination) => self.go(destination),
            Action::Setup(choice) => self.setup.choose(choice),
            Action::Start => self.start(),
            Action::Connect => self.connect(),
            Action::Visit(rank) => self.visit(rank),
            Action::Lobby(pick) => self.pick(pick),
            Action::Withdraw => {
                self.play_mut().into_iter().for_each(Play::give_up_seat);
                self.go(Destination::Back);
            }
            Action::Trust => self.trust(),
            Action::CopyInvitation => self.copied = self.play_mut().and_then(Play::copy_invitation),
            Action::Discard => self.discard(),
            Action::File(purpose) => self.open_chooser(purpose),
            Action::Browse(browse) => self.browse(browse),
            Action::OfferDraw => self.ask(Question::Draw),
            Action::Resign => self.ask(Question::Resign),
            Action::Replay(Cue::Close) => self.replay = None,
            Action::Play(_)
            | Action::Wargame(_)
            | Action::Wonders(_)
            | Action::Replay(_)
            | Action::Edit(_)
            | Action::Review => match (&mut self.replay, &mut self.screen, self.pointer) {
                _ if !self.overlays.is_empty() => {}
                (Some(replay), ..) => replay.act(action),
                (_, Screen::Play(play), _) => play.act(action),
                (_, Screen::Editor, pointer) => self.editor().act(action, pointer),
                _ => {}
            },
            Action::PlayOn => self.play_on(),
            Action::EditMap => self.setup.map().cloned().into_iter().for_each(|map| self.edit(map, None)),
            Action::TryMap { is_network } => self.try_map(is_network),
            Action::Preferences => self.overlays = vec![Overlay::Preferences(theme::names())],
            Action::Prefer(setting) => self.prefer(setting),
            Action::Help(game) => self.help(game),
            Action::HelpTopic(topic, page) => {
                if let Some(Overlay::Help(help)) = self.overlays.last_mut() {
                    help.turn_to(topic, page);
                }
            }
            Action::About => {
                self.notify(|| "Wargame".into(), vec![Phrase::new(|| t!("about", version = env!("CARGO_PKG_VERSION")))])
            }
            Action::Confirm => self.confirm(),
            Action::Dismiss => drop(self.overlays.pop()),
        }
    }

    fn parse_address<T: FromStr>(&mut self, typed: String) -> Option<T> {
        let address = typed.parse().ok();
        if address.is_none() {
            self.notify(
                || t!("bad-address"),
                vec![Phrase::new(move || t!("bad-address-text", typed = typed.as_str()))],
            );
        }
        address
    }
}
