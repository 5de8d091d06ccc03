//! What the club answers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{DeviceId, Time, TournamentId, TournamentSummary, TournamentView};
use crate::game::Seat;
use crate::progress::Progress;
use crate::protocol::{Listing, RecordId, Secret};

macro_rules! optional_keys {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $key:ident: $kind:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct $name {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $key: Option<$kind>,)*
        }
    };
}

optional_keys! {
    /// The keys of an `ok` that answers the club's requests, and of the `home` event.
    ClubReply {
        /// The name under which the connection is now signed in.
        account: String,
        /// What `hello` takes to sign this device in.
        session: Secret,
        /// What sets a lost password, once.
        recovery_code: Secret,
        /// After `pair`, `invite` and `reset_code`.
        code: Secret,
        tables: Vec<OwnTable>,
        home: Home,
        settings: Settings,
        /// The text of a file, after `export` and for a leaderboard's CSV.
        file: String,
        /// That of the `ok` which answers `replay`.
        replay: String,
        profile: Profile,
        /// The names that `find_members` has found.
        members: Vec<String>,
        progress: Progress,
        leaderboard: Vec<Ranked>,
        tournaments: Vec<TournamentSummary>,
        tournament: TournamentView,
        /// The new tournament's.
        id: TournamentId,
        reports: Vec<Report>,
        acts: Vec<Act>,
        /// Where a list goes on, as the next request's `page` or `from`.
        next: i64,
    }
}

/// A table at which the member has a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnTable {
    #[serde(flatten)]
    pub listing: Listing,
    pub seat: Seat,
    pub your_turn: bool,
}

/// Who may make an account.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Registration {
    #[default]
    Open,
    Invitation,
    Closed,
}

/// The club, as one connection sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Home {
    /// The club's name, which may be empty.
    pub name: String,
    pub registration: Registration,
    /// Whether guests may play.
    pub guests: bool,
    /// Whether this connection is fit to carry a password.
    pub secure: bool,
    pub account: Option<String>,
    pub moderator: bool,
    /// The member's unfinished games. Those that wait for the member come first.
    pub tables: Vec<OwnTable>,
    /// The tables to which the member is challenged.
    pub challenges: Vec<Listing>,
    /// Some of those who are here, members first.
    pub present: Vec<Speaker>,
    pub present_count: usize,
    /// The last lines of the lobby's chat. In an event, only those that are new.
    pub chat: Vec<LobbyLine>,
    /// For a moderator, how many reports wait.
    #[serde(default)]
    pub reports: usize,
    /// A number that changes whenever a tournament does.
    pub tournament_news: u64,
}

/// Someone's name, and whether it is proven.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Speaker {
    pub name: String,
    pub member: bool,
}

/// One line of the lobby's chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyLine {
    pub number: u64,
    pub speaker: Speaker,
    pub text: String,
}

/// The key that a table's `chat` event has besides its own, if a member speaks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ChatAccount {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub account: Option<String>,
}

/// What a member has set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub devices: Vec<Device>,
    pub blocked: Vec<String>,
    /// Whether the club sends mail.
    pub has_mail: bool,
    /// The address that is confirmed.
    pub mail: Option<String>,
    /// The one to which a code has been sent.
    pub unconfirmed_mail: Option<String>,
    /// If the club has a chat room, whether notices may go there.
    pub webhook: Option<bool>,
    /// If the club pushes, the `applicationServerKey` to subscribe with.
    pub push_key: Option<String>,
    pub holiday_until: Option<Time>,
    pub holiday_days_left: u16,
}

/// A device that is signed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Device {
    pub id: DeviceId,
    pub label: String,
    /// When it was last used, to within a day.
    pub seen_at: Time,
    /// Whether it is the one that asks.
    pub current: bool,
    pub push: bool,
}

/// A member, as anyone sees them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub joined_at: Time,
    pub online: bool,
    pub on_holiday: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moderator: bool,
    /// Whether the member who asks has blocked this one.
    pub blocked: bool,
    /// The seconds that are left of a mute. Only moderators and the member are told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub muted_for: Option<u32>,
    /// The same for a ban.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub banned_for: Option<u32>,
    /// By game.
    pub ratings: BTreeMap<String, Rating>,
    /// The members whom this one has met most often.
    pub opponents: Vec<Opponent>,
    /// A page of finished games, from the newest.
    pub games: Vec<PlayedGame>,
}

/// A member's rating at one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: i32,
    pub games: u32,
    pub provisional: bool,
    /// The rating after each of the last games, from the oldest.
    pub history: Vec<i32>,
}

/// How a member has fared against another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// A finished game, on a profile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    /// What `replay` takes, unless the game is private and the asker did not play in it.
    pub record: Option<RecordId>,
    pub game: String,
    pub ended_at: Time,
    /// From 1. Those who tie share a place.
    pub place: u8,
    pub seats: u8,
    /// Whether nobody won.
    pub drawn: bool,
    /// The other members who played.
    pub opponents: Vec<String>,
    /// By how much it changed the rating, if it was rated.
    pub change: Option<i32>,
    pub annulled: bool,
}

/// A row of a leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ranked {
    pub rank: u64,
    pub name: String,
    pub rating: i32,
    pub games: u32,
    pub provisional: bool,
}

/// A line of chat that a member has reported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub id: i64,
    pub at: Time,
    pub reporter: String,
    pub speaker: Speaker,
    pub text: String,
    pub table: Option<String>,
}

/// Something that a moderator or the admin did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act {
    pub at: Time,
    /// None for the admin, and empty for an account that has since been deleted.
    pub moderator: Option<String>,
    /// The type of the request.
    pub act: String,
    pub target: String,
    /// The members whom it concerns, by their names of today. For a game, those who played it.
    #[serde(default)]
    pub members: Vec<String>,
    pub seconds: Option<u32>,
    pub reason: String,
}
