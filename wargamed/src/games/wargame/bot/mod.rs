//! The computer at the wargame.
//!
//! A mover's units strike on the next turn, and only then can the enemy come and strike back. So [`script`] gives each
//! unit a good place by itself, and [`search`] improves on all places together, as [`judge`] plays that exchange out.
//! [`fire`] plans attacks, [`transport`] drives the trucks, and [`survey`] says what pieces and places are worth.

mod field;
mod fire;
mod judge;
mod lookahead;
mod script;
mod search;
mod siege;
mod survey;
#[cfg(test)]
mod tests;
mod transport;
mod weights;

use rand::seq::{IndexedRandom, SliceRandom};
use wargame_common::game::Level;
use wargame_common::wargame::{Command, Plan, Role, Situation, View, Wargame};

use self::script::Draft;
use self::survey::{Atlas, Survey};
pub(crate) use self::weights::Weights;
use super::{Dice, Opponent};

/// How one computer player goes about a turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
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
    pub(crate) const SCRIPT: Style =
        Style { weights: Weights::TUNED, noise: 0.01, lapses: 0.0, effort: 0, playouts: 0 };
    pub(crate) const EASY: Style = Style { weights: Weights::CARELESS, noise: 0.2, lapses: 0.25, ..Style::SCRIPT };
    pub(crate) const NORMAL: Style = Style::SCRIPT.searching(2);
    /// How `HARD` imagines that both sides go on.
    const IMAGINED: Style = Style::SCRIPT.searching(4);
    pub(crate) const HARD: Style = Style { playouts: 60, ..Style::SCRIPT.searching(48) };
    /// Runs for the enemy headquarters, and shoots at what it passes.
    pub(crate) const RUSHER: Style = Style { weights: Weights::RUSHER, ..Style::SCRIPT };
    /// Closes in and focuses its fire, whatever that exposes it to.
    pub(crate) const BRAWLER: Style = Style { weights: Weights::BRAWLER, ..Style::SCRIPT };

    pub(crate) const fn searching(self, effort: u32) -> Style {
        Style { effort, ..self }
    }

    #[cfg(test)]
    pub(crate) fn with(self, weights: Weights) -> Style {
        Style { weights, ..self }
    }

    pub(crate) fn decide(&self, view: &View, dice: &mut Dice) -> Vec<Command> {
        commands(view, |plan| {
            let atlas = Atlas::of(&view.situation.position);
            match plan.role() {
                Role::Mover if self.playouts > 0 => lookahead::plan_move(self, &atlas, &view.situation, plan, dice),
                _ => self.plan(&atlas, &view.situation, plan, dice),
            }
        })
    }

    /// Adds its orders to a plan, with no thought for later turns.
    fn plan(&self, atlas: &Atlas, situation: &Situation, plan: &mut Plan, dice: &mut Dice) {
        let survey = Survey::new(atlas, situation, plan.side(), &self.weights);
        match plan.role() {
            Role::Attacker => fire::plan_attacks(&survey, plan, self.effort > Style::IMAGINED.effort, dice),
            Role::Mover => {
                transport::storm(&survey, plan);
                transport::drive(&survey, plan);
                let mut draft = Draft::new(&survey, plan, self, dice);
                search::improve(&survey, plan, &mut draft, self.effort, dice);
                draft.carry_out(plan, dice);
            }
        }
    }
}

impl Opponent for Wargame {
    fn decide(view: &View, level: Level, dice: &mut Dice) -> Vec<Command> {
        match level {
            Level::Random => commands(view, |plan| plan_at_random(&view.situation, plan, dice)),
            Level::Easy => Style::EASY.decide(view, dice),
            Level::Normal => Style::NORMAL.decide(view, dice),
            _ => Style::HARD.decide(view, dice),
        }
    }
}

/// Lets `add` go on with the view's plan, which takes only legal orders, and asks for what it added.
fn commands(view: &View, add: impl FnOnce(&mut Plan)) -> Vec<Command> {
    let Some(side) = view.side else { return Vec::new() };
    let (mut plan, _) = Plan::of(&view.situation, side, view.orders.iter().copied());
    let (given, turn) = (plan.steps().len(), view.situation.turn);
    add(&mut plan);
    let added = plan.steps()[given..].iter().map(|step| step.command(turn));
    added.chain([Command::EndTurn { turn: Some(turn) }]).collect()
}

fn plan_at_random(situation: &Situation, plan: &mut Plan, dice: &mut Dice) {
    let mut units: Vec<_> = situation.position.army(plan.side()).map(|unit| unit.id).collect();
    units.shuffle(dice);
    for unit in units {
        if let Some(order) = plan.options(unit).choose(dice).and_then(|to| plan.aim(unit, *to).ok()) {
            let _an_option_is_legal = plan.push(order);
        }
    }
}
