//! The home screen: a member's games and challenges, who is here, and the lobby's chat. All of it is in memory.

use wargame_common::club::{ClubReply, Home, MemberId, OwnTable};
use wargame_common::game::Seat;
use wargame_common::protocol::{Listing, MAX_CHAT_LENGTH, Rejection, Status};

use super::{Answer, Asker, done};
use crate::budget::{Allowance, Demand};
use crate::club::chat::{self, Author};
use crate::club::one_line;
use crate::lobby::Lobby;
use crate::wire::denial::Denial;
use crate::wire::input::ClubOrder;

/// How many of those who are here are named.
const PRESENT_SHOWN: usize = 50;
/// The most games, and the most challenges, that are listed.
const TABLES_SHOWN: usize = 200;

/// A member's unfinished games, with those that wait for them first.
fn own_tables(lobby: &Lobby, member: MemberId) -> Vec<OwnTable> {
    let own_table = |listing: &Listing| {
        let is_own = |seat: &Seat| {
            listing.seats[seat.index()].as_ref().is_some_and(|it| it.member == Some(member) && it.bot.is_none())
        };
        let seat = Seat::all(listing.seats.len() as u8).find(is_own)?;
        Some(OwnTable { listing: listing.clone(), seat, your_turn: listing.awaits.contains(&seat) })
    };
    let unfinished = lobby.tables_of(member).filter(|listing| listing.status != Status::Over);
    let mut tables: Vec<_> = unfinished.filter_map(own_table).collect();
    tables.sort_by_key(|table| (!table.your_turn, table.listing.status != Status::Playing));
    tables.truncate(TABLES_SHOWN);
    tables
}

/// The home screen as the asker sees it now.
pub(crate) fn compose(asker: &Asker) -> Result<Home, Rejection> {
    let club = asker.shared.club_options()?;
    let member = asker.member().ok();
    let mut home = Home {
        name: club.name.clone(),
        registration: club.registration,
        guests: club.guests,
        secure: asker.check_secure().is_ok(),
        account: member.map(|member| member.name()),
        moderator: asker.is_moderator(),
        ..Home::default()
    };
    if let Some(member) = member {
        let lobby = asker.shared.lobby();
        let is_challenge = |listing: &&Listing| {
            let mut challengers = listing.seats.iter().flatten().peekable();
            listing.challenged == Some(member.id)
                && challengers.peek().is_some()
                && challengers.all(|it| member.hears(it.member))
        };
        home.tables = own_tables(&lobby, member.id);
        home.challenges = lobby.tables_of(member.id).filter(is_challenge).take(TABLES_SHOWN).cloned().collect();
    }
    if member.is_some() || club.guests {
        let hall = asker.shared.club.hall();
        let heard = hall.chat.iter().filter(|said| member.is_none_or(|member| member.hears(said.member)));
        home.chat = heard.map(|said| said.line.clone()).collect();
        home.present = hall.present().take(PRESENT_SHOWN).collect();
        home.present_count = hall.present_count();
        home.reports = if home.moderator { hall.reports } else { 0 };
        home.tournament_news = hall.tournament_news;
    }
    Ok(home)
}

pub(super) async fn answer(asker: &Asker) -> Answer {
    asker.account.enter(Demand::Reading, None).await?;
    Ok(ClubReply { home: Some(asker.account.timed(|| compose(asker))?), ..ClubReply::default() })
}

pub(super) async fn my_tables(asker: &Asker) -> Answer {
    asker.account.enter(Demand::Reading, None).await?;
    let member = asker.member()?.id;
    let tables = asker.account.timed(|| own_tables(&asker.shared.lobby(), member));
    Ok(ClubReply { tables: Some(tables), ..ClubReply::default() })
}

pub(super) async fn say(asker: &Asker, text: &str) -> Answer {
    let text = one_line(text, MAX_CHAT_LENGTH);
    if text.is_empty() {
        return done();
    }
    asker.spend(Allowance::LobbyChat)?;
    let guest = || Author::Guest(asker.typed_name.clone().unwrap_or_default(), asker.address);
    let author = asker.member_id().map_or_else(guest, Author::Member);
    asker.write(move |books| Ok(chat::say(books, &author, &text)?)).await?;
    reload_chat(asker).await?;
    done()
}

/// Takes the lobby's last lines from the books.
pub(super) async fn reload_chat(asker: &Asker) -> Result<(), Denial> {
    let shared = asker.shared.clone();
    // On the store's thread, so that an older list cannot replace a newer.
    let reload = move |books: &rusqlite::Connection| {
        let lines = chat::last_lines(books)?;
        shared.club.change_hall(|hall| hall.chat = lines);
        Ok(())
    };
    Ok(asker.shared.write_books(reload).await?)
}

pub(super) async fn decline(asker: &Asker, table: &str) -> Answer {
    let member = asker.member()?.id;
    let is_challenged = asker.shared.lobby().listing(table).is_some_and(|listing| listing.challenged == Some(member));
    if is_challenged && asker.order(table, ClubOrder::Decline(member)).await? {
        done()
    } else {
        Err(Rejection::NoSuchTable.into())
    }
}
