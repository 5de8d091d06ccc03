//! The computer's review of a finished game, without a daemon.

use std::ops::ControlFlow;

use wargame_common::game::Seat;
use wargame_common::protocol::Review;

pub use crate::contract::ReviewError;
use crate::runtime::reviews;

/// Reviews one seat's play, which takes some seconds. `game` is the game's name in messages.
///
/// `progress` is told now and then what percentage is done. If it breaks, there is no review.
pub fn of_replay(
    game: &str,
    replay: &str,
    seat: Seat,
    mut progress: impl FnMut(u8) -> ControlFlow<()>,
) -> Result<Option<Review>, ReviewError> {
    let mut reviewer = reviews::start(game, replay, seat, None)?;
    while progress(reviewer.percent()).is_continue() {
        if let Some(review) = reviewer.advance() {
            return Ok(Some(review));
        }
    }
    Ok(None)
}
