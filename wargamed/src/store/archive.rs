//! Reads finished games and sleeping tables. It has a connection of its own, so that no reading holds up a commit.

use std::path::Path;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Row};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tracing::warn;
use wargame_common::game::{SavedPlayer, Seat};
use wargame_common::protocol::{Finished, PAGE_LENGTH, RecordId, Records, Terms};

use super::{Record, Result, is_damage, journal, record};

/// How many games one page looks at, so that a long run of private ones costs no more than this.
const MOST_SCANNED: usize = 500;
const SUMMARY: &str = "SELECT games.rowid, table_id, number, game, players, outcome, ended_at,
    iif(json_valid(charter), charter -> 'terms') AS terms,
    (SELECT json_group_array(seat) FROM sittings AS it WHERE (it.table_id, it.number) = (games.table_id, games.number))
        AS members,
    (SELECT is_annulled FROM results AS it WHERE (it.table_id, it.number) = (games.table_id, games.number)) IS 1
        AS annulled
    FROM games JOIN tables ON id = table_id";

/// A finished game, with all that it takes to replay it.
pub(crate) struct Archived {
    pub(crate) summary: Finished,
    pub(crate) setup: String,
    pub(crate) journal: Vec<String>,
}

/// A read-only connection. Every method blocks.
pub(crate) struct Archive(Connection);

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Archive> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // In KiB. The system has the rest in its own cache.
        connection.pragma_update(None, "cache_size", -128)?;
        Ok(Archive(connection))
    }

    /// The club's books.
    pub(crate) fn books(&self) -> &Connection {
        &self.0
    }

    /// An open table with its current game.
    pub(crate) fn table(&self, id: &str) -> Result<Option<Record>> {
        record::load(&self.0, id)
    }

    /// A page of the games that anyone may see, or of those of one table, from the newest.
    pub(crate) fn page(&self, table: Option<&str>, from: Option<u64>) -> Result<Records> {
        let filter = if table.is_some() { "table_id = ?1" } else { "?1 IS NULL" };
        let mut query = self.0.prepare(&format!("{SUMMARY} WHERE {filter} AND games.rowid <= ?2 ORDER BY 1 DESC"))?;
        let from = from.and_then(|from| i64::try_from(from).ok()).unwrap_or(i64::MAX);
        let rows = query.query_map((table, from), |row| Ok((row.get::<_, i64>(0)?, summary(row, table.is_some()))))?;
        let mut records = Records::default();
        for (scanned, row) in rows.enumerate() {
            let (rank, game) = row?;
            if scanned == MOST_SCANNED || (game.is_some() && records.games.len() == PAGE_LENGTH) {
                records.next = rank.try_into().ok();
                break;
            }
            if let Some(game) = game {
                records.games.push(game);
            }
        }
        Ok(records)
    }

    /// One finished game, if a spy could have seen it and its rows are whole.
    pub(crate) fn game(&self, RecordId { table, number }: &RecordId) -> Result<Option<Archived>> {
        let key = (table, number);
        let filter = "WHERE table_id = ? AND number = ?";
        let found = self.0.query_row(&format!("{SUMMARY} {filter}"), key, |row| Ok(summary(row, true))).optional()?;
        let Some(summary) = found.flatten() else { return Ok(None) };
        let setup = self.0.query_row(&format!("SELECT setup FROM games {filter}"), key, |row| row.get(0))?;
        match journal::read(&self.0, table, *number) {
            Err(cause) if is_damage(&cause) => {
                warn!(table, number, %cause, "a finished game's journal is damaged, so it has no replay");
                Ok(None)
            }
            journal => Ok(Some(Archived { summary, setup, journal: journal? })),
        }
    }
}

/// A game, if it is over and a spy could have seen it. One at a private table is for whoever has named that table.
fn summary(row: &Row<'_>, is_named: bool) -> Option<Finished> {
    match read_summary(row) {
        Ok(Some((game, terms))) if terms.spies && (is_named || !terms.private) => Some(game),
        Ok(_) => None,
        Err(cause) => {
            let table: String = row.get("table_id").unwrap_or_default();
            warn!(table, %cause, "a finished game's row is damaged, so it is left out of the records");
            None
        }
    }
}

type RowResult<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The part of a stored outcome that a record shows.
#[derive(Deserialize)]
struct StoredOutcome {
    winners: Vec<Seat>,
}

/// Reads a row of [`SUMMARY`], with its table's terms, unless the game has not ended.
fn read_summary(row: &Row<'_>) -> RowResult<Option<(Finished, Terms)>> {
    if row.get_ref("outcome")? == ValueRef::Null {
        return Ok(None);
    }
    let mut game = Finished::default();
    game.record = RecordId { table: row.get("table_id")?, number: row.get("number")? };
    game.game = row.get("game")?;
    game.ended_at = row.get("ended_at")?;
    game.players = json_column::<Vec<Value>>(row, "players")?.iter().map(saved_player).collect();
    game.winners = json_column::<StoredOutcome>(row, "outcome")?.winners;
    game.members = json_column(row, "members")?;
    game.annulled = row.get("annulled")?;
    Ok(Some((game, json_column(row, "terms")?)))
}

fn json_column<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> RowResult<T> {
    let text: String = row.get(column)?;
    serde_json::from_str(&text).map_err(|cause| format!("its {column} cannot be read: {cause}").into())
}

/// A player may be stored as a bare name.
fn saved_player(stored: &Value) -> SavedPlayer {
    SavedPlayer::deserialize(stored).unwrap_or_else(|_| SavedPlayer::new(stored.as_str().map(Into::into), None))
}
