//! What one side makes of a situation before it plans: what each unit is worth, how far things are, and what is unsafe.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::Weights;
use super::field::{Distances, Field, covered};
use super::fire::Fighter;
use super::routes::{Destination, Routes};
use crate::wargame::v2::{
    self, Building, Cell, Distance, Experience, Life, Movement, Plan, Position, Reach, Rules, Side, Situation,
    TargetClass, Unit, UnitKind,
};

/// An enemy that is this many moves from the headquarters is no concern yet.
const ALARM: f32 = 4.0;
/// So that two careful armies do not face each other for ever, care wanes between these turns, down to this share.
const CALM_TURN: f32 = 2.0;
const RESTLESS_TURN: f32 = 16.0;
const LEAST_CARE: f32 = 0.3;
/// The cells that may be looked at for the map of threats. The enemies that are furthest away are left out first.
const THREAT_EFFORT: usize = 3_000_000;

/// What a building or a unit is worth besides, if a mission is about it.
const MISSION_VALUE: f32 = 2.0;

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
    /// A building that is worth having and is not yet the side's, or a place from which to shell one.
    Conquest,
    /// The land beside which a ship can take a unit aboard.
    Shore,
}

/// What the rules make of a type of unit, against the types that are on the board.
#[derive(Clone, Copy)]
struct Rating {
    worth: f32,
    /// The damage that it takes from an average blow, over what an average unit takes.
    frailty: f32,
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
    /// Whether any of ours has an enemy within its longest range.
    pub(super) has_met: bool,
    /// The full life of an average unit.
    pub(super) usual_life: f32,
    /// By cell, the distance to the nearest enemy that can be struck, and to the nearest of each class.
    to_enemy: Distances,
    to_class: [OnceCell<Distances>; 3],
    /// A fresh unit of each type on the board.
    samples: Vec<Unit>,
    ratings: BTreeMap<UnitKind, Rating>,
    /// By cell, what is inside the piece that stands there.
    cargo: BTreeMap<Cell, Vec<Unit>>,
    fields: RefCell<BTreeMap<(Goal, UnitKind), Rc<Field>>>,
    /// For each class of target.
    threats: [OnceCell<Vec<f32>>; 3],
    /// By the rank of a cover, the share of the damage that gets through it.
    exposures: RefCell<Vec<Option<f32>>>,
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f32::max(count, 1.0)
}

impl<'a> Survey<'a> {
    pub(super) fn new(routes: &'a Routes, situation: &'a Situation, side: Side, weights: &'a Weights) -> Survey<'a> {
        Survey::expecting(routes, situation, side, weights, &[])
    }

    /// A survey for going on with a plan, which may have built units of types that are not on the board yet.
    pub(super) fn for_plan(
        routes: &'a Routes,
        situation: &'a Situation,
        plan: &Plan,
        weights: &'a Weights,
    ) -> Survey<'a> {
        Survey::expecting(routes, situation, plan.side(), weights, plan.position().units())
    }

    /// It rates the types of the `expected` units too.
    fn expecting(
        routes: &'a Routes,
        situation: &'a Situation,
        side: Side,
        weights: &'a Weights,
        expected: &[Unit],
    ) -> Survey<'a> {
        let position = &situation.position;
        let rules = &**situation.position.rules();
        let mut samples = BTreeMap::new();
        let mut cargo = BTreeMap::<_, Vec<_>>::new();
        for &(mut unit) in position.units() {
            if !position.is_in_the_fight(&unit) {
                cargo.entry(unit.cell).or_default().push(unit);
            }
            unit.life = rules[unit.kind].life;
            unit.xp = Experience(0);
            unit.cover = 0;
            samples.insert(unit.kind, unit);
        }
        for unit in expected {
            samples.entry(unit.kind).or_insert(Unit { cover: 0, ..*unit });
        }
        let exposed = position.army(side.enemy()).filter(|unit| position.is_in_the_fight(unit));
        let mut survey = Survey {
            routes,
            situation,
            position,
            rules,
            side,
            weights,
            care: 1.0,
            restlessness: 0.0,
            has_met: false,
            usual_life: mean(samples.values().map(|unit| unit.life.0.into())),
            to_enemy: Distances::new(position.size(), exposed.map(|unit| unit.cell)),
            to_class: Default::default(),
            samples: samples.into_values().collect(),
            ratings: BTreeMap::new(),
            cargo,
            fields: RefCell::default(),
            threats: Default::default(),
            exposures: RefCell::default(),
        };
        survey.rate();
        let [ours, theirs] =
            [side, side.enemy()].map(|side| position.army(side).map(|unit| survey.worth(unit)).sum::<f32>());

        survey.restlessness = ((situation.turn.0 as f32 - CALM_TURN) / (RESTLESS_TURN - CALM_TURN)).clamp(0.0, 3.0);
        let has_met =
            |unit: &Unit| survey.to_enemy(unit.cell) <= rules[unit.kind].longest_range() && survey.is_armed(unit);
        survey.has_met = position.army(side).any(has_met);
        if survey.has_met {
            survey.restlessness = (survey.restlessness / 2.0).min(0.6);
        }
        // Whoever earns more from objectives has time on its side.
        let is_leading = position.has_objectives() && position.income(side).1 > position.income(side.enemy()).1;
        survey.restlessness *= if is_leading { 0.0 } else { weights.impatience };
        // The stronger side gains by an even trade.
        survey.care =
            (1.0 - survey.restlessness.min(1.0) * (1.0 - LEAST_CARE)) * (theirs / ours.max(0.01)).clamp(0.4, 1.0);
        survey
    }

    /// A unit is worth its price, or else the geometric mean of the damage that it deals and the blows that it outlasts.
    fn rate(&mut self) {
        let usual_among = |class: TargetClass| mean(self.samples_of(class).map(|unit| self.taken(unit)));
        let usual_by_class = TargetClass::ALL.map(usual_among);
        let rate = |unit: &Unit| {
            let kind = &self.rules[unit.kind];
            let usual = usual_by_class[kind.target_class as usize];
            let strength = (self.power(unit).max(usual / 8.0) * f32::from(unit.life.0) / self.taken(unit)).sqrt();
            let range = f32::from(kind.longest_range().0.min(10) - 1);
            (
                unit.kind,
                Rating { worth: strength * (1.0 + self.weights.range * range), frailty: self.taken(unit) / usual },
            )
        };
        self.ratings = self.samples.iter().map(rate).collect();
        let average = mean(self.ratings.values().map(|rating| rating.worth));
        let usual_price = mean(self.rules.units().filter_map(|(_, kind)| Some(kind.price?.0 as f32)));
        for (kind, rating) in &mut self.ratings {
            rating.worth = match self.rules[*kind].price {
                Some(price) => {
                    price.0 as f32 / usual_price + self.weights.capturer * f32::from(self.rules[*kind].captures)
                }
                None => rating.worth / average,
            };
        }
    }

    fn samples_of(&self, class: TargetClass) -> impl Iterator<Item = &Unit> {
        self.samples.iter().filter(move |unit| self.rules[unit.kind].target_class == class)
    }

    /// The damage that it takes from an average blow.
    fn taken(&self, target: &Unit) -> f32 {
        let armed = self.samples.iter().filter(|unit| self.rules.weapon(unit.kind, target.kind).is_some());
        mean(armed.map(|attacker| self.rules.damage(attacker, target).0.into())).max(0.5)
    }

    pub(super) fn is_armed(&self, unit: &Unit) -> bool {
        self.rules[unit.kind].is_armed()
    }

    /// The damage that it deals to an average ground unit.
    pub(super) fn power(&self, unit: &Unit) -> f32 {
        self.power_against(unit, TargetClass::Ground)
    }

    fn power_against(&self, unit: &Unit, class: TargetClass) -> f32 {
        let targets = self.samples_of(class).filter(|_| self.rules[unit.kind].weapon(class).is_some());
        mean(targets.map(|target| self.rules.damage(unit, target).0.into()))
    }

    /// What holding a building is worth, where a usual town is 1.
    pub(super) fn value(&self, building: &Building) -> f32 {
        let kind = &self.rules[building.kind];
        let supply = if self.rules.can_build() { kind.supply.0.min(4) as f32 } else { 0.0 };
        let goal =
            self.situation.goal().filter(|goal| goal.is_for_buildings() && goal.cells().contains(&building.cell));
        let usual =
            0.6 * building.points.0.min(4) as f32 + 0.4 * supply + if kind.builds.is_empty() { 0.0 } else { 0.6 };
        usual + goal.map_or(0.0, |_| MISSION_VALUE)
    }

    /// Whether it is a ship that carries units.
    pub(super) fn is_ferry(&self, kind: UnitKind) -> bool {
        self.rules[kind].target_class == TargetClass::Sea && self.rules[kind].capacity.0 > 0
    }

    /// Whether a ground unit on this cell has nothing left to conquer unless it is shipped.
    pub(super) fn is_stranded(&self, kind: UnitKind, cell: Cell) -> bool {
        let is_landsman = self.rules.format() > 1 && self.rules[kind].target_class == TargetClass::Ground;
        is_landsman && self.field(Goal::Conquest, kind).moves(cell).is_none()
    }

    /// What it is worth to have a unit that is stranded on this cell: something, in the own headquarters.
    pub(super) fn duty(&self, unit: &Unit, cell: Cell) -> f32 {
        let is_home = || self.headquarters(Goal::OwnHq).any(|home| home.cell == cell);
        let is_on_duty = self.weights.garrison > 0.0 && is_home() && self.is_stranded(unit.kind, cell);
        if is_on_duty { self.weights.garrison } else { 0.0 }
    }

    /// A unit by itself, with no thought for where it is.
    pub(super) fn bare(&self, unit: &Unit) -> Fighter {
        let kind = &self.rules[unit.kind];
        let price =
            self.ratings[&unit.kind].worth * (1.0 + 0.3 * f32::from(unit.xp.0) / f32::from(kind.max_xp.0.max(1)));
        let is_ward = matches!(self.situation.goal(), Some(v2::Goal::Escort(ward, _)) if *ward == unit.id);
        let price = if is_ward && unit.side == Side::One { price + MISSION_VALUE } else { price };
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
        if self.position.is_in_the_fight(unit) {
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

    /// Whether this type of unit could go into that building, were it empty and its side's own.
    pub(super) fn fits(&self, kind: UnitKind, building: &Building) -> bool {
        self.rules[kind].load <= self.rules[building.kind].capacity && self.rules.houses(building.kind, kind)
    }

    pub(super) fn can_capture(&self, kind: UnitKind, building: &Building) -> bool {
        self.rules.can_capture(kind, building.kind)
    }

    /// Whether this type of unit can enter that headquarters.
    pub(super) fn has_gate(&self, goal: Goal, kind: UnitKind) -> bool {
        self.headquarters(goal).any(|building| self.can_capture(kind, building))
    }

    /// How many moves this type of unit needs from each cell to a goal.
    pub(super) fn field(&self, goal: Goal, kind: UnitKind) -> Rc<Field> {
        let goals = || self.goals(goal, kind);
        match goal {
            Goal::OwnHq => self.routes.to(Destination::Headquarters(self.side.seat()), kind, goals),
            Goal::EnemyHq => self.routes.to(Destination::Headquarters(self.side.enemy().seat()), kind, goals),
            _ => {
                let mut fields = self.fields.borrow_mut();
                fields.entry((goal, kind)).or_insert_with(|| self.routes.field(kind, goals()).into()).clone()
            }
        }
    }

    fn goals(&self, goal: Goal, kind: UnitKind) -> Vec<Cell> {
        let rules = self.rules;
        let size = self.position.size();
        let buildings = self.position.buildings().iter();
        let is_open = |cell: &Cell| !self.routes.ground.has_building(*cell);
        match goal {
            Goal::EnemyHq | Goal::OwnHq => self.headquarters(goal).map(|building| building.cell).collect(),
            Goal::Repair => {
                let own = buildings.filter(|it| it.owner == Some(self.side) && self.fits(kind, it));
                let has_means = |it: &&Building| it.repair_points + rules[it.kind].repair_gain > Life(0);
                own.filter(has_means).filter(|it| rules.repairs(it.kind, kind)).map(|it| it.cell).collect()
            }
            Goal::Front => {
                let posts = size.cells().filter(|cell| self.is_post(kind, *cell)).filter(is_open);
                let is_quarry = |it: &&Building| {
                    self.situation.is_prize(self.side, it)
                        || (it.owner != Some(self.side) && !self.cargo(it.cell).is_empty())
                };
                let quarries = buildings.filter(|it| self.can_capture(kind, it)).filter(is_quarry);
                posts.chain(quarries.map(|it| it.cell)).collect()
            }
            Goal::Conquest => {
                let is_wanted = |it: &&Building| self.value(it) > 0.0 || self.situation.is_prize(self.side, it);
                let wanted = buildings.filter(|it| it.owner != Some(self.side)).filter(is_wanted);
                if rules[kind].captures {
                    return wanted.filter(|it| self.can_capture(kind, it)).map(|it| it.cell).collect();
                }
                let to_wanted = Distances::new(size, wanted.map(|it| it.cell));
                size.cells().filter(|cell| rules[kind].reaches(to_wanted.to(*cell))).filter(is_open).collect()
            }
            Goal::Shore => {
                let mut ferries = rules.units().map(|(kind, _)| kind).filter(|ferry| self.is_ferry(*ferry));
                let Some(ferry) = ferries.find(|ferry| rules.carries(*ferry, kind)) else { return Vec::new() };
                let admits = |kind: UnitKind, cell: Cell| self.position.cost_for(kind, cell).is_some();
                let quays = size.cells().filter(|cell| admits(ferry, *cell) && admits(kind, *cell)).filter(is_open);
                quays.flat_map(|quay| size.neighbours(quay)).filter(|cell| !admits(ferry, *cell)).collect()
            }
        }
    }

    /// Whether the nearest enemy of some class is in this type's range from a cell. An unarmed type goes up to any.
    fn is_post(&self, kind: UnitKind, cell: Cell) -> bool {
        let kind = &self.rules[kind];
        let to_class = |class: TargetClass| {
            let enemies = self.position.army(self.side.enemy()).filter(|unit| self.position.is_in_the_fight(unit));
            let cells = enemies.filter(|unit| self.rules[unit.kind].target_class == class).map(|unit| unit.cell);
            Distances::new(self.position.size(), cells)
        };
        let has_target = |class: TargetClass| {
            let distance = || self.to_class[class as usize].get_or_init(|| to_class(class)).to(cell);
            kind.weapon(class).is_some_and(|weapon| weapon.reaches(distance()))
        };
        let is_simple = self.rules.format() == 1 || !kind.is_armed();
        if is_simple { kind.reaches(self.to_enemy(cell)) } else { TargetClass::ALL.into_iter().any(has_target) }
    }

    pub(super) fn to_enemy(&self, cell: Cell) -> Distance {
        self.to_enemy.to(cell)
    }

    /// The worth that a unit on this cell would lose if every enemy that can came and struck it.
    pub(super) fn danger(&self, fighter: &Fighter, cell: Cell) -> f32 {
        let class = self.rules[fighter.unit.kind].target_class;
        let threats = self.threats[class as usize].get_or_init(|| self.map_threats(class));
        let damage = self.position.size().index(cell).map_or(0.0, |index| threats[index])
            * self.ratings[&fighter.unit.kind].frailty
            * self.exposure(&fighter.unit);
        let life = f32::from(fighter.unit.life.0);
        if damage >= life {
            fighter.worth()
        } else {
            damage * (fighter.per_life + self.weights.focus * fighter.last / life)
        }
    }

    /// The share of the damage that gets through a unit's cover.
    fn exposure(&self, unit: &Unit) -> f32 {
        if unit.cover == 0 {
            return 1.0;
        }
        let mut exposures = self.exposures.borrow_mut();
        let rank = usize::from(unit.cover);
        if exposures.len() <= rank {
            exposures.resize(rank + 1, None);
        }
        *exposures[rank].get_or_insert_with(|| self.taken(unit) / self.taken(&Unit { cover: 0, ..*unit }))
    }

    fn map_threats(&self, class: TargetClass) -> Vec<f32> {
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
            let Some(range) = self.rules[foe.kind].weapon(class).map(|weapon| weapon.range) else { continue };
            let power = self.power_against(foe, class);
            let stride = self.stride(foe);
            if to_us.to(foe.cell) > Distance(stride.0) + range[1] + Distance(fastest.0) || effort > THREAT_EFFORT {
                continue;
            }
            reach.explore_as(self.position, foe.kind, foe.cell, stride, is_building);
            let is_own_bunker = |post: Cell| post == foe.cell && self.position.is_in_the_fight(foe);
            let posts = reach.cells().iter().copied().filter(|post| !is_building(*post) || is_own_bunker(*post));
            effort +=
                covered(size, posts, foe.cell, Distance(stride.0), range, &mut sums, |index| threats[index] += power);
        }
        threats
    }
}
