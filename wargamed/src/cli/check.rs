//! `wargamed check`: validates maps, saves, replays, rulesets and card files.

use std::path::PathBuf;

use wargame_common::fault::shortened;
use wargame_common::file;

use super::settings::Settings;
use super::{CliError, print, warn};
use crate::contract::CheckedFile;
use crate::tools::check::check;

/// Checks every file, whatever is wrong with those before it.
pub(super) fn run(paths: &[PathBuf], prints_boards: bool, settings: &Settings) -> Result<(), CliError> {
    let rules = settings.read_rules()?;
    let mut errors = Vec::new();
    for path in paths {
        let summary = match file::parse(path, |text| check(&CheckedFile { path, text, rules: &rules })) {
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
