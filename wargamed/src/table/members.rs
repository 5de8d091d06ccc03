//! Members at a table: their seats, challenges, holidays, and what the club tells the table.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tracing::info;
use wargame_common::club::{DeviceId, MemberId, is_slow};
use wargame_common::game::Seat;
use wargame_common::protocol::{CloseReason, Rejection, Status, fingerprint};

use super::player::{Holiday, Membership, Player};
use super::seating::Departure;
use super::{Step, Table};
use crate::base::clock::Moment;
use crate::club::notices::Occasion;
use crate::club::{ClubEntry, Person, SignedIn};
use crate::contract::Hosted;
use crate::wire::input::ClubOrder;
use crate::wire::peer::{Peer, PeerId};

/// How many of those who were removed a table remembers.
const MOST_BARRED: usize = 50;

/// Who must have a seat, and who may not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Reservations {
    /// The member who is challenged, until they sit down.
    pub(super) challenged: Option<MemberId>,
    /// Whether a notice of that has been queued.
    is_challenge_sent: bool,
    barred: Vec<Barred>,
}

/// Someone whom the creator has removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Barred {
    Member(MemberId),
    /// A guest is known only by its name.
    Guest(Option<String>),
}

impl Reservations {
    pub(super) fn is_empty(&self) -> bool {
        *self == Reservations::default()
    }
}

impl<G: Hosted> Table<G> {
    /// Keeps a seat for this member. It is for a table that has just been made.
    pub(crate) fn challenge(&mut self, opponent: MemberId) {
        self.reservations.challenged = Some(opponent);
    }

    /// The member that a peer is here. At a hotseat table, nobody is one.
    pub(super) fn signed_in<'a>(&self, peer: &'a Peer) -> Option<&'a SignedIn> {
        peer.signed_in.as_ref().filter(|_| !self.terms.hotseat)
    }

    pub(super) fn seat_of_member(&self, member: MemberId) -> Option<Seat> {
        self.seated().find(|(_, player)| player.member_id() == Some(member)).map(|(seat, _)| seat)
    }

    /// Checks that the terms let a newcomer have a free seat.
    pub(super) fn check_newcomer(&self, peer: &Peer) -> Result<(), Rejection> {
        let member = self.signed_in(peer).map(|signed_in| signed_in.member.id);
        let Reservations { challenged, barred, .. } = &self.reservations;
        let is_last_seat = self.players.iter().filter(|player| player.is_none()).count() <= 1;
        let is_kept = challenged.is_some() && *challenged != member && is_last_seat;
        let is_barred = barred.contains(&member.map_or_else(|| Barred::Guest(peer.name.clone()), Barred::Member));
        match member {
            Some(member) if self.seat_of_member(member).is_some() => Err(Rejection::AlreadyAtTable),
            None if self.terms.rated => Err(Rejection::AccountNeeded),
            _ if is_kept || is_barred || self.terms.tournament.is_some() => Err(Rejection::SeatReserved),
            _ => Ok(()),
        }
    }

    /// Makes a guest's seat this member's, unless the member has another.
    pub(super) fn enrol(&mut self, seat: Seat, SignedIn { member, device }: &SignedIn) {
        if self.seat_of_member(member.id).is_some() || self.terms.hotseat {
            return;
        }
        let is_playing = self.status() == Status::Playing;
        let Some(player) = self.player(seat).as_mut().filter(|player| player.membership.is_none()) else { return };
        player.membership = Some(Membership::new(member.id).into());
        if let Some(hash) = player.token_hash.clone() {
            self.journal.note(ClubEntry::SeatToken { hash, device: *device });
        }
        if is_playing {
            self.journal.note(ClubEntry::Sitting { number: self.journal.game_number(), seat, member: member.id });
        }
        if self.reservations.challenged == Some(member.id) {
            self.reservations.challenged = None;
        }
        self.journal.note(ClubEntry::Seen(member.id));
        self.refresh(&member.person());
    }

    /// Has a token open a member's seat for as long as this device is signed in.
    pub(super) fn give_token(&mut self, token: &str, device: DeviceId) {
        self.journal.note(ClubEntry::SeatToken { hash: fingerprint(token.as_bytes()), device });
    }

    /// A peer that is here has signed in.
    pub(super) fn note_signed_in(&mut self, peer: &Peer) {
        let Some(signed_in) = self.signed_in(peer) else { return };
        self.audience.note_member(peer);
        if let Some(seat) = self.audience.seat(peer.id) {
            self.enrol(seat, signed_in);
            self.announce_roster();
        }
    }

    /// Takes in a member's name and holiday.
    pub(super) fn refresh(&mut self, person: &Person) {
        let now = self.now;
        let holiday = if is_slow(self.terms.clock) { person.holiday } else { Duration::ZERO };
        if self.reservations.challenged == Some(person.id) {
            self.rename_opponent(Some(person.name.clone()));
        }
        let Some(seat) = self.seat_of_member(person.id) else { return };
        let Some(player) = self.player(seat) else { return };
        player.set_holiday((!holiday.is_zero()).then(|| Holiday { from: now, until: now + holiday }), now);
        if player.name.as_ref() == Some(&person.name) {
            return;
        }
        let old_name = player.name.replace(person.name.clone());
        if old_name.is_some() && old_name == self.terms.opponent {
            self.rename_opponent(Some(person.name.clone()));
        }
        self.rename_in_chat(person.id, Some(&person.name));
    }

    fn rename_opponent(&mut self, name: Option<String>) {
        if self.terms.opponent != name {
            self.terms.opponent = name;
            self.journal.write_table::<G>(&self.terms, &self.options);
        }
    }

    /// Queues the notice of a challenge, once the challenger sits.
    pub(super) fn send_challenge(&mut self) {
        let Reservations { challenged: Some(member), is_challenge_sent: false, .. } = self.reservations else { return };
        self.reservations.is_challenge_sent = true;
        self.notify(member, Occasion::Challenge);
    }

    /// `remove_player`.
    pub(super) fn remove_player(&mut self, peer: PeerId, seat: Seat) -> Result<(), Rejection> {
        self.check_leader(peer)?;
        let is_another_person = |player: &&Player| player.bot.is_none() && player.peer != Some(peer);
        let player = self.players.get(seat.index()).and_then(Option::as_ref).filter(is_another_person);
        let player = player.ok_or(Rejection::BadSeat)?;
        let barred = &mut self.reservations.barred;
        barred.truncate(MOST_BARRED - 1);
        barred.insert(0, player.member_id().map_or_else(|| Barred::Guest(player.name.clone()), Barred::Member));
        if let Some(removed) = player.peer {
            self.audience.dismiss(removed, CloseReason::Removed);
        }
        self.lose(seat, Departure::Removed);
        Ok(())
    }

    /// Does what the club says. The step is refused if that does not concern this table.
    pub(crate) fn handle_order(&mut self, order: ClubOrder, now: Moment) -> Step {
        self.now = now;
        let is_refused = self.carry_out(order).is_none();
        Step { is_refused, ..self.finish_step() }
    }

    fn carry_out(&mut self, order: ClubOrder) -> Option<()> {
        match order {
            ClubOrder::Start(people) => self.start_with(&people),
            ClubOrder::Claim { token, signed_in } => {
                let (seat, _) =
                    self.seated().find(|(_, player)| player.membership.is_none() && player.holds(&token))?;
                self.enrol(seat, &signed_in);
                if self.seat_of_member(signed_in.member.id) != Some(seat) {
                    return None;
                }
                self.announce_roster();
            }
            ClubOrder::Refresh(person) => {
                self.refresh(&person);
                self.announce_roster();
            }
            ClubOrder::Decline(member) => {
                self.reservations.challenged.take_if(|challenged| *challenged == member)?;
                self.journal.note(ClubEntry::Seen(member));
                self.turn_challenge_down();
            }
            ClubOrder::Resign(member) => {
                let (seat, _) = self.people().find(|(_, player)| player.member_id() == Some(member))?;
                if self.status() != Status::Playing {
                    return None;
                }
                self.concede_and_show(seat);
            }
            ClubOrder::Forget(member) => self.forget_member(member),
        }
        Some(())
    }

    /// A table at which others sit goes on without the member who was challenged.
    fn turn_challenge_down(&mut self) {
        self.rename_opponent(None);
        if self.people().count() <= 1 && !self.is_started() {
            self.close(CloseReason::Declined);
        }
    }

    fn start_with(&mut self, people: &[Person]) {
        if self.is_started() {
            return;
        }
        self.players = people.iter().map(|person| Some(Player::summoned(person.id, self.now))).collect();
        for person in people {
            self.refresh(person);
        }
        self.begin();
    }

    /// The member leaves for good, and nothing here names them any more.
    fn forget_member(&mut self, member: MemberId) {
        info!("a member's account is deleted");
        self.rename_in_chat(member, None);
        if self.reservations.challenged.take_if(|challenged| *challenged == member).is_some() {
            self.turn_challenge_down();
        }
        let Some(seat) = self.seat_of_member(member) else { return };
        let Some(player) = self.player(seat) else { return };
        let is_in_play = player.bot.is_none();
        let peer = player.peer;
        let name = player.make_nameless();
        if name == self.terms.opponent {
            self.rename_opponent(None);
        }
        if let Some(peer) = peer {
            self.audience.dismiss(peer, CloseReason::SignedOut);
        }
        if is_in_play {
            self.lose(seat, Departure::Left);
        }
        self.announce_roster();
    }
}
