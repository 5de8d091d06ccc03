//! The sounds of any table: the player's clock as it runs low, and the result.

use crate::art::Sound;
use crate::kit::{Context, PlayerStatus, Table};

/// The clock ticks once a second, from so many seconds on.
const LOW_CLOCK: u64 = 10;

/// What has been heard so far.
#[derive(Default)]
pub(super) struct Sounded {
    /// Whether a game has been seen to go on. The result of one that was over on arrival is no news.
    awaits_result: bool,
    last_tick: Option<u64>,
}

impl Sounded {
    pub(super) fn follow(&mut self, status: PlayerStatus, table: &Table, cx: &Context) {
        self.awaits_result |= status.is_playing();
        if let Some(has_won) = status.has_won.filter(|_| self.awaits_result) {
            self.awaits_result = false;
            cx.play(if has_won { Sound::Victory } else { Sound::Defeat });
        }
        let left = status.seat.filter(|_| status.is_awaited).and_then(|seat| table.time_left(seat));
        let tick = left.map(|left| left.as_secs()).filter(|seconds| *seconds < LOW_CLOCK);
        if tick.is_some() && tick != self.last_tick {
            cx.play(Sound::LowClock);
        }
        self.last_tick = tick;
    }
}
