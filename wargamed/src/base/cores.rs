//! Keeps background work off the first core, where the store runs, so that no commit waits for a processor.
//!
//! Low priority would not do: Linux lets any thread that runs go on for milliseconds. Other systems place the threads
//! by themselves.

#[cfg(not(target_os = "linux"))]
pub(crate) use self::elsewhere::{keep_to_first, leave_first};
#[cfg(target_os = "linux")]
pub(crate) use self::linux::{keep_to_first, leave_first};

#[cfg(target_os = "linux")]
mod linux {
    use rustix::io::Result;
    use rustix::process::setpriority_process;
    use rustix::thread::{CpuSet, gettid, sched_getaffinity, sched_setaffinity};
    use tracing::debug;

    const LOWEST_PRIORITY: i32 = 19;

    /// Of the cores that this thread may use, the first and the rest.
    fn split() -> Result<[CpuSet; 2]> {
        let mut rest = sched_getaffinity(None)?;
        let mut first = CpuSet::new();
        if let Some(core) = (0..CpuSet::MAX_CPU).find(|core| rest.is_set(*core)) {
            first.set(core);
            rest.unset(core);
        }
        Ok([first, rest])
    }

    fn log_failure(placed: Result<()>) {
        if let Err(error) = placed {
            debug!(%error, "cannot choose a thread's cores");
        }
    }

    /// Keeps this thread to the first core.
    pub(crate) fn keep_to_first() {
        log_failure(split().and_then(|[first, _]| sched_setaffinity(None, &first)));
    }

    /// Keeps this thread off the first core. If there is no other, it gets the lowest priority.
    pub(crate) fn leave_first() {
        log_failure(split().and_then(|[_, rest]| match rest.count() {
            0 => setpriority_process(Some(gettid()), LOWEST_PRIORITY),
            _ => sched_setaffinity(None, &rest),
        }));
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    pub(crate) fn keep_to_first() {}

    pub(crate) fn leave_first() {}
}
