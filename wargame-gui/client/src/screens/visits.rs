//! Going to another daemon: its lobby, one of its tables, or a seat that this user holds there.

use std::io::ErrorKind;

use wargame_common::protocol::{Address, Create, HOUSE_TABLE, Invitation};

use super::lobby::LobbyScreen;
use super::table::TableScreen;
use super::welcome::WelcomeScreen;
use crate::kit::{Approach, Context, Location, Mode, OriginLobby};
use crate::link::seats::{self, StoredSeat};
use crate::link::{End, Goal, Link, Target, pins};

/// A place at another daemon.
#[derive(Clone)]
pub(super) enum Visit {
    /// With the fingerprint that an invitation gave, if any.
    Lobby(Address, Option<String>),
    Table(Invitation, Approach),
    Seat(StoredSeat),
}

impl Visit {
    /// The table that an invitation names: the user's own seat there, if it has one and has not come to watch.
    pub(super) fn of_invitation(invitation: Invitation, is_spy: bool, cx: &Context) -> Visit {
        if is_spy {
            return Visit::Table(invitation, Approach::Watch);
        }
        let is_there =
            |seat: &StoredSeat| seat.is_at(&invitation.address) && Some(&seat.token.table) == invitation.table.as_ref();
        match seats::remote(&cx.ports).into_iter().find(is_there) {
            Some(seat) => Visit::Seat(seat),
            None => Visit::Table(invitation, Approach::Consider),
        }
    }

    /// Its address in a browser.
    pub(super) fn location(&self) -> Option<Location> {
        Some(match self {
            Visit::Lobby(..) => Location::Lobby,
            Visit::Table(invitation, _) => Location::Table(invitation.table.clone()?),
            Visit::Seat(seat) => Location::Table(seat.token.table.clone()),
        })
    }

    pub(super) fn go(self, cx: &mut Context) {
        self.go_or_else(None, cx);
    }

    /// `if_seat_is_gone` is where to go instead, should the daemon no longer know the seat.
    fn go_or_else(self, if_seat_is_gone: Option<Invitation>, cx: &mut Context) {
        let mut screen = match self.clone() {
            Visit::Lobby(address, fingerprint) => return cx.show(LobbyScreen::of_server(address, fingerprint, cx)),
            Visit::Table(..) if is_nameless(cx) => {
                return cx.show(WelcomeScreen::new(self, cx));
            }
            Visit::Seat(seat) if seat.token.is_hotseat => match hotseat_screen(&seat, cx) {
                Some(screen) => screen,
                None => return cx.notify(|| t!("cannot-connect"), || t!("end-replaced")),
            },
            Visit::Table(Invitation { address, table, fingerprint }, approach) => {
                let goal = Goal::Table(table.unwrap_or(HOUSE_TABLE.into()));
                guest_screen(address, fingerprint, goal, approach, cx)
            }
            Visit::Seat(seat) => match (seat.token.address.clone(), seat.lock(&cx.ports)) {
                (Some(address), Ok(seat)) => guest_screen(address, None, Goal::Return(seat), Approach::Consider, cx),
                (_, Err(cause)) if cause.kind() != ErrorKind::WouldBlock => {
                    return cx.notify(|| t!("cannot-connect"), move || cause.to_string());
                }
                _ => return cx.notify(|| t!("cannot-connect"), || t!("end-replaced")),
            },
        };
        screen.visit = Some(self);
        screen.if_seat_is_gone = if_seat_is_gone;
        cx.show(screen);
    }

    /// Pins the new certificate that ended a link to this daemon, and goes there again.
    pub(super) fn trust_and_go(self, address: &Address, end: &End, cx: &mut Context) {
        let End::NewCertificate { seen, .. } = end else { return };
        match pins::pin(cx.storage(), address, seen) {
            Ok(()) => self.go(cx),
            Err(error) => cx.notify(|| t!("cannot-connect"), move || error.to_string()),
        }
    }
}

/// Whether a page has yet to ask who its player is.
fn is_nameless(cx: &Context) -> bool {
    cx.new_game.own_name().is_empty() && cx.site_address().is_some_and(|site| !cx.is_signed_in_at(&site))
}

fn guest_screen(
    address: Address,
    fingerprint: Option<String>,
    goal: Goal,
    approach: Approach,
    cx: &Context,
) -> TableScreen {
    let link = Link::open(&cx.ports, Target::Remote(address.clone(), fingerprint), goal, cx.new_game.own_name());
    TableScreen::new(Mode::Guest { address, approach }, vec![link])
}

/// Takes all of the user's seats at the hotseat table where it has this one.
fn hotseat_screen(seat: &StoredSeat, cx: &Context) -> Option<TableScreen> {
    let mut seats = seats::remote(&cx.ports);
    seats.retain(|other| other.token.table == seat.token.table && other.token.address == seat.token.address);
    seats.sort_by_key(|seat| seat.token.seat);
    let link = |seat: StoredSeat| {
        let target = Target::Remote(seat.token.address.clone()?, None);
        Some(Link::open(&cx.ports, target, Goal::Return(seat.lock(&cx.ports).ok()?), ""))
    };
    let links: Vec<_> = seats.into_iter().map(link).collect::<Option<_>>()?;
    (!links.is_empty()).then(|| TableScreen::new(Mode::Hotseat, links))
}

/// Goes to the table of this id, from which the way back leads to its daemon's lobby.
pub(crate) fn visit_table(address: Address, table: String, cx: &mut Context) {
    cx.trail.lobby = Some(OriginLobby::Server(address.clone()));
    let invitation = Invitation { address, table: Some(table), fingerprint: None };
    match Visit::of_invitation(invitation.clone(), false, cx) {
        visit @ Visit::Seat(_) => visit.go_or_else(Some(invitation), cx),
        visit => visit.go(cx),
    }
}

/// Makes a table at another daemon, and sits down there.
pub(super) fn create_table(server: Address, create: Create, cx: &mut Context) {
    cx.trail.lobby = Some(OriginLobby::Server(server.clone()));
    cx.show(guest_screen(server, None, Goal::Create(create), Approach::Sit, cx));
}

/// Goes straight to a table, which is the house's unless the invitation names another. The window ends with the visit.
///
/// A player who names no table, and was at one of that daemon's when the window last ended, goes back there.
pub(crate) fn visit_once(invitation: Invitation, is_spy: bool, cx: &mut Context) {
    let was_there = |seat: &StoredSeat| seat.is_at(&invitation.address) && seat.token.was_open;
    let last_seat = seats::remote(&cx.ports).into_iter().find(was_there);
    match last_seat.filter(|_| !is_spy && invitation.table.is_none()) {
        Some(seat) => Visit::Seat(seat).go_or_else(Some(invitation), cx),
        None => Visit::of_invitation(invitation, is_spy, cx).go(cx),
    }
    cx.trail.is_one_visit = true;
}

/// Goes back to the table that the window was at when it last ended. Says whether there is one.
pub(crate) fn return_to_last_table(cx: &mut Context) -> bool {
    let Some(seat) = seats::remote(&cx.ports).into_iter().find(|seat| seat.token.was_open) else { return false };
    Visit::Seat(seat).go(cx);
    true
}
