//! Which unit goes to take which building, or to hold one that the enemy is after.

use std::collections::BTreeMap;

use super::survey::Survey;
use crate::wargame::v2::{Action, Building, Cell, Goal, Plan, Side, Situation, Unit, UnitId};

/// So many buildings and units are matched at most, those nearest to the enemy first.
const MOST_BUILDINGS: usize = 32;
const MOST_UNITS: usize = 40;
/// An own building is in danger from an enemy that can take it in so many moves. A headquarters is so sooner.
const ALARM: f32 = 2.0;
const HEADQUARTERS_ALARM: f32 = 2.5;
/// What holding the headquarters is worth, where a town is 1.
const HEADQUARTERS: f32 = 4.0;
/// The same for getting where a mission asks.
const JOURNEY: f32 = 4.0;
/// The moves that it is taken to cost to clear a bunker, and how many units are sent to do that.
const SIEGE: f32 = 2.0;
const BESIEGERS: usize = 2;

/// A building to go to.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    pub(super) cell: Cell,
    pub(super) value: f32,
}

/// What it is worth to have a unit in this building soon.
fn urgency(survey: &Survey<'_>, building: &Building) -> f32 {
    if building.owner != Some(survey.side) {
        return survey.value(building);
    }
    let is_home = survey.situation.is_prize(survey.side.enemy(), building);
    let (value, alarm) = if is_home { (HEADQUARTERS, HEADQUARTERS_ALARM) } else { (survey.value(building), ALARM) };
    let is_after_it = |foe: &Unit| {
        let ride = f32::from(survey.stride(foe).0) / f32::from(survey.rules[foe.kind].movement.0.max(1)) - 1.0;
        let is_near = f32::from(foe.cell.distance(building.cell).0) <= alarm * f32::from(survey.stride(foe).0);
        let moves = || survey.routes.to_cell(building.cell, foe.kind).moves(foe.cell);
        is_near && survey.can_capture(foe.kind, building) && moves().is_some_and(|moves| moves - ride <= alarm)
    };
    let can_be_held = survey.rules[building.kind].bunker && value > 0.0;
    if can_be_held && survey.position.army(survey.side.enemy()).any(is_after_it) { value } else { 0.0 }
}

/// In a mission that is to get somewhere, each unit that must makes for the nearest cell that no other has.
fn for_mission(survey: &Survey<'_>, movers: &[Unit]) -> BTreeMap<UnitId, Errand> {
    let mut errands = BTreeMap::<UnitId, Errand>::new();
    let Some(goal) = survey.situation.goal().filter(|_| survey.side == Side::One) else { return errands };
    let must_go =
        |unit: &&Unit| matches!(goal, Goal::Reach(..)) || matches!(goal, Goal::Escort(ward, _) if *ward == unit.id);
    let mut travellers: Vec<_> = movers.iter().filter(must_go).take(MOST_UNITS).collect();
    travellers.sort_by_key(|unit| goal.cells().iter().map(|cell| cell.distance(unit.cell)).min());
    for unit in travellers {
        let free = goal.cells().iter().filter(|cell| errands.values().all(|errand| errand.cell != **cell));
        if let Some(&cell) = free.min_by_key(|cell| cell.distance(unit.cell)) {
            errands.insert(unit.id, Errand { cell, value: JOURNEY });
        }
    }
    errands
}

/// Gives each building to the unit that gets there soonest, the most rewarding first.
pub(super) fn assign(survey: &Survey<'_>, movers: &[Unit]) -> BTreeMap<UnitId, Errand> {
    let mut errands = for_mission(survey, movers);
    if survey.weights.errand == 0.0 {
        return errands;
    }
    let mut buildings: Vec<_> = survey.position.buildings().iter().collect();
    buildings.sort_by_key(|building| survey.to_enemy(building.cell));
    let wanted = buildings.into_iter().map(|building| (building, urgency(survey, building)));
    let mut pairs = Vec::new();
    let mut vacancies = BTreeMap::new();
    for (building, value) in wanted.filter(|(_, value)| *value > 0.0).take(MOST_BUILDINGS) {
        let is_own = building.owner == Some(survey.side);
        let is_held = !is_own && survey.position.target_on(building.cell).is_some();
        vacancies.insert(building.cell, if is_held { BESIEGERS } else { 1 });
        let is_fit = |unit: &&Unit| {
            if is_own {
                survey.fits(unit.kind, building) && survey.is_armed(unit)
            } else {
                survey.can_capture(unit.kind, building)
            }
        };
        for unit in movers.iter().take(MOST_UNITS).filter(is_fit) {
            let Some(moves) = survey.routes.to_cell(building.cell, unit.kind).moves(unit.cell) else { continue };
            let delay = 1.0 + moves.ceil() + 0.1 * moves + if is_held { SIEGE } else { 0.0 };
            if !is_own || moves <= HEADQUARTERS_ALARM + 1.0 {
                pairs.push((delay / value, unit.id, Errand { cell: building.cell, value: value.min(2.0) }));
            }
        }
    }
    pairs.sort_by(|one, other| one.0.total_cmp(&other.0));
    for (_, unit, errand) in pairs {
        if let Some(left) = vacancies.get_mut(&errand.cell).filter(|left| **left > 0 && !errands.contains_key(&unit)) {
            *left -= 1;
            errands.insert(unit, errand);
        }
    }
    errands
}

/// Cancels each move of a mission's defender out of a bunker that the first side must take, unless it builds.
pub(super) fn keep_garrisons(situation: &Situation, plan: &mut Plan) {
    let position = &situation.position;
    let rules = position.rules();
    let Some(Goal::Take(cells)) = situation.goal().filter(|_| plan.side() == Side::Two) else { return };
    let builds = |building: &&Building| rules.units().any(|(kind, _)| rules.builds(building.kind, kind));
    let posts = cells.iter().filter_map(|cell| position.building(*cell)).filter(|building| !builds(building));
    for garrison in posts.filter_map(|post| position.target_on(post.cell)) {
        let is_leaving = plan.step(garrison.id).is_some_and(|step| matches!(step.order.action, Action::Move { .. }));
        if is_leaving && let Ok((without, _)) = plan.without(situation, garrison.id) {
            *plan = without;
        }
    }
}
