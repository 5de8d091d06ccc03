//! Where themes come from: the ones that are shipped, and the user's folders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rust_embed::RustEmbed;
use wargame_common::file::MAX_FILE_BYTES;

use super::theme::{CLASSIC, Theme, ThemeFile, folders, meant};
use crate::ports::Ports;

/// The name of the data folder's one theme, which needs no choosing.
const OWN: &str = "theme";

#[derive(RustEmbed)]
#[folder = "../themes"]
struct Shipped;

/// The classic theme, the shipped ones and the user's, each by its name and its folder if it has one.
fn all(ports: &Ports) -> BTreeMap<String, Option<PathBuf>> {
    let shipped = Shipped::iter().filter_map(|path| Some((path.split_once('/')?.0.to_owned(), None)));
    let storage = &ports.storage;
    let listed = ports.list_data("themes");
    let folders = listed.into_iter().chain(storage.data_path(OWN)).filter(|path| storage.is_folder(path));
    let own = folders.filter_map(|path| Some((path.file_name()?.to_str()?.into(), Some(path))));
    shipped.chain(own).chain([(CLASSIC.into(), None)]).collect()
}

/// The name of each theme, in order.
pub(crate) fn names(ports: &Ports) -> Vec<String> {
    all(ports).into_keys().collect()
}

/// The theme of a user who has chosen none: the data folder's `theme`, if there is one.
pub(crate) fn usual(ports: &Ports) -> &'static str {
    if all(ports).contains_key(OWN) { OWN } else { CLASSIC }
}

/// The theme in this folder or of this name, if there is one, with a line for each fault in it.
pub(crate) fn load(ports: &Ports, name_or_folder: &Path) -> Option<(Theme, Vec<String>)> {
    let name = name_or_folder.to_string_lossy().into_owned();
    let files = if ports.storage.is_folder(name_or_folder) && name != CLASSIC {
        read_folder(ports, name_or_folder)
    } else {
        match all(ports).remove(&name)? {
            Some(folder) => read_folder(ports, &folder),
            None => read_shipped(&name),
        }
    };
    Some(Theme::of_files(name, files))
}

fn read_shipped(name: &str) -> Vec<ThemeFile> {
    let prefix = format!("{name}/");
    let read = |path: &str| {
        Some(ThemeFile { path: path.strip_prefix(&prefix)?.into(), bytes: Ok(Shipped::get(path)?.data.into()) })
    };
    Shipped::iter().filter_map(|path| read(&path)).collect()
}

fn read_folder(ports: &Ports, folder: &Path) -> Vec<ThemeFile> {
    let mut files = Vec::new();
    let parts = folders();
    for part in parts.iter().map(String::as_str).chain([""]) {
        for path in ports.list_if_there(&folder.join(part)) {
            let name = path.file_name().unwrap_or_default();
            if name.to_string_lossy().starts_with('.') {
                continue;
            }
            let bytes = match ports.storage.facts(&path) {
                Some(facts) if facts.is_folder => {
                    let nearest = meant(&name.to_string_lossy().to_lowercase(), parts.iter().map(String::as_str));
                    let Some(nearest) = nearest.filter(|_| part.is_empty()) else { continue };
                    Err(t!("theme-unused", nearest = nearest))
                }
                Some(facts) if facts.length > MAX_FILE_BYTES => Err(t!("theme-too-large")),
                Some(_) => ports.storage.read(&path).map_err(|error| error.to_string()),
                None => continue,
            };
            let path = Path::new(part).join(name).to_string_lossy().replace('\\', "/");
            files.push(ThemeFile { path, bytes });
        }
    }
    files
}
