//! A puzzle of Duel: find a choice that wins whatever the opponent does.
//!
//! No answer is singled out. The [`Solver`] plays every line to the end of the game, and relies on no card that is face down.

#[cfg(test)]
mod mine;

use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;
use toml::Spanned;

use super::turn::Chance;
use super::{CardId, Choice, Duel, Id, Phase, Position, SLOTS, Save, Set, Slot, TokenId, WonderId, opponent};
use crate::cause::cause;
use crate::data;
use crate::fault::Faults;
use crate::game::{Game, Seat};

const FORMAT: u32 = 1;
/// How many positions a solver looks at before it gives up.
const MOST_POSITIONS: usize = 50_000;

/// A game in which the chooser can force a win, and can also throw it away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The game so far.
    pub save: Save,
    /// From 0 to 100.
    pub difficulty: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(rename = "puzzle")]
    _game: String,
    #[serde(default)]
    difficulty: u8,
    save: Spanned<String>,
}

impl Puzzle {
    /// Whether a text is meant as such a puzzle, whole or not.
    pub fn is_meant(text: &str) -> bool {
        text.lines().any(|line| data::has_key(line, "puzzle") && line.contains(Duel::NAME))
    }

    /// Reads a puzzle, and proves of every choice whether it wins.
    pub fn read(text: &str) -> Result<Puzzle, Faults> {
        let file: File = data::read(text, FORMAT, data::MAX_BYTES)?;
        let fault = |cause: String| data::fault(text, file.save.span().start, &cause);
        let save = Save::read(file.save.get_ref()).map_err(|faults| fault(faults.to_string()))?;
        let puzzle = Puzzle { save, difficulty: file.difficulty };
        let choices = puzzle.position().choices().len();
        match puzzle.solver().answers() {
            Some(answers) if (1..choices).contains(&answers.len()) => Ok(puzzle),
            _ => Err(fault(cause!(NoPuzzle))),
        }
    }

    fn position(&self) -> Position {
        Duel::start(&self.save).position
    }

    /// What judges its answers.
    pub fn solver(&self) -> Solver {
        Solver::new(self.position())
    }
}

/// The text that [`Puzzle::read`] reads.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = {FORMAT}\npuzzle = \"duel\"\ndifficulty = {}", self.difficulty)?;
        writeln!(f, "save = {}", toml::Value::from(self.save.to_string()))
    }
}

/// Stands in for the deal, and notes whether it was needed.
#[derive(Default)]
struct Unknown {
    was_asked: bool,
}

impl Chance for Unknown {
    fn wonders(&mut self, _: &Position) -> Set<WonderId> {
        self.was_asked = true;
        Set::default()
    }

    fn backs(&mut self, _: u8) -> [Slot; SLOTS] {
        self.was_asked = true;
        [Slot::Back; SLOTS]
    }

    fn card(&mut self, _: &Position, _: usize) -> CardId {
        self.was_asked = true;
        CardId::of_rank(0)
    }

    fn library(&mut self, _: &Position) -> Set<TokenId> {
        self.was_asked = true;
        Set::default()
    }
}

/// The position after a choice, unless that turns something up and the game goes on.
fn after(position: &Position, choice: Choice) -> Option<Position> {
    let mut next = *position;
    let mut unknown = Unknown::default();
    next.play(choice, &mut unknown);
    (!unknown.was_asked || next.phase == Phase::Over).then_some(next)
}

/// Minimax to the end of the game, for the chooser of one position. A shared win is no win.
pub struct Solver {
    root: Position,
    /// Whether the player wins from each position, or none if that rests on chance.
    known: HashMap<Position, Option<bool>>,
}

impl Solver {
    fn new(root: Position) -> Solver {
        Solver { root, known: HashMap::new() }
    }

    fn player(&self) -> Seat {
        self.root.chooser
    }

    fn wins_from(&mut self, position: &Position) -> Option<bool> {
        if position.phase == Phase::Over {
            return Some(position.has_won(self.player()) && !position.has_won(opponent(self.player())));
        }
        if let Some(known) = self.known.get(position) {
            return *known;
        }
        if self.known.len() > MOST_POSITIONS {
            return None;
        }
        let wanted = position.chooser == self.player();
        let mut result = Some(!wanted);
        for choice in position.choices() {
            match self.wins_by(position, choice) {
                Some(wins) if wins == wanted => {
                    result = Some(wanted);
                    break;
                }
                Some(_) => {}
                None => result = None,
            }
        }
        self.known.insert(*position, result);
        result
    }

    fn wins_by(&mut self, position: &Position, choice: Choice) -> Option<bool> {
        self.wins_from(&after(position, choice)?)
    }

    /// The choices that win against every reply. None unless each of the others is proved not to.
    pub fn answers(&mut self) -> Option<Vec<Choice>> {
        let root = self.root;
        let mut answers = Vec::new();
        for choice in root.choices() {
            if self.wins_by(&root, choice)? {
                answers.push(choice);
            }
        }
        Some(answers)
    }

    /// A legal first choice, and then the game to its end. Whoever can force the result does, and the other resists.
    pub fn line(&mut self, first: Choice) -> Vec<Choice> {
        let root = self.root;
        let result = self.wins_by(&root, first);
        let mut line = vec![first];
        let mut next = after(&root, first);
        while let Some(position) = next {
            let lead = |choice: &Choice| {
                let lead =
                    |it: Position| it.score(position.chooser).total() - it.score(opponent(position.chooser)).total();
                after(&position, *choice).map(lead)
            };
            let keeping = position.choices().into_iter().filter(|choice| self.wins_by(&position, *choice) == result);
            let Some(choice) = keeping.max_by_key(lead) else { break };
            line.push(choice);
            next = after(&position, choice);
        }
        line
    }
}
