//! What the player can ask of the club from any screen. The app carries it out.

use wargame_common::club::{ClubRequest, Speaker};
use wargame_common::protocol::RecordId;

use crate::ui::ActionKind;

/// A line of chat that may be reported.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Said {
    /// None for the lobby.
    pub(crate) table: Option<String>,
    pub(crate) number: u64,
    pub(crate) speaker: Speaker,
    pub(crate) text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClubAction {
    /// Send this request, with no question asked.
    Send(ClubRequest),
    /// Send it once the player has agreed to `question`, with a button that has the title's words.
    Confirm {
        title: String,
        question: String,
        request: ClubRequest,
    },
    /// Ask whom to challenge, unless that is given, and to what.
    Challenge(Option<String>),
    Decline(String),
    QuickGame,
    NewTournament,
    FindMember,
    Replay(RecordId),
    /// Offer a moderator the replay, or to annul the result.
    ConsiderResult(RecordId),
    /// Ask which of these lines is meant.
    PickLine(Vec<Said>),
    /// Offer what can be done about this one.
    ConsiderLine(Said),
    Report(Said),
    /// Offer a moderator what can be done to someone, and with the report of this number and text.
    Moderate(Speaker, Option<(i64, String)>),
    Mute(String),
    Ban(Speaker),
    BanAddress,
    Rename(String),
    Annul(RecordId),
    CloseTable(String),
    Invite,
}

impl ActionKind for ClubAction {}
