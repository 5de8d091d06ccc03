//! Counts what each address has open, for the limits for each address.

use std::collections::HashMap;
use std::net::IpAddr;

/// A count for each address. One whose count is 0 takes no memory.
#[derive(Default)]
pub(crate) struct AddressCounts(HashMap<IpAddr, usize>);

impl AddressCounts {
    /// How many this address has.
    pub(crate) fn count(&self, address: IpAddr) -> usize {
        self.0.get(&address).copied().unwrap_or(0)
    }

    /// Counts one more.
    pub(crate) fn add(&mut self, address: IpAddr) {
        *self.0.entry(address).or_default() += 1;
    }

    /// Counts one fewer.
    pub(crate) fn remove(&mut self, address: IpAddr) {
        let count = self.count(address);
        if count > 1 {
            self.0.insert(address, count - 1);
        } else {
            self.0.remove(&address);
        }
    }
}
