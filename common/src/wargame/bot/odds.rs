//! Who is winning a wargame, as a chance: a logistic model of the armies and the race for points.

use super::routes::Routes;
use super::survey::Survey;
use super::weights::{Weights, is_for_territory};
use crate::wargame::v2::{BySide, Side, Situation};

/// What each of the [`leads`] is worth, as self-play found it: without supply or objectives, and with them.
const FOR_BATTLE: [f32; 2] = [6.0, 0.0];
const FOR_TERRITORY: [f32; 2] = [4.5, 0.9];

/// The first side's lead in strength, and in the race for points. Each is 0 where the sides are level.
pub(super) fn leads(routes: &Routes, situation: &Situation) -> [f32; 2] {
    let position = &situation.position;
    let weights = Weights::usual(position);
    let surveys = BySide::new(|side| Survey::new(routes, situation, side, &weights));
    let prices: Vec<_> = position.rules().units().filter_map(|(_, unit)| Some(unit.price?.0 as f32)).collect();
    let usual_price = (prices.iter().sum::<f32>() + 1.0) / (prices.len() as f32 + 1.0);
    let strength = |side: Side| {
        let savings = position.supply(side).unwrap_or_default().0 as f32 / usual_price;
        0.5 + position.army(side).map(|unit| surveys[side].worth(unit)).sum::<f32>() + savings.min(2.0)
    };
    let pace = |side: Side| {
        let Some(goal) = situation.points_to_win else { return 1.0 };
        let missing = goal - position.points(side).unwrap_or_default();
        (position.income(side).1.0 as f32 + 1.0) / (missing.0 as f32 + 1.0)
    };
    let ratio = |of: &dyn Fn(Side) -> f32| (of(Side::One) / of(Side::Two)).ln();
    [ratio(&strength), ratio(&pace)]
}

pub(super) fn logistic(leads: [f32; 2], factors: [f32; 2]) -> f32 {
    let odds: f32 = leads.into_iter().zip(factors).map(|(lead, factor)| lead * factor).sum();
    1.0 / (1.0 + (-odds).exp())
}

/// The first side's chance. A draw counts as half.
pub(super) fn chance(routes: &Routes, situation: &Situation) -> f32 {
    match situation.ending {
        Some(ending) => ending.winner.map_or(0.5, |winner| f32::from(winner == Side::One)),
        None => {
            let factors = if is_for_territory(&situation.position) { FOR_TERRITORY } else { FOR_BATTLE };
            logistic(leads(routes, situation), factors)
        }
    }
}
