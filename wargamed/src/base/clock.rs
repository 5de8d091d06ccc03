//! The daemon's own time, which passes only while it serves. Every deadline is in it, so downtime costs nobody.

use std::ops::Add;
use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::locked;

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

/// A moment, and since when time has been running on from it.
pub(crate) struct Clock(Mutex<(Moment, Option<Instant>)>);

impl Clock {
    pub(crate) fn running_from(moment: Moment) -> Clock {
        Clock(Mutex::new((moment, Some(Instant::now()))))
    }

    pub(crate) fn now(&self) -> Moment {
        let (moment, since) = *locked(&self.0);
        moment + since.map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub(crate) fn is_running(&self) -> bool {
        locked(&self.0).1.is_some()
    }

    /// Stops or restarts the clock, and says whether that is a change.
    pub(crate) fn set_running(&self, is_running: bool) -> bool {
        let mut state = locked(&self.0);
        match (*state, is_running) {
            ((moment, Some(since)), false) => *state = (moment + since.elapsed(), None),
            ((moment, None), true) => *state = (moment, Some(Instant::now())),
            _ => return false,
        }
        true
    }

    /// Waits for a moment, or for ever if there is none.
    pub(crate) async fn reach(&self, moment: Option<Moment>) {
        const STOPPED_POLL: Duration = Duration::from_secs(1);
        let Some(moment) = moment else { return std::future::pending().await };
        while self.now() < moment {
            tokio::time::sleep(if self.is_running() { self.now().until(moment) } else { STOPPED_POLL }).await;
        }
    }
}
