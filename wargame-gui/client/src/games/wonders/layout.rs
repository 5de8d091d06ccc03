//! Where the table's parts go, with the line above them and the status line below.

use wargame_common::wonders::{Phase, Whose};

use super::state::{Sheet, TableState};
use super::{Press, city, compact, hand, panel, sheets, strip, wording};
use crate::kit::cards::icons::sprite;
use crate::kit::cards::{LogPlace, Status, draw_tools};
use crate::kit::{Chat, Context, Table};
use crate::ui::palette::{GOLD, MUTED, NIGHT};
use crate::ui::{Action, Landmark, Rect, Scene, Style};

/// With less height than this for the seats, the cities and the hand, the seats are short.
const ROOMY_HEIGHT: i32 = 620;
const CHAT_WIDTH: i32 = 280;
const GAP: i32 = 8;

/// A replay has no status.
pub(super) fn draw(
    scene: &mut Scene,
    state: &TableState,
    status: Option<Status>,
    chat: Option<&mut Chat>,
    table: &Table,
    cx: &Context,
) {
    let pointer = scene.pointer.take_if(|_| state.sheet.is_some());
    if let Some(status) = &status {
        status.announce(scene, &wording::progress(&state.view));
    }
    scene.fill(scene.area, NIGHT, 0);
    if scene.is_compact {
        compact::draw(scene, state, status, chat.as_deref(), table, cx);
    } else {
        draw_table(scene, state, status, chat, table, cx);
    }
    state.motion.draw(scene);
    scene.pointer = scene.pointer.or(pointer);
    if let Some(sheet) = state.sheet {
        sheets::draw(scene, sheet, state, table);
    }
}

/// The actions that open the scores and the log.
pub(super) fn sheet_actions() -> [Action; 2] {
    [Sheet::Scores, Sheet::Log(LogPlace::default())].map(|sheet| Action::new(Press::Open(sheet)))
}

fn draw_table(
    scene: &mut Scene,
    state: &TableState,
    status: Option<Status>,
    chat: Option<&mut Chat>,
    table: &Table,
    cx: &Context,
) {
    let mut area = scene.area;
    let view = &state.view;
    if let Some(status) = status {
        status.draw_bar(scene, &mut area);
    }
    let mut area = area.inset(GAP, 0);
    if state.is_replayed {
        area.cut_top(GAP);
    } else {
        let mut line = area.cut_top(38).inset(0, 5);
        draw_tools(scene, &mut line, sheet_actions(), state.chooser().is_some(), chat.as_deref(), table, cx);
        draw_heading(scene, line, state);
    }
    let is_roomy = area.h >= ROOMY_HEIGHT;
    strip::draw(scene, area.cut_top(if is_roomy { strip::HEIGHT } else { strip::SHORT_HEIGHT }), state, table);
    area.cut_top(GAP);
    area.cut_bottom(GAP - 2);
    let mut front = area.cut_bottom(if is_roomy || !state.is_replayed { 214 } else { 180 });
    area.cut_bottom(2);
    scene.landmark(Landmark::Middle, front);

    let chat = match chat {
        Some(chat) if chat.is_open => {
            let place = area.cut_right(CHAT_WIDTH.min(area.w / 4));
            area.cut_right(GAP);
            Some((chat, place))
        }
        _ => None,
    };
    let width = (area.w - 2 * GAP) / 3;
    for whose in [Whose::Left, Whose::Own, Whose::Right] {
        let seat = whose.seat(state.centre(), view.players());
        let role = if state.seat().is_some() && !state.is_replayed {
            t!("city-role", whose = whose.to_string())
        } else {
            t!("seat-number", seat = seat.0)
        };
        let own = state.seat().filter(|own| *own == seat).map(|_| state.secrets().map_or(&[][..], |own| &own.buried));
        city::draw(scene, area.cut_left(width), (view, table), seat, &role, own);
        area.cut_left(GAP);
    }
    if state.is_handing_over {
        hand::draw_hand_over(scene, front, state, table);
    } else {
        let mut side = front.cut_right(panel::WIDTH);
        front.cut_right(GAP);
        side.cut_top(GAP);
        hand::draw(scene, front, state, table);
        panel::draw(scene, side, state, table);
    }
    if let Some((chat, place)) = chat {
        scene.card(place);
        chat.draw(scene, place.inset(6, 6));
    }
}

/// The age and the turn, then where hands pass, and the pile. What is short of room is left to its icon.
fn draw_heading(scene: &mut Scene, mut line: Rect, state: &TableState) {
    let view = &state.view;
    let progress = wording::progress(view);
    let style = Style::STRONG.sized(18).coloured(GOLD);
    scene.text(line.cut_left(scene.width(&progress, style) + 22), &progress, style);
    scene.landmark(Landmark::Bank, line);
    if matches!(view.phase, Phase::Over | Phase::Sides) {
        return;
    }
    let to = view.age.passes_to().to_string();
    let passing = if line.w < 380 { t!("passing-short", to = to.as_str()) } else { t!("passing", to = to.as_str()) };
    for (sign, text, words, style) in [
        (format!("arrow-{to}"), passing, t!("passing-text"), Style::BODY),
        (
            "from-discard".into(),
            t!("discards", count = view.discards),
            t!("discards-text"),
            Style::BODY.coloured(MUTED),
        ),
    ] {
        let width = 26 + scene.width(&text, style);
        let fits = width + 26 <= line.w;
        let mut place = line.cut_left(if fits { width + 16 } else { 26 });
        scene.tip(place, || vec![text.clone(), words]);
        scene.sprite(place.cut_left(26).centred(22, 22), sprite(&sign));
        if fits {
            scene.text(place, &text, style);
        }
    }
}
