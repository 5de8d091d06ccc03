//! The status line: whose turn and which role, what was just ordered or refused, and who won.

use wargame_common::wargame::v2::{Role, Side, ToPlay};

use super::battle::{Battle, Focus};
use super::livery::emblem;
use super::{dialogs, narration};
use crate::kit::{Stage, Table, Tone};
use crate::ui::palette::{Colour, MUTED, NIGHT, TEXT, WARNING};
use crate::ui::{Align, Rect, Scene, Style};

pub(super) const HEIGHT: i32 = 30;
pub(super) const COMPACT_HEIGHT: i32 = 36;

pub(super) fn draw(scene: &mut Scene, line: Rect, battle: &Battle, table: &Table) {
    scene.fill(line, NIGHT, 0);
    let mut line = line.inset(12, 0);
    let (side, state) = state(battle, table);
    scene.announce(&state);
    if let Some(side) = side {
        scene.sprite(line.cut_left(14).centred(14, 14), emblem(side));
        line.cut_left(8);
    }
    let style = Style::STRONG.sized(13);
    scene.text(line.cut_left((scene.width(&state, style) + 24).min(line.w)), &state, style);
    if let Some(alert) = alert(battle, table) {
        scene.announce(&alert);
        let width = (scene.width(&alert, style) + 20).min(line.w * 3 / 4);
        let badge = line.cut_right(width).inset(0, 3);
        scene.fill(badge, WARNING, 6);
        if let Some(answer) = table.draw_button().filter(|_| !table.is_paused) {
            scene.spot(badge, &alert, answer.action);
        }
        scene.text(badge, &alert, style.coloured(NIGHT).aligned(Align::Centre));
    }
    if let Some((message, colour)) = message(battle) {
        scene.announce(&message);
        scene.text(line, &message, Style::BODY.sized(13).coloured(colour));
    }
}

/// On a phone it has two lines, and says only the most pressing thing.
pub(super) fn draw_compact(scene: &mut Scene, area: Rect, battle: &Battle, table: &Table) {
    let (_, state) = state(battle, table);
    let alert = alert(battle, table).map(|alert| (alert, WARNING));
    let news = message(battle).filter(|_| table.is_live());
    scene.announce(&state);
    scene.announcements.extend(alert.iter().chain(&news).map(|(text, _)| text.clone()));
    match news.or(alert) {
        Some((text, colour)) => scene.label(area, &text, Style::BODY.coloured(colour)),
        None => scene.label(area, &state, Style::STRONG),
    }
}

/// Whose turn it is or who has won, with that side.
fn state(battle: &Battle, table: &Table) -> (Option<Side>, String) {
    let turn = battle.shown_turn();
    match (battle.situation.ending, battle.to_play) {
        _ if !matches!(table.stage, Stage::Present) => (None, t!("disconnected")),
        _ if battle.playback.is_some() => (None, t!("banner", turn = turn.0)),
        (Some(ending), _) => {
            let (title, reason) = narration::result(&battle.situation, ending, table);
            (ending.winner, format!("{title}  ·  {reason}"))
        }
        (None, ToPlay::Nobody) if battle.is_puzzle => (None, t!("puzzle")),
        (None, ToPlay::Nobody) => (None, t!("waiting-title")),
        (None, to_play) => {
            let side = if let ToPlay::Only(side) = to_play { Some(side) } else { battle.side() };
            let state = match side.map(|side| (table.name(side), side.role(turn))) {
                Some((name, Role::Attacker)) => t!("status-attacks", turn = turn.0, name = name),
                Some((name, Role::Mover)) => t!("status-moves", turn = turn.0, name = name),
                None => t!("status-both", turn = turn.0),
            };
            (side, state)
        }
    }
}

/// What was just ordered or refused, or else what to do next.
fn message(battle: &Battle) -> Option<(String, Colour)> {
    let turn = battle.shown_turn();
    Some(match (&battle.message, battle.focus, battle.shown_plan()) {
        (Some((Tone::Refusal, phrase)), ..) => (phrase.say(), WARNING),
        (Some((Tone::News, phrase)), ..) => (phrase.say(), TEXT),
        (None, Focus::Unit(unit), Some(plan)) => match (plan.role(), plan.options(unit).is_empty()) {
            (Role::Attacker, false) => (t!("hint-target"), MUTED),
            (Role::Attacker, true) => (t!("hint-no-target"), WARNING),
            (Role::Mover, false) => (t!("hint-destination"), MUTED),
            (Role::Mover, true) => (t!("hint-stuck"), WARNING),
        },
        (None, Focus::Enemy(unit), _) => match battle.shown_position().unit(unit).map(|unit| unit.side.role(turn)) {
            Some(Role::Attacker) => (t!("hint-enemy-range"), MUTED),
            _ => (t!("hint-enemy-reach"), MUTED),
        },
        _ => (dialogs::headquarters_warning(battle).filter(|_| battle.is_running())?, WARNING),
    })
}

/// What the opponent has done that the player must not miss.
fn alert(battle: &Battle, table: &Table) -> Option<String> {
    if table.is_paused {
        return Some(t!("alert-paused"));
    }
    let enemy = battle.side().filter(|_| battle.is_running())?.enemy();
    match table.chair(enemy)? {
        chair if chair.offers_draw => Some(t!("alert-draw", name = table.name(enemy))),
        chair if chair.away => Some(t!("alert-away", name = table.name(enemy))),
        _ => None,
    }
}
