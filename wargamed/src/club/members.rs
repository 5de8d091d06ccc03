//! The members: making, finding, changing and deleting an account.

use rusqlite::Connection;
use wargame_common::club::{DeviceId, MemberId, Settings, Time};
use wargame_common::protocol::Rejection;

use super::{DAY, Result, Standing, change, devices, names, now, row, rows, value};
use crate::base::ClubOptions;

/// The most members whom one may block.
const MAX_BLOCKED: i64 = 1000;

/// Whether anyone has an account.
pub(crate) fn exist(books: &Connection) -> rusqlite::Result<bool> {
    Ok(value::<MemberId>(books, "SELECT id FROM members LIMIT 1", [])?.is_some())
}

/// Makes an account, with a name that [`names::check`] has passed.
pub(crate) fn add(books: &Connection, name: &str, password_hash: &str) -> Result<MemberId> {
    let insert = "INSERT INTO members (name, skeleton, password, joined_at) VALUES (?, ?, ?, ?)
        ON CONFLICT DO NOTHING RETURNING id";
    Ok(value(books, insert, (name, names::skeleton(name), password_hash, now()))?.ok_or(Rejection::NameTaken)?)
}

/// The member who has this name, or one that looks like it.
pub(crate) fn named(books: &Connection, name: &str) -> Result<MemberId> {
    let found = value(books, "SELECT id FROM members WHERE skeleton = ?", [names::skeleton(name)])?;
    Ok(found.ok_or(Rejection::NoSuchMember)?)
}

/// Up to so many names that start like this text. Without a letter in it, there are none.
pub(crate) fn names_starting(books: &Connection, start: &str, count: usize) -> rusqlite::Result<Vec<String>> {
    let first = names::skeleton(start);
    if first.is_empty() {
        return Ok(Vec::new());
    }
    let last = format!("{first}{}", char::MAX);
    let mut query =
        books.prepare_cached("SELECT name FROM members WHERE skeleton BETWEEN ? AND ? ORDER BY skeleton")?;
    let look_alikes = query.query_map((first, last), |row| row.get::<_, String>(0))?;
    // The index has look-alikes too: for `r` it gives Marie, since `m` passes for `rn`.
    let start = names::folded(start);
    let is_other = |name: &String| !names::folded(name).starts_with(&start);
    look_alikes.filter(|name| !name.as_ref().is_ok_and(is_other)).take(count).collect()
}

/// A member's name, which is empty once the account is deleted.
pub(crate) fn name_of(books: &Connection, member: MemberId) -> rusqlite::Result<String> {
    Ok(value(books, "SELECT name FROM members WHERE id = ?", [member])?.unwrap_or_default())
}

/// The number and the password's hash of the member of this name.
pub(crate) fn credentials(books: &Connection, name: &str) -> rusqlite::Result<Option<(MemberId, String)>> {
    row(books, "SELECT id, password FROM members WHERE skeleton = ?", [names::skeleton(name)])
}

/// Replaces a password's hash.
pub(crate) fn set_password(books: &Connection, member: MemberId, password_hash: &str) -> rusqlite::Result<()> {
    change(books, "UPDATE members SET password = ? WHERE id = ?", (password_hash, member)).map(drop)
}

/// What a member may do.
pub(crate) fn standing(books: &Connection, member: MemberId) -> Result<Standing> {
    let query = "SELECT name, is_moderator, muted_until, banned_until, holiday_until FROM members WHERE id = ?";
    let found = row(books, query, [member])?;
    let (name, is_moderator, muted_until, banned_until, holiday_until) = found.ok_or(Rejection::NoSuchMember)?;
    let blocked = rows(books, "SELECT blocked FROM blocks WHERE member = ?", [member], |row| row.get(0))?;
    let blocked = blocked.into_iter().collect();
    Ok(Standing { name, is_moderator, muted_until, banned_until, holiday_until, blocked })
}

/// What a member has set, but for the key for pushes.
pub(crate) fn settings(
    books: &Connection,
    member: MemberId,
    device: Option<DeviceId>,
    club: &ClubOptions,
) -> Result<Settings> {
    let query = "SELECT mail, unconfirmed_mail, allows_webhook FROM members WHERE id = ?";
    let (mail, unconfirmed_mail, allows_webhook) = row(books, query, [member])?.ok_or(Rejection::NoSuchMember)?;
    let (holiday_until, days_taken) = holiday(books, member)?;
    let blocked = "SELECT name FROM blocks JOIN members ON id = blocked WHERE member = ? ORDER BY skeleton";
    Ok(Settings {
        devices: devices::list(books, member, device)?,
        blocked: rows(books, blocked, [member], |row| row.get(0))?,
        has_mail: club.has_mail,
        mail,
        unconfirmed_mail,
        webhook: club.has_webhook.then_some(allows_webhook),
        push_key: None,
        holiday_until: Some(holiday_until).filter(|until| *until > now()),
        holiday_days_left: club.holiday_days.saturating_sub(days_taken),
    })
}

/// When a member's last holiday ends, and how many days they have taken this year.
fn holiday(books: &Connection, member: MemberId) -> Result<(Time, u16)> {
    let query = "SELECT holiday_until, iif(holiday_year = strftime('%Y'), holiday_days, 0) FROM members WHERE id = ?";
    Ok(row(books, query, [member])?.ok_or(Rejection::NoSuchMember)?)
}

/// Starts a holiday of so many days in place of any other, whose whole days that are left are given back.
pub(crate) fn set_holiday(books: &Connection, member: MemberId, days: u16, days_a_year: u16) -> Result<()> {
    let (until, taken) = holiday(books, member)?;
    let unused = (until - now()).max(0) / DAY;
    let taken = (i64::from(taken) - unused).max(0) + i64::from(days);
    if days > 0 && taken > i64::from(days_a_year) {
        return Err(Rejection::NoHolidayLeft.into());
    }
    let update = "UPDATE members SET holiday_until = ?, holiday_days = ?, holiday_year = strftime('%Y') WHERE id = ?";
    change(books, update, (now() + i64::from(days) * DAY, taken, member))?;
    Ok(())
}

/// Blocks another member, or no longer does.
pub(crate) fn set_blocked(books: &Connection, member: MemberId, other: MemberId, is_blocked: bool) -> Result<()> {
    if !is_blocked {
        change(books, "DELETE FROM blocks WHERE member = ? AND blocked = ?", (member, other))?;
        return Ok(());
    }
    if member == other {
        return Err(super::Error::Explained(Rejection::NotAllowed, "nobody blocks themselves".into()));
    }
    if value(books, "SELECT count(*) FROM blocks WHERE member = ?", [member])? >= Some(MAX_BLOCKED) {
        return Err(super::Error::Explained(Rejection::LimitReached, format!("a member may block {MAX_BLOCKED}")));
    }
    change(books, "INSERT OR IGNORE INTO blocks VALUES (?, ?)", (member, other))?;
    Ok(())
}

/// Those who have blocked this member, or whom it has blocked.
pub(crate) fn avoided_by(books: &Connection, member: MemberId) -> rusqlite::Result<Vec<MemberId>> {
    let query = "SELECT blocked FROM blocks WHERE member = ?1 UNION SELECT member FROM blocks WHERE blocked = ?1";
    rows(books, query, [member], |row| row.get(0))
}

/// Gives a member a name that [`names::check`] has passed, on record too.
pub(crate) fn rename(books: &Connection, member: MemberId, name: &str) -> Result<()> {
    let update = "UPDATE OR IGNORE members SET name = ?, skeleton = ? WHERE id = ?";
    if !change(books, update, (name, names::skeleton(name), member))? {
        return Err(Rejection::NameTaken.into());
    }
    Ok(rename_on_record(books, member, Some(name))?)
}

fn rename_on_record(books: &Connection, member: MemberId, name: Option<&str>) -> rusqlite::Result<()> {
    let update = "UPDATE games SET players = json_set(players, format('$[%d].name', seat - 1), ?)
        FROM sittings WHERE member = ? AND (sittings.table_id, sittings.number) = (games.table_id, games.number)
        AND json_valid(players)";
    change(books, update, (name, member)).map(drop)
}

/// Deletes an account with all that names it, but for reports that wait. Its games stay. Open tables must have forgotten it first.
pub(crate) fn delete(books: &Connection, member: MemberId) -> rusqlite::Result<()> {
    rename_on_record(books, member, None)?;
    for statement in [
        "UPDATE tables SET state = NULL, listing = ''
            WHERE standing = 'closed' AND id IN (SELECT table_id FROM sittings WHERE member = ?)",
        "DELETE FROM chat WHERE member = ?",
        "DELETE FROM rivals WHERE rival = ?1 AND member IN (SELECT rival FROM rivals WHERE member = ?1)",
        "UPDATE reports SET guest = (SELECT name FROM members WHERE id = ?1), speaker = NULL WHERE speaker = ?1",
        "UPDATE acts SET target = '' WHERE member = ?",
        "DELETE FROM members WHERE id = ?",
    ] {
        change(books, statement, [member])?;
    }
    Ok(())
}
