//! Why a connection ends, as the log, the metrics and the peer are told.

use std::time::Duration;

use tracing::{info, warn};
use wargame_common::protocol::{CloseReason, Frame, FrameError, Message, Shortage};

use crate::wire::denial::with_keys;
use crate::wire::outbox::Closure;

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::connection";
/// How long a closing connection may take to deliver its last bytes.
pub(super) const LINGER: Duration = Duration::from_secs(2);
/// The same for a peer that has stopped reading for now, and will want to know why it was cut off.
const LONG_LINGER: Duration = Duration::from_secs(30);

/// Why a connection ends.
pub(super) enum End {
    Closed(Closure),
    /// The peer sent the stop frame.
    Left,
    HungUp,
    NoHello,
    NoHeartbeat,
    Broken(FrameError),
}

impl End {
    pub(super) fn log(&self) {
        match self {
            End::Closed(Closure::Overflowed) => warn!(target: LOG_TARGET, "closed: it does not read what it is sent"),
            End::Closed(Closure::OverBudget(budget, _)) => {
                info!(target: LOG_TARGET, budget = %budget.code(), "closed: its address is over budget");
            }
            End::Closed(Closure::Broken(error)) => info!(target: LOG_TARGET, "disconnected: {error}"),
            End::Closed(_) | End::Left => info!(target: LOG_TARGET, "closed"),
            End::HungUp => info!(target: LOG_TARGET, "disconnected"),
            End::NoHello => info!(target: LOG_TARGET, "closed: it did not open with 67, 69 or hello in time"),
            End::NoHeartbeat => info!(target: LOG_TARGET, "closed: no answer to the heartbeat"),
            End::Broken(FrameError::Io(error)) => info!(target: LOG_TARGET, "disconnected: {error}"),
            End::Broken(error) => warn!(target: LOG_TARGET, "closed: {error}"),
        }
    }

    /// The limit that it met, as the metrics call it.
    pub(super) fn limit(&self) -> Option<&'static str> {
        match self {
            End::Closed(Closure::OverBudget(budget, _)) => Some(budget.code()),
            End::Closed(Closure::Overflowed) => Some("unread"),
            End::Broken(FrameError::TooLong { .. }) => Some("length"),
            End::NoHello => Some("hello"),
            _ => None,
        }
    }

    /// What a full peer is told before the Stop frame, unless it has been told already or has left by itself.
    pub(super) fn last_words(&self) -> Option<Frame> {
        let mut shortage = None;
        let reason = match self {
            End::Closed(Closure::Stopping) => return Some(Frame::json(&Message::Stopping)),
            End::Closed(Closure::Dismissed | Closure::Broken(_)) | End::Left | End::HungUp => return None,
            End::Broken(FrameError::Io(_)) => return None,
            End::Closed(Closure::Overflowed) => CloseReason::Unread,
            End::Closed(Closure::OverBudget(budget, wait)) => {
                shortage = Some(Shortage::new(*budget, *wait));
                CloseReason::OverBudget
            }
            End::NoHello => CloseReason::NoHello,
            End::NoHeartbeat => CloseReason::NoHeartbeat,
            End::Broken(FrameError::TooLong { .. }) => CloseReason::TooLong,
            End::Broken(_) => CloseReason::BadFrame,
        };
        Some(with_keys(&Message::Closing { reason: reason.code().into() }, &shortage))
    }

    /// How long the last bytes may take, unless the daemon stops.
    pub(super) fn linger(&self) -> Duration {
        if matches!(self, End::Closed(Closure::Overflowed | Closure::OverBudget(..))) { LONG_LINGER } else { LINGER }
    }
}
