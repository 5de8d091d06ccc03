//! What a build takes.

use serde::{Deserialize, Serialize};

use super::{Bundle, CardId, City, Colour, Position, Resource, WonderId, opponent};
use crate::game::Seat;

/// What a unit costs when the opponent makes none.
const BASE_RATE: u16 = 2;
const CHEAP_RATE: u16 = 1;

/// What a build would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Price {
    /// Nothing, since the city has the card that chains to it.
    Chain,
    /// Coins that the city has, perhaps none.
    Pay {
        /// Those that are printed.
        coins: u16,
        /// The least that the missing resources cost.
        trade: u16,
    },
    /// More coins than it has.
    TooDear {
        /// Those that are printed.
        coins: u16,
        /// The least that the missing resources cost.
        trade: u16,
    },
}

impl Price {
    /// The coins in all.
    pub fn total(self) -> u16 {
        match self {
            Price::Chain => 0,
            Price::Pay { coins, trade } | Price::TooDear { coins, trade } => coins.saturating_add(trade),
        }
    }

    /// Those of them that buy resources.
    pub fn trade(self) -> u16 {
        match self {
            Price::Chain => 0,
            Price::Pay { trade, .. } | Price::TooDear { trade, .. } => trade,
        }
    }

    /// Whether the city can pay it.
    pub fn is_affordable(self) -> bool {
        !matches!(self, Price::TooDear { .. })
    }
}

fn rate(buyer: &City, other: &City, resource: Resource) -> u16 {
    if buyer.lasting.is_cheap[resource as usize] { CHEAP_RATE } else { BASE_RATE + u16::from(other.makes(resource)) }
}

/// The dearest missing unit is always dealt with first: by a source that may choose it, or else by the rebate, or else
/// by buying it. No other order costs less.
fn price(buyer: &City, other: &City, cost: &Bundle, mut rebate: u8) -> Price {
    let mut missing = cost.units();
    for (needed, made) in missing.iter_mut().zip(buyer.lasting.makes) {
        *needed = needed.saturating_sub(made);
    }
    let mut choices = buyer.lasting.choices;
    let mut trade = 0;
    loop {
        let lacking = Resource::ALL.iter().copied().filter(|resource| missing[*resource as usize] > 0);
        let Some(dearest) = lacking.max_by_key(|resource| rate(buyer, other, *resource)) else { break };
        let mut units = std::mem::take(&mut missing[dearest as usize]);
        for source in [&mut choices[dearest.kind() as usize], &mut rebate] {
            let covered = units.min(*source);
            *source -= covered;
            units -= covered;
        }
        trade += u16::from(units) * rate(buyer, other, dearest);
    }
    let coins = cost.coins;
    if coins + trade <= buyer.coins { Price::Pay { coins, trade } } else { Price::TooDear { coins, trade } }
}

impl Position {
    /// What a seat pays for one unit that it lacks.
    pub fn rate(&self, seat: Seat, resource: Resource) -> u16 {
        rate(self.city(seat), self.city(opponent(seat)), resource)
    }

    /// What a seat would pay for a card.
    pub fn card_price(&self, seat: Seat, id: CardId) -> Price {
        let city = self.city(seat);
        let card = id.card();
        if card.chained_from.is_some_and(|source| city.cards.contains(source)) {
            return Price::Chain;
        }
        let rebate = if card.colour == Colour::Blue { city.lasting.blue_rebate } else { 0 };
        price(city, self.city(opponent(seat)), &card.cost, rebate)
    }

    /// What a seat would pay for a wonder.
    pub fn wonder_price(&self, seat: Seat, id: WonderId) -> Price {
        let city = self.city(seat);
        price(city, self.city(opponent(seat)), &id.wonder().cost, city.lasting.wonder_rebate)
    }
}
