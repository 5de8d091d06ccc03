//! `wargamed check`: validates any file of a game, and settings.

use std::path::{Path, PathBuf};

use wargame_common::fault::shortened;
use wargame_common::file;

use super::serve::read_options;
use super::settings::Settings;
use super::{CliError, Flags, print, warn};
use crate::contract::{CheckedFile, FileSummary};
use crate::tools::check::check;

/// Checks every file, whatever is wrong with those before it.
pub(super) fn run(paths: &[PathBuf], prints_boards: bool, flags: &Flags, settings: &Settings) -> Result<(), CliError> {
    let rules = settings.read_rules()?;
    let mut errors = Vec::new();
    for path in paths {
        // A campaign is the one thing that is a folder.
        let campaign = path.join("campaign.toml");
        let path = if campaign.is_file() { &campaign } else { path };
        let checked = file::parse(path, |text| {
            if Settings::are_meant(path, text) {
                return Ok(check_settings(path, flags));
            }
            check(&CheckedFile { path, text, rules: &rules }).map(Ok)
        });
        let summary = match checked.flatten() {
            Ok(summary) => summary,
            Err(error) => {
                errors.push(error);
                continue;
            }
        };
        let name = shortened(&path.to_string_lossy(), usize::MAX);
        for warning in &summary.warnings {
            warn(&format!("{name}: warning: {warning}"));
        }
        let output = if prints_boards {
            summary.printed.unwrap_or_default()
        } else {
            format!("{name}: ok, {}\n", summary.description)
        };
        if let Err(error) = print(&output) {
            errors.push(error);
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(CliError(errors.join("\n"))) }
}

/// Reads a file of settings as a start would, with the files that it names.
fn check_settings(path: &Path, flags: &Flags) -> Result<FileSummary, String> {
    let flags = Flags { config: Some(path.into()), data_dir: flags.data_dir.clone(), ..Flags::default() };
    let read = || {
        let settings = Settings::gather(&flags, std::iter::empty())?;
        read_options(&settings)?;
        Ok(FileSummary::of(format!("settings for a daemon on {}", settings.listen)))
    };
    read().map_err(|CliError(text)| text)
}
