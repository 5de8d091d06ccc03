//! Answers the requests about tournaments. The [`director`](super::director) does the rest.

use rusqlite::Connection;
use wargame_common::club::{ClubReply, MAX_SWISS_ROUNDS, MemberId, ROWS_A_PAGE, Rules, Stage, TournamentId};
use wargame_common::protocol::{MAX_NAME_LENGTH, Rejection};
use wargame_common::visible::{is_hidden, shows_nothing};

use super::{Answer, Asker, done};
use crate::budget::Allowance;
use crate::club::moderation::{self, Deed};
use crate::club::tournament::{Tournament, stored};
use crate::club::{self, Error};
use crate::games;
use crate::runtime::GameKind;
use crate::wire::denial::Denial;
use crate::wire::input::ClubOrder;

pub(super) async fn list(asker: &Asker, page: u32) -> Answer {
    let mut rows = asker.read(move |books| Ok(stored::page(books, page)?)).await?;
    let next = (rows.len() > ROWS_A_PAGE).then_some(i64::from(page) + 1);
    rows.truncate(ROWS_A_PAGE);
    Ok(ClubReply { tournaments: Some(rows), next, ..ClubReply::default() })
}

pub(super) async fn show(asker: &Asker, id: TournamentId, round: Option<usize>) -> Answer {
    let view = asker.read(move |books| stored::view(books, id, round)).await?;
    Ok(ClubReply { tournament: Some(view), ..ClubReply::default() })
}

pub(super) async fn create(asker: &Asker, mut rules: Rules) -> Answer {
    let options = &asker.shared.options;
    let game: GameKind = games::named(&rules.game).ok_or(Rejection::NoSuchGame)?;
    let (least, most) = (game.players)(options)?.into_inner();
    rules.name = rules.name.trim().into();
    if shows_nothing(&rules.name) || rules.name.contains(is_hidden) || rules.name.chars().count() > MAX_NAME_LENGTH {
        return Err(Denial::option(&format!("`name` has 1 to {MAX_NAME_LENGTH} characters that show")));
    }
    let longest = options.limits.away.as_secs();
    if [Some(rules.clock), rules.away_limit]
        .into_iter()
        .flatten()
        .any(|seconds| !(1..=longest).contains(&seconds.into()))
    {
        return Err(Denial::option(&format!("`clock` and `away_limit` are from 1 to {longest} seconds")));
    }
    if rules.rounds.is_some_and(|rounds| !(1..=MAX_SWISS_ROUNDS).contains(&rounds)) {
        return Err(Denial::option(&format!("`rounds` is from 1 to {MAX_SWISS_ROUNDS}")));
    }
    asker.spend(Allowance::Challenges)?;
    let tournament = Tournament::new(rules, asker.member()?.id, (least.into(), most.into()));
    let id = asker.write(move |books| stored::add(books, &tournament)).await?;
    asker.shared.club.change_hall(|hall| hall.tournament_news += 1);
    Ok(ClubReply { id: Some(id), ..ClubReply::default() })
}

/// Changes a tournament in one transaction, and gives it as it then is.
async fn change(
    asker: &Asker,
    id: TournamentId,
    change: impl FnOnce(&Connection, &mut Tournament) -> club::Result<()> + Send + 'static,
) -> Result<Tournament, Denial> {
    let write = move |books: &Connection| {
        let mut tournament = stored::load(books, id)?;
        change(books, &mut tournament)?;
        stored::save(books, id, &tournament)?;
        Ok(tournament)
    };
    let changed = asker.write(write).await?;
    asker.shared.club.note_tournament_change();
    Ok(changed)
}

pub(super) async fn enter(asker: &Asker, id: TournamentId) -> Answer {
    let member = asker.member()?.id;
    let enter = move |books: &Connection, tournament: &mut Tournament| {
        if club::members::avoided_by(books, member)?.contains(&tournament.organiser) {
            return Err(Rejection::Blocked.into());
        }
        tournament.enter(member)
    };
    change(asker, id, enter).await?;
    done()
}

pub(super) async fn leave(asker: &Asker, id: TournamentId) -> Answer {
    let member = asker.member()?.id;
    let withdraw = move |_: &Connection, tournament: &mut Tournament| {
        tournament.withdraw(member);
        Ok(())
    };
    let tournament = change(asker, id, withdraw).await?;
    if let Some(table) = tournament.table_of(member) {
        let _or_absence_loses_it = asker.order(table, ClubOrder::Resign(member)).await;
    }
    done()
}

/// Withdraws a member who is banned for so many seconds from the tournaments that would have to wait for them.
///
/// A moderator must not gain by that, so it leaves alone those that the asker has entered.
pub(super) async fn withdraw_banned(asker: &Asker, member: MemberId, seconds: u32) -> Result<(), Denial> {
    let moderator = asker.member_id();
    let must_go = move |tournament: &Tournament| {
        let is_own = tournament.entrants.iter().any(|entrant| Some(entrant.member) == moderator);
        tournament.stage == Stage::Running && tournament.rules.clock < seconds && !is_own
    };
    let tables = asker.shared.write_books(move |books| stored::withdraw_where(books, member, must_go)).await?;
    asker.shared.club.note_tournament_change();
    for table in tables {
        let _or_absence_loses_it = asker.order(&table, ClubOrder::Resign(member)).await;
    }
    Ok(())
}

/// Does what only its organiser or a moderator may. A moderator's act is recorded.
async fn direct(
    asker: &Asker,
    id: TournamentId,
    act: &'static str,
    step: fn(&mut Tournament) -> club::Result<()>,
) -> Answer {
    let member = asker.member_id();
    let is_moderator = asker.is_moderator();
    let direct = move |books: &Connection, tournament: &mut Tournament| {
        if member != Some(tournament.organiser) {
            if !is_moderator {
                return Err(Error::Refused(Rejection::NotAllowed));
            }
            moderation::record(
                books,
                &Deed { moderator: member, act, target: tournament.rules.name.clone(), ..Deed::default() },
            )?;
        }
        step(tournament)
    };
    change(asker, id, direct).await?;
    done()
}

pub(super) async fn start(asker: &Asker, id: TournamentId) -> Answer {
    direct(asker, id, "start_tournament", Tournament::start).await
}

/// The games under way go on, and no longer count in it.
pub(super) async fn stop(asker: &Asker, id: TournamentId) -> Answer {
    let stop = |tournament: &mut Tournament| {
        tournament.stage = Stage::Over;
        Ok(())
    };
    direct(asker, id, "stop_tournament", stop).await
}
