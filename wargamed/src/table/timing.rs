//! A table's deadlines: turn clocks, players who stay away or silent, and a table that is abandoned.

use std::cmp::Reverse;
use std::time::Duration;

use tracing::{error, info};
use wargame_common::game::Seat;
use wargame_common::protocol::{Frame, Message, Status, Terms};

use super::Table;
use super::player::Player;
use crate::Options;
use crate::clock::Moment;
use crate::denial::Denial;
use crate::hosted::Hosted;
use crate::peer::PeerId;

/// A table at which nobody has a seat is kept this long at most.
const EMPTY_TABLE: Duration = Duration::from_secs(60 * 60);
/// A clock plays for an absent player for this many of its lengths at most, so that no table plays alone for weeks.
const CLOCKS_AWAY: u32 = 200;
/// Where the computer can take a seat over, the others by default wait for the longer of these two.
const STAND_IN_AFTER_SECONDS: u32 = 15 * 60;
const STAND_IN_AFTER_CLOCKS: u32 = 3;

/// How long the daemon lets a table wait.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patience {
    /// At the house table, for a full peer whose connection ended.
    pub(super) grace: Duration,
    /// At the house table, for a player who holds it up and sends nothing.
    pub(super) silence: Duration,
    /// Whether one screen serves all seats, so that nobody can be kept waiting or be spied on.
    pub(super) is_hotseat: bool,
    /// At any other, for anyone to come when no game goes on.
    pub(super) abandoned: Duration,
}

/// Checks a new table's terms, and settles its limit on absence.
pub(super) fn settle_terms<G: Hosted>(mut terms: Terms, daemon: &Options) -> Result<Terms, Denial> {
    let longest = u32::try_from(daemon.limits.away.as_secs()).unwrap_or(u32::MAX).max(1);
    if [terms.clock, terms.away_limit, terms.wait_limit]
        .iter()
        .flatten()
        .any(|seconds| !(1..=longest).contains(seconds))
    {
        return Err(Denial::option(&format!("`clock`, `away_limit` and `wait_limit` are from 1 to {longest} seconds")));
    }
    let clocks = |count: u32| terms.clock.map(|clock| clock.saturating_mul(count));
    let usual = clocks(STAND_IN_AFTER_CLOCKS).unwrap_or(0).max(STAND_IN_AFTER_SECONDS).min(longest);
    terms.wait_limit = G::STAND_IN.map(|_| terms.wait_limit.unwrap_or(usual));
    terms.away_limit = [terms.away_limit, clocks(CLOCKS_AWAY), Some(longest)].into_iter().flatten().min();
    Ok(terms)
}

impl Patience {
    pub(super) fn of(Options { house, limits, .. }: &Options) -> Patience {
        Patience {
            grace: house.grace,
            silence: house.silence,
            is_hotseat: house.is_hotseat,
            abandoned: limits.abandoned,
        }
    }
}

/// What is due at a deadline. Of two at the same moment, the first in this order is carried out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    /// With whether the game waits for it. Such a player goes first, and otherwise the host goes last.
    Lost(Reverse<(bool, Seat)>),
    Clock(Seat),
    Abandoned,
}

fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

impl<G: Hosted> Table<G> {
    /// Notes that a peer is not silent.
    pub(super) fn hear(&mut self, peer: PeerId) {
        if let Some(player) = self.audience.seat(peer).and_then(|seat| self.player(seat).as_mut()) {
            player.silent_since = None;
        }
    }

    /// Starts counting for each player whom the table has begun to wait for, and stops for the others.
    pub(super) fn wind_clocks(&mut self) {
        let (status, now, turn) = (self.status(), self.now, self.game.round());
        let is_late = |seat: Seat, player: &Player| match status {
            Status::Waiting => false,
            // A clock plays for an absent player, but the others still wait for it on every turn.
            Status::Playing => self.game.may_act(seat) || (player.peer.is_none() && self.terms.clock.is_some()),
            Status::Over => !player.wants_rematch,
        };
        let late: Vec<_> =
            self.people().filter(|(seat, player)| is_late(*seat, player)).map(|(seat, _)| seat).collect();
        let is_waiting = |(seat, player): (Seat, &Player)| {
            player.peer.is_some()
                && (!late.contains(&seat) || (status == Status::Playing && self.terms.clock.is_some()))
        };
        let is_anyone_waiting = self.is_house() || self.people().any(is_waiting);
        let mut has_changed = false;
        for (seat, player) in (1..).map(Seat).zip(&mut self.players) {
            let Some(player) = player else { continue };
            let is_awaited = status == Status::Playing && player.bot.is_none() && self.game.may_act(seat);
            let holds_up = is_anyone_waiting && late.contains(&seat);
            player.silent_since = holds_up.then(|| player.silent_since.unwrap_or(now));
            let awaited = is_awaited.then(|| player.awaited.filter(|(_, on)| *on == turn).unwrap_or((now, turn)));
            has_changed |= std::mem::replace(&mut player.awaited, awaited) != awaited;
        }
        if has_changed && self.terms.clock.is_some() {
            self.announce_roster();
        }
        let is_deserted = self.audience.is_empty() && status != Status::Playing;
        self.deserted_since = is_deserted.then(|| self.deserted_since.unwrap_or(now));
    }

    pub(super) fn clock_deadline(&self, player: &Player) -> Option<Moment> {
        Some(player.awaited?.0 + seconds(self.terms.clock?))
    }

    fn loss_deadline(&self, player: &Player) -> Option<Moment> {
        let waited = player.silent_since.zip(self.terms.wait_limit).map(|(since, limit)| since + seconds(limit));
        waited.filter(|_| !self.patience.is_hotseat).into_iter().chain(self.absence_deadline(player)).min()
    }

    fn absence_deadline(&self, player: &Player) -> Option<Moment> {
        match (self.is_house(), player.away_since) {
            (true, Some(since)) => Some(since + self.patience.grace),
            _ if self.patience.is_hotseat => None,
            (true, None) => Some(player.silent_since? + self.patience.silence),
            (false, _) if self.status() != Status::Playing || player.bot.is_some() => None,
            // A clock plays for an absent player, so there its whole absence counts.
            (false, since) if self.terms.clock.is_some() => Some(since? + seconds(self.terms.away_limit?)),
            (false, since) => Some(since?.max(player.awaited?.0) + seconds(self.terms.away_limit?)),
        }
    }

    fn next_due(&self) -> Option<(Moment, Due)> {
        let of_player = |(seat, player): (Seat, &Player)| {
            [
                self.loss_deadline(player)
                    .zip(Some(Due::Lost(Reverse((!self.is_house() && player.awaited.is_some(), seat))))),
                self.clock_deadline(player).zip(Some(Due::Clock(seat))),
            ]
        };
        let kept = if self.people().next().is_some() {
            self.patience.abandoned
        } else {
            self.patience.abandoned.min(EMPTY_TABLE)
        };
        let expiry = self.deserted_since.filter(|_| !self.is_house()).map(|since| (since + kept, Due::Abandoned));
        self.seated().flat_map(of_player).chain([expiry]).flatten().min()
    }

    /// When [`Table::handle_time`] is next due.
    pub(super) fn deadline(&self) -> Option<Moment> {
        self.next_due().map(|(moment, _)| moment)
    }

    /// Plays for a seat that has not.
    pub(super) fn pass(&mut self, seat: Seat) {
        if self.game.pass(seat).is_none_or(|command| self.command(seat, command, None).is_err()) {
            error!(%seat, "the game refused to pass for a player, who forfeits");
            self.concede_and_show(seat);
        }
    }

    pub(super) fn enforce_deadline(&mut self) {
        match self.next_due().filter(|(moment, _)| *moment <= self.now) {
            Some((_, Due::Lost(Reverse((_, seat))))) => match self.player(seat).as_ref().and_then(|player| player.peer)
            {
                Some(peer) => {
                    self.audience.dismiss(peer, "silent");
                    self.player(seat).iter_mut().for_each(|player| player.peer = None);
                    self.lose(seat, "silent for too long");
                }
                None => self.lose(seat, "did not come back"),
            },
            Some((_, Due::Clock(seat))) => {
                info!(%seat, "out of time");
                self.pass(seat);
                self.audience.broadcast(&[Frame::json(&Message::OutOfTime { seat })], |_| None);
            }
            Some((_, Due::Abandoned)) => {
                info!("expired");
                self.is_closed = true;
            }
            None => {}
        }
    }
}
