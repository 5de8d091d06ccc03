//! A saved game: its deal and every move since, as JSON.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::choice::one_of_two;
use super::deal::Deal;
use super::{Choice, Duel};
use crate::cause::cause;
use crate::fault::{Faults, problem, shortened};
use crate::game::{Game, SavedPlayer, Seat, Seed};
use crate::json;

/// The version of the format.
const FORMAT: u32 = 1;
/// A whole game takes under 10 KiB. Parsed, JSON may take a hundred times its length.
const MAX_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "did", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Move {
    Choose {
        #[serde(deserialize_with = "one_of_two")]
        seat: Seat,
        choice: Choice,
    },
    Forfeit {
        #[serde(deserialize_with = "one_of_two")]
        seat: Seat,
    },
    Draw,
}

/// A deal and the legal moves made since, of which there may be none. It holds every secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// By seat, if they are known. The rules take no notice of them.
    pub players: Vec<SavedPlayer>,
    pub(super) deal: Deal,
    pub(super) moves: Vec<Move>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "game")]
    _game: String,
    #[serde(rename = "format")]
    _format: u32,
    players: Vec<SavedPlayer>,
    deal: Deal,
    moves: Vec<Move>,
}

impl Save {
    /// Deals a new game.
    pub fn deal(seed: Seed) -> Save {
        Save { players: Vec::new(), deal: Deal::new(seed), moves: Vec::new() }
    }

    /// Whether a text is meant as such a save, whole or not.
    pub fn is_meant(text: &str) -> bool {
        let names_game = |(_, rest): (&str, &str)| rest.trim_start_matches([':', ' ']).starts_with("\"duel\"");
        text.trim_start().starts_with('{') && text.split_once("\"game\"").is_some_and(names_game)
    }

    /// Reads a save, and replays it to see that every move holds.
    pub fn read(text: &str) -> Result<Save, Faults> {
        if text.len() > MAX_BYTES {
            return Err(problem!(TooLarge, limit = MAX_BYTES).into());
        }
        let damaged = |cause: String| problem!(DamagedDuel, cause = shortened(&cause, 300));
        let File { players, deal, moves, .. } = json::read(text, Duel::NAME, FORMAT, damaged)?;
        let save = Save { players, deal, moves };
        save.check().map_err(damaged)?;
        json::check_names(&save.players)?;
        Ok(save)
    }

    fn check(&self) -> Result<(), String> {
        self.deal.check()?;
        if ![0, 2].contains(&self.players.len()) {
            return Err(cause!(PlayerCount, found = self.players.len()));
        }
        Duel::replay(self).map_err(|(rank, refusal)| cause!(RefusedMove, number = rank + 1, detail = refusal))?;
        Ok(())
    }

    /// The same game as it stood after so many moves.
    pub fn until(&self, moves: usize) -> Save {
        Save { moves: self.moves.iter().take(moves).copied().collect(), ..self.clone() }
    }

    /// The game before its first move, and after each.
    pub fn stages(&self) -> Vec<Duel> {
        let mut game = Duel::start(&Save { moves: Vec::new(), ..self.clone() });
        let mut stages = vec![game.clone()];
        for step in &self.moves {
            game.make(*step).expect("a save is made by playing, or replayed as it is read");
            stages.push(game.clone());
        }
        stages
    }
}

/// The text that [`Save::read`] reads, with a line for each move.
impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<_> =
            self.moves.iter().map(|step| serde_json::to_string(step).expect("a move is plain data")).collect();
        writeln!(f, "{{\"game\":\"{}\",\"format\":{FORMAT},", Duel::NAME)?;
        writeln!(f, "\"players\":{},\n\"deal\":{},", json!(self.players), json!(self.deal))?;
        writeln!(f, "\"moves\":[\n{}\n]}}", moves.join(",\n"))
    }
}
