//! The file chooser, with a preview of the chosen map or saved game.

use std::io;
use std::path::{Path, PathBuf};

use wargame_common::game::Seat;

use super::files;
use crate::kit::{
    Answer, Context, Document, GameFile, Handled, Intent, Layer, Place, Purpose, Question, SaveAs, Screen, file_name,
};
use crate::ports::Storage;
use crate::ui::palette::{MUTED, NIGHT};
use crate::ui::{Action, ActionKind, Align, Button, Field, Rect, Scene, Sprite, Style};
use crate::words;

const ROW_HEIGHT: i32 = 28;
const ROWS_SHOWN: usize = 10;
/// How many rows one notch of the wheel scrolls by.
const ROWS_A_NOTCH: isize = 3;
/// After any other dot comes more of the name, as in `v1.2` and `St. Mary`.
const EXTENSIONS: [&str; 8] = ["map", "save", "replay", "puzzle", "toml", "csv", "json", "txt"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Browse {
    Up,
    To(Place),
    Pick(usize),
    /// The second click of a double click.
    PickTwice(usize),
    Accept,
}

impl ActionKind for Browse {
    fn may_repeat(&self) -> bool {
        *self == Browse::Up
    }

    fn repeats(&self, last: &Browse) -> bool {
        self == last
    }

    fn on_double_click(&self) -> Option<Browse> {
        if let Browse::Pick(index) = *self { Some(Browse::PickTwice(index)) } else { None }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    /// The name in lower case, to sort by.
    key: String,
    path: PathBuf,
    /// What it is listed as, if it is a replay that was kept unasked.
    kept_title: Option<String>,
}

pub(crate) struct Chooser {
    purpose: Purpose,
    /// What is typed: a name in the folder, or a whole path.
    name: String,
    folder: PathBuf,
    entries: io::Result<Vec<Entry>>,
    first_shown: usize,
    picked: Option<PathBuf>,
    preview: Option<GameFile>,
    /// Who played, if that is a replay.
    players: String,
}

impl Chooser {
    /// `document` is what would be written, if the purpose is to write.
    pub(crate) fn open(purpose: Purpose, document: Option<Document>, cx: &Context) -> Chooser {
        let last_file = cx.last_file.as_ref().filter(|(place, _)| *place == purpose.place());
        let last_folder = last_file.and_then(|(_, path)| path.parent()).map(PathBuf::from);
        let folder = last_folder.or_else(|| purpose.place().folder(&cx.ports)).unwrap_or(".".into());
        let name = document
            .as_ref()
            .map(|Document { file, known_name }| known_name.clone().unwrap_or_else(|| file.suggested_name(purpose)));
        Chooser {
            purpose,
            name: name.unwrap_or_default(),
            entries: list(cx.storage(), &folder),
            folder,
            first_shown: 0,
            picked: None,
            preview: document.map(|document| document.file),
            players: String::new(),
        }
    }

    /// Gives the file, once one is chosen.
    fn browse(&mut self, browse: Browse, cx: &Context) -> Option<PathBuf> {
        let entries = self.entries.as_deref().unwrap_or_default();
        match browse {
            Browse::Up => self.enter(self.folder.parent()?.into(), cx),
            Browse::To(place) => self.enter(place.folder(&cx.ports)?, cx),
            Browse::Pick(index) => match entries.get(index)? {
                Entry { is_file: true, path, .. } if self.picked.as_ref() == Some(path) && !self.purpose.writes() => {
                    return self.picked.clone();
                }
                Entry { is_file: true, path, .. } => self.pick(path.clone(), cx),
                Entry { path, .. } => self.enter(path.clone(), cx),
            },
            Browse::PickTwice(index) => {
                return self.picked.clone().filter(|path| entries.get(index).is_some_and(|entry| entry.path == *path));
            }
            Browse::Accept => return self.accept(cx),
        }
        None
    }

    fn scroll(&mut self, notches: i32) {
        let last_start = self.entries.as_ref().map_or(0, Vec::len).saturating_sub(ROWS_SHOWN);
        self.first_shown = self.first_shown.saturating_add_signed(ROWS_A_NOTCH * notches as isize).min(last_start);
    }

    fn enter(&mut self, folder: PathBuf, cx: &Context) {
        self.folder = cx.storage().canonical(&folder);
        self.entries = list(cx.storage(), &self.folder);
        self.first_shown = 0;
        self.picked = None;
    }

    fn pick(&mut self, path: PathBuf, cx: &Context) {
        self.name = file_name(&path);
        // A file that has faults shows nothing here. They are told if it is opened.
        self.preview = cx.storage().read_text(&path).and_then(|text| cx.games.read_unfinished(&text)).ok();
        self.players = self.preview.as_ref().and_then(players_of).unwrap_or_default();
        self.picked = Some(path);
    }

    fn accept(&mut self, cx: &Context) -> Option<PathBuf> {
        // A name that is not Unicode cannot be typed, only picked.
        if let Some(picked) = self.picked.clone().filter(|picked| file_name(picked) == self.name) {
            return Some(picked);
        }
        let storage = cx.storage();
        let name = self.name.trim();
        let from_home = name.strip_prefix("~/").and_then(|rest| Some(storage.home_folder()?.join(rest)));
        let path = from_home.unwrap_or_else(|| self.folder.join(name));
        if storage.is_folder(&path) {
            self.name.clear();
            self.enter(path, cx);
            return None;
        }
        if has_known_extension(&path) || storage.exists(&path) {
            return Some(path);
        }
        let mut whole = path.clone().into_os_string();
        whole.push(format!(".{}", self.purpose.extension()));
        Some(if self.purpose.writes() || storage.exists(whole.as_ref()) { whole.into() } else { path })
    }

    /// Opens the file, or has the page under the chooser write it.
    fn choose(&self, path: PathBuf, cx: &mut Context) {
        if !self.purpose.writes() {
            return files::open(path, self.purpose, cx);
        }
        let save_as = SaveAs { purpose: self.purpose, path };
        if !cx.storage().exists(&save_as.path) {
            return cx.tell_page(save_as);
        }
        let file = save_as.path.display().to_string();
        let text = move || t!("overwrite-text", file = file.as_str());
        cx.ask(Question::new(|| t!("overwrite-title"), text, || t!("overwrite"), |cx| cx.tell_page(save_as)));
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
            let Entry { is_file, path, kept_title, .. } = &entries[index];
            let title = kept_title.clone().unwrap_or_else(|| file_name(path));
            let row = rows.cut_top(ROW_HEIGHT);
            scene.row(row, &title, self.picked.as_ref() == Some(path), Browse::Pick(index));
            let mut row = row.inset(12, 0);
            scene.sprite(row.cut_left(18).centred(18, 18), Sprite::mark(if *is_file { "file" } else { "folder" }));
            scene.text(row.inset(8, 0), &title, Style::BODY);
        }
    }
}

impl Screen for Chooser {
    fn draw(&mut self, scene: &mut Scene, _: &Context) {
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
        let accept = Button::primary(verb, Browse::Accept).only_if(!self.name.trim().is_empty());
        scene.button_row(&mut inside, vec![Button::plain(t!("cancel"), Answer::Dismiss), accept]);

        let mut places = inside.cut_top(28);
        for (label, browse) in [
            (t!("folder-up"), Browse::Up),
            (t!("folder-saves"), Browse::To(Place::Saves)),
            (t!("folder-maps"), Browse::To(Place::Maps)),
            (t!("folder-replays"), Browse::To(Place::Replays)),
            (t!("folder-home"), Browse::To(Place::Home)),
            (t!("folder-working"), Browse::To(Place::Working)),
        ] {
            scene.button(places.cut_left(scene.width(&label, Style::SMALL) + 28), Button::plain(label, browse));
            places.cut_left(6);
        }
        scene.text(inside.cut_top(28), &self.folder.to_string_lossy(), Style::SMALL);
        let mut body = inside.cut_top(ROW_HEIGHT * ROWS_SHOWN as i32 + 4);
        self.draw_entries(scene, body.cut_left(420));
        body.cut_left(16);
        if let Some(game) = self.preview.as_ref().map(GameFile::content) {
            scene.text(
                body.cut_bottom(20),
                &words::facts([self.players.clone(), game.summary()]),
                Style::SMALL.aligned(Align::Centre),
            );
            scene.text(body.cut_bottom(26), &game.title(), Style::STRONG.aligned(Align::Centre));
            game.draw_preview(scene, body);
        }
        inside.cut_top(4);
        scene.field(&mut inside, &t!("file-name"), Field::FileName, &self.name);
    }

    fn act(&mut self, action: &Action, cx: &mut Context) -> Handled {
        if let Some(browse) = action.get() {
            if let Some(path) = self.browse(browse, cx) {
                self.choose(path, cx);
            }
        } else if let Some(Intent::Wheel { down, .. } | Intent::ScrollLines(down)) = action.get() {
            self.scroll(down);
        } else {
            return Handled::No;
        }
        Handled::Yes
    }

    fn type_in(&mut self, field: Field, text: &str, _: &mut Context) {
        if field == Field::FileName {
            self.name = text.into();
        }
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}

fn players_of(replay: &GameFile) -> Option<String> {
    let (_, table) = replay.content().replay()?;
    Some(words::all(Seat::all(table.chairs.len() as u8).map(|seat| table.name(seat))))
}

fn has_known_extension(path: &Path) -> bool {
    path.extension().is_some_and(|found| EXTENSIONS.iter().any(|known| found.eq_ignore_ascii_case(known)))
}

/// A folder's folders and plain files, folders first. Of those whose names start with a dot, only a game's files show.
fn list(storage: &dyn Storage, folder: &Path) -> io::Result<Vec<Entry>> {
    let is_of_a_game =
        |name: &str| [".map", ".save", ".replay", ".puzzle"].iter().any(|extension| name.ends_with(extension));
    let mut entries = Vec::new();
    for path in storage.list(folder)? {
        let key = file_name(&path).to_lowercase();
        if let Some(facts) = storage.facts(&path).filter(|_| !key.starts_with('.') || is_of_a_game(&key)) {
            let kept_title = files::title_of_kept_replay(&file_name(&path));
            entries.push(Entry { is_file: !facts.is_folder, key, path, kept_title });
        }
    }
    entries.sort();
    // The replays that are kept unasked are named by their time, and the newest is the one that is wanted.
    for kept in entries.chunk_by_mut(|one, other| one.kept_title.is_some() && other.kept_title.is_some()) {
        kept.reverse();
    }
    Ok(entries)
}
