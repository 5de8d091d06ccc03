//! The computer at Seven Wonders.
//!
//! [`heuristic`] picks a card by rules of thumb. [`search`] tries each choice in many deals that fit what the seat has
//! seen, and lets the heuristic play every seat to the end.

mod heuristic;
mod search;
#[cfg(test)]
mod tuning;

use rand::seq::IndexedRandom;
use wargame_common::game::Level;
use wargame_common::wonders::{CardId, Choice, Command, Phase, View, Wonders};

use self::heuristic::{Heuristic, Weights};
use crate::contract::{Opponent, Rng};

/// How far off the easy level's opinion of a card may be, in points.
const EASY_NOISE: f32 = 7.0;

impl Opponent for Wonders {
    fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
        let choice = match level {
            Level::Random => view.choices().choose(rng).copied(),
            Level::Easy => by_heuristic(view, EASY_NOISE, rng),
            Level::Normal => by_heuristic(view, 0.1, rng),
            _ => search::best(view, rng).or_else(|| by_heuristic(view, 0.1, rng)),
        };
        Vec::from_iter(choice.map(|choice| Command { choice, round: Some(view.round) }))
    }
}

fn by_heuristic(view: &View, noise: f32, rng: &mut Rng) -> Option<Choice> {
    let own = view.chooser()?;
    let hand: Vec<CardId> = own.hand.iter().map(|offer| offer.card).collect();
    let cards = if view.phase == Phase::Discards { &own.pile } else { &hand };
    let heuristic = Heuristic { weights: &Weights::TUNED, variant: view.variant, noise };
    Some(heuristic.choose(view.around(own.seat), view.phase, (view.age, view.turn), cards, rng))
}
