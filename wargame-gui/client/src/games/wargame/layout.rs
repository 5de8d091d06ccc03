//! Where the parts of a battle go: the board, with the tools and the panel under it.

use super::battle::Battle;
use super::{board, compact, controls, panel, toolbar, tutorial};
use crate::kit::{Chat, Context, Table};
use crate::ui::{Rect, Scene};

/// Gives the place of the board.
pub(super) fn draw(
    scene: &mut Scene,
    battle: &mut Battle,
    table: &Table,
    chat: Option<&mut Chat>,
    cx: &Context,
) -> Rect {
    let is_guided = battle.is_guided;
    let gives_hints = table.is_hotseat() && !is_guided;
    let mut area = scene.area;
    battle.announce_last_turn(scene);
    if scene.is_compact {
        let aids = compact::Aids { gives_hints, is_guided, chat: chat.as_deref() };
        compact::draw(scene, battle, table, &aids, cx.preferences());
        return area;
    }
    let lower = area.cut_bottom(panel::HEIGHT);
    let bar = area.cut_bottom(controls::BAR_HEIGHT);
    if is_guided {
        tutorial::draw(scene, area.cut_top(tutorial::HEIGHT), battle);
    }
    board::draw(scene, area, battle, cx.preferences());
    scene.spot(bar, "", None);
    toolbar::draw(scene, bar, battle, gives_hints, cx.preferences());
    panel::draw(scene, lower, battle, table, chat);
    area
}
