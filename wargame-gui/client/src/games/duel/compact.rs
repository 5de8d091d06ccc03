//! The table on a phone: the opponent, the track, the pyramid and one's own city, one under the other.
//!
//! A card that is tapped comes up in a drawer, with its uses. A city opens whole when it is tapped.

use wargame_common::duel::{Phase, Piece};

use super::faces::{face, price_band};
use super::panel::Prompt;
use super::state::TableState;
use super::{city, layout, offers, pyramid, track, wording};
use crate::kit::cards::{Status, draw_tools, phone_columns};
use crate::kit::{Chat, Context, Intent, Table};
use crate::ui::palette::{GOLD, MUTED};
use crate::ui::{Align, Button, FINGER, GAP, Landmark, Rect, Scene, Style};

const MARGIN: i32 = 6;
const WIDEST_COLUMN: i32 = 560;
const TOKENS_HEIGHT: i32 = 50;

pub(super) fn draw(
    scene: &mut Scene,
    state: &TableState,
    mut status: Option<Status>,
    chat: Option<&Chat>,
    table: &Table,
    cx: &Context,
) {
    let (mut column, mut second) = phone_columns(scene, MARGIN, WIDEST_COLUMN);
    let [home, away] = state.seats();
    if let Some(status) = &mut status {
        let mut row = scene.control_row(&mut column, 0);
        draw_tools(scene, &mut row, layout::sheet_actions(), state.may_choose(), chat, table, cx);
        scene.label(row, &wording::progress(&state.position), Style::STRONG.coloured(GOLD));
        scene.landmark(Landmark::Bank, row);
        status.draw_lesson(scene, &mut column);
    }
    // A review's strip leaves little room, so the cards that it speaks of come first.
    let is_front_first = state.is_replayed && state.advised != state.played;
    if is_front_first {
        draw_front(scene, second.as_mut().unwrap_or(&mut column), state, table);
    }
    city::draw_summary(scene, column.cut_top(city::SUMMARY_HEIGHT), away, state, table);
    draw_sides(scene, column.cut_top(18), state, table);
    track::draw(scene, column.cut_top(track::HEIGHT), state, table);
    column.cut_top(4);
    layout::draw_warnings(scene, &mut column, state, table);
    if !is_front_first {
        draw_front(scene, second.as_mut().unwrap_or(&mut column), state, table);
    }
    let place = shorter(&mut column, &mut second, city::SUMMARY_HEIGHT).cut_top(city::SUMMARY_HEIGHT);
    city::draw_summary(scene, place, home, state, table);
    if let Some(status) = &status {
        let [_, open_log] = layout::sheet_actions();
        status.draw_block(scene, shorter(&mut column, &mut second, city::SUMMARY_HEIGHT), open_log);
    }
    draw_tokens(scene, shorter(&mut column, &mut second, 0), state);
    if !state.offers().is_empty() && state.burying.is_none() {
        column.cut_top(GAP);
        draw_pyramid(scene, &mut column, state, table);
    }
    scene.height = column.y.max(second.unwrap_or(column).y) + GAP;
}

/// The first column, unless a second is shorter by more than this.
fn shorter<'a>(first: &'a mut Rect, second: &'a mut Option<Rect>, margin: i32) -> &'a mut Rect {
    match second {
        Some(second) if second.y + margin < first.y => second,
        _ => first,
    }
}

/// Takes the progress tokens off the top of `column`. A phone on its side has no room for their caption.
fn draw_tokens(scene: &mut Scene, column: &mut Rect, state: &TableState) {
    if !scene.is_landscape() && !state.position.tokens.is_empty() {
        scene.text(column.cut_top(20), &t!("duel-tokens-caption"), Style::BODY.coloured(MUTED));
    }
    column.cut_top(2);
    track::draw_tokens(scene, column.cut_top(TOKENS_HEIGHT), state);
}

/// Says whose is the left of the track and of each card's prices, and whose the right.
fn draw_sides(scene: &mut Scene, mut line: Rect, state: &TableState, table: &Table) {
    let [left, right] = state.seats().map(|seat| table.name(seat));
    let style = Style::BODY.coloured(MUTED);
    scene.text(line.cut_left(line.w / 2), &left, style);
    scene.text(line, &right, style.aligned(Align::Right));
}

/// Takes what there is to choose from off the top of `column`.
fn draw_front(scene: &mut Scene, column: &mut Rect, state: &TableState, table: &Table) {
    let top = column.y;
    let mut prompt = Prompt::of_round(state, table);
    if state.view.phase != Phase::Cards || state.burying.is_some() || state.is_replayed {
        scene.announce(&prompt.title);
        scene.paragraph(column, &prompt.title, Style::STRONG.coloured(GOLD));
        if state.may_choose() || state.is_replayed || state.view.phase == Phase::Over {
            scene.paragraph(column, &prompt.text, Style::BODY);
        }
        column.cut_top(4);
    }
    if prompt.has_buttons() {
        let buttons = prompt.take_buttons(scene);
        scene.button_rows(column, buttons);
    }
    if state.offers().is_empty() {
        draw_pyramid(scene, column, state, table);
    } else {
        offers::draw(scene, column.cut_top(offers::compact_height(state)), state);
    }
    scene.landmark(Landmark::Middle, Rect { y: top, h: column.y - top, ..*column });
}

fn draw_pyramid(scene: &mut Scene, column: &mut Rect, state: &TableState, table: &Table) {
    if state.view.age > 0 {
        let rows = pyramid::rows(state);
        let height = match rows {
            ..=3 => 84,
            4..=5 => 57,
            _ => FINGER + 6,
        };
        pyramid::draw(scene, column.cut_top(height * rows), state, table);
        column.cut_top(4);
    }
}

/// The drawer of whatever was tapped, with all its words.
pub(super) fn draw_picked(scene: &mut Scene, state: &TableState, table: &Table) {
    let Some(piece) = state.picked else { return };
    let mut prompt = Prompt::of(state, table);
    let height = FINGER + GAP + scene.paragraph_height(&prompt.text, scene.drawer_width(), Style::BODY) + GAP;
    let mut buttons = vec![Button::plain(t!("close"), Intent::Deselect)];
    buttons.extend(prompt.take_buttons(scene).into_iter().skip(usize::from(state.burying.is_some())));
    let mut inside = scene.drawer(height, &prompt.title, None, buttons);
    let band = match piece {
        Piece::Card(card) if state.view.phase == Phase::Cards => {
            price_band(state.position.card_price(state.position.chooser, card))
        }
        _ => offers::band(state, piece),
    };
    face(piece).draw_row(scene, inside.cut_top(FINGER), &band);
    inside.cut_top(GAP);
    scene.announce(&prompt.text);
    scene.paragraph(&mut inside, &prompt.text, Style::BODY);
}
