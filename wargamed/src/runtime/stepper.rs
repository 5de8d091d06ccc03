//! Takes a table's steps: on the task's own thread if they are short, and on another if they may be long.

use std::panic::{AssertUnwindSafe, catch_unwind};

use futures_util::future::{Either, ready};

use super::job::Cause;
use crate::base::clock::Moment;
use crate::budget::Turn;
use crate::contract::{Damage, Hosted, Weight};
use crate::table::{Step, Table};

/// A panic is damage to this table, and to no other.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Damage> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Damage::of_panic("it", &*payload))
}

/// What a task asks of its table between two steps. It is noted with the step, since by the end of the commit the table
/// has left the processor's cache.
#[derive(Clone, Copy)]
pub(super) struct Condition {
    pub(super) weight: Weight,
    pub(super) deadline: Option<Moment>,
    pub(super) is_closed: bool,
    pub(super) is_house: bool,
    pub(super) is_empty: bool,
    pub(super) awaits_computer: bool,
}

impl Condition {
    fn of<G: Hosted>(table: &Table<G>) -> Condition {
        Condition {
            weight: table.weight(),
            deadline: table.deadline(),
            is_closed: table.is_closed(),
            is_house: table.is_house(),
            is_empty: table.is_empty(),
            awaits_computer: table.awaits_computer(),
        }
    }
}

/// Holds a table, and lends it to another thread for a long step.
pub(super) struct Stepper<G: Hosted> {
    /// None while it is lent, and after a panic there, which ends its use.
    table: Option<Box<Table<G>>>,
    condition: Condition,
}

impl<G: Hosted> Stepper<G> {
    pub(super) fn new(table: Box<Table<G>>) -> Stepper<G> {
        Stepper { condition: Condition::of(&table), table: Some(table) }
    }

    pub(super) fn table(&mut self) -> &mut Table<G> {
        self.table.as_mut().expect("the table is back from its last step")
    }

    /// As its last step left it.
    pub(super) fn condition(&self) -> Condition {
        self.condition
    }

    /// Takes one step, which the turn's account pays for. A short one is taken at once, and so takes no room in the task.
    pub(super) fn step(
        &mut self,
        turn: &Turn,
        cause: Cause<G>,
        now: Moment,
    ) -> impl Future<Output = Result<Step, Damage>> {
        if cause.is_heavy() || self.condition.weight.is_heavy {
            Either::Left(Box::pin(self.step_elsewhere(turn, cause, now)))
        } else {
            Either::Right(ready(self.step_here(turn, cause, now)))
        }
    }

    fn step_here(&mut self, turn: &Turn, cause: Cause<G>, now: Moment) -> Result<Step, Damage> {
        let step = turn.account().timed(|| catch_panic(|| cause.apply(self.table(), now)))?;
        self.condition = Condition::of(self.table());
        Ok(step)
    }

    async fn step_elsewhere(&mut self, turn: &Turn, cause: Cause<G>, now: Moment) -> Result<Step, Damage> {
        let mut table = self.table.take().expect("the table is back from its last step");
        let work = move || {
            let step = cause.apply(&mut table, now);
            (step, table)
        };
        let (step, table) = turn.run(work).await.map_err(|panic| Damage::of_join_error("it", panic))?;
        *self = Stepper::new(table);
        Ok(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_damage_that_keeps_its_message() {
        let literal = catch_panic::<()>(|| panic!("no such unit")).unwrap_err();
        assert_eq!(literal.to_string(), "it panicked: no such unit");
        let formatted = catch_panic(|| Vec::<u8>::new().remove(3)).unwrap_err();
        assert!(formatted.to_string().starts_with("it panicked: removal index"), "{formatted}");
    }
}
