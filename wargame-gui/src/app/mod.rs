//! The window's state: which screen shows, what lies over it, and what each action does to them.

mod files;
mod input;
mod menu;
mod overlay;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wargame_common::protocol::Address;
use wargame_common::wargame::Rules;

pub(crate) use self::input::Input;
use self::input::Press;
use self::overlay::{Overlay, Question};
use crate::action::{Action, Destination};
use crate::net::{Net, Target};
use crate::play::{Mode, Play};
use crate::screens::chooser::Purpose;
use crate::screens::setup::{Choice, Setup};
use crate::screens::{connect, start};
use crate::ui::{Point, Rect, Scene, Style};
use crate::words::{self, Phrase};

enum Screen {
    Start,
    Setup,
    Connect { is_spy: bool },
    Play(Box<Play>),
}

pub(crate) struct App {
    net: Net,
    /// The rules of maps and saves that name none.
    rules: Arc<Rules>,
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
    exit: Option<Result<(), String>>,
}

impl App {
    pub(crate) fn new(net: Net, rules: Arc<Rules>, setup: Setup) -> App {
        App {
            net,
            rules,
            setup,
            address: String::new(),
            screen: Screen::Start,
            overlays: Vec::new(),
            last_file: None,
            pointer: None,
            press: None,
            last_click: None,
            is_one_visit: false,
            exit: None,
        }
    }

    pub(crate) fn launch_hotseat(&mut self, has_map: bool) {
        self.act(if has_map { Action::Start } else { Action::Go(Destination::Hotseat) });
    }

    pub(crate) fn launch_host(&mut self, address: &Address) -> Result<(), String> {
        self.setup.choose(Choice::Network(true));
        self.host(address).map_err(|cause| format!("cannot listen on {address}: {cause}"))
    }

    pub(crate) fn launch_guest(&mut self, address: Address, is_spy: bool) {
        self.visit(address, is_spy);
        self.is_one_visit = true;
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
        let Some(play) = self.play_mut() else { return };
        let faults = play.poll();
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
        self.play()?.next_frame()
    }

    pub(crate) fn compose(&mut self, area: Rect, measure: fn(&str, Style) -> i32) -> Scene {
        let mut scene = Scene::new(area, self.pointer.filter(|_| self.overlays.is_empty()), measure);
        match &mut self.screen {
            Screen::Start => start::draw(&mut scene),
            Screen::Setup => self.setup.draw(&mut scene),
            Screen::Connect { is_spy } => connect::draw(&mut scene, *is_spy, &self.address, &self.setup.own_name),
            Screen::Play(play) => play.draw(&mut scene, self.overlays.is_empty(), self.is_one_visit),
        }
        scene.pointer = self.pointer;
        if let Some(overlay) = self.overlays.last() {
            overlay.draw(&mut scene, self.play());
        }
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
            Action::Load => self.open_chooser(Purpose::Load),
            Action::Save => self.open_chooser(Purpose::Save),
            Action::OpenMap => self.open_chooser(Purpose::Map),
            Action::Browse(browse) => self.browse(browse),
            Action::OfferDraw => self.ask(Question::Draw),
            Action::Resign => self.ask(Question::Resign),
            Action::Play(intent) => {
                if let (true, Some(play)) = (self.overlays.is_empty(), self.play_mut()) {
                    play.act(intent);
                }
            }
            Action::Speak(language) => words::choose(language),
            Action::Help => self.overlays = vec![Overlay::Help],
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
        self.screen = match destination {
            Destination::Back if is_one_visit => {
                self.exit = Some(self.play().and_then(Play::failure).map_or(Ok(()), Err));
                return;
            }
            Destination::Quit => {
                self.exit = Some(Ok(()));
                return;
            }
            Destination::Start | Destination::Back => Screen::Start,
            Destination::NewGame => Screen::Setup,
            Destination::Hotseat | Destination::Host => {
                self.setup.choose(Choice::Network(destination == Destination::Host));
                Screen::Setup
            }
            Destination::Join | Destination::Spy => Screen::Connect { is_spy: destination == Destination::Spy },
        };
    }

    fn start(&mut self) {
        let Some(house) = self.setup.house(&self.rules) else { return };
        if house.is_hotseat {
            let target = self.net.start(house, None);
            let links = [&self.setup.own_name, &self.setup.other_name].map(|name| self.net.link(target.clone(), name));
            self.screen = Screen::Play(Play::new(Mode::Hotseat, links.into()).into());
        } else if let Some(address) = self.parse_address(self.setup.listen.clone())
            && let Err(cause) = self.host(&address)
        {
            let text = move || t!("cannot-listen", address = address.to_string(), cause = cause.to_string());
            self.notify(|| t!("cannot-host"), vec![Phrase::new(text)]);
        }
    }

    fn host(&mut self, address: &Address) -> std::io::Result<()> {
        let Some(house) = self.setup.house(&self.rules) else { return Ok(()) };
        let (listener, bound) = self.net.bind(address)?;
        let link = self.net.link(self.net.start(house, Some(listener)), &self.setup.own_name);
        self.screen = Screen::Play(Play::new(Mode::Host(bound), vec![link]).into());
        Ok(())
    }

    fn connect(&mut self) {
        if let Screen::Connect { is_spy } = self.screen
            && let Some(address) = self.parse_address(self.address.clone())
        {
            self.visit(address, is_spy);
        }
    }

    fn visit(&mut self, address: Address, is_spy: bool) {
        let link = self.net.link(Target::Remote(address.clone()), &self.setup.own_name);
        self.screen = Screen::Play(Play::new(Mode::Guest { address, is_spy }, vec![link]).into());
    }

    fn parse_address(&mut self, typed: String) -> Option<Address> {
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
