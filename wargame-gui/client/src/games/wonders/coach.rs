//! Why the computer's choice is a good one, in a line: the weightiest thing that it does.

use wargame_common::wonders::{CardId, Choice, Effects, Own, Price, SALE, View, Whose, science_points};

use super::wording;
use crate::words::{self, named};

pub(super) fn reason(view: &View, own: &Own, choice: Choice) -> String {
    let is_chain = |card: CardId| own.hand.iter().any(|offer| offer.card == card && offer.price == Price::Chain);
    let city = &view.cities[own.seat.index()];
    let next_stage = view.catalog[city.board].stages(city.side).get(usize::from(city.stages));
    match choice {
        Choice::Build { card, .. } if is_chain(card) => t!("coach-chain"),
        Choice::Build { card, .. } | Choice::FreeBuild { card } | Choice::Take { card } => {
            benefit(view, own, &view.catalog[card].gives)
        }
        Choice::Stage { .. } => next_stage.map(|stage| benefit(view, own, &stage.gives)).unwrap_or_default(),
        Choice::Copy { card } => t!("coach-points", count = view.around(own.seat).worth_of_copy(card).0),
        Choice::Sell { .. } => t!("coach-discard", coins = wording::coins(SALE)),
        Choice::Decline => t!("coach-nothing"),
        _ => t!("coach-lasting"),
    }
}

fn benefit(view: &View, own: &Own, gives: &Effects) -> String {
    let catalog = &view.catalog;
    let around = view.around(own.seat);
    let city = around.own;
    if let Some(symbol) = gives.science {
        let before = around.symbols();
        let mut after = before;
        after[symbol as usize] += 1;
        return t!("coach-science", count = (science_points(after) - science_points(before)).0);
    }
    let shields = city.shields(catalog);
    let of_neighbour = |whose: Whose| view.cities[whose.seat(own.seat, view.players()).index()].shields(catalog);
    let turns_a_conflict = [Whose::Left, Whose::Right]
        .map(of_neighbour)
        .iter()
        .any(|other| (shields..=shields + gives.shields).contains(other));
    let choice = words::either(gives.one_of.iter().map(|it| wording::amount(*it, 1)));
    let made = words::all(wording::bundle(gives.makes).chain((!choice.is_empty()).then_some(choice)));
    let to_come = catalog[city.board].stages(city.side).iter().skip(city.stages.into());
    let mut needed = to_come.flat_map(|stage| stage.cost.resources.units());
    let serves_wonder = needed.any(|unit| gives.one_of.contains(&unit) || gives.makes.units().any(|made| made == unit));
    let points = gives.points.0 + gives.points_per.as_ref().map_or(0, |tally| around.tally(tally) as i32);
    let coins = gives.coins.0 + gives.coins_per.as_ref().map_or(0, |tally| around.tally(tally));
    match () {
        () if gives.shields.0 > 0 && turns_a_conflict => t!("coach-conflict"),
        () if gives.shields.0 > 0 => t!("coach-shields"),
        () if serves_wonder => t!("coach-makes-for", list = made, wonder = named(&catalog[city.board].name)),
        () if !made.is_empty() => t!("coach-makes", list = made),
        () if gives.discount.is_some() => t!("coach-cheaper"),
        () if points > 0 => t!("coach-points", count = points),
        () if coins > 0 => t!("coach-coins", coins = t!("coins", count = coins)),
        () => t!("coach-lasting"),
    }
}
