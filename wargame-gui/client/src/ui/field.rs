//! The places to type in. A shell lays a real text input over each one that a scene has.

use serde::Serialize;
use wargame_common::protocol::{MAX_CHAT_LENGTH, MAX_NAME_LENGTH};

const MAX_TYPED_LENGTH: usize = 4096;
/// A text of more than one line of chat is sent as several.
const MAX_CHAT_LINES: usize = 20;
const MAX_MAP_NAME_LENGTH: usize = 200;

/// A place to type in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Field {
    /// The user's name.
    OwnName,
    /// In hotseat, the name for the second seat and on, from 0.
    OtherName(u8),
    /// Where to listen for guests.
    Listen,
    /// A daemon's address, or an invitation.
    Address,
    /// A file's name or path.
    FileName,
    /// A line of chat.
    Chat,
    /// The name of the map in the editor.
    MapName,
    /// The seed of a random map.
    Seed,
    /// The name with which the user signs in.
    Account,
    /// Another member's name.
    Member,
    /// A tournament's name.
    Title,
    /// A code that works once.
    Code,
    /// The password that the member has.
    Password,
    /// The one that they choose.
    NewPassword,
    /// An address for mail.
    Mail,
    /// The address that a moderator bans.
    IpAddress,
    /// Why a moderator acts.
    Reason,
}

impl Field {
    /// Every field. Of those that show, the first has the keyboard to begin with.
    pub const ALL: [Field; 22] = [
        Field::Account,
        Field::Member,
        Field::Title,
        Field::Code,
        Field::Password,
        Field::NewPassword,
        Field::Mail,
        Field::IpAddress,
        Field::Reason,
        Field::Address,
        Field::OwnName,
        Field::OtherName(0),
        Field::OtherName(1),
        Field::OtherName(2),
        Field::OtherName(3),
        Field::OtherName(4),
        Field::OtherName(5),
        Field::Listen,
        Field::FileName,
        Field::Chat,
        Field::MapName,
        Field::Seed,
    ];

    /// What a screen reader calls it.
    pub fn label(self) -> String {
        match self {
            Field::OwnName | Field::Account => t!("your-name"),
            Field::OtherName(rank) => t!("seat-number", seat = (rank + 2)),
            Field::Listen => t!("setup-listen"),
            Field::Address => t!("connect-address"),
            Field::FileName => t!("file-name"),
            Field::Chat => t!("chat"),
            Field::MapName | Field::Title => t!("setup-seat-name"),
            Field::Seed => t!("random-seed"),
            Field::Member => t!("field-member"),
            Field::Code => t!("field-code"),
            Field::Password => t!("field-password"),
            Field::NewPassword => t!("field-new-password"),
            Field::Mail => t!("field-mail"),
            Field::IpAddress => t!("field-ip-address"),
            Field::Reason => t!("field-reason"),
        }
    }

    /// Whether a shell must hide what is typed in it.
    pub fn is_secret(self) -> bool {
        matches!(self, Field::Password | Field::NewPassword)
    }

    /// How many characters it holds.
    pub(crate) fn limit(self) -> usize {
        match self {
            Field::OwnName | Field::OtherName(_) | Field::Account | Field::Member | Field::Title => MAX_NAME_LENGTH,
            Field::Reason => MAX_CHAT_LENGTH,
            Field::Chat => MAX_CHAT_LINES * MAX_CHAT_LENGTH,
            Field::MapName => MAX_MAP_NAME_LENGTH,
            Field::Seed => u64::MAX.ilog10() as usize + 1,
            Field::Listen | Field::Address | Field::FileName | Field::Mail | Field::IpAddress => MAX_TYPED_LENGTH,
            Field::Code | Field::Password | Field::NewPassword => MAX_TYPED_LENGTH,
        }
    }

    /// What is kept of typed or pasted text. A field has one line, so line ends and tabs become spaces.
    pub fn fit(self, text: &str) -> String {
        if self == Field::Seed {
            let mut digits: String = text.chars().filter(char::is_ascii_digit).take(self.limit()).collect();
            if digits.len() == self.limit() && digits.parse::<u64>().is_err() {
                digits.pop();
            }
            return digits;
        }
        let is_break = |letter: char| letter.is_control() && letter.is_whitespace();
        let line = text.replace("\r\n", " ").replace(is_break, " ");
        line.chars().filter(|letter| !letter.is_control()).take(self.limit()).collect()
    }
}
