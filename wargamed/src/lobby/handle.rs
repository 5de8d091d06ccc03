//! The way to a table's task, whatever its game: a letter goes there, and a receipt comes back.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Mutex};
use std::task::{Poll, Waker};

use futures_util::FutureExt;
use tokio::sync::oneshot;
use wargame_common::game::Viewer;

use super::Input;
use crate::locked;
use crate::outbox::Outbox;
use crate::peer::Peer;

/// What a table made of an input.
#[derive(Default)]
pub(crate) struct Receipt {
    pub(crate) is_accepted: bool,
    /// The sender's place at the table, afterwards.
    pub(crate) place: Option<Viewer>,
}

pub(super) enum Content {
    Input(Arc<Peer>, Outbox, Input),
    Close(&'static str),
    Nothing,
}

pub(super) struct Letter(pub(super) Content, pub(super) oneshot::Sender<Receipt>);

/// Each connection has one letter under way at most, which bounds it. A channel of tokio's would take a kilobyte.
#[derive(Default)]
struct Letters {
    waiting: VecDeque<Letter>,
    reader: Option<Waker>,
    is_closed: bool,
}

/// The task's end.
pub(super) struct Mailbox(Arc<Mutex<Letters>>);

impl Mailbox {
    pub(super) fn next(&mut self) -> impl Future<Output = Letter> {
        poll_fn(|context| {
            let mut letters = locked(&self.0);
            letters.reader.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
            let Some(letter) = letters.waiting.pop_front() else {
                letters.waiting = VecDeque::new();
                return Poll::Pending;
            };
            Poll::Ready(letter)
        })
    }

    /// Puts a letter back, ahead of the others.
    pub(super) fn put_back(&mut self, letter: Letter) {
        locked(&self.0).waiting.push_front(letter);
    }

    /// Whether it is empty, and only the lobby has a handle. That stays so while the lobby is locked.
    pub(super) fn is_forgotten(&self) -> bool {
        Arc::strong_count(&self.0) == 2 && locked(&self.0).waiting.is_empty()
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        *locked(&self.0) = Letters { is_closed: true, ..Letters::default() };
    }
}

/// A table stays in memory while anyone but the lobby has one of these.
#[derive(Clone)]
pub(crate) struct TableHandle(Arc<Mutex<Letters>>);

impl PartialEq for TableHandle {
    fn eq(&self, other: &TableHandle) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl TableHandle {
    pub(super) fn new() -> (TableHandle, Mailbox) {
        let letters = Arc::<Mutex<Letters>>::default();
        (TableHandle(letters.clone()), Mailbox(letters))
    }

    /// Hands the table an input, and waits until it has been dealt with. Gives nothing if the table is gone.
    pub(crate) fn tell(
        &self,
        peer: &Arc<Peer>,
        outbox: &Outbox,
        input: Input,
    ) -> impl Future<Output = Option<Receipt>> + use<> {
        self.post(Content::Input(peer.clone(), outbox.clone(), input)).map(Result::ok)
    }

    /// Sends everyone away, with this reason. Says whether that was done.
    pub(crate) async fn close(&self, reason: &'static str) -> bool {
        self.post(Content::Close(reason)).await.is_ok_and(|receipt| receipt.is_accepted)
    }

    /// Waits until the table has been read from the store.
    pub(crate) async fn settled(&self) {
        let _or_is_gone = self.post(Content::Nothing).await;
    }

    fn post(&self, content: Content) -> oneshot::Receiver<Receipt> {
        let (sender, receipt) = oneshot::channel();
        let mut letters = locked(&self.0);
        if !letters.is_closed {
            letters.waiting.push_back(Letter(content, sender));
            letters.reader.iter().for_each(Waker::wake_by_ref);
        }
        receipt
    }
}
