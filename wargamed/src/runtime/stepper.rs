//! Takes a table's steps: on the task's own thread if they are short, and on another if they may be long.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::budget::Turn;
use crate::contract::{Damage, Hosted, Weight};
use crate::table::{Step, Table};

/// A panic is damage to this table, and to no other.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Damage> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Damage::of_panic("it", &*payload))
}

/// Holds a table, and lends it to another thread for a long step.
pub(super) struct Stepper<G: Hosted> {
    /// None while it is lent, and after a panic there, which ends its use.
    table: Option<Box<Table<G>>>,
    /// As its last step left it.
    weight: Weight,
}

impl<G: Hosted> Stepper<G> {
    pub(super) fn new(table: Box<Table<G>>) -> Stepper<G> {
        Stepper { weight: table.weight(), table: Some(table) }
    }

    pub(super) fn table(&mut self) -> &mut Table<G> {
        self.table.as_mut().expect("the table is back from its last step")
    }

    /// Whether any step of this table may be long.
    pub(super) fn is_heavy(&self) -> bool {
        self.weight.is_heavy
    }

    pub(super) fn weight(&self) -> Weight {
        self.weight
    }

    /// Takes one step, which the turn's account pays for. `is_long` says that it may be so even at a light table.
    pub(super) async fn step(
        &mut self,
        turn: &Turn,
        is_long: bool,
        work: impl FnOnce(&mut Table<G>) -> Step + Send + 'static,
    ) -> Result<Step, Damage> {
        let step = if is_long || self.is_heavy() {
            Box::pin(self.step_elsewhere(turn, work)).await?
        } else {
            turn.account().timed(|| catch_panic(|| work(self.table())))?
        };
        self.weight = self.table().weight();
        Ok(step)
    }

    async fn step_elsewhere(
        &mut self,
        turn: &Turn,
        work: impl FnOnce(&mut Table<G>) -> Step + Send + 'static,
    ) -> Result<Step, Damage> {
        let mut table = self.table.take().expect("the table is back from its last step");
        let stepped = turn.run(move || (work(&mut table), table)).await;
        let (step, table) = stepped.map_err(|panic| Damage::of_join_error("it", panic))?;
        self.table = Some(table);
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
