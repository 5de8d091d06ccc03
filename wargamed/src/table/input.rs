//! What comes to a table from one peer.

use bytes::Bytes;
use serde_json::Value;
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::{Frame, Rejection};

use crate::peer::Denial;

#[derive(Debug)]
pub(crate) enum Input {
    /// Any frame but JSON.
    Frame(Frame),
    /// A request, which gets exactly one reply.
    Request { reference: Option<Value>, ask: Ask },
    /// The connection ended.
    Disconnected,
}

/// A request that is a table's to answer.
#[derive(Debug)]
pub(crate) enum Ask {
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
impl Ask {
    pub(super) fn command(request: Value) -> Ask {
        let [name, key] = ["type", "key"].map(|part| request[part].as_str().map(String::from));
        Ask::Command { name: name.unwrap(), key, line: request.to_string().into() }
    }
}

/// How an input is answered if no table deals with it.
pub(crate) enum Answer {
    Reply(Option<Value>),
    Event,
}

impl Input {
    pub(crate) fn answer(&self) -> Answer {
        if let Input::Request { reference, .. } = self { Answer::Reply(reference.clone()) } else { Answer::Event }
    }
}

impl Answer {
    pub(crate) fn refuse(self, rejection: Rejection) -> Frame {
        match self {
            Answer::Reply(reference) => Denial::from(rejection).reply(reference),
            Answer::Event => Denial::from(rejection).event(),
        }
    }
}
