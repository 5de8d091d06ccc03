//! The computer at Seven Wonders.

use rand::RngExt;
use rand::seq::IndexedRandom;
use wargame_common::game::Level;
use wargame_common::wonders::{
    Age, Catalog, Choice, City, Coins, Command, Effects, Neighbourhood, Resource, SALE, View, Whose, Wonders,
};

use super::{Dice, Opponent};

impl Opponent for Wonders {
    const LEVELS: &[Level] = &[Level::Random, Level::Easy];

    fn decide(view: &View, level: Level, dice: &mut Dice) -> Vec<Command> {
        let choices = view.choices();
        let choice = match (level, &view.own) {
            (Level::Random, _) | (_, None) => choices.choose(dice).copied(),
            (_, Some(own)) => {
                let around = view.around(own.seat);
                let judged =
                    choices.into_iter().map(|choice| (worth(view, around, choice) + dice.random::<f32>(), choice));
                judged.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
            }
        };
        Vec::from_iter(choice.map(Command::from))
    }
}

/// A rough number of points: those that a choice scores at once, and those that it prepares.
fn worth(view: &View, around: Neighbourhood<'_>, choice: Choice) -> f32 {
    let (catalog, mut city) = (around.catalog, *around.own);
    let (gives, spent) = match choice {
        Choice::Build { card, pay } => {
            city.cards.insert(card);
            (&catalog[card].gives, catalog[card].cost.coins + pay.unwrap_or_default().total())
        }
        Choice::FreeBuild { card } | Choice::Take { card } => {
            city.cards.insert(card);
            (&catalog[card].gives, Coins(u32::from(matches!(choice, Choice::FreeBuild { .. })) * 3))
        }
        Choice::Stage { pay, .. } => {
            let Some(stage) = city.next_stage(catalog) else { return 0.0 };
            city.stages += 1;
            (&stage.gives, stage.cost.coins + pay.unwrap_or_default().total())
        }
        Choice::Sell { .. } => return SALE.0 as f32 * coin(view.age, &city) - 1.0,
        Choice::Copy { card } => return around.worth_of_copy(card).0 as f32,
        _ => return 0.0,
    };
    let after = Neighbourhood { own: &city, ..around };
    let ages_left = (Age::ALL.len() - view.age.index()) as f32;
    let points = (after.score().total() - around.score().total()).0 as f32;
    let coins = (after.income(gives).0 as f32 - spent.0 as f32) * coin(view.age, around.own);
    let growth =
        f32::from(gives.science.is_some()) + f32::from(gives.discount.is_some()) + f32::from(gives.power.is_some());
    points + coins + (ages_left - 1.0) * (growth + production(catalog, around.own, gives)) + army(view.age, after)
        - army(view.age, around)
}

/// Coins count for more while they are few and there is time to spend them.
fn coin(age: Age, city: &City) -> f32 {
    if age < Age::Third && city.coins < Coins(5) { 0.6 } else { 0.35 }
}

/// A resource is worth less with each unit of it that the city has.
fn production(catalog: &Catalog, city: &City, gives: &Effects) -> f32 {
    let supply = city.supply(catalog);
    let want = |resource: Resource| {
        let held = usize::from(supply.fixed()[resource])
            + supply.alternatives().flatten().filter(|it| *it == resource).count();
        let wants: &[f32] = if resource < Resource::Glass { &[2.0, 1.2, 0.4] } else { &[1.6] };
        wants.get(held).copied().unwrap_or(0.0)
    };
    gives.makes.units().map(want).sum::<f32>()
        + gives.one_of.iter().map(|resource| want(*resource)).fold(0.0, f32::max) * 1.3
}

/// The tokens of this age's conflicts, and half of the next's, if no more shields were built.
fn army(age: Age, around: Neighbourhood<'_>) -> f32 {
    let shields = |whose: Whose| around.city(whose).shields(around.catalog);
    let tokens =
        |age: &Age| [Whose::Left, Whose::Right].map(|other| age.token(shields(Whose::Own), shields(other)).0 as f32);
    Age::ALL[age.index()..].iter().zip([0.7, 0.2]).map(|(age, weight)| weight * tokens(age).iter().sum::<f32>()).sum()
}
