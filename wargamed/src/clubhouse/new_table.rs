//! What the club adds to `create`: rated tables, challenges and quick games.

use wargame_common::club::{MemberId, is_slow};
use wargame_common::protocol::{Create, Listing, Rejection};

use super::Asker;
use crate::budget::Allowance;
use crate::club::{self, members};
use crate::runtime::TableOrder;
use crate::wire::denial::Denial;

/// How many waiting tables a quick game looks at, from the newest.
const MOST_SEARCHED: usize = 2000;

/// Checks that the asker may make such a table, and finds the member whom it challenges.
pub(crate) async fn prepare(asker: &Asker, mut create: Create) -> Result<TableOrder, Denial> {
    let terms = &mut create.terms;
    if terms.tournament.is_some() {
        return Err(Denial::option("`tournament` is the daemon's to set"));
    }
    if terms.quick && (terms.private || terms.hotseat || terms.opponent.is_some() || !create.options.is_empty()) {
        return Err(Denial::option("a quick game is public, and has the game's usual options"));
    }
    if terms.rated {
        asker.member()?;
    }
    let mut challenged = None;
    if let Some(name) = terms.opponent.take() {
        let (member, name) = find_opponent(asker, name).await?;
        challenged = Some(member).filter(|_| !terms.hotseat);
        terms.opponent = Some(name);
    }
    Ok(TableOrder { id: TableOrder::fresh_id(), create, challenged })
}

async fn find_opponent(asker: &Asker, name: String) -> Result<(MemberId, String), Denial> {
    let challenger = asker.member()?.id;
    if asker.member()?.is_muted() {
        return Err(Rejection::Muted.into());
    }
    asker.spend(Allowance::Challenges)?;
    let find = move |books: &rusqlite::Connection| {
        let member = members::named(books, &name)?;
        if member == challenger {
            return Err(Rejection::NotAllowed.into());
        }
        if members::standing(books, member)?.banned_until > club::now() {
            return Err(club::Error::Explained(Rejection::NotAllowed, "that member is banned".into()));
        }
        if members::avoided_by(books, challenger)?.contains(&member) {
            return Err(Rejection::Blocked.into());
        }
        Ok((member, members::name_of(books, member)?))
    };
    asker.read(find).await
}

/// The members whom a quick game must not pair the asker with.
pub(crate) async fn avoided(asker: &Asker) -> Result<Vec<MemberId>, Denial> {
    let Some(member) = asker.member_id() else { return Ok(Vec::new()) };
    asker.read(move |books| Ok(members::avoided_by(books, member)?)).await
}

/// The id of the table that has waited longest for such a quick game. In a live one, those who wait must be there.
pub(crate) fn waiting_table(
    asker: &Asker,
    Create { game, terms, .. }: &Create,
    avoided: &[MemberId],
) -> Option<String> {
    let suits = |listing: &&Listing| {
        let chairs = || listing.seats.iter().flatten();
        let is_alike = listing.terms.quick
            && listing.game == *game
            && (listing.terms.clock, listing.terms.rated) == (terms.clock, terms.rated);
        let is_awake = is_slow(terms.clock)
            || chairs().all(|chair| !chair.away || chair.member.is_some() && chair.member == asker.member_id());
        let is_welcome = chairs().filter_map(|chair| chair.member).all(|member| !avoided.contains(&member));
        is_alike && is_awake && is_welcome && listing.seats.contains(&None)
    };
    asker.shared.lobby().waiting().take(MOST_SEARCHED).filter(suits).last().map(|listing| listing.table.clone())
}
