//! Starting the client: what its command line may set, and the screen that it opens on.

use std::io;
use std::path::{Path, PathBuf};

use wargame_common::fault::Faults;
use wargame_common::protocol::{Address, Invitation};

use super::pointer::Pointer;
use super::stack::Stack;
use super::touch::Fingers;
use super::{App, Moment};
use crate::art::{Rasters, themes};
use crate::games::{self, GameData};
use crate::kit::{Context, GameFile, Location, Notice, PreferenceStore, Route, UnreadablePreferences};
use crate::ports::Ports;
use crate::screens::start::StartScreen;
use crate::screens::{crashed, local, replay, visits};
use crate::ui::{Field, Zoom};
use crate::words::{self, Language, Phrase, ThemeTexts};

/// What a run starts with. Whatever is not given comes from the preferences.
#[derive(Default)]
pub struct Startup {
    /// The rules and cards of the games that this window starts.
    pub data: GameData,
    /// The language.
    pub language: Option<Language>,
    /// The language of a user who has chosen none. By default, English.
    pub locale_language: Option<Language>,
    /// A theme's name or folder.
    pub theme: Option<PathBuf>,
    /// The user's name.
    pub name: Option<String>,
    /// The name of the game that the new-game screen starts on.
    pub game: Option<String>,
    /// Whether the screen is a phone's or a tablet's.
    pub is_handheld: bool,
}

/// Why the client cannot start as it was asked to.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartupError {
    /// The theme that was asked for is not there. With the names of those that are.
    #[error("{path}: there is no such folder, and the themes are {known}", path = .0.display(), known = .1.join(", "))]
    NoSuchTheme(PathBuf, Vec<String>),
    /// The game cannot be hosted at this address.
    #[error("cannot listen on {0}: {1}")]
    CannotHost(Address, #[source] io::Error),
}

/// Where the client opens.
pub enum Launch {
    /// At the table that it was at when it last ended, or else on the start screen.
    Usual,
    /// On the new-game screen, for hotseat.
    Setup,
    /// In hotseat, at the first turn of what is set up.
    Hotseat,
    /// Hosting what is set up, at this address.
    Host(Address),
    /// At another daemon's table, as a player.
    Join(Invitation),
    /// The same, as a spy.
    Spy(Invitation),
    /// In the tutorial.
    Tutorial,
    /// In the map editor, with a blank map.
    NewMap,
    /// In the map editor, with this map, and its file if it should be saved there again.
    Edit(GameFile, Option<PathBuf>),
    /// In this replay.
    Replay(GameFile),
    /// In hotseat, with the saved game from this file.
    Resume(GameFile, PathBuf),
    /// Wherever a page's address leads.
    At(Location),
}

impl App {
    /// Reads the preferences and the theme. What is wrong with either is told to the player once the app is launched.
    pub fn new(ports: Ports, startup: Startup) -> Result<App, StartupError> {
        let (preferences, unreadable) = PreferenceStore::load(&*ports.storage);
        let preferred = preferences.get().clone();
        let language = startup.language.or(preferred.language).or(startup.locale_language).unwrap_or(Language::En);
        words::choose(language, &ThemeTexts::new());

        let mut cx = Context::new(ports, games::all(&startup.data), preferences);
        for game in cx.games.iter() {
            game.note_where_own_files_are(&cx.ports, &preferred);
        }
        cx.is_touched = startup.is_handheld;
        let name = startup.name.unwrap_or_else(|| Field::OwnName.fit(&preferred.name));
        cx.new_game.type_in(Field::OwnName, &name);
        if let Some(game) = startup.game.and_then(|name| cx.games.named(&name)) {
            cx.new_game.game = game.name();
        }
        if let Some(site) = cx.site_address().filter(|site| cx.is_signed_in_at(site)) {
            cx.attend_club(&site);
        }
        choose_theme(startup.theme, preferred.theme, &mut cx)?;
        if let Some(unreadable) = unreadable {
            report_preferences(unreadable, &mut cx);
        }
        Ok(App {
            stack: Stack::new(Box::<StartScreen>::default()),
            cx,
            pointer: Pointer::default(),
            fingers: Fingers::default(),
            is_on_a_tip: false,
            is_handheld: startup.is_handheld,
            zoom: Zoom::NONE,
            awaited_file: None,
            focus: None,
            typing: None,
            moment: Moment::default(),
            has_changed_under_menu: false,
            is_hurried: false,
            rasters: Rasters::default(),
            is_awaited: false,
            has_just_come_up: false,
            exit: None,
        })
    }

    /// Reads a map, a saved game or a replay of any game.
    pub fn read_file(&self, text: &str) -> Result<GameFile, Faults> {
        self.cx.games.read(text)
    }

    /// Sets up the map or the position from this file.
    pub fn offer(&mut self, file: &GameFile, path: &Path) {
        let chosen = self.cx.new_game.game;
        self.cx.offer(file, path);
        self.cx.new_game.game = chosen;
    }

    /// Opens the first screen.
    pub fn launch(&mut self, launch: Launch) -> Result<(), StartupError> {
        // What `new` has to tell the player goes over that screen.
        let notices: Vec<_> = std::iter::from_fn(|| self.cx.take_navigation()).collect();
        open_first_screen(launch, &mut self.cx)?;
        self.follow_navigations();
        for notice in notices {
            self.cx.navigate(notice);
        }
        self.follow_navigations();
        Ok(())
    }
}

/// A theme that was `asked` for must be there. One that is only `preferred` may have gone.
fn choose_theme(asked: Option<PathBuf>, preferred: Option<String>, cx: &mut Context) -> Result<(), StartupError> {
    let is_asked = asked.is_some();
    let theme = asked.unwrap_or_else(|| preferred.as_deref().unwrap_or(themes::usual(&cx.ports)).into());
    let faults = match cx.choose_theme(&theme) {
        Some(faults) => faults,
        None if is_asked => return Err(StartupError::NoSuchTheme(theme, themes::names(&cx.ports))),
        None => vec![t!("theme-missing", name = theme.display().to_string())],
    };
    cx.report_theme(faults);
    Ok(())
}

fn report_preferences(UnreadablePreferences { path, faults }: UnreadablePreferences, cx: &mut Context) {
    let lines = vec![
        Phrase::verbatim(path.display().to_string()),
        Phrase::new(move || faults.listed().iter().map(words::fault).collect()),
        Phrase::new(|| t!("preferences-unread-text")),
    ];
    cx.open_dialog(Notice::new(|| t!("preferences-unread"), lines));
}

fn open_first_screen(launch: Launch, cx: &mut Context) -> Result<(), StartupError> {
    match launch {
        Launch::Usual => {
            if !visits::return_to_last_table(cx) {
                crashed::offer_game(cx);
            }
        }
        Launch::Setup => {
            cx.go(Route::Hotseat(None));
            crashed::offer_game(cx);
        }
        Launch::Hotseat => local::start(cx),
        Launch::Host(address) => {
            cx.set_network(true);
            // Its guests may still be trying to come back, and a new game would turn them away.
            let is_offered = crashed::offer_hosted_game(&address, cx);
            if !is_offered {
                local::host(&address, cx).map_err(|cause| StartupError::CannotHost(address, cause))?;
            }
        }
        Launch::Join(invitation) => visits::visit_once(invitation, false, cx),
        Launch::Spy(invitation) => visits::visit_once(invitation, true, cx),
        Launch::Tutorial => cx.go(Route::Tutorial),
        Launch::NewMap => cx.go(Route::Editor),
        Launch::Edit(map, path) => {
            cx.games.get(map.content().game()).edit(&map, path, cx);
        }
        Launch::Replay(file) => replay::show(file, cx),
        Launch::At(location) => cx.go(Route::At(location)),
        Launch::Resume(file, path) => cx.go(Route::Resume(file, path)),
    }
    Ok(())
}
