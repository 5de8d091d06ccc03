//! The computer at Seven Wonders.
//!
//! [`instinct`] picks a card by rules of thumb. [`search`] tries each choice in many deals that fit what the seat has
//! seen, and lets instinct play every seat to the end.

mod instinct;
mod search;

use rand::seq::IndexedRandom;
use wargame_common::game::Level;
use wargame_common::wonders::{CardId, Choice, Command, Phase, View, Wonders};

pub(crate) use self::instinct::{Instinct, Weights};
use super::{Dice, Opponent};

/// How far off the easy level's opinion of a card may be, in points.
const EASY_NOISE: f32 = 7.0;

impl Opponent for Wonders {
    fn decide(view: &View, level: Level, dice: &mut Dice) -> Vec<Command> {
        let choice = match level {
            Level::Random => view.choices().choose(dice).copied(),
            Level::Easy => by_instinct(view, EASY_NOISE, dice),
            Level::Normal => by_instinct(view, 0.1, dice),
            _ => search::best(view, dice).or_else(|| by_instinct(view, 0.1, dice)),
        };
        Vec::from_iter(choice.map(|choice| Command { choice, round: Some(view.round) }))
    }
}

fn by_instinct(view: &View, noise: f32, dice: &mut Dice) -> Option<Choice> {
    let own = view.chooser()?;
    let hand: Vec<CardId> = own.hand.iter().map(|offer| offer.card).collect();
    let cards = if view.phase == Phase::Discards { &own.pile } else { &hand };
    let instinct = Instinct { weights: &Weights::TUNED, variant: view.variant, noise };
    Some(instinct.choose(view.around(own.seat), view.phase, (view.age, view.turn), cards, dice))
}
