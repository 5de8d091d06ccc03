//! The orders that come before all others: a way into the enemy headquarters, and the trucks' journeys.

use super::survey::{Goal, Survey};
use crate::wargame::v2::{Cell, Distance, Load, Piece, Plan, Unit, UnitId};

/// A unit that is nearer than so many moves to its goal is better off on foot.
pub(super) const WALK: f32 = 2.0;
/// How many trucks are given thought in a turn. Any others move like the rest.
const MOST_TRUCKS: usize = 60;

/// Orders a unit to a cell, and says whether the plan took that.
pub(super) fn send(plan: &mut Plan, unit: UnitId, to: Cell) -> bool {
    plan.aim(unit, to).and_then(|order| plan.push(order)).is_ok()
}

/// Sends into the enemy headquarters everyone who can get there, since the first may be shot before it moves.
pub(super) fn storm(survey: &Survey<'_>, plan: &mut Plan) {
    for gate in survey.headquarters(Goal::EnemyHq).map(|building| building.cell) {
        let is_near = |unit: &&Unit| unit.cell.distance(gate).0 <= survey.stride(unit).0;
        for unit in survey.position.army(survey.side).filter(is_near) {
            let Some(truck) = unit.carrier else { continue };
            let has_arrived = send(plan, unit.id, gate);
            if has_arrived {
                continue;
            }
            let field = survey.field(Goal::EnemyHq, unit.kind);
            let mut stops: Vec<_> =
                plan.options(truck).into_iter().filter_map(|stop| Some((field.moves(stop)?, stop))).collect();
            stops.sort_by(|one, other| one.0.total_cmp(&other.0));
            let drop_off = |&(_, stop): &(f32, Cell)| {
                let mut trial = plan.clone();
                let is_driven = send(&mut trial, truck, stop);
                if !is_driven {
                    return None;
                }
                let has_arrived = send(&mut trial, unit.id, gate);
                has_arrived.then_some(trial)
            };
            if let Some(trial) = stops.iter().take(4).find_map(drop_off) {
                *plan = trial;
            }
        }
        for unit in survey.position.army(survey.side).filter(|unit| unit.carrier.is_none()).filter(is_near) {
            send(plan, unit.id, gate);
        }
    }
}

/// How many moves a unit on this cell would need on foot, to where it is wanted.
pub(super) fn journey(survey: &Survey<'_>, unit: &Unit, cell: Cell) -> Option<f32> {
    survey.field(if survey.weights.advance > 0.0 { Goal::Front } else { Goal::EnemyHq }, unit.kind).moves(cell)
}

/// Lets slow units that have far to go board the trucks, and drives those to the front or to their next passenger.
pub(super) fn drive(survey: &Survey<'_>, plan: &mut Plan) {
    let rules = survey.rules;
    let is_truck =
        |unit: &&Unit| rules[unit.kind].capacity > Load(0) && !survey.is_ferry(unit.kind) && unit.carrier.is_none();
    for truck in survey.position.army(survey.side).filter(is_truck).take(MOST_TRUCKS) {
        if plan.free_unit(truck.id).is_err() {
            continue;
        }
        let mut waiting = Vec::new();
        for walker in walkers(survey, plan, truck) {
            let has_boarded = send(plan, walker.id, truck.cell);
            if !has_boarded {
                waiting.push(walker);
            }
        }
        let Some(truck) = plan.position().unit(truck.id).copied() else { continue };
        let passengers: Vec<_> = plan.position().all_inside(Piece::Unit(&truck)).into_iter().copied().collect();
        let slowest = passengers.iter().min_by_key(|unit| rules[unit.kind].movement);
        let mut load = survey.bare(&truck);
        load.last += passengers.iter().map(|unit| survey.worth(unit)).sum::<f32>();
        let danger = |stop: Cell| survey.weights.exposure * 6.0 * survey.danger(&load, stop);
        let badness = |stop: Cell| match (slowest, waiting.first()) {
            (Some(passenger), _) => {
                let pace = f32::from(rules[passenger.kind].movement.0) / f32::from(rules[truck.kind].movement.0.max(1));
                // A passenger that gets out needs room to stand where it strikes.
                Some((journey(survey, passenger, stop)? - 0.7).abs() * pace + danger(stop))
            }
            (None, Some(walker)) => Some(f32::from(stop.distance(walker.cell).0) + danger(stop)),
            (None, None) => None,
        };
        let stops = plan.options(truck.id).into_iter().filter(|stop| plan.position().piece(*stop).is_none());
        let rated = stops.chain([truck.cell]).filter_map(|stop| Some((badness(stop)?, stop)));
        if let Some((_, stop)) = rated.min_by(|one, other| one.0.total_cmp(&other.0)) {
            send(plan, truck.id, stop);
        }
        if let Some(walker) = waiting.first()
            && passengers.is_empty()
        {
            send(plan, walker.id, plan.position().unit(truck.id).map_or(truck.cell, |truck| truck.cell));
        }
    }
}

/// The units nearby that this truck has room for and would save time, those that it would save most first.
fn walkers(survey: &Survey<'_>, plan: &Plan, truck: &Unit) -> Vec<Unit> {
    let rules = survey.rules;
    let position = plan.position();
    let speed = rules[truck.kind].movement.0;
    let room = position.unit(truck.id).map(|truck| position.room(Piece::Unit(truck)));
    let saving = |unit: &Unit| {
        let kind = &rules[unit.kind];
        let distance = unit.cell.distance(truck.cell);
        let is_candidate =
            kind.movement.0 < speed && Some(kind.load) <= room && distance <= Distance(speed.saturating_mul(3));
        if !is_candidate
            || !rules.carries(truck.kind, unit.kind)
            || !survey.is_armed(unit)
            || unit.carrier.is_some()
            || plan.free_unit(unit.id).is_err()
        {
            return None;
        }
        let wait = f32::from(distance.0.saturating_sub(kind.movement.0)) / f32::from(speed) + 1.0;
        let saved =
            (journey(survey, unit, unit.cell)? - WALK) * (1.0 - f32::from(kind.movement.0) / f32::from(speed)) - wait;
        (saved > 0.5).then_some((saved, *unit))
    };
    let mut walkers: Vec<_> = position.army(survey.side).filter_map(saving).collect();
    walkers.sort_by(|one, other| other.0.total_cmp(&one.0));
    walkers.into_iter().take(6).map(|(_, unit)| unit).collect()
}
