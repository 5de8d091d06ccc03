//! What the client asks of a game, and the list in which it finds one.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use serde::Deserialize;
use wargame_common::fault::Faults;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::Terms;

use super::{Context, GameFile, GameScreen, Garbled, Preferences, Rulebook, Screen, SetupForm, Table};
use crate::link::Link;
use crate::ports::{House, Ports};
use crate::ui::{Action, Rect, Scene};

/// A guided first game, at the house table of a hotseat daemon.
pub(crate) struct Tutorial {
    pub(crate) house: House,
    /// Makes the learner's screen, which plays the other seat through the link.
    pub(crate) screen: fn(&mut Table, Link) -> Box<dyn GameScreen>,
}

/// One game. It lasts as long as the window, and so can keep what the player last chose or drew.
pub(crate) trait GameModule {
    /// Its name in messages and on the command line.
    fn name(&self) -> &'static str;

    /// Its name for players.
    fn title(&self) -> String;

    /// What it is, in a sentence or two, for the start screen.
    fn blurb(&self) -> String {
        String::new()
    }

    /// Its picture on the start screen.
    fn draw_cover(&self, _scene: &mut Scene, _area: Rect) {}

    /// Is called once as the client starts, for a game that lists files of the user's, such as maps.
    fn note_where_own_files_are(&self, _ports: &Rc<Ports>, _preferences: &Preferences) {}

    /// Its part of the new-game screen.
    fn setup(&self) -> Rc<RefCell<dyn SetupForm>>;

    /// Its part of the screen for a table that has just been reached.
    fn table(&self, table: &mut Table) -> Result<Box<dyn GameScreen>, Garbled>;

    /// Its help, by the rules that this window starts games with.
    fn rulebook(&self) -> Rc<dyn Rulebook>;

    /// Reads one of its files.
    fn read(&self, text: &str) -> Result<GameFile, Faults>;

    /// Whether a file that does not name its game, perhaps because it is damaged, looks like one of its own.
    fn recognises(&self, _text: &str) -> bool {
        false
    }

    /// What lies behind its new-game screen.
    fn draw_backdrop(&self, scene: &mut Scene) {
        scene.veil();
    }

    /// Whether its tables go by the names of their maps.
    fn has_maps(&self) -> bool {
        false
    }

    fn seat_title(&self, seat: Seat) -> String {
        t!("seat-number", seat = seat.0)
    }

    /// What a player who leaves a game on the network is warned of.
    fn leaving_text(&self) -> String {
        t!("leave-network")
    }

    /// What a player who resigns is warned of.
    fn resigning_text(&self) -> String {
        t!("resign-text")
    }

    /// The terms that a new table starts with.
    fn usual_terms(&self) -> Terms {
        Terms::default()
    }

    /// Who has the hotseat of this rank until the player says otherwise: the computer at this level, or a person.
    fn usual_bot(&self, _rank: usize) -> Option<Level> {
        None
    }

    fn tutorial(&self) -> Option<Tutorial> {
        None
    }

    /// The game that its guided first age starts from. Its screen gives the lessons when [`Table::is_guided`].
    fn guided_game(&self) -> Option<GameFile> {
        None
    }

    /// The screen of its campaigns, with the one in this file added to them.
    fn campaign(&self, _file: Option<&GameFile>, _cx: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }

    /// What the button that leads there says.
    fn campaign_label(&self, _cx: &Context) -> Option<String> {
        None
    }

    /// Its map editor.
    fn editor(&self) -> Option<Box<dyn Screen>> {
        None
    }

    /// Reads a map that only the editor can use, since it is not fit to be played yet.
    fn read_draft(&self, _text: &str) -> Option<GameFile> {
        None
    }

    /// Takes a map, from this file, to its editor. Says whether it is one that the editor takes.
    fn edit(&self, _map: &GameFile, _path: Option<PathBuf>, _cx: &mut Context) -> bool {
        false
    }

    /// Whether its editor has work that is in no file.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

/// The games that the client can show. There is at least one, and the first is the house table's.
#[derive(Clone)]
pub(crate) struct Games(Rc<[Rc<dyn GameModule>]>);

impl Games {
    pub(crate) fn new(games: Vec<Rc<dyn GameModule>>) -> Games {
        Games(games.into())
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &Rc<dyn GameModule>> {
        self.0.iter()
    }

    pub(crate) fn first(&self) -> Rc<dyn GameModule> {
        self.0[0].clone()
    }

    /// The game that has this name in messages, unless only a newer client has it.
    pub(crate) fn named(&self, name: &str) -> Option<Rc<dyn GameModule>> {
        self.iter().find(|game| game.name() == name).cloned()
    }

    /// The same for a name that one of the games gave.
    pub(crate) fn get(&self, name: &'static str) -> Rc<dyn GameModule> {
        self.named(name).unwrap_or_else(|| self.first())
    }

    /// What players call the game of this name.
    pub(crate) fn title_of(&self, name: &str) -> String {
        self.named(name).map_or_else(|| name.into(), |game| game.title())
    }

    /// Reads a file as the game that its `game` key names, or else as the last that it looks like, or else as the first.
    pub(crate) fn read(&self, text: &str) -> Result<GameFile, Faults> {
        #[derive(Deserialize)]
        struct Header {
            game: String,
        }

        let named = serde_json::from_str(text).ok().and_then(|Header { game }| self.named(&game));
        let recognised = || self.0.iter().rfind(|game| game.recognises(text)).cloned();
        named.or_else(recognised).unwrap_or_else(|| self.first()).read(text)
    }

    /// The same, or a map that lacks an army or a headquarters.
    pub(crate) fn read_unfinished(&self, text: &str) -> Result<GameFile, Faults> {
        self.read(text).or_else(|faults| self.iter().find_map(|game| game.read_draft(text)).ok_or(faults))
    }

    /// What lies behind every screen that has no game.
    pub(crate) fn draw_backdrop(&self, scene: &mut Scene) {
        self.first().draw_backdrop(scene);
    }

    /// A tab for each game, at the right of the title that is above `inside`. On a phone, takes them off its top.
    pub(crate) fn draw_tabs(
        &self,
        scene: &mut Scene,
        inside: &mut Rect,
        chosen: &str,
        choose: fn(&'static str) -> Action,
    ) {
        const TAB_WIDTH: i32 = 180;
        let width = TAB_WIDTH * self.0.len() as i32;
        let beside_title = Rect { x: inside.right() - width, y: inside.y - 46, w: width, h: 36 };
        let rect = if scene.is_compact { scene.control_row(inside, 0) } else { beside_title };
        scene.tabs(rect, self.iter().map(|game| (game.title(), game.name() == chosen, choose(game.name()))));
    }
}
