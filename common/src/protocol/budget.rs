//! What each address may take from a daemon, and what a peer is told when that runs out.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::code::codes;

/// One of the things of which each address has a share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Budget {
    /// Frames and connections.
    Requests,
    /// The processor's time.
    Work,
    /// Tables in memory, and output that has not been read.
    Memory,
    /// Bytes written to the store.
    Stored,
    /// Bytes sent to the address.
    Sent,
    /// The time for which the computer thinks.
    Thinking,
}

codes!(Budget);

/// The keys that a message has besides its own, when its code or its reason is `over_budget`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shortage {
    /// The code of the [`Budget`] that ran out.
    pub budget: String,
    /// When to try again.
    pub retry_after_ms: u64,
}

impl Shortage {
    /// This budget has run out, for so long.
    pub fn new(budget: Budget, wait: Duration) -> Shortage {
        let retry_after_ms = wait.as_nanos().div_ceil(1_000_000).try_into().unwrap_or(u64::MAX);
        Shortage { budget: budget.code().into(), retry_after_ms }
    }

    /// When to try again.
    pub fn wait(&self) -> Duration {
        Duration::from_millis(self.retry_after_ms)
    }
}
