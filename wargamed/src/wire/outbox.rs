//! The bounded queue of bytes on their way to one peer. Whoever fills it never waits.
//!
//! What the socket takes at once is written by whoever sends it. The connection's task is woken only for the rest.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use bytes::{Buf, Bytes, BytesMut};
use smallvec::SmallVec;
use tokio::io::{AsyncWrite, AsyncWriteExt};
use wargame_common::protocol::{Budget, Frame, Message};

use crate::base::locked;
use crate::base::scratch::{self, StackBytes};
use crate::budget::{Account, Reservation};
use crate::wire::peer::PeerKind;

/// A peer with more bytes than this waiting for it is dropped.
const MAX_QUEUED: usize = 1 << 20;
/// A peer's next frame is read only when less than this is waiting for it. One write joins deliveries up to as much.
const LITTLE: usize = 64 << 10;

/// Frames as a peer of this kind gets them.
pub(crate) fn encode<'a>(frames: impl IntoIterator<Item = &'a Frame, IntoIter: Clone>, kind: PeerKind) -> Bytes {
    let frames = frames.into_iter().filter(|frame| kind == PeerKind::Full || !matches!(frame, Frame::Json(_)));
    // Without spare capacity, which a queue would hold and not count.
    let mut bytes = BytesMut::with_capacity(frames.clone().map(Frame::length).sum());
    for frame in frames {
        frame.write(&mut bytes);
    }
    bytes.freeze()
}

/// A message as a full peer gets it.
pub(crate) fn encode_message(message: &Message) -> Bytes {
    let line = scratch::written(|line| {
        serde_json::to_writer(&mut *line, message).expect("messages are plain data");
        line.push(b'\n');
    });
    line.into()
}

/// Why an outbox takes no more. Its connection delivers what is queued, sends the stop frame and closes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Closure {
    Dismissed,
    /// The peer does not read. What it was not yet sent is dropped.
    Overflowed,
    /// This budget of its address is spent, for so long.
    OverBudget(Budget, Duration),
    Stopping,
    Broken(io::ErrorKind),
}

#[derive(Default)]
struct Queue {
    /// What is left of the delivery that is being written. It is not weighed.
    unwritten: Bytes,
    /// Most writes are of a reply and what follows from it.
    deliveries: SmallVec<[Bytes; 2]>,
    weight: usize,
}

/// What a delivery costs to keep, so that a queue of tiny ones is bounded too.
fn weight(bytes: &Bytes) -> usize {
    bytes.len() + 2 * size_of::<Bytes>()
}

impl Queue {
    /// How many of the first deliveries fit into one write.
    fn count_joinable(&self) -> usize {
        let mut length = 0;
        for (count, bytes) in self.deliveries.iter().enumerate() {
            length += bytes.len();
            if length > LITTLE {
                return count;
            }
        }
        self.deliveries.len()
    }

    /// Writes the next delivery, with those after it if they are small, since a write costs far more than a copy. What
    /// the socket does not take is left as `unwritten`.
    fn poll_write_next(&mut self, writer: Pin<&mut Writer>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        let count = self.count_joinable().max(1);
        self.weight -= self.deliveries[..count].iter().map(weight).sum::<usize>();
        if count == 1 {
            self.unwritten = self.deliveries.remove(0);
            return Poll::Ready(Ok(()));
        }
        let mut joined = StackBytes::new();
        for bytes in self.deliveries.drain(..count) {
            joined.extend_from_slice(&bytes);
        }
        let polled = writer.poll_write(context, &joined)?;
        let written = if let Poll::Ready(written) = polled { written } else { 0 };
        self.unwritten = Bytes::copy_from_slice(&joined[written..]);
        polled.map(|_| Ok(()))
    }

    fn poll_write(&mut self, mut writer: Pin<&mut Writer>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        loop {
            while !self.unwritten.is_empty() {
                match ready!(writer.as_mut().poll_write(context, &self.unwritten))? {
                    0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                    written => self.unwritten.advance(written),
                }
            }
            if self.deliveries.is_empty() {
                // At rest, it has no memory of its own.
                *self = Queue::default();
                return writer.poll_flush(context);
            }
            ready!(self.poll_write_next(writer.as_mut(), context))?;
        }
    }
}

type Writer = dyn AsyncWrite + Send;

struct State {
    queue: Queue,
    /// The memory of what the socket has not taken.
    backlog: Reservation,
    closure: Option<Closure>,
    /// While the connection runs: where bytes go, and the way to wake its task.
    wire: Option<(Pin<Box<Writer>>, Waker)>,
}

impl State {
    /// Writes as much as can be without waiting.
    fn write(&mut self) {
        let Some((writer, task)) = &mut self.wire else { return };
        let was_full = self.queue.weight > LITTLE;

        if let Poll::Ready(Err(error)) = self.queue.poll_write(writer.as_mut(), &mut Context::from_waker(task)) {
            self.close(Closure::Broken(error.kind()));
        } else if was_full && self.queue.weight <= LITTLE {
            task.wake_by_ref();
        }
        self.count_backlog();
    }

    fn count_backlog(&mut self) {
        self.backlog.set(self.queue.weight + self.queue.unwritten.len());
    }

    /// Whether more is unread than the peer may leave, or than its address has memory for.
    fn is_overflowing(&self) -> bool {
        let is_behind = self.backlog.bytes() > LITTLE;
        self.queue.weight > MAX_QUEUED || (is_behind && self.backlog.account().debt(Budget::Memory).is_some())
    }

    /// Drops all but the delivery that has been begun, so that the last words can follow a whole frame.
    fn overflow(&mut self) {
        self.queue.deliveries = SmallVec::new();
        self.queue.weight = 0;
        self.count_backlog();
        self.close(Closure::Overflowed);
    }

    fn close(&mut self, closure: Closure) {
        self.closure.get_or_insert(closure);
        if let Some((_, task)) = &self.wire {
            task.wake_by_ref();
        }
    }
}

/// The queue of one connection. Its clones share it.
#[derive(Clone)]
pub(crate) struct Outbox {
    state: Arc<Mutex<State>>,
    account: Account,
}

impl Outbox {
    /// An empty one, for a peer that this account pays for.
    pub(crate) fn new(account: Account) -> Outbox {
        let backlog = Reservation::new(account.clone());
        Outbox {
            state: Mutex::new(State { queue: Queue::default(), backlog, closure: None, wire: None }).into(),
            account,
        }
    }

    /// The account of the peer's address.
    pub(crate) fn account(&self) -> &Account {
        &self.account
    }

    /// Queues bytes until [`Outbox::release`] at the latest, or closes the connection if its peer does not read.
    /// The caller has someone pay for them.
    pub(crate) fn hold(&self, bytes: Bytes) {
        let mut state = locked(&self.state);
        if state.closure.is_some() || bytes.is_empty() {
            return;
        }
        if state.queue.weight > LITTLE {
            state.write();
        }
        if state.is_overflowing() {
            return state.overflow();
        }
        state.queue.weight += weight(&bytes);
        state.queue.deliveries.push(bytes);
    }

    /// Writes as much of what is held as the socket takes at once.
    pub(crate) fn release(&self) {
        locked(&self.state).write();
    }

    /// Queues bytes at the peer's expense, and writes them if the socket takes them.
    pub(crate) fn send(&self, bytes: Bytes) {
        self.account.charge(Budget::Sent, bytes.len());
        self.hold(bytes);
        self.release();
    }

    /// Sends a message, which only a full peer may get.
    pub(crate) fn tell(&self, message: &Message) {
        self.send(encode_message(message));
    }

    /// Takes no more bytes, and has the connection close. The first cause that is given is kept.
    pub(crate) fn close(&self, closure: Closure) {
        locked(&self.state).close(closure);
    }

    /// Whether it takes no more bytes.
    pub(crate) fn is_closed(&self) -> bool {
        locked(&self.state).closure.is_some()
    }

    /// Whether so much is waiting that the peer should be sent nothing that it can do without.
    pub(crate) fn is_backed_up(&self) -> bool {
        locked(&self.state).queue.weight > LITTLE
    }

    /// Makes the calling task the connection's, which alone may use what this gives.
    pub(crate) async fn attach(&self, writer: impl AsyncWrite + Send + 'static) -> Attached<'_> {
        let task = poll_fn(|context| Poll::Ready(context.waker().clone())).await;
        locked(&self.state).wire = Some((Box::pin(writer), task));
        Attached(self)
    }
}

/// The connection's end of an outbox.
pub(crate) struct Attached<'a>(&'a Outbox);

impl Attached<'_> {
    /// Writes whatever had to wait for the peer, until the outbox is closed.
    pub(crate) fn deliver(&self) -> impl Future<Output = Closure> {
        poll_fn(|_| {
            let mut state = locked(&self.0.state);
            state.write();
            state.closure.map_or(Poll::Pending, Poll::Ready)
        })
    }

    /// Waits until little is queued.
    pub(crate) fn drained(&self) -> impl Future<Output = ()> {
        poll_fn(|_| if self.0.is_backed_up() { Poll::Pending } else { Poll::Ready(()) })
    }

    /// Writes what is queued and then these bytes, and shuts the connection for writing.
    pub(crate) async fn finish(self, last: &[u8]) -> io::Result<()> {
        let Some((mut writer, mut queue)) = self.detach() else { return Ok(()) };
        poll_fn(|context| queue.poll_write(writer.as_mut(), context)).await?;
        writer.write_all(last).await?;
        writer.shutdown().await
    }

    fn detach(&self) -> Option<(Pin<Box<Writer>>, Queue)> {
        let mut state = locked(&self.0.state);
        state.closure.get_or_insert(Closure::Dismissed);
        let (writer, _) = state.wire.take()?;
        Some((writer, std::mem::take(&mut state.queue)))
    }
}

impl Drop for Attached<'_> {
    fn drop(&mut self) {
        self.detach();
    }
}

#[test]
fn a_peer_may_leave_a_mebibyte_unread_besides_the_newest() {
    use crate::base::Limits;
    use crate::base::metrics::Metrics;
    use crate::budget::Accounts;

    let accounts = Accounts::new(&Limits::default(), &Metrics::new());
    let bytes = |length| Bytes::from(vec![0; length]);
    for (over, is_dropped) in [(0, false), (1, true)] {
        let outbox = Outbox::new(accounts.trusted().clone());
        outbox.send(bytes((1 << 20) - weight(&Bytes::new()) + over));
        outbox.send(bytes(2 << 20));
        assert_eq!(outbox.is_closed(), is_dropped);
    }
}
