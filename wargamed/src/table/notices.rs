//! Tells the club when a member who is away should hear of this table.

use std::time::Duration;

use wargame_common::club::MemberId;
use wargame_common::game::Seat;
use wargame_common::protocol::Status;

use super::Table;
use super::player::Player;
use crate::base::clock::Moment;
use crate::club::ClubEntry;
use crate::club::notices::{Notice, Occasion};
use crate::contract::Hosted;

/// A member is reminded when this share of the time is left.
const LAST_SHARE: u32 = 4;

impl<G: Hosted> Table<G> {
    /// Queues a notice for a member.
    pub(super) fn notify(&mut self, member: MemberId, occasion: Occasion) {
        let others = self.people().filter(|(_, player)| player.member_id() != Some(member));
        let notice = Notice {
            occasion,
            table: self.id.clone(),
            is_private: self.terms.private,
            title: self.game.title(),
            opponents: others.filter_map(|(_, player)| player.name.clone()).collect(),
        };
        self.journal.note(ClubEntry::Notice(member, notice));
    }

    /// Whether a turn lasts long enough for a notice of it to be of use.
    fn has_turn_notices(&self) -> bool {
        let is_long = |clock: u32| Duration::from_secs(clock.into()) >= self.timeouts.least_noticed_clock;
        !self.is_house() && self.terms.clock.is_none_or(is_long)
    }

    /// Queues one notice for each turn that waits for a member who is away, and one as a tournament's game starts.
    pub(super) fn notify_the_awaited(&mut self) {
        let has_turn_notices = self.has_turn_notices();
        for index in 0..self.players.len() {
            let Some(Player { membership: Some(membership), peer: None, awaited, .. }) = &mut self.players[index]
            else {
                continue;
            };
            let round = awaited.map(|(_, round)| round);
            let occasion = if std::mem::take(&mut membership.is_to_be_summoned) {
                Occasion::Round
            } else if has_turn_notices && round.is_some() && membership.told_of != round {
                Occasion::Turn
            } else {
                continue;
            };
            membership.told_of = round;
            let member = membership.id;
            self.notify(member, occasion);
        }
    }

    /// When a member who is away is to be told that time is running out, unless they have been.
    pub(super) fn reminder_deadline(&self, player: &Player) -> Option<Moment> {
        let membership = player.membership.as_ref().filter(|_| player.peer.is_none() && self.has_turn_notices())?;
        let (since, _) = player.awaited.filter(|(_, round)| membership.reminded_of != Some(*round))?;
        let end = [self.clock_deadline(player), self.absence_deadline(player)].into_iter().flatten().min()?;
        let since = player.after_holiday(since);
        let time = since.until(end);
        (self.status() == Status::Playing).then(|| since + (time - time / LAST_SHARE))
    }

    pub(super) fn remind(&mut self, seat: Seat) {
        let Some(Player { membership: Some(membership), awaited, .. }) = self.player(seat) else { return };
        membership.reminded_of = awaited.map(|(_, round)| round);
        let member = membership.id;
        self.notify(member, Occasion::Hurry);
    }
}
