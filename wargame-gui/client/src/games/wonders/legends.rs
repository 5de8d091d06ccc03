//! The game's costs and effects, as icons with their words.

use wargame_common::wonders::{
    Bundle, Coins, Cost, Effects, Item, Kind, Points, Power, Resource, Science, Shields, Supply, Tally, Whose,
};

use super::wording;
use crate::kit::cards::icons::{Icon, Legend, picture, repeated};
use crate::words;

fn resource(resource: Resource) -> Icon {
    Icon::Picture(resource.to_string())
}

/// One for each resource of a bundle.
pub(super) fn amounts(bundle: Bundle, words: impl Fn(String) -> String) -> Vec<Legend> {
    let legend = |(kind, amount): (Resource, u8)| Legend {
        icons: repeated(resource(kind), amount.into()),
        words: words(wording::amount(kind, amount)),
    };
    bundle.amounts().map(legend).collect()
}

fn either(alternatives: impl Iterator<Item = Resource>) -> Legend {
    let alternatives: Vec<_> = alternatives.collect();
    let icons = alternatives.iter().flat_map(|kind| [Icon::Text("/".into()), resource(*kind)]).skip(1).collect();
    Legend {
        icons,
        words: t!("gives-one-of", list = words::either(alternatives.into_iter().map(|it| wording::amount(it, 1)))),
    }
}

pub(super) fn supply(supply: &Supply) -> Vec<Legend> {
    let fixed = amounts(supply.fixed(), |list| t!("gives-makes", list = list));
    fixed.into_iter().chain(supply.alternatives().map(either)).collect()
}

pub(super) fn cost(Cost { coins, resources }: Cost) -> Vec<Legend> {
    let words = |list: String| t!("costs", list = list);
    let coins = (coins > Coins(0)).then(|| Legend::one(Icon::Coins(coins.0), words(wording::coins(coins))));
    coins.into_iter().chain(amounts(resources, words)).collect()
}

pub(super) fn effects(gives: &Effects) -> Vec<Legend> {
    let mut all = amounts(gives.makes, |list| t!("gives-makes", list = list));
    if !gives.one_of.is_empty() {
        all.push(either(gives.one_of.iter().copied()));
    }
    let Effects { points: Points(points), coins: Coins(coins), shields: Shields(shields), .. } = *gives;
    if points != 0 {
        all.push(Legend::one(Icon::Points(points), t!("gives-points", count = points)));
    }
    if coins > 0 {
        all.push(Legend::one(Icon::Coins(coins), t!("gives-coins", count = coins)));
    }
    let army = || Legend { icons: repeated(picture("shield"), shields), words: t!("gives-shields", count = shields) };
    if shields > 0 {
        all.push(army());
    }
    all.extend(gives.science.map(science));
    all.extend(gives.discount.as_ref().map(|discount| {
        let (goods, kind) =
            if discount.on == Kind::Raw { ("raw", t!("raw-materials")) } else { ("goods", t!("goods")) };
        let arrow = |whose| discount.from.contains(&whose).then_some(Icon::Arrow(whose.to_string()));
        let icons = [arrow(Whose::Left), Some(picture(goods)), Some(Icon::Coins(1)), arrow(Whose::Right)];
        let words = t!("gives-discount", kind = kind, from = wording::cities_key(&discount.from));
        Legend { icons: icons.into_iter().flatten().collect(), words }
    }));
    all.extend(tallies(gives.coins_per.as_ref(), gives.points_per.as_ref()));
    all.extend(gives.power.map(power));
    all
}

pub(super) fn science(symbol: Science) -> Legend {
    Legend::one(Icon::Picture(format!("science-{symbol}")), t!("gives-science", symbol = symbol.to_string()))
}

fn power(power: Power) -> Legend {
    Legend::one(Icon::Picture(power.to_string().replace('_', "-")), t!("gives-power", power = power.to_string()))
}

/// Coins and points for the same items are shown as one.
fn tallies(coins: Option<&Tally>, points: Option<&Tally>) -> Vec<Legend> {
    let legend = |tally: &Tally, rewards: Vec<Icon>, words: String| {
        let item = |item: &Item| match item {
            Item::Card(colour) => Icon::Picture(format!("card-{colour}")),
            Item::Stage => picture("stage"),
            Item::Defeat => Icon::Token(-1),
        };
        let arrows =
            tally.cities.iter().filter(|_| tally.cities != [Whose::Own]).map(|whose| Icon::Arrow(whose.to_string()));
        let counted = [Icon::Text("×".into())].into_iter().chain(tally.of.iter().map(item)).chain(arrows);
        Legend { icons: rewards.into_iter().chain(counted).collect(), words }
    };
    let paid = coins.map(|tally| {
        let words = t!("gives-coins-per", count = tally.each, each = wording::counted(tally));
        (tally, Icon::Coins(tally.each.into()), words)
    });
    let scored = points.map(|tally| {
        let words = t!("gives-points-per", count = tally.each, each = wording::counted(tally));
        (tally, Icon::Points(tally.each.into()), words)
    });
    match (paid, scored) {
        (Some(paid), Some(scored)) if (&paid.0.of, &paid.0.cities) == (&scored.0.of, &scored.0.cities) => {
            vec![legend(paid.0, vec![paid.1, scored.1], format!("{} {}", paid.2, scored.2))]
        }
        (paid, scored) => {
            paid.into_iter().chain(scored).map(|(tally, icon, words)| legend(tally, vec![icon], words)).collect()
        }
    }
}
