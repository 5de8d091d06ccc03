//! The computer at the wargame.
//!
//! A mover's units strike on the next turn, and only then can the enemy come and strike back. So `script` gives each
//! unit a good place by itself, and `search` improves on all places together, as `evaluator` plays that exchange
//! out. `fire` plans attacks, `transport` drives the trucks, and `survey` says what pieces and places are worth.

mod evaluator;
mod field;
mod fire;
mod lookahead;
mod script;
mod search;
mod siege;
mod survey;
#[cfg(test)]
mod tests;
mod transport;
#[cfg(test)]
mod tuning;
mod weights;

use rand::seq::{IndexedRandom, SliceRandom};

use self::script::Draft;
use self::survey::{Routes, Survey};
pub(crate) use self::weights::Weights;
use crate::bot::Rng;
use crate::game::Level;
use crate::wargame::{Command, Plan, Role, Situation, View};

/// How one computer player goes about a turn.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub(crate) weights: Weights,
    /// How far the script's opinion of a place may be off, where an average unit is worth 1.
    pub(crate) noise: f32,
    /// The share of its units that it forgets to move.
    lapses: f32,
    /// Search steps for every four pairs of its units.
    pub(crate) effort: u32,
    /// How many times the next turns are played out, to choose among several searched moves.
    pub(crate) playouts: u32,
}

impl Style {
    /// Each unit takes its best place by itself, with no search.
    pub(crate) const SCRIPT: Style =
        Style { weights: Weights::TUNED, noise: 0.01, lapses: 0.0, effort: 0, playouts: 0 };
    /// The easy level: the script, careless and forgetful.
    pub(crate) const EASY: Style = Style { weights: Weights::CARELESS, noise: 0.2, lapses: 0.25, ..Style::SCRIPT };
    /// The normal level: a short search.
    pub(crate) const NORMAL: Style = Style::SCRIPT.searching(2);
    /// How `HARD` imagines that both sides go on.
    const IMAGINED: Style = Style::SCRIPT.searching(4);
    /// The hard level: a long search, and playouts.
    pub(crate) const HARD: Style = Style { playouts: 60, ..Style::SCRIPT.searching(48) };
    /// Runs for the enemy headquarters, and shoots at what it passes.
    pub const RUSHER: Style = Style { weights: Weights::RUSHER, ..Style::SCRIPT };
    /// Closes in and focuses its fire, whatever that exposes it to.
    pub const BRAWLER: Style = Style { weights: Weights::BRAWLER, ..Style::SCRIPT };

    /// The same style with this much search.
    pub(crate) const fn searching(self, effort: u32) -> Style {
        Style { effort, ..self }
    }

    /// The commands for the viewer's turn, of which the last ends it.
    pub fn decide(&self, view: &View, rng: &mut Rng) -> Vec<Command> {
        commands(view, |plan| {
            let routes = Routes::of(&view.situation.position);
            match plan.role() {
                Role::Mover if self.playouts > 0 => lookahead::plan_move(self, &routes, &view.situation, plan, rng),
                _ => self.plan(&routes, &view.situation, plan, rng),
            }
        })
    }

    /// Adds its orders to a plan, with no thought for later turns.
    fn plan(&self, routes: &Routes, situation: &Situation, plan: &mut Plan, rng: &mut Rng) {
        let survey = Survey::new(routes, situation, plan.side(), &self.weights);
        match plan.role() {
            Role::Attacker => fire::plan_attacks(&survey, plan, self.effort > Style::IMAGINED.effort, rng),
            Role::Mover => {
                transport::storm(&survey, plan);
                transport::drive(&survey, plan);
                let mut draft = Draft::new(&survey, plan, self, rng);
                search::improve(&survey, plan, &mut draft, self.effort, rng);
                draft.carry_out(plan, rng);
            }
        }
    }
}

/// The commands for the viewer's turn at this level, of which the last ends it.
pub fn decide(view: &View, level: Level, rng: &mut Rng) -> Vec<Command> {
    match level {
        Level::Random => commands(view, |plan| plan_at_random(&view.situation, plan, rng)),
        Level::Easy => Style::EASY.decide(view, rng),
        Level::Normal => Style::NORMAL.decide(view, rng),
        _ => Style::HARD.decide(view, rng),
    }
}

/// Lets `add` go on with the view's plan, which takes only legal orders, and asks for what it added.
fn commands(view: &View, add: impl FnOnce(&mut Plan)) -> Vec<Command> {
    let Some(side) = view.side else { return Vec::new() };
    let (mut plan, _) = Plan::of(&view.situation, side, view.orders.iter().copied());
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
}
