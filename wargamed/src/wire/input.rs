//! What comes to a table from one peer.

use bytes::Bytes;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Frame, Rejection};

use crate::wire::denial::Denial;

/// One thing that a peer did.
#[derive(Debug)]
pub(crate) enum Input {
    /// Any frame but JSON.
    Frame(Frame),
    /// A request, which gets exactly one reply.
    Request { reference: Option<Value>, request: TableRequest },
    /// The connection ended.
    Disconnected,
}

/// A request that is a table's to answer.
#[derive(Debug)]
pub(crate) enum TableRequest {
    Join {
        token: Option<String>,
    },
    Leave,
    Chat(String),
    OfferDraw,
    AddBot {
        seat: Option<Seat>,
        level: Option<Level>,
    },
    RemoveBot {
        seat: Seat,
    },
    Start,
    Save,
    Replay,
    /// Perhaps one of the game's commands.
    Command {
        name: String,
        /// A command that is sent again with the same key is acknowledged, and not applied twice.
        key: Option<String>,
        /// The whole request.
        line: Bytes,
    },
}

#[cfg(test)]
impl TableRequest {
    /// The command in this JSON object.
    pub(crate) fn command(request: Value) -> TableRequest {
        let [name, key] = ["type", "key"].map(|part| request[part].as_str().map(String::from));
        TableRequest::Command { name: name.unwrap(), key, line: request.to_string().into() }
    }
}

/// Reads a request. Checking the whole line for UTF-8 costs less than checking each string in it.
pub(crate) fn from_line<T: DeserializeOwned>(line: &[u8]) -> serde_json::Result<T> {
    serde_json::from_str(str::from_utf8(line).map_err(serde::de::Error::custom)?)
}

/// What is kept of an input, to refuse it if no table deals with it.
pub(crate) enum ReplyTo {
    /// A request with this `ref`.
    Request(Option<Value>),
    /// Any other frame.
    Frame,
}

impl Input {
    /// How this input would be refused.
    pub(crate) fn reply_to(&self) -> ReplyTo {
        match self {
            Input::Request { reference, .. } => ReplyTo::Request(reference.clone()),
            Input::Frame(_) | Input::Disconnected => ReplyTo::Frame,
        }
    }
}

impl ReplyTo {
    /// The frame that refuses the input.
    pub(crate) fn refuse(self, rejection: Rejection) -> Frame {
        match self {
            ReplyTo::Request(reference) => Denial::from(rejection).reply(reference),
            ReplyTo::Frame => Denial::from(rejection).event(),
        }
    }
}
