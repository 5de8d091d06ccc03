//! Reads all that is stored of an open table.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, OptionalExtension, Params, Row};
use tracing::warn;

use super::database::text;
use super::{Result, is_damage, journal};

/// What the `log` setting calls this module.
const LOG_TARGET: &str = "wargamed::store::database";

/// All that is stored of an open table and its current game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    /// The table's terms.
    pub(crate) charter: String,
    /// The game's options.
    pub(crate) options: Option<String>,
    /// None if the table is to start afresh.
    pub(crate) state: Option<String>,
    pub(crate) game_number: u32,
    /// None until the game has started.
    pub(crate) setup: Option<String>,
    pub(crate) journal: Vec<String>,
    pub(crate) chat: Vec<String>,
}

/// Only a table's own task writes its rows, and that waits for this. So they need no transaction to agree.
pub(super) fn load(database: &Connection, table: &str) -> Result<Option<Record>> {
    let mut query =
        database.prepare_cached("SELECT charter, state, game_number FROM tables WHERE id = ? AND standing = 'open'")?;
    let read = |row: &Row<'_>| {
        let state = if row.get_ref(1)? == ValueRef::Null { None } else { Some(text(row, 1)?) };
        Ok((text(row, 0)?, state, row.get(2).unwrap_or(0_u32)))
    };
    let Some((charter, state, game_number)) = query.query_row([table], read).optional()? else { return Ok(None) };
    let options = texts(database, "SELECT options FROM options WHERE table_id = ?", [table])?.pop();
    let setup =
        texts(database, "SELECT setup FROM games WHERE table_id = ? AND number = ?", (table, game_number))?.pop();
    let journal = if setup.is_some() { journal::read(database, table, game_number)? } else { Vec::new() };
    let chat = match texts(database, "SELECT line FROM chat WHERE table_id = ? ORDER BY number", [table]) {
        // A game is not lost for its chat.
        Err(cause) if is_damage(&cause) => {
            warn!(target: LOG_TARGET, table, %cause, "the table's chat is damaged, and is left out");
            Vec::new()
        }
        chat => chat?,
    };
    Ok(Some(Record { charter, options, state, game_number, setup, journal, chat }))
}

fn texts(database: &Connection, sql: &str, values: impl Params) -> Result<Vec<String>> {
    database.prepare_cached(sql)?.query_map(values, |row| text(row, 0))?.collect()
}
