//! The computer's advice. The worker port works it out so that the window stays alive, or else the table does.

use std::cell::Cell;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use wargame_common::game::Level;

use super::{Context, Table};
use crate::ports::{AdviceRequest, Job};

/// Advice that is on its way.
pub(crate) struct Advice(Box<dyn Job>);

/// Where a table puts its answer.
#[derive(Clone, Default)]
pub(super) struct TableAnswer(pub(super) Rc<Cell<Option<Result<String, String>>>>);

impl Job for TableAnswer {
    fn poll(&mut self) -> Option<Result<String, String>> {
        self.0.take()
    }
}

impl Advice {
    /// For the player at the screen. See [`AdviceRequest`] for `view` and `options`.
    pub(crate) fn ask(cx: &Context, table: &mut Table, game: &'static str, view: String, options: String) -> Advice {
        Advice(match &cx.ports.worker {
            Some(worker) => worker.advise(AdviceRequest { game, view, options, level: Level::Hard }),
            None => Box::new(table.ask_for_advice()),
        })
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
