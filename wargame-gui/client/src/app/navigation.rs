//! Gives each action to the screen that shows, and does what no screen does: going from one to another.

use wargame_common::game::Level;
use wargame_common::protocol::Address;

use super::App;
use crate::kit::{
    Answer, Context, Departure, Document, GameFile, Handled, Location, Navigation, NewGameAction, Open, OriginLobby,
    Purpose, Question, Route, SaveAs, Setting,
};
use crate::screens::chooser::Chooser;
use crate::screens::club::{ClubScreen, commands, signing_in};
use crate::screens::connect::ConnectScreen;
use crate::screens::files::LoadGame;
use crate::screens::help::HelpSheet;
use crate::screens::lobby::LobbyScreen;
use crate::screens::menu::MenuSheet;
use crate::screens::preferences::PreferencesSheet;
use crate::screens::setup::SetupScreen;
use crate::screens::start::StartScreen;
use crate::screens::{local, puzzles, replay, visits};
use crate::ui::Action;

impl App {
    /// Does what the player asks.
    pub(crate) fn act(&mut self, action: &Action) -> Handled {
        let handled = match self.stack.top_mut().act(action, &mut self.cx) {
            Handled::Yes => Handled::Yes,
            Handled::No => self.act_for_any_screen(action),
        };
        self.follow_navigations();
        handled
    }

    fn act_for_any_screen(&mut self, action: &Action) -> Handled {
        if let Some(route) = action.get() {
            self.ask_and_go(route);
        } else if let Some(open) = action.get() {
            self.open(open);
        } else if let Some(setting) = action.get::<Setting>() {
            self.cx.prefer(&setting);
            if matches!(setting, Setting::Language(_)) && self.cx.account().is_some() {
                signing_in::tell_language(&mut self.cx);
            }
        } else if let Some(action) = action.get() {
            commands::carry_out(action, &mut self.cx);
        } else if let Some(load) = action.get::<LoadGame>() {
            self.ask_and_go(load.route());
        } else if let Some(Answer::Dismiss) = action.get() {
            self.cx.navigate(Navigation::Close);
        } else {
            return Handled::No;
        }
        Handled::Yes
    }

    /// Makes the changes to the stack that screens have asked for. Says whether there were any.
    pub(super) fn follow_navigations(&mut self) -> bool {
        let mut has_changed = false;
        while let Some(navigation) = self.cx.take_navigation() {
            has_changed = true;
            match navigation {
                Navigation::Go(route) => self.go(route),
                Navigation::Replace(page) => self.stack.replace_bottom(page),
                Navigation::Cover(page) => self.stack.cover(page),
                Navigation::OpenDialog(dialog) => self.stack.open_dialog(dialog),
                Navigation::Close => self.stack.close_top(),
                Navigation::CloseDialogs => self.stack.close_dialogs(),
                Navigation::TellPage(action) => {
                    if self.stack.page_mut().act(&action, &mut self.cx) == Handled::No {
                        self.act_for_any_screen(&action);
                    }
                }
            }
        }
        has_changed
    }

    /// Offers the way to a live tournament game as it begins, whatever shows, unless that is its table.
    ///
    /// A call that shows is answered first, since the next would take its place.
    pub(super) fn call_to_live_game(&mut self) {
        let Some(club) = self.cx.club.as_mut().filter(|_| !self.stack.has_call()) else { return };
        let Some(table) = club.take_live_game() else { return };
        if self.stack.bottom().location() == Some(Location::Table(table.clone())) {
            return;
        }
        let route = Route::TableAt(club.address.clone(), table);
        let go = move |cx: &mut Context| cx.tell_page(route);
        let question =
            Question::new(|| t!("tournament-calls"), || t!("tournament-calls-text"), || t!("go-to-game"), go);
        self.cx.ask(question.or_later());
    }

    fn open(&mut self, open: Open) {
        let page = self.stack.page();
        let cx = &mut self.cx;
        match open {
            Open::File(purpose) => self.open_file(purpose),
            Open::Menu => {
                let entries = self.menu_without_buttons();
                self.cx.open_dialog(MenuSheet { entries });
            }
            Open::Preferences => {
                cx.close_dialogs();
                cx.open_dialog(PreferencesSheet::open(cx));
            }
            Open::Help(game) => {
                cx.close_dialogs();
                cx.open_dialog(HelpSheet::open(game, page.rulebook(), cx));
            }
            Open::About => cx.notify(|| "Wargame".into(), || t!("about", version = env!("CARGO_PKG_VERSION"))),
        }
    }

    /// A page has no folders to choose from: it hands a file over at once, and is handed one by the browser.
    fn open_file(&mut self, purpose: Purpose) {
        let cx = &mut self.cx;
        let document = if purpose.writes() { self.stack.page().document(cx) } else { None };
        match (cx.ports.site(), document) {
            (None, document) => cx.open_dialog(Chooser::open(purpose, document, cx)),
            (Some(_), Some(Document { file, known_name })) => {
                let name = known_name.unwrap_or_else(|| file.suggested_name(purpose));
                cx.tell_page(SaveAs { purpose, path: name.into() });
            }
            (Some(site), None) if !purpose.writes() => {
                self.awaited_file = Some(purpose);
                site.pick_file();
            }
            (Some(_), None) => {}
        }
    }

    /// Asks first if a game would be abandoned, and then if work would be lost.
    fn ask_and_go(&mut self, route: Route) {
        match self.stack.bottom().leaving_warning() {
            Some(warning) => self.cx.ask(Question::leave(warning, |cx| go_unless_work_is_lost(route, cx))),
            None => go_unless_work_is_lost(route, &mut self.cx),
        }
    }

    fn go(&mut self, route: Route) {
        let address = self.location().or_else(|| self.stack.bottom().location());
        self.stack.close_all_but_bottom();
        self.focus = None;
        let is_one_visit = std::mem::take(&mut self.cx.trail.is_one_visit);
        let departure = self.stack.bottom_mut().leave(route == Route::Quit, &mut self.cx);
        if route == Route::Quit || (route == Route::Back && is_one_visit) {
            self.exit = Some(departure.failure.filter(|_| is_one_visit).map_or(Ok(()), Err));
            return;
        }
        // The old page goes first, and so frees its seat for the lobby to list.
        self.stack.replace_bottom(Box::<StartScreen>::default());
        arrive(route, departure, address, &mut self.cx);
    }
}

fn go_unless_work_is_lost(route: Route, cx: &mut Context) {
    if route == Route::Quit && cx.games.iter().any(|game| game.has_unsaved_work()) {
        cx.ask(Question::new(|| t!("drop-map-title"), || t!("drop-map-text"), || t!("quit"), |cx| cx.go(route)));
    } else {
        cx.go(route);
    }
}

/// Shows the page at the end of a route, in place of the start screen. The page that was left had this `address`.
fn arrive(route: Route, departure: Departure, address: Option<Location>, cx: &mut Context) {
    let came_from_editor = std::mem::take(&mut cx.trail.came_from_editor);
    let came_from_lobby = cx.trail.lobby.take();
    cx.new_game.server = None;
    let server = departure.server.clone().or(cx.site_address());
    // A member goes on hearing of their games, wherever they are.
    if cx.home().is_some_and(|home| home.account.is_none()) && route == Route::Start {
        cx.club = None;
    }
    // A browser's Back leads to the finished game's address, where its table may have closed since.
    if let Some((review, place)) = cx.trail.review.take()
        && (route == Route::Back || place.clone().is_some_and(|place| route == Route::At(place)))
    {
        return replay::resume_review(review, place, cx);
    }
    match route {
        Route::Back if came_from_editor => show_editor(cx),
        Route::Back if departure.was_unreachable && !cx.trail.typed_address.is_empty() => {
            cx.show(ConnectScreen::open(cx.trail.prefers_watching, cx));
        }
        Route::Back => match came_from_lobby {
            Some(OriginLobby::Server(address)) => show_lobby(Some(address), cx),
            Some(OriginLobby::MyGames) => show_lobby(None, cx),
            None => {}
        },
        Route::Lobby => show_lobby(server.or_else(|| Some(cx.club.as_ref()?.address.clone())), cx),
        Route::Club(page) => {
            if let Some(address) = server {
                let screen = ClubScreen::open(address, page, cx);
                cx.show(screen);
            }
        }
        Route::Table(table) => {
            if let Some(address) = server {
                visits::visit_table(address, table, cx);
            }
        }
        Route::TableAt(address, table) => visits::visit_table(address, table, cx),
        Route::MyGames => show_lobby(None, cx),
        Route::Join => cx.show(ConnectScreen::open(false, cx)),
        Route::Spy => cx.show(ConnectScreen::open(true, cx)),
        Route::NewGame if cx.ports.site().is_some() => show_setup(None, cx.new_game.is_network, cx),
        Route::NewGame => cx.show(SetupScreen),
        Route::NewTable => {
            cx.trail.lobby = Some(departure.server.clone().map_or(OriginLobby::MyGames, OriginLobby::Server));
            cx.new_game.is_network |= cx.ports.site().is_some();
            cx.new_game.server = departure.server;
            cx.show(SetupScreen);
        }
        Route::Hotseat(game) => show_setup(game, false, cx),
        Route::Solo(game) => {
            show_setup(Some(game), false, cx);
            cx.new_game.play_alone();
        }
        Route::Host(game) => show_setup(game, true, cx),
        Route::Trial { game, is_network } => start_trial(game, is_network, cx),
        Route::Resume(file, path) => local::resume(&file, &path, cx),
        Route::Solitaire(create, players) => local::start_table(create, players, cx),
        Route::Try(create, players, review) => {
            replay::introduce_try(&review, cx);
            cx.trail.review = Some((*review, address));
            local::start_table(create, players, cx);
        }
        Route::Campaign(file) => show_campaign(file.as_ref(), cx),
        Route::Puzzles(game) => puzzles::show_list(game, cx),
        Route::Puzzle(name) => puzzles::show_shipped(name, cx),
        Route::OwnPuzzle(file) => puzzles::show(file, None, cx),
        Route::Tutorial => local::start_tutorial(cx),
        Route::Guide(game) => local::start_guide(&game, cx),
        Route::Editor => show_editor(cx),
        Route::At(location) => go_to_location(location, cx),
        Route::Start | Route::Quit => {}
    }
}

fn go_to_location(location: Location, cx: &mut Context) {
    match location {
        Location::Start => {}
        Location::Lobby => cx.go(Route::Lobby),
        Location::NewGame => cx.go(Route::NewGame),
        Location::Editor => cx.go(Route::Editor),
        Location::Campaign => cx.go(Route::Campaign(None)),
        Location::Puzzles => cx.go(Route::Puzzles(None)),
        Location::Puzzle(name) => cx.go(Route::Puzzle(name)),
        Location::Tutorial => cx.go(Route::Tutorial),
        Location::Guide(game) => cx.go(Route::Guide(game)),
        Location::Table(table) => cx.go(Route::Table(table)),
        Location::Club(page) => cx.go(Route::Club(page)),
        Location::Replay(record) => {
            if let Some(address) = cx.site_address() {
                cx.show(LobbyScreen::of_replay(address, record, cx));
            }
        }
    }
}

/// The lobby of one daemon, or without one, my games on all.
fn show_lobby(server: Option<Address>, cx: &mut Context) {
    match server {
        Some(address) => cx.show(LobbyScreen::of_server(address, None, cx)),
        None => cx.show(LobbyScreen::of_own_games(cx)),
    }
}

fn show_setup(game: Option<&'static str>, is_network: bool, cx: &mut Context) {
    if let Some(game) = game {
        cx.new_game.game = game;
    }
    cx.set_network(is_network);
    cx.show(SetupScreen);
}

/// The first editor that any game has.
fn show_editor(cx: &mut Context) {
    let editor = cx.games.iter().find_map(|game| game.editor());
    if let Some(editor) = editor {
        cx.navigate(Navigation::Replace(editor));
    }
}

/// The first campaign screen that any game has.
fn show_campaign(file: Option<&GameFile>, cx: &mut Context) {
    let screen = cx.games.clone().iter().find_map(|game| game.campaign(file, cx));
    if let Some(screen) = screen {
        cx.navigate(Navigation::Replace(screen));
        cx.report_unreadable_progress();
    }
}

fn start_trial(game: &'static str, is_network: bool, cx: &mut Context) {
    show_setup(Some(game), is_network, cx);
    cx.trail.came_from_editor = true;
    if !is_network {
        let opponent = cx.new_game.bot(1).unwrap_or(Level::Normal);
        cx.new_game.choose(NewGameAction::Bot(0, None));
        cx.new_game.choose(NewGameAction::Bot(1, Some(opponent)));
        local::start(cx);
    }
}
