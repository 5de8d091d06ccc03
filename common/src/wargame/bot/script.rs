//! The scripted mover: each unit in turn takes the place that looks best for it alone.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Style;
use super::errands::{self, Errand};
use super::field::Field;
use super::fire::{Fighter, gain};
use super::survey::{Goal, Survey};
use super::transport::{WALK, journey};
use crate::bot::Rng;
use crate::wargame::v2::{Action, Cell, Distance, Life, Order, Piece, Plan, Reach, Unit, UnitId};

/// How many places are weighed in a turn. Beyond that, the units that are furthest from the enemy stand still.
const MOST_PLACES: usize = 400_000;
/// A unit considers striking this many enemies at most, the nearest first.
const MOST_TARGETS: usize = 10;
/// What a unit must gain to move at all, so that an army that waits does not fidget.
const INERTIA: f32 = 0.02;
/// What it costs to stand in a building that could make a unit.
const IN_THE_WAY: f32 = 0.25;
const GUARDS_FOR_EACH_RUNNER: usize = 3;
/// How many sequences of the same moves are tried, since a unit may stand in another's way.
const SEQUENCES: usize = 8;

/// Where a unit could be at the end of the turn.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) cell: Cell,
    /// In a host, from which it neither strikes nor is struck.
    pub(super) is_inside: bool,
    /// As [`Unit`] keeps it.
    pub(super) cover: u8,
    repair: Option<Life>,
    /// What it takes of the cell, and what the cell has for the units that are being placed.
    load: u16,
    room: u16,
    /// Its worth apart from the coming blows.
    pub(super) merit: f32,
    /// Its worth with the script's guess at them.
    pub(super) promise: f32,
}

/// A unit that has yet to get its order.
pub(super) struct Mover {
    pub(super) unit: Unit,
    /// The most promising first.
    pub(super) places: Vec<Place>,
    pub(super) chosen: usize,
}

/// A place for each unit that can still be ordered, with no cell over-full.
pub(super) struct Draft {
    pub(super) movers: Vec<Mover>,
    columns: usize,
    /// By cell, the load of the movers that end there.
    used: Vec<u16>,
}

impl Mover {
    pub(super) fn place(&self) -> &Place {
        &self.places[self.chosen]
    }
}

impl Draft {
    pub(super) fn new(survey: &Survey<'_>, plan: &Plan, style: &Style, rng: &mut Rng) -> Draft {
        let position = plan.position();
        let size = position.size();
        let ordered: std::collections::BTreeSet<_> = plan.orders().map(|order| order.unit).collect();
        let is_laden = |unit: &Unit| !position.all_inside(Piece::Unit(unit)).is_empty();
        let is_free = |unit: &&Unit| unit.rest == 0 && !ordered.contains(&unit.id) && !is_laden(unit);
        let mut units: Vec<_> = position.army(survey.side).filter(is_free).copied().collect();
        // The artillery goes first, so that the others can screen it.
        units.sort_by_key(|unit| (survey.rules[unit.kind].range[0] == Distance(1), survey.to_enemy(unit.cell)));

        let mut draft = Draft { movers: Vec::new(), columns: size.columns.into(), used: vec![0; size.area()] };
        let mut script = Script::new(survey, plan, &units);
        for unit in &units {
            let load = if position.host(unit).is_some() { survey.rules[unit.kind].load.0 } else { 1 };
            *draft.used_at(unit.cell) += load;
        }
        let mut weighed = 0;
        for unit in units {
            let may_move = weighed < MOST_PLACES && rng.random::<f32>() >= style.lapses;
            let mut places = script.places(&unit, may_move);
            weighed += places.len();
            *draft.used_at(unit.cell) -= places[0].load;
            for place in &mut places {
                place.promise += style.noise * rng.random::<f32>();
            }
            places.sort_by(|one, other| other.promise.total_cmp(&one.promise));
            let chosen = places.iter().position(|place| draft.has_room(place)).unwrap_or(0);
            *draft.used_at(places[chosen].cell) += places[chosen].load;
            script.note(&unit, &places[chosen]);
            draft.movers.push(Mover { unit, places, chosen });
        }
        draft
    }

    fn used_at(&mut self, cell: Cell) -> &mut u16 {
        &mut self.used[usize::from(cell.row) * self.columns + usize::from(cell.column)]
    }

    fn has_room(&mut self, place: &Place) -> bool {
        self.used_at(place.cell).saturating_add(place.load) <= place.room
    }

    /// Gives a mover another of its places if there is room there, and says whether there was.
    pub(super) fn choose(&mut self, mover: usize, chosen: usize) -> bool {
        let old = *self.movers[mover].place();
        let new = self.movers[mover].places[chosen];
        *self.used_at(old.cell) -= old.load;
        let has_room = self.has_room(&new);
        let place = if has_room { new } else { old };
        *self.used_at(place.cell) += place.load;
        if has_room {
            self.movers[mover].chosen = chosen;
        }
        has_room
    }

    /// Gives every mover one of its places. They must have been chosen together before.
    pub(super) fn restore(&mut self, choices: impl Iterator<Item = (usize, usize)>) {
        for (mover, chosen) in choices {
            let old = *self.movers[mover].place();
            let new = self.movers[mover].places[chosen];
            *self.used_at(old.cell) -= old.load;
            *self.used_at(new.cell) += new.load;
            self.movers[mover].chosen = chosen;
        }
    }

    /// Turns the places into orders. A unit whose way is shut in every sequence takes the best place that is left.
    pub(super) fn carry_out(self, plan: &mut Plan, rng: &mut Rng) {
        let mut sequence: Vec<_> = self.movers.iter().collect();
        sequence.sort_by_key(|mover| std::cmp::Reverse(mover.unit.cell.distance(mover.place().cell)));
        let tries = if sequence.len() <= 100 { SEQUENCES } else { 1 };
        let mut best: Option<(Plan, Vec<&Mover>)> = None;
        for _ in 0..tries {
            let mut trial = plan.clone();
            let mut left = sequence.clone();
            for _ in 0..4 {
                left = give_orders(&mut trial, left);
            }
            if best.as_ref().is_none_or(|(_, fewest)| left.len() < fewest.len()) {
                best = Some((trial, left.clone()));
            }
            if left.is_empty() {
                break;
            }
            sequence.shuffle(rng);
            sequence.sort_by_key(|mover| !left.iter().any(|stuck| stuck.unit.id == mover.unit.id));
        }
        let Some((mut trial, left)) = best else { return };
        for Mover { unit, places, .. } in left {
            let options = trial.options(unit.id);
            for place in places.iter().filter(|place| place.cell == unit.cell || options.contains(&place.cell)) {
                let is_given = give_order(&mut trial, unit, place);
                if is_given {
                    break;
                }
            }
        }
        *plan = trial;
    }
}

/// Orders a unit to a place, and says whether the plan took that.
fn give_order(plan: &mut Plan, unit: &Unit, place: &Place) -> bool {
    let action = match place.repair {
        Some(points) => Action::Repair { points },
        None if place.cell == unit.cell => return true,
        None => Action::Move { to: place.cell, aboard: None },
    };
    plan.push(Order { unit: unit.id, action }).is_ok()
}

/// Orders each mover to its chosen place, and gives those whose way was shut.
fn give_orders<'a>(plan: &mut Plan, movers: Vec<&'a Mover>) -> Vec<&'a Mover> {
    let mut stuck = Vec::new();
    for mover in movers {
        let is_given = give_order(plan, &mover.unit, mover.place());
        if !is_given {
            stuck.push(mover);
        }
    }
    stuck
}

/// What the script knows as it goes from unit to unit.
struct Script<'a> {
    survey: &'a Survey<'a>,
    plan: &'a Plan,
    /// By cell, whether what stands there is a unit that may yet move away.
    is_leaving: Vec<bool>,
    /// By cell, the load inside that may yet leave.
    loose: BTreeMap<Cell, u16>,
    /// The enemies in the open, with the life that the units placed so far would leave them.
    foes: Vec<Fighter>,
    /// The enemy that each guard must keep from the headquarters.
    wards: BTreeMap<UnitId, Unit>,
    errands: BTreeMap<UnitId, Errand>,
    artillery: Vec<Cell>,
    reach: Reach,
}

impl<'a> Script<'a> {
    fn new(survey: &'a Survey<'a>, plan: &'a Plan, movers: &[Unit]) -> Script<'a> {
        let position = plan.position();
        let size = position.size();
        let mut is_leaving = vec![false; size.area()];
        let mut loose = BTreeMap::new();
        for unit in movers {
            match (position.host(unit), size.index(unit.cell)) {
                (None, Some(index)) => is_leaving[index] = true,
                _ => *loose.entry(unit.cell).or_default() += survey.rules[unit.kind].load.0,
            }
        }
        let foes = position.army(survey.side.enemy()).filter(|unit| position.is_in_the_fight(unit));
        let foes = foes.map(|unit| survey.foe(unit)).collect();
        let wards = assign_guards(survey, movers);
        let errands = errands::assign(survey, movers);
        Script { survey, plan, is_leaving, loose, foes, wards, errands, artillery: Vec::new(), reach: Reach::default() }
    }

    /// Where a unit could end, with where it is first.
    fn places(&mut self, unit: &Unit, may_move: bool) -> Vec<Place> {
        let survey = self.survey;
        let position = self.plan.position();
        let kind = &self.survey.rules[unit.kind];
        let is_open = |cell: Cell| {
            position.piece(cell).is_none() || position.size().index(cell).is_some_and(|at| self.is_leaving[at])
        };
        let budget = if may_move { kind.movement } else { Default::default() };
        self.reach.explore_as(position, unit.kind, unit.cell, budget, |cell| !is_open(cell));
        let fighter = survey.bare(unit);
        let targets = self.targets(unit);
        let (heading, pull) = self.heading(unit);
        let home = (survey.weights.home > 0.0).then(|| survey.field(Goal::OwnHq, unit.kind));
        let prize = survey.field(Goal::EnemyHq, unit.kind);
        let is_hurt = unit.life.0 * 2 <= kind.life.0 && survey.weights.repair > 0.0;
        let care = is_hurt
            .then(|| survey.field(Goal::Repair, unit.kind))
            .filter(|care| care.moves(unit.cell).is_some_and(|moves| moves <= 2.5));
        let ward = self.wards.get(&unit.id).map(|runner| {
            let line = survey
                .time_to(Goal::OwnHq, runner, runner.cell)
                .map_or(0.0, |moves| (moves - survey.weights.depth).max(0.6));
            (survey.field(Goal::OwnHq, runner.kind), line, survey.weights.guard * survey.urgency(runner))
        });
        let weights = survey.weights;
        let missing = kind.life - unit.life;
        let healing = weights.repair * fighter.per_life * f32::from(missing.0) * survey.care;
        let push = match survey.is_armed(unit) {
            false => 0.0,
            true if care.is_some() => 0.2,
            true => 1.0 + survey.restlessness * survey.restlessness,
        };

        let mut places = Vec::new();
        for &cell in self.reach.cells() {
            let fighter = Fighter { unit: position.placed(unit, cell), ..fighter };
            let cover = fighter.unit.cover;
            let mut place =
                Place { cell, is_inside: false, cover, repair: None, load: 1, room: 1, merit: 0.0, promise: 0.0 };
            // For a cell from which a goal cannot be reached, any far distance will do.
            let far = |moves: Option<f32>| moves.unwrap_or(1000.0);
            place.merit -= push * (pull * far(heading.moves(cell)) + weights.raid * far(prize.moves(cell)));
            place.merit -= home.as_ref().map_or(0.0, |home| weights.home * (far(home.moves(cell)) - 1.0).max(0.0));
            place.merit -= care.as_ref().map_or(0.0, |care| healing / 3.0 * far(care.moves(cell)).min(4.0));
            place.merit += if cell == unit.cell { INERTIA } else { 0.0 };
            let astray = ward
                .as_ref()
                .map_or(0.0, |(home, line, weight)| weight * (home.moves(cell).unwrap_or(9.0) - line).max(0.0));
            if let Some(host) = position.piece(cell).filter(|_| !is_open(cell)) {
                let Some((room, merit)) = self.shelter(unit, host, cell, healing) else { continue };
                let is_bunker = matches!(host, Piece::Building(building) if survey.rules[building.kind].bunker);
                place.is_inside = !is_bunker || (cell == unit.cell && unit.carrier.is_some());
                place.load = kind.load.0;
                place.room = room;
                place.merit += merit + survey.duty(unit, cell);
            }
            if place.is_inside {
                let is_building = survey.routes.ground.has_building(cell);
                let risk = if is_building && survey.danger(&fighter, cell) > 0.0 { fighter.worth() } else { 0.0 };
                place.promise = place.merit - weights.exposure * survey.care * risk;
            } else {
                let blow = self.best_blow(&fighter, cell, &targets).map_or(0.0, |(gain, _)| gain);
                let danger = if weights.exposure > 0.0 { survey.danger(&fighter, cell) } else { 0.0 };
                let is_shielded =
                    |gun: &&Cell| gun.distance(cell) == Distance(1) && survey.to_enemy(cell) < survey.to_enemy(**gun);
                let screen = kind.range[0] == Distance(1)
                    && danger > 0.0
                    && self.artillery.iter().rev().take(20).any(|gun| is_shielded(&gun));
                place.promise = place.merit + weights.strike * blow - weights.exposure * survey.care * danger
                    + weights.screen * f32::from(screen);
            }
            places.push(Place { promise: place.promise - astray, ..place });
        }
        if let Some(points) = self.plan.max_repair(unit.id).filter(|_| weights.repair > 0.0) {
            let gain = healing * f32::from(points.0) / f32::from(missing.0) * 0.5;
            places.push(Place {
                repair: Some(points),
                merit: places[0].merit + gain,
                promise: places[0].promise + gain,
                ..places[0]
            });
        }
        places
    }

    /// The way that a unit should go, and what each move along it is worth.
    fn heading(&self, unit: &Unit) -> (Rc<Field>, f32) {
        let survey = self.survey;
        let weights = survey.weights;
        if let Some(errand) = self.errands.get(&unit.id) {
            return (survey.routes.to_cell(errand.cell, unit.kind), weights.errand * errand.value);
        }
        let front = survey.field(Goal::Front, unit.kind);
        if survey.rules.format() == 1 {
            return (front, weights.advance);
        }
        let eagerness = weights.advance.max(weights.raid);
        let to_front = front.moves(unit.cell);
        if self.is_at_sea(unit) {
            (survey.field(Goal::Conquest, unit.kind), eagerness)
        } else if survey.is_stranded(unit.kind, unit.cell) && to_front.is_none_or(|moves| moves > 1.0) {
            (survey.field(Goal::Shore, unit.kind), eagerness)
        } else if to_front.is_none() {
            (survey.field(Goal::Conquest, unit.kind), weights.advance)
        } else {
            (front, weights.advance)
        }
    }

    fn is_at_sea(&self, unit: &Unit) -> bool {
        let carrier = unit.carrier.and_then(|carrier| self.plan.position().unit(carrier));
        carrier.is_some_and(|carrier| self.survey.is_ferry(carrier.kind))
    }

    /// The room that a host has for the movers and what being in it is worth, if this unit may end its turn there.
    fn shelter(&self, unit: &Unit, host: Piece<'_>, cell: Cell, healing: f32) -> Option<(u16, f32)> {
        let survey = self.survey;
        let position = self.plan.position();
        let load = survey.rules[unit.kind].load;
        let weights = survey.weights;
        let own_room = || position.room(host).0.saturating_add(self.loose.get(&cell).copied().unwrap_or(0));
        match host {
            _ if cell == unit.cell && self.is_at_sea(unit) => {
                Some((u16::MAX, if survey.is_stranded(unit.kind, cell) { 1.0 } else { -0.5 }))
            }
            Piece::Building(_) if cell == unit.cell && unit.carrier.is_some() => Some((u16::MAX, -0.1)),
            Piece::Unit(truck) if cell == unit.cell => {
                let is_under_way =
                    self.plan.step(truck.id).is_some() && journey(survey, unit, cell).is_some_and(|moves| moves > WALK);
                let is_faster = survey.rules[truck.kind].movement > survey.rules[unit.kind].movement;
                Some((u16::MAX, if is_under_way && is_faster { 3.0 * (weights.advance + weights.raid) } else { -0.1 }))
            }
            Piece::Unit(_) => None,
            Piece::Building(building) if building.owner == Some(survey.side) => {
                let share = f32::from(building.repair_points.0)
                    / f32::from((survey.rules[unit.kind].life - unit.life).0.max(1));
                let kind = &survey.rules[building.kind];
                let mending =
                    if survey.rules.repairs(building.kind, unit.kind) { healing * share.min(1.0) * 0.5 } else { 0.0 };
                let idling = if !kind.builds.is_empty() {
                    IN_THE_WAY
                } else if kind.bunker {
                    0.0
                } else {
                    0.03
                };
                let can_enter = survey.fits(unit.kind, building) && load.0 <= own_room();
                (cell == unit.cell || can_enter).then(|| (own_room().max(load.0), mending - idling))
            }
            Piece::Building(building) => {
                let caught: f32 = survey.cargo(cell).iter().map(|unit| survey.worth(unit)).sum();
                let usefulness = if survey.rules[building.kind].repair_points > Life(0) { 1.0 } else { 0.1 };
                // What the enemy loses is gained as well.
                let prize =
                    weights.objective * survey.value(building) * if building.owner.is_some() { 1.6 } else { 1.0 };
                let can_take = survey.can_capture(unit.kind, building) && position.target_on(cell).is_none();
                can_take.then_some((load.0, caught + weights.capture * usefulness + prize))
            }
        }
    }

    /// The ranks of the enemies that a unit might strike after its move.
    fn targets(&self, unit: &Unit) -> Vec<usize> {
        let kind = &self.survey.rules[unit.kind];
        let distance = |rank: &usize| self.foes[*rank].unit.cell.distance(unit.cell);
        let span = Distance(kind.movement.0) + kind.longest_range();
        let count =
            if self.survey.is_armed(unit) && self.survey.to_enemy(unit.cell) <= span { self.foes.len() } else { 0 };
        let mut near: Vec<_> =
            (0..count).filter(|rank| distance(rank) <= span && self.foes[*rank].is_alive()).collect();
        near.sort_by_key(distance);
        near.truncate(MOST_TARGETS);
        near
    }

    fn best_blow(&self, fighter: &Fighter, from: Cell, targets: &[usize]) -> Option<(f32, usize)> {
        let rules = self.survey.rules;
        let weights = self.survey.weights;
        let blow = |rank: &usize| {
            let foe = &self.foes[*rank];
            let distance = self.foes[*rank].unit.cell.distance(from);
            rules[fighter.unit.kind]
                .can_strike(&rules[foe.unit.kind], distance)
                .then(|| (gain(rules, weights, [fighter, foe], distance, 0), *rank))
        };
        targets.iter().filter_map(blow).filter(|(gain, _)| *gain > 0.0).max_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// Takes account of where a unit has been put, so that the next ones strike what it will have weakened.
    fn note(&mut self, unit: &Unit, place: &Place) {
        if place.is_inside {
            return;
        }
        if let Some((_, rank)) = self.best_blow(&self.survey.bare(unit), place.cell, &self.targets(unit)) {
            let foe = &mut self.foes[rank].unit;
            foe.life = foe.life - self.survey.rules.damage(unit, foe);
        }
        if self.survey.rules[unit.kind].range[0] > Distance(1) {
            self.artillery.push(place.cell);
        }
    }
}

/// Gives each enemy that nears the headquarters, the nearest first, the units that are closest to home.
fn assign_guards(survey: &Survey<'_>, movers: &[Unit]) -> BTreeMap<UnitId, Unit> {
    let foes =
        survey.position.army(survey.side.enemy()).filter(|unit| unit.carrier.is_none() && survey.weights.guard > 0.0);
    let mut runners: Vec<_> =
        foes.map(|unit| (survey.urgency(unit), *unit)).filter(|(urgency, _)| *urgency > 0.0).collect();
    runners.sort_by(|one, other| other.0.total_cmp(&one.0));
    let from_home = |unit: &Unit| Some((survey.field(Goal::OwnHq, unit.kind).moves(unit.cell)?, unit.id));
    let mut guards: Vec<_> = movers.iter().filter(|_| !runners.is_empty()).filter_map(from_home).collect();
    guards.sort_by(|one, other| one.0.total_cmp(&other.0));
    let wards = runners.into_iter().flat_map(|(_, runner)| [runner; GUARDS_FOR_EACH_RUNNER]);
    guards.into_iter().map(|(_, guard)| guard).zip(wards).collect()
}
