//! What comes to a table from one peer.

use bytes::Bytes;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wargame_common::club::{DeviceId, MemberId};
use wargame_common::game::{Level, Seat};
use wargame_common::protocol::Frame;

use crate::budget::Demand;
use crate::club::{Person, SignedIn};
use crate::wire::denial::Denial;

/// One thing that a peer did.
#[derive(Debug)]
pub(crate) enum Input {
    /// Any frame but JSON.
    Frame(Frame),
    /// A request, which gets exactly one reply.
    Request { reference: Option<Value>, request: TableRequest },
    /// A player sent something that its address's budgets kept from the table. So it is not silent.
    Attempt,
    /// The peer has signed in, so that any seat of its own becomes the member's.
    SignedIn,
    /// The connection ended.
    Disconnected,
}

/// What the club tells a table.
#[derive(Debug)]
pub(crate) enum ClubOrder {
    /// Start the game with these members, by seat, whether or not they are here.
    Start(Vec<Person>),
    /// The guest's seat that has this token is now this member's.
    Claim { token: String, signed_in: SignedIn },
    /// A member's name or holiday has changed.
    Refresh(Person),
    /// The member who is challenged says no.
    Decline(MemberId),
    /// A member gives up.
    Resign(MemberId),
    /// A member's account is being deleted.
    Forget(MemberId),
}

/// What a peer shows to get a seat back.
#[derive(Debug)]
pub(crate) struct Ticket {
    pub(crate) token: String,
    /// The member and the device that it was given to, if they are still signed in. Only that opens a member's seat.
    pub(crate) holder: Option<(MemberId, DeviceId)>,
}

/// A request that is a table's to answer.
#[derive(Debug)]
pub(crate) enum TableRequest {
    Join {
        ticket: Option<Ticket>,
    },
    /// The same for a quick game, which seats the peer at once.
    JoinAndSit,
    RemovePlayer {
        seat: Seat,
    },
    Leave,
    Chat {
        text: String,
        /// A line that is sent again with the same key is acknowledged, and not said twice.
        key: Option<String>,
    },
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
    Advise,
    Log,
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
    /// A guest's `join`.
    pub(crate) fn join(token: Option<String>) -> TableRequest {
        TableRequest::Join { ticket: token.map(|token| Ticket { token, holder: None }) }
    }

    /// A line of chat without a key.
    pub(crate) fn chat(text: &str) -> TableRequest {
        TableRequest::Chat { text: text.into(), key: None }
    }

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
    /// What it takes from its sender's budgets.
    pub(crate) fn demand(&self) -> Demand {
        match self {
            Input::Attempt | Input::SignedIn | Input::Disconnected | Input::Frame(Frame::Stop | Frame::Resign) => {
                Demand::Leaving
            }
            Input::Frame(Frame::Watch) => Demand::Reading,
            Input::Frame(Frame::Board(_)) => Demand::Building,
            Input::Frame(_) => Demand::Playing,
            Input::Request { request, .. } => match request {
                TableRequest::Leave => Demand::Leaving,
                TableRequest::Join { .. } | TableRequest::Save | TableRequest::Replay => Demand::Reading,
                TableRequest::AddBot { .. } | TableRequest::Advise => Demand::Hiring,
                _ => Demand::Playing,
            },
        }
    }

    /// Whether it may take long at any table, since it reads or writes a whole game.
    pub(crate) fn is_heavy(&self) -> bool {
        let asks_for_file = matches!(self, Input::Request { request: TableRequest::Save | TableRequest::Replay, .. });
        asks_for_file || matches!(self, Input::Frame(Frame::Board(_)))
    }

    /// Whether its sender pays for what others are sent of it. Nobody can refuse to hear chat.
    pub(crate) fn is_chat(&self) -> bool {
        matches!(self, Input::Request { request: TableRequest::Chat { .. }, .. })
    }

    /// Whether it shows that its sender is at the screen. A client asks for the log by itself.
    pub(crate) fn is_sign_of_life(&self) -> bool {
        !matches!(self, Input::Request { request: TableRequest::Log, .. })
    }

    /// Whether it asks what the computer would do.
    pub(crate) fn wants_advice(&self) -> bool {
        matches!(self, Input::Request { request: TableRequest::Advise, .. })
    }

    /// How this input would be refused.
    pub(crate) fn reply_to(&self) -> ReplyTo {
        match self {
            Input::Request { reference, .. } => ReplyTo::Request(reference.clone()),
            Input::Frame(_) | Input::Attempt | Input::SignedIn | Input::Disconnected => ReplyTo::Frame,
        }
    }
}

impl ReplyTo {
    /// The frame that refuses the input.
    pub(crate) fn refuse(self, denial: impl Into<Denial>) -> Frame {
        match self {
            ReplyTo::Request(reference) => denial.into().reply(reference),
            ReplyTo::Frame => denial.into().event(),
        }
    }
}
