//! The port for the clock, random numbers and the log.

use std::time::Duration;

/// The small services of a platform.
pub trait Platform {
    /// The time since some moment in the past. It never goes back.
    fn now(&self) -> Duration;

    /// The date and time in UTC, as `2026-01-31T12:00:00Z`.
    fn timestamp(&self) -> String;

    /// A number that nobody can foresee.
    fn random(&self) -> u128;

    /// What a member's list of devices calls this one.
    fn device_name(&self) -> String;

    /// Whether the user has asked the system for as little animation as will do.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// Logs a failure that does not stop the player.
    fn warn(&self, message: &str);
}
