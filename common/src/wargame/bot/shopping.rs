//! What to build: the units that do the most against the enemy's army for their price, and those that are lacking.

use rand::RngExt;

use super::survey::{Goal, Survey};
use crate::bot::Rng;
use crate::wargame::v2::{Building, Cell, Piece, Plan, TargetClass, TypeCode, Unit, UnitId, UnitKind};

/// So many buildings are looked at, and so many enemies.
const MOST_MAKERS: usize = 24;
const MOST_ENEMIES: usize = 60;
/// How far the opinion of a type may be off, so that no two games have the same army.
const WHIM: f32 = 0.3;
/// The score of a carrier that is needed. A fighting unit's is below 1.
const NEEDED: f32 = 10.0;
/// What is left of the use of a unit that must be shipped, if it can take buildings.
const AS_CARGO: f32 = 0.6;
/// A unit that is further than so many moves from the front wants a truck.
const LONG_MARCH: f32 = 3.5;

/// Adds builds to a mover's plan, until the best thing to do is to save. With `only`, no other type is built.
pub(super) fn buy(survey: &Survey<'_>, plan: &mut Plan, only: Option<TypeCode>, rng: &mut Rng) {
    let rules = survey.rules;
    if !rules.can_build() {
        return;
    }
    let is_allowed = |kind: &UnitKind| only.is_none_or(|code| code == rules.code(*kind));
    let kinds = rules.units().map(|(kind, _)| kind).filter(is_allowed);
    let whims: Vec<_> = kinds.map(|kind| (kind, 1.0 + WHIM * rng.random::<f32>())).collect();
    let income = 2.0 * survey.position.income(survey.side).0.0.max(1) as f32;
    for _ in 0..MOST_MAKERS {
        let position = plan.position();
        let supply = position.supply(survey.side).unwrap_or_default().0 as f32;
        let is_maker = |it: &&Building| it.owner == Some(survey.side) && !rules[it.kind].builds.is_empty();
        let makers: Vec<_> = position.buildings().iter().filter(is_maker).take(MOST_MAKERS).collect();
        // Supply that the buildings cannot spend is worth little, so dear units are then the better use of one.
        let idle_supply = survey.weights.glut * (supply - income).max(0.0) / makers.len().max(1) as f32;
        let mut best: Option<(f32, Cell, UnitKind)> = None;
        for maker in makers {
            let has_room = |kind: UnitKind| rules[kind].load <= position.room(Piece::Building(maker));
            for &(kind, whim) in whims.iter().filter(|(kind, _)| position.builds(maker, *kind) && has_room(*kind)) {
                let price = rules[kind].price.unwrap_or_default().0 as f32;
                let rounds_to_wait = ((price - supply).max(0.0) / income).ceil();
                let usefulness = usefulness(survey, plan, maker, kind) + if only.is_some() { 0.001 } else { 0.0 };
                let score = whim * usefulness / (price + idle_supply) / (1.0 + survey.weights.haste * rounds_to_wait);
                if score > best.map_or(0.0, |(score, ..)| score) {
                    best = Some((score, maker.cell, kind));
                }
            }
        }
        let Some((_, at, kind)) = best else { return };
        if plan.push(plan.order_to_build(at, rules.code(kind))).is_err() {
            return;
        }
    }
}

/// What one more unit of this type would do for the army, if it were built there.
fn usefulness(survey: &Survey<'_>, plan: &Plan, maker: &Building, kind: UnitKind) -> f32 {
    let rules = survey.rules;
    let army = || plan.position().army(survey.side);
    if !rules[kind].is_armed() {
        let is_needed =
            if survey.is_ferry(kind) { wants_ferry(survey, plan, kind) } else { wants_truck(survey, plan, kind) };
        return if is_needed { NEEDED * rules[kind].price.unwrap_or_default().0 as f32 } else { 0.0 };
    }
    let price = |unit: &Unit| rules[unit.kind].price.map_or(1.0, |price| price.0 as f32);
    let share =
        army().filter(|unit| unit.kind == kind).map(price).sum::<f32>() / (army().map(price).sum::<f32>() + 20.0);
    let novelty = 1.0 / (1.0 + survey.weights.variety * share);
    fighting_value(survey, kind) * access(survey, maker, kind) * novelty * (1.0 + want_of_capturers(survey, plan, kind))
}

/// The geometric mean of what it takes from the enemy's army with a blow, and of the blows that it outlasts.
fn fighting_value(survey: &Survey<'_>, kind: UnitKind) -> f32 {
    let rules = survey.rules;
    let own = &rules[kind];
    let recruit = Unit::fresh(rules, UnitId(0), kind, survey.side, Cell::new(0, 0));
    let mut dealt = 0.0;
    let mut taken = 0.0;
    let mut total = 0.0;
    for enemy in survey.position.army(survey.side.enemy()).take(MOST_ENEMIES) {
        let other = &rules[enemy.kind];
        let fresh = Unit::fresh(rules, enemy.id, enemy.kind, enemy.side, enemy.cell);
        let weight = survey.worth(enemy);
        let is_afloat = |class: TargetClass| class == TargetClass::Sea;
        // A ship and a ground unit meet only along the coast.
        let flies = own.target_class == TargetClass::Air || other.target_class == TargetClass::Air;
        let contact = if flies || is_afloat(own.target_class) == is_afloat(other.target_class) { 1.0 } else { 0.5 };
        if let Some(weapon) = own.weapon(other.target_class) {
            let reach = 1.0 + survey.weights.reach * f32::from(weapon.range[1].0.min(8) - 1);
            dealt += weight * contact * reach * f32::from(rules.damage(&recruit, &fresh).0) / f32::from(other.life.0);
        }
        if other.weapon(own.target_class).is_some() {
            taken += weight * contact * f32::from(rules.damage(&fresh, &recruit).0) / f32::from(own.life.0);
        }
        total += weight;
    }
    let total = f32::max(total, 0.01);
    ((dealt / total + 0.01) / (taken / total + survey.weights.hazard)).sqrt()
}

/// From 1 for a unit that would be built at the front, down to 0 for one that could never get there.
fn access(survey: &Survey<'_>, maker: &Building, kind: UnitKind) -> f32 {
    let moves = [Goal::Front, Goal::Conquest].map(|goal| survey.field(goal, kind).moves(maker.cell));
    let as_cargo = if survey.rules[kind].captures { AS_CARGO } else { survey.weights.ballast };
    match moves {
        _ if survey.is_stranded(kind, maker.cell) => survey
            .field(Goal::Shore, kind)
            .moves(maker.cell)
            .map_or(0.1, |moves| as_cargo / (1.0 + survey.weights.march * moves)),
        [Some(moves), _] | [None, Some(moves)] => 1.0 / (1.0 + survey.weights.march * moves),
        [None, None] => 0.0,
    }
}

/// From 0 up, as there are more buildings to take than units that can take them.
fn want_of_capturers(survey: &Survey<'_>, plan: &Plan, kind: UnitKind) -> f32 {
    let position = plan.position();
    let is_free = |it: &&Building| it.owner != Some(survey.side) && position.target_on(it.cell).is_none();
    let prizes =
        position.buildings().iter().filter(is_free).filter(|it| survey.value(it) > 0.0 && survey.can_capture(kind, it));
    let capturers = position.army(survey.side).filter(|unit| survey.rules[unit.kind].captures).count();
    let lacking = (prizes.count() as f32 / 2.0 + 2.0 - capturers as f32).clamp(0.0, 3.0);
    survey.weights.recruit * lacking * f32::from(survey.rules[kind].captures)
}

/// Whether more units are stranded than the ferries take in two trips.
fn wants_ferry(survey: &Survey<'_>, plan: &Plan, ferry: UnitKind) -> bool {
    let army = || plan.position().army(survey.side);
    let is_waiting = |unit: &&Unit| unit.carrier.is_none() && survey.rules.carries(ferry, unit.kind);
    let stranded = army().filter(is_waiting).filter(|unit| survey.is_stranded(unit.kind, unit.cell)).count();
    let room: usize =
        army().filter(|unit| survey.is_ferry(unit.kind)).map(|it| usize::from(survey.rules[it.kind].capacity.0)).sum();
    stranded > room + room / 2
}

/// Whether there is no truck, and several units have a long way to walk.
fn wants_truck(survey: &Survey<'_>, plan: &Plan, truck: UnitKind) -> bool {
    let army = || plan.position().army(survey.side);
    let is_far =
        |unit: &&Unit| survey.field(Goal::Front, unit.kind).moves(unit.cell).is_some_and(|moves| moves > LONG_MARCH);
    let walkers = army().filter(|unit| survey.rules.carries(truck, unit.kind)).filter(is_far);
    survey.rules[truck].capacity.0 > 0 && army().all(|unit| unit.kind != truck) && walkers.count() >= 3
}
