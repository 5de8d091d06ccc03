//! The daemon's own time, which passes only while it serves. Every deadline is in it, so downtime costs nobody.
//!
//! The runtime winds the clock every [`TICK`], and one winding lasts only a little longer than that. So the clock of a
//! process that is frozen runs down by itself.

use std::ops::Add;
use std::sync::Mutex;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::locked;

/// How often the clock is wound.
pub(crate) const TICK: Duration = Duration::from_millis(100);
/// How long it runs after that. A busy daemon may be this late, and lose no time.
const ONE_WINDING: Duration = Duration::from_millis(250);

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
pub(crate) struct Clock {
    start: Moment,
    state: Mutex<State>,
}

struct State {
    /// The time that had passed at `since`.
    served: Duration,
    since: Instant,
    /// The most that may pass after `since`.
    winding: Duration,
    is_running: bool,
}

impl State {
    fn time_since(&self) -> Duration {
        if self.is_running { self.since.elapsed().min(self.winding) } else { Duration::ZERO }
    }

    /// Counts from now on, and gives the time since the last call that was not counted.
    fn restart(&mut self) -> Duration {
        let counted = self.time_since();
        let lost = self.since.elapsed().saturating_sub(counted);
        self.served += counted;
        self.since = Instant::now();
        lost
    }
}

impl Clock {
    /// A clock that shows this moment. Until it is first wound, it runs without end.
    pub(crate) fn running_from(start: Moment) -> Clock {
        let state = State { served: Duration::ZERO, since: Instant::now(), winding: Duration::MAX, is_running: true };
        Clock { start, state: Mutex::new(state) }
    }

    /// The time that it shows.
    pub(crate) fn now(&self) -> Moment {
        let state = locked(&self.state);
        self.start + (state.served + state.time_since())
    }

    /// Lets it run for a little longer, or holds it until the next call. Gives the time that it has just stood still.
    pub(crate) fn wind(&self, is_held: bool) -> Duration {
        let mut state = locked(&self.state);
        let has_stood_still = !state.is_running || state.since.elapsed() > state.winding;
        let lost = state.restart();
        state.winding = if is_held { Duration::ZERO } else { ONE_WINDING };
        if has_stood_still { lost } else { Duration::ZERO }
    }

    /// Whether it has not been stopped, as it is while the store fails, and once the daemon stops.
    pub(crate) fn is_running(&self) -> bool {
        locked(&self.state).is_running
    }

    /// Stops or restarts the clock, and says whether that is a change.
    pub(crate) fn set_running(&self, is_running: bool) -> bool {
        let mut state = locked(&self.state);
        if state.is_running == is_running {
            return false;
        }
        state.restart();
        state.is_running = is_running;
        true
    }

    /// How long to sleep before looking again whether a moment has come, unless it has.
    pub(crate) fn pause_until(&self, moment: Moment) -> Option<Duration> {
        let left = self.now().until(moment);
        let state = locked(&self.state);
        let stands_still = !state.is_running || state.winding.is_zero();
        (!left.is_zero()).then(|| if stands_still { left.max(TICK) } else { left })
    }

    /// Waits for a moment, or for ever if there is none.
    pub(crate) async fn wait_until(&self, moment: Option<Moment>) {
        let Some(moment) = moment else { return std::future::pending().await };
        while let Some(pause) = self.pause_until(moment) {
            tokio::time::sleep(pause).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_clock_that_is_not_wound_runs_down_and_one_that_is_held_stands_still() {
        let clock = Clock::running_from(Moment(1000));
        clock.wind(false);
        advance(TICK).await;
        assert_eq!(clock.wind(false), Duration::ZERO);
        assert_eq!(clock.now(), Moment(1100));

        advance(Duration::from_secs(10)).await;
        assert_eq!(clock.now(), Moment(1350));
        assert_eq!(clock.wind(true), Duration::from_millis(9750));
        advance(TICK).await;
        assert_eq!(clock.now(), Moment(1350));
    }
}
