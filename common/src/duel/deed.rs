//! The public account of one round, for the log.

use serde::{Deserialize, Serialize};

use super::{Choice, Position, Price, opponent};
use crate::game::Seat;

/// A choice, with the coins and the pawn that it moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Deed {
    /// The round, from 1.
    pub round: u32,
    /// The age, or 0 in the draft.
    pub age: u8,
    /// Who chose.
    pub seat: Seat,
    /// What.
    pub choice: Choice,
    /// What a card or a wonder took.
    pub price: Option<Price>,
    /// The part of that which went to the opponent, by Economy.
    pub to_opponent: u16,
    /// The coins that the bank paid the chooser.
    pub earned: u16,
    /// The coins that the opponent lost to the bank.
    pub looted: u16,
    /// How far the pawn moved.
    pub steps: u8,
}

impl Deed {
    /// The deed that led from one position to the next.
    pub fn between(before: &Position, choice: Choice, after: &Position, round: u32) -> Deed {
        let seat = before.chooser;
        let price = before.price_of(choice);
        let other = before.city(opponent(seat));
        let to_opponent = price.filter(|_| other.lasting.trade_income).map_or(0, Price::trade);
        let left = before.city(seat).coins.saturating_sub(price.map_or(0, Price::total));
        Deed {
            round,
            age: before.layout.age(),
            seat,
            choice,
            price,
            to_opponent,
            earned: after.city(seat).coins.saturating_sub(left),
            looted: other.coins.saturating_add(to_opponent).saturating_sub(after.city(opponent(seat)).coins),
            steps: after.pawn.abs_diff(before.pawn),
        }
    }
}
