//! What lies under the board: the players, the cards, the log and the buttons.

use wargame_common::wargame::{Piece, Role, Side};

use super::battle::{Battle, Focus};
use super::livery::emblem;
use super::{Press, board, cards, controls, narration, status};
use crate::kit::{Chat, Table, TableAction, draw_lines, next_game_button};
use crate::ui::palette::*;
use crate::ui::{Action, Align, Button, Key, Rect, Scene, Style};
use crate::words::countdown;

pub(super) const HEIGHT: i32 = 132 + status::HEIGHT;
/// With less room than this, the piece's card shows without the terrain's.
const CARDS_WIDTH: i32 = 448;
const GAP: i32 = 8;
/// With less room than this, the log and the cards take turns in one place.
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
    controls::draw_minimap(scene, &mut area, &battle.camera, battle.shown_position());
    let is_roomy = area.w >= ROOMY_WIDTH;
    let shows_cards = is_roomy
        || (chat.is_none()
            && battle.playback.is_none()
            && (board::hovered_cell(scene, battle).is_some() || battle.log.is_empty()));
    if shows_cards {
        draw_cards(scene, area.cut_left(if is_roomy { CARDS_WIDTH } else { area.w }), battle, table);
        area.cut_left(GAP);
    }
    battle.log_view.1 = area;
    let untold = battle.playback.as_ref().map_or(0, |playback| playback.untold());
    match chat {
        Some(chat) => chat.draw(scene, area),
        None if is_roomy || !shows_cards => {
            draw_lines(
                scene,
                area,
                &battle.log[..battle.log.len().saturating_sub(untold)],
                battle.log_view.0,
                &t!("log-empty"),
            );
        }
        None => {}
    }
}

fn draw_players(scene: &mut Scene, mut area: Rect, battle: &Battle, table: &Table) {
    let turn = battle.shown_turn();
    let title = match battle.situation.conditions.turn_limit {
        Some(limit) => t!("turn-of", turn = turn.0, limit = limit.0),
        None => t!("turn", turn = turn.0),
    };
    scene.text(area.cut_top(24).inset(4, 0), &title, Style::STRONG.sized(16));
    for side in Side::BOTH {
        area.cut_top(4);
        let row = area.cut_top(42);
        let is_awaited = battle.to_play.includes(side) && battle.playback.is_none();
        scene.fill(row, if is_awaited { GOLD } else { CARD }, 7);
        scene.fill(row.inset(1, 1), if is_awaited { RAISED } else { CARD }, 6);
        let mut row = row.inset(10, 3).shifted(0, -1);
        scene.sprite(row.cut_left(20).centred(20, 20), emblem(side));
        row.cut_left(10);
        let is_own = battle.side() == Some(side) && table.lines() == 1;
        let name = if is_own { t!("you", name = table.name(side)) } else { table.name(side) };
        let mut top = row.cut_top(20);
        if let Some(left) = table.time_left(side) {
            let text = countdown(left);
            let style = Style::STRONG.coloured(if left.as_secs() < 10 { BAD } else { GOLD });
            scene.text(top.cut_right(scene.width(&text, style)), &text, style);
        }
        scene.text(top, &name, Style::STRONG);
        let units = battle
            .playback
            .as_ref()
            .map_or(&battle.situation.position, |playback| playback.position())
            .army(side)
            .count();
        let units = t!("seat-units", count = units);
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
}

fn draw_buttons(scene: &mut Scene, mut area: Rect, battle: &Battle, table: &Table) {
    // Skip must not lie where End turn will: a click that comes late would throw a turn away.
    let playback = if battle.playback.is_some() {
        scene.on_escape = Some(Action::new(Press::Skip));
        Button::primary(t!("skip"), Press::Skip)
    } else {
        match battle.situation.ending {
            Some(_) => Button::plain(t!("review"), TableAction::Review).only_if(table.is_live()),
            None => Button::plain(t!("replay"), Press::Replay).only_if(battle.can_replay()),
        }
    };
    scene.button(area.cut_bottom(34), playback);
    area.cut_bottom(6);
    let Some(side) = battle.side() else {
        return scene.text(area, &t!("watching"), Style::BODY.coloured(MUTED).aligned(Align::Centre));
    };
    let is_over = battle.situation.ending.is_some() && battle.playback.is_none();
    let main = if is_over && let Some(next_game) = next_game_button(table, Some(side.seat())) {
        next_game
    } else {
        Button::primary(t!("end-turn"), Press::EndTurn).only_if(battle.may_end_turn())
    };
    scene.button(area, main);
}

fn draw_cards(scene: &mut Scene, mut area: Rect, battle: &Battle, table: &Table) {
    let position = battle.shown_position();
    let focused = match battle.focus {
        Focus::Unit(unit) | Focus::Enemy(unit) | Focus::Order(unit) | Focus::Repair(unit, _) => {
            position.unit(unit).map(|unit| (unit.cell, Piece::Unit(unit)))
        }
        Focus::Host { cell, .. } => position.piece(cell).map(|piece| (cell, piece)),
        Focus::Nothing | Focus::Unused => None,
    };
    let hovered = board::hovered_cell(scene, battle);
    if let Some(cell) = hovered.or(focused.map(|(cell, _)| cell)).filter(|_| area.w >= CARDS_WIDTH) {
        cards::draw_terrain(scene, area.cut_right(88), position, cell);
        area.cut_right(GAP);
    }
    match hovered.and_then(|cell| position.piece(cell)).or(focused.map(|(_, piece)| piece)) {
        Some(piece) => cards::draw_piece(scene, area, position, piece),
        None => draw_briefing(scene, area, battle, table),
    }
}

/// What to do now, or else what the game is about.
fn draw_briefing(scene: &mut Scene, card: Rect, battle: &Battle, table: &Table) {
    let (title, lines) = match (battle.shown_plan().filter(|_| battle.is_planning()), battle.situation.ending) {
        (Some(plan), _) if plan.role() == Role::Mover => (t!("brief-move"), vec![t!("brief-move-text")]),
        (Some(_), _) => {
            let can_attack = !battle.unused_attacks().is_empty();
            (t!("brief-attack"), vec![if can_attack { t!("brief-attack-text") } else { t!("brief-no-attack") }])
        }
        (None, Some(ending)) if battle.playback.is_none() => {
            let (title, reason) = narration::result(&battle.situation, ending, table);
            (title, vec![reason])
        }
        (None, _) => (t!("setup-victory"), narration::conditions(&battle.situation)),
    };
    cards::draw_note(scene, card, &title, &lines);
}
