//! What the games' JSON files have in common: the game's name, a format number, and the players.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::cause::cause;
use crate::fault::{Faults, Place, Problem, excerpt, problem};
use crate::game::SavedPlayer;
use crate::protocol::{MAX_NAME_LENGTH, is_fit_name};

/// Read ahead of the rest, so that a newer file is refused for its format and not for a key that it adds.
#[derive(Deserialize)]
struct Heading {
    game: String,
    format: u32,
}

/// Reads a file of this game whose format is `known` or an earlier one.
pub(crate) fn read<File: DeserializeOwned>(
    text: &str,
    name: &str,
    known: u32,
    damaged: impl Fn(String) -> Problem,
) -> Result<File, Faults> {
    let syntax = |error: serde_json::Error| {
        let place = Place { line: error.line(), column: error.column().max(1) };
        let message = error.to_string();
        Faults::at(place, damaged(message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).into()))
    };
    let Heading { game, format } = serde_json::from_str(text).map_err(syntax)?;
    if game != name {
        return Err(damaged(cause!(WrongGame, found = excerpt(&game))).into());
    } else if format > known {
        return Err(problem!(NewerFormat, found = format, known = known).into());
    } else if format == 0 {
        return Err(damaged(cause!(FormatZero)).into());
    }
    serde_json::from_str(text).map_err(syntax)
}

pub(crate) fn check_names(players: &[SavedPlayer]) -> Result<(), Problem> {
    let are_fit = players.iter().filter_map(|player| player.name.as_deref()).all(is_fit_name);
    if are_fit { Ok(()) } else { Err(problem!(BadName, limit = MAX_NAME_LENGTH)) }
}
