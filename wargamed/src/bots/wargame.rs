//! The computer at the wargame.

use rand::seq::{IndexedRandom, SliceRandom};
use wargame_common::game::Level;
use wargame_common::wargame::{Command, Plan, View, Wargame};

use super::{Dice, Opponent};

impl Opponent for Wargame {
    const LEVELS: &[Level] = &[Level::Random];

    fn decide(view: &View, _: Level, dice: &mut Dice) -> Vec<Command> {
        let Some(side) = view.side else { return Vec::new() };
        let (mut plan, _) = Plan::of(&view.situation, side, view.orders.iter().copied());
        let mut units: Vec<_> = view.situation.position.army(side).map(|unit| unit.id).collect();
        units.shuffle(dice);
        let order = |unit| {
            let to = *plan.options(unit).choose(dice)?;
            plan.push(plan.aim(unit, to).ok()?).ok()?;
            Some(Command::Order { unit, to, turn: None })
        };
        units.into_iter().filter_map(order).chain([Command::EndTurn { turn: None }]).collect()
    }
}
