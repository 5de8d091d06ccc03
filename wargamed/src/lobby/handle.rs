//! The way to a table's task, whatever its game: a message goes there, and a receipt comes back.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use futures_util::FutureExt;
use tokio::sync::oneshot;
use wargame_common::game::Viewer;
use wargame_common::protocol::CloseReason;

use crate::base::locked;
use crate::budget::Turn;
use crate::table::AdviceJob;
use crate::wire::input::{ClubOrder, Input};
use crate::wire::outbox::Outbox;
use crate::wire::peer::Peer;

/// What a table made of an input.
#[derive(Default)]
pub(crate) struct Receipt {
    pub(crate) is_accepted: bool,
    /// The sender's place at the table, afterwards.
    pub(crate) place: Option<Viewer>,
    /// The advice that the sender has asked for, which is for its connection to work out.
    pub(crate) advice: Option<AdviceJob>,
}

impl Receipt {
    /// For a message that was dealt with, and has no sender at the table.
    pub(crate) fn accepted() -> Receipt {
        Receipt { is_accepted: true, ..Receipt::default() }
    }
}

/// What a peer did, with all that it takes to answer.
pub(crate) struct PeerInput {
    pub(crate) peer: Arc<Peer>,
    pub(crate) outbox: Outbox,
    pub(crate) input: Input,
    /// The sender has waited for this already, so that no table waits for an address.
    pub(crate) turn: Turn,
}

impl PeerInput {
    /// Whether it was sent before the peer learned that it had been sent away.
    pub(crate) fn is_too_late(&self) -> bool {
        !matches!(self.input, Input::Disconnected) && self.outbox.is_closed()
    }
}

/// What a message asks of a table.
pub(crate) enum Content {
    /// To deal with what a peer did.
    Input(PeerInput),
    /// To send everyone away.
    Close(CloseReason),
    /// To do what the club says.
    Order(Box<ClubOrder>),
    /// Only to send the receipt, which shows that the table is running.
    Nothing,
}

/// One message to a table's task.
pub(crate) struct TableMessage {
    pub(crate) content: Content,
    pub(crate) receipt: ReceiptSender,
}

/// The way back to whoever sent a message.
pub(crate) struct ReceiptSender(oneshot::Sender<Receipt>);

impl ReceiptSender {
    /// Says that the message has been dealt with.
    pub(crate) fn send(self, receipt: Receipt) {
        let _connection_may_have_ended = self.0.send(receipt);
    }
}

/// The sender's end of that. It gives nothing if the table is gone.
pub(crate) struct AwaitedReceipt(oneshot::Receiver<Receipt>);

impl Future for AwaitedReceipt {
    type Output = Option<Receipt>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Receipt>> {
        self.0.poll_unpin(context).map(Result::ok)
    }
}

/// Each connection has one message under way at most, besides that it has ended, which bounds it. A channel of
/// tokio's would take a kilobyte.
#[derive(Default)]
struct Queue {
    /// Most messages wait alone, and so need no memory of their own.
    first: Option<TableMessage>,
    rest: VecDeque<TableMessage>,
    reader: Option<Waker>,
    is_closed: bool,
    /// Whether the table takes its steps on another thread.
    is_heavy: bool,
}

impl Queue {
    fn push(&mut self, message: TableMessage) {
        match self.first {
            None => self.first = Some(message),
            Some(_) => self.rest.push_back(message),
        }
    }

    fn pop(&mut self) -> Option<TableMessage> {
        let second = self.rest.pop_front();
        if second.is_none() {
            self.rest = VecDeque::new();
        }
        std::mem::replace(&mut self.first, second)
    }
}

/// The task's end.
pub(crate) struct Mailbox(Arc<Mutex<Queue>>);

impl Mailbox {
    /// Waits for a message.
    pub(crate) fn next(&mut self) -> impl Future<Output = TableMessage> {
        poll_fn(|context| {
            let mut queue = locked(&self.0);
            match &mut queue.reader {
                Some(reader) => reader.clone_from(context.waker()),
                None => queue.reader = Some(context.waker().clone()),
            }
            queue.pop().map_or(Poll::Pending, Poll::Ready)
        })
    }

    /// Puts a message back, ahead of the others.
    pub(crate) fn put_back(&mut self, message: TableMessage) {
        let mut queue = locked(&self.0);
        if let Some(second) = queue.first.replace(message) {
            queue.rest.push_front(second);
        }
    }

    /// Tells senders whether they need a place in their lane for work.
    pub(crate) fn set_heavy(&self, is_heavy: bool) {
        locked(&self.0).is_heavy = is_heavy;
    }

    /// Whether it is empty, and only the lobby has a handle. That stays so while the lobby is locked.
    pub(crate) fn is_unused(&self) -> bool {
        Arc::strong_count(&self.0) == 2 && locked(&self.0).first.is_none()
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        *locked(&self.0) = Queue { is_closed: true, ..Queue::default() };
    }
}

/// The senders' end. A table stays in memory while anyone but the lobby has one of these.
#[derive(Clone)]
pub(crate) struct TableHandle(Arc<Mutex<Queue>>);

impl PartialEq for TableHandle {
    fn eq(&self, other: &TableHandle) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl TableHandle {
    /// Both ends of a new queue.
    pub(crate) fn new() -> (TableHandle, Mailbox) {
        let queue = Arc::<Mutex<Queue>>::default();
        (TableHandle(queue.clone()), Mailbox(queue))
    }

    /// Hands the table an input. The receipt comes once that has been dealt with.
    pub(crate) fn tell(&self, input: PeerInput) -> AwaitedReceipt {
        AwaitedReceipt(self.send(Content::Input(input)))
    }

    /// Whether any input may take the table long.
    pub(crate) fn is_heavy(&self) -> bool {
        locked(&self.0).is_heavy
    }

    /// Sends everyone away, with this reason. Says whether that was done.
    pub(crate) async fn close(&self, reason: CloseReason) -> bool {
        self.send(Content::Close(reason)).await.is_ok_and(|receipt| receipt.is_accepted)
    }

    /// Hands the table an order of the club's. Says whether it was carried out.
    pub(crate) async fn order(&self, order: ClubOrder) -> bool {
        self.send(Content::Order(order.into())).await.is_ok_and(|receipt| receipt.is_accepted)
    }

    /// Waits until the table has been read from the store, or is gone.
    pub(crate) async fn ready(&self) {
        let _or_is_gone = self.send(Content::Nothing).await;
    }

    fn send(&self, content: Content) -> oneshot::Receiver<Receipt> {
        let (sender, receiver) = oneshot::channel();
        let mut queue = locked(&self.0);
        if !queue.is_closed {
            queue.push(TableMessage { content, receipt: ReceiptSender(sender) });
            if let Some(reader) = &queue.reader {
                reader.wake_by_ref();
            }
        }
        receiver
    }
}
