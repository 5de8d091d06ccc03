//! What a link tells the screen that holds it.

use std::io;

use wargame_common::protocol::{CloseReason, Frame, Message, Rejection, Reply, Shortage};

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
    /// The code stays text, since it is only worded and may be a newer daemon's.
    Refused {
        code: String,
        message: String,
    },
    /// The daemon refused the link or cut it off, since this address has used up a budget.
    OverBudget(Shortage),
    /// The daemon sent `stop`, and gave no reason.
    Stopped,
    /// The daemon gave a reason, which is none if only a newer daemon has it.
    Closed(Option<CloseReason>),
    /// The daemon did not come back in time.
    NoReturn,
}

impl End {
    /// Whether the seat's token is of no more use.
    pub(super) fn loses_seat(&self) -> bool {
        match self {
            End::Refused { code, .. } => {
                matches!(Rejection::from_code(code), Some(Rejection::BadToken | Rejection::NoSuchTable))
            }
            End::Closed(Some(reason)) => {
                use CloseReason::{ClosedByAdmin, Damaged, Declined, Deserted, HostLeft, Removed, Silent};
                matches!(reason, HostLeft | Silent | ClosedByAdmin | Damaged | Deserted | Removed | Declined)
            }
            _ => false,
        }
    }
}
