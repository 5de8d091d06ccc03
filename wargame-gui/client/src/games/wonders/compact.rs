//! The table on a phone: every seat in a row, what the neighbours sell, one's own city, and the hand as a list.
//!
//! A card that is tapped takes the place of the list, with its uses. Any other city opens from its seat.

use wargame_common::game::Seat;
use wargame_common::wonders::{CardId, Choice, Own, Phase, Whose};

use super::state::TableState;
use super::{Press, cards, city, hand, layout, legends, panel, strip, wording};
use crate::kit::cards::icons::{self, sprite};
use crate::kit::cards::{Status, draw_tools, phone_columns};
use crate::kit::{Chat, Context, Intent, Table};
use crate::ui::palette::{ADVICE, BAD, CARD, GOLD, GOOD, MUTED, PANEL, TEXT, WARNING};
use crate::ui::{Action, Align, Button, FINGER, GAP, Landmark, Rect, Scene, Style};
use crate::words::countdown;

const MARGIN: i32 = 8;
const WIDEST_COLUMN: i32 = 520;
const CARD_ROW: i32 = FINGER + 3;
const NEIGHBOUR_ROW: i32 = 27;

pub(super) fn draw(
    scene: &mut Scene,
    state: &TableState,
    mut status: Option<Status>,
    chat: Option<&Chat>,
    table: &Table,
    cx: &Context,
) {
    let (mut column, mut second) = phone_columns(scene, MARGIN, WIDEST_COLUMN);
    if let Some(status) = &mut status {
        let mut row = scene.control_row(&mut column, 0);
        draw_tools(scene, &mut row, layout::sheet_actions(), state.chooser().is_some(), chat, table, cx);
        draw_heading(scene, row, state, table);
        status.draw_lesson(scene, &mut column);
    }
    strip::draw(scene, column.cut_top(strip::SHORT_HEIGHT), state, table);
    column.cut_top(GAP);
    for whose in [Whose::Left, Whose::Right] {
        draw_neighbour(scene, column.cut_top(NEIGHBOUR_ROW), state, table, whose);
    }
    draw_own_city(scene, &mut column, state);
    if let Some(status) = &status {
        let [_, open_log] = layout::sheet_actions();
        status.draw_block(scene, &mut column, open_log);
    }
    let front = second.as_mut().unwrap_or(&mut column);
    scene.landmark(Landmark::Middle, Rect { h: 3 * CARD_ROW, ..*front });
    draw_front(scene, front, state, table);
    if state.view.phase != Phase::Sides {
        scene.text(column.cut_top(34).shifted(0, 3), &t!("own-buildings"), Style::STRONG.coloured(MUTED));
        city::draw_cards(
            scene,
            column.cut_top(city::cards_height(&state.view, state.centre())),
            &state.view,
            state.centre(),
        );
    }
    scene.height = column.y.max(second.unwrap_or(column).y) + GAP;
}

fn draw_heading(scene: &mut Scene, mut row: Rect, state: &TableState, table: &Table) {
    scene.landmark(Landmark::Bank, row);
    let view = &state.view;
    scene.text(row.cut_top(24), &wording::progress(view), Style::STRONG.coloured(GOLD));
    if let Some(left) = state.seat().and_then(|seat| table.time_left(seat)) {
        let style = Style::STRONG.coloured(if left.as_secs() < 10 { BAD } else { TEXT });
        let time = countdown(left);
        scene.text(row.cut_left(scene.width(&time, style) + 2), &time, style);
    }
    if !matches!(view.phase, Phase::Over | Phase::Sides) {
        let to = view.age.passes_to().to_string();
        scene.sprite(row.cut_left(20).centred(18, 18), sprite(&format!("arrow-{to}")));
        let words = t!("passing-short", to = to);
        // Beside a long clock, the arrow must do.
        if scene.width(&words, Style::SMALL) <= row.w {
            scene.text(row, &words, Style::SMALL);
        }
    }
}

/// Its name, what it sells, and its shields.
fn draw_neighbour(scene: &mut Scene, rect: Rect, state: &TableState, table: &Table, whose: Whose) {
    let view = &state.view;
    let seat: Seat = whose.seat(state.centre(), view.players());
    let rect = rect.inset(0, 1);
    scene.fill(rect, PANEL, 5);
    let mut row = rect.inset(3, 0);
    scene.sprite(row.cut_left(20).centred(18, 18), sprite(&format!("arrow-{whose}")));
    let name = row.cut_left(92);
    scene.text(name, &table.name(seat), Style::BODY.coloured(MUTED));
    scene.tip(name, || vec![table.name(seat), t!("city-role", whose = whose.to_string()), t!("produces-text")]);
    let [_, shields, ..] = city::figures(view, seat);
    icons::row(scene, row.cut_right(44), &[shields], Style::BODY.sized(23).aligned(Align::Right));
    let for_sale = legends::supply(&view.cities[seat.index()].for_sale(&view.catalog));
    icons::row(scene, row, &for_sale, Style::BODY.sized(23));
}

fn draw_own_city(scene: &mut Scene, column: &mut Rect, state: &TableState) {
    let view = &state.view;
    let city = &view.cities[state.centre().index()];
    let has_stages = view.phase != Phase::Sides;
    column.cut_top(3);
    let card = column.cut_top(if has_stages { 116 } else { 66 });
    scene.fill(card, CARD, 8);
    scene.landmark(Landmark::City(state.centre().0), card);
    let mut inside = card.inset(4, 3);
    let mut top = inside.cut_top(28);
    let [coins, shields, _, points] = city::figures(view, state.centre());
    icons::row(scene, top.cut_right(160), &[coins, shields, points], Style::BODY.sized(24).aligned(Align::Right));
    scene.text(top.inset(4, 0), &wording::wonder(&view.catalog, city, view.phase), Style::STRONG);
    city::draw_production(scene, inside.cut_top(28), &view.catalog, city);
    inside.cut_top(3);
    if has_stages {
        city::draw_stages(scene, inside, &view.catalog, city, state.secrets().map_or(&[], |own| &own.buried));
    }
}

/// Takes what lies in front of the player off the top of `column`.
fn draw_front(scene: &mut Scene, column: &mut Rect, state: &TableState, table: &Table) {
    let view = &state.view;
    let shelf = state.shelf();
    let picked = state.picked.and_then(|rank| Some((rank, *shelf.get(rank)?)));
    let has_panel =
        state.chooser().is_none() || state.is_replayed || matches!(view.phase, Phase::Discards | Phase::Guild);
    match (state.secrets(), picked) {
        _ if state.is_handing_over => hand::draw_hand_over(scene, column.cut_top(220), state, table),
        (Some(own), _) if view.phase == Phase::Sides && state.chooser().is_some() => {
            hand::draw_sides(scene, column.cut_top(340), state, own);
        }
        (Some(own), Some((rank, card))) => {
            draw_picked(scene, column, state, own, (rank, card));
            panel::draw(scene, column.cut_top(panel::compact_height(state)), state, table);
        }
        (own, _) => {
            if has_panel && !state.is_replayed {
                panel::draw(scene, column.cut_top(panel::compact_height(state)), state, table);
                column.cut_top(GAP);
            }
            match own.filter(|_| !shelf.is_empty() && view.phase != Phase::Over) {
                Some(own) => draw_hand(scene, column, state, own),
                None => draw_played(scene, column, state, table),
            }
            if state.is_replayed {
                panel::draw(scene, column.cut_top(panel::compact_height(state)), state, table);
            } else if let Some(button) = table.onward_button() {
                scene.button(scene.control_row(column, 0), button);
            }
        }
    }
}

fn draw_hand(scene: &mut Scene, column: &mut Rect, state: &TableState, own: &Own) {
    let catalog = &state.view.catalog;
    let shelf = state.shelf();
    let chosen = shelf.iter().position(|card| Some(*card) == own.chosen.and_then(Choice::card));
    for (rank, card) in shelf.into_iter().enumerate().skip(state.page * hand::PAGE).take(hand::PAGE) {
        let row = Rect { h: FINGER, ..column.cut_top(CARD_ROW) };
        let band = hand::band(state, own, rank, card);
        if chosen == Some(rank) || state.is_advised(card) {
            let own_colour = if state.shows_mistake() { WARNING } else { GOOD };
            scene.fill(row.inset(-3, -3), if chosen == Some(rank) { own_colour } else { ADVICE }, 9);
        }
        let face = cards::face(catalog, card);
        face.draw_row(scene, row, &band);
        if chosen == Some(rank) && !state.shows_mistake() {
            scene.sprite(Rect { x: row.x + 26, y: row.y + 18, w: 26, h: 26 }, sprite("chosen"));
        }
        let pick = state.chooser().filter(|_| !state.is_replayed).map(|_| Action::new(Press::Pick(rank)));
        scene.spot(row, &face.name, pick.clone());
        scene.describe_spot(face.described(&band));
        scene.mark_spot(chosen == Some(rank));
        scene.bind(hand::key_of(rank), pick);
    }
}

/// The card that was tapped, with all its words, and the way back to the list.
fn draw_picked(scene: &mut Scene, column: &mut Rect, state: &TableState, own: &Own, (rank, card): (usize, CardId)) {
    let catalog = &state.view.catalog;
    let band = hand::band(state, own, rank, card);
    let face = cards::face(catalog, card);
    face.draw_row(scene, Rect { h: FINGER, ..column.cut_top(CARD_ROW) }, &band);
    let mut words = *column;
    scene.sign_button(
        Rect { h: FINGER, ..words.cut_left(FINGER) },
        "back",
        Button::plain(t!("to-hand"), Intent::Deselect),
    );
    words.cut_left(MARGIN);
    if state.paying.is_none() {
        let text = face.described(&band);
        scene.announce(&text);
        scene.paragraph(&mut words, &text, Style::BODY);
    }
    column.cut_top((words.y - column.y).max(FINGER) + GAP);
}

/// What each seat has just done.
fn draw_played(scene: &mut Scene, column: &mut Rect, state: &TableState, table: &Table) {
    for deed in &state.view.last {
        scene.paragraph(column, &wording::deed_text(&state.view, table, deed), Style::SMALL);
    }
}
