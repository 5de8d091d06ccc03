//! Improves on the script's move by changing a few units' places at a time.

use rand::RngExt;
use wargame_common::wargame::Plan;

use super::judge::Judge;
use super::script::Draft;
use super::survey::Survey;
use crate::bots::Dice;

/// The places that a unit tries, from the most promising on. Those that could save the headquarters come besides.
const PLACES_TRIED: usize = 40;
/// However large the armies and their strides, a point of effort buys no more than this much of [`Judge::weight`].
const WORK: usize = 500_000;
/// At first a change is kept even if it loses this much, so that units can get where they are only good together.
const TOLERANCE: f32 = 0.06;

/// Threshold accepting, which is annealing without its logarithm, and so gives the same on every machine.
pub(super) fn improve(survey: &Survey<'_>, plan: &Plan, draft: &mut Draft, effort: u32, dice: &mut Dice) {
    if effort == 0 {
        return;
    }
    let mut judge = Judge::new(survey, plan, draft);
    let tried = |mover: usize| {
        let places = draft.movers[mover].places.iter().enumerate();
        let worthwhile = places.filter(|(rank, place)| *rank < PLACES_TRIED || judge.is_in_the_gate(place.cell));
        (mover, worthwhile.map(|(rank, _)| rank).collect::<Vec<_>>())
    };
    let movers: Vec<_> = judge.movers().into_iter().map(tried).filter(|(_, places)| places.len() > 1).collect();
    if movers.is_empty() {
        return;
    }
    let steps = effort as usize * (movers.len().max(6).pow(2)).min(WORK / judge.weight().max(1)).max(4) / 4;
    let tolerance = if effort > 20 { TOLERANCE } else { 0.0 };
    let choices = |draft: &Draft, list: &mut Vec<_>| {
        list.clear();
        list.extend(movers.iter().map(|(mover, _)| (*mover, draft.movers[*mover].chosen)));
    };
    let mut score = judge.score(draft);
    let (mut best, mut best_score, mut undo) = (Vec::new(), score, Vec::new());
    choices(draft, &mut best);
    for step in 0..steps {
        undo.clear();
        for _ in 0..[1, 1, 1, 2, 2, 3][dice.random_range(0..6)] {
            let (mover, places) = &movers[dice.random_range(0..movers.len())];
            let rank = dice.random_range(0..places.len());
            // The lesser of two draws favours the promising places.
            let place = places[if dice.random() { rank } else { rank.min(dice.random_range(0..places.len())) }];
            let before = draft.movers[*mover].chosen;
            undo.extend((place != before && draft.choose(*mover, place)).then_some((*mover, before)));
        }
        if undo.is_empty() {
            continue;
        }
        let tried = judge.score(draft);
        let slack = tolerance * (1.0 - step as f32 / (0.85 * steps as f32)).max(0.0) * dice.random::<f32>();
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
