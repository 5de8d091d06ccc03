//! What moderators and the admin do. Each act is recorded in the transaction that carries it out.

use std::net::IpAddr;

use rusqlite::Connection;
use wargame_common::club::{ClubReply, MemberId};
use wargame_common::fault::excerpt;
use wargame_common::protocol::{CloseReason, RecordId, Rejection};

use super::{Answer, Asker, account, done, home, tournaments};
use crate::base::Limits;
use crate::budget::Allowance;
use crate::club::codes::{self, Purpose};
use crate::club::moderation::{self, Deed};
use crate::club::tournament::stored;
use crate::club::{self, Person, chat, members, names, results};
use crate::wire::denial::Denial;
use crate::wire::input::ClubOrder;

/// Why a moderator may not close or annul a game in which they have a seat.
const OWN_GAME: &str = "nobody moderates their own game";

impl Asker {
    fn deed(&self, act: &'static str, seconds: Option<u32>, reason: Option<String>) -> Deed {
        Deed { moderator: self.member_id(), act, seconds, reason, ..Deed::default() }
    }

    /// Does something to the member of this name. Only the admin may do anything to a moderator.
    async fn act_on_member(
        &self,
        name: String,
        deed: Deed,
        act: impl FnOnce(&Connection, MemberId) -> club::Result<()> + Send + 'static,
    ) -> Result<Person, Denial> {
        let is_admin = self.is_admin();
        let write = move |books: &Connection| {
            let member = members::named(books, &name)?;
            let standing = members::standing(books, member)?;
            if standing.is_moderator && !is_admin {
                return Err(Rejection::NotAllowed.into());
            }
            act(books, member)?;
            moderation::record(books, &Deed { member: Some(member), target: standing.name, ..deed })?;
            Ok(member)
        };
        self.change_member(write).await
    }
}

/// Records an act that needs nothing else of the books. A daemon without a club records none.
pub(crate) async fn record(
    asker: &Asker,
    act: &'static str,
    target: String,
    reason: Option<String>,
) -> Result<(), Denial> {
    if asker.shared.options.club.is_none() {
        return Ok(());
    }
    let deed = Deed { target, ..asker.deed(act, None, reason) };
    asker.write(move |books| Ok(moderation::record(books, &deed)?)).await
}

pub(super) async fn report(asker: &Asker, table: Option<String>, line: u64) -> Answer {
    let reporter = asker.member()?.id;
    asker.spend(Allowance::Challenges)?;
    asker.write(move |books| moderation::report(books, reporter, table.as_deref(), line)).await?;
    recount_reports(asker).await?;
    done()
}

/// Takes from the books how many reports wait.
pub(super) async fn recount_reports(asker: &Asker) -> Result<(), Denial> {
    let shared = asker.shared.clone();
    // On the store's thread, so that an older count cannot replace a newer.
    let recount = move |books: &Connection| {
        let count = moderation::count_reports(books)?;
        shared.club.change_hall(|hall| hall.reports = count);
        Ok(())
    };
    Ok(asker.shared.write_books(recount).await?)
}

pub(super) async fn mute(asker: &Asker, name: String, seconds: u32, reason: Option<String>) -> Answer {
    let deed = asker.deed("mute", Some(seconds), reason);
    asker.act_on_member(name, deed, move |books, member| Ok(moderation::mute(books, member, seconds)?)).await?;
    done()
}

pub(super) async fn ban_member(asker: &Asker, name: String, seconds: u32, reason: Option<String>) -> Answer {
    let deed = asker.deed("ban", Some(seconds), reason);
    let person = asker
        .act_on_member(name, deed, move |books, member| Ok(moderation::ban_member(books, member, seconds)?))
        .await?;
    account::dismiss(asker, person.id, CloseReason::Banned, |_| seconds > 0);
    tournaments::withdraw_banned(asker, person.id, seconds).await?;
    done()
}

pub(super) async fn ban_address(asker: &Asker, typed: &str, seconds: u32, reason: Option<String>) -> Answer {
    let bad = |_| Denial::because(Rejection::BadAddress, &format!("`{}` is not an IP address", excerpt(typed)));
    ban(asker, typed.trim().parse().map_err(bad)?, seconds, reason).await
}

/// The guest is the newest who is connected under that name, or else the last who spoke under it in the lobby.
pub(super) async fn ban_guest(asker: &Asker, name: String, seconds: u32, reason: Option<String>) -> Answer {
    let connected = {
        let connections = asker.shared.connections();
        let guests = connections.iter().map(|(_, connection)| connection).filter(|it| it.signed_in.is_none());
        guests.filter(|guest| guest.name.as_deref().unwrap_or_default() == name).filter_map(|guest| guest.ip).last()
    };
    let spoken = asker.read(move |books| Ok(chat::address_of_guest(books, &name)?)).await?;
    ban(asker, connected.or(spoken).ok_or(Rejection::NoSuchMember)?, seconds, reason).await
}

/// Moderators who are signed in stay, so that none can be shut out by a ban of their own club's address.
async fn ban(asker: &Asker, address: IpAddr, seconds: u32, reason: Option<String>) -> Answer {
    let address = Limits::network_of(address);
    let deed = Deed { target: address.to_string(), ..asker.deed("ban", Some(seconds), reason) };
    let write = move |books: &Connection| {
        moderation::ban_address(books, address, seconds)?;
        moderation::record(books, &deed)?;
        Ok(moderation::address_bans(books)?)
    };
    let bans = asker.write(write).await?;
    asker.shared.club.change_hall(|hall| hall.address_bans = bans);
    let hall = asker.shared.club.hall();
    for (_, connection) in asker.shared.connections().iter() {
        let member = connection.signed_in.and_then(|(member, _)| hall.member(member));
        if connection.ip.is_some_and(|ip| hall.is_banned(ip)) && !member.is_some_and(|it| it.standing().is_moderator) {
            connection.dismiss(CloseReason::Banned);
        }
    }
    done()
}

pub(super) async fn rename(asker: &Asker, name: String, new_name: &str, reason: Option<String>) -> Answer {
    let new_name = names::check(new_name)?;
    let deed = asker.deed("rename", None, reason);
    let person =
        asker.act_on_member(name, deed, move |books, member| members::rename(books, member, &new_name)).await?;
    asker.order_tables_of(person.id, || ClubOrder::Refresh(person.clone())).await?;
    home::reload_chat(asker).await?;
    done()
}

pub(super) async fn close_table(asker: &Asker, table: String, reason: Option<String>) -> Answer {
    let handle = asker.shared.named_table(&table, &asker.account).await?;
    let sits_there = |member| asker.shared.lobby().tables_of(member).any(|listing| listing.table == table);
    if asker.member_id().is_some_and(sits_there) {
        return Err(Denial::because(Rejection::NotAllowed, OWN_GAME));
    }
    record(asker, "close_table", table, reason).await?;
    if handle.close(CloseReason::ClosedByAdmin).await { done() } else { Err(Rejection::StoreFailed.into()) }
}

pub(super) async fn annul(asker: &Asker, record: RecordId, reason: Option<String>) -> Answer {
    let deed = Deed { target: format!("{}/{}", record.table, record.number), ..asker.deed("annul", None, reason) };
    let write = move |books: &Connection| {
        if let Some(moderator) = deed.moderator
            && results::has_played(books, moderator, &record)?
        {
            return Err(club::Error::Explained(Rejection::NotAllowed, OWN_GAME.into()));
        }
        results::annul(books, &record)?;
        stored::annul(books, &record.table)?;
        Ok(moderation::record(books, &deed)?)
    };
    asker.write(write).await?;
    asker.shared.club.note_tournament_change();
    done()
}

pub(super) async fn reports(asker: &Asker) -> Answer {
    let reports = asker.read(|books| Ok(moderation::reports(books)?)).await?;
    Ok(ClubReply { reports: Some(reports), ..ClubReply::default() })
}

pub(super) async fn settle_report(asker: &Asker, id: i64) -> Answer {
    let deed = Deed { target: id.to_string(), ..asker.deed("settle_report", None, None) };
    let write = move |books: &Connection| {
        let member = moderation::settle_report(books, id)?;
        Ok(moderation::record(books, &Deed { member, ..deed })?)
    };
    asker.write(write).await?;
    recount_reports(asker).await?;
    done()
}

pub(super) async fn acts(asker: &Asker, from: Option<i64>) -> Answer {
    let (acts, next) = asker.read(move |books| Ok(moderation::acts(books, from)?)).await?;
    Ok(ClubReply { acts: Some(acts), next, ..ClubReply::default() })
}

pub(super) async fn invite(asker: &Asker) -> Answer {
    let deed = asker.deed("invite", None, None);
    let write = move |books: &Connection| {
        moderation::record(books, &deed)?;
        Ok(codes::issue(books, Purpose::Invitation, None)?)
    };
    Ok(ClubReply { code: Some(asker.write(write).await?), ..ClubReply::default() })
}

pub(super) async fn appoint(asker: &Asker, name: String, is_moderator: bool) -> Answer {
    let deed = asker.deed(if is_moderator { "appoint" } else { "dismiss" }, None, None);
    asker
        .act_on_member(name, deed, move |books, member| Ok(moderation::set_moderator(books, member, is_moderator)?))
        .await?;
    done()
}

pub(super) async fn reset_code(asker: &Asker, name: String) -> Answer {
    let deed = asker.deed("reset_code", None, None);
    let write = move |books: &Connection| {
        let member = members::named(books, &name)?;
        moderation::record(books, &Deed { member: Some(member), target: members::name_of(books, member)?, ..deed })?;
        Ok(codes::issue(books, Purpose::Reset, Some(member))?)
    };
    Ok(ClubReply { code: Some(asker.write(write).await?), ..ClubReply::default() })
}
