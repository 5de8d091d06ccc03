//! Where the table's parts go, with the line above them and the status line below.

use wargame_common::wonders::{Phase, Whose};

use super::icons::sprite;
use super::state::{Sheet, TableState};
use super::{Press, city, hand, panel, sheets, strip, wording};
use crate::kit::{Chat, Intent, Open, Table, Tone};
use crate::ui::palette::{ADVICE, GOLD, MUTED, NIGHT, PANEL, TEXT, WARNING};
use crate::ui::{Button, Key, Rect, Scene, Style};
use crate::words::Phrase;

/// The table is laid out for a window of 1280x800, less its menu bar, and zoomed to any other.
const SIZE: (i32, i32) = (1280, 768);
/// In a replay it has neither its heading nor its status line.
const REPLAYED_SIZE: (i32, i32) = (1280, 690);
const GAP: i32 = 8;

pub(super) fn draw(
    scene: &mut Scene,
    state: &TableState,
    table: &Table,
    chat: Option<&mut Chat>,
    message: Option<&(Tone, Phrase)>,
) {
    let (corner, zoom) = scene.zoomed(if state.is_replayed { REPLAYED_SIZE } else { SIZE }, |scene| {
        let pointer = scene.pointer.take_if(|_| state.sheet.is_some());
        let corner = draw_table(scene, state, table, chat.as_deref(), message);
        scene.pointer = scene.pointer.or(pointer);
        if let Some(sheet) = state.sheet {
            sheets::draw(scene, sheet, state, table);
        }
        corner
    });
    if let Some(chat) = chat.filter(|chat| chat.is_open && state.sheet.is_none()) {
        let corner = zoom.rect(corner);
        scene.tip = scene.tip.take().filter(|_| !scene.is_hovered(corner));
        scene.card(corner);
        chat.draw(scene, corner.inset(6, 6));
    }
}

/// Gives the place that the chat may cover.
fn draw_table(
    scene: &mut Scene,
    state: &TableState,
    table: &Table,
    chat: Option<&Chat>,
    message: Option<&(Tone, Phrase)>,
) -> Rect {
    let mut area = scene.area;
    let view = &state.view;
    scene.fill(area, NIGHT, 0);
    if !state.is_replayed {
        draw_status(scene, area.cut_bottom(28), state, table, message);
    }
    let mut area = area.inset(GAP, 0);
    if state.is_replayed {
        area.cut_top(GAP);
    } else {
        draw_heading(scene, area.cut_top(38), state, table, chat);
    }
    strip::draw(scene, area.cut_top(strip::HEIGHT), state, table);
    area.cut_top(GAP);
    area.cut_bottom(GAP - 2);
    let mut front = area.cut_bottom(214);
    area.cut_bottom(2);

    let width = (area.w - 2 * GAP) / 3;
    let mut place = area;
    for whose in [Whose::Left, Whose::Own, Whose::Right] {
        let seat = whose.seat(state.centre(), view.players());
        let role = if state.seat().is_some() && !state.is_replayed {
            t!("city-role", whose = whose.to_string())
        } else {
            t!("seat-number", seat = seat.0)
        };
        let own = state.seat().filter(|own| *own == seat).map(|_| state.secrets().map_or(&[][..], |own| &own.buried));
        place = area.cut_left(width);
        area.cut_left(GAP);
        city::draw(scene, place, (view, table), seat, &role, own);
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
    place.cut_bottom(place.h - 166)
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

fn draw_status(scene: &mut Scene, line: Rect, state: &TableState, table: &Table, message: Option<&(Tone, Phrase)>) {
    scene.fill(line, PANEL, 0);
    let mut line = line.inset(12, 0);
    let view = &state.view;
    let name = |seat| match table.chair(seat).is_some_and(|chair| chair.away) {
        true => t!("name-away", name = table.name(seat)),
        false => table.name(seat),
    };
    let summary = match state.chooser() {
        _ if !table.is_live() => t!("disconnected"),
        _ if table.is_paused => t!("alert-paused"),
        _ if state.awaits_verdict() => t!("game-over"),
        _ if view.phase == Phase::Over => sheets::verdict(state, table),
        Some(own) if own.chosen.is_none() => t!("your-choice"),
        _ => t!("waiting-for", names = wording::all(view.awaits.iter().copied().map(name))),
    };
    let style = Style::STRONG.sized(13);
    scene.text(line.cut_left((scene.width(&summary, style) + 24).min(line.w)), &summary, style);
    let advised = state.advised.filter(|_| state.chooser().is_some());
    let (text, colour) = match message {
        None if advised.is_some() => {
            (advised.map(|choice| t!("hint-choice", deed = wording::deed_of(&view.catalog, choice))), ADVICE)
        }
        Some((Tone::Refusal, phrase)) => (Some(phrase.say()), WARNING),
        Some((Tone::News, phrase)) => (Some(phrase.say()), TEXT),
        None => (state.secrets().and_then(|own| wording::last_turn(view, table, own.seat)), MUTED),
    };
    if let Some(text) = text {
        scene.text(line, &text, Style::BODY.sized(13).coloured(colour));
    }
}
