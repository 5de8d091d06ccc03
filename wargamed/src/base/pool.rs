//! Bounded pools of threads, for work that would hold up the tables and their connections.

use std::sync::Arc;
use std::thread::available_parallelism;

use tokio::sync::Semaphore;
use tokio::task::{JoinError, spawn_blocking};

/// Runs blocking work on a limited number of threads at once.
pub(crate) struct Pool(Arc<Semaphore>);

impl Pool {
    /// A pool of so many threads.
    pub(crate) fn of(threads: usize) -> Pool {
        Pool(Semaphore::new(threads).into())
    }

    /// It leaves one core to other work, if there are several.
    pub(crate) fn of_spare_cores() -> Pool {
        Pool::of(available_parallelism().map_or(1, |cores| cores.get() - 1).max(1))
    }

    /// Waits for a free thread, first come first served. Fails if the work panics.
    pub(crate) fn run<T, Work>(&self, work: Work) -> impl Future<Output = Result<T, JoinError>> + use<T, Work>
    where
        T: Send + 'static,
        Work: FnOnce() -> T + Send + 'static,
    {
        let permit = self.0.clone().acquire_owned();
        async move {
            let permit = permit.await;
            spawn_blocking(move || {
                let _permit = permit; // Held until the work ends.
                work()
            })
            .await
        }
    }
}
