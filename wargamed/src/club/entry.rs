//! What a table writes in the club's books. It is committed with the table's own writes.

use rusqlite::Connection;
use wargame_common::club::{DeviceId, MemberId};
use wargame_common::game::Seat;

use super::notices::{self, Notice};
use super::results::{self, GameResult};
use super::{change, devices};

/// Each may be written twice, and may name a member or a device that has since gone.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClubEntry {
    /// A member has this seat in the table's game of this number.
    Sitting {
        number: u32,
        seat: Seat,
        member: MemberId,
    },
    /// A device has been given the token with this hash.
    SeatToken {
        hash: String,
        device: DeviceId,
    },
    Result(GameResult),
    Notice(MemberId, Notice),
    /// The member has come to the table, and need not be told of it.
    Seen(MemberId),
}

impl ClubEntry {
    /// Writes it for this table.
    pub(crate) fn write(&self, books: &Connection, table: &str) -> rusqlite::Result<()> {
        match self {
            ClubEntry::Sitting { number, seat, member } => {
                let insert = "INSERT OR REPLACE INTO sittings SELECT ?, ?, ?, id FROM members WHERE id = ?";
                change(books, insert, (table, number, seat.0, member)).map(drop)
            }
            ClubEntry::SeatToken { hash, device } => devices::keep_seat_token(books, hash, table, *device),
            ClubEntry::Result(result) => results::record(books, table, result),
            ClubEntry::Notice(member, notice) => notices::queue(books, *member, table, notice),
            ClubEntry::Seen(member) => notices::withdraw(books, *member, table),
        }
    }
}
