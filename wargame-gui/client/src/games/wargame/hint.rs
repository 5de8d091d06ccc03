//! What the computer would add to the player's plan.

use wargame_common::game::Game;
use wargame_common::wargame::v2::{Action, Command, Order, Plan, Situation, Step, ToPlay, View, Wargame};

use crate::kit::{Advice, Context, Table};

#[derive(Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Coming(Advice),
    /// The steps that still hold, after the plan as it is.
    Shown(Vec<Step>),
}

impl Hint {
    pub(super) fn ask(situation: &Situation, plan: &Plan, table: &mut Table, cx: &Context) -> Hint {
        let side = plan.side();
        let orders = plan.orders().collect();
        let view = View::new(situation.clone(), ToPlay::Only(side), Some(side), orders);
        Hint::Coming(Advice::ask(cx, table, Wargame::NAME, view.to_string(), String::new()))
    }

    /// The rest of a review's better plan, unless the player has given an order that it lacks.
    pub(super) fn of_review(better: &[Step], situation: &Situation, plan: &Plan) -> Option<Hint> {
        let is_followed = plan.orders().all(|given| better.iter().any(|step| step.order == given));
        is_followed.then(|| Hint::Shown(remaining_steps(better, situation, plan)))
    }

    pub(super) fn steps(&self) -> &[Step] {
        if let Hint::Shown(steps) = self { steps } else { &[] }
    }

    /// Says whether the answer has just come.
    pub(super) fn poll(&mut self, plan: &Plan, cx: &Context) -> bool {
        let Hint::Coming(advice) = self else { return false };
        let Some(commands) = advice.take(cx) else { return false };
        *self = Hint::Shown(steps_that_hold(plan, commands));
        true
    }

    /// Drops what the player has done, or made impossible.
    pub(super) fn follow(&mut self, situation: &Situation, plan: &Plan) {
        if let Hint::Shown(steps) = self {
            *steps = remaining_steps(steps, situation, plan);
            if steps.is_empty() {
                *self = Hint::Unasked;
            }
        }
    }
}

/// Those of the steps that the player has neither taken nor made impossible.
fn remaining_steps(steps: &[Step], situation: &Situation, plan: &Plan) -> Vec<Step> {
    // A build that has been ordered could be ordered again, in a building with room for two.
    let not_given = steps.iter().filter(|step| plan.orders().all(|given| given != step.order));
    steps_that_hold(plan, not_given.map(|step| step.command(situation.turn)).collect())
}

/// The steps that these commands would add to the plan. One that the rules refuse is left out.
fn steps_that_hold(plan: &Plan, commands: Vec<Command>) -> Vec<Step> {
    let mut trial = plan.clone();
    for command in commands {
        let _dropped_unless_it_holds = match command {
            Command::Order { unit, to, .. } => trial.aim(unit, to).and_then(|order| trial.push(order)),
            Command::Repair { unit, points, .. } => trial.push(Order::new(unit, Action::Repair { points })),
            Command::Build { at, kind, .. } => trial.push(trial.order_to_build(at, kind)),
            _ => Ok(()),
        };
    }
    trial.steps()[plan.steps().len()..].into()
}
