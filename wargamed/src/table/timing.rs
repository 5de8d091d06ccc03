//! A table's deadlines: turn clocks, players who stay away or silent, and a table that is abandoned.

use std::cmp::Reverse;
use std::time::Duration;

use smallvec::SmallVec;
use tracing::{error, info};
use wargame_common::game::Seat;
use wargame_common::protocol::{CloseReason, Frame, Message, Status, Terms};

use super::Table;
use super::player::Player;
use super::seating::Departure;
use crate::base::Options;
use crate::base::clock::Moment;
use crate::contract::Hosted;
use crate::wire::denial::Denial;
use crate::wire::peer::PeerId;

/// A table at which nobody has a seat is kept this long at most.
const EMPTY_TABLE: Duration = Duration::from_secs(60 * 60);
/// A clock plays for an absent player for this many of its lengths at most, so that no table plays alone for weeks.
const CLOCKS_AWAY: u32 = 200;
/// Where the computer can take a seat over, the others by default wait for the longer of these two.
const STAND_IN_AFTER_SECONDS: u32 = 15 * 60;
const STAND_IN_AFTER_CLOCKS: u32 = 3;
/// A silent player is warned so long before it loses its seat, if its limit is at least twice that.
const WARNING: Duration = Duration::from_secs(60);

/// At a tournament's table, a player whose clock runs out so often in a row has lost.
const MOST_MISSED_TURNS: u8 = 6;
/// A turn is worth a notice if its clock is so many times as long as a notice waits.
const DELAYS_A_NOTICED_CLOCK: u32 = 20;

/// How long the daemon lets a table wait.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timeouts {
    /// At the house table, for a full peer whose connection ended.
    pub(super) grace: Duration,
    /// At the house table, for a player who holds it up and sends nothing.
    pub(super) silence: Duration,
    /// Whether one screen serves all seats, so that nobody can be kept waiting or be spied on.
    pub(super) is_hotseat: bool,
    /// At any other, for anyone to come when no game goes on, or only a hotseat one.
    pub(super) abandoned: Duration,
    /// With a shorter clock, nobody gets a notice of each turn.
    pub(super) least_noticed_clock: Duration,
}

/// Checks a new table's terms, and settles its limit on absence.
pub(super) fn check_terms<G: Hosted>(mut terms: Terms, daemon: &Options) -> Result<Terms, Denial> {
    let longest = u32::try_from(daemon.limits.away.as_secs()).unwrap_or(u32::MAX).max(1);
    terms.private |= terms.hotseat || terms.opponent.is_some();
    let has_no_wait_limit = terms.wait_limit.take_if(|seconds| *seconds == 0).is_some();
    let limits = [terms.clock, terms.away_limit, terms.wait_limit];
    if limits.iter().flatten().any(|seconds| !(1..=longest).contains(seconds)) {
        return Err(Denial::option(&format!("`clock`, `away_limit` and `wait_limit` are from 1 to {longest} seconds")));
    }
    let clocks = |count: u32| terms.clock.map(|clock| clock.saturating_mul(count));
    let usual = clocks(STAND_IN_AFTER_CLOCKS).unwrap_or(0).max(STAND_IN_AFTER_SECONDS).min(longest);
    terms.wait_limit = G::STAND_IN.filter(|_| !has_no_wait_limit).map(|_| terms.wait_limit.unwrap_or(usual));
    terms.away_limit = [terms.away_limit, clocks(CLOCKS_AWAY), Some(longest)].into_iter().flatten().min();
    Ok(terms)
}

impl Timeouts {
    pub(super) fn of(Options { house, limits, club, .. }: &Options) -> Timeouts {
        Timeouts {
            grace: house.grace,
            silence: house.silence,
            is_hotseat: house.is_hotseat,
            abandoned: limits.abandoned,
            least_noticed_clock: club
                .as_ref()
                .map_or(Duration::ZERO, |club| club.notice_delay * DELAYS_A_NOTICED_CLOCK),
        }
    }
}

/// What is due at a deadline. Of two at the same moment, the first in this order is carried out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Due {
    /// A player has been away or silent for too long. One that is awaited goes first, and otherwise the host goes last.
    Lost { is_awaited: Reverse<bool>, seat: Reverse<Seat> },
    /// A player's turn clock has run out.
    Clock(Seat),
    /// A silent player is about to be lost.
    Warning(Seat),
    /// A member who is away has little time left.
    Reminder(Seat),
    /// Nobody has come for too long.
    Abandoned,
}

fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

impl<G: Hosted> Table<G> {
    /// Notes that a peer is not silent.
    pub(super) fn note_activity(&mut self, peer: PeerId) {
        if let Some(player) = self.audience.seat(peer).and_then(|seat| self.player(seat).as_mut()) {
            player.silent_since = None;
            if let Some(membership) = &mut player.membership {
                membership.missed_turns = 0;
            }
        }
    }

    /// Starts counting for each player whom the table has begun to wait for, and stops for the others.
    pub(super) fn update_clocks(&mut self) {
        let status = self.status();
        let now = self.now;
        let round = self.game.round();
        let is_late = |seat: Seat, player: &Player| match status {
            Status::Waiting => false,
            // A clock plays for an absent player, but the others still wait for it on every turn.
            Status::Playing => self.game.may_act(seat) || (player.peer.is_none() && self.terms.clock.is_some()),
            Status::Over => !player.wants_rematch,
        };
        let late: SmallVec<[Seat; 8]> =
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
            let same_wait = player.awaited.filter(|(_, awaited_in)| *awaited_in == round);
            let awaited = is_awaited.then(|| same_wait.unwrap_or((now, round)));
            has_changed |= player.awaited != awaited;
            player.awaited = awaited;
        }
        if has_changed && self.terms.clock.is_some() {
            self.announce_roster();
        }
        let is_deserted = self.audience.is_empty() && (status != Status::Playing || self.terms.hotseat);
        self.deserted_since = is_deserted.then(|| self.deserted_since.unwrap_or(now));
    }

    /// When the player's turn clock runs out, if it is running.
    pub(super) fn clock_deadline(&self, player: &Player) -> Option<Moment> {
        let (since, _) = player.awaited?;
        Some(player.after_holiday(since) + seconds(self.terms.clock?))
    }

    /// When the player loses its seat.
    fn loss_deadline(&self, player: &Player) -> Option<Moment> {
        [self.wait_deadline(player), self.absence_deadline(player)].into_iter().flatten().min()
    }

    /// For how long a player may hold up the house table, if this is that and there is a limit.
    pub(super) fn silence_limit(&self) -> Option<Duration> {
        (self.is_house() && !self.timeouts.is_hotseat).then_some(self.timeouts.silence)
    }

    /// When a player who is here is to be warned that it will lose its seat, unless it has been.
    fn warning_deadline(&self, player: &Player) -> Option<Moment> {
        let loss =
            self.loss_deadline(player).filter(|loss| player.peer.is_some() && player.warned_of != Some(*loss))?;
        let silent_since = player.silent_since?;
        let limit = silent_since.until(loss);
        (limit >= 2 * WARNING).then(|| silent_since + (limit - WARNING))
    }

    fn warn(&mut self, seat: Seat) {
        let loss = self.players[seat.index()].as_ref().and_then(|player| self.loss_deadline(player));
        let seconds = loss.map_or(0, |loss| self.now.until(loss).as_secs_f64().round() as u32);
        let Some(player) = self.player(seat) else { return };
        player.warned_of = loss;
        if let Some(peer) = player.peer {
            self.audience.tell(peer, &[Frame::json(&Message::Hurry { seconds })]);
        }
    }

    /// When it will have kept other people waiting for as long as the terms allow.
    fn wait_deadline(&self, player: &Player) -> Option<Moment> {
        if self.timeouts.is_hotseat {
            return None;
        }
        Some(player.after_holiday(player.silent_since?) + seconds(self.terms.wait_limit?))
    }

    /// When it will have stayed away, or at the house table silent, for as long as it may.
    pub(super) fn absence_deadline(&self, player: &Player) -> Option<Moment> {
        match (self.is_house(), player.away_since) {
            (true, Some(since)) => Some(since + self.timeouts.grace),
            _ if self.timeouts.is_hotseat => None,
            (true, None) => Some(player.silent_since? + self.timeouts.silence),
            (false, _) if self.status() != Status::Playing || player.bot.is_some() => None,
            // A clock plays for an absent player, so there its whole absence counts.
            (false, since) if self.terms.clock.is_some() => {
                Some(player.after_holiday(since?) + seconds(self.terms.away_limit?))
            }
            (false, since) => {
                let (awaited_since, _) = player.awaited?;
                Some(player.after_holiday(since?.max(awaited_since)) + seconds(self.terms.away_limit?))
            }
        }
    }

    fn next_due(&self) -> Option<(Moment, Due)> {
        let of_player = |(seat, player): (Seat, &Player)| {
            let is_awaited = !self.is_house() && player.awaited.is_some();
            let lost = Due::Lost { is_awaited: Reverse(is_awaited), seat: Reverse(seat) };
            let loss = self.loss_deadline(player).map(|moment| (moment, lost));
            let clock = self.clock_deadline(player).map(|moment| (moment, Due::Clock(seat)));
            let warning = self.warning_deadline(player).map(|moment| (moment, Due::Warning(seat)));
            let reminder = self.reminder_deadline(player).map(|moment| (moment, Due::Reminder(seat)));
            [loss, clock, warning, reminder]
        };
        let kept = if self.people().next().is_some() {
            self.timeouts.abandoned
        } else {
            self.timeouts.abandoned.min(EMPTY_TABLE)
        };
        let expiry = self.deserted_since.filter(|_| !self.is_house()).map(|since| (since + kept, Due::Abandoned));
        self.seated().flat_map(of_player).chain([expiry]).flatten().min()
    }

    /// When [`Table::handle_time`] is next due.
    pub(crate) fn deadline(&self) -> Option<Moment> {
        self.next_due().map(|(moment, _)| moment)
    }

    /// Plays for a seat that has not.
    pub(super) fn pass(&mut self, seat: Seat, is_out_of_time: bool) {
        let passed = match self.game.pass(seat) {
            Some(command) => self.play_command(seat, command, None, is_out_of_time).map_err(|denial| denial.message),
            None => Err("it has no command for that".into()),
        };
        if let Err(cause) = passed {
            error!(%seat, cause, "the game refused to pass for a player, who forfeits");
            self.concede_and_show(seat);
        }
    }

    /// Carries out the first deadline, if it has passed.
    pub(super) fn enforce_deadline(&mut self) {
        let Some((_, due)) = self.next_due().filter(|(moment, _)| *moment <= self.now) else { return };
        match due {
            Due::Lost { seat: Reverse(seat), .. } => self.time_out(seat),
            Due::Clock(seat) => self.run_out_of_time(seat),
            Due::Reminder(seat) => self.remind(seat),
            Due::Warning(seat) => self.warn(seat),
            Due::Abandoned => {
                info!("expired");
                self.is_closed = true;
            }
        }
    }

    /// Ends a player's turn for it. A tournament cannot wait for ever for someone who is here and does nothing.
    fn run_out_of_time(&mut self, seat: Seat) {
        info!(%seat, "out of time");
        let is_tournament = self.terms.tournament.is_some();
        if let Some(Player { membership: Some(membership), .. }) = self.player(seat) {
            membership.missed_turns = membership.missed_turns.saturating_add(1);
            if is_tournament && membership.missed_turns >= MOST_MISSED_TURNS {
                return self.time_out(seat);
            }
        }
        self.pass(seat, true);
        self.audience.tell_all(Frame::json(&Message::OutOfTime { seat }));
    }

    /// Loses a player who has been away for too long, or is here and has been silent for too long.
    fn time_out(&mut self, seat: Seat) {
        let loses_game = self.status() == Status::Playing;
        let Some(player) = self.player(seat) else { return };
        player.has_timed_out |= loses_game;
        let peer = player.peer.take();
        if let Some(peer) = peer {
            self.audience.dismiss(peer, CloseReason::Silent);
        }
        // Board text has no word for it, so the roster says so first. A stand-in is announced in any case.
        if loses_game && G::STAND_IN.is_none() && !self.is_house() {
            self.announce_roster();
        }
        self.lose(seat, if peer.is_some() { Departure::Silent } else { Departure::StayedAway });
    }
}
