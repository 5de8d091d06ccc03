//! An address's turn at a thread: its work runs away from the tables, yields the processor to them, and is paid for.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::OwnedSemaphorePermit;
use tokio::task::{JoinError, spawn_blocking};
use tracing::Span;
use wargame_common::protocol::Budget;

use super::{Account, Lane};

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
            let (result, time) = system::run_politely(turn.niceness(), work);
            turn.pay(time);
            result
        })
        .await
    }

    /// From 0, the priority of the tables, to 19, the lowest.
    fn niceness(&self) -> i32 {
        if self.lane == Lane::SlowThought { 19 } else { 15 }
    }

    fn pay(&self, time: Duration) {
        match self.lane {
            Lane::QuickThought | Lane::SlowThought => self.account.charge_time(Budget::Thinking, time),
            Lane::Waking => self.account.charge_time(Budget::Work, time.min(MOST_FOR_WAKING)),
            _ => self.account.charge_time(Budget::Work, time),
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::time::Duration;
    use std::{panic, thread};

    use rustix::time::{ClockId, clock_gettime};
    use tracing::debug;

    fn processor_time() -> Duration {
        clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
    }

    fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
        let before = processor_time();
        let result = work();
        (result, processor_time().saturating_sub(before))
    }

    /// Does work at a low priority, and gives the processor's time that it took.
    ///
    /// A thread cannot raise its priority again, so the work gets a new one. If there is none, it is done on this one.
    pub(super) fn run_politely<T: Send>(niceness: i32, work: impl FnOnce() -> T + Send) -> (T, Duration) {
        let mut waiting = Some(work);
        let done = thread::scope(|scope| {
            let worker = thread::Builder::new().name("worker".into()).spawn_scoped(scope, || {
                if let Err(error) = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness) {
                    debug!(%error, "cannot lower a thread's priority");
                }
                waiting.take().map(timed)
            });
            match worker {
                Ok(worker) => worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
                Err(error) => {
                    debug!(%error, "cannot start a thread");
                    None
                }
            }
        });
        done.or_else(|| waiting.map(timed)).expect("the work is either done or waiting")
    }
}

/// Elsewhere a thread has no priority of its own, and the time that passes stands for the processor's.
#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::{Duration, Instant};

    pub(super) fn run_politely<T>(_niceness: i32, work: impl FnOnce() -> T) -> (T, Duration) {
        let began = Instant::now();
        let result = work();
        (result, began.elapsed())
    }
}
