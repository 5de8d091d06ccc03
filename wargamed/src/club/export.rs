//! All that the club keeps of one member, as a file for them.

use rusqlite::Connection;
use serde_json::{Value, json};
use wargame_common::club::MemberId;

use super::{Result, members, parse, profiles, progress, rows};
use crate::base::ClubOptions;

/// Queries that each give JSON for a member, by the key under which it goes.
const LISTS: [(&str, &str); 5] = [
    ("lobby_chat", "SELECT json_quote(text) FROM lobby_chat WHERE member = ?"),
    (
        "table_chat",
        "SELECT json_object('table', table_id, 'text', line ->> 'text') FROM chat WHERE member = ? AND json_valid(line)",
    ),
    ("reports", "SELECT json_object('at', at, 'text', text) FROM reports WHERE reporter = ?"),
    (
        "moderation",
        "SELECT json_object('at', at, 'act', act, 'seconds', seconds, 'reason', reason) FROM acts WHERE member = ?",
    ),
    (
        "tournaments",
        "SELECT json_object('id', id, 'name', state ->> '$.rules.name') FROM tournaments WHERE organiser = ?1
            OR EXISTS (SELECT 1 FROM json_each(state, '$.entrants') WHERE value ->> 'member' = ?1)",
    ),
];

/// The file's text, which is JSON. It has no hash of a password, a session or a code.
pub(crate) fn file(books: &Connection, member: MemberId, club: &ClubOptions) -> Result<String> {
    let (mut profile, _) = profiles::profile(books, member, Some(member), None)?;
    let games = profiles::games(books, member, Some(member), None, i32::MAX as usize)?;
    profile.games = games.into_iter().map(|(_, game)| game).collect();
    let mut file =
        json!({ "format": 1, "profile": profile, "settings": members::settings(books, member, None, club)? });
    file["progress"] = json!(progress::read(books, member)?);
    for (key, query) in LISTS {
        file[key] = rows(books, query, [member], |row| parse::<Value>(&row.get::<_, String>(0)?))?.into();
    }
    Ok(format!("{file:#}\n"))
}
