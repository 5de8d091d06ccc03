//! Finds a map by its name, among the user's files and the shipped maps.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::SHIPPED;
use crate::file;
use crate::wargame::{Rules, Save};

/// Where a map's text comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The program itself. This is the text.
    Shipped(&'static str),
    /// A file, which may not exist.
    File(PathBuf),
}

impl Source {
    /// Takes `NAME|FILE` as a file if there is one, else as a map in the data folder's `maps`, else as a shipped one.
    pub fn find(name_or_file: &Path, data_dir: Option<&Path>) -> Source {
        if name_or_file.is_file() {
            return Source::File(name_or_file.to_owned());
        }
        let name = name_or_file.to_string_lossy();
        let own = |file: &str| Some(data_dir?.join("maps").join(file)).filter(|path| path.is_file()).map(Source::File);
        let spelled = name.to_lowercase().replace([' ', '_'], "-");
        let shipped = SHIPPED.iter().find(|(known, _)| *known == spelled.trim_end_matches(".map"));
        own(&format!("{name}.map"))
            .or(shipped.map(|(_, text)| Source::Shipped(text)))
            .or_else(|| own(&name))
            .unwrap_or_else(|| Source::File(name_or_file.to_owned()))
    }

    /// Reads the map, or words what is wrong with it for a terminal.
    pub fn read(&self, default_rules: &Arc<Rules>) -> Result<Save, String> {
        match self {
            Source::Shipped(text) => {
                Save::read(text, default_rules).map_err(|faults| faults.render("the shipped map", text))
            }
            Source::File(path) if !path.exists() => {
                let shipped = SHIPPED.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
                Err(format!("{}: there is no such file, and the shipped maps are {shipped}", path.display()))
            }
            Source::File(path) => file::parse(path, |text| Save::read(text, default_rules)),
        }
    }
}
