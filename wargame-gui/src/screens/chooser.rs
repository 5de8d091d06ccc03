//! The file chooser, with a preview of the chosen map or saved game.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wargame_common::file::{data_dir, read_text};
use wargame_common::wargame::Rules;

use crate::action::Action;
use crate::saved::SavedGame;
use crate::ui::palette::{MUTED, NIGHT};
use crate::ui::{Align, Button, Field, Rect, Scene, Sprite, Style};

const ROW_HEIGHT: i32 = 28;
const ROWS_SHOWN: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    Save,
    Load,
    /// The next game's map.
    Map,
    /// A map for the editor.
    Edit,
    SaveMap,
    Replay,
    Export,
}

impl Purpose {
    pub(crate) fn writes(self) -> bool {
        matches!(self, Purpose::Save | Purpose::SaveMap | Purpose::Export)
    }

    /// Where such files are usually kept.
    pub(crate) fn place(self) -> Place {
        match self {
            Purpose::Save | Purpose::Load => Place::Saves,
            Purpose::Map | Purpose::Edit | Purpose::SaveMap => Place::Maps,
            Purpose::Replay | Purpose::Export => Place::Replays,
        }
    }

    fn extension(self) -> &'static str {
        match self.place() {
            Place::Maps => "map",
            Place::Replays => "replay",
            _ => "save",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Browse {
    Up,
    To(Place),
    Pick(usize),
    /// The second click of a double click.
    PickTwice(usize),
    Scroll(i32),
    Accept,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Saves,
    Maps,
    Replays,
    Home,
    Working,
}

impl Place {
    pub(crate) fn folder(self) -> Option<PathBuf> {
        let own =
            |name: &str| data_dir().map(|folder| folder.join(name)).filter(|folder| fs::create_dir_all(folder).is_ok());
        match self {
            Place::Saves => own("saves"),
            Place::Maps => own("maps"),
            Place::Replays => own("replays"),
            Place::Home => std::env::home_dir(),
            Place::Working => std::env::current_dir().ok(),
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    /// The name in lower case, to sort by.
    key: String,
    path: PathBuf,
}

pub(crate) struct Chooser {
    pub(crate) purpose: Purpose,
    /// What is typed: a name in the folder, or a whole path.
    pub(crate) name: String,
    rules: Arc<Rules>,
    folder: PathBuf,
    entries: std::io::Result<Vec<Entry>>,
    first_shown: usize,
    picked: Option<PathBuf>,
    preview: Option<SavedGame>,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

impl Chooser {
    pub(crate) fn new(
        purpose: Purpose,
        last_file: Option<&Path>,
        preview: Option<SavedGame>,
        rules: Arc<Rules>,
    ) -> Chooser {
        let folder =
            last_file.and_then(Path::parent).map(Into::into).or_else(|| purpose.place().folder()).unwrap_or(".".into());
        let name = preview.as_ref().map_or_else(String::new, |game| suggested_name(game, purpose));
        Chooser { purpose, name, rules, entries: list(&folder), folder, first_shown: 0, picked: None, preview }
    }

    /// Gives the file, once one is chosen.
    pub(crate) fn browse(&mut self, browse: Browse) -> Option<PathBuf> {
        let entries = self.entries.as_deref().unwrap_or_default();
        match browse {
            Browse::Up => self.enter(self.folder.parent()?.into()),
            Browse::To(place) => self.enter(place.folder()?),
            Browse::Scroll(rows) => {
                let last_start = entries.len().saturating_sub(ROWS_SHOWN);
                self.first_shown = self.first_shown.saturating_add_signed(3 * rows as isize).min(last_start);
            }
            Browse::Pick(index) => match entries.get(index)? {
                Entry { is_file: true, path, .. } if self.picked.as_ref() == Some(path) && !self.purpose.writes() => {
                    return self.picked.clone();
                }
                Entry { is_file: true, path, .. } => self.pick(path.clone()),
                Entry { path, .. } => self.enter(path.clone()),
            },
            Browse::PickTwice(index) => {
                return self.picked.clone().filter(|path| entries.get(index).is_some_and(|entry| entry.path == *path));
            }
            Browse::Accept => return self.accept(),
        }
        None
    }

    fn enter(&mut self, folder: PathBuf) {
        let folder = fs::canonicalize(&folder).unwrap_or(folder);
        (self.entries, self.first_shown, self.picked) = (list(&folder), 0, None);
        self.folder = folder;
    }

    fn pick(&mut self, path: PathBuf) {
        self.name = file_name(&path);
        self.preview = read_text(&path).and_then(|text| SavedGame::read_unfinished(&text, &self.rules)).ok();
        self.picked = Some(path);
    }

    fn accept(&mut self) -> Option<PathBuf> {
        // A name that is not Unicode cannot be typed, only picked.
        if let Some(picked) = self.picked.clone().filter(|picked| file_name(picked) == self.name) {
            return Some(picked);
        }
        let name = self.name.trim();
        let from_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = from_home.unwrap_or_else(|| self.folder.join(name));
        if path.is_dir() {
            self.name.clear();
            self.enter(path);
            return None;
        }
        let is_bare = path.extension().is_none() && !path.exists();
        let with_extension = path.with_extension(self.purpose.extension());
        Some(if is_bare && (self.purpose.writes() || with_extension.exists()) { with_extension } else { path })
    }

    pub(crate) fn draw(&self, scene: &mut Scene) {
        let (title, verb) = match self.purpose {
            Purpose::Save => (t!("save-title"), t!("save")),
            Purpose::Load => (t!("load-title"), t!("load")),
            Purpose::Map | Purpose::Edit => (t!("map-title"), t!("open")),
            Purpose::SaveMap => (t!("save-map-title"), t!("save")),
            Purpose::Replay => (t!("start-replay"), t!("open")),
            Purpose::Export => (t!("export-title"), t!("save")),
        };
        scene.veil();
        let mut inside = scene.sheet(880, 544, &title, None);
        let accept = Button::primary(verb, Action::Browse(Browse::Accept)).only_if(!self.name.trim().is_empty());
        scene.button_row(&mut inside, vec![Button::plain(t!("cancel"), Action::Dismiss), accept]);

        let mut places = inside.cut_top(28);
        let shortcuts = [
            (t!("folder-saves"), Place::Saves),
            (t!("folder-maps"), Place::Maps),
            (t!("folder-replays"), Place::Replays),
            (t!("folder-home"), Place::Home),
            (t!("folder-working"), Place::Working),
        ];
        for (label, browse) in [(t!("folder-up"), Browse::Up)]
            .into_iter()
            .chain(shortcuts.map(|(label, place)| (label, Browse::To(place))))
        {
            scene.button(
                places.cut_left(scene.width(&label, Style::SMALL) + 28),
                Button::plain(label, Action::Browse(browse)),
            );
            places.cut_left(6);
        }
        scene.text(inside.cut_top(28), &self.folder.to_string_lossy(), Style::SMALL);
        let mut body = inside.cut_top(ROW_HEIGHT * ROWS_SHOWN as i32 + 4);
        self.draw_entries(scene, body.cut_left(420));
        body.cut_left(16);
        if let Some(game) = &self.preview {
            scene.text(body.cut_bottom(20), &game.summary(), Style::SMALL.aligned(Align::Centre));
            scene.text(body.cut_bottom(26), &game.title(), Style::STRONG.aligned(Align::Centre));
            game.draw(scene, body);
        }
        inside.cut_top(4);
        scene.field(&mut inside, &t!("file-name"), Field::FileName, &self.name);
    }

    fn draw_entries(&self, scene: &mut Scene, area: Rect) {
        scene.fill(area, NIGHT, 6);
        let mut rows = area.inset(2, 2);
        let note = Style::BODY.coloured(MUTED).aligned(Align::Centre);
        let entries = match &self.entries {
            Ok(entries) if entries.is_empty() => return scene.text(rows, &t!("folder-empty"), note),
            Ok(entries) => entries,
            Err(error) => return scene.text(rows, &error.to_string(), note),
        };
        let shown = self.first_shown..entries.len().min(self.first_shown + ROWS_SHOWN);
        scene.scroll_mark(rows.cut_right(5), shown.clone(), entries.len());
        for index in shown {
            let (Entry { is_file, path, .. }, row) = (&entries[index], rows.cut_top(ROW_HEIGHT));
            scene.row(row, &file_name(path), self.picked.as_ref() == Some(path), Action::Browse(Browse::Pick(index)));
            let mut row = row.inset(12, 0);
            scene.sprite(row.cut_left(18).centred(18, 18), Sprite::mark(if *is_file { "file" } else { "folder" }));
            scene.text(row.inset(8, 0), &file_name(path), Style::BODY);
        }
    }
}

/// A folder's visible folders and plain files, folders first.
fn list(folder: &Path) -> std::io::Result<Vec<Entry>> {
    let paths =
        fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(|path| path.is_file() || path.is_dir());
    let entries = paths.map(|path| Entry { is_file: path.is_file(), key: file_name(&path).to_lowercase(), path });
    let mut entries: Vec<_> = entries.filter(|entry| !entry.key.starts_with('.')).collect();
    entries.sort();
    Ok(entries)
}

/// A map's name may hold anything, so only its letters and digits reach the file's.
pub(crate) fn suggested_name(game: &SavedGame, purpose: Purpose) -> String {
    let name: String = game.title().to_lowercase().chars().take(40).collect();
    let words: Vec<_> = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let turn = if purpose == Purpose::Save { format!("-{}", game.turn()) } else { String::new() };
    format!("{}{turn}.{}", if words.is_empty() { "wargame".into() } else { words.join("-") }, purpose.extension())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_maps_name_cannot_steer_the_suggested_file() {
        let save = SavedGame::read("name: ../../Étang: @one\nturn: 7\nP elite1, P elite2", &Rules::classic()).unwrap();
        assert_eq!(suggested_name(&save, Purpose::Save), "étang-one-7.save");
    }
}
