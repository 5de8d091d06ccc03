//! Going to another daemon: its lobby, one of its tables, or a seat that this user holds there.

use wargame_common::protocol::{Address, HOUSE_TABLE, Invitation};

use super::{App, Screen};
use crate::net::seats::{self, Kept};
use crate::net::{End, Goal, Target, tls};
use crate::play::{Approach, Mode, Play};
use crate::screens::connect::Connect;
use crate::screens::lobby::{Choice, Lobby, Pick};
use crate::words::Phrase;

/// The last place that the window set out for, so that it can try again.
#[derive(Clone)]
pub(super) enum Visit {
    Lobby(Address, Option<String>),
    Table(Invitation, Approach),
    Seat(Kept),
}

impl App {
    /// `--connect` and `--spy`: straight to the table, which is the house's unless the invitation names another.
    pub(crate) fn launch_guest(&mut self, invitation: Invitation, is_spy: bool) {
        let is_there = |kept: &Kept| kept.claim.address.as_ref() == Some(&invitation.address) && kept.claim.was_open;
        match seats::remote().into_iter().find(is_there).filter(|_| !is_spy && invitation.table.is_none()) {
            Some(kept) => {
                self.set_out(Visit::Seat(kept));
                self.if_seat_is_gone = Some(invitation);
            }
            None => self.follow(invitation, is_spy),
        }
        self.is_one_visit = true;
    }

    /// Goes where `--connect` said, if the seat that was tried first has since been lost.
    pub(super) fn replace_lost_seat(&mut self) {
        let is_gone = self.play().is_some_and(|play| matches!(play.end(), Some(End::Refused { .. })));
        let is_settled = self.play().is_none_or(|play| play.standing().status.is_some() || play.end().is_some());
        if let Some(invitation) = self.if_seat_is_gone.take_if(|_| is_settled).filter(|_| is_gone) {
            self.follow(invitation, false);
        }
    }

    /// With no flag: back to the table that the window was at when it last ended, if any.
    pub(crate) fn launch_plainly(&mut self) {
        match seats::remote().into_iter().find(|kept| kept.claim.was_open) {
            Some(kept) => self.set_out(Visit::Seat(kept)),
            None => self.offer_crashed_game(),
        }
    }

    pub(super) fn visit(&mut self, rank: usize) {
        if let Screen::Connect(connect) = &self.screen
            && let Some(address) = connect.listed.get(rank)
        {
            self.address = address.to_string();
            self.connect();
        }
    }

    pub(super) fn connect(&mut self) {
        let Screen::Connect(Connect { is_spy, .. }) = self.screen else { return };
        self.remember_name();
        let Some(invitation) = self.parse_address::<Invitation>(self.address.clone()) else { return };
        match invitation.table {
            Some(_) => self.follow(invitation, is_spy),
            None => {
                self.prefers_watching = is_spy;
                self.set_out(Visit::Lobby(invitation.address, invitation.fingerprint));
            }
        }
    }

    /// Takes this user's own seat at the table, if it has one there.
    fn follow(&mut self, invitation: Invitation, is_spy: bool) {
        let is_there = |kept: &Kept| {
            kept.claim.address.as_ref() == Some(&invitation.address)
                && Some(&kept.claim.table) == invitation.table.as_ref()
        };
        self.set_out(match seats::remote().into_iter().find(is_there).filter(|_| !is_spy) {
            Some(kept) => Visit::Seat(kept),
            None => Visit::Table(invitation, if is_spy { Approach::Watch } else { Approach::Consider }),
        });
    }

    pub(super) fn set_out(&mut self, visit: Visit) {
        let name = &self.setup.own_name;
        let (address, fingerprint, goal, approach) = match visit.clone() {
            Visit::Lobby(address, fingerprint) => {
                self.screen = Screen::Lobby(Lobby::open(&self.net, Some((address, fingerprint)), name));
                self.last_visit = Some(visit);
                return;
            }
            Visit::Table(Invitation { address, table, fingerprint }, approach) => {
                (address, fingerprint, Goal::Table(table.unwrap_or(HOUSE_TABLE.into())), approach)
            }
            Visit::Seat(kept) => match kept.claim.address.clone().zip(kept.hold().ok()) {
                Some((address, held)) => (address, None, Goal::Return(held), Approach::Consider),
                None => return self.notify(|| t!("cannot-connect"), vec![Phrase::new(|| t!("end-replaced"))]),
            },
        };
        self.last_visit = Some(visit);
        self.enter(address, fingerprint, goal, approach);
    }

    pub(super) fn enter(&mut self, address: Address, fingerprint: Option<String>, goal: Goal, approach: Approach) {
        let link = self.net.link(Target::Remote(address.clone(), fingerprint), goal, &self.setup.own_name);
        self.screen = Screen::Play(Play::new(Mode::Guest { address, approach }, vec![link]).into());
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        let Screen::Lobby(lobby) = &mut self.screen else { return };
        let Some(choice) = lobby.pick(pick) else { return };
        self.came_from = Some(lobby.address().cloned());
        self.set_out(match choice {
            Choice::Seat(kept) => Visit::Seat(kept),
            Choice::Table(address, table) => {
                let approach = if self.prefers_watching { Approach::Watch } else { Approach::Consider };
                Visit::Table(Invitation { address, table: Some(table), fingerprint: None }, approach)
            }
        });
    }

    /// The daemon that the screen is about, and how its link ended if it has.
    pub(super) fn daemon(&self) -> Option<(Address, Option<&End>)> {
        match &self.screen {
            Screen::Lobby(lobby) => Some((lobby.address()?.clone(), lobby.end())),
            Screen::Play(play) => Some((play.address()?.clone(), play.end())),
            _ => None,
        }
    }

    /// Pins a daemon's new certificate, and goes there again.
    pub(super) fn trust(&mut self) {
        let Some((address, Some(End::NewCertificate { seen, .. }))) = self.daemon() else { return };
        if let Err(error) = tls::pin(&address, seen) {
            return self.notify(|| t!("cannot-connect"), vec![Phrase::new(move || error.to_string())]);
        }
        let at_table =
            self.play().and_then(Play::invitation).map(|invitation| Invitation { fingerprint: None, ..invitation });
        match (at_table, self.last_visit.clone()) {
            (Some(invitation), _) => self.follow(invitation, false),
            (None, visit) => self.set_out(visit.unwrap_or(Visit::Lobby(address, None))),
        }
    }
}
