//! Tournaments in the store, and as peers see them.

use rusqlite::Connection;
use serde_json::json;
use wargame_common::club::{
    MemberId, PairingView, ROWS_A_PAGE, Stage, Standing, TournamentId, TournamentSummary, TournamentView,
};
use wargame_common::protocol::Rejection;

use super::standings::Score;
use super::{Pairing, Tournament};
use crate::club::{Error, Result, change, members, parse, rows, value};

/// The most tournaments that one member may have unfinished.
const MAX_UNFINISHED: i64 = 5;

/// Stores a new tournament.
pub(crate) fn add(books: &Connection, tournament: &Tournament) -> Result<TournamentId> {
    let unfinished = "SELECT count(*) FROM tournaments WHERE stage < 2 AND organiser = ?";
    if value(books, unfinished, [tournament.organiser])? >= Some(MAX_UNFINISHED) {
        return Err(Error::Explained(Rejection::LimitReached, format!("a member may run {MAX_UNFINISHED} at once")));
    }
    let insert = "INSERT INTO tournaments VALUES (NULL, 0, ?, ?)";
    change(books, insert, (tournament.organiser, json!(tournament).to_string()))?;
    Ok(books.last_insert_rowid())
}

/// Reads one.
pub(crate) fn load(books: &Connection, id: TournamentId) -> Result<Tournament> {
    let state: Option<String> = value(books, "SELECT state FROM tournaments WHERE id = ?", [id])?;
    Ok(parse(&state.ok_or(Rejection::NoSuchTournament)?)?)
}

/// Writes one. One that has ended before its first round is forgotten.
pub(crate) fn save(books: &Connection, id: TournamentId, tournament: &Tournament) -> rusqlite::Result<()> {
    if tournament.stage == Stage::Over && tournament.rounds.is_empty() {
        return change(books, "DELETE FROM tournaments WHERE id = ?", [id]).map(drop);
    }
    let update = "UPDATE tournaments SET stage = ?, state = ? WHERE id = ?";
    change(books, update, (tournament.stage as u8, json!(tournament).to_string(), id)).map(drop)
}

/// Those that are running.
pub(crate) fn running(books: &Connection) -> rusqlite::Result<Vec<TournamentId>> {
    rows(books, "SELECT id FROM tournaments WHERE stage = 1", [], |row| row.get(0))
}

/// Withdraws a member from all that are not over, and cancels those of theirs that have not started.
pub(crate) fn forget_member(books: &Connection, member: MemberId) -> Result<()> {
    change(books, "DELETE FROM tournaments WHERE stage = 0 AND organiser = ?", [member])?;
    withdraw_where(books, member, |_| true).map(drop)
}

/// Withdraws a member from those of their unfinished tournaments that pass a test. Gives their tables there.
pub(crate) fn withdraw_where(
    books: &Connection,
    member: MemberId,
    passes: impl Fn(&Tournament) -> bool,
) -> Result<Vec<String>> {
    let entered = "SELECT id FROM tournaments
        WHERE stage < 2 AND EXISTS (SELECT 1 FROM json_each(state, '$.entrants') WHERE value ->> 'member' = ?)";
    let mut tables = Vec::new();
    for id in rows(books, entered, [member], |row| row.get(0))? {
        let mut tournament = load(books, id)?;
        if passes(&tournament) {
            tournament.withdraw(member);
            save(books, id, &tournament)?;
            tables.extend(tournament.table_of(member).map(str::to_owned));
        }
    }
    Ok(tables)
}

/// Takes the game at this table out of the standings of any tournament that it was played in.
pub(crate) fn annul(books: &Connection, table: &str) -> Result<()> {
    let query = "SELECT charter ->> '$.terms.tournament' FROM tables WHERE id = ? AND json_valid(charter)";
    let Some(id) = value::<Option<TournamentId>>(books, query, [table])?.flatten() else { return Ok(()) };
    let mut tournament = load(books, id)?;
    tournament.note_result(table, Vec::new());
    Ok(save(books, id, &tournament)?)
}

/// Whether a table is open, if it has ever been made.
pub(crate) fn is_table_open(books: &Connection, table: &str) -> rusqlite::Result<Option<bool>> {
    value(books, "SELECT standing = 'open' FROM tables WHERE id = ?", [table])
}

fn summary(books: &Connection, id: TournamentId, tournament: &Tournament) -> rusqlite::Result<TournamentSummary> {
    Ok(TournamentSummary {
        id,
        rules: tournament.rules.clone(),
        stage: tournament.stage,
        organiser: members::name_of(books, tournament.organiser)?,
        created_at: tournament.created_at,
        entrants: tournament.entrants.len(),
    })
}

/// A page of them, and one more if there is another page: the open, then the running, then the finished.
pub(crate) fn page(books: &Connection, page: u32) -> rusqlite::Result<Vec<TournamentSummary>> {
    let query = "SELECT id, state FROM tournaments ORDER BY stage, id DESC LIMIT ? OFFSET ?";
    let length = ROWS_A_PAGE as i64;
    rows(books, query, (length + 1, i64::from(page) * length), |row| {
        summary(books, row.get(0)?, &parse(&row.get::<_, String>(1)?)?)
    })
}

/// The standings, with the pairings of one round: by default, the last.
pub(crate) fn view(books: &Connection, id: TournamentId, round: Option<usize>) -> Result<TournamentView> {
    let tournament = load(books, id)?;
    let names = tournament.entrants.iter().map(|entrant| members::name_of(books, entrant.member));
    let names = names.collect::<rusqlite::Result<Vec<_>>>()?;
    let scores = tournament.scores();
    let standing = |entry: usize| {
        let Score { points, buchholz, sonneborn_berger } = scores[entry];
        let withdrawn = tournament.entrants[entry].has_withdrawn;
        Standing { name: names[entry].clone(), points, buchholz, sonneborn_berger, withdrawn }
    };
    let pairing = |pairing: &Pairing| PairingView {
        table: pairing.table.clone(),
        players: pairing.players.iter().map(|entry| names[*entry].clone()).collect(),
        points: pairing.places.as_ref().map(|_| pairing.players.iter().map(|entry| pairing.points(*entry)).collect()),
    };
    let paired = tournament.rounds.len();
    let round = round.unwrap_or(paired).max(1).min(paired);
    Ok(TournamentView {
        summary: summary(books, id, &tournament)?,
        standings: tournament.ranking().into_iter().map(standing).collect(),
        rounds: tournament.round_count,
        paired,
        round,
        pairings: tournament.rounds[..round].last().into_iter().flatten().map(pairing).collect(),
    })
}
