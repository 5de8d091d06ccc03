//! Who shoots at whom: a quick guess for any volley, and a careful plan for one's own.

use rand::RngExt;

use super::Weights;
use super::survey::Survey;
use crate::bot::Rng;
use crate::wargame::v2::{Action, Distance, Life, Order, Plan, Rules, Side, Unit};

/// How many changes are tried on a plan of attack, for each attacker, and in how many blows at most.
const TRIES: usize = 150;
const MOST_BLOWS: usize = 2_000_000;
/// An attacker considers this many of its targets at most, the nearest first.
const MOST_TARGETS: usize = 24;

/// A unit in a fight that is only imagined, with what it is worth.
#[derive(Clone, Copy)]
pub(super) struct Fighter {
    pub(super) unit: Unit,
    /// What is lost with its last point of life.
    pub(super) last: f32,
    pub(super) per_life: f32,
    /// In a volley: the damage that those who have yet to shoot could deal it.
    pub(super) aimed: u32,
    /// In a volley: how many have come next to it.
    pub(super) flanks: u8,
}

impl Fighter {
    pub(super) fn is_alive(&self) -> bool {
        self.unit.life > Life(0)
    }

    pub(super) fn worth(&self) -> f32 {
        if self.is_alive() { self.last + self.per_life * f32::from(self.unit.life.0) } else { 0.0 }
    }

    fn loss(&self, life: Life) -> f32 {
        if life >= self.unit.life { self.worth() } else { self.per_life * f32::from(life.0) }
    }
}

/// A blow that could be struck. Its attacker and its target are ranks in two lists.
#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub(super) attacker: usize,
    pub(super) target: usize,
    pub(super) distance: Distance,
    /// From how many cells. The attacker is shut out once as many others stand next to the target.
    pub(super) posts: u8,
    /// What it would deal now. The volley fills it in.
    pub(super) damage: u16,
}

/// What the targets and the attackers lost.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub(super) dealt: f32,
    pub(super) taken: f32,
}

fn strike(rules: &Rules, attacker: &mut Fighter, target: &mut Fighter, distance: Distance, losses: &mut Losses) {
    let (damage, counter) = rules.exchange(&attacker.unit, &target.unit, distance);
    losses.dealt += target.loss(damage);
    losses.taken += attacker.loss(counter);
    attacker.unit = rules.after_fight(&attacker.unit, counter);
    target.unit = rules.after_fight(&target.unit, damage);
}

/// What a blow is worth to its side. `help` is the damage that others could still add to it.
pub(super) fn gain(
    rules: &Rules,
    weights: &Weights,
    [attacker, target]: [&Fighter; 2],
    distance: Distance,
    help: u32,
) -> f32 {
    let (damage, counter) = rules.exchange(&attacker.unit, &target.unit, distance);
    let damage = f32::from(damage.0);
    let life = f32::from(target.unit.life.0);
    let share = if damage + help as f32 >= life { 1.0 } else { weights.focus };
    damage * (target.per_life + share * target.last / life) - weights.counter * attacker.loss(counter)
}

/// Lets each attacker in turn take its best shot, if any is worth taking. An attacker's shots must stand together.
pub(super) fn volley(
    (rules, weights): (&Rules, &Weights),
    shots: &mut [Shot],
    [attackers, targets]: [&mut [Fighter]; 2],
    mut note: impl FnMut(usize),
) -> Losses {
    for target in targets.iter_mut() {
        target.aimed = 0;
        target.flanks = 0;
    }
    for shot in &mut *shots {
        shot.damage = rules.damage(&attackers[shot.attacker].unit, &targets[shot.target].unit).0;
        targets[shot.target].aimed += u32::from(shot.damage);
    }
    let mut losses = Losses::default();
    let mut rank = 0;
    for options in shots.chunk_by(|one, other| one.attacker == other.attacker) {
        let attacker = &mut attackers[options[0].attacker];
        let mut best = None;
        let mut best_gain = 0.0;
        for shot in options {
            let target = &mut targets[shot.target];
            target.aimed -= u32::from(shot.damage);
            if target.is_alive() && target.flanks < shot.posts {
                let gain = gain(rules, weights, [attacker, target], shot.distance, target.aimed);
                if gain > best_gain {
                    best_gain = gain;
                    best = Some((rank, shot));
                }
            }
            rank += 1;
        }
        if let Some((rank, shot)) = best {
            let target = &mut targets[shot.target];
            target.flanks += u8::from(shot.distance == Distance(1));
            strike(rules, attacker, target, shot.distance, &mut losses);
            note(rank);
        }
    }
    losses
}

/// The attacks that one side can make as things stand.
pub(super) struct Attacks {
    pub(super) attackers: Vec<Fighter>,
    /// Every unit of the other side, in the order of their ids.
    pub(super) targets: Vec<Fighter>,
    pub(super) shots: Vec<Shot>,
}

impl Attacks {
    pub(super) fn new(survey: &Survey<'_>, side: Side) -> Attacks {
        let position = survey.position;
        let rules = survey.rules;
        let fighter = |unit: &Unit| if unit.side == survey.side { survey.bare(unit) } else { survey.foe(unit) };
        let is_ready = |unit: &&Unit| survey.is_armed(unit) && unit.rest == 0 && position.is_in_the_fight(unit);
        let mut attackers: Vec<_> = position.army(side).filter(is_ready).map(fighter).collect();
        // Those that shoot from afar weaken a target, and so its counter-attack, for those that come close.
        attackers.sort_by_key(|attacker| std::cmp::Reverse(rules[attacker.unit.kind].longest_range()));
        let targets: Vec<_> = position.army(side.enemy()).map(fighter).collect();
        let is_exposed = |unit: &Unit| position.target_on(unit.cell).is_some_and(|top| top.id == unit.id);
        let exposed: Vec<_> = targets
            .iter()
            .map(|it| it.unit)
            .enumerate()
            .filter(|(_, unit)| is_exposed(unit))
            .map(|(rank, unit)| (rank, unit.cell, &rules[unit.kind]))
            .collect();
        let mut shots = Vec::new();
        for (attacker, Fighter { unit, .. }) in attackers.iter().enumerate() {
            let first = shots.len();
            let kind = &rules[unit.kind];
            let aims = exposed.iter().filter(|(_, cell, other)| kind.can_strike(other, unit.cell.distance(*cell)));
            let aims = aims.map(|&(target, cell, _)| (target, unit.cell.distance(cell)));
            shots.extend(aims.map(|(target, distance)| Shot { attacker, target, distance, posts: u8::MAX, damage: 0 }));
            shots[first..].sort_by_key(|shot: &Shot| shot.distance);
            shots.truncate(first + MOST_TARGETS);
        }
        Attacks { attackers, targets, shots }
    }

    /// The ranks of the shots of a quick volley, which is carried out on the fighters.
    pub(super) fn fire(&mut self, survey: &Survey<'_>, weights: &Weights) -> Vec<usize> {
        let mut fired = Vec::new();
        volley((survey.rules, weights), &mut self.shots, [&mut self.attackers, &mut self.targets], |rank| {
            fired.push(rank)
        });
        fired
    }
}

/// Plans the attacks, and the repairs of units that would have nothing to do on the next turn either.
pub(super) fn plan_attacks(survey: &Survey<'_>, plan: &mut Plan, is_careful: bool, rng: &mut Rng) {
    let weights = Weights { counter: survey.weights.counter * survey.care, ..*survey.weights };
    let mut attacks = Attacks::new(survey, survey.side);
    let before = [attacks.attackers.clone(), attacks.targets.clone()];
    let mut fired = attacks.fire(survey, &weights);
    if is_careful {
        fired = refine(survey.rules, &weights, &attacks.shots, &before, fired, rng);
    }
    for shot in fired.into_iter().map(|rank| attacks.shots[rank]) {
        let action = Action::Attack { target: before[1][shot.target].unit.id };
        let _it_may_have_an_order_already = plan.push(Order { unit: before[0][shot.attacker].unit.id, action });
    }
    if survey.weights.repair > 0.0 {
        plan_repairs(survey, plan);
    }
}

/// Repairs the units that have no order and stand in no danger, where that gives back enough life.
fn plan_repairs(survey: &Survey<'_>, plan: &mut Plan) {
    for unit in survey.position.army(survey.side) {
        let Some(points) = plan.max_repair(unit.id) else { continue };
        // A repair now costs the next move, and one on the next turn costs that move too.
        let is_worthwhile = points.0 * 4 >= survey.rules[unit.kind].life.0;
        if is_worthwhile && survey.danger(&survey.bare(unit), unit.cell) == 0.0 {
            let _it_was_just_checked = plan.push(Order { unit: unit.id, action: Action::Repair { points } });
        }
    }
}

/// Climbs from one sequence of shots to better ones, by changing targets and the order of fire.
fn refine(
    rules: &Rules,
    weights: &Weights,
    shots: &[Shot],
    before: &[Vec<Fighter>; 2],
    mut best: Vec<usize>,
    rng: &mut Rng,
) -> Vec<usize> {
    let [mut attackers, mut targets] = before.clone();
    let mut judge = |sequence: &[usize]| {
        let mut losses = Losses::default();
        let mut wounds = 0.0;
        for shot in sequence.iter().map(|rank| &shots[*rank]) {
            if targets[shot.target].is_alive() {
                strike(rules, &mut attackers[shot.attacker], &mut targets[shot.target], shot.distance, &mut losses);
            }
        }
        for shot in sequence.iter().map(|rank| &shots[*rank]) {
            // A target that is left near death is the easier to finish.
            let now = targets[shot.target];
            let then = before[1][shot.target];
            let share = 1.0 - f32::from(now.unit.life.0) / f32::from(then.unit.life.0);
            wounds += if now.is_alive() { weights.focus * then.last * share * share } else { 0.0 };
            attackers[shot.attacker] = before[0][shot.attacker];
            targets[shot.target] = then;
        }
        losses.dealt + wounds - weights.counter * losses.taken
    };
    let armed = shots.chunk_by(|one, other| one.attacker == other.attacker).count();
    let mut score = judge(&best);
    let mut trial = Vec::new();
    for _ in 0..(TRIES * armed).min(MOST_BLOWS / armed.max(1)) {
        trial.clone_from(&best);
        for _ in 0..rng.random_range(1..4) {
            let rank = rng.random_range(0..shots.len());
            trial.retain(|other| shots[*other].attacker != shots[rank].attacker);
            if rng.random_ratio(9, 10) {
                trial.insert(rng.random_range(0..=trial.len()), rank);
            }
        }
        let tried = judge(&trial);
        if tried > score + 1e-4 {
            score = tried;
            std::mem::swap(&mut best, &mut trial);
        }
    }
    best
}
