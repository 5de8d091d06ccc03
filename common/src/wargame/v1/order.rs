//! Orders and commands.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::wargame::order::any_cell;
use crate::wargame::v2::{self, BySide, Cell, Life, Turn, UnitId};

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

/// What a player asks of the game. With a `turn`, it is refused on any other turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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
    /// Commit to the plan.
    EndTurn {
        /// The turn that this is meant for.
        turn: Option<Turn>,
    },
}

/// An order as board text spells it: `7 move 4 2`, `7 move 4 2 aboard 9`, `7 attack 12` or `7 repair 5`.
impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        v2::Order::from(*self).fmt(f)
    }
}

impl From<Order> for v2::Order {
    fn from(Order { unit, action }: Order) -> v2::Order {
        let action = match action {
            Action::Move { to, aboard } => v2::Action::Move { to, aboard },
            Action::Attack { target } => v2::Action::Attack { target },
            Action::Repair { points } => v2::Action::Repair { points },
        };
        v2::Order { unit, action }
    }
}

impl From<Command> for v2::Command {
    fn from(command: Command) -> v2::Command {
        match command {
            Command::Order { unit, to, turn } => v2::Command::Order { unit, to, turn },
            Command::Repair { unit, points, turn } => v2::Command::Repair { unit, points, turn },
            Command::Cancel { unit, turn } => v2::Command::Cancel { unit, turn },
            Command::EndTurn { turn } => v2::Command::EndTurn { turn },
        }
    }
}

impl v2::Order {
    /// The same in the first release's type, unless it builds a unit.
    pub fn to_v1(self) -> Option<Order> {
        let action = match self.action {
            v2::Action::Move { to, aboard } => Action::Move { to, aboard },
            v2::Action::Attack { target } => Action::Attack { target },
            v2::Action::Repair { points } => Action::Repair { points },
            v2::Action::Build { .. } => return None,
        };
        Some(Order { unit: self.unit, action })
    }
}

impl v2::Command {
    /// The same in the first release's type, unless it builds a unit.
    pub fn to_v1(self) -> Option<Command> {
        Some(match self {
            v2::Command::Order { unit, to, turn } => Command::Order { unit, to, turn },
            v2::Command::Repair { unit, points, turn } => Command::Repair { unit, points, turn },
            v2::Command::Cancel { unit, turn } => Command::Cancel { unit, turn },
            v2::Command::EndTurn { turn } => Command::EndTurn { turn },
            v2::Command::Build { .. } => return None,
        })
    }
}

pub(super) fn to_v1(orders: &[v2::Order]) -> Vec<Order> {
    orders.iter().filter_map(|order| order.to_v1()).collect()
}

pub(super) fn to_v2(orders: &[Order]) -> Vec<v2::Order> {
    orders.iter().copied().map(Into::into).collect()
}

pub(super) fn both_to_v2(orders: &BySide<Vec<Order>>) -> BySide<Vec<v2::Order>> {
    BySide::new(|side| to_v2(&orders[side]))
}
