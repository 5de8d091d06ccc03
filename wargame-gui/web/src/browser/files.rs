//! The user's preferences and seats, as files in the browser's local storage.
//!
//! A file's key is `wargame-1:`, the site's path and the file's path. Its value is the time of writing in milliseconds,
//! a line end and the text. A folder is there for as long as a file is in it.
//!
//! Where the browser refuses storage, the files are kept in the tab's history, so that a reload still finds the seat.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use js_sys::Date;
use wargame_client::ports::{FileFacts, Guard, Storage};
use wargame_common::fault::{Faults, Problem};
use wasm_bindgen::JsValue;

use super::{Root, history_entry};
use crate::dom::{self, Outcome};

/// With the version of the layout above.
const KEY_START: &str = "wargame-1:";
const DATA_FOLDER: &str = "data";

/// Its clones share the files.
#[derive(Clone)]
pub(crate) struct Files {
    prefix: String,
    shelf: Shelf,
}

#[derive(Clone)]
enum Shelf {
    Local(web_sys::Storage),
    History(Rc<RefCell<BTreeMap<String, String>>>),
}

fn local_storage() -> Outcome<web_sys::Storage> {
    let storage = dom::window().local_storage()?.ok_or("there is no local storage")?;
    storage.set_item(KEY_START, "")?;
    storage.remove_item(KEY_START)?;
    Ok(storage)
}

fn kept_in_history() -> Option<BTreeMap<String, String>> {
    serde_json::from_str(&history_entry::files()?).ok()
}

fn refusal(error: JsValue) -> io::Error {
    io::Error::other(String::from(js_sys::Error::from(error).message()))
}

impl Files {
    pub(crate) fn open(root: &Root) -> Files {
        let shelf = match local_storage() {
            Ok(storage) => Shelf::Local(storage),
            Err(_refused) => Shelf::History(Rc::new(kept_in_history().unwrap_or_default().into())),
        };
        Files { prefix: format!("{KEY_START}{}", root.path()), shelf }
    }

    /// Whether the browser refuses storage, and the player has yet to be told in this tab.
    pub(crate) fn lacks_storage_anew(&self) -> bool {
        matches!(self.shelf, Shelf::History(_)) && kept_in_history().is_none()
    }

    /// Without storage, writes the files into the entry of the history that shows. Each entry needs its own copy.
    pub(crate) fn keep_in_history(&self) -> Outcome {
        let Shelf::History(files) = &self.shelf else { return Ok(()) };
        let state = serde_json::to_string(&*files.borrow()).map_err(|error| error.to_string())?;
        history_entry::keep_files(&state)
    }

    fn key(&self, path: &Path) -> String {
        format!("{}{}", self.prefix, path.display())
    }

    /// The paths of the files in a folder and in those under it, or the path itself if it is a file's.
    fn paths_under(&self, folder: &Path) -> Vec<PathBuf> {
        let keys: Vec<String> = match &self.shelf {
            Shelf::Local(storage) => (0..).map_while(|rank| storage.key(rank).ok()?).collect(),
            Shelf::History(files) => files.borrow().keys().cloned().collect(),
        };
        let paths = keys.iter().filter_map(|key| key.strip_prefix(&self.prefix)).map(PathBuf::from);
        paths.filter(|path| path.starts_with(folder)).collect()
    }

    /// When a file was written, and its text.
    fn get(&self, path: &Path) -> Option<(Duration, String)> {
        let value = match &self.shelf {
            Shelf::Local(storage) => storage.get_item(&self.key(path)).ok()??,
            Shelf::History(files) => files.borrow().get(&self.key(path))?.clone(),
        };
        let (written, text) = value.split_once('\n')?;
        Some((Duration::from_millis(written.parse().ok()?), text.into()))
    }
}

impl Storage for Files {
    fn data_folder(&self) -> Option<PathBuf> {
        Some(DATA_FOLDER.into())
    }

    fn home_folder(&self) -> Option<PathBuf> {
        None
    }

    fn working_folder(&self) -> Option<PathBuf> {
        None
    }

    fn facts(&self, path: &Path) -> Option<FileFacts> {
        match self.get(path) {
            Some((modified, text)) => Some(FileFacts { is_folder: false, length: text.len() as u64, modified }),
            None if self.paths_under(path).is_empty() => None,
            None => Some(FileFacts { is_folder: true, length: 0, modified: Duration::ZERO }),
        }
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let child = |path: &PathBuf| Some(path.ancestors().find(|step| step.parent() == Some(folder))?.to_owned());
        let children: BTreeSet<_> = self.paths_under(folder).iter().filter_map(child).collect();
        Ok(children.into_iter().collect())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.get(path).ok_or(io::ErrorKind::NotFound)?.1.into_bytes())
    }

    fn read_text(&self, path: &Path) -> Result<String, Faults> {
        Ok(self.get(path).ok_or(Problem::Missing {})?.1)
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        let value = format!("{}\n{text}", Date::now() as u64);
        match &self.shelf {
            Shelf::Local(storage) => storage.set_item(&self.key(path), &value).map_err(refusal)?,
            Shelf::History(files) => {
                files.borrow_mut().insert(self.key(path), value);
            }
        }
        self.keep_in_history().map_err(refusal)
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn create_private_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        for path in self.paths_under(path) {
            match &self.shelf {
                Shelf::Local(storage) => storage.remove_item(&self.key(&path)).map_err(refusal)?,
                Shelf::History(files) => {
                    files.borrow_mut().remove(&self.key(&path));
                }
            }
        }
        self.keep_in_history().map_err(refusal)
    }

    /// It never fails: the tab that opens a table last gets the seat, and the daemon tells the other.
    fn lock(&self, _: &Path) -> io::Result<Guard> {
        Ok(Box::new(()))
    }
}
