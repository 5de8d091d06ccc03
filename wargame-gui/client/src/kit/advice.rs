//! The computer's advice, which the worker port works out so that the window stays alive.

use serde::de::DeserializeOwned;
use wargame_common::game::Level;

use super::Context;
use crate::ports::{AdviceRequest, Job};

/// Advice that is on its way.
pub(crate) struct Advice(Box<dyn Job>);

impl Advice {
    /// See [`AdviceRequest`] for `view` and `options`.
    pub(crate) fn ask(cx: &Context, game: &'static str, view: String, options: String) -> Advice {
        Advice(cx.ports.worker.advise(AdviceRequest { game, view, options, level: Level::Hard }))
    }

    /// Gives the commands once, when they have come. A failure is logged, and gives none.
    pub(crate) fn take<Command: DeserializeOwned>(&mut self, cx: &Context) -> Option<Vec<Command>> {
        let commands = self.0.poll()?.and_then(|json| serde_json::from_str(&json).map_err(|error| error.to_string()));
        Some(commands.unwrap_or_else(|cause| {
            cx.warn(&format!("the computer has no advice: {cause}"));
            Vec::new()
        }))
    }
}
