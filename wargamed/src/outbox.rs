//! The bounded queue of bytes on their way to one peer. Whoever fills it never waits.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytes::{Bytes, BytesMut};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::{Notify, mpsc};
use tokio_util::sync::CancellationToken;
use wargame_common::protocol::{Frame, Message};

use crate::peer::Manner;

/// A peer with more bytes than this waiting for it is dropped.
const MAX_QUEUED: usize = 1 << 20;
/// A peer's next frame is read only when less than this is waiting for it.
const LITTLE: usize = 64 << 10;

/// Frames as a peer of this manner gets them.
pub(crate) fn encode<'a>(frames: impl IntoIterator<Item = &'a Frame>, manner: Manner) -> Bytes {
    let mut bytes = BytesMut::new();
    for frame in frames {
        if manner == Manner::Full || !matches!(frame, Frame::Json(_)) {
            frame.write(&mut bytes);
        }
    }
    // Without spare capacity, which a queue would hold and not count.
    Bytes::copy_from_slice(&bytes)
}

#[derive(Default)]
struct Level {
    queued: AtomicUsize,
    drained: Notify,
}

/// The end that tables write to.
#[derive(Clone)]
pub(crate) struct Outbox {
    queue: mpsc::UnboundedSender<Bytes>,
    level: Arc<Level>,
    closed: CancellationToken,
}

/// The end that the connection reads from.
pub(crate) struct Deliveries {
    queue: mpsc::UnboundedReceiver<Bytes>,
    level: Arc<Level>,
    /// What is left of the delivery that is being written.
    unwritten: Bytes,
}

pub(crate) fn channel() -> (Outbox, Deliveries) {
    let ((sender, receiver), level) = (mpsc::unbounded_channel(), Arc::<Level>::default());
    let outbox = Outbox { queue: sender, level: level.clone(), closed: CancellationToken::new() };
    (outbox, Deliveries { queue: receiver, level, unwritten: Bytes::new() })
}

impl Outbox {
    /// Queues bytes, or closes the connection if its peer does not read.
    pub(crate) fn send(&self, bytes: Bytes) {
        if self.is_closed() || bytes.is_empty() {
            return;
        }
        if self.level.queued.fetch_add(weight(&bytes), Ordering::Relaxed) > MAX_QUEUED {
            self.close();
        } else {
            // A connection that has ended tells its table so by itself.
            let _ = self.queue.send(bytes);
        }
    }

    /// Queues a message, which only a full peer may get.
    pub(crate) fn tell(&self, message: &Message) {
        self.send(encode([&Frame::json(message)], Manner::Full));
    }

    pub(crate) fn has_overflowed(&self) -> bool {
        self.level.queued.load(Ordering::Relaxed) > MAX_QUEUED
    }

    /// Waits until little is queued.
    pub(crate) async fn drained(&self) {
        loop {
            let progress = self.level.drained.notified();
            if self.level.queued.load(Ordering::Relaxed) <= LITTLE {
                return;
            }
            progress.await;
        }
    }

    /// Asks the connection to deliver what is queued, send 70 and close.
    pub(crate) fn close(&self) {
        self.closed.cancel();
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed.is_cancelled()
    }

    pub(crate) async fn closed(&self) {
        self.closed.cancelled().await;
    }
}

/// What a delivery costs to keep, so that a queue of tiny ones is bounded too.
fn weight(bytes: &Bytes) -> usize {
    bytes.len() + 2 * size_of::<Bytes>()
}

impl Deliveries {
    /// Writes whatever comes, until that fails. It can be dropped at any point and called again.
    pub(crate) async fn deliver(&mut self, writer: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
        loop {
            self.deliver_queued(writer).await?;
            let Some(bytes) = self.queue.recv().await else { return Ok(()) };
            self.take(bytes);
        }
    }

    /// Writes what is queued now.
    pub(crate) async fn deliver_queued(&mut self, writer: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
        loop {
            writer.write_all_buf(&mut self.unwritten).await?;
            let Ok(bytes) = self.queue.try_recv() else { return writer.flush().await };
            self.take(bytes);
        }
    }

    fn take(&mut self, bytes: Bytes) {
        self.level.queued.fetch_sub(weight(&bytes), Ordering::Relaxed);
        self.level.drained.notify_waiters();
        self.unwritten = bytes;
    }
}
