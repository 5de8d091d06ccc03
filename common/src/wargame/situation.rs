//! The state of a game between two turns, and the ways in which a game ends.

use std::cmp::Ordering;
use std::sync::Arc;

use super::v2::{Building, Mission, Position, Score, Side, Turn};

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
    /// A side's objectives earned it the points to win.
    Points,
    /// A mission's goal was met, or no longer can be.
    Goal,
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

/// A game as it stands at the start of a turn. All of it is public, unless there is fog: see [`Situation::outlook`].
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
    /// Whether each side sees only what is near its pieces.
    pub has_fog: bool,
    /// The points from objectives that end the game.
    pub points_to_win: Option<Score>,
    /// Its goal and its reinforcements, if it is a mission.
    pub mission: Option<Arc<Mission>>,
}

impl Situation {
    /// Whether this side wins by entering this building.
    pub fn is_prize(&self, side: Side, building: &Building) -> bool {
        self.conditions.hq_wins
            && building.owner == Some(side.enemy())
            && self.position.rules()[building.kind].headquarters
    }

    pub(super) fn is_last_turn(&self) -> bool {
        self.turn >= self.conditions.turn_limit.unwrap_or(Turn::LAST)
    }

    /// The ending, if a side has no unit.
    pub(super) fn destruction(&self) -> Option<Ending> {
        let is_beaten = |side: &Side| self.position.army(*side).next().is_none();
        let survivor = Side::BOTH.into_iter().find(|side| !is_beaten(side));
        Side::BOTH.iter().any(is_beaten).then(|| Ending::new(survivor, Reason::Destruction))
    }

    /// What decides at the turn limit, if the points are level: a side's number of units, then their life and experience added up.
    pub fn score(&self, side: Side) -> (usize, u32) {
        let vigour = self.position.army(side).map(|unit| u32::from(unit.life.0) + u32::from(unit.xp.0)).sum();
        (self.position.army(side).count(), vigour)
    }

    /// The ending, if a side has the points to win, and more than the other.
    pub(super) fn win_on_points(&self) -> Option<Ending> {
        let leader = greater(|side| self.position.points(side))?;
        (self.position.points(leader)? >= self.points_to_win?).then(|| Ending::new(Some(leader), Reason::Points))
    }

    pub(super) fn stronger_side(&self) -> Option<Side> {
        greater(|side| (self.position.points(side), self.score(side)))
    }
}

/// The side that has more of something, unless they are level.
fn greater<T: Ord>(measure: impl Fn(Side) -> T) -> Option<Side> {
    match measure(Side::One).cmp(&measure(Side::Two)) {
        Ordering::Greater => Some(Side::One),
        Ordering::Less => Some(Side::Two),
        Ordering::Equal => None,
    }
}
