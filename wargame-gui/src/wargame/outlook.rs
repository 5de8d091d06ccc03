//! What follows from a plan. It is worked out when the plan changes, so that a frame costs no more than what it shows.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use wargame_common::wargame::{Cell, Event, Plan, Role, Situation, Threats, UnitId};

#[derive(Default)]
pub(super) struct Outlook {
    /// For each target, the life that it loses, and whether that is all.
    pub(super) losses: BTreeMap<Cell, (u16, bool)>,
    /// The units that can still do something useful, in the order of their ids.
    pub(super) idle: Vec<UnitId>,
    threats: OnceCell<Threats>,
}

impl Outlook {
    pub(super) fn of(situation: &Situation, plan: Option<&Plan>) -> Outlook {
        let Some(plan) = plan else { return Outlook::default() };
        let is_attacker = plan.role() == Role::Attacker;
        let mut outlook = Outlook::of_events(&if is_attacker { plan.forecast(situation) } else { Vec::new() });
        let is_worth_it = |cell: &Cell| outlook.losses.get(cell).is_none_or(|(_, is_fatal)| !is_fatal);
        let is_idle = |unit: &UnitId| {
            if is_attacker { plan.options(*unit).iter().any(is_worth_it) } else { plan.free_unit(*unit).is_ok() }
        };
        outlook.idle = plan.position().army(plan.side()).map(|unit| unit.id).filter(is_idle).collect();
        outlook
    }

    pub(super) fn of_events(events: &[Event]) -> Outlook {
        let mut outlook = Outlook::default();
        for event in events {
            if let Event::Fought(fight) = event {
                let (points, is_fatal) = outlook.losses.entry(fight.to).or_default();
                (*points, *is_fatal) = (*points + fight.damage.0, fight.destroyed.contains(&fight.target));
            }
        }
        outlook
    }

    /// Where the enemy can strike next, once this plan's moves are made.
    pub(super) fn threats(&self, plan: &Plan) -> &Threats {
        self.threats.get_or_init(|| Threats::of(plan.position(), plan.side().enemy()))
    }
}
