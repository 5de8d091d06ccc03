//! An address's turn at a thread: its work runs away from the tables, and is paid for.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::{JoinError, spawn_blocking};
use tracing::Span;
use wargame_common::protocol::Budget;

use super::{Account, Lane, background};

/// Whoever opens a table pays no more than this for its history, which may be someone else's doing.
const MOST_FOR_WAKING: Duration = Duration::from_secs(3);

/// The right to have work done for an account. Its place in a lane, if it has one, is free once all clones are dropped.
#[derive(Clone)]
pub(crate) struct Turn {
    pub(super) account: Account,
    pub(super) lane: Lane,
    /// In the account's lane and in the daemon's.
    pub(super) _places: Option<Arc<[OwnedSemaphorePermit; 2]>>,
}

impl Turn {
    /// Who pays.
    pub(crate) fn account(&self) -> &Account {
        &self.account
    }

    /// Does blocking work on another thread, and charges its time. Fails if the work panics.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let turn = self.clone();
        let span = Span::current();
        spawn_blocking(move || {
            let work = move || span.in_scope(work);
            if turn.account.is_trusted() {
                return work();
            }
            let (result, time) = background::run(work);
            turn.pay(time);
            result
        })
        .await
    }

    fn pay(&self, time: Duration) {
        match self.lane {
            Lane::QuickThought | Lane::SlowThought => self.account.charge_time(Budget::Thinking, time),
            Lane::Waking => self.account.charge_time(Budget::Work, time.min(MOST_FOR_WAKING)),
            _ => self.account.charge_time(Budget::Work, time),
        }
    }
}
