//! What the player asks with one of the wargame's own buttons.

use wargame_common::wargame::v2::{Cell, Life, Side, TypeCode, UnitId};

use crate::ui::ActionKind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Press {
    Select(UnitId),
    ShowOrder(UnitId),
    Cancel(UnitId),
    /// Open the repair panel, or set its amount.
    SetRepair(UnitId, Life),
    Repair(UnitId, Life),
    Build(Cell, TypeCode),
    /// Show a host's units from this one on.
    Page(usize),
    /// Show this page of the types that it builds.
    ShopPage(usize),
    NextUnit,
    NextTarget,
    FollowHint,
    EndTurn,
    Skip,
    /// Go on from the fight that shows to the next event.
    SkipFight,
    Replay,
    /// Open or close a phone's page of the log.
    ShowLog(bool),
    /// Watch a replay through one side's eyes, or whole.
    Eyes(Option<Side>),
}

impl ActionKind for Press {
    fn may_repeat(&self) -> bool {
        !matches!(self, Press::EndTurn | Press::Repair(..) | Press::Build(..) | Press::Cancel(_) | Press::FollowHint)
    }
}
