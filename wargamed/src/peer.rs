//! Who is at the other end of a connection, and what it is sent when it is refused.

use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;
use wargame_common::fault::{Fault, Faults, shortened};
use wargame_common::protocol::{Frame, Message, Rejection};

/// A connection's number, as the log shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PeerId(pub(crate) u64);

impl fmt::Display for PeerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How a connection opened, which decides what it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// With 67 or 69. It never gets JSON.
    Plain,
    /// With `hello`.
    Full,
}

/// A connection that has opened.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub(crate) id: PeerId,
    pub(crate) manner: Manner,
    pub(crate) name: Option<String>,
    /// The token of the next seat that it takes. It is told ahead, so that a crash cannot give a seat and lose its token.
    pub(crate) token: String,
}

impl Peer {
    pub(crate) fn new(id: PeerId, manner: Manner, name: Option<String>) -> Peer {
        Peer { id, manner, name, token: Uuid::new_v4().simple().to_string() }
    }
}

/// Reads a request. Checking the whole line for UTF-8 costs less than checking each string in it.
pub(crate) fn from_line<T: DeserializeOwned>(line: &[u8]) -> serde_json::Result<T> {
    serde_json::from_str(str::from_utf8(line).map_err(serde::de::Error::custom)?)
}

/// A refusal of any origin, ready to be sent.
#[derive(Debug)]
pub(crate) struct Denial {
    pub(crate) code: &'static str,
    pub(crate) message: String,
    pub(crate) faults: Vec<Fault>,
}

impl Denial {
    pub(crate) fn new(refusal: impl std::error::Error + Copy + Into<&'static str>) -> Denial {
        Denial { code: refusal.into(), message: refusal.to_string(), faults: Vec::new() }
    }

    /// An option of `create` is wrong, for this cause.
    pub(crate) fn option(cause: &str) -> Denial {
        Denial::because(Rejection::BadOption, cause)
    }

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
