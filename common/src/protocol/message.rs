//! The JSON that any table speaks. A game adds its own commands and news beside these.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Changes, ChatLine, Create, List, Page, RecordId, Records, Review, Secret, Terms};
use crate::fault::Fault;
use crate::game::{Level, Seat};

/// What a peer asks, whatever the game. On the wire it may also have a `ref`, which the reply echoes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Opens a full connection.
    Hello(Hello),
    /// Picks a table.
    Join(Join),
    /// Makes a table and picks it.
    Create(Create),
    /// Lists tables.
    List(List),
    /// Steps away from the table, and keeps the connection. A seat is given up if its game has not started.
    Leave,
    /// Says something to the other players, or from a spy to the other spies.
    Chat {
        /// The line. It is cut at [`MAX_CHAT_LENGTH`](super::MAX_CHAT_LENGTH) characters.
        text: String,
    },
    /// Offers a draw. It stands until the turn is resolved, and ends the game when every player has made it.
    OfferDraw,
    /// Gives a seat to the computer before the game starts, or changes the level of one that it has.
    AddBot {
        /// By default, the first empty one.
        seat: Option<Seat>,
        /// By default, `easy`.
        level: Option<Level>,
    },
    /// Empties a seat of the computer's before the game starts.
    RemoveBot {
        /// Which.
        seat: Seat,
    },
    /// Starts a game that does not start by itself, with the seats that are taken.
    Start,
    /// Asks for the whole game with everyone's secrets, which is given once it is over, or in hotseat.
    Save,
    /// Lists the finished games that the daemon has on record, the newest first.
    Records {
        /// Only those of this table, which may be private or closed.
        table: Option<String>,
        /// The `next` of the last page.
        from: Option<u64>,
    },
    /// Asks for the replay of a finished game.
    Replay {
        /// By default, the game that has just ended at the peer's own table.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        record: Option<RecordId>,
    },
    /// Answers `ping`.
    Pong,
    /// Asks what the computer would do in this player's place. An `advice` event follows the reply.
    Advise,
    /// Before the game starts, sends the person in a seat away for good.
    RemovePlayer {
        /// Which.
        seat: Seat,
    },
    /// Asks for all that has happened in the game so far.
    Log,
    /// Asks the computer to go through a finished game. `reviewing` events follow the reply, and then `review`.
    Review {
        /// The game's name in messages.
        game: String,
        /// The text of its replay.
        replay: String,
        /// Whose moves to judge.
        seat: Seat,
    },
}

/// The body of [`Request::Hello`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hello {
    /// The protocol's version.
    pub version: u32,
    /// What the others call this peer.
    pub name: Option<String>,
    /// Whether the daemon should send `ping`, and close the connection if it stays silent.
    #[serde(default)]
    pub heartbeat: bool,
    /// Whether each view should come as [`Message::Changes`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub changes: bool,
    /// What `register` or `login` gave, to be signed in at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<Secret>,
}

impl Hello {
    /// A greeting in this version of the protocol.
    pub fn new(name: Option<String>, heartbeat: bool) -> Hello {
        Hello { version: super::VERSION, name, heartbeat, changes: false, session: None }
    }
}

/// The body of [`Request::Join`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Join {
    /// The table's id.
    pub table: String,
    /// The token of a seat there, to take that seat again at once.
    pub token: Option<String>,
    /// Whether the peer knows that the table is hotseat. Without that or a token, such a table takes nobody.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hotseat: bool,
}

impl Join {
    /// A request for this table.
    pub fn new(table: &str, token: Option<String>) -> Join {
        Join { table: table.into(), token, hotseat: false }
    }
}

/// The body of [`Message::Ok`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Reply {
    /// The request's `ref`.
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub reference: Option<Value>,
    /// After `hello`, the fingerprint of the daemon's certificate, for invitations.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fingerprint: Option<String>,
    /// After `list`, the tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lobby: Option<Page>,
    /// After `create` or `join`, the table's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// After `create` or `join`, the token of the seat that this peer has, or will have if it sends a Seat frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// After `create` or `join`, the table's terms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<Terms>,
    /// After `create` or `join`, those of the game's options that the preview does not show.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Value>,
    /// After `create` or `join`, the name of the table's game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// After `create` or `join`, who sits at the table, as in [`Message::Table`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<Option<Chair>>,
    /// After `create` or `join`, the game as a spy would see it, so that a player can judge it before sitting down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preview: Option<Value>,
    /// After `save`, the text of the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved: Option<String>,
    /// After `records`, a page of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub records: Option<Records>,
    /// After `replay`, the text of the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// After `join` of the house table, the seconds for which a player may hold it up without sending anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silence_limit: Option<u32>,
    /// After `hello`, the address of the daemon's page for browsers, if it serves the client. It ends in `/`, and is
    /// only that if the page is at the host and port that the peer connected to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub site: Option<String>,
    /// After `hello` with a session, the member's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    /// After `hello`, whether anyone has an account at this daemon, so that guests should be marked.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_members: bool,
    /// After `create` or `join`, the peer's seat, if that request has seated it without a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// After `join`, how many lines the other players have written while this one was away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unread: Option<u32>,
    /// After `log`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub log: Option<super::Log>,
}

impl Reply {
    /// A reply that only says that the request was carried out.
    pub fn to(reference: Option<Value>) -> Reply {
        Reply { reference, ..Reply::default() }
    }
}

/// One seat, as everyone at the table sees it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Chair {
    /// The player's name, if it gave one.
    pub name: Option<String>,
    /// Whether the player's connection broke, and the table is waiting for it to come back.
    pub away: bool,
    /// Whether the player has offered a draw.
    pub offers_draw: bool,
    /// Whether the player has asked for another game.
    pub wants_rematch: bool,
    /// While the player's turn clock runs, the milliseconds left on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// The computer's level, if it plays this seat. A name is then that of the player who left it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Before the game starts, whether this player may seat the computer and start it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub leads: bool,
    /// Whether the player has left after the end of the game, so that no rematch can be expected.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub left: bool,
    /// Whether the player lost this game by staying silent or away for too long.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
    /// The name of the member who has the seat. A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
    /// That member's number, which outlasts a change of name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub member: Option<i64>,
    /// Whether the member is on holiday, so that the clock stands still.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub on_holiday: bool,
    /// In the lobby, whether the other players have written while this one was away.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unread: bool,
}

/// What the daemon tells a full peer, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "a message lives only to be encoded or matched")]
pub enum Message {
    /// A request was carried out.
    Ok(Reply),
    /// A request changed nothing.
    Error {
        /// The request's `ref`.
        #[serde(rename = "ref", default, skip_serializing_if = "Option::is_none")]
        reference: Option<Value>,
        /// A stable code.
        code: String,
        /// The cause, in English.
        message: String,
    },
    /// A frame other than a request changed nothing.
    Refused {
        /// A stable code.
        code: String,
        /// The cause, in English.
        message: String,
        /// What is wrong with a board that was to be loaded.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        faults: Vec<Fault>,
    },
    /// The peer has a seat.
    Seated {
        /// Which.
        seat: Seat,
        /// The secret with which to take it again.
        token: String,
    },
    /// The game starts without the empty seats, so the peer's has another number. Its token is the same.
    Reseated {
        /// The new number.
        seat: Seat,
    },
    /// Who sits at the table.
    Table {
        /// Each seat in order, or nothing where it is empty.
        seats: Vec<Option<Chair>>,
    },
    /// The next Board frame, or view, is of another game than the last.
    Restarted {
        /// Why: the code of a [`RestartReason`](super::RestartReason).
        reason: String,
    },
    /// The daemon is about to send a Stop frame and close this connection.
    Closing {
        /// Why: the code of a [`CloseReason`](super::CloseReason).
        reason: String,
    },
    /// The page that the last live `list` asked for has changed.
    Lobby(Page),
    /// Someone at the table said something.
    Chat(ChatLine),
    /// The daemon's admin says something to everyone.
    Announcement {
        /// What.
        text: String,
    },
    /// A player's clock ran out, and its turn was ended with the plan so far.
    OutOfTime {
        /// Whose.
        seat: Seat,
    },
    /// The store fails. The table acknowledges nothing, and its clocks stand still, until `resumed`.
    Paused,
    /// The store works again.
    Resumed,
    /// The daemon is stopping, and a Stop frame follows.
    Stopping,
    /// The daemon is alive, and wants `pong`.
    Ping,
    /// This player keeps the table waiting, and is about to lose its seat unless it sends something.
    Hurry {
        /// How long it has.
        seconds: u32,
    },
    /// What the computer would have done when this player last sent `advise`.
    Advice {
        /// The requests that it would send.
        commands: Value,
    },
    /// The next view and what led up to it, for a peer that asked for changes.
    Changes(Changes),
    /// A review is under way.
    Reviewing {
        /// How much of it is done.
        percent: u8,
    },
    /// The review that was asked for.
    Review(Review),
}
