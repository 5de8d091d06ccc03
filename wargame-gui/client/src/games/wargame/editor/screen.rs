//! The editor as a page, and the ways into and out of it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use wargame_common::game::Game;
use wargame_common::wargame::maps;
use wargame_common::wargame::v2::{Rules, Save, Situation, Wargame};

use super::Editor;
use crate::games::wargame::help::WargameRulebook;
use crate::games::wargame::setup::WargameForm;
use crate::kit::{
    Abilities, Context, Document, GameFile, Handled, Location, Open, Picker, Place, Purpose, Question, Route, Rulebook,
    SaveAs, Screen, file_name,
};
use crate::ui::{Action, ActionKind, Field, Scene};
use crate::words::{self, Phrase};

/// Play on the editor's map: at once against the computer, or else over the network.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TryMap {
    pub(super) is_network: bool,
}

impl ActionKind for TryMap {}

/// Bring another map into the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OpenMap {
    /// Offer a file, and the shipped maps.
    Choose,
    /// The shipped map of this name.
    Shipped(&'static str),
}

impl ActionKind for OpenMap {}

fn shipped_map(name: &str) -> Option<Situation> {
    Some(Save::read(maps::named(name)?, &Rules::classic()).ok()?.situation)
}

/// Offers a file, and the maps that ship for these rules.
fn map_picker(rules: &Rules) -> Picker {
    let shipped = if rules.is_classic() { maps::SHIPPED } else { maps::GREAT_WAR };
    let choice = |name| Some((words::map_name(&shipped_map(name)?.name), Action::new(OpenMap::Shipped(name))));
    let mut choices = vec![(t!("map-from-file"), Action::new(Open::File(Purpose::Edit)))];
    choices.extend(shipped.iter().filter_map(|(name, _)| choice(name)));
    Picker { title: t!("map-title"), text: String::new(), choices }
}

/// Takes a map to the editor, after a question if the one that is there is in no file.
pub(crate) fn open_map(editor: Rc<RefCell<Editor>>, map: Situation, path: Option<PathBuf>, cx: &mut Context) {
    let is_unsaved = editor.borrow().is_unsaved();
    let replace = move |cx: &mut Context| {
        let name = path.as_ref().and_then(|path| Some(path.file_name()?.to_str()?.into()));
        editor.borrow_mut().open(&map, name);
        if let Some(path) = path {
            cx.last_file = Some((Place::Maps, path));
        }
        cx.go(Route::Editor);
    };
    if is_unsaved {
        cx.ask(Question::new(|| t!("replace-map-title"), || t!("drop-map-text"), || t!("overwrite"), replace));
    } else {
        replace(cx);
    }
}

pub(crate) struct EditorScreen {
    pub(crate) editor: Rc<RefCell<Editor>>,
    /// It is offered each map that is tried or saved.
    pub(crate) form: Rc<RefCell<WargameForm>>,
}

impl EditorScreen {
    /// Sets the map up for the next game, and says whether it can be played.
    fn offer_map(&self, cx: &mut Context) -> bool {
        let Some(map) = self.editor.borrow().playable() else { return false };
        self.form.borrow_mut().offer_draft(map);
        cx.new_game.game = Wargame::NAME;
        true
    }

    fn save(&self, save_as: &SaveAs, cx: &mut Context) {
        let map = GameFile::new(self.editor.borrow().file());
        if save_as.write(&map, cx) {
            let name = file_name(&save_as.path);
            let shown = name.clone();
            self.editor.borrow_mut().note_saved(name, Phrase::new(move || t!("saved", file = shown.as_str())));
            self.offer_map(cx);
        }
    }
}

impl Screen for EditorScreen {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
        self.editor.borrow_mut().draw(scene);
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(TryMap { is_network }) = action.get() {
            if self.offer_map(cx) {
                cx.go(Route::Trial { game: Wargame::NAME, is_network });
            }
        } else if let Some(OpenMap::Choose) = action.get() {
            cx.open_dialog(map_picker(&self.editor.borrow().rules()));
        } else if let Some(OpenMap::Shipped(name)) = action.get()
            && let Some(map) = shipped_map(name)
        {
            open_map(self.editor.clone(), map, None, cx);
        } else if let Some(save_as) = action.get() {
            self.save(&save_as, cx);
        } else if let Some(edit) = action.get() {
            self.editor.borrow_mut().edit(edit);
        } else if let Some(intent) = action.get() {
            self.editor.borrow_mut().point(intent);
        } else {
            return Handled::No;
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, _: &mut Context) {
        if field == Field::MapName {
            self.editor.borrow_mut().rename(text.into());
        }
    }

    fn abilities(&self) -> Abilities {
        let editor = self.editor.borrow();
        Abilities {
            load: Some(Purpose::Edit),
            save: Some(Purpose::SaveMap),
            can_undo: editor.can_undo(),
            can_redo: editor.can_redo(),
            can_zoom: true,
            ..Abilities::default()
        }
    }

    fn location(&self) -> Option<Location> {
        Some(Location::Editor)
    }

    fn document(&self, _: &Context) -> Option<Document> {
        let editor = self.editor.borrow();
        let file = GameFile::new(editor.file());
        let suggested = file.suggested_name(Purpose::SaveMap);
        // Under a shipped map's name, it would stand in for that map wherever that is asked for by name.
        let is_shipped = suggested.strip_suffix(".map").and_then(maps::named).is_some();
        let own_name = is_shipped.then(|| t!("own-map-file", name = suggested));
        Some(Document { file, known_name: editor.file_name.clone().or(own_name) })
    }

    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        Some(WargameRulebook::of_rules(self.editor.borrow().rules()))
    }
}
