//! One connection to a daemon: a task that moves frames between a stream and the window, and answers `ping`.

use std::io;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::codec::Framed;
use wargame_client::ports::{CONNECT_TIMEOUT, Connection, ConnectionEvent, is_ping};
use wargame_common::protocol::{Codec, Frame, FrameError, HEARTBEAT_PATIENCE, Request};

use super::Wake;
use super::background::Spawner;

/// How long a dropped connection waits for the daemon to close its end.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// How many events may wait for the window. Past that the stream is not read, which slows the daemon down.
const QUEUE: usize = 256;

pub(super) trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send> Stream for S {}

/// A stream that has just been opened.
pub(super) struct Opened {
    pub(super) stream: Box<dyn Stream>,
    /// That of the daemon's certificate, with TLS.
    pub(super) fingerprint: Option<String>,
    /// Whether silence means that it is broken.
    pub(super) has_heartbeats: bool,
}

/// The window's end.
struct Channels {
    outgoing: mpsc::UnboundedSender<Frame>,
    events: mpsc::Receiver<ConnectionEvent>,
}

impl Connection for Channels {
    fn send(&self, frame: Frame) {
        // If the task has ended, its last event says why.
        let _ = self.outgoing.send(frame);
    }

    fn receive(&mut self) -> Option<ConnectionEvent> {
        self.events.try_recv().ok()
    }
}

/// Starts a connection over the stream that `dial` gives. `kept` is dropped when the connection has ended.
pub(super) fn open(
    spawner: &Spawner,
    dial: impl Future<Output = io::Result<Opened>> + Send + 'static,
    kept: impl Send + 'static,
) -> Box<dyn Connection> {
    let (outgoing, frames) = mpsc::unbounded_channel();
    let (sender, events) = mpsc::channel(QUEUE);
    let task = Task { frames, events: sender, wake: spawner.wake };
    spawner.spawn(async move {
        task.run(dial).await;
        drop(kept);
    });
    Box::new(Channels { outgoing, events })
}

struct Task {
    frames: mpsc::UnboundedReceiver<Frame>,
    events: mpsc::Sender<ConnectionEvent>,
    wake: Wake,
}

impl Task {
    async fn run(mut self, dial: impl Future<Output = io::Result<Opened>>) {
        let opened = tokio::select! {
            biased;
            () = self.events.closed() => return,
            opened = dial => opened,
        };
        let ending = match opened {
            Ok(opened) => self.relay(opened).await,
            Err(error) => Err(error.into()),
        };
        let last_event = match ending {
            Ok(()) => return,
            Err(FrameError::Io(error)) => ConnectionEvent::Broken(error),
            Err(FrameError::CutShort) => ConnectionEvent::Broken(io::ErrorKind::UnexpectedEof.into()),
            Err(_) => ConnectionEvent::Garbled,
        };
        self.tell(last_event).await;
    }

    async fn tell(&self, event: ConnectionEvent) {
        // If the window has dropped the connection, the next look at `frames` shows it.
        let _ = self.events.send(event).await;
        (self.wake)();
    }

    /// Goes on until the stream fails, or the window drops the connection.
    async fn relay(&mut self, Opened { stream, fingerprint, has_heartbeats }: Opened) -> Result<(), FrameError> {
        let mut wire = Framed::new(stream, Codec::for_peer());
        self.tell(ConnectionEvent::Opened { fingerprint }).await;
        let Some(first) = self.frames.recv().await else { return Ok(()) };
        let mut has_said_goodbye = first == Frame::Stop;
        wire.send(first).await?;
        let mut deadline = Instant::now() + CONNECT_TIMEOUT;
        loop {
            let frame = tokio::select! {
                biased;
                outgoing = self.frames.recv() => {
                    let Some(frame) = outgoing else { break };
                    has_said_goodbye = frame == Frame::Stop;
                    wire.send(frame).await?;
                    continue;
                }
                incoming = wire.next() => incoming.ok_or(FrameError::CutShort)??,
                () = sleep_until(deadline), if has_heartbeats => return Err(FrameError::Io(io::ErrorKind::TimedOut.into())),
            };
            if is_ping(&frame) {
                wire.send(Frame::json(&Request::Pong)).await?;
            } else {
                self.tell(ConnectionEvent::Frame(frame)).await;
            }
            deadline = Instant::now() + HEARTBEAT_PATIENCE;
        }
        // Closing with anything unread would reset the connection, and the daemon might lose the goodbye.
        if has_said_goodbye {
            let _ = timeout(CLOSE_TIMEOUT, wire.count()).await;
        }
        Ok(())
    }
}
