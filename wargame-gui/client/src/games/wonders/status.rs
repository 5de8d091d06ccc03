//! What the status line says: whom the game waits for, and what has just happened.

use wargame_common::wonders::Phase;

use super::state::TableState;
use super::{coach, sheets, wording};
use crate::kit::cards::{Lesson, Status};
use crate::kit::{Context, Table, Tone};
use crate::words::Phrase;

pub(super) fn status(
    state: &TableState,
    message: Option<&(Tone, Phrase)>,
    lesson: Option<Lesson>,
    table: &Table,
    cx: &Context,
) -> Status {
    let view = &state.view;
    let summary = Status::hindrance(table).unwrap_or_else(|| match state.chooser() {
        _ if state.awaits_verdict() => t!("game-over"),
        _ if view.phase == Phase::Over => sheets::verdict(state, table),
        Some(own) if own.chosen.is_none() => t!("your-choice"),
        _ => Status::waiting_for(&view.awaits, table),
    });
    let advice = state.advised.zip(state.chooser()).filter(|_| !table.is_guided).map(|(choice, own)| {
        t!("coach-says", deed = wording::deed_of(&view.catalog, choice), reason = coach::reason(view, own, choice))
    });
    let last_turn = state.secrets().and_then(|own| wording::last_turn(view, table, own.seat));
    Status {
        summary,
        news: Status::news(message, advice, last_turn),
        last_move: None,
        lesson,
        has_coach: table.has_coach(cx),
    }
}
