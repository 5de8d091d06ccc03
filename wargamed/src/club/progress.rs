//! What each member has achieved alone: missions and puzzles. The club takes the member's word for it.

use rusqlite::types::Type;
use rusqlite::{Connection, params};
use wargame_common::club::MemberId;
use wargame_common::progress::Progress;
use wargame_common::protocol::Rejection;

use super::{Result, change, rows};

/// What the club has of a member.
pub(crate) fn read(books: &Connection, member: MemberId) -> Result<Progress> {
    let parse = |text: String| {
        Progress::read(&text).map_err(|cause| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
    };
    let found = rows(books, "SELECT file FROM progress WHERE member = ?", [member], |row| parse(row.get(0)?))?;
    Ok(found.into_iter().next().unwrap_or_default())
}

/// Adds what a device has to that, and gives the whole.
pub(crate) fn merge(books: &Connection, member: MemberId, from_device: Progress) -> Result<Progress> {
    let mut progress = read(books, member)?;
    progress.merge(from_device);
    let file = progress.to_file();
    if file.len() > Progress::MAX_BYTES {
        return Err(Rejection::LimitReached.into());
    }
    change(books, "INSERT OR REPLACE INTO progress VALUES (?, ?)", params![member, file])?;
    Ok(progress)
}
