//! Finds out which game a file belongs to, and has that game check it.

use std::cmp::Reverse;

use serde::Deserialize;
use wargame_common::fault::Faults;
use wargame_common::progress::Progress;

use crate::contract::{CheckedFile, FileGuess, FileSummary, Tooling};
use crate::games::{self, FromGame};

/// One game's way with files.
struct Checker {
    guess: fn(&CheckedFile<'_>) -> FileGuess,
    check: fn(&CheckedFile<'_>) -> Result<FileSummary, Faults>,
}

impl FromGame for Checker {
    fn from_game<G: Tooling>() -> Checker {
        Checker { guess: G::guess_file, check: G::check_file }
    }
}

/// What every game's JSON files have.
#[derive(Deserialize)]
struct Heading {
    game: String,
}

/// Checks a file of any game.
pub(crate) fn check(file: &CheckedFile<'_>) -> Result<FileSummary, Faults> {
    let game = game_key(file);
    if game.as_deref() == Some(Progress::KIND) {
        return Progress::read(file.text).map(|_| FileSummary::of("a player's progress".into()));
    }
    let checker = game.and_then(|game| games::named(&game)).unwrap_or_else(|| by_guess(file));
    (checker.check)(file)
}

/// None for a file that is not JSON, or is damaged.
fn game_key(file: &CheckedFile<'_>) -> Option<String> {
    match serde_json::from_str(file.text) {
        Ok(Heading { game }) if file.is_json() => Some(game),
        _ => None,
    }
}

fn by_guess(file: &CheckedFile<'_>) -> Checker {
    let surest = games::all::<Checker>().into_iter().min_by_key(|checker| Reverse((checker.guess)(file)));
    surest.expect("the list has a game")
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use wargame_common::wargame::Rules;

    use super::*;

    fn verdict(text: &str) -> String {
        let file = CheckedFile { path: Path::new("file"), text, rules: &Rules::classic() };
        check(&file).map_or_else(|faults| faults.to_string(), |summary| summary.description)
    }

    #[test]
    fn the_game_key_decides_whatever_else_the_file_holds() {
        assert_eq!(verdict(r#"{"turns":3,"game":"pebbles","heap":7,"turn":1}"#), "a heap of 7 pebbles");
        let verdict = verdict(r#"{"game":"wonders","format":1,"turns":[]}"#);
        assert!(verdict.contains("unknown field `turns`"), "{verdict}");
    }

    #[test]
    fn a_file_without_a_usable_key_is_guessed_at() {
        for (text, part) in [
            (r#"{"game":"wargame","format":1,"#, "replay"),
            (r#"{"turns":["#, "replay"),
            (r#"{"game":"chess","format":1}"#, "save"),
            ("P hq1, P infantry1, P infantry2, P hq2", "a 4x1 board"),
        ] {
            assert!(verdict(text).contains(part), "{text}: {}", verdict(text));
        }
    }
}
