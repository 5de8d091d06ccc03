//! Puts a review's two plans into words: what one unit did, beside what it should have done.

use std::cmp::Reverse;

use wargame_common::wargame::v2::{Event, Plan, Position, Role, Step, UnitId};

use super::{chronicle, narration};
use crate::kit::Comparison;

/// The steps of a plan whose orders another lacks.
pub(super) fn only_in<'a>(plan: &'a Plan, other: &'a Plan) -> impl Iterator<Item = &'a Step> {
    plan.steps().iter().filter(|step| other.orders().all(|order| order != step.order))
}

/// One step for each unit whose order differs: the better one, if it has one.
fn differences<'a>(played: &'a Plan, better: &'a Plan) -> impl Iterator<Item = &'a Step> {
    only_in(better, played).chain(only_in(played, better).filter(|step| better.step(step.order.unit).is_none()))
}

/// The unit whose order matters most. None if the plans are the same.
pub(super) fn key_unit(played: &Plan, better: &Plan) -> Option<UnitId> {
    Some(differences(played, better).min_by_key(|step| Reverse(is_decisive(&step.event)))?.order.unit)
}

/// Tells of that unit, and counts the others whose orders differ.
pub(super) fn compare(start: &Position, played: &Plan, better: &Plan) -> Option<Comparison> {
    let unit = key_unit(played, better)?;
    let advice = order_of(start, better, unit);
    let better = match differences(played, better).count() - 1 {
        0 => advice,
        count => t!("review-more-orders", first = advice, count = count),
    };
    Some(Comparison { played: order_of(start, played, unit), better })
}

fn is_decisive(event: &Event) -> bool {
    matches!(event, Event::Moved { captures: true, .. }) || !event.destroyed().is_empty()
}

/// What a plan has this unit do. One that is not on the board is one that the other plan builds.
fn order_of(start: &Position, plan: &Plan, unit: UnitId) -> String {
    let deed = plan.step(unit).and_then(|step| chronicle::deed(&position_before(start, plan, unit), &step.event));
    deed.unwrap_or_else(|| match plan.role() {
        _ if start.unit(unit).is_none() => t!("review-no-build"),
        Role::Mover => t!("review-stays", unit = narration::unit(start, unit).say()),
        Role::Attacker => t!("review-holds-back", unit = narration::unit(start, unit).say()),
    })
}

/// The position on which this unit's order was given. Attacks leave no mark on it.
fn position_before(start: &Position, plan: &Plan, unit: UnitId) -> Position {
    let mut position = start.clone();
    for step in plan.steps().iter().take_while(|step| step.order.unit != unit) {
        if !matches!(step.event, Event::Fought(_)) {
            position.enact(&step.event);
        }
    }
    position
}

#[cfg(test)]
mod tests {
    use wargame_common::wargame::v2::{Cell, Rules, Save, Side};

    use super::*;

    /// Each plan is of units' numbers, and the columns that they go to.
    fn compared(played: &[(u8, u8)], better: &[(u8, u8)]) -> [String; 2] {
        let map = "turn: 2\nP hq1, P infantry1, P, P infantry1, P, P hospital0, P, P hq2, P infantry2";
        let situation = Save::read(map, &Rules::classic()).unwrap().situation;
        let [played, better] = [played, better].map(|moves| {
            let mut plan = Plan::new(&situation, Side::One);
            for &(unit, column) in moves {
                plan.push(plan.aim(UnitId(unit.into()), Cell::new(column, 0)).unwrap()).unwrap();
            }
            plan
        });
        let Comparison { played, better } = compare(&situation.position, &played, &better).unwrap();
        [played, better].map(|line| line.replace('\u{a0}', " "))
    }

    #[test]
    fn both_lines_tell_of_the_same_unit_and_a_capture_comes_first() {
        let [played, better] = compared(&[(2, 4)], &[(1, 2), (2, 5)]);
        assert_eq!(played, "Infantry #2 moves to (4, 0)");
        assert_eq!(better, "Infantry #2 captures Hospital; one other order differs");
    }

    #[test]
    fn a_unit_does_not_enter_one_that_has_made_room_for_it() {
        let [_, better] = compared(&[(2, 4)], &[(2, 4), (1, 3)]);
        assert_eq!(better, "Infantry #1 moves to (3, 0)");
    }

    #[test]
    fn an_order_that_is_better_left_out_is_named() {
        assert_eq!(compared(&[(1, 2)], &[]), ["Infantry #1 moves to (2, 0)", "Infantry #1 stays where it is"]);
    }
}
