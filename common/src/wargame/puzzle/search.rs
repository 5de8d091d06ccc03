//! Goes through what a side can plan: every volley, and the ways into a headquarters.

use std::collections::HashSet;

use crate::wargame::v2::{Cell, Order, Piece, Plan, Position, Reach, Role, Side, Situation, Unit, UnitId};

/// The most volleys that are listed, and the most plans that are tried for a storm.
const MOST_VOLLEYS: usize = 20_000;
const MOST_TRIES: usize = 20_000;
/// How many units may make way, or drive, before one enters the headquarters.
const MOST_HELPERS: usize = 2;

/// One plan of attack for each thing that can come of one, the shortest first. None if there are too many.
///
/// A repair changes nothing that a move in the same turn meets, so those are left out.
pub(super) fn volleys(start: &Situation, side: Side) -> Option<Vec<Vec<Order>>> {
    let plan = Plan::new(start, side);
    let shots_of = |unit: &Unit| plan.options(unit.id).into_iter().map(|to| plan.aim(unit.id, to)).collect::<Vec<_>>();
    let shots: Vec<Order> = start.position.army(side).flat_map(shots_of).flatten().collect();
    let mut found = vec![(Vec::<Order>::new(), start.position.clone())];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some((orders, position)) = found.get(next).cloned() {
        next += 1;
        for shot in shots.iter().filter(|shot| orders.iter().all(|order| order.unit != shot.unit)) {
            let Ok(event) = position.decide(side, Role::Attacker, *shot) else { continue };
            let mut after = position.clone();
            after.enact(&event);
            let longer = [&orders[..], &[*shot]].concat();
            let has_fired = |id: UnitId| longer.iter().any(|order| order.unit == id);
            let state: Vec<_> = after.units().iter().map(|it| (it.id, it.life.0, it.xp.0, has_fired(it.id))).collect();
            if seen.insert(state) {
                found.push((longer, after));
            }
        }
        if found.len() > MOST_VOLLEYS {
            return None;
        }
    }
    Some(found.into_iter().map(|(orders, _)| orders).collect())
}

fn prizes(start: &Situation, side: Side) -> Vec<Cell> {
    start.position.buildings().iter().filter(|it| start.is_prize(side, it)).map(|it| it.cell).collect()
}

/// The cells that a unit could go through on its way into a headquarters, if its own side made way and drove it.
/// None if it cannot get there even so.
fn way_in(start: &Situation, unit: &Unit) -> Option<Vec<Cell>> {
    let position = &start.position;
    let movement = |unit: &Unit| position.rules()[unit.kind].movement;
    let mut gates = prizes(start, unit.side).into_iter().filter(|gate| position.check_stop(unit, *gate).is_ok());
    if unit.carrier.is_some() {
        let carriers = std::iter::successors(Some(unit), |unit| position.unit(unit.carrier?));
        let stride: u32 = carriers.map(|unit| u32::from(movement(unit).0)).sum();
        return gates.any(|gate| u32::from(unit.cell.distance(gate).0) <= stride).then(|| vec![unit.cell]);
    }
    let stays = |cell: Cell| match position.piece(cell) {
        Some(Piece::Unit(other)) => other.side != unit.side,
        piece => piece.is_some(),
    };
    let mut reach = Reach::default();
    reach.explore_as(position, unit.kind, unit.cell, movement(unit), stays);
    gates.any(|gate| reach.contains(gate)).then(|| reach.cells().to_vec())
}

/// False only if no plan of moves can enter a headquarters, given the units that the attacks have `left`.
pub(super) fn might_storm(start: &Situation, side: Side, left: &Position) -> bool {
    let is_able = |unit: &&Unit| unit.rest == 0 && left.unit(unit.id).is_some();
    start.position.army(side).filter(is_able).any(|unit| way_in(start, unit).is_some())
}

/// A plan that enters a headquarters and that passes a test, with as few helpers as will do.
pub(super) fn storm(start: &Situation, side: Side, mut is_good: impl FnMut(&[Order]) -> bool) -> Option<Vec<Order>> {
    let ways: Vec<_> = start.position.army(side).filter_map(|unit| way_in(start, unit)).flatten().collect();
    let helpers: Vec<_> = start.position.army(side).filter(|unit| ways.contains(&unit.cell)).collect();
    let gates = prizes(start, side);
    let mut plans = vec![Plan::new(start, side)];
    let mut next = 0;
    while let Some(plan) = plans.get(next).cloned() {
        next += 1;
        let runners = helpers.iter().flat_map(|unit| gates.iter().filter_map(|gate| plan.aim(unit.id, *gate).ok()));
        let runs: Vec<_> = runners.filter(|run| plan.check(*run).is_ok()).collect();
        let alone = runs.iter().map(std::slice::from_ref);
        for runs in alone.chain((runs.len() > 1).then_some(&runs[..])) {
            let (whole, _) = Plan::of(start, side, plan.orders().chain(runs.iter().copied()));
            let orders: Vec<_> = whole.orders().collect();
            if is_good(&orders) {
                return Some(orders);
            }
        }
        for helper in helpers.iter().filter(|_| plan.steps().len() < MOST_HELPERS) {
            for to in plan.options(helper.id).into_iter().filter(|to| !gates.contains(to)) {
                if plans.len() >= MOST_TRIES {
                    break;
                }
                let Ok(order) = plan.aim(helper.id, to) else { continue };
                let mut longer = plan.clone();
                let is_added = longer.push(order).is_ok();
                if is_added {
                    plans.push(longer);
                }
            }
        }
    }
    None
}
