//! One connection's task: it moves bytes both ways, keeps the heartbeat, and closes politely.
//!
//! It reads a frame only when the last one has been dealt with and its answers are written, so a peer that sends
//! fast is slowed to the pace at which it reads.

mod session;

use std::time::Duration;

use bytes::Bytes;
use futures_util::StreamExt;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::codec::FramedRead;
use tracing::{info, warn};
use wargame_common::protocol::{Codec, Frame, FrameError, HEARTBEAT, HEARTBEAT_PATIENCE, Message};

use self::session::Session;
use crate::Daemon;
use crate::outbox::{self, Deliveries};
use crate::peer::{Manner, PeerId};

/// How long a closing connection may take to deliver its last bytes.
const LINGER: Duration = Duration::from_secs(2);

/// Why a connection ends.
enum End {
    /// The peer sent 70, or its table sent it away.
    Closed,
    Stopping,
    HungUp,
    NoHeartbeat,
    Broken(FrameError),
}

struct Connection<S> {
    stream: FramedRead<S, Codec>,
    deliveries: Deliveries,
    /// What is left of a delivery whose writing was interrupted.
    unwritten: Bytes,
    session: Session,
}

pub(crate) async fn run(stream: impl AsyncRead + AsyncWrite + Unpin, id: PeerId, daemon: Daemon) {
    let (outbox, deliveries) = outbox::channel();
    let session = Session::new(id, daemon.clone(), outbox.clone());
    let stream = FramedRead::new(stream, Codec::for_daemon());
    let mut connection = Connection { stream, deliveries, unwritten: Bytes::new(), session };
    let end = tokio::select! {
        biased;
        () = daemon.stopping() => End::Stopping,
        () = outbox.closed() => End::Closed,
        end = connection.converse() => end,
    };
    match &end {
        End::Closed | End::Stopping => info!("closed"),
        End::HungUp => info!("disconnected"),
        End::NoHeartbeat => info!("closed: no answer to the heartbeat"),
        End::Broken(FrameError::Io(error)) => info!("disconnected: {error}"),
        End::Broken(error) => warn!("closed: {error}"),
    }
    if matches!(end, End::NoHeartbeat) {
        connection.session.send(&Frame::json(&Message::Closing { reason: "no_heartbeat".into() }));
    }
    if matches!(end, End::Stopping) {
        connection.session.announce_stop();
    } else {
        connection.session.leave().await;
    }
    // The peer may be gone already, or may never read.
    let _ = timeout(LINGER, connection.say_goodbye()).await;
}

impl<S: AsyncRead + AsyncWrite + Unpin> Connection<S> {
    async fn converse(&mut self) -> End {
        let mut last_heard = Instant::now();
        let mut next_ping = last_heard + HEARTBEAT;
        loop {
            tokio::select! {
                biased;
                Some(bytes) = self.deliveries.next() => {
                    self.unwritten = bytes;
                    if let Err(end) = self.write().await {
                        return end;
                    }
                }
                () = sleep_until(next_ping), if self.session.wants_heartbeat() => {
                    next_ping = Instant::now() + HEARTBEAT;
                    self.session.send(&Frame::json(&Message::Ping));
                }
                frame = self.stream.next() => match frame {
                    Some(Ok(frame)) => {
                        last_heard = Instant::now();
                        if self.session.handle(frame).await.is_break() {
                            return End::Closed;
                        }
                    }
                    Some(Err(error)) => return End::Broken(error),
                    None => return End::HungUp,
                },
                () = sleep_until(last_heard + HEARTBEAT_PATIENCE), if self.session.wants_heartbeat() => {
                    return End::NoHeartbeat;
                }
            }
        }
    }

    /// Writes what is unwritten. A peer with heartbeats that takes none of it for too long has stopped answering.
    async fn write(&mut self) -> Result<(), End> {
        let patience = if self.session.wants_heartbeat() { HEARTBEAT_PATIENCE } else { Duration::MAX };
        while !self.unwritten.is_empty() {
            match timeout(patience, self.stream.get_mut().write_buf(&mut self.unwritten)).await {
                Ok(Ok(0)) => return Err(End::HungUp),
                Ok(Ok(_)) => {}
                Ok(Err(error)) => return Err(End::Broken(error.into())),
                Err(_) => return Err(End::NoHeartbeat),
            }
        }
        Ok(())
    }

    async fn say_goodbye(mut self) -> std::io::Result<()> {
        let stream = self.stream.get_mut();
        stream.write_all_buf(&mut self.unwritten).await?;
        while let Some(bytes) = self.deliveries.ready() {
            stream.write_all(&bytes).await?;
        }
        stream.write_all(&outbox::encode([&Frame::Stop], Manner::Plain)).await?;
        stream.shutdown().await?;
        // Closing with unread input would reset the connection, and the peer could lose the 70.
        tokio::io::copy(stream, &mut tokio::io::sink()).await.map(drop)
    }
}
