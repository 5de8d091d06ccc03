//! Improves on the script's move by changing a few units' places at a time.

use rand::RngExt;

use super::evaluator::Evaluator;
use super::script::Draft;
use super::survey::Survey;
use crate::bot::Rng;
use crate::wargame::v2::Plan;

/// The places that a unit tries, from the most promising on. Those that could save the headquarters come besides.
const PLACES_TRIED: usize = 40;
/// However large the armies and their strides, a point of effort buys no more than this much of [`Evaluator::weight`].
const WORK: usize = 500_000;
/// At first a change is kept even if it loses this much, so that units can get where they are only good together.
const TOLERANCE: f32 = 0.06;

/// Threshold accepting, which is annealing without its logarithm, and so gives the same on every machine.
pub(super) fn improve(survey: &Survey<'_>, plan: &Plan, draft: &mut Draft, effort: u32, rng: &mut Rng) {
    if effort == 0 {
        return;
    }
    let mut evaluator = Evaluator::new(survey, plan, draft);
    let tried = |mover: usize| {
        let places = draft.movers[mover].places.iter().enumerate();
        let worthwhile = places.filter(|(rank, place)| *rank < PLACES_TRIED || evaluator.is_in_the_gate(place.cell));
        (mover, worthwhile.map(|(rank, _)| rank).collect::<Vec<_>>())
    };
    let movers: Vec<_> = evaluator.movers().into_iter().map(tried).filter(|(_, places)| places.len() > 1).collect();
    if movers.is_empty() {
        return;
    }
    let steps = effort as usize * (movers.len().max(6).pow(2)).min(WORK / evaluator.weight().max(1)).max(4) / 4;
    let tolerance = if effort > 20 { TOLERANCE } else { 0.0 };
    let choices = |draft: &Draft, list: &mut Vec<_>| {
        list.clear();
        list.extend(movers.iter().map(|(mover, _)| (*mover, draft.movers[*mover].chosen)));
    };
    let mut score = evaluator.score(draft);
    let mut best = Vec::new();
    let mut best_score = score;
    let mut undo = Vec::new();
    choices(draft, &mut best);
    for step in 0..steps {
        undo.clear();
        for _ in 0..[1, 1, 1, 2, 2, 3][rng.random_range(0..6)] {
            let (mover, places) = &movers[rng.random_range(0..movers.len())];
            let rank = rng.random_range(0..places.len());
            // The lesser of two draws favours the promising places.
            let place = places[if rng.random() { rank } else { rank.min(rng.random_range(0..places.len())) }];
            let before = draft.movers[*mover].chosen;
            if place == before {
                continue;
            }
            let has_moved = draft.choose(*mover, place);
            if has_moved {
                undo.push((*mover, before));
            }
        }
        if undo.is_empty() {
            continue;
        }
        let tried = evaluator.score(draft);
        let slack = tolerance * (1.0 - step as f32 / (0.85 * steps as f32)).max(0.0) * rng.random::<f32>();
        if tried + slack >= score {
            score = tried;
        } else {
            draft.restore(undo.iter().rev().copied());
        }
        if score > best_score {
            best_score = score;
            choices(draft, &mut best);
        }
    }
    draft.restore(best.into_iter());
}
