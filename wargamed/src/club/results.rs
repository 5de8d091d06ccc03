//! The results of members' games, with the ratings and the tallies that follow from them.

use std::cmp::Ordering;

use rusqlite::Connection;
use serde_json::json;
use wargame_common::club::MemberId;
use wargame_common::protocol::{RecordId, Rejection};

use super::rating::{self, Skill};
use super::{Result, change, now, parse, row, rows, value};

/// The place of a player who never came to a game that the daemon had started.
pub(crate) const NO_SHOW: u8 = 0;

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameResult {
    pub(crate) number: u32,
    pub(crate) game: &'static str,
    pub(crate) is_rated: bool,
    /// Whether anyone may find its replay.
    pub(crate) is_public: bool,
    /// By seat, a place from 1, or [`NO_SHOW`]. Those who tie share one.
    pub(crate) places: Vec<u8>,
}

/// A member in a result.
#[derive(Clone, Copy)]
struct Placing {
    member: MemberId,
    place: u8,
}

/// Stores a result and rates it, unless that has been done.
pub(super) fn record(books: &Connection, table: &str, result: &GameResult) -> rusqlite::Result<()> {
    let GameResult { number, game, is_rated, is_public, places } = result;
    let insert = "INSERT INTO results (table_id, number, game, ended_at, places, is_public) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT DO NOTHING RETURNING id";
    let inserted = value::<i64>(books, insert, (table, number, game, now(), json!(places).to_string(), is_public))?;
    let Some(id) = inserted else { return Ok(()) };

    let sittings = "SELECT member, seat FROM sittings WHERE table_id = ? AND number = ?";
    let placings = rows(books, sittings, (table, number), |row| {
        let (member, seat): (_, u8) = row.try_into()?;
        let place = places.get(usize::from(seat).wrapping_sub(1)).filter(|place| **place != NO_SHOW);
        Ok(Placing { member, place: place.copied().unwrap_or(places.len() as u8) })
    })?;
    for Placing { member, place } in &placings {
        let insert = "INSERT OR IGNORE INTO placings (member, result, game, place) VALUES (?, ?, ?, ?)";
        change(books, insert, (member, id, game, place))?;
    }
    tally(books, &placings, 1)?;
    if *is_rated && placings.len() > 1 && !places.contains(&NO_SHOW) {
        rate(books, id, game, &placings)?;
    }
    Ok(())
}

/// Adds a game to what each member has won and lost against each other one, or with -1 takes it away.
fn tally(books: &Connection, placings: &[Placing], by: i32) -> rusqlite::Result<()> {
    let upsert = "INSERT INTO rivals VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT DO UPDATE SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5";
    for own in placings {
        for other in placings.iter().filter(|other| other.member != own.member) {
            let count = |ordering: Ordering| if own.place.cmp(&other.place) == ordering { by } else { 0 };
            let [wins, draws, losses] = [Ordering::Less, Ordering::Equal, Ordering::Greater].map(count);
            change(books, upsert, (own.member, other.member, wins, draws, losses))?;
        }
    }
    Ok(())
}

fn rate(books: &Connection, result: i64, game: &str, placings: &[Placing]) -> rusqlite::Result<()> {
    let mut players = Vec::new();
    for Placing { member, place } in placings {
        let known = row(books, "SELECT mean, deviation FROM ratings WHERE member = ? AND game = ?", (member, game))?;
        players.push((known.map_or_else(Skill::new, |(rating, uncertainty)| Skill { rating, uncertainty }), *place));
    }
    for ((Placing { member, .. }, (before, _)), after) in
        placings.iter().zip(&players).zip(rating::after_game(&players))
    {
        let upsert = "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1)
            ON CONFLICT DO UPDATE SET mean = ?3, deviation = ?4, games = games + 1";
        change(books, upsert, (member, game, after.rating, after.uncertainty))?;
        let update = "UPDATE placings SET mean = ?, change = ? WHERE member = ? AND result = ?";
        change(books, update, (after.rating, after.rating - before.rating, member, result))?;
    }
    Ok(())
}

/// Gives each player back what a result changed. Later games are not rated again.
pub(crate) fn annul(books: &Connection, RecordId { table, number }: &RecordId) -> Result<()> {
    let update =
        "UPDATE results SET is_annulled = 1 WHERE table_id = ? AND number = ? AND NOT is_annulled RETURNING id";
    let missing = || super::Error::Reworded(Rejection::NoSuchRecord, "no result there still counts".into());
    let id: i64 = value(books, update, (table, number))?.ok_or_else(missing)?;
    let placings = rows(books, "SELECT member, place FROM placings WHERE result = ?", [id], |row| {
        Ok(Placing { member: row.get(0)?, place: row.get(1)? })
    })?;
    tally(books, &placings, -1)?;
    for statement in [
        "UPDATE ratings SET mean = ratings.mean - change, games = games - 1 FROM placings
            WHERE result = ? AND change NOTNULL AND (placings.member, placings.game) = (ratings.member, ratings.game)",
        "UPDATE placings AS later SET mean = later.mean - own.change FROM placings AS own
            WHERE own.result = ? AND own.change NOTNULL
                AND (later.member, later.game) = (own.member, own.game) AND later.result > own.result",
        "DELETE FROM ratings WHERE games = 0 AND member IN (SELECT member FROM placings WHERE result = ?)",
        "UPDATE placings SET mean = NULL, change = NULL WHERE result = ?",
    ] {
        change(books, statement, [id])?;
    }
    Ok(())
}

/// Whether a member had a place in this game.
pub(crate) fn has_played(books: &Connection, member: MemberId, record: &RecordId) -> rusqlite::Result<bool> {
    let query =
        "SELECT 1 FROM results CROSS JOIN placings ON result = id WHERE table_id = ? AND number = ? AND member = ?";
    Ok(value::<i64>(books, query, (&record.table, record.number, member))?.is_some())
}

/// The places in a table's first game, once that has ended. If it has been annulled, there are none.
pub(crate) fn places_at(books: &Connection, table: &str) -> rusqlite::Result<Option<Vec<u8>>> {
    let query = "SELECT iif(is_annulled, '[]', places) FROM results WHERE table_id = ? AND number = 0";
    value::<String>(books, query, [table])?.map(|places| parse(&places)).transpose()
}
