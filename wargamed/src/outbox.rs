//! The bounded queue of bytes on their way to one peer. Whoever fills it never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytes::{Bytes, BytesMut};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use wargame_common::protocol::Frame;

use crate::peer::Manner;

/// A peer with more bytes than this waiting for it is dropped.
const MAX_QUEUED: usize = 8 << 20;

/// Frames as a peer of this manner gets them.
pub(crate) fn encode<'a>(frames: impl IntoIterator<Item = &'a Frame>, manner: Manner) -> Bytes {
    let mut bytes = BytesMut::new();
    for frame in frames {
        if manner == Manner::Full || !matches!(frame, Frame::Json(_)) {
            frame.write(&mut bytes);
        }
    }
    bytes.freeze()
}

/// The end that tables write to.
#[derive(Clone)]
pub(crate) struct Outbox {
    queue: mpsc::UnboundedSender<Bytes>,
    queued: Arc<AtomicUsize>,
    closed: CancellationToken,
}

/// The end that the connection reads from.
pub(crate) struct Deliveries {
    queue: mpsc::UnboundedReceiver<Bytes>,
    queued: Arc<AtomicUsize>,
}

/// The peer does not read what it is sent.
pub(crate) struct Overflow;

pub(crate) fn channel() -> (Outbox, Deliveries) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let queued = Arc::<AtomicUsize>::default();
    (
        Outbox { queue: sender, queued: queued.clone(), closed: CancellationToken::new() },
        Deliveries { queue: receiver, queued },
    )
}

impl Outbox {
    pub(crate) fn send(&self, bytes: Bytes) -> Result<(), Overflow> {
        if self.queued.fetch_add(bytes.len(), Ordering::Relaxed) > MAX_QUEUED {
            return Err(Overflow);
        }
        // A connection that has ended tells its table so by itself.
        let _ = self.queue.send(bytes);
        Ok(())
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

impl Deliveries {
    pub(crate) async fn next(&mut self) -> Option<Bytes> {
        self.queue.recv().await.inspect(|bytes| self.release(bytes))
    }

    pub(crate) fn ready(&mut self) -> Option<Bytes> {
        self.queue.try_recv().ok().inspect(|bytes| self.release(bytes))
    }

    fn release(&self, bytes: &Bytes) {
        self.queued.fetch_sub(bytes.len(), Ordering::Relaxed);
    }
}
