//! The task that runs tournaments: it takes in results, pairs each round, and opens its tables.
//!
//! It keeps nothing of its own. A round's tables get their ids in the store before they are made, so after a crash it
//! finds which are missing, and makes each once.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;
use tokio::time::sleep;
use tracing::{error, info};
use wargame_common::club::{MemberId, Stage, TournamentId};
use wargame_common::protocol::{Create, Rejection, Status};

use crate::budget::Lane;
use crate::club::tournament::{Tournament, stored};
use crate::club::{self, Error, Person, members, results};
use crate::games;
use crate::runtime::{GameKind, Shared, TableOrder};
use crate::wire::denial::Denial;
use crate::wire::input::ClubOrder;

/// The least time between two looks at the tournaments, however many games end.
const PACE: Duration = Duration::from_millis(100);
/// When to look again after a failure.
const RETRY: Duration = Duration::from_secs(5);
/// By default, a player may stay away for the longer of these two.
const AWAY_CLOCKS: u32 = 3;
const LEAST_AWAY_SECONDS: u32 = 5 * 60;

/// Starts the task, if the daemon has a club.
pub(crate) fn start(shared: &Arc<Shared>) {
    if shared.options.club.is_some() {
        shared.spawn(run(shared.clone()));
    }
}

async fn run(shared: Arc<Shared>) {
    loop {
        let turn = shared.accounts.unknown().free_turn();
        let running = shared.read_books(&turn, |books| Ok(stored::running(books)?)).await;
        if let Err(cause) = &running {
            error!(%cause, "cannot list the tournaments");
        }
        let mut has_failed = running.is_err();
        for id in running.unwrap_or_default() {
            if let Err(denial) = attend_to(&shared, id).await {
                error!(tournament = id, cause = denial.message, "a tournament is held up, and will be tried again");
                has_failed = true;
            }
        }
        sleep(if has_failed { RETRY } else { PACE }).await;
        if !has_failed {
            shared.club.tournament_alarm.notified().await;
        }
    }
}

/// A tournament as it is stored, and as it should be now.
fn look_at(books: &Connection, id: TournamentId) -> club::Result<(Tournament, Tournament)> {
    let before = stored::load(books, id)?;
    let mut after = before.clone();
    for (table, _) in before.under_way() {
        // In this order, since a table's result is stored before it closes.
        let is_closed = stored::is_table_open(books, table)? == Some(false);
        if let Some(places) = results::places_at(books, table)?.or(is_closed.then(Vec::new)) {
            after.note_result(table, places);
        }
    }
    after.advance(TableOrder::fresh_id);
    Ok((before, after))
}

async fn attend_to(shared: &Arc<Shared>, id: TournamentId) -> Result<(), Denial> {
    let turn = shared.accounts.unknown().turn(Lane::Work).await;
    let (before, tournament) = shared.read_books(&turn, move |books| look_at(books, id)).await?;
    drop(turn);
    if before != tournament {
        let after = tournament.clone();
        // A request may have changed it meanwhile. That has rung the alarm, so it is looked at again.
        let save = move |books: &Connection| {
            let is_unchanged = stored::load(books, id)? == before;
            if is_unchanged {
                stored::save(books, id, &after)?;
            }
            Ok(is_unchanged)
        };
        if !shared.write_books(save).await? {
            shared.club.tournament_alarm.notify_one();
            return Ok(());
        }
        info!(tournament = id, round = tournament.rounds.len(), is_over = tournament.stage == Stage::Over, "goes on");
    } else if tournament.under_way().all(|(table, _)| has_started(shared, table)) {
        return Ok(());
    }
    for (table, pairing) in tournament.under_way().filter(|(table, _)| !has_started(shared, table)) {
        let players = pairing.players.iter().map(|entry| tournament.entrants[*entry].member).collect();
        open_table(shared, id, &tournament, table, players).await?;
    }
    shared.club.change_hall(|hall| hall.tournament_news += 1);
    Ok(())
}

fn has_started(shared: &Shared, table: &str) -> bool {
    shared.lobby().listing(table).is_some_and(|listing| listing.status != Status::Waiting)
}

/// Makes a table, unless it has been made, and starts its game with these members.
async fn open_table(
    shared: &Arc<Shared>,
    id: TournamentId,
    tournament: &Tournament,
    table: &str,
    players: Vec<MemberId>,
) -> Result<(), Denial> {
    let turn = shared.accounts.unknown().free_turn();
    let known = shared.wake(table, turn.clone());
    let table = table.to_owned();
    let read = {
        let table = table.clone();
        move |books: &Connection| {
            let people = players.into_iter().map(|member| person(books, member)).collect::<club::Result<_>>()?;
            Ok((people, stored::is_table_open(books, &table)?.is_some()))
        }
    };
    let (people, has_been_made) = shared.read_books(&turn, read).await?;
    let handle = match known {
        Some(handle) => handle,
        // It has just closed, which has rung the alarm.
        None if has_been_made => return Ok(()),
        None => {
            let create = request(shared, id, tournament)?;
            shared.create(TableOrder { id: table, create, challenged: None }, &turn).await?
        }
    };
    if handle.order(ClubOrder::Start(people)).await { Ok(()) } else { Err(Rejection::StoreFailed.into()) }
}

/// A member whose account has just been deleted gets a seat without a name, and never comes.
fn person(books: &Connection, id: MemberId) -> club::Result<Person> {
    match members::standing(books, id) {
        Err(Error::Refused(_)) => Ok(club::Standing::default().person(id)),
        found => Ok(found?.person(id)),
    }
}

/// What makes one of a tournament's tables.
fn request(shared: &Shared, id: TournamentId, Tournament { rules, .. }: &Tournament) -> Result<Create, Rejection> {
    let game: GameKind = games::named(&rules.game).ok_or(Rejection::NoSuchGame)?;
    let longest = u32::try_from(shared.options.limits.away.as_secs()).unwrap_or(u32::MAX).max(1);
    let usual_away_limit = rules.clock.saturating_mul(AWAY_CLOCKS).max(LEAST_AWAY_SECONDS);
    let mut create = Create::new(&rules.game);
    create.options = (game.tournament_keys)();
    create.terms.tournament = Some(id);
    create.terms.rated = rules.rated;
    create.terms.clock = Some(rules.clock.min(longest));
    create.terms.away_limit = Some(rules.away_limit.unwrap_or(usual_away_limit).min(longest));
    Ok(create)
}
