//! The daemon's own time, which passes only while it serves. Every deadline is in it, so downtime costs nobody.

use std::ops::Add;
use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::locked;

/// How often a wait looks whether a stopped clock runs again.
const STOPPED_POLL: Duration = Duration::from_secs(1);

/// Milliseconds of service since the store was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Moment(pub(crate) i64);

impl Moment {
    /// The time until `later`, or none if that has passed.
    pub(crate) fn until(self, later: Moment) -> Duration {
        Duration::from_millis(later.0.saturating_sub(self.0).max(0) as u64)
    }
}

impl Add<Duration> for Moment {
    type Output = Moment;

    fn add(self, time: Duration) -> Moment {
        Moment(self.0.saturating_add(time.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// A clock that can be stopped and started again.
pub(crate) struct Clock(Mutex<State>);

#[derive(Clone, Copy)]
struct State {
    /// The time at which it was last started or stopped.
    moment: Moment,
    running_since: Option<Instant>,
}

impl State {
    fn now(self) -> Moment {
        self.moment + self.running_since.map_or(Duration::ZERO, |since| since.elapsed())
    }
}

impl Clock {
    /// A clock that shows this moment, and runs.
    pub(crate) fn running_from(moment: Moment) -> Clock {
        Clock(Mutex::new(State { moment, running_since: Some(Instant::now()) }))
    }

    /// The time that it shows.
    pub(crate) fn now(&self) -> Moment {
        let state = *locked(&self.0);
        state.now()
    }

    /// Whether time passes. It does not while the store fails, or once the daemon stops.
    pub(crate) fn is_running(&self) -> bool {
        locked(&self.0).running_since.is_some()
    }

    /// Stops or restarts the clock, and says whether that is a change.
    pub(crate) fn set_running(&self, is_running: bool) -> bool {
        let mut state = locked(&self.0);
        if state.running_since.is_some() == is_running {
            return false;
        }
        state.moment = state.now();
        state.running_since = is_running.then(Instant::now);
        true
    }

    /// Waits for a moment, or for ever if there is none.
    pub(crate) async fn wait_until(&self, moment: Option<Moment>) {
        let Some(moment) = moment else { return std::future::pending().await };
        while self.now() < moment {
            let pause = if self.is_running() { self.now().until(moment) } else { STOPPED_POLL };
            tokio::time::sleep(pause).await;
        }
    }
}
