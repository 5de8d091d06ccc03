//! What the computer would add to the player's plan.

use wargame_common::game::Level;
use wargame_common::wargame::{Action, Command, Order, Plan, Situation, Step, ToPlay, View};

use crate::play::Advice;

#[derive(Default)]
pub(super) enum Hint {
    #[default]
    Unasked,
    Coming(Advice<Vec<Command>>),
    /// The steps that still hold, after the plan as it is.
    Shown(Vec<Step>),
}

impl Hint {
    pub(super) fn ask(situation: &Situation, plan: &Plan) -> Hint {
        let (side, orders) = (plan.side(), plan.orders().collect());
        let view = View { situation: situation.clone(), to_play: ToPlay::Only(side), side: Some(side), orders };
        Hint::Coming(Advice::ask(move || wargamed::advice::wargame(&view, Level::Hard)))
    }

    pub(super) fn steps(&self) -> &[Step] {
        if let Hint::Shown(steps) = self { steps } else { &[] }
    }

    /// Says whether the answer has just come.
    pub(super) fn poll(&mut self, plan: &Plan) -> bool {
        let Hint::Coming(advice) = self else { return false };
        advice.take().map(|commands| *self = Hint::Shown(holding(plan, commands))).is_some()
    }

    /// Drops what the player has done, or made impossible.
    pub(super) fn follow(&mut self, situation: &Situation, plan: &Plan) {
        if let Hint::Shown(steps) = self {
            *steps = holding(plan, steps.iter().map(|step| step.command(situation.turn)).collect());
            if steps.is_empty() {
                *self = Hint::Unasked;
            }
        }
    }
}

fn holding(plan: &Plan, commands: Vec<Command>) -> Vec<Step> {
    let mut trial = plan.clone();
    for command in commands {
        let _dropped_unless_it_holds = match command {
            Command::Order { unit, to, .. } => trial.aim(unit, to).and_then(|order| trial.push(order)),
            Command::Repair { unit, points, .. } => trial.push(Order { unit, action: Action::Repair { points } }),
            Command::Cancel { .. } | Command::EndTurn { .. } => Ok(()),
        };
    }
    trial.steps()[plan.steps().len()..].into()
}
