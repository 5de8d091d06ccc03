//! A battle on a phone: the board, with one panel under it or beside it.

use super::battle::{Battle, Focus};
use super::hint::Hint;
use super::{Press, board, cards, controls, panel, popups, status, tutorial};
use crate::kit::{Chat, Intent, Preferences, Setting, Table, draw_newest_first, menu_button};
use crate::ui::palette::PANEL;
use crate::ui::{Button, FINGER, GAP, Rect, Scene};

const PLAYERS_HEIGHT: i32 = 46;
const BUTTONS_HEIGHT: i32 = 2 * FINGER + GAP;
/// On a screen that is shorter than this, the board has the place of the card.
const LEAST_HEIGHT_WITH_CARD: i32 = 560;

/// What the player has at hand besides the game.
pub(super) struct Aids<'a> {
    pub(super) gives_hints: bool,
    pub(super) is_guided: bool,
    pub(super) chat: Option<&'a Chat>,
}

pub(super) fn draw(scene: &mut Scene, battle: &mut Battle, table: &Table, aids: &Aids<'_>, preferences: &Preferences) {
    if battle.is_log_open {
        let mut column = scene.sheet(0, 0, &t!("log-title"), None);
        scene.button_row(&mut column, vec![Button::primary(t!("close"), Press::ShowLog(false))]);
        return draw_newest_first(scene, column, battle.told().0);
    }
    let mut area = scene.area;
    let is_landscape = scene.is_landscape();
    let has_card = !aids.is_guided && (is_landscape || area.h >= LEAST_HEIGHT_WITH_CARD);
    let card_height = if has_card { cards::COMPACT_HEIGHT + GAP } else { 0 };
    let panel = controls::cut_panel(scene, &mut area, status::COMPACT_HEIGHT + GAP + card_height + BUTTONS_HEIGHT);
    let top_height = if aids.is_guided { tutorial::compact_height(scene, panel.w) } else { PLAYERS_HEIGHT + 2 * GAP };
    let top = if is_landscape { Rect { h: top_height, ..panel } } else { area.cut_top(top_height) };
    board::draw(scene, area, battle, preferences);

    let mut inside = controls::draw_panel(scene, panel);
    draw_main_buttons(scene, inside.cut_bottom(FINGER), battle, table);
    inside.cut_bottom(GAP);
    draw_tools(scene, inside.cut_bottom(FINGER), battle, aids, preferences);
    inside.cut_bottom(GAP);
    if is_landscape {
        inside.cut_top(top.h - GAP);
    }
    if aids.is_guided {
        tutorial::draw(scene, top, battle);
    } else {
        scene.fill(top, PANEL, 0);
        scene.spot(top, "", None);
        panel::draw_players_side_by_side(scene, top.inset(8, GAP), battle, table);
    }
    if has_card && inside.h >= status::COMPACT_HEIGHT + cards::COMPACT_HEIGHT {
        let card = inside.cut_bottom(cards::COMPACT_HEIGHT);
        let is_idle =
            battle.is_planning() && battle.focus == Focus::Nothing && board::hovered_cell(scene, battle).is_none();
        if preferences.show_threats && is_idle {
            cards::draw_note(scene, card, &t!("threats"), &[t!("threats-key")]);
        } else {
            panel::draw_cards(scene, card, battle, table);
        }
    }
    if inside.h >= status::COMPACT_HEIGHT {
        status::draw_compact(scene, inside, battle, table);
    }
    popups::draw_drawer(scene, battle);
    // A drawer dims all else, but the lesson says what to press in it.
    if aids.is_guided && scene.is_veiled && scene.area.h >= LEAST_HEIGHT_WITH_CARD && scene.rest_of_page().is_none() {
        tutorial::draw(scene, top, battle);
    }
}

fn draw_main_buttons(scene: &mut Scene, mut row: Rect, battle: &Battle, table: &Table) {
    let follow = (!battle.hint.steps().is_empty() && battle.is_planning())
        .then(|| Button::primary(t!("follow-hint"), Press::FollowHint));
    let answer = table.draw_button().filter(|_| battle.is_running() && battle.playback.is_none());
    let playback = follow.or(answer).unwrap_or_else(|| panel::playback_button(scene, battle, table));
    match panel::main_button(battle, table) {
        Some(main) => {
            scene.button(row.cut_left((row.w - GAP) / 2), playback);
            row.cut_left(GAP);
            scene.button(row, main);
        }
        None => scene.button(row, playback),
    }
}

fn draw_tools(scene: &mut Scene, row: Rect, battle: &Battle, aids: &Aids<'_>, preferences: &Preferences) {
    let is_planning = battle.is_planning();
    let is_on = preferences.show_threats;
    let mut tools = Vec::new();
    if battle.side().is_some() {
        let has_idle_unit = is_planning && !battle.summary.idle.is_empty();
        let threats = Button::plain(t!("threats"), Setting::Threats(!is_on)).lit_if(is_on);
        tools.extend([
            ("next", Button::plain(t!("next-unit"), Press::NextUnit).only_if(has_idle_unit)),
            ("undo", Button::plain(t!("undo"), Intent::Undo).only_if(is_planning && battle.history.can_undo())),
            ("redo", Button::plain(t!("redo"), Intent::Redo).only_if(is_planning && battle.history.can_redo())),
            ("threats", threats.only_if(battle.is_running())),
        ]);
        if aids.gives_hints {
            let hint = Button::plain(t!("hint"), Intent::Hint).lit_if(!matches!(battle.hint, Hint::Unasked));
            tools.push(("hint", hint.only_if(is_planning)));
        }
    }
    tools.extend(aids.chat.map(|chat| ("chat", chat.button(t!("close")))));
    tools.push(("log", Button::plain(t!("log-title"), Press::ShowLog(true)).only_if(!battle.told().0.is_empty())));
    tools.push(menu_button());
    scene.sign_row(row, tools);
}
