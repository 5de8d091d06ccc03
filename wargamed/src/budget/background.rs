//! Threads that leave the tables a core of their own.

use std::panic;
use std::sync::LazyLock;
use std::time::Duration;

use tokio::runtime::{Builder, Handle, Runtime};

use crate::base::cores;

/// A pool of their own, since other work must not inherit their cores.
static POOL: LazyLock<Runtime> = LazyLock::new(|| {
    let pool = Builder::new_current_thread().thread_name("background").on_thread_start(cores::leave_first).build();
    pool.expect("a runtime without drivers needs nothing from the system")
});

/// Does work in the background, and gives the processor's time that it took. This blocks.
pub(super) fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> (T, Duration) {
    let done = Handle::current().block_on(POOL.spawn_blocking(|| system::timed(work)));
    done.unwrap_or_else(|error| panic::resume_unwind(error.into_panic()))
}

#[cfg(target_os = "linux")]
mod system {
    use std::time::Duration;

    use rustix::time::{ClockId, clock_gettime};

    fn processor_time() -> Duration {
        clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
    }

    pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
        let before = processor_time();
        let result = work();
        (result, processor_time().saturating_sub(before))
    }
}

/// Elsewhere the time that passes stands for the processor's.
#[cfg(not(target_os = "linux"))]
mod system {
    use std::time::{Duration, Instant};

    pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
        let began = Instant::now();
        let result = work();
        (result, began.elapsed())
    }
}
