//! Chooses among several searched moves, bold and wary, by playing the next turns out with the real rules.
//!
//! The search sees one exchange. What decides a race for the headquarters, or whether a stand can be held, is further.

use rand::SeedableRng;

use super::routes::Routes;
use super::survey::{Goal, Survey};
use super::{Style, Weights};
use crate::bot::Rng;
use crate::wargame::v2::{BySide, Order, Plan, Side, Situation};

/// How many turns a playout lasts. After an odd number, both sides have fired as often since the move.
const TURNS: usize = 9;
/// A turn's budget is so many playouts of so many units and cells. Dearer playouts are fewer.
const BUDGET: f32 = 60.0;
const USUAL_UNITS: f32 = 30.0;
const USUAL_CELLS: f32 = 650.0;
/// More playouts than this cost buys teach nothing more.
const LEAST_COST: f32 = 0.25;
/// A stance is tried for each so many playouts that the budget buys.
const PLAYOUTS_A_STANCE: usize = 7;
/// For each move that the average unit is nearer to the front, where a win is 1.
const ADVANCE_BONUS: f32 = 0.15;

/// How many times a rush is played out against a move.
const RUSHES: usize = 2;
/// A playout that ends below this is lost, or as good as lost.
const LOST: f32 = -0.5;

/// The opponents that a move must stand up to, in the proportions in which they are imagined.
const RIVALS: [Style; 4] = [Style::IMAGINED, Style::BRAWLER, Style::RAIDER, Style::RUSHER];
/// The same once the enemy has kept out of range until this much [`Survey::restlessness`], and so shown that it waits.
const WAITING_RIVALS: [Style; 4] = [Style::AMBUSHER, Style::IMAGINED, Style::AMBUSHER, Style::AMBUSHER];
const STAND_OFF: f32 = 0.4;

fn stances(usual: Weights) -> [Weights; 8] {
    let wary =
        Weights { reply: usual.reply * 1.6, exposure: usual.exposure * 1.6, riposte: usual.riposte * 0.6, ..usual };
    let bold = Weights { reply: usual.reply * 0.5, exposure: usual.exposure * 0.5, ..usual };
    [
        usual,
        wary,
        bold,
        Weights { guard: 1.0, cover: usual.cover * 0.5, runner: usual.runner * 2.0, threat: 0.0, ..usual },
        Weights { guard: 0.0, runner: usual.runner * 0.3, siege_soon: 0.0, siege_later: 0.0, ..usual },
        Weights { advance: usual.advance * 0.2, raid: -usual.raid, ..wary },
        Weights { advance: usual.advance * 3.0, ..usual },
        Weights { raid: usual.raid + 0.3, threat: usual.threat * 2.0, ..bold },
    ]
}

/// How many times as much as usual a playout costs.
fn cost_of_playout(situation: &Situation) -> f32 {
    let army_scale = situation.position.units().len() as f32 / USUAL_UNITS;
    let board_scale = situation.position.size().area() as f32 / USUAL_CELLS;
    (army_scale.max(1.0) * army_scale.max(board_scale)).max(LEAST_COST)
}

/// Adds to a mover's plan the first stance's move that stands up to a rush, or else the one that does so best.
pub(super) fn plan_against_rush(style: &Style, routes: &Routes, situation: &Situation, plan: &mut Plan, rng: &mut Rng) {
    if cost_of_playout(situation) > 1.0 {
        return style.plan(routes, situation, plan, rng);
    }
    let start = plan.clone();
    let mut best = f32::MIN;
    for weights in stances(style.weights) {
        let mut candidate = start.clone();
        Style { weights, ..*style }.plan(routes, situation, &mut candidate, rng);
        let outcomes =
            [(); RUSHES].map(|()| play_out(routes, situation.clone(), &candidate, &Style::RUSHER, Rng::from_rng(rng)));
        let total = outcomes.iter().sum();
        if total > best {
            best = total;
            *plan = candidate;
        }
        if outcomes.iter().all(|outcome| *outcome > LOST) {
            return;
        }
    }
}

/// Adds to a mover's plan the best of the moves that several stances give.
pub(super) fn plan_move(style: &Style, routes: &Routes, situation: &Situation, plan: &mut Plan, rng: &mut Rng) {
    let playouts = (BUDGET / cost_of_playout(situation)) as usize;
    let most_stances = playouts.div_ceil(PLAYOUTS_A_STANCE);
    if most_stances < 2 {
        return style.plan(routes, situation, plan, rng);
    }
    // Waiting often does as well as anything in a playout, so coming nearer earns a little, and more as time goes by.
    let survey = Survey::for_plan(routes, situation, plan, &style.weights);
    let advance_bonus = |plan: &Plan| {
        let moves =
            plan.position().army(plan.side()).filter_map(|unit| survey.field(Goal::Front, unit.kind).moves(unit.cell));
        -ADVANCE_BONUS * (0.3 + survey.restlessness) * moves.sum::<f32>()
            / plan.position().army(plan.side()).count() as f32
    };
    let is_stand_off = survey.restlessness > STAND_OFF && !survey.has_met;
    let rivals = if is_stand_off { WAITING_RIVALS } else { RIVALS };
    let usual = style.weights;
    let fearless = Weights { siege_soon: 0.0, siege_later: 0.0, guard: 0.0, advance: 2.0 * usual.advance, ..usual };
    let mut rated: Vec<(f32, Plan)> = Vec::new();
    for weights in stances(if is_stand_off { fearless } else { usual }).into_iter().take(most_stances) {
        let mut candidate = plan.clone();
        Style { weights, ..*style }.plan(routes, situation, &mut candidate, rng);
        if rated.iter().all(|(_, known)| known.position() != candidate.position()) {
            rated.push((0.0, candidate));
        }
    }
    // The worse half is dropped in turn, and each candidate meets the same rivals with the same luck.
    let halvings = rated.len().next_power_of_two().ilog2() as usize;
    while rated.len() > 1 {
        for rival in rivals.iter().cycle().take((playouts / halvings / rated.len()).next_multiple_of(RIVALS.len())) {
            let playout_rng = Rng::from_rng(rng);
            for (total, candidate) in &mut rated {
                *total += play_out(routes, situation.clone(), candidate, rival, playout_rng.clone())
                    + advance_bonus(candidate);
            }
        }
        rated.sort_by(|one, other| other.0.total_cmp(&one.0));
        rated.truncate(rated.len().div_ceil(2));
    }
    if let Some((_, best)) = rated.pop() {
        *plan = best;
    }
}

/// Plays so many turns, or to the end, with each side in its style. One side's `first` orders may be given.
pub(super) fn play_on<'a>(
    routes: &Routes,
    mut situation: Situation,
    mut first: Option<(Side, &[Order])>,
    style_of: impl Fn(Side) -> &'a Style,
    turns: usize,
    rng: &mut Rng,
) -> Situation {
    for _ in 0..turns {
        if situation.ending.is_some() {
            break;
        }
        let orders = BySide::new(|planner| {
            if let Some((_, given)) = first.take_if(|(side, _)| *side == planner) {
                return given.to_vec();
            }
            let mut plan = Plan::new(&situation, planner);
            style_of(planner).plan(routes, &situation, &mut plan, rng);
            plan.orders().collect()
        });
        situation.play(&orders);
    }
    situation
}

/// How well things stand for the mover some turns after this move, from -1 for a loss to 1 for a win.
fn play_out(routes: &Routes, start: Situation, first: &Plan, rival: &Style, mut playout_rng: Rng) -> f32 {
    let side = first.side();
    let began = start.turn;
    let orders: Vec<_> = first.orders().collect();
    let style_of = |planner| if planner == side { &Style::IMAGINED } else { rival };
    let situation = play_on(routes, start, Some((side, &orders)), style_of, TURNS, &mut playout_rng);
    if let Some(ending) = situation.ending {
        // A win is the better for coming soon, and a loss for coming late.
        let weight = 1.0 - 0.02 * (situation.turn - began).0 as f32;
        return ending.winner.map_or(0.0, |winner| if winner == side { weight } else { -weight });
    }
    let survey = Survey::new(routes, &situation, side, &Weights::TUNED);
    let [ours, theirs] =
        [side, side.enemy()].map(|side| situation.position.army(side).map(|unit| survey.worth(unit)).sum::<f32>());
    // Strength goes as the square of an army's size.
    0.8 * (ours * ours - theirs * theirs) / (ours * ours + theirs * theirs)
}
