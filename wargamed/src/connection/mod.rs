//! One connection's task: it moves bytes both ways, and closes politely.
//!
//! It reads a frame only when the last one has been dealt with, little is left to write, and the peer's rate allows.
//! So a peer that sends fast is slowed, and loses nothing. All but the waiting is boxed, to take no room at rest.

mod feed;
mod handshake;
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
use wargame_common::protocol::{CloseReason, Codec, Frame, FrameError, HEARTBEAT_PATIENCE, Message};

pub(crate) use self::handshake::run_socket;
use self::session::Session;
use crate::runtime::Shared;
use crate::wire::outbox::{Attached, Closure, Outbox, encode};
use crate::wire::peer::{PeerId, PeerKind};

/// How long a closing connection may take to deliver its last bytes.
const LINGER: Duration = Duration::from_secs(2);
/// How far ahead of its rate a peer may get.
const BURST: Duration = Duration::from_secs(4);
/// For the rate, a frame counts once more for each so many bytes.
const FRAME_WEIGHT: usize = 4096;
/// What a connection sets aside for reading. It goes back to this after a long frame.
const READ_BUFFER: usize = 256;

/// A connection that has been counted.
pub(crate) struct Connection {
    pub(crate) shared: Arc<Shared>,
    pub(crate) id: PeerId,
    /// The address that the limits count it under, unless it is trusted.
    pub(crate) counted_address: Option<IpAddr>,
    pub(crate) outbox: Outbox,
}

impl Connection {
    /// Names the peer in a line of the log, at a level that no filter hides. It is made anew, since such lines are few.
    pub(crate) fn span(&self) -> Span {
        error_span!(parent: None, "connection", peer = %self.id)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.shared.connections().remove(self.id);
        self.shared.metrics.connections.dec();
    }
}

/// Why a connection ends.
enum End {
    Closed(Closure),
    /// The peer sent the stop frame.
    Left,
    HungUp,
    NoHello,
    NoHeartbeat,
    Broken(FrameError),
}

/// Serves a connection until it closes.
pub(crate) async fn run(
    reader: impl AsyncRead + Unpin,
    writer: impl AsyncWrite + Send + 'static,
    connection: &Connection,
) {
    let mut frames = FramedRead::with_capacity(reader, Codec::for_daemon(), READ_BUFFER);
    let outbox = connection.outbox.attach(writer).await;
    let mut session = Session::new(connection);
    let end = tokio::select! {
        biased;
        closure = outbox.deliver() => End::Closed(closure),
        end = read(&mut frames, &mut session, &outbox, connection) => end,
    };
    // An unfinished frame may be large, and is of no use now.
    Box::pin(close(end, session, frames.into_inner(), outbox, connection)).await;
}

/// Tells the table and then the peer that the connection ends.
async fn close(
    end: End,
    session: Session<'_>,
    mut reader: impl AsyncRead + Unpin,
    outbox: Attached<'_>,
    connection: &Connection,
) {
    connection.span().in_scope(|| match &end {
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
        End::NoHeartbeat => Some(Frame::json(&Message::Closing { reason: CloseReason::NoHeartbeat.code().into() })),
        _ => None,
    };
    let last = encode(reason.iter().chain([&Frame::Stop]), session.kind().unwrap_or(PeerKind::Plain));
    connection.shared.stopping.run_until_cancelled(session.disconnect()).await;
    let goodbye = async {
        outbox.finish(&last).await?;
        // Closing with unread input would reset the connection, and the peer could lose the stop frame.
        tokio::io::copy(&mut reader, &mut tokio::io::sink()).await
    };
    let _peer_may_be_gone_or_never_read = timeout(LINGER, goodbye).await;
}

/// Gives an empty buffer its usual size again. With room for a whole request, the next takes one system call.
fn reset_read_buffer(buffer: &mut BytesMut) {
    if !buffer.is_empty() {
        return;
    }
    let has_room = buffer.try_reclaim(READ_BUFFER);
    if !has_room || buffer.capacity() > READ_BUFFER {
        *buffer = BytesMut::with_capacity(READ_BUFFER);
    }
}

/// Reads and handles frames, until there is a cause to stop.
async fn read(
    frames: &mut FramedRead<impl AsyncRead + Unpin, Codec>,
    session: &mut Session<'_>,
    outbox: &Attached<'_>,
    connection: &Connection,
) -> End {
    let Connection { shared, counted_address, .. } = connection;
    // For the opening, then for the heartbeat. Putting one timer off costs less than making one for each frame.
    let mut timer = std::pin::pin!(sleep_until(Instant::now() + shared.options.limits.hello));
    // When the frames so far will have been paid for, at the allowed rate.
    let mut paid_until = Instant::now();
    loop {
        frames.decoder_mut().limit_boards(if session.is_seated() { Codec::MAX_BOARD } else { Codec::MAX_REQUEST });
        let is_open = session.kind().is_some();
        if session.wants_heartbeat() {
            timer.as_mut().reset(Instant::now() + HEARTBEAT_PATIENCE);
        }
        let next_frame = async {
            outbox.drained().await;
            frames.next().await
        };
        let frame = tokio::select! {
            biased;
            () = &mut timer, if !is_open || session.wants_heartbeat() => {
                return if is_open { End::NoHeartbeat } else { End::NoHello };
            }
            next = next_frame => match next {
                Some(Ok(frame)) => frame,
                Some(Err(error)) => return End::Broken(error),
                None => return End::HungUp,
            },
        };
        shared.metrics.frames.inc();
        let length = frame.length();
        let flow = Box::pin(session.handle(frame)).await;
        if flow.is_break() {
            return End::Left;
        }
        reset_read_buffer(frames.read_buffer_mut());
        // Frames that are already read would otherwise be handled without a break, for as long as they last.
        tokio::task::consume_budget().await;
        if counted_address.is_some() {
            let price = Duration::from_secs(1) * (1 + length / FRAME_WEIGHT) as u32;
            paid_until = paid_until.max(Instant::now()) + price / shared.options.limits.requests_per_second.max(1);
            if paid_until > Instant::now() + BURST {
                Box::pin(sleep_until(paid_until - BURST)).await;
            }
        }
    }
}
