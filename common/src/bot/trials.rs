//! What the long trials share. They are ignored tests, which take their settings from the environment.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

/// The value of a variable, or the usual one if it is not set.
pub(crate) fn setting<T: FromStr>(name: &str, usual: T) -> T {
    env::var(name).map_or(usual, |text| text.parse().unwrap_or_else(|_| panic!("{name} cannot be `{text}`")))
}

/// What `work` gives for each number from 0 up to `count`, in order.
pub(crate) fn on_all_cores<T: Send>(count: u64, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let results = Mutex::new(BTreeMap::new());
    let take_turns = || {
        loop {
            let rank = next.fetch_add(1, Ordering::Relaxed);
            if rank >= count {
                return;
            }
            let result = work(rank);
            results.lock().unwrap().insert(rank, result);
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(take_turns);
        }
    });
    results.into_inner().unwrap().into_values().collect()
}
