//! Reads finished games. It has a connection of its own, so that no search holds up a commit.

use std::path::Path;

use rusqlite::{Connection, OpenFlags, OptionalExtension, Row};
use serde::Deserialize;
use serde_json::Value;
use wargame_common::game::SavedPlayer;
use wargame_common::protocol::{Finished, PAGE_LENGTH, RecordId, Records, Terms};

use super::{Result, is_damage, journal};

/// How many games one page looks at, so that a long run of private ones costs no more than this.
const MOST_SCANNED: usize = 500;
const SUMMARY: &str = "SELECT games.rowid, table_id, number, game, players, outcome, ended_at, iif(json_valid(charter), charter -> 'terms')
    FROM games JOIN tables ON id = table_id";

/// A finished game, with all that it takes to replay it.
pub(crate) struct Archived {
    pub(crate) summary: Finished,
    pub(crate) setup: String,
    pub(crate) journal: Vec<String>,
}

/// Every method blocks.
pub(crate) struct Archive(Connection);

impl Archive {
    pub(super) fn open(path: &Path) -> Result<Archive> {
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).map(Archive)
    }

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
            records.games.extend(game);
        }
        Ok(records)
    }

    pub(crate) fn game(&self, RecordId { table, number }: &RecordId) -> Result<Option<Archived>> {
        let (key, filter) = ((table, number), "WHERE table_id = ? AND number = ?");
        let found = self.0.query_row(&format!("{SUMMARY} {filter}"), key, |row| Ok(summary(row, true))).optional()?;
        let Some(summary) = found.flatten() else { return Ok(None) };
        let setup = self.0.query_row(&format!("SELECT setup FROM games {filter}"), key, |row| row.get(0))?;
        match journal::read(&self.0, table, *number) {
            Err(error) if is_damage(&error) => Ok(None),
            journal => Ok(Some(Archived { summary, setup, journal: journal? })),
        }
    }
}

/// A game, if it is over and a spy could have seen it. One at a private table is for whoever has named that table.
fn summary(row: &Row<'_>, is_named: bool) -> Option<Finished> {
    let json = |column| serde_json::from_str::<Value>(row.get_ref(column).ok()?.as_str().ok()?).ok();
    let terms = Terms::deserialize(json(7)?).ok()?;
    // A player may be stored as a bare name.
    let player =
        |it: &Value| SavedPlayer::deserialize(it).unwrap_or(SavedPlayer::new(it.as_str().map(Into::into), None));
    let mut game = Finished::default();
    game.record = RecordId { table: row.get(1).ok()?, number: row.get(2).ok()? };
    (game.game, game.ended_at) = (row.get(3).ok()?, row.get(6).ok()?);
    game.players = json(4)?.as_array()?.iter().map(player).collect();
    game.winners = Vec::deserialize(&json(5)?["winners"]).ok()?;
    (terms.spies && (is_named || !terms.private)).then_some(game)
}
