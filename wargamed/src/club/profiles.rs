//! Profiles and leaderboards. No page costs more as the club grows.

use std::collections::BTreeMap;

use rusqlite::Connection;
use wargame_common::club::{MemberId, Opponent, PlayedGame, Profile, ROWS_A_PAGE, Ranked, Rating, Time};
use wargame_common::protocol::{RecordId, Rejection};

use super::results::NO_SHOW;
use super::{Result, now, parse, rating, row, rows};

/// How many games a rating's chart has.
const CHART_LENGTH: i64 = 100;
const OPPONENTS_SHOWN: i64 = 50;
/// The most rows in a leaderboard's file.
const MAX_EXPORTED: usize = 10_000;

/// A member's profile as `asker` sees it, with the games before `from`, and where the next page starts.
pub(crate) fn profile(
    books: &Connection,
    member: MemberId,
    asker: Option<MemberId>,
    from: Option<i64>,
) -> Result<(Profile, Option<i64>)> {
    let found = row(books, "SELECT name, joined_at, holiday_until FROM members WHERE id = ?", [member])?;
    let (name, joined_at, holiday_until): (_, _, Time) = found.ok_or(Rejection::NoSuchMember)?;
    let mut games = games(books, member, asker, from, ROWS_A_PAGE + 1)?;
    let next = games.get(ROWS_A_PAGE).map(|(id, _)| *id);
    games.truncate(ROWS_A_PAGE);
    let profile = Profile {
        name,
        joined_at,
        on_holiday: holiday_until > now(),
        ratings: ratings(books, member)?,
        opponents: opponents(books, member)?,
        games: games.into_iter().map(|(_, game)| game).collect(),
        ..Profile::default()
    };
    Ok((profile, next))
}

fn ratings(books: &Connection, member: MemberId) -> rusqlite::Result<BTreeMap<String, Rating>> {
    let history = "SELECT mean FROM placings INDEXED BY rating_history
        WHERE member = ? AND game = ? AND mean NOTNULL ORDER BY result DESC LIMIT ?";
    let ratings = rows(books, "SELECT game, mean, games FROM ratings WHERE member = ?", [member], |row| {
        let (game, mean, games): (String, _, _) = row.try_into()?;
        let mut history = rows(books, history, (member, &game, CHART_LENGTH), |row| row.get(0).map(rating::shown))?;
        history.reverse();
        Ok((game, Rating { rating: rating::shown(mean), games, provisional: rating::is_provisional(games), history }))
    })?;
    Ok(ratings.into_iter().collect())
}

fn opponents(books: &Connection, member: MemberId) -> rusqlite::Result<Vec<Opponent>> {
    let query = "SELECT name, wins, draws, losses FROM
        (SELECT *, wins + draws + losses AS games FROM rivals WHERE member = ? AND games > 0 ORDER BY games DESC LIMIT ?)
        CROSS JOIN members ON id = rival ORDER BY games DESC, skeleton";
    rows(books, query, (member, OPPONENTS_SHOWN), |row| {
        let (name, wins, draws, losses) = row.try_into()?;
        Ok(Opponent { name, wins, draws, losses })
    })
}

/// So many of a member's games from the newest, each with the number of its result.
pub(super) fn games(
    books: &Connection,
    member: MemberId,
    asker: Option<MemberId>,
    from: Option<i64>,
    count: usize,
) -> rusqlite::Result<Vec<(i64, PlayedGame)>> {
    let query =
        "SELECT result, table_id, number, results.game, ended_at, places, is_public, is_annulled, place, mean, change
        FROM placings CROSS JOIN results ON id = result WHERE member = ? AND result <= ? ORDER BY result DESC LIMIT ?";
    let players = "SELECT id, name FROM placings CROSS JOIN members ON id = member WHERE result = ? ORDER BY place";
    rows(books, query, (member, from.unwrap_or(i64::MAX), count as i64), |row| {
        let id = row.get("result")?;
        let players: Vec<(MemberId, String)> = rows(books, players, [id], |row| row.try_into())?;
        let may_see = row.get("is_public")? || players.iter().any(|(player, _)| Some(*player) == asker);
        let places: Vec<u8> = parse(&row.get::<_, String>("places")?)?;
        let rated = row.get::<_, Option<f64>>("mean")?.zip(row.get::<_, Option<f64>>("change")?);
        let game = PlayedGame {
            record: may_see.then_some(RecordId { table: row.get("table_id")?, number: row.get("number")? }),
            game: row.get("game")?,
            ended_at: row.get("ended_at")?,
            place: row.get("place")?,
            seats: places.len() as u8,
            drawn: places.iter().all(|place| *place == places[0] && *place != NO_SHOW),
            opponents: players.into_iter().filter(|(player, _)| *player != member).map(|(_, name)| name).collect(),
            change: rated.map(|(mean, change)| rating::shown(mean) - rating::shown(mean - change)),
            annulled: row.get("is_annulled")?,
        };
        Ok((id, game))
    })
}

/// So many rows of a game's leaderboard, after `skipped` others.
pub(crate) fn leaderboard(books: &Connection, game: &str, skipped: u64, count: usize) -> rusqlite::Result<Vec<Ranked>> {
    let query = "SELECT name, mean, games FROM
        (SELECT member, mean, games FROM ratings WHERE game = ? ORDER BY mean DESC, member LIMIT ? OFFSET ?)
        CROSS JOIN members ON id = member ORDER BY mean DESC, member";
    let mut rank = skipped;
    rows(books, query, (game, count as i64, skipped as i64), |row| {
        let (name, mean, games) = row.try_into()?;
        rank += 1;
        Ok(Ranked { rank, name, rating: rating::shown(mean), games, provisional: rating::is_provisional(games) })
    })
}

/// A game's leaderboard as CSV. A name starts with a letter or a digit, so no spreadsheet takes one for a formula.
pub(crate) fn leaderboard_csv(books: &Connection, game: &str) -> rusqlite::Result<String> {
    let mut file =
        csv::WriterBuilder::new().has_headers(false).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    file.write_record(["rank", "name", "rating", "games", "provisional"]).expect("it is written to memory");
    for row in leaderboard(books, game, 0, MAX_EXPORTED)? {
        file.serialize(row).expect("it is written to memory");
    }
    let bytes = file.into_inner().expect("it is written to memory");
    // Without the byte-order mark, Excel does not read it as UTF-8.
    Ok(format!("\u{feff}{}", String::from_utf8_lossy(&bytes)))
}
