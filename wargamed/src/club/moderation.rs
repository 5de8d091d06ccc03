//! Keeping order: reports, mutes, bans, and the record of each act.

use std::collections::HashMap;
use std::net::IpAddr;

use rusqlite::Connection;
use tracing::info;
use wargame_common::club::{Act, MemberId, ROWS_A_PAGE, Report, Speaker, Time};
use wargame_common::protocol::{MAX_CHAT_LENGTH, Rejection};

use super::{Error, Result, change, devices, now, one_line, row, rows, value};

/// How many reports a moderator is shown at once, from the oldest.
const REPORTS_SHOWN: i64 = 50;

/// An act that is to be recorded.
#[derive(Clone, Default)]
pub(crate) struct Deed {
    /// None for the admin.
    pub(crate) moderator: Option<MemberId>,
    pub(crate) act: &'static str,
    /// The member whom it concerns.
    pub(crate) member: Option<MemberId>,
    pub(crate) target: String,
    pub(crate) seconds: Option<u32>,
    pub(crate) reason: Option<String>,
}

/// Records an act.
pub(crate) fn record(books: &Connection, deed: &Deed) -> rusqlite::Result<()> {
    let Deed { moderator, act, member, target, seconds, reason } = deed;
    info!(act, moderator, member, seconds, "an act of moderation");
    let reason = one_line(reason.as_deref().unwrap_or_default(), MAX_CHAT_LENGTH);
    let insert = "INSERT INTO acts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)";
    change(books, insert, (now(), moderator, act, member, target, seconds, reason)).map(drop)
}

/// A page of the acts from the newest, and where the next starts.
pub(crate) fn acts(books: &Connection, from: Option<i64>) -> rusqlite::Result<(Vec<Act>, Option<i64>)> {
    let query = "SELECT acts.id, at, iif(moderator NOTNULL, coalesce(name, '')), act, target, seconds, reason, member
        FROM acts LEFT JOIN members ON members.id = moderator WHERE acts.id <= ? ORDER BY acts.id DESC LIMIT ?";
    let acts = rows(books, query, (from.unwrap_or(i64::MAX), ROWS_A_PAGE as i64 + 1), |row| {
        let (id, at, moderator, act, target, seconds, reason, member): (_, _, _, _, String, _, _, _) =
            row.try_into()?;
        let members = names_concerned(books, member, &target)?;
        Ok((id, Act { at, moderator, act, target, members, seconds, reason }))
    })?;
    let next = acts.get(ROWS_A_PAGE).map(|(id, _)| *id);
    Ok((acts.into_iter().take(ROWS_A_PAGE).map(|(_, act)| act).collect(), next))
}

/// The name of an act's member, or else those of the members who played the game that its target names, if it names one.
fn names_concerned(books: &Connection, member: Option<MemberId>, target: &str) -> rusqlite::Result<Vec<String>> {
    if let Some(member) = member {
        return rows(books, "SELECT name FROM members WHERE id = ?", [member], |row| row.get(0));
    }
    // A closed table's game is its last.
    let (table, number) = target.split_once('/').map_or((target, None), |(table, number)| (table, Some(number)));
    let query = "SELECT name FROM sittings CROSS JOIN members ON id = member WHERE table_id = ?1
        AND number = coalesce(?2, (SELECT game_number FROM tables WHERE tables.id = ?1 AND standing = 'closed'))
        ORDER BY seat";
    rows(books, query, (table, number.and_then(|number| number.parse::<u32>().ok())), |row| row.get(0))
}

/// Makes a member a moderator, or no longer one.
pub(crate) fn set_moderator(books: &Connection, member: MemberId, is_moderator: bool) -> rusqlite::Result<()> {
    change(books, "UPDATE members SET is_moderator = ? WHERE id = ?", (is_moderator, member)).map(drop)
}

/// Mutes a member for so long from now.
pub(crate) fn mute(books: &Connection, member: MemberId, seconds: u32) -> rusqlite::Result<()> {
    change(books, "UPDATE members SET muted_until = ? WHERE id = ?", (now() + Time::from(seconds), member)).map(drop)
}

/// Bans a member for so long from now. That signs all their devices out.
pub(crate) fn ban_member(books: &Connection, member: MemberId, seconds: u32) -> rusqlite::Result<()> {
    if seconds > 0 {
        devices::revoke_all(books, member, None)?;
    }
    change(books, "UPDATE members SET banned_until = ? WHERE id = ?", (now() + Time::from(seconds), member)).map(drop)
}

/// Bans an address for so long from now.
pub(crate) fn ban_address(books: &Connection, address: IpAddr, seconds: u32) -> rusqlite::Result<()> {
    let until = now() + Time::from(seconds);
    change(books, "INSERT OR REPLACE INTO address_bans VALUES (?, ?)", (address.to_string(), until))?;
    change(books, "DELETE FROM address_bans WHERE until <= ?", [now()]).map(drop)
}

/// Until when each banned address is.
pub(crate) fn address_bans(books: &Connection) -> rusqlite::Result<HashMap<IpAddr, Time>> {
    let bans: Vec<(String, Time)> = rows(books, "SELECT address, until FROM address_bans", [], |row| row.try_into())?;
    Ok(bans.into_iter().filter_map(|(address, until)| Some((address.parse().ok()?, until))).collect())
}

/// Keeps a copy of a line of a table's chat, or of the lobby's, for the moderators.
pub(crate) fn report(books: &Connection, reporter: MemberId, table: Option<&str>, line: u64) -> Result<()> {
    let line = line as i64;
    let found = match table {
        Some(table) => {
            let query = "SELECT id, line ->> 'name', line ->> 'text' FROM chat LEFT JOIN members ON id = member
                WHERE table_id = ? AND number = ? AND json_valid(line)";
            row(books, query, (table, line))?
        }
        None => row(books, "SELECT member, name, text FROM lobby_chat WHERE number = ?", [line])?,
    };
    let (speaker, name, text): (Option<MemberId>, Option<String>, String) = found.ok_or(Rejection::NoSuchLine)?;
    let guest = name.filter(|_| speaker.is_none());
    let insert = "INSERT OR IGNORE INTO reports VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)";
    change(books, insert, (now(), reporter, table.unwrap_or_default(), line, speaker, guest, text))?;
    Ok(())
}

/// The reports that wait.
pub(crate) fn reports(books: &Connection) -> rusqlite::Result<Vec<Report>> {
    let query = "SELECT reports.id, at, reporter.name, coalesce(speaker.name, guest, ''), speaker.id NOTNULL, text,
            nullif(table_id, '')
        FROM reports CROSS JOIN members AS reporter ON reporter.id = reports.reporter
        LEFT JOIN members AS speaker ON speaker.id = reports.speaker ORDER BY reports.id LIMIT ?";
    rows(books, query, [REPORTS_SHOWN], |row| {
        let (id, at, reporter, name, member, text, table) = row.try_into()?;
        Ok(Report { id, at, reporter, speaker: Speaker { name, member }, text, table })
    })
}

/// How many they are.
pub(crate) fn count_reports(books: &Connection) -> rusqlite::Result<usize> {
    let count: Option<u32> = value(books, "SELECT count(*) FROM reports", [])?;
    Ok(count.unwrap_or_default() as usize)
}

/// Forgets a report that has been dealt with. Gives the member whose line it was, unless that was a guest's.
pub(crate) fn settle_report(books: &Connection, id: i64) -> Result<Option<MemberId>> {
    let speaker = value(books, "DELETE FROM reports WHERE id = ? RETURNING speaker", [id])?;
    speaker.ok_or_else(|| Error::Reworded(Rejection::NoSuchLine, format!("no report {id} waits")))
}
