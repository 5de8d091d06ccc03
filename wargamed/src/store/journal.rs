//! The journals' SQL. Each is a chain through one table of entries, which only ever grows at its end.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use rusqlite::{CachedStatement, Connection, OptionalExtension, ffi};

use super::Result;
use super::database::{run, text};

/// Where a journal ends.
pub(super) struct Head {
    game_number: u32,
    id: i64,
    length: u32,
    last: Option<i64>,
}

fn head(database: &Connection, table: &str, game_number: u32) -> Result<Head> {
    let mut query =
        database.prepare_cached("SELECT id, length, last FROM journals WHERE table_id = ? AND game_number = ?")?;
    let head = query.query_row((table, game_number), |row| Ok((row.get(0), row.get(1), row.get(2)))).optional()?;
    let Some((Ok(id), Ok(length), Ok(last))) = head else { return Err(broken()) };
    Ok(Head { game_number, id, length, last })
}

/// An error that counts as damage.
fn broken() -> rusqlite::Error {
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some("its journal is not all there".into()))
}

/// All games write to the same last page. If that is ruined the store fails, and no game is set aside for it.
fn not_the_tables_fault(error: rusqlite::Error) -> rusqlite::Error {
    if !super::is_damage(&error) {
        return error;
    }
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_IOERR), Some(format!("{error}: restore a backup")))
}

/// Starts the journal of a game, with no entries.
pub(super) fn open(database: &Connection, table: &str, game_number: u32) -> Result<()> {
    run(database, "INSERT OR IGNORE INTO journals (table_id, game_number) VALUES (?, ?)", (table, game_number))
}

/// The ends of the journals that were last written to, by table. It must be cleared when a transaction fails.
pub(super) type Heads = HashMap<Arc<str>, Head>;
const MOST_HEADS: usize = 20_000;

/// Adds the entries of one transaction.
pub(super) struct Appender<'a> {
    database: &'a Connection,
    heads: &'a mut Heads,
    insert: CachedStatement<'a>,
    update: CachedStatement<'a>,
}

impl<'a> Appender<'a> {
    pub(super) fn new(database: &'a Connection, heads: &'a mut Heads) -> Result<Appender<'a>> {
        if heads.len() > MOST_HEADS {
            heads.clear();
        }
        let insert = database.prepare_cached("INSERT INTO entries (journal, previous, entry) VALUES (?, ?, ?)")?;
        let update = database.prepare_cached("UPDATE journals SET length = ?, last = ? WHERE id = ?")?;
        Ok(Appender { database, heads, insert, update })
    }

    /// An entry that is there already comes from a commit that was made, though it seemed to fail.
    pub(super) fn append(&mut self, table: &Arc<str>, game_number: u32, rank: u32, entry: &str) -> Result<()> {
        let known = match self.heads.entry(table.clone()) {
            Entry::Occupied(known) if known.get().game_number == game_number => known,
            place => place.insert_entry(head(self.database, table, game_number)?),
        };
        let Head { id, length, last, .. } = known.into_mut();
        if rank != *length {
            return if rank < *length { Ok(()) } else { Err(broken()) };
        }
        let row = self.insert.insert((*id, *last, entry)).map_err(not_the_tables_fault)?;
        *length = rank + 1;
        *last = Some(row);
        self.update.execute((*length, *last, *id))?;
        Ok(())
    }
}

/// A game's entries, in order.
pub(super) fn read(database: &Connection, table: &str, game_number: u32) -> Result<Vec<String>> {
    const BACKWARDS: &str = "WITH RECURSIVE chain AS (
            SELECT entry, id, previous FROM entries WHERE id = ?1 AND journal = ?2
            UNION ALL
            SELECT it.entry, it.id, it.previous FROM chain JOIN entries AS it
                ON it.id = chain.previous AND it.id < chain.id AND it.journal = ?2
        ) SELECT entry FROM chain";
    let Head { id, length, last, .. } = head(database, table, game_number)?;
    let mut query = database.prepare_cached(BACKWARDS)?;
    let mut entries: Vec<_> = query.query_map((last, id), |row| text(row, 0))?.collect::<Result<_>>()?;
    entries.reverse();
    if entries.len() == length as usize { Ok(entries) } else { Err(broken()) }
}
