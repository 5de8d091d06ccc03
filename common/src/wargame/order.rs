//! What a player can tell a unit to do, and why it may be refused.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Cell, Life, UnitId};
use crate::code::codes;

/// One unit's task for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    /// Who does it.
    pub unit: UnitId,
    /// What it does.
    #[serde(flatten)]
    pub action: Action,
}

/// What a unit is told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Action {
    /// Go to another cell.
    Move {
        /// The destination.
        to: Cell,
        /// The unit to board there. The order holds only if that same unit, or none, is there when it is carried out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        aboard: Option<UnitId>,
    },
    /// Strike an enemy unit.
    Attack {
        /// The enemy.
        target: UnitId,
    },
    /// Regain life in a building, then rest for a turn.
    Repair {
        /// How much.
        points: Life,
    },
}

/// An order as board text spells it: `7 move 4 2`, `7 move 4 2 aboard 9`, `7 attack 12` or `7 repair 5`.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.action {
            Action::Move { to, aboard } => {
                write!(f, "{} move {} {}", self.unit, to.column, to.row)?;
                if let Some(carrier) = aboard {
                    write!(f, " aboard {carrier}")?;
                }
                Ok(())
            }
            Action::Attack { target } => write!(f, "{} attack {target}", self.unit),
            Action::Repair { points } => write!(f, "{} repair {points}", self.unit),
        }
    }
}

impl Order {
    /// Reads what `Display` writes, in any letter case.
    pub(super) fn parse(text: &str) -> Option<Order> {
        fn number<T: FromStr>(word: &str) -> Option<T> {
            word.parse().ok()
        }
        let text = text.to_lowercase();
        let words: Vec<_> = text.split_whitespace().collect();
        let (unit, action) = words.split_first()?;
        let cell = |column, row| Some(Cell::new(number(column)?, number(row)?));
        let action = match *action {
            ["move", column, row] => Action::Move { to: cell(column, row)?, aboard: None },
            ["move", column, row, "aboard", carrier] => {
                Action::Move { to: cell(column, row)?, aboard: Some(UnitId(number(carrier)?)) }
            }
            ["attack", target] => Action::Attack { target: UnitId(number(target)?) },
            ["repair", points] => Action::Repair { points: Life(number(points)?) },
            _ => return None,
        };
        Some(Order { unit: UnitId(number(unit)?), action })
    }
}

/// Why a command changed nothing. Its stable code is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other side is planning.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The command names a turn other than the current one.
    #[error("that is not the current turn")]
    WrongTurn,
    /// An attack from the mover, or a move from the attacker.
    #[error("one side attacks and the other moves, and this is the other side's role")]
    WrongRole,
    /// No living unit has that id.
    #[error("there is no such unit")]
    NoSuchUnit,
    /// The unit is the enemy's.
    #[error("that unit is not yours")]
    NotYourUnit,
    /// A unit takes one order a turn.
    #[error("that unit already has an order")]
    AlreadyOrdered,
    /// The unit was repaired on the turn before.
    #[error("that unit is resting after its repair")]
    Resting,
    /// The plan has reached the limit on the effort of checking it.
    #[error("the plan has as many moves as these rules allow")]
    PlanTooLarge,
    /// There is nothing to cancel.
    #[error("that unit has no order")]
    NoOrder,
    /// The cell is outside the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// A move must end on another cell.
    #[error("the unit is already there")]
    SameCell,
    /// No path is cheap enough.
    #[error("the unit cannot get there in one move")]
    OutOfReach,
    /// An enemy stands there, or a friend that carries nothing.
    #[error("another unit stands there")]
    Occupied,
    /// The host is too full, or too small.
    #[error("there is not enough room inside")]
    NoRoom,
    /// The destination no longer holds what the move was planned to end in.
    #[error("the destination is no longer as planned")]
    DestinationChanged,
    /// The unit's attack is 0.
    #[error("that unit cannot attack")]
    CannotAttack,
    /// The attacker is in a building or a truck.
    #[error("a unit cannot attack from inside a building or a truck")]
    InsideHost,
    /// No enemy unit stands in the open there.
    #[error("there is no enemy unit in the open there")]
    NoTarget,
    /// The enemy is too near or too far.
    #[error("the target is out of range")]
    OutOfRange,
    /// Only buildings repair.
    #[error("only a unit that began the turn in one of your buildings can be repaired")]
    NotInBuilding,
    /// Too few points, or too many.
    #[error("a repair takes from 1 point up to the lesser of the life missing and the building's points")]
    BadRepair,
}

codes!(Refusal);
