//! The public state of a game, the resolution of a turn, and the ways in which a game ends.

use std::cmp::Ordering;

use super::{Action, Building, BySide, Event, Order, Piece, Position, Report, Side, Turn};

/// What the players agreed on before the start. Destroying every enemy unit always wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    /// Whether entering the enemy headquarters wins.
    pub hq_wins: bool,
    /// The turn after which the stronger army wins.
    pub turn_limit: Option<Turn>,
}

/// Why a game ended. Its stable code is its name in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// A side has no unit left.
    Destruction,
    /// A unit entered the enemy headquarters.
    Headquarters,
    /// The last turn was played.
    TurnLimit,
    /// A player gave up.
    Resignation,
    /// The players agreed on a draw.
    Agreement,
    /// A player stayed silent or away for too long.
    OutOfTime,
}

impl Reason {
    /// What board text has for it. Every peer reads format 1 of that, which has no word for running out of time.
    pub(super) fn in_board_text(self) -> Reason {
        if self == Reason::OutOfTime { Reason::Resignation } else { self }
    }
}

/// The result of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Who won, unless it is a draw.
    pub winner: Option<Side>,
    /// Why, unless the game was read from a text that does not say.
    pub reason: Option<Reason>,
}

impl Ending {
    pub(super) fn new(winner: Option<Side>, reason: Reason) -> Ending {
        Ending { winner, reason: Some(reason) }
    }
}

/// All that anyone may know of a game, as it stands at the start of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Situation {
    /// The map's name. It may be empty.
    pub name: String,
    /// The board and its pieces.
    pub position: Position,
    /// The turn being planned, or the last one of a finished game.
    pub turn: Turn,
    /// How the game can be won.
    pub conditions: Conditions,
    /// The result, once there is one.
    pub ending: Option<Ending>,
}

impl Situation {
    /// Plays both sides' orders, and moves on to the next turn or ends the game. After the end, nothing happens.
    pub fn resolve(&mut self, orders: &BySide<Vec<Order>>) -> Report {
        let mut report = Report { turn: self.turn, events: Vec::new() };
        if self.ending.is_some() {
            return report;
        }
        let attacker = Side::attacker(self.turn);
        for side in [attacker, attacker.enemy()] {
            for &order in &orders[side] {
                let storms_headquarters = self.aims_at_headquarters(side, order);
                let event = self.position.carry_out(side, side.role(self.turn), order);
                if storms_headquarters && matches!(event, Event::Moved { .. }) {
                    self.ending = Some(Ending::new(Some(side), Reason::Headquarters));
                } else if !event.destroyed().is_empty() {
                    self.ending = self.destruction();
                }
                report.events.push(event);
                if self.ending.is_some() {
                    return report;
                }
            }
        }
        self.position.recover();
        if self.turn >= self.conditions.turn_limit.unwrap_or(Turn::LAST) {
            self.ending = Some(Ending::new(self.stronger_side(), Reason::TurnLimit));
        } else {
            self.turn = self.turn + Turn(1);
        }
        report
    }

    fn aims_at_headquarters(&self, side: Side, order: Order) -> bool {
        let Action::Move { to, .. } = order.action else { return false };
        matches!(self.position.piece(to), Some(Piece::Building(building)) if self.is_prize(side, building))
    }

    /// Whether this side wins by entering this building.
    pub fn is_prize(&self, side: Side, building: &Building) -> bool {
        self.conditions.hq_wins
            && building.owner == Some(side.enemy())
            && self.position.rules()[building.kind].headquarters
    }

    /// The ending, if a side has no unit.
    pub(super) fn destruction(&self) -> Option<Ending> {
        let is_beaten = |side: &Side| self.position.army(*side).next().is_none();
        let survivor = Side::BOTH.into_iter().find(|side| !is_beaten(side));
        Side::BOTH.iter().any(is_beaten).then(|| Ending::new(survivor, Reason::Destruction))
    }

    /// What decides at the turn limit: a side's number of units, then their life and experience added up.
    pub fn score(&self, side: Side) -> (usize, u32) {
        let vigour = self.position.army(side).map(|unit| u32::from(unit.life.0) + u32::from(unit.xp.0)).sum();
        (self.position.army(side).count(), vigour)
    }

    fn stronger_side(&self) -> Option<Side> {
        match self.score(Side::One).cmp(&self.score(Side::Two)) {
            Ordering::Greater => Some(Side::One),
            Ordering::Less => Some(Side::Two),
            Ordering::Equal => None,
        }
    }
}
