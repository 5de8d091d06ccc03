//! The threads on which connections and the window's own daemon run.

use std::io;
use std::time::Duration;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;

use super::Wake;

/// How long the window waits, as it exits, for its connections and its daemon to end.
const EXIT_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) struct Background {
    runtime: Runtime,
    tasks: TaskTracker,
    pub(super) wake: Wake,
}

/// What a port starts its tasks with.
#[derive(Clone)]
pub(super) struct Spawner {
    pub(super) runtime: Handle,
    tasks: TaskTracker,
    pub(super) wake: Wake,
}

impl Background {
    pub(crate) fn start(wake: Wake) -> io::Result<Background> {
        let runtime = Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
        Ok(Background { runtime, tasks: TaskTracker::new(), wake })
    }

    pub(super) fn spawner(&self) -> Spawner {
        Spawner { runtime: self.runtime.handle().clone(), tasks: self.tasks.clone(), wake: self.wake }
    }

    /// Gives the connections that were dropped a moment to say goodbye. Any that takes longer is cut.
    pub(crate) fn finish(self) {
        self.tasks.close();
        let _ = self.runtime.block_on(async { timeout(EXIT_TIMEOUT, self.tasks.wait()).await });
        self.runtime.shutdown_background();
    }
}

impl Spawner {
    /// Starts a task that the window waits for as it exits.
    pub(super) fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks.spawn_on(task, &self.runtime);
    }
}
