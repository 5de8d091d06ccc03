//! Answers for profiles and leaderboards.

use rusqlite::Connection;
use wargame_common::club::{ClubReply, ROWS_A_PAGE, Time};
use wargame_common::protocol::Rejection;

use super::{Answer, Asker};
use crate::club::{self, members, profiles};
use crate::games;
use crate::runtime::GameKind;

pub(super) async fn profile(asker: &Asker, name: String, from: Option<i64>) -> Answer {
    let own = asker.member_id();
    let read = move |books: &Connection| {
        let member = members::named(books, &name)?;
        Ok((member, members::standing(books, member)?, profiles::profile(books, member, own, from)?))
    };
    let (member, standing, (mut profile, next)) = asker.read(read).await?;
    profile.online = asker.shared.club.hall().member(member).is_some();
    profile.moderator = standing.is_moderator;
    profile.blocked = asker.member().is_ok_and(|own| !own.hears(Some(member)));
    if own == Some(member) || asker.is_moderator() {
        profile.muted_for = seconds_until(standing.muted_until);
        profile.banned_for = seconds_until(standing.banned_until);
    }
    Ok(ClubReply { profile: Some(profile), next, ..ClubReply::default() })
}

pub(super) async fn find_members(asker: &Asker, start: String) -> Answer {
    let names = asker.read(move |books| Ok(members::names_starting(books, &start, ROWS_A_PAGE)?)).await?;
    Ok(ClubReply { members: Some(names), ..ClubReply::default() })
}

/// None for a time that has come.
fn seconds_until(end: Time) -> Option<u32> {
    u32::try_from(end - club::now()).ok().filter(|seconds| *seconds > 0)
}

pub(super) async fn leaderboard(asker: &Asker, game: String, page: u32, is_csv: bool) -> Answer {
    games::named::<GameKind>(&game).ok_or(Rejection::NoSuchGame)?;
    if is_csv {
        let file = asker.read(move |books| Ok(profiles::leaderboard_csv(books, &game)?)).await?;
        return Ok(ClubReply { file: Some(file), ..ClubReply::default() });
    }
    let skipped = u64::from(page) * ROWS_A_PAGE as u64;
    let mut rows = asker.read(move |books| Ok(profiles::leaderboard(books, &game, skipped, ROWS_A_PAGE + 1)?)).await?;
    let next = (rows.len() > ROWS_A_PAGE).then_some(i64::from(page) + 1);
    rows.truncate(ROWS_A_PAGE);
    Ok(ClubReply { leaderboard: Some(rows), next, ..ClubReply::default() })
}
