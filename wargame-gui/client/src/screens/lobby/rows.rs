//! What the lobby says of a table.

use wargame_common::game::Seat;
use wargame_common::protocol::{Chair, HOUSE_TABLE, Listing, Status};

use crate::kit::Games;
use crate::words;

pub(crate) fn title_of(listing: &Listing, games: &Games) -> String {
    match (listing.title.as_str(), games.named(&listing.game)) {
        (title, _) if listing.table == HOUSE_TABLE => t!("lobby-house", title = words::map_name(title)),
        (_, Some(game)) if !game.has_maps() => game.title(),
        ("", _) => t!("lobby-untitled"),
        (title, _) => words::map_name(title),
    }
}

/// Who else sits at a table, and what is unusual in its terms. Guests are marked at a daemon that `has_members`.
pub(crate) fn details_of(listing: &Listing, own: Option<Seat>, has_members: bool) -> String {
    let others = (1..=u8::MAX).map(Seat).zip(&listing.seats).filter(|(seat, _)| Some(*seat) != own);
    // Whoever leaves a finished game hands the seat to the computer for the next, and has still played this one.
    let is_computer = |chair: &&Chair| chair.bot.is_some() && (listing.status != Status::Over || chair.name.is_none());
    let (bots, people): (Vec<_>, Vec<_>) = others.filter_map(|(_, chair)| chair.as_ref()).partition(is_computer);
    let name = |chair: &Chair| match &chair.name {
        Some(name) => words::marked_name(name, chair.account.is_some() || !has_members),
        None => t!("lobby-guest"),
    };
    let mut names: Vec<_> = people.into_iter().map(name).collect();
    if !bots.is_empty() {
        names.push(t!("lobby-bots", count = bots.len()));
    }
    let players = if names.is_empty() { t!("lobby-nobody") } else { names.join(", ") };
    words::facts([players].into_iter().chain(words::terms(&listing.terms)))
}
