//! The player's own games and challenges, as the lobby lists them.

use std::collections::HashSet;

use wargame_common::game::Seat;
use wargame_common::protocol::{Invitation, Listing, Status};

use super::rows::{details_of, title_of};
use super::source::Source;
use crate::kit::{Context, Row};
use crate::link::End;
use crate::screens::visits::Visit;
use crate::ui::Action;
use crate::ui::palette::{GOLD, GOOD, MUTED, WARNING};
use crate::words;

/// Where the player stands at a table, from the most urgent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Awaited,
    Challenged,
    Seated,
    Over,
    /// The daemon has not answered.
    Unknown,
}

pub(super) struct OwnGame<'a> {
    pub(super) standing: Standing,
    pub(super) table: &'a str,
    source: &'a Source,
    listing: Option<&'a Listing>,
    seat: Option<Seat>,
}

/// A member's come from the club. Those of a guest, and hotseat games, come from the seats on this device.
pub(super) fn list<'a>(sources: &'a [Source], cx: &'a Context) -> Vec<OwnGame<'a>> {
    let mut games = Vec::new();
    for source in sources {
        let mut listed = HashSet::new();
        if let Some(home) = cx.home_at(&source.address) {
            let seats = home.tables.iter().map(|table| (&table.listing, Some(table.seat)));
            for (listing, seat) in seats.chain(home.challenges.iter().map(|listing| (listing, None))) {
                listed.insert(&listing.table);
                games.push(OwnGame::new(source, &listing.table, Some(listing), seat));
            }
        }
        for seat in &source.seats {
            let listing = source.listing(seat);
            // A hotseat game has a seat for each of its people, and is listed once.
            if (listing.is_some() || source.page.is_none()) && listed.insert(&seat.token.table) {
                games.push(OwnGame::new(source, &seat.token.table, listing, Some(seat.token.seat)));
            }
        }
    }
    games.sort_by_key(|game| game.standing);
    games
}

impl<'a> OwnGame<'a> {
    fn new(source: &'a Source, table: &'a str, listing: Option<&'a Listing>, seat: Option<Seat>) -> OwnGame<'a> {
        let standing = match (listing, seat) {
            (None, _) => Standing::Unknown,
            (_, None) => Standing::Challenged,
            (Some(listing), Some(seat)) if listing.awaits.contains(&seat) => Standing::Awaited,
            (Some(listing), _) if listing.status == Status::Over => Standing::Over,
            _ => Standing::Seated,
        };
        OwnGame { standing, table, source, listing, seat }
    }

    /// Whether others wait for the player there.
    pub(super) fn calls(&self) -> bool {
        self.standing == Standing::Awaited && self.listing.is_some_and(|listing| !listing.terms.hotseat)
    }

    pub(super) fn visit(&self, cx: &Context) -> Visit {
        match self.source.seats.iter().find(|seat| seat.token.table == self.table) {
            Some(seat) => Visit::Seat(seat.clone()),
            None => {
                let address = self.source.address.clone();
                Visit::of_invitation(
                    Invitation { address, table: Some(self.table.into()), fingerprint: None },
                    false,
                    cx,
                )
            }
        }
    }

    pub(super) fn row(&self, names_its_daemon: bool, action: Action, cx: &Context) -> Row {
        let address = self.source.address.to_string();
        let action = Some(action);
        let Some(listing) = self.listing else {
            let has_new_certificate = matches!(self.source.end, Some(End::NewCertificate { .. }));
            let state = if has_new_certificate { t!("lobby-new-certificate") } else { t!("lobby-no-answer") };
            return Row { title: address, details: String::new(), state: (state, WARNING), action };
        };
        let (state, colour) = match (self.standing, listing.status) {
            (Standing::Awaited, _) => (t!("lobby-your-turn"), GOLD),
            (Standing::Challenged, _) => (t!("lobby-challenged"), GOOD),
            (_, Status::Waiting) => (t!("lobby-no-opponent"), MUTED),
            (_, Status::Playing) => (t!("lobby-their-turn"), MUTED),
            (_, Status::Over) => (t!("lobby-over"), MUTED),
        };
        let chair = self.seat.and_then(|seat| listing.seats.get(seat.index())?.as_ref());
        let unread = chair.filter(|chair| chair.unread).map(|_| t!("lobby-unread"));
        let details = [details_of(listing, self.seat, self.source.has_members)]
            .into_iter()
            .chain(names_its_daemon.then_some(address));
        let details = words::facts(unread.into_iter().chain(details));
        Row { title: title_of(listing, &cx.games), details, state: (state, colour), action }
    }
}
