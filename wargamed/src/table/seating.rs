//! Who comes to a table and who goes: seats, spies, returns, and players who are lost.

use tracing::info;
use wargame_common::game::{Seat, Viewer};
use wargame_common::protocol::{Chair, CloseReason, Frame, MAX_NAME_LENGTH, Message, Rejection, RestartReason, Status};
use wargame_common::visible::looks_the_same;

use super::Table;
use super::player::Player;
use crate::club::ClubEntry;
use crate::contract::Hosted;
use crate::wire::input::Ticket;
use crate::wire::peer::{Peer, PeerKind};

/// Why a player is gone for good, as the log puts it.
#[derive(Clone, Copy, strum::IntoStaticStr)]
pub(super) enum Departure {
    #[strum(serialize = "left")]
    Left,
    #[strum(serialize = "disconnected")]
    Disconnected,
    #[strum(serialize = "silent for too long")]
    Silent,
    #[strum(serialize = "did not come back")]
    StayedAway,
    #[strum(serialize = "removed by the creator")]
    Removed,
}

impl<G: Hosted> Table<G> {
    /// Whoever has a seat, to read or to replace.
    pub(super) fn player(&mut self, seat: Seat) -> &mut Option<Player> {
        &mut self.players[seat.index()]
    }

    /// The seats that are taken, by people or by the computer.
    pub(super) fn seated(&self) -> impl Iterator<Item = (Seat, &Player)> {
        (1..).map(Seat).zip(&self.players).filter_map(|(seat, player)| Some((seat, player.as_ref()?)))
    }

    /// The seats that the computer does not play.
    pub(super) fn people(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seated().filter(|(_, player)| player.bot.is_none())
    }

    /// The first seat that a newcomer may take.
    pub(super) fn free_seat(&self) -> Option<Seat> {
        let is_free = |player: &Option<Player>| player.as_ref().is_none_or(Player::is_vacant);
        (1..).map(Seat).zip(&self.players).find(|(_, player)| is_free(player)).map(|(seat, _)| seat)
    }

    /// Each seat as everyone sees it.
    pub(super) fn chairs(&self) -> Vec<Option<Chair>> {
        let leader = self.leader();
        let chair = |seat: Seat, player: &Player| {
            let mut chair = Chair::default();
            chair.name = player.name.clone();
            chair.away = player.peer.is_none() && player.bot.is_none();
            chair.bot = player.bot;
            chair.leads = leader == Some(seat);
            chair.offers_draw = player.offers_draw;
            chair.wants_rematch = player.wants_rematch;
            chair.left = player.has_left && player.bot.is_none();
            chair.timed_out = player.has_timed_out;
            if let Some(membership) = &player.membership {
                chair.account = player.name.clone();
                chair.member = Some(membership.id);
                chair.on_holiday = membership.holiday.is_some_and(|holiday| holiday.until > self.now);
            }
            chair.clock_ms = self.clock_deadline(player).map(|due| self.now.until(due).as_millis() as u64);
            chair
        };
        let taken = self.players.iter().map(|player| player.as_ref().filter(|player| !player.is_vacant()));
        (1..).map(Seat).zip(taken).map(|(seat, player)| Some(chair(seat, player?))).collect()
    }

    /// The `table` event.
    pub(super) fn roster(&self) -> Frame {
        Frame::json(&Message::Table { seats: self.chairs() })
    }

    /// Tells everyone who sits where.
    pub(super) fn announce_roster(&mut self) {
        self.audience.tell_all(self.roster());
    }

    /// The seat frame: takes the next seat, or asks for another game.
    pub(super) fn seat(&mut self, peer: &Peer) -> Result<(), Rejection> {
        match self.audience.viewer(peer.id) {
            Some(Viewer::Player(seat)) if self.status() == Status::Over => {
                if !self.allows_rematch() {
                    return Err(Rejection::RatedGame);
                }
                self.ask_rematch(seat);
                return Ok(());
            }
            Some(_) => return Err(Rejection::AlreadyAtTable),
            None => {}
        }
        let Some(seat) = self.free_seat() else {
            if peer.kind == PeerKind::Plain {
                self.audience.close(peer.id);
            }
            return Err(Rejection::TableFull);
        };
        self.check_newcomer(peer)?;
        let is_creator = self.creator.depart(peer.id);
        let name = peer.name.as_deref().map(|name| self.distinct_name(name));
        *self.player(seat) = Some(Player::new(peer, name, is_creator));
        if let Some(signed_in) = self.signed_in(peer) {
            self.enrol(seat, signed_in);
        }
        self.send_challenge();
        info!(peer = %peer.id, %seat, "seated");
        self.welcome(peer, seat, peer.token.clone());
        if self.is_started() {
            self.begin();
        } else {
            self.show(peer, Viewer::Player(seat));
        }
        Ok(())
    }

    /// A newcomer's name, with a number after it if someone here has it already.
    fn distinct_name(&self, wanted: &str) -> String {
        let present = || self.seated().filter(|(_, player)| !player.is_vacant());
        let is_taken = |name: &str| {
            present().filter_map(|(_, player)| player.name.as_deref()).any(|other| looks_the_same(name, other))
        };
        let mut name = wanted.to_owned();
        let mut number = 1;
        while is_taken(&name) {
            number += 1;
            let suffix = format!(" ({number})");
            name = wanted.chars().take(MAX_NAME_LENGTH - suffix.len()).chain(suffix.chars()).collect();
        }
        name
    }

    fn welcome(&mut self, peer: &Peer, seat: Seat, token: String) {
        self.selections[seat.index()] = G::Selection::default();
        self.audience.add(peer, Viewer::Player(seat));
        self.audience.send(peer, &[Frame::json(&Message::Seated { seat, token })]);
        self.announce_roster();
        self.recall_chat(peer, Viewer::Player(seat));
    }

    /// The watch frame: becomes a spy.
    pub(super) fn watch(&mut self, peer: &Peer) -> Result<(), Rejection> {
        if self.audience.viewer(peer.id).is_some() {
            return Err(Rejection::AlreadyAtTable);
        }
        if !self.terms.spies {
            return Err(Rejection::NoSpies);
        }
        info!(peer = %peer.id, "watching");
        self.audience.add(peer, Viewer::Spy);
        self.audience.send(peer, &[self.roster()]);
        self.recall_chat(peer, Viewer::Spy);
        self.show(peer, Viewer::Spy);
        Ok(())
    }

    /// `join`: with a token, or for a member, takes that seat again from any connection that still holds it. Gives how
    /// many lines of chat the player has missed.
    pub(super) fn join(&mut self, peer: &Peer, ticket: Option<Ticket>) -> Result<Option<u32>, Rejection> {
        self.creator.arrive(peer.id);
        let signed_in = self.signed_in(peer);
        let own_seat = signed_in.and_then(|signed_in| self.seat_of_member(signed_in.member.id));
        let by_ticket = ticket.as_ref().and_then(|ticket| self.seat_of_ticket(ticket));
        let Some(seat) = by_ticket.or(own_seat) else {
            return if ticket.is_some() { Err(Rejection::BadToken) } else { Ok(None) };
        };
        let token = ticket.filter(|_| by_ticket.is_some()).map_or_else(|| peer.token.clone(), |ticket| ticket.token);
        if let Some(signed_in) = signed_in {
            self.enrol(seat, signed_in);
            self.refresh(&signed_in.member.person());
            if by_ticket.is_none() {
                self.give_token(&token, signed_in.device);
            }
        }
        let unread = self.take_seat_again(peer, seat, token);
        Ok(unread)
    }

    /// A guest's seat is opened by its token. A member's is opened only by one whose device is still signed in.
    fn seat_of_ticket(&self, Ticket { token, holder }: &Ticket) -> Option<Seat> {
        let is_opened = |player: &Player| match player.member_id() {
            Some(member) => holder.is_some_and(|(holder, _)| holder == member),
            None => player.holds(token),
        };
        self.seated().find(|(_, player)| is_opened(player)).map(|(seat, _)| seat)
    }

    fn take_seat_again(&mut self, peer: &Peer, seat: Seat, token: String) -> Option<u32> {
        let player = self.player(seat).as_mut()?;
        let old_peer = player.peer.replace(peer.id);
        let unread = player.unread.take();
        player.away_since = None;
        player.silent_since = None;
        player.has_left = false;
        if let Some(membership) = &mut player.membership {
            membership.has_yet_to_come = false;
            let seen = ClubEntry::Seen(membership.id);
            self.journal.note(seen);
        }
        if let Some(old_peer) = old_peer {
            self.audience.dismiss(old_peer, CloseReason::Replaced);
        }
        info!(peer = %peer.id, %seat, "came back");
        self.welcome(peer, seat, token);
        if let Some(recap) = self.game.recap_frame(Viewer::Player(seat)) {
            self.audience.send(peer, &[recap]);
        }
        self.show(peer, Viewer::Player(seat));
        unread
    }

    /// The stop frame, or `leave`. The house table loses the player. Any other keeps its seat, unless it `gives_up` one
    /// in a game that has not started, or one that the computer can have in the next game. Whoever gives up a seat
    /// at a hotseat table has them all, so that closes.
    pub(super) fn leave(&mut self, peer: &Peer, gives_up: bool) {
        self.lose_creator(peer.id);
        let Some(Viewer::Player(seat)) = self.audience.remove(peer.id) else { return };
        if gives_up && self.terms.hotseat {
            return self.close(CloseReason::Deserted);
        }
        if self.is_house() || (gives_up && !self.is_started()) {
            return self.lose(seat, Departure::Left);
        }
        let is_for_good = gives_up && self.status() == Status::Over;
        if is_for_good
            && G::STAND_IN.is_none()
            && let Some(player) = self.player(seat)
        {
            player.has_left = true;
            player.wants_rematch = false;
        }
        self.mark_away(seat);
        if is_for_good && G::STAND_IN.is_some() {
            self.lose(seat, Departure::Left);
        }
    }

    /// A connection ended. A full peer can come back with its token, and a plain one cannot.
    pub(super) fn disconnect(&mut self, peer: &Peer) {
        self.lose_creator(peer.id);
        match (self.audience.remove(peer.id), peer.kind) {
            (Some(Viewer::Player(seat)), PeerKind::Full) => self.mark_away(seat),
            (Some(Viewer::Player(seat)), PeerKind::Plain) => self.lose(seat, Departure::Disconnected),
            _ => {}
        }
    }

    fn mark_away(&mut self, seat: Seat) {
        let now = self.now;
        if let Some(player) = self.player(seat) {
            player.peer = None;
            player.away_since = Some(now);
        }
        info!(%seat, "away");
        self.announce_roster();
    }

    /// A player is gone for good, and loses any game under way. The house table then starts afresh, and is cleared if
    /// that was its host. Any other keeps its result.
    pub(super) fn lose(&mut self, seat: Seat, departure: Departure) {
        let cause: &str = departure.into();
        info!(%seat, cause, "player left");
        if !self.is_house() {
            match self.status() {
                Status::Playing => return self.concede_and_show(seat),
                Status::Over => return self.go_on_without(seat),
                Status::Waiting => {}
            }
            *self.player(seat) = None;
            if self.people().next().is_none() {
                self.forget_chat();
                if let Some(challenged) = self.reservations.challenged.take() {
                    self.journal.note(ClubEntry::Seen(challenged));
                }
            }
            self.announce_roster();
            return self.close_if_deserted();
        }
        if self.journal.is_open() && self.game.outcome().is_none() {
            self.forfeit(seat);
        }
        *self.player(seat) = None;
        self.forget_chat();
        if seat == Seat::HOST {
            self.audience.dismiss_all(CloseReason::HostLeft);
            self.players.fill_with(|| None);
        }
        self.start_afresh(RestartReason::PlayerLeft);
    }
}
