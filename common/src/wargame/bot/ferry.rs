//! The ships that carry units: they fetch those that are stranded, and land them where there is something to take.

use super::survey::{Goal, Survey};
use super::transport::send;
use crate::wargame::v2::{Building, Cell, Distance, Load, Piece, Plan, Unit};

/// How many are given thought in a turn.
const MOST_FERRIES: usize = 20;
const MOST_PRIZES: usize = 24;
/// Units so near a building guard it, or are after it.
const NEAR: Distance = Distance(2);
/// What the enemy headquarters is worth as a goal, where a town is 1.
const HEADQUARTERS: f32 = 3.0;
/// A ferry that has nobody to take a building with waits for a unit that is so many moves away.
const WAIT: f32 = 2.0;
/// How many moves at sea one move on land is worth, and the certain loss of an average unit.
const MARCH: f32 = 1.3;
const RISK: f32 = 1.5;

pub(super) fn sail(survey: &Survey<'_>, plan: &mut Plan) {
    let is_ferry = |unit: &&Unit| survey.is_ferry(unit.kind) && unit.carrier.is_none();
    for ferry in survey.position.army(survey.side).filter(is_ferry).take(MOST_FERRIES) {
        if plan.free_unit(ferry.id).is_err() {
            continue;
        }
        let waiting = embark(survey, plan, ferry);
        let position = plan.position();
        let passengers: Vec<_> = position.all_inside(Piece::Unit(ferry)).into_iter().copied().collect();
        let can_sail = passengers.iter().any(|unit| survey.rules[unit.kind].captures);
        let patience = if can_sail { survey.weights.linger } else { WAIT };
        let is_coming = |unit: &Unit| {
            survey.routes.to_cell(ferry.cell, unit.kind).moves(unit.cell).is_some_and(|moves| moves <= patience)
        };
        let is_at_quay = position.building(ferry.cell).is_none();
        if is_at_quay && position.room(Piece::Unit(ferry)) > Load(0) && waiting.iter().any(is_coming) {
            continue;
        }
        let destination = match (passengers.first(), waiting.first()) {
            (Some(_), _) => beach(survey, plan, ferry, &passengers),
            (None, Some(walker)) => quay(survey, plan, ferry, walker),
            (None, None) => None,
        };
        if let Some(destination) = destination {
            steer(survey, plan, ferry, destination);
        }
        if let Some(&moved) = plan.position().unit(ferry.id).filter(|_| passengers.is_empty()) {
            embark(survey, plan, &moved);
        }
    }
}

/// Sends aboard the stranded units that can get there, and gives the others, the nearest first.
fn embark(survey: &Survey<'_>, plan: &mut Plan, ferry: &Unit) -> Vec<Unit> {
    let is_passenger = |unit: &&Unit| {
        let is_free = unit.carrier.is_none() && plan.free_unit(unit.id).is_ok();
        let is_free = is_free && survey.duty(unit, unit.cell) == 0.0;
        is_free && survey.rules.carries(ferry.kind, unit.kind) && survey.is_stranded(unit.kind, unit.cell)
    };
    let mut stranded: Vec<_> = plan.position().army(survey.side).filter(is_passenger).copied().collect();
    stranded.sort_by_key(|unit| (!survey.rules[unit.kind].captures, unit.cell.distance(ferry.cell)));
    if plan.position().building(ferry.cell).is_none() {
        let mut ashore = Vec::new();
        for unit in stranded {
            let has_boarded = send(plan, unit.id, ferry.cell);
            if !has_boarded {
                ashore.push(unit);
            }
        }
        stranded = ashore;
    }
    stranded.sort_by_key(|unit| unit.cell.distance(ferry.cell));
    stranded
}

/// The cell that costs the least to sail to and then to use.
fn cheapest(survey: &Survey<'_>, plan: &Plan, ferry: &Unit, cost: impl Fn(Cell) -> Option<f32>) -> Option<Cell> {
    let position = plan.position();
    let voyage = survey.routes.to_cell(ferry.cell, ferry.kind);
    let is_free = |cell: Cell| {
        if cell == ferry.cell { position.building(cell).is_none() } else { position.piece(cell).is_none() }
    };
    let berths =
        position.size().cells().filter(|cell| position.cost_for(ferry.kind, *cell).is_some() && is_free(*cell));
    let rated = berths.filter_map(|cell| Some((voyage.moves(cell)?.ceil() + cost(cell)?, cell)));
    rated.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, cell)| cell)
}

/// Where to take a unit aboard.
fn quay(survey: &Survey<'_>, plan: &Plan, ferry: &Unit, walker: &Unit) -> Option<Cell> {
    let walk = survey.routes.to_cell(walker.cell, walker.kind);
    cheapest(survey, plan, ferry, |cell| {
        plan.position().cost_for(walker.kind, cell)?;
        Some(MARCH * walk.moves(cell)?)
    })
}

/// Where to land the passengers.
fn beach(survey: &Survey<'_>, plan: &Plan, ferry: &Unit, passengers: &[Unit]) -> Option<Cell> {
    let leader = passengers.iter().find(|unit| survey.rules[unit.kind].captures).or(passengers.first())?;
    let march = survey.field(Goal::Conquest, leader.kind);
    let ship = survey.bare(ferry);
    let position = plan.position();
    let is_open = |it: &&Building| it.owner != Some(survey.side) && survey.can_capture(leader.kind, it);
    let prizes = position.buildings().iter().filter(is_open).filter(|_| survey.weights.defended > 0.0);
    let ways: Vec<_> = prizes
        .take(MOST_PRIZES)
        .map(|it| (survey.routes.to_cell(it.cell, leader.kind), toll(survey, plan, it, ferry)))
        .collect();
    let ashore = |cell: Cell| {
        let costs = ways.iter().filter_map(|(way, toll)| Some(MARCH * way.moves(cell)?.ceil() + toll));
        costs.reduce(f32::min).or_else(|| Some(MARCH * march.moves(cell)?))
    };
    cheapest(survey, plan, ferry, |cell| Some(ashore(cell)? + RISK * survey.danger(&ship, cell)))
}

/// How many moves further off a building seems: more for its guards and for others who are after it, less for its worth.
fn toll(survey: &Survey<'_>, plan: &Plan, building: &Building, ferry: &Unit) -> f32 {
    let is_near = |unit: &&Unit| unit.cell.distance(building.cell) <= NEAR && unit.carrier != Some(ferry.id);
    let near = || plan.position().units().iter().filter(is_near);
    let guards = near().filter(|unit| unit.side != survey.side && survey.is_armed(unit)).count();
    let claimants = near().filter(|unit| unit.side == survey.side && survey.rules[unit.kind].captures).count();
    let worth = if survey.situation.is_prize(survey.side, building) { HEADQUARTERS } else { survey.value(building) };
    survey.weights.defended * guards.abs_diff(claimants) as f32 - worth
}

fn steer(survey: &Survey<'_>, plan: &mut Plan, ferry: &Unit, destination: Cell) {
    let way = survey.routes.to_cell(destination, ferry.kind);
    let mut ship = survey.bare(ferry);
    ship.last += plan.position().all_inside(Piece::Unit(ferry)).iter().map(|unit| survey.worth(unit)).sum::<f32>();
    let badness = |stop: Cell| {
        // Passengers that land at once do not go down with it.
        let risk = if stop == destination { 0.0 } else { RISK / 2.0 * survey.danger(&ship, stop) };
        Some(way.moves(stop)? + risk)
    };
    let stops = plan.options(ferry.id).into_iter().filter(|stop| plan.position().piece(*stop).is_none());
    let rated = stops.chain([ferry.cell]).filter_map(|stop| Some((badness(stop)?, stop)));
    if let Some((_, stop)) = rated.min_by(|one, other| one.0.total_cmp(&other.0)) {
        send(plan, ferry.id, stop);
    }
}
