//! The window's end of one link to a daemon. Its [`task`] has the other, and gets each connection by [`dial`].

mod dial;
mod task;

use std::io;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc, watch};
use uuid::Uuid;
use wargame_common::protocol::{Create, Frame, Message, Reply};

pub(super) use self::task::open;
use super::seats::{Held, Holding, Parting};

/// How long a link tries to come back.
pub(crate) const RETURN_PATIENCE: Duration = Duration::from_secs(120);

/// What a link is for.
pub(crate) enum Goal {
    Lobby,
    Table(String),
    Create(Create),
    /// A seat that was taken before.
    Return(Held),
}

/// What a link tells the window.
#[derive(Debug)]
pub(crate) enum Signal {
    /// The link is up, at first or again. The reply describes the table, and has the daemon's fingerprint.
    Arrived(Reply),
    Message(Message),
    /// A frame that is the game's to read.
    Frame(Frame),
    /// The link broke, or the daemon said that it was stopping. It is trying to come back.
    Interrupted {
        is_stopping: bool,
    },
    Ended(End),
}

/// Why a link is over.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum End {
    Unreachable(io::ErrorKind, String),
    /// What answered does not speak the protocol.
    Garbled,
    /// The certificate is not the one of the last visit.
    NewCertificate {
        pinned: String,
        seen: String,
    },
    /// The certificate is not the one that the invitation names.
    WrongCertificate,
    Refused {
        code: String,
        message: String,
    },
    /// The daemon sent 70, perhaps with a reason.
    Closed(Option<String>),
    NoReturn,
}

/// A frame, with its key if it is to be sent again until it is answered.
type Outgoing = (Frame, Option<Value>);

/// The window's end of a link. Dropping it leaves the table.
pub(crate) struct Link {
    outgoing: mpsc::Sender<Outgoing>,
    incoming: mpsc::Receiver<Signal>,
    parting: watch::Sender<Parting>,
    held: Holding,
    /// Whether it comes with a token, and so needs no 67.
    pub(crate) is_returning: bool,
}

impl Link {
    /// While the link is down, frames are lost. The daemon then shows the truth when it is back.
    pub(crate) fn send(&self, frame: Frame) {
        let _ = self.outgoing.try_send((frame, None));
    }

    /// Sends a game's command so that it applies once, whatever breaks on the way.
    pub(crate) fn command(&self, command: &impl Serialize) {
        let (mut request, key) = (json!(command), json!(Uuid::new_v4().simple().to_string()));
        (request["key"], request["ref"]) = (key.clone(), key.clone());
        let _ = self.outgoing.try_send((Frame::json(&request), Some(key)));
    }

    pub(crate) fn receive(&mut self) -> Option<Signal> {
        self.incoming.try_recv().ok()
    }

    pub(crate) fn part(&self, parting: Parting) {
        self.parting.send_replace(parting);
    }
}

/// The seat is settled here and not in the task, so that the next screen finds it free.
impl Drop for Link {
    fn drop(&mut self) {
        self.held.settle(*self.parting.borrow(), true);
    }
}
