//! A saved game: its cards, its deal and every move since, as JSON.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use super::deal::Deal;
use super::{Catalog, Choice, Refusal, Variant, Wonders};
use crate::cause::cause;
use crate::fault::{Faults, problem, shortened};
use crate::game::{Game, SavedPlayer, Seat, Seed};
use crate::json;

/// The version of the format.
const FORMAT: u32 = 1;
/// A game has fewer than 200 moves.
const MAX_MOVES: usize = 2000;
/// Room for any card file. Parsed, JSON may take a hundred times its length.
const MAX_CARD_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "did", rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Move {
    Choose { seat: Seat, choice: Choice },
    Forfeit { seat: Seat },
    Draw,
}

/// A deal and the legal moves made since, of which there may be none. It holds everyone's secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// By seat, if they are known. The rules take no notice of them.
    pub players: Vec<SavedPlayer>,
    pub(super) catalog: Arc<Catalog>,
    pub(super) variant: Variant,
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
    variant: Variant,
    deal: Deal,
    moves: Vec<Move>,
    cards: Box<RawValue>,
}

fn read_cards(json: &str) -> Result<Arc<Catalog>, String> {
    if json.len() > MAX_CARD_BYTES {
        return Err(cause!(LargeCards, limit = MAX_CARD_BYTES));
    }
    Catalog::from_json(&serde_json::from_str(json).map_err(|error| error.to_string())?)
}

impl Save {
    /// Deals a new game.
    pub fn deal(catalog: Arc<Catalog>, variant: Variant, players: usize, seed: Seed) -> Result<Save, Refusal> {
        let deal = Deal::new(&catalog, variant, players, seed)?;
        Ok(Save { players: Vec::new(), catalog, variant, deal, moves: Vec::new() })
    }

    /// Whether a text is meant as such a save, whole or not. Board text never starts with a brace.
    pub fn is_meant(text: &str) -> bool {
        text.trim_start().starts_with('{') && !crate::wargame::Replay::is_meant(text)
    }

    /// Reads a save, and replays it to see that every move holds.
    pub fn read(text: &str) -> Result<Save, Faults> {
        let damaged = |cause: String| problem!(DamagedSave, cause = shortened(&cause, 300));
        let File { players, variant, deal, moves, cards, .. } = json::read(text, Wonders::NAME, FORMAT, damaged)?;
        let catalog = read_cards(cards.get()).map_err(|cause| damaged(cause!(InCards, cause = cause)))?;
        let save = Save { players, catalog, variant, deal, moves };
        save.check().map_err(damaged)?;
        json::check_names(&save.players)?;
        Ok(save)
    }

    fn check(&self) -> Result<(), String> {
        self.deal.check(&self.catalog, self.variant)?;
        if !self.players.is_empty() && self.players.len() != self.deal.boards.len() {
            return Err(cause!(PlayersForBoards, found = self.players.len(), boards = self.seats()));
        } else if self.moves.len() > MAX_MOVES {
            return Err(cause!(LongSave, limit = MAX_MOVES));
        }
        Wonders::replay(self).map_err(|(rank, refusal)| cause!(RefusedMove, number = rank + 1, detail = refusal))?;
        Ok(())
    }

    /// The game at the start of each round with the choices that were made in it, and then as it was left.
    pub fn rounds(&self) -> Vec<(Wonders, Vec<(Seat, Choice)>)> {
        let mut game = Wonders::start(&Save { moves: Vec::new(), ..self.clone() });
        let mut rounds = vec![(game.clone(), Vec::new())];
        for step in &self.moves {
            let round = game.round_of_game();
            // It cannot be refused: a save is made by playing, or replayed as it is read.
            let _ = game.make(*step);
            if let (Move::Choose { seat, choice }, Some((_, choices))) = (*step, rounds.last_mut()) {
                choices.push((seat, choice));
            }
            if game.round_of_game() != round || game.outcome().is_some() {
                rounds.push((game.clone(), Vec::new()));
            }
        }
        rounds
    }

    /// How many play.
    pub fn seats(&self) -> u8 {
        self.deal.boards.len() as u8
    }

    /// The cards and boards that it is played with.
    pub fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    /// What the table agreed on.
    pub fn variant(&self) -> Variant {
        self.variant
    }
}

/// The text that [`Save::read`] reads, with a line for each move.
impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves: Vec<_> =
            self.moves.iter().map(|step| serde_json::to_string(step).expect("a move is plain data")).collect();
        writeln!(f, "{{\"game\":\"{}\",\"format\":{FORMAT},", Wonders::NAME)?;
        for (key, value) in
            [("players", json!(self.players)), ("variant", json!(self.variant)), ("deal", json!(self.deal))]
        {
            writeln!(f, "\"{key}\":{value},")?;
        }
        writeln!(f, "\"moves\":[\n{}\n],\n\"cards\":{}}}", moves.join(",\n"), self.catalog.to_json())
    }
}
