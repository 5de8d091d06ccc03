//! The store's SQL.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::{Connection, OpenFlags, Params, Row, Transaction, params};

use super::journal::{self, Appender, Heads};
use super::{Commit, Result, Summary, Write};
use crate::base::OpenError;
use crate::base::clock::Moment;

/// The schema's version is how many of these have run. A released one never changes.
const MIGRATIONS: [&str; 5] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
    include_str!("schema-5.sql"),
];

/// The connection that writes.
pub(super) struct Database {
    pub(super) connection: Connection,
    heads: Heads,
}

/// A column's text, even if damage has left it invalid.
pub(super) fn text(row: &Row<'_>, column: usize) -> Result<String> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into())
}

impl Database {
    pub(super) fn open(path: &Path) -> std::result::Result<(Database, Moment, Vec<Summary>), OpenError> {
        let unreadable = |error: rusqlite::Error| OpenError::Store { path: path.into(), cause: error.to_string() };
        let mut database = Database { connection: Connection::open(path).map_err(unreadable)?, heads: Heads::new() };
        let version: u32 =
            database.connection.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(unreadable)?;
        if version as usize > MIGRATIONS.len() {
            let cause = format!("schema {version} needs a newer wargamed: this one knows schema {}", MIGRATIONS.len());
            return Err(OpenError::Store { path: path.into(), cause });
        }
        database.configure().map_err(unreadable)?;
        for (next, migration) in (1_u32..).zip(MIGRATIONS).skip(version as usize) {
            database.migrate(next, migration).map_err(|error| OpenError::Store {
                path: path.into(),
                cause: format!("the upgrade to schema {next} failed, and changed nothing: {error}"),
            })?;
        }
        let now = database.now().map_err(unreadable)?;
        let tables = database.open_tables().map_err(unreadable)?;
        Ok((database, now, tables))
    }

    fn configure(&self) -> Result<()> {
        self.connection.busy_timeout(Duration::from_secs(1))?;
        self.connection.set_prepared_statement_cache_capacity(64);
        self.connection
            .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
        // What a member deletes must not linger in the file's free space.
        self.connection.pragma_update(None, "secure_delete", true)?;
        // In KiB. A commit touches few pages, and the system has the rest in its own cache.
        self.connection.pragma_update(None, "cache_size", -512)
    }

    fn migrate(&mut self, version: u32, migration: &str) -> Result<()> {
        let transaction = self.connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()
    }

    fn open_tables(&self) -> Result<Vec<Summary>> {
        let mut open = self
            .connection
            .prepare("SELECT id, listing, wake_at, game FROM tables WHERE standing = 'open' ORDER BY rowid")?;
        let summary = |row: &Row<'_>| {
            Ok(Summary {
                id: text(row, 0)?,
                game: text(row, 3)?,
                listing: text(row, 1)?,
                wake_at: row.get::<_, Option<_>>(2)?.map(Moment),
            })
        };
        open.query_map([], summary)?.collect()
    }

    pub(super) fn now(&self) -> Result<Moment> {
        self.connection.query_row("SELECT now FROM clock", [], |row| row.get(0).map(Moment))
    }

    pub(super) fn commit(&mut self, commits: &[Commit]) -> Result<()> {
        let result = self.try_commit(commits);
        if result.is_err() {
            self.heads.clear();
        }
        result
    }

    fn try_commit(&mut self, commits: &[Commit]) -> Result<()> {
        let transaction = self.connection.transaction()?;
        let mut journals = Appender::new(&transaction, &mut self.heads)?;
        for Commit { table, writes, .. } in commits {
            for write in writes.iter() {
                apply(&transaction, &mut journals, table, write)?;
            }
        }
        drop(journals);
        if let Some(now) = commits.iter().filter(|commit| commit.stores_time()).map(|commit| commit.now).max() {
            run(&transaction, "UPDATE clock SET now = max(now, ?)", [now.0])?;
        }
        transaction.commit()
    }

    pub(super) fn close(self) -> Result<()> {
        // A read that is still under way keeps the write-ahead log's file. Unless that is empty, it would be played
        // over a backup that is put in the database's place.
        self.connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))?;
        self.connection.close().map_err(|(_, error)| error)
    }
}

/// Runs one statement that gives no rows.
pub(super) fn run(database: &Connection, sql: &str, values: impl Params) -> Result<()> {
    database.prepare_cached(sql)?.execute(values)?;
    Ok(())
}

/// Carries out one write.
fn apply(transaction: &Transaction<'_>, journals: &mut Appender<'_>, table: &Arc<str>, write: &Write) -> Result<()> {
    match write {
        Write::Table { game, charter, options } => {
            let insert =
                "INSERT INTO tables (id, game, charter) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET charter = ?3";
            run(transaction, insert, (table, game, charter))?;
            run(transaction, "INSERT OR REPLACE INTO options VALUES (?, ?)", (table, options))
        }
        Write::State { state, listing, wake_at, game_number } => run(
            transaction,
            "UPDATE tables SET state = ?, listing = ?, wake_at = ?, game_number = ? WHERE id = ?",
            params![state, listing, wake_at.map(|moment| moment.0), game_number, table],
        ),
        Write::Game { number, players, setup } => {
            let insert = "INSERT OR REPLACE INTO games (table_id, number, players, setup) VALUES (?, ?, ?, ?)";
            run(transaction, insert, (table, number, players, setup))?;
            journal::open(transaction, table, *number)
        }
        Write::Entry { game_number, rank, entry } => journals.append(table, *game_number, *rank, entry),
        Write::Outcome { game_number, outcome } => run(
            transaction,
            "UPDATE games SET outcome = ?, ended_at = datetime() WHERE table_id = ? AND number = ?",
            (outcome, table, game_number),
        ),
        Write::Chat { number, line, member } => {
            run(transaction, "INSERT OR REPLACE INTO chat VALUES (?, ?, ?, ?)", (table, *number as i64, line, member))
        }
        Write::Club(entry) => entry.write(transaction, table),
        Write::ForgetChat { number } => {
            run(transaction, "DELETE FROM chat WHERE table_id = ? AND number = ?", (table, *number as i64))
        }
        Write::Close => run(transaction, "UPDATE tables SET standing = 'closed' WHERE id = ?", [table]),
        Write::SetAside => run(transaction, "UPDATE tables SET standing = 'damaged' WHERE id = ?", [table]),
        Write::SetGameAside => {
            let copy = "INSERT OR IGNORE INTO tables (id, game, standing, charter, state, game_number)
                SELECT id || '.damaged.' || game_number, game, 'damaged', charter, state, game_number FROM tables WHERE id = ?";
            run(transaction, copy, [table])?;
            run(transaction, "UPDATE tables SET state = NULL, game_number = game_number + 1 WHERE id = ?", [table])
        }
    }
}

/// Copies a database that may be in use.
pub(super) fn back_up(from: &Path, to: &Path) -> Result<()> {
    let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut copy = Connection::open(to)?;
    // It is a new file, which is removed if it fails.
    copy.execute_batch("PRAGMA journal_mode = OFF")?;
    // In one step, since a commit between two steps would start the copy again.
    Backup::new(&source, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(100), None)?;
    copy.execute_batch("PRAGMA journal_mode = DELETE")
}
