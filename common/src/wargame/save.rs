//! What a game starts from, and what each viewer gets of it.

use super::v2::{BySide, Order, Recollection, Side, Situation};
use crate::game::Level;

/// When the two sides plan. The result of a turn is the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Planning {
    /// The attacker first, then the mover.
    #[default]
    InTurn,
    /// Both at the same time.
    AtOnce,
}

/// A map or a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Save {
    /// The game at the start of its turn.
    pub situation: Situation,
    /// The orders that each side had planned for that turn.
    pub orders: BySide<Vec<Order>>,
    /// The level of the computer, for each side that it played.
    pub computers: BySide<Option<Level>>,
}

impl Save {
    /// A game between people, with these plans.
    pub fn new(situation: Situation, orders: BySide<Vec<Order>>) -> Save {
        Save { situation, orders, computers: BySide::default() }
    }
}

impl From<Situation> for Save {
    fn from(situation: Situation) -> Save {
        Save::new(situation, BySide::default())
    }
}

/// What a game starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The map or the saved game. Its orders become the sides' open plans.
    pub save: Save,
    /// When the sides plan.
    pub planning: Planning,
}

impl Setup {
    /// The start of a game from this map or save.
    pub fn new(save: Save, planning: Planning) -> Setup {
        Setup { save, planning }
    }
}

/// Whom the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToPlay {
    /// A seat is empty, or the game is over.
    Nobody,
    /// One side.
    Only(Side),
    /// Both sides.
    Both,
}

impl ToPlay {
    /// Whether this side may give orders.
    pub fn includes(self, side: Side) -> bool {
        self == ToPlay::Both || self == ToPlay::Only(side)
    }
}

/// What one player or spy knows. It has no place for another side's orders.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The game, as far as the viewer sees it.
    pub situation: Situation,
    /// Whom the game is waiting for.
    pub to_play: ToPlay,
    /// The viewer's side, unless it is a spy.
    pub side: Option<Side>,
    /// The viewer's own orders.
    pub orders: Vec<Order>,
    /// In fog, what the viewer can make of all that it was told before. Board text leaves it out.
    pub recollection: Option<Recollection>,
}

impl View {
    /// That of a viewer who remembers nothing.
    pub fn new(situation: Situation, to_play: ToPlay, side: Option<Side>, orders: Vec<Order>) -> View {
        View { situation, to_play, side, orders, recollection: None }
    }
}
