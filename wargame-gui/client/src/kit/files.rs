//! Why a file is chosen, where each kind is usually kept, and how a page writes its own.

use std::path::{Path, PathBuf};

use super::{Context, GameFile};
use crate::ports::Ports;
use crate::ui::ActionKind;

/// Why the file chooser is opened.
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

    pub(crate) fn extension(self) -> &'static str {
        match self.place() {
            Place::Maps => "map",
            Place::Replays => "replay",
            _ => "save",
        }
    }
}

/// A folder that the chooser has a button for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Saves,
    Maps,
    Replays,
    Home,
    Working,
}

impl Place {
    /// Its path. One in the data folder is made if need be.
    pub(crate) fn folder(self, ports: &Ports) -> Option<PathBuf> {
        let name = match self {
            Place::Saves => "saves",
            Place::Maps => "maps",
            Place::Replays => "replays",
            Place::Home => return ports.storage.home_folder(),
            Place::Working => return ports.storage.working_folder(),
        };
        let folder = ports.storage.data_path(name)?;
        if let Err(error) = ports.storage.create_folder(&folder) {
            ports.platform.warn(&format!("cannot make {}: {error}", folder.display()));
            return None;
        }
        Some(folder)
    }
}

/// The last part of a path.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// What a page would save.
pub(crate) struct Document {
    pub(crate) file: GameFile,
    /// The name of the file that it came from, if it should go back there.
    pub(crate) known_name: Option<String>,
}

impl From<GameFile> for Document {
    fn from(file: GameFile) -> Document {
        Document { file, known_name: None }
    }
}

/// The chooser's word to the page under it, once the player has named a file to write.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SaveAs {
    pub(crate) purpose: Purpose,
    pub(crate) path: PathBuf,
}

impl ActionKind for SaveAs {}

impl SaveAs {
    /// Writes the file, and says whether that worked. If not, the player is told, and the chooser stays open.
    pub(crate) fn write(&self, file: &GameFile, cx: &mut Context) -> bool {
        let text = file.content().to_string();
        if let Some(site) = cx.ports.site() {
            site.download(&file_name(&self.path), &text);
            self.keep_among_maps(&text, cx);
        } else if let Err(error) = cx.storage().write(&self.path, &text) {
            let path = self.path.display().to_string();
            let text = move || t!("cannot-save-text", file = path.as_str(), cause = error.to_string());
            cx.notify(|| t!("cannot-save"), text);
            return false;
        }
        cx.close_dialogs();
        cx.last_file = Some((self.purpose.place(), self.path.clone()));
        true
    }

    /// A page also keeps a map for itself, so that the new-game screen lists it on the next visit.
    fn keep_among_maps(&self, text: &str, cx: &Context) {
        if self.purpose == Purpose::SaveMap
            && let Some(folder) = Place::Maps.folder(&cx.ports)
            && let Err(error) = cx.storage().write(&folder.join(&self.path), text)
        {
            cx.warn(&format!("cannot keep the map: {error}"));
        }
    }
}
