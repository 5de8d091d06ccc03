//! Estimates what a game costs to keep and to play, so that a daemon can budget for it without measuring.

use super::v2::{Situation, Unit};

/// Roughly what something costs. It is for the daemon, and is no part of the promised API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bulk {
    /// Its memory.
    pub bytes: usize,
    /// The most work that one command may take, in cells that a search visits.
    pub effort: usize,
}

impl Bulk {
    /// That of a game with no plan and no history.
    pub fn of(situation: &Situation) -> Bulk {
        /// A game keeps its start, the last turn, this one, and what each side's plan leaves.
        const POSITIONS: usize = 5;
        const EFFORT_FOR_A_PIECE: usize = 10;

        let position = &situation.position;
        let area = position.size().area();
        let pieces = position.units().len() + position.buildings().len();
        let rules = position.rules();
        // Each side's sight is worked out some times a turn, and a cell of it costs a fraction of a search's.
        let field_of_view = |unit: &Unit| (2 * usize::from(rules[unit.kind].sight.0) + 1).pow(2);
        let looking = if situation.has_fog { position.units().iter().map(field_of_view).sum() } else { 0 };
        Bulk {
            bytes: rules.bytes() + POSITIONS * (area + size_of::<Unit>() * pieces),
            // Each board that is sent has the text of custom rules.
            effort: area + EFFORT_FOR_A_PIECE * pieces + rules.canonical().len() / 4 + looking,
        }
    }
}
