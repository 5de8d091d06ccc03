//! The port for connections to daemons.

use std::io;
use std::time::Duration;

use wargame_common::protocol::{Address, Frame, Message};

/// How long a daemon elsewhere may take to accept a connection, and then again to answer the first frame.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// A `ping` is never longer than this, so no longer line need be parsed to find one.
const MAX_PING_LENGTH: usize = 64;

/// Makes connections to daemons elsewhere.
pub trait Transport {
    /// Starts to connect. It uses TLS for any other machine, and for this one too if it `needs_tls`.
    fn connect(&self, address: &Address, needs_tls: bool) -> Box<dyn Connection>;
}

/// One connection. It answers `ping` by itself, since an open menu or a hidden tab may stop the polling.
///
/// When it is dropped, it writes what it was given and then closes.
pub trait Connection {
    /// Queues a frame. If the connection breaks, the frame may be lost.
    fn send(&self, frame: Frame);

    /// The next thing that has happened, if any has.
    fn receive(&mut self) -> Option<ConnectionEvent>;
}

/// What happens on a connection. The first event is `Opened` or `Broken`, and none follows `Broken` or `Garbled`.
#[derive(Debug)]
pub enum ConnectionEvent {
    /// Frames can be sent.
    Opened {
        /// With TLS, that of a certificate whose key the daemon holds. Nobody has judged it yet.
        fingerprint: Option<String>,
    },
    /// The daemon sent this.
    Frame(Frame),
    /// The connection could not be made, was cut, or fell silent.
    Broken(io::Error),
    /// What came is not frames.
    Garbled,
}

/// Whether a frame is the one that a [`Connection`] answers by itself.
pub fn is_ping(frame: &Frame) -> bool {
    match frame {
        Frame::Json(line) if line.len() <= MAX_PING_LENGTH => matches!(serde_json::from_slice(line), Ok(Message::Ping)),
        _ => false,
    }
}
