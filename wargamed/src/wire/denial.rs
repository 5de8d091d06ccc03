//! What a peer is sent when it is refused.

use serde_json::Value;
use wargame_common::fault::{Fault, Faults, shortened};
use wargame_common::protocol::{Frame, Message, Rejection};

/// A refusal of any origin, ready to be sent.
#[derive(Debug)]
pub(crate) struct Denial {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    pub(crate) faults: Vec<Fault>,
}

impl Denial {
    /// A refusal by the rules or by the protocol, which knows its own code.
    pub(crate) fn new(refusal: impl std::error::Error + Copy + Into<&'static str>) -> Denial {
        Denial { code: refusal.into(), message: refusal.to_string(), faults: Vec::new() }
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
        Frame::json(&Message::Error { reference, code: self.code.into(), message: self.message })
    }

    /// The event that answers any other frame.
    pub(crate) fn event(self) -> Frame {
        Frame::json(&Message::Refused { code: self.code.into(), message: self.message, faults: self.faults })
    }
}

impl From<Rejection> for Denial {
    fn from(rejection: Rejection) -> Denial {
        Denial::new(rejection)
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
