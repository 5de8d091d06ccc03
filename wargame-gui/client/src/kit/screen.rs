//! What the app asks of a screen.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use wargame_common::protocol::Address;

use super::{Context, Document, Location, Purpose, Rulebook};
use crate::ui::{Action, Field, Scene};
use crate::words::Phrase;

/// How often a screen that shows a countdown is drawn.
pub(crate) const COUNTDOWN_STEP: Duration = Duration::from_millis(250);

/// Whether an action was one that a screen knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handled {
    Yes,
    No,
}

/// A screen's place in the stack.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    /// It fills the window. Only the top one shows, and those under it go on.
    Page,
    /// It lies over the top page until it is answered. Only the top one shows.
    Dialog,
}

/// What the menu may offer while a page shows, and what the window's title says.
#[derive(Clone, Copy, Default)]
pub(crate) struct Abilities {
    /// What "Load" is for here, if it can be used.
    pub(crate) load: Option<Purpose>,
    /// The same for "Save".
    pub(crate) save: Option<Purpose>,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) can_end_turn: bool,
    pub(crate) can_offer_draw: bool,
    pub(crate) can_resign: bool,
    pub(crate) can_review: bool,
    pub(crate) can_invite: bool,
    /// Whether its table has a link for browsers.
    pub(crate) has_link: bool,
    pub(crate) can_zoom: bool,
    /// Whether it is at a table of a daemon that is reached over the network, and so has a lobby.
    pub(crate) is_remote: bool,
    /// Whether a game that others play too, on other screens, waits for this player.
    pub(crate) is_awaited: bool,
    /// Whether the player has a seat in a rated game that goes on.
    pub(crate) is_in_rated_game: bool,
    /// Whether a game that it lists waits for the player.
    pub(crate) is_called: bool,
    /// How many lines of its chat the player has not read.
    pub(crate) unread: usize,
    pub(crate) can_report: bool,
    pub(crate) can_close_table: bool,
    /// Whether the player is about to lose the seat by keeping it waiting.
    pub(crate) is_hurried: bool,
    /// See [`PlayerStatus::round`](super::PlayerStatus::round).
    pub(crate) round: u32,
}

/// What a page tells the app as the player leaves it.
#[derive(Default)]
pub(crate) struct Departure {
    /// The daemon that it was about.
    pub(crate) server: Option<Address>,
    /// Whether that could not be reached at all.
    pub(crate) was_unreachable: bool,
    /// Why its link ended, if that was a fault and not the table's decision.
    pub(crate) failure: Option<String>,
}

/// A page or a dialog. It owns its state, and leaves by [`Context::go`].
pub(crate) trait Screen: Any {
    fn draw(&mut self, scene: &mut Scene, cx: &Context);

    /// The top screen gets each action first. What it does not handle is the app's.
    fn act(&mut self, _action: &Action, _cx: &mut Context) -> Handled {
        Handled::No
    }

    /// Takes in what the ports have brought, and says how soon it must be called again if they bring nothing.
    fn tick(&mut self, _cx: &mut Context) -> Option<Duration> {
        None
    }

    /// Takes the new text of a field, if the field is its own.
    fn type_in(&mut self, _field: Field, _text: &str, _cx: &mut Context) {}

    fn layer(&self) -> Layer {
        Layer::Page
    }

    fn abilities(&self) -> Abilities {
        Abilities { load: Some(Purpose::Load), ..Abilities::default() }
    }

    /// Its address in a browser. A page that has none leaves the last one there.
    fn location(&self) -> Option<Location> {
        None
    }

    /// What "Save" would write.
    fn document(&self, _cx: &Context) -> Option<Document> {
        None
    }

    /// The rules in play, for the help.
    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        None
    }

    /// What the player would lose by leaving now, if anything.
    fn leaving_warning(&self) -> Option<Phrase> {
        None
    }

    /// Is called on the bottom page before it is dropped, perhaps because the window `is_closing`.
    fn leave(&mut self, _is_closing: bool, _cx: &mut Context) -> Departure {
        Departure::default()
    }
}
