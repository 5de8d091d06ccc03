//! The ships that carry units: they fetch those that are stranded, and land them where there is something to take.

use super::survey::{Goal, Survey};
use super::transport::send;
use crate::wargame::v2::{Cell, Load, Piece, Plan, Unit};

/// How many are given thought in a turn.
const MOST_FERRIES: usize = 20;
/// A ferry with room waits for a unit that is so many moves away.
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
        let is_coming = |unit: &Unit| {
            survey.routes.to_cell(ferry.cell, unit.kind).moves(unit.cell).is_some_and(|moves| moves <= WAIT)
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
        is_free && survey.rules.carries(ferry.kind, unit.kind) && survey.is_stranded(unit.kind, unit.cell)
    };
    let mut stranded: Vec<_> = plan.position().army(survey.side).filter(is_passenger).copied().collect();
    stranded.sort_by_key(|unit| (!survey.rules[unit.kind].captures, unit.cell.distance(ferry.cell)));
    if plan.position().building(ferry.cell).is_none() {
        stranded.retain(|unit| !send(plan, unit.id, ferry.cell));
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
    cheapest(survey, plan, ferry, |cell| Some(MARCH * march.moves(cell)? + RISK * survey.danger(&ship, cell)))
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
