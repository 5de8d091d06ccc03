//! The wargame's part of the client.
//!
//! At a table, [`screen`] is the way in. [`feed`] reads what the daemon says, [`battle`] is what shows of the game, and
//! [`planning`] turns clicks into requests, with [`history`], [`hint`] and [`plan_summary`] as its aids. [`setup`] is
//! its part of the new-game screen, [`tutorial`] guides a first game, [`replay`] shows a finished one, and [`editor`]
//! makes maps. [`campaign`] leads to each [`mission`], and [`puzzle`] sets one turn. [`layout`] places the parts of a
//! battle, as [`compact`] does on a phone, and the other modules draw.

mod arrows;
mod battle;
mod board;
mod camera;
mod campaign;
mod cards;
mod chronicle;
mod compact;
mod comparison;
mod controls;
mod dialogs;
mod editor;
mod feed;
mod fight_scene;
mod files;
mod fog;
mod help;
mod hint;
mod history;
mod layout;
mod livery;
mod mission;
mod narration;
mod order_preview;
mod panel;
mod pieces;
mod plan_summary;
mod planning;
mod playback;
mod popups;
mod press;
mod puzzle;
mod replay;
mod scoreboard;
mod screen;
mod setup;
mod shop;
mod sounds;
mod status;
mod terrain;
mod toolbar;
mod tutorial;
mod waiting;

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use wargame_common::fault::Faults;
use wargame_common::game::{Game, Seat};
use wargame_common::wargame::campaign::Campaign;
use wargame_common::wargame::puzzle::Puzzle;
use wargame_common::wargame::v2::{Draft, Planning, Replay, Rules, Save, Wargame};

use self::editor::{Editor, EditorScreen};
use self::help::WargameRulebook;
use self::press::Press;
use self::screen::WargameScreen;
use self::setup::WargameForm;
use crate::kit::{
    Context, GameFile, GameModule, GameScreen, Garbled, Preferences, Rulebook, Screen, SetupForm, Table, Tutorial,
};
use crate::ports::{House, Ports};
use crate::ui::{Rect, Scene};

/// Its form and its editor are made when they are first needed, since both take time to read rules and maps.
pub(super) struct WargameModule {
    /// The rules of maps and saves that name none, unless they are the classic ones.
    rules: Option<Arc<Rules>>,
    /// Where the form finds the user's own files, and the preferences as the client started.
    user: OnceCell<(Rc<Ports>, Preferences)>,
    form: OnceCell<Rc<RefCell<WargameForm>>>,
    /// It keeps its map for as long as the window is open.
    editor: OnceCell<Rc<RefCell<Editor>>>,
}

impl WargameModule {
    pub(super) fn new(rules: Option<Arc<Rules>>) -> WargameModule {
        WargameModule { rules, user: OnceCell::new(), form: OnceCell::new(), editor: OnceCell::new() }
    }

    fn rules(&self) -> Arc<Rules> {
        self.rules.clone().unwrap_or_else(Rules::classic)
    }

    fn form(&self) -> &Rc<RefCell<WargameForm>> {
        self.form.get_or_init(|| {
            let mut form = WargameForm::new(self.rules());
            if let Some((ports, preferences)) = self.user.get() {
                form.list_maps(ports, preferences);
            }
            Rc::new(form.into())
        })
    }

    fn map_editor(&self) -> &Rc<RefCell<Editor>> {
        self.editor.get_or_init(|| Rc::new(Editor::new(self.rules()).into()))
    }
}

impl GameModule for WargameModule {
    fn name(&self) -> &'static str {
        Wargame::NAME
    }

    fn title(&self) -> String {
        t!("game-wargame")
    }

    fn blurb(&self) -> String {
        t!("blurb-wargame")
    }

    fn draw_cover(&self, scene: &mut Scene, area: Rect) {
        pieces::draw_landscape(scene, area);
    }

    fn note_where_own_files_are(&self, ports: &Rc<Ports>, preferences: &Preferences) {
        self.user.get_or_init(|| (ports.clone(), preferences.clone()));
    }

    fn setup(&self) -> Rc<RefCell<dyn SetupForm>> {
        self.form().clone()
    }

    fn table(&self, table: &mut Table) -> Result<Box<dyn GameScreen>, Garbled> {
        Ok(Box::new(WargameScreen::new(table)))
    }

    fn rulebook(&self) -> Rc<dyn Rulebook> {
        WargameRulebook::of_rules(self.form().borrow().rules())
    }

    fn read(&self, text: &str) -> Result<GameFile, Faults> {
        if Replay::is_meant(text) {
            Replay::read(text).map(GameFile::new)
        } else if Puzzle::is_meant(text) {
            Puzzle::read(text).map(GameFile::new)
        } else if Campaign::is_meant(text) {
            campaign::read_file(text)
        } else {
            Save::read(text, &self.rules()).map(GameFile::new)
        }
    }

    fn recognises(&self, text: &str) -> bool {
        Replay::is_meant(text)
    }

    fn draw_backdrop(&self, scene: &mut Scene) {
        pieces::draw_backdrop(scene);
    }

    fn has_maps(&self) -> bool {
        true
    }

    fn seat_title(&self, seat: Seat) -> String {
        t!("side", side = seat.0)
    }

    fn tutorial(&self) -> Option<Tutorial> {
        Some(Tutorial {
            house: House { map: tutorial::map(), planning: Planning::InTurn },
            screen: |table, opponent| Box::new(WargameScreen::tutorial(table, opponent)),
        })
    }

    fn campaign(&self, file: Option<&GameFile>, cx: &mut Context) -> Option<Box<dyn Screen>> {
        Some(campaign::open(file, cx))
    }

    fn campaign_label(&self, cx: &Context) -> Option<String> {
        Some(campaign::label(cx))
    }

    fn editor(&self) -> Option<Box<dyn Screen>> {
        self.map_editor().borrow_mut().suggest_rules(self.form().borrow().rules());
        Some(Box::new(EditorScreen { editor: self.map_editor().clone(), form: self.form().clone() }))
    }

    fn read_draft(&self, text: &str) -> Option<GameFile> {
        let draft = Draft::read(text, &self.rules()).ok()?;
        Some(GameFile::new(Save::from(draft.situation())))
    }

    fn edit(&self, map: &GameFile, path: Option<PathBuf>, cx: &mut Context) -> bool {
        let Some(map) = map.get::<Save>() else { return false };
        editor::open_map(self.map_editor().clone(), map.situation.clone(), path, cx);
        true
    }

    fn has_unsaved_work(&self) -> bool {
        self.editor.get().is_some_and(|editor| editor.borrow().is_unsaved())
    }
}
