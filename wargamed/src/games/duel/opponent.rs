//! The computer at Duel: how each level chooses.

use rand::seq::IndexedRandom;
use wargame_common::duel::bot::{EASY_NOISE, NORMAL_NOISE, PLAYOUTS, by_heuristic, by_search, by_tactics};
use wargame_common::duel::{Command, Duel, Position, View};
use wargame_common::game::Level;

use crate::contract::{Opponent, Rng};

impl Opponent for Duel {
    fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
        let position = Position::from(view);
        let choice = match level {
            _ if !view.is_awaited() => None,
            Level::Random => position.choices().choose(rng).copied(),
            Level::Easy => by_heuristic(&position, EASY_NOISE, rng),
            Level::Normal => by_tactics(&position, NORMAL_NOISE, rng),
            _ => by_search(&position, PLAYOUTS, rng),
        };
        Vec::from_iter(choice.map(|choice| Command { choice, round: Some(view.round) }))
    }
}
