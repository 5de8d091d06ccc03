//! Where the table's parts go, with the line above them and the status line below.

use wargame_common::wonders::{Phase, Whose};

use super::icons::sprite;
use super::state::{Sheet, TableState};
use super::status::{Status, status};
use super::{Press, city, compact, hand, panel, sheets, strip, wording};
use crate::kit::{Chat, Intent, Open, Table, Tone};
use crate::ui::palette::{GOLD, MUTED, NIGHT, PANEL};
use crate::ui::{Button, Key, Rect, Scene, Style};
use crate::words::Phrase;

/// With less height than this for the seats, the cities and the hand, the seats are short.
const ROOMY_HEIGHT: i32 = 620;
const CHAT_WIDTH: i32 = 280;
const GAP: i32 = 8;

pub(super) fn draw(
    scene: &mut Scene,
    state: &TableState,
    table: &Table,
    chat: Option<&mut Chat>,
    message: Option<&(Tone, Phrase)>,
) {
    let pointer = scene.pointer.take_if(|_| state.sheet.is_some());
    let status = status(state, table, message);
    if !state.is_replayed {
        scene.announce(format!("{}. {}", wording::progress(&state.view), status.summary));
        scene.announcements.extend(status.news.iter().map(|(text, _)| text.clone()));
    }
    scene.fill(scene.area, NIGHT, 0);
    if scene.is_compact {
        compact::draw(scene, state, table, chat.as_deref(), &status);
    } else {
        draw_table(scene, state, table, chat, &status);
    }
    scene.pointer = scene.pointer.or(pointer);
    if let Some(sheet) = state.sheet {
        sheets::draw(scene, sheet, state, table);
    }
}

fn draw_table(scene: &mut Scene, state: &TableState, table: &Table, chat: Option<&mut Chat>, status: &Status) {
    let mut area = scene.area;
    let view = &state.view;
    if !state.is_replayed {
        draw_status(scene, area.cut_bottom(28), status);
    }
    let mut area = area.inset(GAP, 0);
    if state.is_replayed {
        area.cut_top(GAP);
    } else {
        draw_heading(scene, area.cut_top(38), state, table, chat.as_deref());
    }
    let is_roomy = area.h >= ROOMY_HEIGHT;
    strip::draw(scene, area.cut_top(if is_roomy { strip::HEIGHT } else { strip::SHORT_HEIGHT }), state, table);
    area.cut_top(GAP);
    area.cut_bottom(GAP - 2);
    let mut front = area.cut_bottom(if is_roomy || !state.is_replayed { 214 } else { 180 });
    area.cut_bottom(2);

    let chat = chat.filter(|chat| chat.is_open).map(|chat| (chat, area.cut_right(CHAT_WIDTH.min(area.w / 4))));
    if chat.is_some() {
        area.cut_right(GAP);
    }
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

fn draw_heading(scene: &mut Scene, line: Rect, state: &TableState, table: &Table, chat: Option<&Chat>) {
    let mut line = line.inset(0, 5);
    let view = &state.view;
    let mut buttons = vec![
        Button::plain(t!("help-title"), Open::Help(None)),
        Button::plain(t!("scores"), Press::Open(Sheet::Scores)),
    ];
    let hint = Button::plain(t!("hint"), Intent::Hint).only_if(state.chooser().is_some());
    let extra = chat.map(|chat| ('c', chat.button(t!("chat-hide")))).or(table.is_hotseat().then_some(('h', hint)));
    if let Some((letter, button)) = extra {
        scene.bind(Key::Letter(letter), button.action.clone());
        buttons.push(button);
    }
    for button in buttons {
        scene.button(line.cut_right(scene.width(&button.label, Style::SMALL).max(70) + 30), button);
        line.cut_right(6);
    }
    let mut put = |scene: &mut Scene, picture: Option<(String, String)>, text: String, style: Style| {
        if let Some((name, words)) = picture {
            scene.tip(Rect { w: 26 + scene.width(&text, style), ..line }, || vec![words]);
            scene.sprite(line.cut_left(26).centred(22, 22), sprite(&name));
        }
        scene.text(line.cut_left(scene.width(&text, style) + 28), &text, style);
    };
    put(scene, None, wording::progress(view), Style::STRONG.sized(18).coloured(GOLD));
    if !matches!(view.phase, Phase::Over | Phase::Sides) {
        let to = view.age.passes_to().to_string();
        put(scene, Some((format!("arrow-{to}"), t!("passing-text"))), t!("passing", to = to), Style::BODY);
        put(
            scene,
            Some(("from-discard".into(), t!("discards-text"))),
            t!("discards", count = view.discards),
            Style::BODY.coloured(MUTED),
        );
    }
}

fn draw_status(scene: &mut Scene, line: Rect, Status { summary, news }: &Status) {
    scene.fill(line, PANEL, 0);
    let mut line = line.inset(12, 0);
    let style = Style::STRONG.sized(13);
    scene.text(line.cut_left((scene.width(summary, style) + 24).min(line.w)), summary, style);
    if let Some((text, colour)) = news {
        scene.text(line, text, Style::BODY.sized(13).coloured(*colour));
    }
}
