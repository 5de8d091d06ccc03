//! What a peer is sent when it is refused.

use serde::Serialize;
use serde_json::Value;
use wargame_common::fault::{Fault, Faults, shortened};
use wargame_common::protocol::{Frame, Message, Rejection, Shortage};

/// A refusal of any origin, ready to be sent.
#[derive(Debug)]
pub(crate) struct Denial {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    pub(crate) faults: Vec<Fault>,
    shortage: Option<Box<Shortage>>,
}

/// A message, with the keys of a shortage besides its own if there is one.
pub(crate) fn with_shortage(message: &Message, shortage: Option<&Shortage>) -> Frame {
    #[derive(Serialize)]
    struct Both<'a> {
        #[serde(flatten)]
        message: &'a Message,
        #[serde(flatten)]
        shortage: Option<&'a Shortage>,
    }

    Frame::json(&Both { message, shortage })
}

impl Denial {
    /// A refusal by the rules or by the protocol, which knows its own code.
    pub(crate) fn new(refusal: impl std::error::Error + Copy + Into<&'static str>) -> Denial {
        Denial { code: refusal.into(), message: refusal.to_string(), faults: Vec::new(), shortage: None }
    }

    /// An option of `create` is wrong, for this cause.
    pub(crate) fn option(cause: &str) -> Denial {
        Denial::because(Rejection::BadOption, cause)
    }

    /// A rejection whose message goes on to give this cause.
    pub(crate) fn because(rejection: Rejection, cause: &str) -> Denial {
        Denial { message: format!("{rejection}: {cause}"), ..rejection.into() }
    }

    /// The reply to a request.
    pub(crate) fn reply(self, reference: Option<Value>) -> Frame {
        let message = Message::Error { reference, code: self.code.into(), message: self.message };
        with_shortage(&message, self.shortage.as_deref())
    }

    /// The event that answers any other frame.
    pub(crate) fn event(self) -> Frame {
        let message = Message::Refused { code: self.code.into(), message: self.message, faults: self.faults };
        with_shortage(&message, self.shortage.as_deref())
    }
}

impl From<Rejection> for Denial {
    fn from(rejection: Rejection) -> Denial {
        Denial::new(rejection)
    }
}

impl From<Shortage> for Denial {
    fn from(shortage: Shortage) -> Denial {
        let seconds = shortage.retry_after_ms.div_ceil(1000);
        let cause = format!("its `{}` budget has run out, so try again in {seconds} s", shortage.budget);
        Denial { shortage: Some(shortage.into()), ..Denial::because(Rejection::OverBudget, &cause) }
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
