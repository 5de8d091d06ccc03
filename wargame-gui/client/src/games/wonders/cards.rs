//! What is printed on a card, and the band that says what it would take.

use wargame_common::wonders::{CardId, CardSet, Catalog, Price};

use super::{legends, wording};
use crate::kit::cards::{Band, Face, illustration};
use crate::words::named;

pub(super) fn face(catalog: &Catalog, id: CardId) -> Face {
    let card = &catalog[id];
    let names = |cards: CardSet| cards.iter().map(|card| named(&catalog[card].name)).collect();
    Face {
        name: named(&card.name),
        picture: illustration(&card.name.en),
        colour: card.colour.to_string(),
        cost: legends::cost(card.cost),
        cost_in_words: wording::cost(card.cost),
        gives: legends::effects(&card.gives),
        chained_from: names(catalog.chained_from(id)),
        chained_to: names(catalog.chained_to(id)),
    }
}

pub(super) fn price_band(price: &Price) -> Band {
    let words = wording::price(price, false);
    match (price, price.cheapest()) {
        (Price::Chain, _) => Band::good(t!("price-chain"), words),
        (_, Some(least)) => Band::of_price(least.0, true, words),
        (Price::TooDear { price }, _) => Band::of_price(price.0, false, words),
        (Price::Lacks { missing }, _) => {
            Band { icons: legends::amounts(*missing, |_| words.clone()), ..Band::dull(t!("price-lacks"), words) }
        }
        _ => Band::dull(t!("price-built"), words),
    }
}
