//! The club's books: members, ratings, notices, tournaments and moderation. It names no game.
//!
//! Each function here reads or changes the database through the connection that it is given, and blocks. The store
//! calls those that change anything inside one transaction.

pub(crate) mod chat;
pub(crate) mod codes;
pub(crate) mod devices;
mod entry;
pub(crate) mod export;
pub(crate) mod members;
pub(crate) mod moderation;
pub(crate) mod names;
pub(crate) mod notices;
pub(crate) mod passwords;
pub(crate) mod profiles;
pub(crate) mod progress;
pub(crate) mod push;
mod rating;
pub(crate) mod results;
mod standing;
pub(crate) mod tournament;

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Params, Row};
use serde::de::DeserializeOwned;
use wargame_common::club::Time;
use wargame_common::protocol::Rejection;

pub(crate) use self::entry::ClubEntry;
pub(crate) use self::standing::{Member, Person, SignedIn, Standing};

/// A day, in seconds.
pub(crate) const DAY: Time = 24 * 60 * 60;

/// Why the books were not read or changed.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Refused(#[from] Rejection),
    /// A refusal, with more of its cause.
    #[error("{0}: {1}")]
    Explained(Rejection, String),
    /// A refusal whose usual words would mislead, with others in their place.
    #[error("{1}")]
    Reworded(Rejection, String),
    /// The member is banned for this much longer.
    #[error("{rejection}: it ends in {left}", rejection = Rejection::Banned, left = humantime::format_duration(*.0))]
    Banned(Duration),
    #[error(transparent)]
    Store(#[from] rusqlite::Error),
}

/// What the books give.
pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The world's time, in milliseconds since 1970.
pub(crate) fn now_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

/// The same in seconds.
pub(crate) fn now() -> Time {
    now_ms() / 1000
}

/// A line as it may be shown: without control characters, and cut to so many others.
pub(crate) fn one_line(text: &str, length: usize) -> String {
    text.replace(char::is_control, " ").trim().chars().take(length).collect()
}

/// Runs one statement, and says whether it changed any row.
fn change(books: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<bool> {
    Ok(books.prepare_cached(sql)?.execute(values)? > 0)
}

/// Reads each row of a query.
fn rows<T>(
    books: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    books.prepare_cached(sql)?.query_map(values, read)?.collect()
}

/// The first row of a query as a tuple, if it has one.
fn row<T>(books: &Connection, sql: &str, values: impl Params) -> rusqlite::Result<Option<T>>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    books.prepare_cached(sql)?.query_row(values, |row| row.try_into()).optional()
}

/// The first column of that row.
fn value<T: rusqlite::types::FromSql>(
    books: &Connection,
    sql: &str,
    values: impl Params,
) -> rusqlite::Result<Option<T>> {
    Ok(row::<(T,)>(books, sql, values)?.map(|(value,)| value))
}

/// Reads the text of a column that holds JSON.
fn parse<T: DeserializeOwned>(text: &str) -> rusqlite::Result<T> {
    serde_json::from_str(text).map_err(|cause| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
}
