//! Finds a map or a ruleset by its name, among the user's files and those that ship.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{GREAT_WAR, SHIPPED, named};
use crate::fault::Faults;
use crate::file;
use crate::wargame::v1;
use crate::wargame::v2::{Rules, Save};

/// Takes `NAME|FILE` as a file if there is one, and else as a built-in ruleset. A fault is worded for a terminal.
pub fn read_rules(name_or_file: &Path) -> Result<Arc<Rules>, String> {
    let built_in = name_or_file.to_str().filter(|_| !name_or_file.is_file()).and_then(Rules::built_in);
    built_in.map_or_else(|| file::parse(name_or_file, Rules::read), Ok)
}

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
        own(&format!("{name}.map"))
            .or(named(spelled.trim_end_matches(".map")).map(Source::Shipped))
            .or_else(|| own(&name))
            .unwrap_or_else(|| Source::File(name_or_file.to_owned()))
    }

    /// Reads the map, or words what is wrong with it for a terminal.
    pub fn open(&self, default_rules: &Arc<Rules>) -> Result<Save, String> {
        self.parse(|text| Save::read(text, default_rules))
    }

    /// The same for a map in format 1 alone.
    pub fn read(&self, default_rules: &Arc<Rules>) -> Result<v1::Save, String> {
        self.parse(|text| v1::Save::read(text, default_rules))
    }

    fn parse<T>(&self, read: impl Fn(&str) -> Result<T, Faults>) -> Result<T, String> {
        match self {
            Source::Shipped(text) => read(text).map_err(|faults| faults.render("the shipped map", text)),
            Source::File(path) if !path.exists() => {
                let shipped = SHIPPED.iter().chain(GREAT_WAR).map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
                Err(format!("{}: there is no such file, and the shipped maps are {shipped}", path.display()))
            }
            Source::File(path) => file::parse(path, read),
        }
    }
}
