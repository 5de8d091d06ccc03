//! All that a screen can reach beyond its own state.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;
use std::time::Duration;

use wargame_common::fault::Fault;
use wargame_common::protocol::Address;

use super::progress::ProgressStore;
use super::route::Trail;
use super::{
    Club, GameFile, Games, NewGame, NewGameAction, Notice, Place, PreferenceStore, Preferences, Question, Route, Screen,
};
use crate::art::{Clip, Sound, Theme};
use crate::ports::{Ports, Site, Storage};
use crate::ui::Action;
use crate::words::{self, Phrase};

/// How many faults a dialog lists.
pub(super) const FAULTS_SHOWN: usize = 7;

/// A change to the stack of screens. The app makes it once the screen that asked has returned.
pub(crate) enum Navigation {
    /// With no question asked.
    Go(Route),
    /// This page in place of the bottom one. What lies over that stays.
    Replace(Box<dyn Screen>),
    /// This page over the bottom one, in place of all that lies over it.
    Cover(Box<dyn Screen>),
    OpenDialog(Box<dyn Screen>),
    /// The top screen closes, unless it is the only one.
    Close,
    CloseDialogs,
    /// The top page gets this action, whatever dialog lies over it.
    TellPage(Action),
}

pub(crate) struct Context {
    pub(crate) ports: Rc<Ports>,
    pub(crate) games: Games,
    pub(crate) theme: Rc<Theme>,
    pub(super) preferences: PreferenceStore,
    /// What the new-game screen was last set to, with the players' names.
    pub(crate) new_game: NewGame,
    pub(crate) trail: Trail,
    /// The last file that was read or written, with the folder in which files of its kind are usually kept.
    pub(crate) last_file: Option<(Place, PathBuf)>,
    /// Text that is waiting to be put on the clipboard.
    pub(crate) copied: Option<String>,
    /// Whether the player last pointed with a finger.
    pub(crate) is_touched: bool,
    /// The club that the player is at, or last was as a member.
    pub(crate) club: Option<Club>,
    /// Whether something has come to wait for the player, for which no bell has rung.
    pub(crate) has_call: bool,
    /// Whether the player has a seat in a rated game that goes on, under whatever shows.
    pub(crate) is_in_rated_game: bool,
    pub(super) progress: RefCell<ProgressStore>,
    /// Those that the shell has yet to play.
    sounds: RefCell<Vec<Sound>>,
    navigations: VecDeque<Navigation>,
}

impl Context {
    pub(crate) fn new(ports: Ports, games: Games, preferences: PreferenceStore) -> Context {
        Context {
            progress: ProgressStore::load(&ports).into(),
            sounds: RefCell::default(),
            is_in_rated_game: false,
            ports: Rc::new(ports),
            new_game: NewGame::new(&games),
            games,
            theme: Rc::default(),
            preferences,
            trail: Trail::default(),
            last_file: None,
            copied: None,
            is_touched: false,
            club: None,
            has_call: false,
            navigations: VecDeque::new(),
        }
    }

    /// The time, since some moment in the past.
    pub(crate) fn now(&self) -> Duration {
        self.ports.platform.now()
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.ports.storage
    }

    /// The daemon that served the client as a page, if one did.
    pub(crate) fn site_address(&self) -> Option<Address> {
        self.ports.site().map(Site::address)
    }

    /// Has the next game be one with friends elsewhere, or else one at this screen.
    pub(crate) fn set_network(&mut self, is_network: bool) {
        self.new_game.is_network = is_network;
        self.new_game.server = self.site_address().filter(|_| is_network);
    }

    /// Has a sound played, once however often it is asked for before the next frame.
    pub(crate) fn play(&self, sound: Sound) {
        let mut sounds = self.sounds.borrow_mut();
        if !sounds.contains(&sound) {
            sounds.push(sound);
        }
    }

    /// Those that were asked for, at the player's volume.
    pub(crate) fn take_sounds(&mut self) -> Vec<Clip> {
        let level = f32::from(self.preferences().volume()) / f32::from(Preferences::LOUDEST);
        let is_heard = !self.preferences().mute && level > 0.0;
        // The ear hears even steps in about the square.
        self.sounds
            .take()
            .into_iter()
            .filter(|_| is_heard)
            .map(|sound| sound.clip(&self.theme, level * level))
            .collect()
    }

    /// Logs a failure that does not stop the player.
    pub(crate) fn warn(&self, message: &str) {
        self.ports.platform.warn(message);
    }

    pub(crate) fn preferences(&self) -> &Preferences {
        self.preferences.get()
    }

    pub(crate) fn update_preferences(&mut self, change: impl Fn(&mut Preferences)) {
        self.preferences.update(&self.ports, change);
    }

    /// Keeps the user's name, as it is typed now, for the next run.
    pub(crate) fn remember_name(&mut self) {
        let name = self.new_game.own_name().to_owned();
        self.update_preferences(|preferences| preferences.name.clone_from(&name));
    }

    /// Puts a daemon that has answered first among the recent ones.
    pub(crate) fn note_server(&mut self, address: &Address) {
        if self.preferences().recent_servers().next().as_ref() != Some(address) {
            self.update_preferences(|preferences| preferences.note_server(address));
        }
    }

    /// Chooses a map or a position, from this file, for the next game.
    pub(crate) fn offer(&mut self, file: &GameFile, path: &Path) {
        let game = self.games.get(file.content().game());
        game.setup().borrow_mut().offer(file, path);
        self.new_game.game = game.name();
        for (rank, level) in (0..).zip(file.content().computers().unwrap_or_default()) {
            self.new_game.choose(NewGameAction::Bot(rank, level));
        }
    }

    pub(crate) fn navigate(&mut self, navigation: Navigation) {
        self.navigations.push_back(navigation);
    }

    /// The oldest change to the stack that has yet to be made.
    pub(crate) fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigations.pop_front()
    }

    /// Leaves for another page, with no question asked.
    pub(crate) fn go(&mut self, route: Route) {
        self.navigate(Navigation::Go(route));
    }

    /// Puts a page in place of the bottom one.
    pub(crate) fn show(&mut self, page: impl Screen) {
        self.navigate(Navigation::Replace(Box::new(page)));
    }

    /// Gives the top page an action, as though the player had asked for it there.
    pub(crate) fn tell_page(&mut self, action: impl Into<Action>) {
        self.navigate(Navigation::TellPage(action.into()));
    }

    pub(crate) fn open_dialog(&mut self, dialog: impl Screen) {
        self.navigate(Navigation::OpenDialog(Box::new(dialog)));
    }

    pub(crate) fn close_dialogs(&mut self) {
        self.navigate(Navigation::CloseDialogs);
    }

    /// The question takes the place of one that is open.
    pub(crate) fn ask(&mut self, question: Question) {
        self.open_dialog(question);
    }

    /// Tells the player one thing, in a dialog.
    pub(crate) fn notify(&mut self, title: impl Fn() -> String + 'static, text: impl Fn() -> String + 'static) {
        self.open_dialog(Notice::new(title, vec![Phrase::new(text)]));
    }

    /// Tells the player why a file cannot be loaded. It has `unlisted` faults besides these.
    pub(crate) fn report_faults(&mut self, file: String, faults: &[Fault], unlisted: usize) {
        let mut lines = vec![Phrase::verbatim(file)];
        lines.extend(faults.iter().take(FAULTS_SHOWN).cloned().map(|fault| Phrase::new(move || words::fault(&fault))));
        let more = faults.len().saturating_sub(FAULTS_SHOWN) + unlisted;
        if more > 0 {
            lines.push(Phrase::new(move || t!("more-faults", count = more)));
        }
        self.open_dialog(Notice::new(|| t!("cannot-load"), lines));
    }

    /// Reads a typed address or invitation, or tells the player that it is none.
    pub(crate) fn parse_address<T: FromStr>(&mut self, typed: String) -> Option<T> {
        let address = typed.parse().ok();
        if address.is_none() {
            self.notify(|| t!("bad-address"), move || t!("bad-address-text", typed = typed.as_str()));
        }
        address
    }
}
