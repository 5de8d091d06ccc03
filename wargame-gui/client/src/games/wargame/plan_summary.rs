//! What follows from a plan. It is worked out when the plan changes, so that a frame costs no more than what it shows.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use wargame_common::wargame::v2::{Cell, Event, Plan, Role, Situation, TargetClass, Threats, UnitId, stormers};

#[derive(Default)]
pub(super) struct PlanSummary {
    /// For each target, the life that it loses, and whether that is all.
    pub(super) losses: BTreeMap<Cell, (u16, bool)>,
    /// The units that can still do something useful, in the order of their ids.
    pub(super) idle: Vec<UnitId>,
    /// The own buildings that could still make a unit.
    pub(super) idle_makers: Vec<Cell>,
    /// The enemies that could enter the headquarters with their next move, once the plan is carried out.
    pub(super) stormers: Vec<UnitId>,
    /// Whether the plan is empty, and no order could be given.
    pub(super) is_pointless: bool,
    /// For each class of target.
    threats: [OnceCell<Threats>; 3],
}

impl PlanSummary {
    pub(super) fn of(situation: &Situation, plan: Option<&Plan>) -> PlanSummary {
        let Some(plan) = plan else { return PlanSummary::default() };
        let is_attacker = plan.role() == Role::Attacker;
        let shots = if is_attacker { plan.forecast(situation) } else { Vec::new() };
        let mut summary = PlanSummary::of_events(&shots);
        let is_worth_it = |cell: &Cell| summary.losses.get(cell).is_none_or(|(_, is_fatal)| !is_fatal);
        let is_idle = |unit: &UnitId| {
            if is_attacker { plan.options(*unit).iter().any(is_worth_it) } else { plan.free_unit(*unit).is_ok() }
        };
        summary.idle = plan.position().army(plan.side()).map(|unit| unit.id).filter(is_idle).collect();
        let position = plan.position();
        let can_build = |at: &Cell| position.rules().units().any(|(kind, _)| plan.check_build(*at, kind).is_ok());
        summary.idle_makers = position.buildings().iter().map(|building| building.cell).filter(can_build).collect();
        summary.is_pointless =
            plan.steps().is_empty() && (summary.idle.is_empty() || !is_attacker) && !plan.has_choice();
        let mut after = position.clone();
        for shot in shots.iter().filter(|event| matches!(event, Event::Fought(_))) {
            after.enact(shot);
        }
        summary.stormers = stormers(situation, &after, plan.side());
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
    pub(super) fn threats(&self, plan: &Plan, class: TargetClass) -> &Threats {
        self.threats[class as usize].get_or_init(|| Threats::to(plan.position(), plan.side().enemy(), class))
    }
}
