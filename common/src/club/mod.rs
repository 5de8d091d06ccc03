//! The JSON of the club: accounts, the home screen, ratings, tournaments and moderation.
//!
//! The JSON is promised. These types are not: they are shared by the daemon and its client alone.

mod reply;
mod request;
mod tournament;

pub use reply::*;
pub use request::*;
pub use tournament::*;

/// A member's number, which outlasts a change of name and is never used again.
pub type MemberId = i64;
/// The number of a device that is signed in.
pub type DeviceId = i64;
/// Seconds since 1970, in UTC.
pub type Time = i64;

/// The fewest characters that a password may have.
pub const MIN_PASSWORD_LENGTH: usize = 8;
/// The most.
pub const MAX_PASSWORD_LENGTH: usize = 256;
/// The most characters in a member's name.
pub const MAX_MEMBER_NAME_LENGTH: usize = 24;
/// How many rows a page of a leaderboard, a profile or a moderator's list has.
pub const ROWS_A_PAGE: usize = 10;
/// A clock of so many seconds or more makes a game a slow one, as does none.
pub const SLOW_CLOCK: u32 = 3600;

/// Whether a game with this clock is played over days.
pub fn is_slow(clock: Option<u32>) -> bool {
    clock.is_none_or(|seconds| seconds >= SLOW_CLOCK)
}
