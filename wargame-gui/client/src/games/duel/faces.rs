//! The game's cards, wonders and tokens, as icons with their words.

use wargame_common::duel::{Bundle, CardId, Effects, Id, Item, Kind, Piece, Price, Resource, Symbol, Tally};

use super::wording;
use crate::kit::cards::icons::{Icon, Legend, picture, repeated};
use crate::kit::cards::{Band, Face, illustration};
use crate::words::{self, named};

pub(super) fn face(piece: impl Into<Piece>) -> Face {
    let piece = piece.into();
    let (colour, bundle, chains) = match piece {
        Piece::Card(id) => {
            (id.card().colour.to_string(), Some(id.card().cost), [id.card().chained_from, id.card().chained_to])
        }
        Piece::Wonder(id) => ("wonder".into(), Some(id.wonder().cost), [None; 2]),
        Piece::Token(_) => ("token".into(), None, [None; 2]),
    };
    let [chained_from, chained_to] =
        chains.map(|link: Option<CardId>| Vec::from_iter(link.map(|card| named(card.name()))));
    Face {
        name: named(piece.name()),
        picture: illustration(&piece.name().en),
        colour,
        cost: bundle.map(cost).unwrap_or_default(),
        cost_in_words: bundle.map(wording::cost).unwrap_or_default(),
        gives: effects(piece.gives()),
        chained_from,
        chained_to,
    }
}

pub(super) fn price_band(price: Price) -> Band {
    match price {
        Price::Chain => Band::good(t!("price-chain"), t!("price-chain-text")),
        _ => Band::of_price(price.total().into(), price.is_affordable(), wording::price_text(price)),
    }
}

/// One for each resource that has any units.
pub(super) fn amounts(units: [u8; 5], words: impl Fn(String) -> String) -> Vec<Legend> {
    let legend = |(resource, count): (Resource, u8)| Legend {
        icons: repeated(Icon::Picture(resource.to_string()), count.into()),
        words: words(wording::amount(resource, count)),
    };
    Resource::ALL.iter().copied().zip(units).filter(|(_, count)| *count > 0).map(legend).collect()
}

fn cost(bundle: Bundle) -> Vec<Legend> {
    let words = |list: String| t!("costs", list = list);
    let coins =
        (bundle.coins > 0).then(|| Legend::one(Icon::Coins(bundle.coins.into()), words(wording::coins(bundle.coins))));
    coins.into_iter().chain(amounts(bundle.units(), words)).collect()
}

pub(super) fn symbol(symbol: Symbol) -> Legend {
    Legend::one(Icon::Picture(format!("duel/{symbol}")), t!("duel-gives-science", symbol = symbol.to_string()))
}

/// What it does for the prices of its owner.
pub(super) fn sources(gives: &Effects) -> Vec<Legend> {
    let mut all = Vec::from_iter(gives.one_of.map(either));
    if !gives.cheap.is_empty() {
        let icons = gives.cheap.iter().map(|resource| Icon::Picture(resource.to_string())).chain([Icon::Coins(1)]);
        let list = words::either(gives.cheap.iter().map(|resource| wording::amount(*resource, 1)));
        all.push(Legend { icons: icons.collect(), words: t!("duel-gives-cheap", list = list) });
    }
    all
}

fn either(kind: Kind) -> Legend {
    let resources = || Resource::ALL.iter().copied().filter(move |resource| resource.kind() == kind);
    let icons = resources().flat_map(|resource| [Icon::Text("/".into()), Icon::Picture(resource.to_string())]);
    let list = words::either(resources().map(|resource| wording::amount(resource, 1)));
    Legend { icons: icons.skip(1).collect(), words: t!("gives-one-of", list = list) }
}

fn effects(gives: &Effects) -> Vec<Legend> {
    let mut all = amounts(gives.makes.units(), |list| t!("gives-makes", list = list));
    all.extend(sources(gives));
    all.extend(gives.science.map(symbol));
    if gives.shields > 0 {
        let icons = repeated(picture("shield"), gives.shields.into());
        all.push(Legend { icons, words: t!("duel-gives-shields", count = gives.shields) });
    }
    if gives.coins > 0 {
        all.push(Legend::one(Icon::Coins(gives.coins.into()), t!("gives-coins", count = gives.coins)));
    }
    all.extend(tallies(gives));
    all.extend(powers(gives));
    all.extend(progress(gives));
    if gives.points > 0 {
        all.push(Legend::one(Icon::Points(gives.points.into()), t!("gives-points", count = gives.points)));
    }
    all
}

/// Where a card has both coins and points for each item, the items are the same.
fn tallies(gives: &Effects) -> Option<Legend> {
    let tally = gives.coins_per.as_ref().or(gives.points_per.as_ref())?;
    let mut legend = Legend { icons: Vec::new(), words: String::new() };
    let mut sentences = Vec::new();
    if let Some(Tally { each, .. }) = gives.coins_per {
        legend.icons.push(Icon::Coins(each.into()));
        sentences.push(t!("gives-coins-per", count = each, each = wording::counted(tally)));
    }
    if let Some(Tally { each, .. }) = gives.points_per {
        legend.icons.push(Icon::Points(each.into()));
        sentences.push(t!("gives-points-per", count = each, each = wording::counted(tally)));
    }
    legend.icons.push(Icon::Text("×".into()));
    legend.icons.extend(tally.of.iter().map(|item| match item {
        Item::Card(colour) => Icon::Picture(format!("card-{colour}")),
        Item::Wonder => picture("stage"),
        Item::Token => picture("duel/token"),
        Item::ThreeCoins => Icon::Coins(3),
    }));
    legend.words = sentences.join(" ");
    Some(legend)
}

/// What only wonders do.
fn powers(gives: &Effects) -> Vec<Legend> {
    let mut all = Vec::new();
    if gives.opponent_loses > 0 {
        all.push(Legend::one(
            picture("duel/loss"),
            t!("duel-gives-loss", coins = wording::coins(gives.opponent_loses)),
        ));
    }
    if let Some(colour) = gives.destroys {
        all.push(Legend::one(
            Icon::Picture(format!("duel/raze-{colour}")),
            t!("duel-gives-raze", colour = colour.to_string()),
        ));
    }
    all.extend(gives.revives.then(|| Legend::one(picture("from-discard"), t!("duel-gives-revive"))));
    all.extend(gives.draws_tokens.then(|| Legend::one(picture("duel/token"), t!("duel-gives-library"))));
    all.extend(gives.replay.then(|| Legend::one(picture("duel/replay"), t!("duel-gives-replay"))));
    all
}

/// What only tokens do.
fn progress(gives: &Effects) -> Option<Legend> {
    let fewer = |units: u8| Icon::Text(format!("−{units}"));
    let (icons, words) = match *gives {
        Effects { wonder_rebate: units @ 1.., .. } => {
            ([picture("stage"), fewer(units)], t!("duel-gives-wonder-rebate", count = units))
        }
        Effects { blue_rebate: units @ 1.., .. } => {
            ([picture("card-blue"), fewer(units)], t!("duel-gives-blue-rebate", count = units))
        }
        Effects { trade_income: true, .. } => ([picture("raw"), picture("coin")], t!("duel-gives-trade-income")),
        Effects { red_shields: 1.., .. } => ([picture("card-red"), picture("shield")], t!("duel-gives-red-shields")),
        Effects { wonders_replay: true, .. } => {
            ([picture("stage"), picture("duel/replay")], t!("duel-gives-wonders-replay"))
        }
        Effects { chain_coins: coins @ 1.., .. } => (
            [picture("chain-to"), Icon::Coins(coins.into())],
            t!("duel-gives-chain-coins", coins = wording::coins(coins)),
        ),
        _ => return None,
    };
    Some(Legend { icons: icons.into(), words })
}
