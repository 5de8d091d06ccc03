//! What a player can tell a unit to do, and the commands that make a plan of that.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::v2::{Cell, Life, Turn, TypeCode, UnitId};

/// One unit's task for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    /// Be built. The order's unit is the number that the new one gets.
    Build {
        /// The building that makes it.
        at: Cell,
        /// Its type.
        kind: TypeCode,
    },
}

/// An order as board text spells it: `7 move 4 2`, `7 move 4 2 aboard 9`, `7 attack 12`, `7 repair 5` or
/// `200 build cavalry 4 2`.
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
            Action::Build { at, kind } => write!(f, "{} build {kind} {} {}", self.unit, at.column, at.row),
        }
    }
}

impl Order {
    /// This action, for this unit.
    pub fn new(unit: UnitId, action: Action) -> Order {
        Order { unit, action }
    }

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
            ["build", kind, column, row] => Action::Build { at: cell(column, row)?, kind: kind.parse().ok()? },
            _ => return None,
        };
        Some(Order { unit: UnitId(number(unit)?), action })
    }
}

/// What a player asks of the game. With a `turn`, it is refused on any other turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Plan an attack or a move, by the player's role.
    Order {
        /// The unit to order.
        unit: UnitId,
        /// Its target's cell, or its destination.
        #[serde(deserialize_with = "any_cell")]
        to: Cell,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Plan a repair.
    Repair {
        /// The unit to repair.
        unit: UnitId,
        /// The life to give it.
        points: Life,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Cancel a unit's order, and those that then no longer hold.
    Cancel {
        /// The unit whose order goes.
        unit: UnitId,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Plan to build a unit. Its order is cancelled by the number that the plan gives it.
    Build {
        /// The building that makes it.
        #[serde(deserialize_with = "any_cell")]
        at: Cell,
        /// Its type.
        kind: TypeCode,
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
    /// Commit to the plan.
    EndTurn {
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
}

/// Reads any two whole numbers. One that no board has becomes another such, and is refused as off the board.
pub(super) fn any_cell<'de, D: Deserializer<'de>>(input: D) -> Result<Cell, D::Error> {
    Ok(<[i64; 2]>::deserialize(input)?.map(|number| u8::try_from(number).unwrap_or(u8::MAX)).into())
}
