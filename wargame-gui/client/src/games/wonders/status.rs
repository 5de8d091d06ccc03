//! What the status line says: whom the game waits for, and what has just happened.

use wargame_common::wonders::Phase;

use super::state::TableState;
use super::{sheets, wording};
use crate::kit::{Table, Tone};
use crate::ui::palette::{ADVICE, Colour, MUTED, TEXT, WARNING};
use crate::words::Phrase;

pub(super) struct Status {
    pub(super) summary: String,
    pub(super) news: Option<(String, Colour)>,
}

pub(super) fn status(state: &TableState, table: &Table, message: Option<&(Tone, Phrase)>) -> Status {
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
    let advised = state.advised.filter(|_| state.chooser().is_some());
    let (text, colour) = match message {
        None if advised.is_some() => {
            (advised.map(|choice| t!("hint-choice", deed = wording::deed_of(&view.catalog, choice))), ADVICE)
        }
        Some((Tone::Refusal, phrase)) => (Some(phrase.say()), WARNING),
        Some((Tone::News, phrase)) => (Some(phrase.say()), TEXT),
        None => (state.secrets().and_then(|own| wording::last_turn(view, table, own.seat)), MUTED),
    };
    Status { summary, news: text.map(|text| (text, colour)) }
}
