//! What the player asks with one of Seven Wonders' own buttons.

use wargame_common::wonders::Choice;

use super::state::{Purchase, Sheet};
use crate::ui::ActionKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Press {
    /// The card of this rank, among those that can be chosen from.
    Pick(usize),
    /// List the ways to pay, from this page on, or stop doing so.
    Pay(Option<(Purchase, usize)>),
    /// Show this page of the discard pile.
    Page(usize),
    Choose(Choice),
    Open(Sheet),
}

impl ActionKind for Press {
    fn may_repeat(&self) -> bool {
        !matches!(self, Press::Choose(_))
    }
}
