//! The places to type in. A shell lays a real text input over each one that a scene has.

use serde::Serialize;
use wargame_common::protocol::{MAX_CHAT_LENGTH, MAX_NAME_LENGTH};

const MAX_TYPED_LENGTH: usize = 4096;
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
}

impl Field {
    /// Every field. Of those that show, the first has the keyboard to begin with.
    pub const ALL: [Field; 13] = [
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

    /// What is kept of typed or pasted text.
    pub fn fit(self, text: &str) -> String {
        let limit = match self {
            Field::OwnName | Field::OtherName(_) => MAX_NAME_LENGTH,
            Field::Chat => MAX_CHAT_LENGTH,
            Field::MapName => MAX_MAP_NAME_LENGTH,
            Field::Seed => {
                let digits: String = text.chars().filter(char::is_ascii_digit).take(20).collect();
                return if digits.len() == 20 && digits.parse::<u64>().is_err() { digits[..19].into() } else { digits };
            }
            Field::Listen | Field::Address | Field::FileName => MAX_TYPED_LENGTH,
        };
        text.chars().filter(|letter| !letter.is_control()).take(limit).collect()
    }
}
