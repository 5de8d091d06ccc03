//! Slows the guessing of passwords, in a way that lets nobody lock a member out.
//!
//! Wrong guesses are counted for each name at each address, and only that pair waits. Once a name has had many from
//! all over, an address waits from its first. So a member at an address of their own always gets a try.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

/// So many wrong guesses cost no wait.
const FREE_GUESSES: u32 = 5;
/// From so many for one name on, each address has one.
const MANY_GUESSES: u32 = 50;
const FIRST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);
/// A count is forgotten so long after its last guess.
const MEMORY: Duration = Duration::from_secs(6 * 60 * 60);
/// Beyond so many counts, the older half is forgotten.
const MOST_COUNTS: usize = 100_000;

/// The skeleton of a name, and an address. Without one, it stands for all.
type Key = (String, Option<IpAddr>);

/// The wrong guesses of late.
#[derive(Default)]
pub(crate) struct Guesses(HashMap<Key, (u32, Instant)>);

impl Guesses {
    fn count(&self, key: &Key) -> Option<(u32, Instant)> {
        self.0.get(key).copied().filter(|(_, last)| last.elapsed() < MEMORY)
    }

    /// Counts a guess as wrong until it is forgiven, so that guesses at once gain nothing. Or says how long to wait.
    pub(crate) fn admit(&mut self, skeleton: &str, address: IpAddr) -> Result<(), Duration> {
        let keys = [Some(address), None].map(|address| (skeleton.to_owned(), address));
        let [own, all] = keys.each_ref().map(|key| self.count(key));
        let free = if all.is_some_and(|(count, _)| count >= MANY_GUESSES) { 1 } else { FREE_GUESSES };
        if let Some((count, last)) = own.filter(|(count, _)| *count >= free) {
            let wait = (FIRST_WAIT * (1 << (count - free).min(16))).min(LONGEST_WAIT);
            if last.elapsed() < wait {
                return Err(wait.saturating_sub(last.elapsed()));
            }
        }
        self.make_room();
        for (key, known) in keys.into_iter().zip([own, all]) {
            self.0.insert(key, (known.map_or(1, |(count, _)| count + 1), Instant::now()));
        }
        Ok(())
    }

    /// Notes that the last guess from this address was right.
    pub(crate) fn forgive(&mut self, skeleton: &str, address: IpAddr) {
        self.0.remove(&(skeleton.to_owned(), Some(address)));
        if let Some((count, _)) = self.0.get_mut(&(skeleton.to_owned(), None)) {
            *count = count.saturating_sub(1);
        }
    }

    fn make_room(&mut self) {
        if self.0.len() >= MOST_COUNTS {
            let mut times: Vec<_> = self.0.values().map(|(_, last)| *last).collect();
            let (_, &mut middle, _) = times.select_nth_unstable(MOST_COUNTS / 2);
            self.0.retain(|_, (_, last)| *last > middle);
        }
    }
}

#[cfg(test)]
#[tokio::test(start_paused = true)]
async fn a_guesser_gets_a_hundred_tries_a_day_and_the_member_still_gets_in() {
    let address = |last| IpAddr::from([192, 0, 2, last]);
    let mut guesses = Guesses::default();
    let end = Instant::now() + Duration::from_secs(24 * 60 * 60);
    let mut tries = 0;
    while Instant::now() < end {
        match guesses.admit("ada", address(1)) {
            Ok(()) => tries += 1,
            Err(wait) => tokio::time::advance(wait).await,
        }
    }
    assert!((100..115).contains(&tries), "{tries}");
    assert!(guesses.admit("ada", address(2)).is_ok() && guesses.admit("ada", address(2)).is_err());
    for _ in 0..10 {
        assert!(guesses.admit("ada", address(3)).is_ok());
        guesses.forgive("ada", address(3));
    }
    assert!(guesses.admit("bob", address(1)).is_ok());
}
