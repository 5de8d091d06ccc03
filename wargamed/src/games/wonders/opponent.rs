//! The computer at Seven Wonders: how each level chooses.

use rand::seq::IndexedRandom;
use tracing::debug;
use wargame_common::game::Level;
use wargame_common::wonders::bot::{by_heuristic, by_search};
use wargame_common::wonders::{Choice, Command, View, Wonders};

use crate::contract::{Opponent, Rng};

/// How far off the easy level's opinion of a card may be, in points.
const EASY_NOISE: f32 = 7.0;
/// Enough to break ties.
const NORMAL_NOISE: f32 = 0.1;

impl Opponent for Wonders {
    fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
        let choice = match level {
            Level::Random => view.choices().choose(rng).copied(),
            Level::Easy => by_heuristic(view, EASY_NOISE, rng),
            Level::Normal => by_heuristic(view, NORMAL_NOISE, rng),
            _ => think_hard(view, rng),
        };
        Vec::from_iter(choice.map(|choice| Command { choice, round: Some(view.round) }))
    }
}

fn think_hard(view: &View, rng: &mut Rng) -> Option<Choice> {
    match by_search(view, rng) {
        Ok(Some(choice)) => return Some(choice),
        Ok(None) => {}
        Err(refusal) => debug!(%refusal, "an imagined choice is refused, so the search gives way to rules of thumb"),
    }
    by_heuristic(view, NORMAL_NOISE, rng)
}
