//! Asks for the computer's advice: when the player wants a hint, or on every turn while the coach is on.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wargame_common::game::Seat;

use crate::kit::{Advice, Context, Table};

/// The round, and the seat that chooses in it.
pub(crate) type Occasion = (u32, Seat);

#[derive(Default)]
pub(crate) struct Coach {
    /// A table answers one question at a time, so this is awaited even when it is too late.
    pending: Option<Advice>,
    asked_on: Option<Occasion>,
    /// When the player has asked for a hint that has not come.
    hint_wanted_on: Option<Occasion>,
}

/// The computer's advice.
pub(crate) struct Suggestion<Command> {
    pub(crate) command: Command,
    /// Whether the player has asked for it.
    pub(crate) is_hint: bool,
}

impl Coach {
    pub(crate) fn want_hint(&mut self, occasion: Occasion) {
        self.hint_wanted_on = Some(occasion);
        if self.pending.is_none() {
            self.asked_on = None;
        }
    }

    /// Asks if that is due, and gives the answer when it comes in time. `occasion` is none while there is no choice to make.
    pub(crate) fn poll<Command: DeserializeOwned>(
        &mut self,
        game: &'static str,
        occasion: Option<Occasion>,
        view: impl FnOnce() -> Value,
        table: &mut Table,
        cx: &Context,
    ) -> Option<Suggestion<Command>> {
        if let Some(advice) = &mut self.pending {
            let commands: Vec<Command> = advice.take(cx)?;
            self.pending = None;
            if self.asked_on == occasion {
                let is_hint = self.hint_wanted_on.take() == occasion;
                return commands.into_iter().next().map(|command| Suggestion { command, is_hint });
            }
        }
        let is_wanted = self.hint_wanted_on == occasion || table.has_coach(cx);
        if is_wanted && occasion.is_some() && self.asked_on != occasion && table.is_live() {
            let options = json!(table.arrival.options).to_string();
            self.pending = Some(Advice::ask(cx, table, game, view().to_string(), options));
            self.asked_on = occasion;
        }
        None
    }
}
