//! One budget that refills at a steady rate: a token bucket that may go into debt.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::middleware::StateInformationMiddleware;
use governor::state::{InMemoryState, NotKeyed};
use governor::{Quota, RateLimiter};
use tokio::time::Instant;

use super::Allowance;
use crate::base::Limits;

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(60 * 60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// An address may send as many frames as so many connections.
const BUSY_CONNECTIONS: u64 = 4;

/// The runtime's time, which tests can pause.
struct RuntimeClock(Instant);

impl Clock for RuntimeClock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

/// How fast a meter refills.
struct Rate {
    amount: u64,
    per: Duration,
    /// For how long what is not used is saved up.
    saved: Duration,
    /// How much one token is worth.
    token: u64,
}

/// Counts requests, bytes or microseconds. What a thing costs is known only afterwards, so the meter takes any charge,
/// and then says how long it is in debt.
pub(crate) struct Meter {
    bucket: RateLimiter<NotKeyed, InMemoryState, RuntimeClock, StateInformationMiddleware>,
    capacity: NonZeroU32,
    token: u64,
    owed: u64,
    /// How long the empty bucket takes to fill.
    filling: Duration,
    /// While it is in debt, the time by which it would have both paid and filled up again, had it been asked.
    settled_at: Option<Duration>,
}

/// A time, as a meter counts it.
pub(super) fn microseconds(time: Duration) -> u64 {
    time.as_micros().try_into().unwrap_or(u64::MAX)
}

impl Meter {
    /// For the frames of one connection.
    pub(crate) fn of_connection(limits: &Limits) -> Meter {
        Meter::new(Rate { amount: limits.requests_per_second.into(), per: SECOND, saved: 4 * SECOND, token: 1 })
    }

    pub(super) fn of_requests(limits: &Limits) -> Meter {
        let amount = BUSY_CONNECTIONS * u64::from(limits.requests_per_second);
        Meter::new(Rate { amount, per: SECOND, saved: 10 * SECOND, token: 1 })
    }

    pub(super) fn of_work(limits: &Limits) -> Meter {
        Meter::new(Rate { amount: microseconds(limits.work_per_minute), per: MINUTE, saved: 2 * MINUTE, token: 1000 })
    }

    pub(super) fn of_thinking(limits: &Limits) -> Meter {
        Meter::new(Rate { amount: microseconds(limits.thinking_per_hour), per: HOUR, saved: 8 * HOUR, token: 1000 })
    }

    pub(super) fn of_stored(per_day: u64) -> Meter {
        Meter::new(Rate { amount: per_day, per: DAY, saved: 3 * HOUR, token: 1024 })
    }

    /// For writes that are so large that other tables wait for the disk meanwhile.
    pub(super) fn of_large_writes() -> Meter {
        Meter::new(Rate { amount: 128 << 10, per: SECOND, saved: 4 * SECOND, token: 1024 })
    }

    pub(super) fn of_sent(limits: &Limits) -> Meter {
        Meter::new(Rate { amount: limits.sent_per_second, per: SECOND, saved: 16 * SECOND, token: 1024 })
    }

    pub(super) fn of_allowance(allowance: Allowance) -> Meter {
        let (amount, per) = allowance.rate();
        Meter::new(Rate { amount, per, saved: per, token: 1 })
    }

    /// Takes one token, or says when there will be one.
    pub(super) fn take_one(&mut self) -> Result<(), Duration> {
        let taken = self.bucket.check();
        taken.map(drop).map_err(|refusal| refusal.wait_time_from(self.bucket.clock().now()))
    }

    fn new(Rate { amount, per, saved, token }: Rate) -> Meter {
        let tokens = u32::try_from(amount / token).unwrap_or(u32::MAX).max(1);
        let interval = (per / tokens).max(Duration::from_nanos(1));
        let capacity = u32::try_from(saved.as_nanos() / interval.as_nanos()).unwrap_or(u32::MAX);
        let capacity = NonZeroU32::new(capacity).unwrap_or(NonZeroU32::MIN);
        let quota = Quota::with_period(interval).expect("the interval is not zero").allow_burst(capacity);
        let bucket = RateLimiter::direct_with_clock(quota, RuntimeClock(Instant::now())).with_middleware();
        Meter { bucket, capacity, token, owed: 0, filling: interval * capacity.get(), settled_at: None }
    }

    /// Takes so much. A debt is never more than a full bucket, which can then pay it.
    pub(crate) fn charge(&mut self, amount: u64) {
        let full = u64::from(self.capacity.get()) * self.token;
        // governor takes all that is asked for or nothing, so no more than a bucketful is asked for at once.
        self.debt();
        for part in [amount.min(full), amount.saturating_sub(full)] {
            self.owed = self.owed.saturating_add(part).min(full);
            self.debt();
        }
    }

    /// Pays what is owed if that can be done. If not, gives the time until it can.
    pub(crate) fn debt(&mut self) -> Option<Duration> {
        let tokens = NonZeroU32::new((self.owed / self.token) as u32)?;
        let now = self.bucket.clock().now();
        let is_settled = self.settled_at.take().is_some_and(|settled_at| settled_at <= now);
        if !is_settled && let Ok(Err(refusal)) = self.bucket.check_n(tokens) {
            let wait = refusal.wait_time_from(now);
            self.settled_at = Some(now + wait + self.filling);
            return Some(wait);
        }
        self.owed %= self.token;
        None
    }

    /// Whether a new meter would do as well. Asking takes one token.
    pub(super) fn is_full(&mut self) -> bool {
        let is_paid = self.debt().is_none();
        is_paid && self.bucket.check().is_ok_and(|left| left.remaining_burst_capacity() + 1 >= self.capacity.get())
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    /// How much a peer gets that takes a mebibyte whenever it may.
    async fn mebibytes_in(mut meter: Meter, time: Duration) -> u64 {
        let end = Instant::now() + time;
        let mut taken = 0;
        while Instant::now() <= end {
            match meter.debt() {
                Some(wait) => advance(wait).await,
                None => {
                    meter.charge(1 << 20);
                    taken += 1;
                }
            }
        }
        taken
    }

    #[tokio::test(start_paused = true)]
    async fn by_default_an_address_stores_under_256_mib_at_once_and_2_gib_a_day() {
        let meter = || Meter::of_stored(Limits::default().stored_per_day);
        assert_eq!(mebibytes_in(meter(), SECOND).await, 129);
        assert!((1150..=1153).contains(&mebibytes_in(meter(), DAY).await));
    }

    #[tokio::test(start_paused = true)]
    async fn by_default_an_address_is_sent_a_mebibyte_a_second_after_a_burst() {
        let taken = mebibytes_in(Meter::of_sent(&Limits::default()), 100 * SECOND).await;
        assert!((116..=117).contains(&taken), "{taken}");
    }

    #[tokio::test(start_paused = true)]
    async fn by_default_a_core_may_think_for_one_address_for_seven_hours_on_end() {
        let mut meter = Meter::of_thinking(&Limits::default());
        let mut minutes = 0;
        while meter.debt().is_none() {
            advance(MINUTE).await;
            meter.charge(microseconds(MINUTE));
            minutes += 1;
        }
        assert!((7 * 60..=8 * 60 + 1).contains(&minutes), "{minutes}");
    }

    #[tokio::test(start_paused = true)]
    async fn any_debt_is_paid_after_the_time_that_is_given() {
        for stored_per_day in [1, 1 << 20, u64::MAX] {
            let mut meter = Meter::of_stored(stored_per_day);
            meter.charge(u64::MAX);
            meter.charge(u64::MAX);
            let wait = meter.debt().unwrap();
            advance(wait - SECOND).await;
            assert!(meter.debt().is_some() && !meter.is_full());
            advance(SECOND).await;
            assert_eq!(meter.debt(), None);
        }
    }
}
