//! The computer at Seven Wonders.
//!
//! `heuristic` picks a card by rules of thumb. `search` tries each choice in many deals that fit what the seat has
//! seen, and lets the heuristic play every seat to the end.

mod heuristic;
mod review;
mod search;
#[cfg(test)]
mod tuning;

use self::heuristic::{Heuristic, Weights};
pub use self::review::review;
pub use self::search::by_search;
use crate::bot::Rng;
use crate::wonders::{CardId, Choice, Phase, View};

/// The choice that looks best, if the viewer is asked. Its opinion of each card may be off by `noise` points.
pub fn by_heuristic(view: &View, noise: f32, rng: &mut Rng) -> Option<Choice> {
    let own = view.chooser()?;
    let hand: Vec<CardId> = own.hand.iter().map(|offer| offer.card).collect();
    let cards = if view.phase == Phase::Discards { &own.pile } else { &hand };
    let heuristic = Heuristic { weights: &Weights::TUNED, variant: view.variant, noise };
    Some(heuristic.choose(view.around(own.seat), view.phase, (view.age, view.turn), cards, rng))
}
