//! What follows from a plan. It is worked out when the plan changes, so that a frame costs no more than what it shows.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use wargame_common::wargame::{Cell, Event, Plan, Role, Situation, Threats, UnitId};

#[derive(Default)]
pub(super) struct PlanSummary {
    /// For each target, the life that it loses, and whether that is all.
    pub(super) losses: BTreeMap<Cell, (u16, bool)>,
    /// The units that can still do something useful, in the order of their ids.
    pub(super) idle: Vec<UnitId>,
    threats: OnceCell<Threats>,
}

impl PlanSummary {
    pub(super) fn of(situation: &Situation, plan: Option<&Plan>) -> PlanSummary {
        let Some(plan) = plan else { return PlanSummary::default() };
        let is_attacker = plan.role() == Role::Attacker;
        let mut summary = PlanSummary::of_events(&if is_attacker { plan.forecast(situation) } else { Vec::new() });
        let is_worth_it = |cell: &Cell| summary.losses.get(cell).is_none_or(|(_, is_fatal)| !is_fatal);
        let is_idle = |unit: &UnitId| {
            if is_attacker { plan.options(*unit).iter().any(is_worth_it) } else { plan.free_unit(*unit).is_ok() }
        };
        summary.idle = plan.position().army(plan.side()).map(|unit| unit.id).filter(is_idle).collect();
        summary
    }

    pub(super) fn of_events(events: &[Event]) -> PlanSummary {
        let mut summary = PlanSummary::default();
        for event in events {
            if let Event::Fought(fight) = event {
                let (points, is_fatal) = summary.losses.entry(fight.to).or_default();
                *points += fight.damage.0;
                *is_fatal = fight.destroyed.contains(&fight.target);
            }
        }
        summary
    }

    /// Where the enemy can strike next, once this plan's moves are made.
    pub(super) fn threats(&self, plan: &Plan) -> &Threats {
        self.threats.get_or_init(|| Threats::of(plan.position(), plan.side().enemy()))
    }
}
