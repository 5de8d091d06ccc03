//! The window's state: which screen shows, what lies over it, and what each action does to them.

mod files;
mod input;
mod local;
mod menu;
mod overlay;
mod visits;

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wargame_common::protocol::{Address, Invitation};
use wargame_common::wargame::Rules;
use wargame_common::wonders::Catalog;

pub(crate) use self::input::Input;
use self::input::Press;
use self::overlay::{Overlay, Question};
use self::visits::Visit;
use crate::action::{Action, Destination};
use crate::net::{End, Net};
use crate::play::{COUNTDOWN_STEP, Play};
use crate::screens::chooser::Purpose;
use crate::screens::lobby::Lobby;
use crate::screens::setup::{Choice, Setup};
use crate::screens::{connect, start};
use crate::ui::{Point, Rect, Scene, Style};
use crate::words::{self, Phrase};

enum Screen {
    Start,
    Setup,
    Connect { is_spy: bool },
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
    /// From the bottom up. Only the top one shows.
    overlays: Vec<Overlay>,
    last_file: Option<PathBuf>,
    pointer: Option<Point>,
    press: Option<Press>,
    /// The last click, if it was on a button.
    last_click: Option<(Point, Instant, Action)>,
    /// Whether the window was opened for one connection, and so ends with it.
    is_one_visit: bool,
    last_visit: Option<Visit>,
    if_seat_is_gone: Option<Invitation>,
    /// The lobby that led to this table: a daemon's, or "my games".
    came_from: Option<Option<Address>>,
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

    pub(crate) fn report_broken_tiles(&mut self, files: Vec<String>) {
        if !files.is_empty() {
            self.notify(
                || t!("theme-broken"),
                files.into_iter().map(|line| Phrase::new(move || line.clone())).collect(),
            );
        }
    }

    pub(crate) fn is_done(&self) -> bool {
        self.exit.is_some()
    }

    /// Leaves any table, and says how the window ended.
    pub(crate) fn finish(self) -> Result<(), String> {
        drop(self.screen);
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
        if let Screen::Lobby(lobby) = &mut self.screen {
            lobby.poll();
        }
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
            Screen::Lobby(lobby) => lobby.is_counting_down().then_some(COUNTDOWN_STEP),
            _ => self.play()?.next_frame(),
        }
    }

    pub(crate) fn compose(&mut self, area: Rect, measure: fn(&str, Style) -> i32) -> Scene {
        let mut scene = Scene::new(area, self.pointer.filter(|_| self.overlays.is_empty()), measure);
        match &mut self.screen {
            Screen::Start => start::draw(&mut scene),
            Screen::Lobby(lobby) => lobby.draw(&mut scene),
            Screen::Setup => self.setup.draw(&mut scene),
            Screen::Connect { is_spy } => connect::draw(&mut scene, *is_spy, &self.address, &self.setup.own_name),
            Screen::Play(play) => play.draw(&mut scene, self.overlays.is_empty(), self.is_one_visit),
        }
        scene.pointer = self.pointer;
        if let Some(overlay) = self.overlays.last() {
            overlay.draw(&mut scene, self.play());
        }
        scene.draw_tip();
        scene
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Go(destination) if self.play().is_some_and(Play::is_at_stake) => {
                self.ask(Question::Leave(destination))
            }
            Action::Go(destination) => self.go(destination),
            Action::Setup(choice) => self.setup.choose(choice),
            Action::Start => self.start(),
            Action::Connect => self.connect(),
            Action::Lobby(pick) => self.pick(pick),
            Action::Withdraw => {
                self.play_mut().into_iter().for_each(Play::give_up_seat);
                self.go(Destination::Back);
            }
            Action::Trust => self.trust(),
            Action::CopyInvitation => self.copied = self.play_mut().and_then(Play::copy_invitation),
            Action::Discard => self.discard(),
            Action::Load => self.open_chooser(Purpose::Load),
            Action::Save => self.open_chooser(Purpose::Save),
            Action::OpenMap => self.open_chooser(Purpose::Map),
            Action::Browse(browse) => self.browse(browse),
            Action::OfferDraw => self.ask(Question::Draw),
            Action::Resign => self.ask(Question::Resign),
            Action::Play(_) | Action::Wargame(_) | Action::Wonders(_) => {
                if let (true, Some(play)) = (self.overlays.is_empty(), self.play_mut()) {
                    play.act(action);
                }
            }
            Action::Speak(language) => words::choose(language),
            Action::Help(game) => {
                let game = game.or(self.play().and_then(Play::kind)).unwrap_or(self.setup.game);
                self.overlays = vec![Overlay::Help(game)];
            }
            Action::About => {
                self.notify(|| "Wargame".into(), vec![Phrase::new(|| t!("about", version = env!("CARGO_PKG_VERSION")))])
            }
            Action::Confirm => self.confirm(),
            Action::Dismiss => drop(self.overlays.pop()),
        }
    }

    fn go(&mut self, destination: Destination) {
        self.overlays.clear();
        let is_one_visit = std::mem::take(&mut self.is_one_visit);
        self.setup.game = self.play().and_then(Play::kind).unwrap_or(self.setup.game);
        let (daemon, came_from) = (self.daemon(), self.came_from.clone());
        let is_unreachable = matches!(daemon, Some((_, Some(End::Unreachable(..))))) && !self.address.is_empty();
        let daemon = daemon.map(|(address, _)| address);
        let ends = destination == Destination::Quit || (destination == Destination::Back && is_one_visit);
        self.play().into_iter().for_each(|play| play.part(destination == Destination::Quit));
        if ends {
            self.exit = Some(self.play().and_then(Play::failure).filter(|_| is_one_visit).map_or(Ok(()), Err));
            return;
        }
        if let Some(name) = self.play().and_then(Play::own_name).filter(|_| self.setup.own_name.is_empty()) {
            self.setup.own_name = name;
        }
        // The old screen goes first, and so frees its seat for the lobby to list.
        (self.screen, self.came_from, self.setup.server) = (Screen::Start, None, None);
        let lobby = |address: Option<Address>| {
            Screen::Lobby(Lobby::open(&self.net, address.map(|address| (address, None)), &self.setup.own_name))
        };
        self.screen = match (destination, came_from) {
            (Destination::Back, _) if is_unreachable => Screen::Connect { is_spy: self.prefers_watching },
            (Destination::Back, Some(address)) => lobby(address),
            (Destination::Lobby, _) => lobby(daemon),
            (Destination::MyGames, _) => lobby(None),
            (Destination::NewTable, _) => {
                (self.came_from, self.setup.server) = (Some(daemon.clone()), daemon);
                Screen::Setup
            }
            (Destination::NewGame, _) => Screen::Setup,
            (Destination::Hotseat | Destination::Host, _) => {
                self.setup.choose(Choice::Network(destination == Destination::Host));
                Screen::Setup
            }
            (Destination::Join | Destination::Spy, _) => Screen::Connect { is_spy: destination == Destination::Spy },
            (Destination::Start | Destination::Back | Destination::Quit, _) => Screen::Start,
        };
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
