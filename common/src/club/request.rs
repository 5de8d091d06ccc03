//! What a peer asks of the club.

use serde::{Deserialize, Serialize};

use super::{DeviceId, Rules, TournamentId};
use crate::progress::Progress;
use crate::protocol::{RecordId, Secret};

/// A request that the club answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ClubRequest {
    /// Makes an account and signs in. `device` is what the list of devices calls this one.
    Register { name: String, password: Secret, invitation: Option<Secret>, device: Option<String> },
    /// Signs in.
    Login { name: String, password: Secret, device: Option<String> },
    /// Signs in with the code that another device shows.
    Redeem { code: Secret, device: Option<String> },
    /// Sets a lost password by the recovery code or by one from the admin, and signs in.
    Recover { name: String, code: Secret, password: Secret, device: Option<String> },
    /// Ends this device's session, or those of all the `others`.
    Logout {
        #[serde(default)]
        others: bool,
    },
    /// Asks for a code that signs another device in.
    Pair,
    /// Ends one device's session.
    Revoke { device: DeviceId },
    /// Changes the password, and ends the other devices' sessions.
    ChangePassword { password: Secret, new_password: Secret },
    /// Makes a seat that was taken as a guest the member's.
    Claim { table: String, token: Secret },
    /// Asks for the member's own settings.
    Settings,
    /// Asks for all that the club keeps of the member.
    Export,
    /// Adds what this device has achieved to the account, and asks for the whole.
    Progress { progress: Progress },
    /// Deletes the account. Its games stay, without the name.
    DeleteAccount { password: Secret },

    /// Asks for the home screen. With `live`, a `home` event follows each change.
    Home {
        #[serde(default)]
        live: bool,
    },
    /// Lists the member's unfinished games.
    MyTables,
    /// Says something in the lobby.
    LobbyChat { text: String },
    /// Turns a challenge down.
    DeclineChallenge { table: String },
    /// Stops the member's slow clocks for so many days from now. 0 ends a holiday.
    Holiday { days: u16 },

    /// Sends a code to this address. Without one, ends all mail.
    SetMail { address: Option<String> },
    /// Confirms the address by that code.
    ConfirmMail { code: Secret },
    /// Sets the language of notices, or whether they may go to the club's chat room.
    SetNotices { language: Option<String>, webhook: Option<bool> },
    /// Has notices pushed to this device. Without a subscription, stops that.
    SetPush { subscription: Option<Subscription> },

    /// Asks for a member's profile, with the games before `from`.
    Profile { name: String, from: Option<i64> },
    /// Asks for the first few members whose names start so.
    FindMembers { start: String },
    /// Asks for a page of a game's ratings, or for them all as `csv`.
    Leaderboard {
        game: String,
        #[serde(default)]
        page: u32,
        #[serde(default)]
        csv: bool,
    },

    /// Lists tournaments.
    Tournaments {
        #[serde(default)]
        page: u32,
    },
    /// Asks for a tournament's standings, and one of its rounds: by default, the last.
    Tournament { id: TournamentId, round: Option<usize> },
    /// Opens a tournament for entries.
    CreateTournament(Rules),
    /// Enters one that has not started.
    EnterTournament { id: TournamentId },
    /// Withdraws, and resigns any game under way there.
    LeaveTournament { id: TournamentId },
    /// Closes the entries, and pairs the first round.
    StartTournament { id: TournamentId },
    /// Ends a tournament as it stands.
    StopTournament { id: TournamentId },

    /// Hides a member's chat and refuses their challenges, or with `undo` no longer does.
    Block {
        name: String,
        #[serde(default)]
        undo: bool,
    },
    /// Shows the moderators a line of a table's chat, or of the lobby's.
    Report { table: Option<String>, line: u64 },

    /// Keeps a member from chatting and challenging for so long. 0 lifts that.
    Mute { name: String, seconds: u32, reason: Option<String> },
    /// Keeps out a member, an address, or the address of the guest of this name. 0 seconds lift a ban.
    Ban { name: Option<String>, address: Option<String>, guest: Option<String>, seconds: u32, reason: Option<String> },
    /// Gives a member another name.
    Rename { name: String, new_name: String, reason: Option<String> },
    /// Closes a table.
    CloseTable { table: String, reason: Option<String> },
    /// Takes a result out of the ratings and the standings.
    Annul { record: RecordId, reason: Option<String> },
    /// Lists the reports that wait.
    Reports,
    /// Takes a report off that list.
    SettleReport { id: i64 },
    /// Lists the moderators' acts before `from`.
    Acts { from: Option<i64> },
    /// Asks for a code with which one person may register.
    Invite,

    /// Makes a member a moderator, or with `undo` no longer one.
    Appoint {
        name: String,
        #[serde(default)]
        undo: bool,
    },
    /// Asks for a code with which a member may set a lost password.
    ResetCode { name: String },
}

/// Where a browser takes pushed messages, as its `PushSubscription` writes itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub endpoint: Secret,
    pub keys: PushKeys,
}

/// What a pushed message is encrypted for, in Base64 for URLs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: Secret,
}
