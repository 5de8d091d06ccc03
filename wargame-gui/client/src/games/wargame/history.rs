//! Undo and redo within a turn. The daemon knows only orders and cancellations, so each step is made of those.

use wargame_common::wargame::v2::{Command, Step, Turn};

/// How many plans are kept.
const DEPTH: usize = 200;

/// Each plan that the turn has had.
pub(super) struct History {
    plans: Vec<Vec<Step>>,
    at: usize,
    /// How many commands towards the current one the daemon has yet to answer.
    unanswered: usize,
}

impl History {
    /// A plan that is there already, as after a reload, is undone an order at a time.
    pub(super) fn starting_from(plan: &[Step]) -> History {
        let shortest = plan.len().saturating_sub(DEPTH - 1);
        let plans: Vec<_> = (shortest..=plan.len()).map(|length| plan[..length].into()).collect();
        History { at: plans.len() - 1, plans, unanswered: 0 }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.at + 1 < self.plans.len()
    }

    /// Whether the daemon has answered all the commands that came from here.
    pub(super) fn is_settled(&self) -> bool {
        self.unanswered == 0
    }

    /// Takes note of the plan after any command, carried out or refused.
    pub(super) fn hear(&mut self, plan: &[Step]) {
        self.unanswered = self.unanswered.saturating_sub(1);
        if self.unanswered == 0 && self.plans[self.at] != plan {
            self.at = self.branch(plan.into());
        }
    }

    /// Adds a plan after the current one, in place of those that were undone, and gives its rank.
    fn branch(&mut self, plan: Vec<Step>) -> usize {
        self.plans.truncate(self.at + 1);
        if self.plans.len() == DEPTH {
            self.plans.remove(0);
            self.at -= 1;
        }
        self.plans.push(plan);
        self.at + 1
    }

    /// The commands that go one plan back for -1, and on for 1.
    pub(super) fn step(&mut self, by: isize, turn: Turn) -> Vec<Command> {
        self.at.checked_add_signed(by).filter(|to| *to < self.plans.len()).map_or_else(Vec::new, |to| self.go(to, turn))
    }

    /// The commands that add some steps, which are then undone together.
    pub(super) fn extend(&mut self, steps: &[Step], turn: Turn) -> Vec<Command> {
        let to = self.branch([&self.plans[self.at], steps].concat());
        self.go(to, turn)
    }

    fn go(&mut self, to: usize, turn: Turn) -> Vec<Command> {
        let old = &self.plans[self.at];
        let new = &self.plans[to];
        let shared = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        // From the last back, so that none takes another with it.
        let cancellations =
            old[shared..].iter().rev().map(|step| Command::Cancel { unit: step.order.unit, turn: Some(turn) });
        let commands: Vec<_> = cancellations.chain(new[shared..].iter().map(|step| step.command(turn))).collect();
        self.at = to;
        self.unanswered += commands.len();
        commands
    }
}

#[cfg(test)]
mod tests {
    use wargame_common::game::{Game, Seat};
    use wargame_common::wargame::v2::{Cell, Planning, Rules, Save, Setup, Side, UnitId, Wargame};

    use super::*;

    #[test]
    fn a_cancellation_that_took_other_orders_with_it_is_undone_and_redone_whole() {
        let save = Save::read("turn: 2\nP elite1, P truck1, P cavalry1, P, P, P elite2", &Rules::classic()).unwrap();
        let mut game = Wargame::start(&Setup::new(save, Planning::AtOnce));
        let mut history = History::starting_from(&[]);
        let mut send = |history: &mut History, commands: Vec<Command>| {
            for command in commands {
                game.apply(Seat(1), command).unwrap();
                history.hear(game.plan(Side::One).steps());
            }
            game.plan(Side::One).orders().map(|order| order.unit.0).collect::<Vec<_>>()
        };
        let order = |(unit, column)| Command::Order { unit: UnitId(unit), to: Cell::new(column, 0), turn: None };
        assert_eq!(send(&mut history, [(3, 4), (2, 2), (1, 2)].map(order).into()), [3, 2, 1]);
        assert_eq!(send(&mut history, vec![Command::Cancel { unit: UnitId(3), turn: None }]), [0; 0]);
        let twice = [history.step(-1, Turn(2)), history.step(-1, Turn(2))].concat();
        assert_eq!(send(&mut history, twice), [3, 2]);
        let redo = history.step(1, Turn(2));
        assert_eq!((send(&mut history, redo), history.can_redo()), (vec![3, 2, 1], true));
        send(&mut history, vec![Command::Cancel { unit: UnitId(1), turn: None }]);
        assert!(history.can_undo() && !history.can_redo());
    }
}
