//! The lobby's chat, of which the last lines are kept.

use std::net::IpAddr;

use rusqlite::Connection;
use wargame_common::club::{LobbyLine, MemberId, Speaker};

use super::{change, rows, value};

/// How many lines the store keeps, so that they can be reported.
const LINES_STORED: i64 = 500;
/// How many of them a newcomer gets.
const LINES_SHOWN: i64 = 30;

/// Who says a line.
pub(crate) enum Author {
    Member(MemberId),
    /// With the name that it typed, and its address, by which it can be banned.
    Guest(String, Option<IpAddr>),
}

/// A line, with the member who said it, if one did.
#[derive(Clone)]
pub(crate) struct SaidLine {
    pub(crate) line: LobbyLine,
    pub(crate) member: Option<MemberId>,
}

/// Adds a line, and forgets the oldest.
pub(crate) fn say(books: &Connection, author: &Author, text: &str) -> rusqlite::Result<()> {
    let (member, name, address) = match author {
        Author::Member(member) => (Some(member), None, None),
        Author::Guest(name, address) => (None, Some(name), address.map(|address| address.to_string())),
    };
    let insert = "INSERT INTO lobby_chat (member, name, address, text) VALUES (?, ?, ?, ?)";
    change(books, insert, (member, name, address, text))?;
    change(books, "DELETE FROM lobby_chat WHERE number <= ?", [books.last_insert_rowid() - LINES_STORED]).map(drop)
}

/// The lines that a newcomer gets, from the oldest.
pub(crate) fn last_lines(books: &Connection) -> rusqlite::Result<Vec<SaidLine>> {
    let query = "SELECT number, member, coalesce(members.name, lobby_chat.name), text
        FROM lobby_chat LEFT JOIN members ON id = member ORDER BY number DESC LIMIT ?";
    let mut lines = rows(books, query, [LINES_SHOWN], |row| {
        let (number, member, name, text): (i64, Option<MemberId>, _, _) = row.try_into()?;
        let speaker = Speaker { name, member: member.is_some() };
        Ok(SaidLine { line: LobbyLine { number: number as u64, speaker, text }, member })
    })?;
    lines.reverse();
    Ok(lines)
}

/// The address from which a guest of this name last spoke.
pub(crate) fn address_of_guest(books: &Connection, name: &str) -> rusqlite::Result<Option<IpAddr>> {
    let query = "SELECT address FROM lobby_chat WHERE name = ? AND address NOTNULL ORDER BY number DESC";
    Ok(value::<String>(books, query, [name])?.and_then(|address| address.parse().ok()))
}
