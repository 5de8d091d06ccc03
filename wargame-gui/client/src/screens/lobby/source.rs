//! The lobby's link to one daemon, and what that daemon last said.

use std::time::Duration;

use wargame_common::protocol::{Address, List, Listing, Message, Page, Rejection, Reply, Request};

use crate::kit::Context;
use crate::link::seats::StoredSeat;
use crate::link::{End, Goal, Link, Signal, Target};

pub(super) struct Source {
    pub(super) address: Address,
    pub(super) link: Link,
    /// The user's seats there.
    pub(super) seats: Vec<StoredSeat>,
    pub(super) page: Option<Page>,
    /// While the link is down: whether the daemon said that it was stopping, and since when.
    pub(super) interrupted: Option<(bool, Duration)>,
    pub(super) end: Option<End>,
    /// Whether anyone has an account there.
    pub(super) has_members: bool,
    /// Whether it has answered, if only to say that it turns guests away.
    pub(super) has_answered: bool,
}

impl Source {
    /// Of `seats`, it keeps those that are at this daemon.
    pub(super) fn open(address: Address, fingerprint: Option<String>, seats: &[StoredSeat], cx: &Context) -> Source {
        let target = Target::Remote(address.clone(), fingerprint);
        Source {
            link: Link::open(&cx.ports, target, Goal::Lobby, cx.new_game.own_name()),
            seats: seats.iter().filter(|seat| seat.is_at(&address)).cloned().collect(),
            address,
            page: None,
            interrupted: None,
            end: None,
            has_members: false,
            has_answered: false,
        }
    }

    /// Asks for a page of the public tables, and for the user's own, now and whenever they change.
    pub(super) fn ask_for(&self, page: usize) {
        let mut list = List::default();
        list.page = page;
        list.live = true;
        // The archive has their games.
        list.unfinished = true;
        list.tables = self.seats.iter().map(|seat| seat.token.table.clone()).take(List::MAX_PICKED).collect();
        self.link.request(&Request::List(list));
    }

    /// The table that a seat is at, if the daemon has answered and still has it.
    pub(super) fn listing(&self, seat: &StoredSeat) -> Option<&Listing> {
        self.page.as_ref()?.picked.iter().find(|listing| listing.table == seat.token.table)
    }

    /// Takes in the daemon's news, up to the next message that is not about the list of tables.
    pub(super) fn poll(&mut self, wanted_page: usize, cx: &Context) -> Option<Message> {
        loop {
            match self.link.receive()? {
                Signal::Arrived(reply) => {
                    self.has_members = reply.has_members;
                    self.ask_for(wanted_page);
                }
                Signal::Message(Message::Error { code, .. }) if code == Rejection::AccountNeeded.code() => {
                    self.page = None;
                    self.has_answered = true;
                    self.interrupted = None;
                }
                Signal::Message(Message::Ok(Reply { lobby: Some(page), .. }) | Message::Lobby(page)) => {
                    self.page = Some(page);
                    self.has_answered = true;
                    self.interrupted = None;
                    self.forget_lost_seats(cx);
                }
                Signal::Message(message) => return Some(message),
                Signal::Frame(_) => {}
                Signal::Interrupted { is_stopping } => self.interrupted = Some((is_stopping, cx.now())),
                Signal::Ended(end) => {
                    self.end = Some(end);
                    self.page = None;
                    self.interrupted = None;
                }
            }
        }
    }

    fn forget_lost_seats(&self, cx: &Context) {
        for seat in self.seats.iter().take(List::MAX_PICKED) {
            if self.listing(seat).is_none() {
                seat.forget(&cx.ports);
            }
        }
    }
}
