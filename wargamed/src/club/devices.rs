//! The devices that are signed in, each with its session and its seats' tokens. Only their hashes are kept.

use rusqlite::Connection;
use wargame_common::club::{Device, DeviceId, MemberId, Time};
use wargame_common::protocol::{Rejection, Secret, fingerprint};

use super::codes::{self, Purpose};
use super::{DAY, Result, change, now, one_line, row, rows, value};

/// A session that is not used for so long ends.
const SESSION_IDLE: Time = 180 * DAY;
/// Beyond so many, the device that was used least lately is signed out.
const MAX_DEVICES: i64 = 20;
const MAX_LABEL_LENGTH: usize = 60;

/// A session that has been found.
#[derive(Clone, Copy)]
pub(crate) struct Session {
    pub(crate) member: MemberId,
    pub(crate) device: DeviceId,
    /// Whether it is time to [`touch`] it.
    pub(crate) is_stale: bool,
}

/// Signs a new device in, and gives its session.
pub(crate) fn add(books: &Connection, member: MemberId, label: Option<&str>) -> rusqlite::Result<Secret> {
    let session = fingerprint(&rand::random::<[u8; 32]>());
    let label = one_line(label.unwrap_or_default(), MAX_LABEL_LENGTH);
    let insert = "INSERT INTO devices (member, session_hash, label, seen_at) VALUES (?, ?, ?, ?)";
    change(books, insert, (member, fingerprint(session.as_bytes()), label, now()))?;
    let trim = "DELETE FROM devices WHERE id IN
        (SELECT id FROM devices WHERE member = ? ORDER BY seen_at DESC, id DESC LIMIT -1 OFFSET ?)";
    change(books, trim, (member, MAX_DEVICES))?;
    Ok(session.into())
}

/// Whose session this is.
pub(crate) fn find(books: &Connection, session: &Secret) -> Result<Session> {
    let query = "SELECT member, id, seen_at FROM devices WHERE session_hash = ? AND seen_at > ?";
    let found = row(books, query, (fingerprint(session.reveal().as_bytes()), now() - SESSION_IDLE))?;
    let (member, device, seen_at): (_, _, Time) = found.ok_or(Rejection::BadSession)?;
    Ok(Session { member, device, is_stale: seen_at < now() - DAY })
}

/// Notes that a device has been used.
pub(crate) fn touch(books: &Connection, device: DeviceId) -> rusqlite::Result<()> {
    change(books, "UPDATE devices SET seen_at = ? WHERE id = ?", (now(), device)).map(drop)
}

/// A member's devices, from the newest.
pub(crate) fn list(books: &Connection, member: MemberId, current: Option<DeviceId>) -> rusqlite::Result<Vec<Device>> {
    let query =
        "SELECT id, label, seen_at, push NOTNULL FROM devices WHERE member = ? AND seen_at > ? ORDER BY id DESC";
    rows(books, query, (member, now() - SESSION_IDLE), |row| {
        let (id, label, seen_at, push) = row.try_into()?;
        Ok(Device { id, label, seen_at, push, current: Some(id) == current })
    })
}

/// Signs one device out. A code that it may have shown goes too.
pub(crate) fn revoke(books: &Connection, member: MemberId, device: DeviceId) -> Result<()> {
    codes::cancel(books, Purpose::Pairing, member)?;
    let was_there = change(books, "DELETE FROM devices WHERE member = ? AND id = ?", (member, device))?;
    if was_there { Ok(()) } else { Err(Rejection::NoSuchDevice.into()) }
}

/// The same for all but the one that is `kept`.
pub(crate) fn revoke_all(books: &Connection, member: MemberId, kept: Option<DeviceId>) -> rusqlite::Result<()> {
    codes::cancel(books, Purpose::Pairing, member)?;
    change(books, "DELETE FROM devices WHERE member = ? AND id IS NOT ?", (member, kept)).map(drop)
}

/// A device keeps its first token at a table and its latest, so that joining over and over adds no rows.
pub(super) fn keep_seat_token(books: &Connection, hash: &str, table: &str, device: DeviceId) -> rusqlite::Result<()> {
    let trim = "DELETE FROM seat_tokens WHERE device = ? AND table_id = ? AND NOT is_first";
    change(books, trim, (device, table))?;
    let insert = "INSERT OR IGNORE INTO seat_tokens
        SELECT ?1, ?2, id, NOT EXISTS (SELECT 1 FROM seat_tokens WHERE device = ?3 AND table_id = ?2)
        FROM devices WHERE id = ?3";
    change(books, insert, (hash, table, device)).map(drop)
}

/// The device that was given this token at this table, with its member, if it is still signed in.
pub(crate) fn holder_of_seat_token(
    books: &Connection,
    table: &str,
    token: &str,
) -> rusqlite::Result<Option<(MemberId, DeviceId)>> {
    let query = "SELECT member, id FROM seat_tokens JOIN devices ON id = device
        WHERE hash = ? AND table_id = ? AND seen_at > ?";
    row(books, query, (fingerprint(token.as_bytes()), table, now() - SESSION_IDLE))
}

/// Sets where a device takes pushes, as JSON.
pub(crate) fn set_push(books: &Connection, device: DeviceId, subscription: Option<&str>) -> rusqlite::Result<()> {
    change(books, "UPDATE devices SET push = ? WHERE id = ?", (subscription, device)).map(drop)
}

/// Where a device takes pushes, if it does.
pub(super) fn push_of(books: &Connection, device: Option<DeviceId>) -> rusqlite::Result<Option<String>> {
    value(books, "SELECT push FROM devices WHERE id = ? AND push NOTNULL", [device])
}
