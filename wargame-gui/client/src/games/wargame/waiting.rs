//! What covers the board until both seats are taken: the invitation, and the computer as another way to start.

use wargame_common::game::Level;

use super::battle::Battle;
use super::dialogs::silence_term;
use crate::kit::{
    Context, Mode, Table, TableAction, draw_link, how_others_come, invitation_button, leaving_buttons, link_height,
};
use crate::ui::palette::MUTED;
use crate::ui::{Button, Rect, Scene, Shape, Style};
use crate::words;

/// A phone, where it covers everything, has the `chat` button on it.
pub(super) fn draw(scene: &mut Scene, board: Rect, battle: &Battle, table: &Table, chat: Option<Button>, cx: &Context) {
    let Some(text) = explanation(table).filter(|_| !battle.is_running() && battle.situation.ending.is_none()) else {
        return;
    };
    let own_side = battle.side().filter(|side| table.chair(*side).is_some_and(|chair| chair.leads));
    let own_side = own_side.filter(|_| table.takes_bots() && table.terms().opponent.is_none());
    let seat_computer = |level: &Level| {
        Some(Button::plain(words::level(*level), TableAction::AddBot(own_side?.enemy().seat(), *level)))
    };
    let levels: Vec<_> = Level::ALL.iter().filter_map(seat_computer).collect();
    let mut buttons = leaving_buttons(table, battle.side().is_some());
    buttons.extend(invitation_button(table, cx));
    // The keys stay with the chat, and Escape must not give up the seat.
    let on_enter = scene.on_enter.take();
    let on_escape = scene.on_escape.take();
    if scene.is_compact {
        buttons.extend(chat);
        let mut column = scene.sheet(0, 0, &title(table), None);
        scene.button_row(&mut column, buttons);
        draw_link(scene, &mut column, table);
        scene.paragraph(&mut column, &text, Style::BODY.coloured(MUTED));
        if !levels.is_empty() {
            scene.text(column.cut_top(44), &t!("or-the-computer"), Style::BODY);
            scene.button_rows(&mut column, levels);
        }
    } else {
        draw_card(scene, board, table, &text, levels, buttons);
    }
    scene.on_enter = on_enter;
    scene.on_escape = on_escape;
}

fn draw_card(scene: &mut Scene, board: Rect, table: &Table, text: &str, levels: Vec<Button>, buttons: Vec<Button>) {
    scene.shapes.push(Shape::Veil(board));
    scene.spot(board, "", None);
    let height = if levels.is_empty() { 180 } else { 214 } + link_height(table);
    let card = board.centred(760, height).kept_in(scene.area);
    scene.card(card);
    let mut inside = card.inset(24, 12);
    scene.button_row(&mut inside, buttons);
    if !levels.is_empty() {
        let mut row = inside.cut_bottom(34).shifted(0, 6);
        for level in levels.into_iter().rev() {
            scene.button(row.cut_right(92), level);
            row.cut_right(6);
        }
        scene.text(row, &t!("or-the-computer"), Style::BODY);
    }
    scene.announce(title(table));
    scene.text(inside.cut_top(38), &title(table), Style::TITLE);
    draw_link(scene, &mut inside, table);
    scene.paragraph(&mut inside, text, Style::BODY.coloured(MUTED));
}

fn title(table: &Table) -> String {
    let terms = table.terms();
    match terms.opponent {
        Some(name) => t!("waiting-for", names = name),
        None if terms.quick => t!("waiting-quick-title", game = t!("game-wargame")),
        None => t!("waiting-title"),
    }
}

/// Hotseat waits for nobody, and has none.
fn explanation(table: &Table) -> Option<String> {
    let text = match &table.mode {
        Mode::Host(address) => t!("waiting-address", address = address.to_string()),
        Mode::Guest { .. } if table.is_kept() => {
            let terms = table.terms();
            let how = how_others_come(table);
            let clock = terms.clock.map(|clock| t!("waiting-clock", time = words::duration(clock)));
            format!("{how} {}", clock.unwrap_or_else(|| t!("waiting-kept")))
        }
        Mode::Guest { address, .. } => t!("waiting-address", address = address.to_string()),
        Mode::Hotseat => return None,
    };
    Some(silence_term(table).map_or(text.clone(), |term| format!("{text} {term}.")))
}
