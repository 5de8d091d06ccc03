//! One connection's task: it moves bytes both ways, and closes politely.
//!
//! It reads a frame only when the last one has been dealt with, little is left to write, and the peer's rate allows.
//! So a peer that sends fast is slowed, and loses nothing. All but the waiting is boxed, to take no room at rest.

mod door;
mod feed;
mod request;
mod session;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use bytes::BytesMut;
use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::codec::FramedRead;
use tracing::{Span, error_span, info, warn};
use wargame_common::protocol::{Codec, Frame, FrameError, HEARTBEAT_PATIENCE, Message};

pub(crate) use self::door::run_socket;
use self::session::Session;
use crate::outbox::{Attached, Closure, Outbox, encode};
use crate::peer::{Manner, PeerId};
use crate::shared::Shared;

/// How long a closing connection may take to deliver its last bytes.
const LINGER: Duration = Duration::from_secs(2);
/// How far ahead of its rate a peer may get.
const BURST: Duration = Duration::from_secs(4);
/// For the rate, a frame counts once more for each so many bytes.
const FRAME_WEIGHT: usize = 4096;
/// What a connection sets aside for reading. It goes back to this after a long frame.
const READ_BUFFER: usize = 256;

/// A connection that has been counted.
pub(crate) struct Arrival {
    pub(crate) shared: Arc<Shared>,
    pub(crate) id: PeerId,
    /// What its address is counted as, unless it is trusted.
    pub(crate) party: Option<IpAddr>,
    pub(crate) outbox: Outbox,
}

impl Arrival {
    /// Names the peer in a line of the log, at a level that no filter hides. It is made anew, since such lines are few.
    pub(crate) fn span(&self) -> Span {
        error_span!(parent: None, "connection", peer = %self.id)
    }
}

impl Drop for Arrival {
    fn drop(&mut self) {
        self.shared.roll().strike(self.id);
        self.shared.metrics.connections.dec();
    }
}

/// Why a connection ends.
enum End {
    Closed(Closure),
    /// The peer sent 70.
    Left,
    HungUp,
    NoHello,
    NoHeartbeat,
    Broken(FrameError),
}

pub(crate) async fn run(reader: impl AsyncRead + Unpin, writer: impl AsyncWrite + Send + 'static, arrival: &Arrival) {
    let mut frames = FramedRead::with_capacity(reader, Codec::for_daemon(), READ_BUFFER);
    let (outbox, mut session) = (arrival.outbox.attach(writer).await, Session::new(arrival));
    let end = tokio::select! {
        biased;
        closure = outbox.deliver() => End::Closed(closure),
        end = read(&mut frames, &mut session, &outbox, arrival) => end,
    };
    // An unfinished frame may be large, and is of no use now.
    Box::pin(close(end, session, frames.into_inner(), outbox, arrival)).await;
}

async fn close(
    end: End,
    session: Session<'_>,
    mut reader: impl AsyncRead + Unpin,
    outbox: Attached<'_>,
    arrival: &Arrival,
) {
    arrival.span().in_scope(|| match &end {
        End::Closed(Closure::Overflowed) => warn!("closed: it does not read what it is sent"),
        End::Closed(Closure::Broken(error)) => info!("disconnected: {error}"),
        End::Closed(_) | End::Left => info!("closed"),
        End::HungUp => info!("disconnected"),
        End::NoHello => info!("closed: it did not open with 67, 69 or hello in time"),
        End::NoHeartbeat => info!("closed: no answer to the heartbeat"),
        End::Broken(FrameError::Io(error)) => info!("disconnected: {error}"),
        End::Broken(error) => warn!("closed: {error}"),
    });
    let reason = match end {
        End::Closed(Closure::Stopping) => Some(Frame::json(&Message::Stopping)),
        End::NoHeartbeat => Some(Frame::json(&Message::Closing { reason: "no_heartbeat".into() })),
        _ => None,
    };
    let last = encode(reason.iter().chain([&Frame::Stop]), session.manner().unwrap_or(Manner::Plain));
    arrival.shared.stopping.run_until_cancelled(session.disconnect()).await;
    let goodbye = async {
        outbox.finish(&last).await?;
        // Closing with unread input would reset the connection, and the peer could lose the 70.
        tokio::io::copy(&mut reader, &mut tokio::io::sink()).await
    };
    // The peer may be gone already, or may never read.
    let _ = timeout(LINGER, goodbye).await;
}

async fn read(
    frames: &mut FramedRead<impl AsyncRead + Unpin, Codec>,
    session: &mut Session<'_>,
    outbox: &Attached<'_>,
    arrival: &Arrival,
) -> End {
    let Arrival { shared, party, .. } = arrival;
    // For the opening, then for the heartbeat. Putting one timer off costs less than making one for each frame.
    let mut patience = std::pin::pin!(sleep_until(Instant::now() + shared.options.limits.hello));
    // When the frames so far will have been paid for, at the allowed rate.
    let mut paid_until = Instant::now();
    loop {
        frames.decoder_mut().limit_boards(if session.is_seated() { Codec::MAX_BOARD } else { Codec::MAX_REQUEST });
        let is_open = session.manner().is_some();
        if session.wants_heartbeat() {
            patience.as_mut().reset(Instant::now() + HEARTBEAT_PATIENCE);
        }
        let frame = tokio::select! {
            biased;
            () = &mut patience, if !is_open || session.wants_heartbeat() => {
                return if is_open { End::NoHeartbeat } else { End::NoHello };
            }
            next = async { (outbox.drained().await, frames.next().await).1 } => match next {
                Some(Ok(frame)) => frame,
                Some(Err(error)) => return End::Broken(error),
                None => return End::HungUp,
            },
        };
        shared.metrics.frames.inc();
        let length = frame.length();
        if Box::pin(session.handle(frame)).await.is_break() {
            return End::Left;
        }
        // With room for a whole request, the next takes one system call.
        let buffer = frames.read_buffer_mut();
        if buffer.is_empty() && (!buffer.try_reclaim(READ_BUFFER) || buffer.capacity() > READ_BUFFER) {
            *buffer = BytesMut::with_capacity(READ_BUFFER);
        }
        // Frames that are already read would otherwise be handled without a break, for as long as they last.
        tokio::task::consume_budget().await;
        if party.is_some() {
            let price = Duration::from_secs(1) * (1 + length / FRAME_WEIGHT) as u32;
            paid_until = paid_until.max(Instant::now()) + price / shared.options.limits.requests_per_second.max(1);
            if paid_until > Instant::now() + BURST {
                Box::pin(sleep_until(paid_until - BURST)).await;
            }
        }
    }
}
