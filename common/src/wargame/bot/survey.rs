//! What one side makes of a situation before it plans: what each unit is worth, how far things are, and what is unsafe.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Weights;
use super::field::{Distances, Field, Ground, covered};
use super::fire::Fighter;
use crate::game::Seat;
use crate::wargame::{
    Building, Cell, Distance, Experience, Life, Movement, Points, Position, Reach, Rules, Side, Situation, Unit,
    UnitKind,
};

/// An enemy that is this many moves from the headquarters is no concern yet.
const ALARM: f32 = 4.0;
/// So that two careful armies do not face each other for ever, care wanes between these turns, down to this share.
const CALM_TURN: f32 = 2.0;
const RESTLESS_TURN: f32 = 16.0;
const LEAST_CARE: f32 = 0.3;
/// The cells that may be looked at for the map of threats. The enemies that are furthest away are left out first.
const THREAT_EFFORT: usize = 3_000_000;

/// Where a unit may want to go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Goal {
    /// A place from which to strike an enemy, or a building in which to catch one.
    Front,
    /// The enemy headquarters.
    EnemyHq,
    /// The own one.
    OwnHq,
    /// An own building that repairs.
    Repair,
}

/// What the rules make of a type of unit, against the types that are on the board.
#[derive(Clone, Copy)]
struct Rating {
    worth: f32,
    /// The damage that it takes from an average blow, over what an average unit takes.
    frailty: f32,
}

/// What holds for every turn of a game, and so serves all the turns that are imagined from this one.
pub(super) struct Routes {
    pub(super) ground: Ground,
    /// The way to each side's headquarters.
    fields: RefCell<BTreeMap<(Seat, UnitKind), Rc<Field>>>,
}

impl Routes {
    pub(super) fn of(position: &Position) -> Routes {
        Routes { ground: Ground::of(position), fields: RefCell::default() }
    }
}

/// One side's assessment of a situation. What is dear to work out is kept once it is asked for.
pub(super) struct Survey<'a> {
    pub(super) routes: &'a Routes,
    pub(super) situation: &'a Situation,
    pub(super) position: &'a Position,
    pub(super) rules: &'a Rules,
    pub(super) side: Side,
    pub(super) weights: &'a Weights,
    /// How much own losses weigh today.
    pub(super) care: f32,
    /// From 0 in the first turns, through 1 when patience has run out, to 3.
    pub(super) restlessness: f32,
    /// The full life of an average unit.
    pub(super) usual_life: f32,
    /// By cell, the distance to the nearest enemy that stands in the open.
    to_enemy: Distances,
    /// A fresh unit of each type on the board.
    samples: Vec<Unit>,
    ratings: BTreeMap<UnitKind, Rating>,
    /// By cell, what is inside the piece that stands there.
    cargo: BTreeMap<Cell, Vec<Unit>>,
    fields: RefCell<BTreeMap<(Goal, UnitKind), Rc<Field>>>,
    threats: OnceCell<Vec<f32>>,
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}

impl<'a> Survey<'a> {
    pub(super) fn new(routes: &'a Routes, situation: &'a Situation, side: Side, weights: &'a Weights) -> Survey<'a> {
        let position = &situation.position;
        let rules = &**situation.position.rules();
        let mut samples = BTreeMap::new();
        let mut cargo = BTreeMap::<_, Vec<_>>::new();
        for &(mut unit) in position.units() {
            if position.host(&unit).is_some() {
                cargo.entry(unit.cell).or_default().push(unit);
            }
            unit.life = rules[unit.kind].life;
            unit.xp = Experience(0);
            samples.insert(unit.kind, unit);
        }
        let exposed = position.army(side.enemy()).filter(|unit| position.host(unit).is_none());
        let mut survey = Survey {
            routes,
            situation,
            position,
            rules,
            side,
            weights,
            care: 1.0,
            restlessness: 0.0,
            usual_life: mean(samples.values().map(|unit| unit.life.0.into())),
            to_enemy: Distances::new(position.size(), exposed.map(|unit| unit.cell)),
            samples: samples.into_values().collect(),
            ratings: BTreeMap::new(),
            cargo,
            fields: RefCell::default(),
            threats: OnceCell::new(),
        };
        survey.rate();
        let [ours, theirs] =
            [side, side.enemy()].map(|side| position.army(side).map(|unit| survey.worth(unit)).sum::<f32>());

        survey.restlessness = ((situation.turn.0 as f32 - CALM_TURN) / (RESTLESS_TURN - CALM_TURN)).clamp(0.0, 3.0);
        let has_met = |unit: &Unit| survey.to_enemy(unit.cell) <= rules[unit.kind].range[1] && survey.is_armed(unit);
        if position.army(side).any(has_met) {
            survey.restlessness = (survey.restlessness / 2.0).min(0.6);
        }
        // The stronger side gains by an even trade.
        survey.care =
            (1.0 - survey.restlessness.min(1.0) * (1.0 - LEAST_CARE)) * (theirs / ours.max(0.01)).clamp(0.4, 1.0);
        survey
    }

    /// A unit is worth the geometric mean of the damage that it deals and the blows that it outlasts.
    fn rate(&mut self) {
        let taken = |target: &Unit| {
            let armed = self.samples.iter().filter(|unit| self.is_armed(unit));
            mean(armed.map(|attacker| self.rules.damage(attacker, target).0.into())).max(0.5)
        };
        let usual = mean(self.samples.iter().map(taken));
        let rate = |unit: &Unit| {
            let strength = (self.power(unit).max(usual / 8.0) * f32::from(unit.life.0) / taken(unit)).sqrt();
            let range = f32::from(self.rules[unit.kind].range[1].0.min(10) - 1);
            (unit.kind, Rating { worth: strength * (1.0 + self.weights.range * range), frailty: taken(unit) / usual })
        };
        self.ratings = self.samples.iter().map(rate).collect();
        let average = mean(self.ratings.values().map(|rating| rating.worth));
        for rating in self.ratings.values_mut() {
            rating.worth /= average;
        }
    }

    pub(super) fn is_armed(&self, unit: &Unit) -> bool {
        self.rules[unit.kind].attack > Points(0)
    }

    /// The damage that it deals to an average unit.
    pub(super) fn power(&self, unit: &Unit) -> f32 {
        mean(self.samples.iter().filter(|_| self.is_armed(unit)).map(|target| self.rules.damage(unit, target).0.into()))
    }

    /// A unit by itself, with no thought for where it is.
    pub(super) fn bare(&self, unit: &Unit) -> Fighter {
        let kind = &self.rules[unit.kind];
        let price =
            self.ratings[&unit.kind].worth * (1.0 + 0.3 * f32::from(unit.xp.0) / f32::from(kind.max_xp.0.max(1)));
        let last = price * self.weights.last_life;
        Fighter { unit: *unit, last, per_life: (price - last) / f32::from(kind.life.0), aimed: 0, flanks: 0 }
    }

    pub(super) fn worth(&self, unit: &Unit) -> f32 {
        self.bare(unit).worth()
    }

    /// The units inside the piece on a cell, as the turn starts.
    pub(super) fn cargo(&self, cell: Cell) -> &[Unit] {
        self.cargo.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// An enemy, with what would die with it and what it threatens.
    pub(super) fn foe(&self, unit: &Unit) -> Fighter {
        let mut fighter = self.bare(unit);
        let alarm = self.weights.runner * self.urgency(unit);
        if self.position.host(unit).is_none() {
            fighter.last += self.cargo(unit.cell).iter().map(|unit| self.worth(unit)).sum::<f32>();
        }
        fighter.last += alarm * 0.6;
        fighter.per_life += alarm * 0.4 / f32::from(self.rules[unit.kind].life.0);
        fighter
    }

    /// What a unit can spend on its next move, with the ride that it may get first.
    pub(super) fn stride(&self, unit: &Unit) -> Movement {
        let carrier = unit.carrier.and_then(|carrier| self.position.unit(carrier));
        self.rules[unit.kind].movement + carrier.map_or(Movement(0), |carrier| self.rules[carrier.kind].movement)
    }

    /// How many moves a unit needs from a cell to enter a headquarters, or to bring there a passenger that can.
    pub(super) fn time_to(&self, gate: Goal, unit: &Unit, cell: Cell) -> Option<f32> {
        let moves = self.field(gate, unit.kind).moves(cell)?;
        let speed = |unit: &Unit| f32::from(self.rules[unit.kind].movement.0);
        let passengers =
            self.cargo(unit.cell).iter().filter(|it| it.carrier == Some(unit.id) && self.has_gate(gate, it.kind));
        let rides = passengers.map(|passenger| (moves - speed(passenger) / speed(unit).max(1.0)).max(0.0));
        rides.chain(self.has_gate(gate, unit.kind).then_some(moves)).reduce(f32::min)
    }

    /// From 0 for an enemy that is far from the headquarters, to 1 for one that could enter it.
    pub(super) fn urgency(&self, unit: &Unit) -> f32 {
        let share = self
            .time_to(Goal::OwnHq, unit, unit.cell)
            .map_or(0.0, |moves| ((ALARM - moves) / (ALARM - 1.0)).clamp(0.0, 1.0));
        share * share
    }

    /// The headquarters whose loss would end the game: the enemy's for [`Goal::EnemyHq`], and otherwise the own.
    pub(super) fn headquarters(&self, goal: Goal) -> impl Iterator<Item = &'a Building> + use<'a> {
        let situation = self.situation;
        let taker = if goal == Goal::EnemyHq { self.side } else { self.side.enemy() };
        self.position.buildings().iter().filter(move |building| situation.is_prize(taker, building))
    }

    pub(super) fn fits(&self, kind: UnitKind, building: &Building) -> bool {
        self.rules[kind].load <= self.rules[building.kind].capacity
    }

    /// Whether this type of unit can enter that headquarters.
    pub(super) fn has_gate(&self, goal: Goal, kind: UnitKind) -> bool {
        self.headquarters(goal).any(|building| self.fits(kind, building))
    }

    /// How many moves this type of unit needs from each cell to a goal.
    pub(super) fn field(&self, goal: Goal, kind: UnitKind) -> Rc<Field> {
        let make =
            || Rc::new(Field::new(&self.routes.ground, self.rules[kind].movement, self.goals(goal, kind).into_iter()));
        match goal {
            Goal::OwnHq => self.routes.fields.borrow_mut().entry((self.side.seat(), kind)).or_insert_with(make).clone(),
            Goal::EnemyHq => {
                self.routes.fields.borrow_mut().entry((self.side.enemy().seat(), kind)).or_insert_with(make).clone()
            }
            Goal::Front | Goal::Repair => self.fields.borrow_mut().entry((goal, kind)).or_insert_with(make).clone(),
        }
    }

    fn goals(&self, goal: Goal, kind: UnitKind) -> Vec<Cell> {
        let buildings = self.position.buildings().iter().filter(|building| self.fits(kind, building));
        match goal {
            Goal::EnemyHq | Goal::OwnHq => self.headquarters(goal).map(|building| building.cell).collect(),
            Goal::Repair => {
                let repairs =
                    |building: &&Building| building.repair_points + self.rules[building.kind].repair_gain > Life(0);
                buildings.filter(|it| it.owner == Some(self.side)).filter(repairs).map(|it| it.cell).collect()
            }
            Goal::Front => {
                let is_open = |cell: &Cell| !self.routes.ground.has_building(*cell);
                let posts = self.position.size().cells().filter(|cell| self.rules[kind].reaches(self.to_enemy(*cell)));
                let is_quarry = |it: &&Building| {
                    self.situation.is_prize(self.side, it)
                        || (it.owner != Some(self.side) && !self.cargo(it.cell).is_empty())
                };
                posts.filter(is_open).chain(buildings.filter(is_quarry).map(|it| it.cell)).collect()
            }
        }
    }

    pub(super) fn to_enemy(&self, cell: Cell) -> Distance {
        self.to_enemy.to(cell)
    }

    /// The worth that a unit on this cell would lose if every enemy that can came and struck it.
    pub(super) fn danger(&self, fighter: &Fighter, cell: Cell) -> f32 {
        let threats = self.threats.get_or_init(|| self.map_threats());
        let damage = self.position.size().index(cell).map_or(0.0, |index| threats[index])
            * self.ratings[&fighter.unit.kind].frailty;
        let life = f32::from(fighter.unit.life.0);
        if damage >= life {
            fighter.worth()
        } else {
            damage * (fighter.per_life + self.weights.focus * fighter.last / life)
        }
    }

    fn map_threats(&self) -> Vec<f32> {
        let size = self.position.size();
        let mut reach = Reach::default();
        let mut effort = 0;
        let mut threats = vec![0.0; size.area()];
        let mut sums = Vec::new();
        let fastest = self.position.army(self.side).map(|unit| self.stride(unit)).max().unwrap_or_default();
        let to_us = Distances::new(size, self.position.army(self.side).map(|unit| unit.cell));
        let mut foes: Vec<_> =
            self.position.army(self.side.enemy()).filter(|unit| self.is_armed(unit) && unit.rest < 2).collect();
        foes.sort_by_key(|unit| to_us.to(unit.cell));
        let is_building = |cell: Cell| self.routes.ground.has_building(cell);
        for foe in foes {
            // An enemy that none of ours can get near in one move threatens no cell that matters.
            let power = self.power(foe);
            let range = self.rules[foe.kind].range;
            let stride = self.stride(foe);
            if to_us.to(foe.cell) > Distance(stride.0) + range[1] + Distance(fastest.0) || effort > THREAT_EFFORT {
                continue;
            }
            reach.explore(self.position, foe.cell, stride, is_building);
            let posts = reach.cells().iter().copied().filter(|post| !is_building(*post));
            effort +=
                covered(size, posts, foe.cell, Distance(stride.0), range, &mut sums, |index| threats[index] += power);
        }
        threats
    }
}
