//! One connection's task: it tells TLS from plain frames, moves bytes both ways, and closes politely.
//!
//! It reads a frame only when the last one has been dealt with, little is left to write, and the peer's rate allows.
//! So a peer that sends fast is slowed, and loses nothing.

mod feed;
mod session;

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};
use tokio_util::codec::FramedRead;
use tracing::{info, warn};
use wargame_common::protocol::{Codec, Frame, FrameError, HEARTBEAT_PATIENCE, Message};

use self::session::Session;
use crate::outbox::{Deliveries, Outbox, encode};
use crate::peer::{Manner, PeerId};
use crate::shared::Shared;

/// How long a closing connection may take to deliver its last bytes.
const LINGER: Duration = Duration::from_secs(2);
/// The first byte of a TLS handshake, with which no frame starts.
const TLS_HANDSHAKE: u8 = 22;
/// How far ahead of its rate a peer may get.
const BURST: Duration = Duration::from_secs(4);
/// For the rate, a frame counts once more for each so many bytes.
const FRAME_WEIGHT: usize = 4096;
/// What a connection first sets aside for reading.
const READ_BUFFER: usize = 512;

/// A connection that has been counted.
pub(crate) struct Arrival {
    pub(crate) shared: Arc<Shared>,
    pub(crate) id: PeerId,
    /// What its address is counted as, unless it is trusted.
    pub(crate) party: Option<IpAddr>,
    pub(crate) outbox: Outbox,
    pub(crate) deliveries: Deliveries,
}

/// Why a connection ends.
enum End {
    /// The peer sent 70, or was sent away.
    Closed,
    Stopping,
    HungUp,
    NoHello,
    NoHeartbeat,
    Broken(FrameError),
}

pub(crate) async fn run_socket(socket: TcpStream, arrival: Arrival) {
    let shared = arrival.shared.clone();
    let deadline = Instant::now() + shared.options.limits.hello;
    let mut first = [0];
    let Some(peeked) = shared.stopping.run_until_cancelled(timeout_at(deadline, socket.peek(&mut first))).await else {
        return run(socket, arrival).await;
    };
    match (peeked, first, &shared.options.identity) {
        (Err(_), ..) => info!("closed: it sent nothing in time"),
        (_, [TLS_HANDSHAKE], Some(identity)) => {
            // Boxed, so that connections without TLS do not carry room for its state.
            let secure = async {
                match shared.stopping.run_until_cancelled(timeout_at(deadline, identity.acceptor.accept(socket))).await
                {
                    Some(Ok(Ok(stream))) => run(stream, arrival).await,
                    Some(Ok(Err(error))) => info!("closed: TLS failed: {error}"),
                    Some(Err(_)) | None => info!("closed: TLS was not set up in time"),
                }
            };
            Box::pin(secure).await;
        }
        _ if shared.options.requires_tls => {
            info!("refused: TLS is required");
            shared.metrics.connections_refused.inc();
            if first == *b"{" {
                arrival.outbox.tell(&Message::Closing { reason: "tls_required".into() });
            }
            arrival.outbox.close();
            run(socket, arrival).await;
        }
        _ => run(socket, arrival).await,
    }
}

pub(crate) async fn run(stream: impl AsyncRead + AsyncWrite, arrival: Arrival) {
    let Arrival { shared, id, party, outbox, mut deliveries } = arrival;
    let (reader, mut writer) = tokio::io::split(stream);
    let mut frames = FramedRead::with_capacity(reader, Codec::for_daemon(), READ_BUFFER);
    let (wishes, wished) = feed::channel();
    let mut session = Session::new(shared.clone(), id, party, outbox.clone(), wishes);
    let end = tokio::select! {
        biased;
        () = shared.stopping.cancelled() => End::Stopping,
        () = outbox.closed() => End::Closed,
        end = read(&mut frames, &mut session, &shared, party.is_some(), &outbox) => end,
        () = feed::run(wished, &shared, &outbox) => End::Closed,
        written = deliveries.deliver(&mut writer) => written.map_or_else(|error| End::Broken(error.into()), |()| End::Closed),
    };
    match &end {
        End::Closed if outbox.has_overflowed() => warn!("closed: it does not read what it is sent"),
        End::Closed | End::Stopping => info!("closed"),
        End::HungUp => info!("disconnected"),
        End::NoHello => info!("closed: it did not open with 67, 69 or hello in time"),
        End::NoHeartbeat => info!("closed: no answer to the heartbeat"),
        End::Broken(FrameError::Io(error)) => info!("disconnected: {error}"),
        End::Broken(error) => warn!("closed: {error}"),
    }
    match end {
        End::Stopping => session.tell(&Message::Stopping),
        End::NoHeartbeat => session.tell(&Message::Closing { reason: "no_heartbeat".into() }),
        _ => {}
    }
    shared.stopping.run_until_cancelled(session.disconnect()).await;

    // An unfinished frame may be large, and is of no use now.
    let mut reader = frames.into_inner();
    let goodbye = async {
        deliveries.deliver_queued(&mut writer).await?;
        writer.write_all(&encode([&Frame::Stop], Manner::Plain)).await?;
        writer.shutdown().await?;
        // Closing with unread input would reset the connection, and the peer could lose the 70.
        tokio::io::copy(&mut reader, &mut tokio::io::sink()).await
    };
    // The peer may be gone already, or may never read.
    let _ = timeout(LINGER, goodbye).await;
}

async fn read(
    frames: &mut FramedRead<impl AsyncRead + Unpin, Codec>,
    session: &mut Session,
    shared: &Shared,
    is_limited: bool,
    outbox: &Outbox,
) -> End {
    let limits = &shared.options.limits;
    let opening_deadline = Instant::now() + limits.hello;
    // When the frames so far will have been paid for, at the allowed rate.
    let mut paid_until = Instant::now();
    loop {
        frames.decoder_mut().limit_boards(if session.is_seated() { Codec::MAX_BOARD } else { Codec::MAX_REQUEST });
        let next = async {
            outbox.drained().await;
            frames.next().await
        };
        let next = match (session.is_open(), session.wants_heartbeat()) {
            (false, _) if Instant::now() > opening_deadline => Err(End::NoHello),
            (false, _) => timeout_at(opening_deadline, next).await.or(Err(End::NoHello)),
            (true, true) => timeout(HEARTBEAT_PATIENCE, next).await.or(Err(End::NoHeartbeat)),
            (true, false) => Ok(next.await),
        };
        let frame = match next {
            Ok(Some(Ok(frame))) => frame,
            Ok(Some(Err(error))) => return End::Broken(error),
            Ok(None) => return End::HungUp,
            Err(end) => return end,
        };
        shared.metrics.frames.inc();
        let weight = if let Frame::Board(bytes) | Frame::Json(bytes) = &frame {
            1 + (bytes.len() / FRAME_WEIGHT) as u32
        } else {
            1
        };
        if session.handle(frame).await.is_break() {
            return End::Closed;
        }
        // Frames that are already read would otherwise be handled without a break, for as long as they last.
        tokio::task::consume_budget().await;
        if is_limited {
            paid_until =
                paid_until.max(Instant::now()) + Duration::from_secs(1) * weight / limits.requests_per_second.max(1);
            if paid_until > Instant::now() + BURST {
                sleep_until(paid_until - BURST).await;
            }
        }
    }
}
