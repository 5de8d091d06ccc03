//! Who pays for a table's memory, its deadlines and its computer players.

use crate::budget::{Account, Reservation};

/// The address that made the table, or that last loaded a board there. After the table has been out of memory, it is
/// the first player who comes. Until then, whoever woke the table pays for its memory alone: a stranger with no budget
/// left must not hold up its game.
pub(super) struct Patron {
    memory: Reservation,
    /// Who pays for the rest, until a patron is known.
    stand_in: Option<Account>,
}

impl Patron {
    /// This account pays for everything.
    pub(super) fn known(account: Account) -> Patron {
        Patron { memory: Reservation::new(account), stand_in: None }
    }

    /// `waker` pays for the memory, and `stand_in` for the rest.
    pub(super) fn awaited(waker: Account, stand_in: Account) -> Patron {
        Patron { memory: Reservation::new(waker), stand_in: Some(stand_in) }
    }

    /// Who pays for what the table does by itself.
    pub(super) fn account(&self) -> &Account {
        self.stand_in.as_ref().unwrap_or(self.memory.account())
    }

    /// The table's memory.
    pub(super) fn memory(&mut self) -> &mut Reservation {
        &mut self.memory
    }

    /// Notes that a player of this account is here.
    pub(super) fn welcome(&mut self, player: &Account) {
        if self.stand_in.is_some() {
            self.replace(player);
        }
    }

    /// This account pays for everything from now on.
    pub(super) fn replace(&mut self, account: &Account) {
        self.memory.move_to(account);
        self.stand_in = None;
    }
}
