//! The computer at the wargame.
//!
//! A mover's units strike on the next turn, and only then can the enemy come and strike back. So `script` gives each
//! unit a good place by itself, and `search` improves on all places together, as `evaluator` plays that exchange
//! out. `fire` plans attacks, and `survey` says what pieces and places are worth.
//!
//! `transport` drives the trucks and `ferry` sails the ships. `errands` sends units to buildings, and `shopping` builds
//! new ones. In fog, `guess` fills in what is hidden. `style` has the levels. `review` goes through a finished game.

mod errands;
mod evaluator;
mod ferry;
mod field;
mod fire;
mod guess;
mod lookahead;
mod odds;
mod review;
mod routes;
mod script;
mod search;
mod shopping;
mod siege;
mod style;
mod survey;
#[cfg(test)]
mod tests;
mod transport;
#[cfg(test)]
pub(super) mod trials;
#[cfg(test)]
mod tuning;
mod weights;

use rand::seq::{IndexedRandom, SliceRandom};

pub use self::review::review;
use self::routes::Routes;
use self::script::Draft;
use self::style::Foresight;
pub use self::style::{Partner, Style};
use self::survey::Survey;
pub(crate) use self::weights::Weights;
use crate::bot::Rng;
use crate::game::Level;
use crate::wargame::v2::{Command, Plan, Role, Situation, View};

impl Style {
    /// The commands for the viewer's turn, of which the last ends it.
    pub fn decide(&self, view: &View, rng: &mut Rng) -> Vec<Command> {
        let Some(side) = view.side else { return Vec::new() };
        let situation = &guess::to_plan_on(view, side);
        let routes = Routes::of(&situation.position);
        let style = &self.adapted(&view.situation, side);
        commands(view, situation, |plan| {
            match (plan.role(), style.foresight) {
                (Role::Attacker, _) | (_, Foresight::None) => style.plan(&routes, situation, plan, rng),
                (Role::Mover, Foresight::Rush) => lookahead::plan_against_rush(style, &routes, situation, plan, rng),
                (Role::Mover, Foresight::Playouts) => lookahead::plan_move(style, &routes, situation, plan, rng),
            }
            errands::keep_garrisons(situation, plan);
        })
    }

    /// Adds its orders to a plan, with no thought for later turns.
    fn plan(&self, routes: &Routes, situation: &Situation, plan: &mut Plan, rng: &mut Rng) {
        let survey = Survey::for_plan(routes, situation, plan, &self.weights);
        match plan.role() {
            Role::Attacker => fire::plan_attacks(&survey, plan, self.effort > Style::IMAGINED.effort, rng),
            Role::Mover => {
                transport::storm(&survey, plan);
                transport::drive(&survey, plan);
                ferry::sail(&survey, plan);
                let mut draft = Draft::new(&survey, plan, self, rng);
                search::improve(&survey, plan, &mut draft, self.effort, rng);
                draft.carry_out(plan, rng);
                shopping::buy(&survey, plan, self.only_builds, rng);
            }
        }
    }
}

/// The commands for the viewer's turn at this level, of which the last ends it.
pub fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
    match level {
        Level::Random => commands(view, &view.situation, |plan| plan_at_random(&view.situation, plan, rng)),
        _ => Style::of_level(level, &view.situation.position).decide(view, rng),
    }
}

/// Lets `add` go on with the view's plan on this situation, and asks for what it added. A plan takes only legal orders.
fn commands(view: &View, situation: &Situation, add: impl FnOnce(&mut Plan)) -> Vec<Command> {
    let Some(side) = view.side else { return Vec::new() };
    let (mut plan, _) = Plan::of(situation, side, view.orders.iter().copied());
    let given = plan.steps().len();
    let turn = view.situation.turn;
    add(&mut plan);
    let added = plan.steps()[given..].iter().map(|step| step.command(turn));
    added.chain([Command::EndTurn { turn: Some(turn) }]).collect()
}

fn plan_at_random(situation: &Situation, plan: &mut Plan, rng: &mut Rng) {
    let mut units: Vec<_> = situation.position.army(plan.side()).map(|unit| unit.id).collect();
    units.shuffle(rng);
    for unit in units {
        if let Some(order) = plan.options(unit).choose(rng).and_then(|to| plan.aim(unit, *to).ok()) {
            let _an_option_is_legal = plan.push(order);
        }
    }
    let rules = situation.position.rules();
    for at in situation.position.buildings().iter().filter(|_| rules.can_build()).map(|building| building.cell) {
        let kinds: Vec<_> =
            rules.units().map(|(kind, _)| kind).filter(|kind| plan.check_build(at, *kind).is_ok()).collect();
        if let Some(kind) = kinds.choose(rng) {
            let _it_was_just_checked = plan.push(plan.order_to_build(at, rules.code(*kind)));
        }
    }
}
