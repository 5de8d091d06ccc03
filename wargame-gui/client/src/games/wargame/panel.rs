//! What lies under the board: the players, the cards, the log and the buttons.

use wargame_common::wargame::v2::{Piece, Role, Side};

use super::battle::{Battle, Focus};
use super::livery::emblem;
use super::{Press, board, cards, controls, narration, status};
use crate::kit::{Chat, Route, Table, TableAction, draw_lines, next_game_button};
use crate::ui::palette::*;
use crate::ui::{Action, Align, Button, Key, Rect, Scene, Style};
use crate::words::{self, countdown};

pub(super) const HEIGHT: i32 = 132 + status::HEIGHT;
/// For the piece's card and the terrain's.
const CARDS_WIDTH: i32 = 448;
const GAP: i32 = 8;
/// So many of the ways to win fit on a card.
const BRIEF_LINES: usize = 4;
const PIECE_WIDTH: i32 = 344;
/// With less room than this, the minimap lies on a corner of the board, and the terrain has no card.
const ROOMY_WIDTH: i32 = 660;

pub(super) fn draw(scene: &mut Scene, mut area: Rect, battle: &mut Battle, table: &Table, chat: Option<&mut Chat>) {
    scene.spot(area, "", None);
    status::draw(scene, area.cut_bottom(status::HEIGHT), battle, table);
    scene.fill(area, PANEL, 0);
    let mut area = area.inset(GAP, GAP);
    let players = area.cut_left(if area.w > 1500 { 290 } else { 236 });
    draw_players(scene, players, battle, table);
    if let Some(chat) = &chat {
        let button = chat.button(t!("chat-close"));
        scene.bind(Key::Letter('c'), button.action.clone());
        scene.button(Rect { x: players.right() - 84, w: 84, h: 24, ..players }, button);
    }
    let chat = chat.filter(|chat| chat.is_open);
    area.cut_left(GAP);
    draw_buttons(scene, area.cut_right(164), battle, table);
    area.cut_right(GAP);
    let view = battle.camera.view;
    let mut corner = Rect { y: view.bottom() - area.h - 12, w: view.w - 12, h: area.h, ..view };
    let place = if area.w >= ROOMY_WIDTH { &mut area } else { &mut corner };
    controls::draw_minimap(scene, place, &battle.camera, battle.shown_position());
    draw_cards(scene, area.cut_left(if area.w >= ROOMY_WIDTH { CARDS_WIDTH } else { PIECE_WIDTH }), battle, table);
    area.cut_left(GAP);
    battle.log_view.1 = area;
    let (told, scroll) = battle.told();
    match chat {
        Some(chat) => chat.draw(scene, area),
        None => draw_lines(scene, area, told, scroll, &t!("log-empty")),
    }
}

fn turn_title(battle: &Battle) -> String {
    let turn = battle.shown_turn();
    match battle.situation.conditions.turn_limit {
        Some(limit) => t!("turn-of", turn = turn.0, limit = limit.0),
        None => t!("turn", turn = turn.0),
    }
}

fn draw_players(scene: &mut Scene, mut area: Rect, battle: &Battle, table: &Table) {
    scene.text(area.cut_top(24).inset(4, 0), &turn_title(battle), Style::STRONG.sized(16));
    for side in Side::BOTH {
        area.cut_top(4);
        draw_player(scene, area.cut_top(42), battle, table, side);
    }
}

pub(super) fn draw_players_side_by_side(scene: &mut Scene, mut row: Rect, battle: &Battle, table: &Table) {
    let width = (row.w - GAP) / 2;
    draw_player(scene, row.cut_left(width), battle, table, Side::One);
    draw_player(scene, row.cut_right(width), battle, table, Side::Two);
}

fn draw_player(scene: &mut Scene, row: Rect, battle: &Battle, table: &Table, side: Side) {
    let turn = battle.shown_turn();
    let is_awaited = battle.to_play.includes(side) && battle.playback.is_none();
    scene.fill(row, if is_awaited { GOLD } else { CARD }, 7);
    scene.fill(row.inset(1, 1), if is_awaited { RAISED } else { CARD }, 6);
    let mut row = row.inset(if scene.is_compact { 6 } else { 10 }, 3).shifted(0, -1);
    if !scene.is_compact {
        scene.sprite(row.cut_left(20).centred(20, 20), emblem(side));
        row.cut_left(10);
    }
    let is_own = battle.side() == Some(side) && table.lines() == 1;
    let name = if is_own { t!("you", name = table.name(side)) } else { table.name(side) };
    let mut top = row.cut_top(20);
    if scene.is_compact {
        scene.sprite(top.cut_left(20).centred(16, 16).shifted(-2, 0), emblem(side));
    }
    if let Some(left) = table.time_left(side) {
        let text = countdown(left);
        let style = Style::STRONG.coloured(if left.as_secs() < 10 { BAD } else { GOLD });
        scene.text(top.cut_right(scene.width(&text, style)), &text, style);
    }
    scene.text(top, &name, Style::STRONG);
    let units =
        battle.playback.as_ref().map_or(&battle.situation.position, |playback| playback.position()).army(side).count();
    let is_hidden = battle.situation.is_veiled() && battle.side() != Some(side);
    let units = if is_hidden { t!("seat-seen", count = units) } else { t!("seat-units", count = units) };
    let (state, colour) = match (table.chair(side), side.role(turn)) {
        (None, _) => (t!("seat-empty"), MUTED),
        (Some(chair), _) if chair.away => (t!("seat-away"), WARNING),
        (Some(chair), _) if chair.wants_rematch => (t!("seat-rematch"), GOLD),
        _ if battle.situation.ending.is_some() && battle.playback.is_none() => (units, MUTED),
        (Some(chair), _) if chair.offers_draw => (t!("seat-draw"), GOLD),
        (_, Role::Attacker) => (t!("seat-attacks", units = units), MUTED),
        (_, Role::Mover) => (t!("seat-moves", units = units), MUTED),
    };
    scene.text(row, &state, Style::SMALL.coloured(colour));
}

fn draw_buttons(scene: &mut Scene, mut area: Rect, battle: &Battle, table: &Table) {
    // Skip must not lie where End turn will: a click that comes late would throw a turn away.
    let playback = playback_button(scene, battle, table);
    scene.button(area.cut_bottom(34), playback);
    area.cut_bottom(6);
    match main_button(battle, table) {
        Some(main) => scene.button(area, main),
        None => scene.text(area, &t!("watching"), Style::BODY.coloured(MUTED).aligned(Align::Centre)),
    }
}

/// Skips the turn that is played out, as Escape then does, or shows the last one again.
pub(super) fn playback_button(scene: &mut Scene, battle: &Battle, table: &Table) -> Button {
    if battle.playback.is_some() {
        scene.on_escape = Some(Action::new(Press::Skip));
        return Button::primary(t!("skip"), Press::Skip);
    }
    match battle.situation.ending {
        Some(_) => Button::plain(t!("review"), TableAction::Replay).only_if(table.is_live()),
        None => Button::plain(t!("replay"), Press::Replay).only_if(battle.can_replay()),
    }
}

/// Ends the turn, or leads to the next game. A spy has none.
pub(super) fn main_button(battle: &Battle, table: &Table) -> Option<Button> {
    let seat = battle.side()?.seat();
    let is_over = battle.situation.ending.is_some() && battle.playback.is_none();
    let end_turn = || Button::primary(t!("end-turn"), Press::EndTurn).only_if(battle.may_end_turn());
    if is_over && battle.situation.mission.is_some() && table.is_hotseat() && !table.is_from_review {
        return Some(Button::primary(t!("campaign"), Route::Campaign(None)));
    }
    Some(next_game_button(table, Some(seat)).filter(|_| is_over).or(table.onward_button()).unwrap_or_else(end_turn))
}

pub(super) fn draw_cards(scene: &mut Scene, mut area: Rect, battle: &Battle, table: &Table) {
    let position = battle.shown_position();
    let focused = match battle.focus {
        Focus::Unit(unit) | Focus::Enemy(unit) | Focus::Order(unit) | Focus::Repair(unit, _) => {
            position.unit(unit).map(|unit| (unit.cell, Piece::Unit(unit)))
        }
        Focus::Host { cell, .. } => position.piece(cell).map(|piece| (cell, piece)),
        Focus::Nothing | Focus::Doubt(_) => None,
    };
    let hovered = board::hovered_cell(scene, battle);
    let piece = hovered.and_then(|cell| cards::piece_on(position, cell)).or(focused.map(|(_, piece)| piece));
    let fits_both = area.w >= CARDS_WIDTH;
    let cell = hovered.or(focused.map(|(cell, _)| cell)).filter(|_| fits_both || piece.is_none());
    if let Some(cell) = cell {
        let mover = if let Some((_, Piece::Unit(unit))) = focused { Some(unit.kind) } else { None };
        cards::draw_terrain(scene, area.cut_right(88), position, cell, mover);
        area.cut_right(GAP);
    }
    if let Some(piece) = piece {
        return cards::draw_piece(scene, area, battle, piece);
    }
    if cell.zip(battle.fog.as_ref()).is_some_and(|(cell, fog)| fog.covers(position, cell)) {
        return cards::draw_note(scene, area, &t!("out-of-sight"), &[t!("out-of-sight-text")]);
    }
    let (mut title, lines) = briefing(battle, table);
    // A phone has the turn only in its status line, which any news takes.
    if scene.is_compact && cell.is_none() && battle.is_planning() && !battle.is_puzzle {
        title = words::facts([title, turn_title(battle)]);
    }
    cards::draw_note(scene, area, &title, if fits_both || cell.is_none() { &lines } else { &[] });
}

/// What to do now, or else what the game is about: a title, and some lines.
fn briefing(battle: &Battle, table: &Table) -> (String, Vec<String>) {
    match (battle.shown_plan().filter(|_| battle.is_planning()), battle.situation.ending) {
        (Some(plan), _) if plan.role() == Role::Mover => {
            let can_build = !battle.summary.idle_makers.is_empty();
            (t!("brief-move"), vec![if can_build { t!("brief-build-text") } else { t!("brief-move-text") }])
        }
        (Some(plan), _) => {
            let text = match battle.unused_attacks() {
                [] if plan.steps().is_empty() => t!("brief-no-attack"),
                [] => t!("brief-all-attack"),
                _ => t!("brief-attack-text"),
            };
            (t!("brief-attack"), vec![text])
        }
        (None, _) if battle.is_puzzle => (t!("puzzle"), Vec::from_iter(battle.task.clone())),
        (None, Some(ending)) if battle.playback.is_none() => {
            let (title, reason) = narration::result(&battle.situation, ending, table);
            (title, vec![reason])
        }
        (None, _) => {
            (t!("setup-victory"), narration::conditions(&battle.situation).into_iter().take(BRIEF_LINES).collect())
        }
    }
}
