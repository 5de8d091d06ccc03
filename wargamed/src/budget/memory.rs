//! Memory that is counted against an address for as long as it is held.

use super::Account;

/// So many bytes of an account's memory. Dropping it gives them back.
pub(crate) struct Reservation {
    account: Account,
    bytes: usize,
}

impl Reservation {
    /// One of no bytes.
    pub(crate) fn new(account: Account) -> Reservation {
        Reservation { account, bytes: 0 }
    }

    /// Whose memory it is.
    pub(crate) fn account(&self) -> &Account {
        &self.account
    }

    /// How much it is.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Changes its size. That is never refused, since the memory is already taken.
    pub(crate) fn set(&mut self, bytes: usize) {
        if bytes != self.bytes {
            self.account.change_memory(self.bytes, bytes);
            self.bytes = bytes;
        }
    }

    /// Counts it against another account from now on.
    pub(crate) fn move_to(&mut self, account: &Account) {
        let bytes = self.bytes;
        *self = Reservation::new(account.clone());
        self.set(bytes);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.set(0);
    }
}
