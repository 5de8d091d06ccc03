//! Reads the files that the command line names, and words their faults for a terminal.

use std::path::Path;
use std::sync::Arc;

use wargame_common::fault::{Faults, Problem};
use wargame_common::file::read_text;
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wargame::{Rules, Save};

use super::Complaint;
use super::settings::Settings;

/// Reads a file and parses its text.
pub(super) fn parse<T>(path: &Path, parser: impl FnOnce(&str) -> Result<T, Faults>) -> Result<T, Complaint> {
    parse_text(path, read_text(path), parser)
}

fn parse_text<T>(
    path: &Path,
    text: Result<String, Faults>,
    parser: impl FnOnce(&str) -> Result<T, Faults>,
) -> Result<T, Complaint> {
    let name = path.to_string_lossy();
    let text = text.map_err(|faults| Complaint(faults.render(&name, "")))?;
    parser(&text).map_err(|faults| Complaint(faults.render(&name, &text)))
}

/// The rules of games that name none.
pub(super) fn rules(settings: &Settings) -> Result<Arc<Rules>, Complaint> {
    let Some(path) = &settings.rules else { return Ok(Rules::classic()) };
    parse(path, Rules::read).map_err(|complaint| settings.blame("rules", complaint))
}

/// The house table's map.
pub(super) fn house_map(settings: &Settings, rules: &Arc<Rules>) -> Result<Save, Complaint> {
    let source = Source::find(&settings.map, settings.data_dir.as_deref());
    let path = if let Source::File(path) = &source { path } else { &settings.map };
    let map = match source.text() {
        Err(faults) if faults == Faults::from(Problem::Missing {}) => {
            let shipped = maps::SHIPPED.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
            Err(Complaint(format!(
                "{}, and the shipped maps are {shipped}",
                faults.render(&path.to_string_lossy(), "")
            )))
        }
        text => parse_text(path, text, |text| Save::read(text, rules)),
    };
    let map = map.and_then(|map| match map.situation.ending {
        Some(_) => Err(Complaint(format!("{}: this game is over, so no table can start on it", path.display()))),
        None => Ok(map),
    });
    map.map_err(|complaint| settings.blame("map", complaint))
}
