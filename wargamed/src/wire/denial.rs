//! What a peer is sent when it is refused.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use wargame_common::fault::{Fault, Faults, shortened};
use wargame_common::protocol::{Frame, Message, Rejection, Shortage};

use crate::club;

/// A refusal of any origin, ready to be sent.
#[derive(Debug)]
pub(crate) struct Denial {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    pub(crate) faults: Vec<Fault>,
    /// Keys that its message has besides.
    extra: Option<Box<Value>>,
}

/// A message, with the keys of `extra` besides its own.
pub(crate) fn with_keys(message: &Message, extra: &impl Serialize) -> Frame {
    #[derive(Serialize)]
    struct Both<'a, Extra> {
        #[serde(flatten)]
        message: &'a Message,
        #[serde(flatten)]
        extra: &'a Extra,
    }

    Frame::json(&Both { message, extra })
}

impl Denial {
    /// A refusal by the rules or by the protocol, which knows its own code.
    pub(crate) fn new(refusal: impl std::error::Error + Copy + Into<&'static str>) -> Denial {
        Denial { code: refusal.into(), message: refusal.to_string(), faults: Vec::new(), extra: None }
    }

    /// An option of `create` is wrong, for this cause.
    pub(crate) fn option(cause: &str) -> Denial {
        Denial::because(Rejection::BadOption, cause)
    }

    /// A rejection whose message goes on to give this cause.
    pub(crate) fn because(rejection: Rejection, cause: &str) -> Denial {
        Denial { message: format!("{rejection}: {cause}"), ..rejection.into() }
    }

    /// Too much of one kind has come, and more may after this wait.
    pub(crate) fn slow_down(wait: Duration) -> Denial {
        let milliseconds = wait.as_millis() as u64 + 1;
        let cause = format!("try again in {} s", milliseconds.div_ceil(1000));
        let extra = json!({ "retry_after_ms": milliseconds });
        Denial { extra: Some(extra.into()), ..Denial::because(Rejection::SlowDown, &cause) }
    }

    /// The reply to a request.
    pub(crate) fn reply(self, reference: Option<Value>) -> Frame {
        let message = Message::Error { reference, code: self.code.into(), message: self.message };
        with_keys(&message, &self.extra)
    }

    /// The event that answers any other frame.
    pub(crate) fn event(self) -> Frame {
        let message = Message::Refused { code: self.code.into(), message: self.message, faults: self.faults };
        with_keys(&message, &self.extra)
    }
}

impl From<Rejection> for Denial {
    fn from(rejection: Rejection) -> Denial {
        Denial::new(rejection)
    }
}

impl From<club::Error> for Denial {
    fn from(error: club::Error) -> Denial {
        match error {
            club::Error::Refused(rejection) => rejection.into(),
            club::Error::Explained(rejection, cause) => Denial::because(rejection, &cause),
            club::Error::Reworded(rejection, message) => Denial { message, ..rejection.into() },
            club::Error::Banned(left) => {
                let extra = json!({ "retry_after_ms": left.as_millis() as u64 });
                Denial { message: error.to_string(), extra: Some(extra.into()), ..Rejection::Banned.into() }
            }
            club::Error::Store(cause) => {
                tracing::error!(%cause, "cannot use the club's books");
                Rejection::StoreFailed.into()
            }
        }
    }
}

impl From<Shortage> for Denial {
    fn from(shortage: Shortage) -> Denial {
        let seconds = shortage.retry_after_ms.div_ceil(1000);
        let cause = format!("its `{}` budget has run out, so try again in {seconds} s", shortage.budget);
        Denial { extra: Some(json!(shortage).into()), ..Denial::because(Rejection::OverBudget, &cause) }
    }
}

impl From<serde_json::Error> for Denial {
    fn from(error: serde_json::Error) -> Denial {
        Denial::because(Rejection::BadRequest, &shortened(&error.to_string(), 200))
    }
}

impl From<Faults> for Denial {
    fn from(faults: Faults) -> Denial {
        Denial { faults: faults.listed().to_vec(), ..Denial::because(Rejection::BadBoard, &faults.to_string()) }
    }
}
