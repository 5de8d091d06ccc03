//! What the table's screen needs from the part that shows one game.

use std::rc::Rc;
use std::time::Duration;

use serde_json::Value;
use wargame_common::game::Seat;
use wargame_common::protocol::Status;

use super::{Chat, Context, GameFile, Handled, News, Rulebook, Table};
use crate::ui::{Action, Dialog, Scene, Sprite};
use crate::words::Phrase;

/// How a line in the status bar should strike the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    News,
    Refusal,
}

/// Where the player at the screen stands, and what the menu may offer while the link is up.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlayerStatus {
    /// None until the game shows.
    pub(crate) status: Option<Status>,
    /// None for a spy.
    pub(crate) seat: Option<Seat>,
    /// Whether anything has happened since the game was started, loaded or saved.
    pub(crate) has_progress: bool,
    pub(crate) is_awaited: bool,
    /// Whether the game counts for a campaign.
    pub(crate) is_mission: bool,
    /// Whether someone at this screen has won, once the result shows.
    pub(crate) has_won: Option<bool>,
    /// A number that changes whenever the game asks anew.
    pub(crate) round: u32,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    pub(crate) can_resign: bool,
    pub(crate) can_offer_draw: bool,
    pub(crate) can_end_turn: bool,
    pub(crate) can_load: bool,
    pub(crate) can_save: bool,
    pub(crate) can_zoom: bool,
}

impl PlayerStatus {
    pub(crate) fn is_playing(self) -> bool {
        self.status == Some(Status::Playing) && self.seat.is_some()
    }
}

/// One game's part of the table's screen.
pub(crate) trait GameScreen {
    /// Whether it wants more from a line now. In hotseat, one may have to wait for another.
    fn is_ready_for(&self, _line: usize) -> bool {
        true
    }

    fn hear(&mut self, line: usize, news: News, table: &mut Table);

    /// Moves any animation on, and says how soon it needs the next frame.
    fn tick(&mut self, _table: &mut Table, _cx: &Context) -> Option<Duration> {
        None
    }

    /// Shows something in the status line.
    fn say(&mut self, tone: Tone, phrase: Phrase);

    fn act(&mut self, action: &Action, table: &mut Table, cx: &Context) -> Handled;

    /// There is no chat in hotseat.
    fn draw(&mut self, scene: &mut Scene, table: &Table, chat: Option<&mut Chat>, cx: &Context);

    /// Marks the move that a review found better than the one played, on the turn that the player now has.
    fn show_better(&mut self, _better: &Value) {}

    /// What must be answered before play goes on.
    fn dialog(&self, _: &Table) -> Option<Dialog> {
        None
    }

    /// What marks a seat's lines in the chat.
    fn mark(&self, _: Seat) -> Option<Sprite> {
        None
    }

    fn player_status(&self, table: &Table) -> PlayerStatus;

    /// The rules in play, once they are known.
    fn rulebook(&self) -> Option<Rc<dyn Rulebook>> {
        None
    }

    /// The game as a file.
    fn save(&self, _cx: &Context) -> Option<GameFile> {
        None
    }

    /// Notes that the game, as it is now, is in a file.
    fn note_saved(&mut self) {}
}
