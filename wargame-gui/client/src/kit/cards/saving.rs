//! A card game's save, which holds every secret, and so comes from the daemon and goes on at a hotseat table.

use wargame_common::fault::Faults;
use wargame_common::game::{SavedPlayer, Seat};
use wargame_common::protocol::{Create, Request};

use crate::kit::{Context, GameFile, Table};

/// The game as a file, as the daemon last gave it.
#[derive(Default)]
pub(crate) struct LastSave {
    text: Option<String>,
    /// Whether that is of an earlier round than the one that shows.
    is_stale: bool,
}

impl LastSave {
    /// Asks for it anew, which the daemon allows in hotseat and once the game is over.
    pub(crate) fn refresh(&mut self, table: &Table, is_new_round: bool) {
        table.request(&Request::Save);
        self.is_stale |= is_new_round;
    }

    pub(crate) fn hear(&mut self, text: String) {
        *self = LastSave { text: Some(text), is_stale: false };
    }

    /// An old one will do if no newer can come.
    pub(crate) fn is_ready(&self, table: &Table) -> bool {
        self.text.is_some() && !(self.is_stale && table.is_live())
    }

    pub(crate) fn file(&self, cx: &Context, read: impl Fn(&str) -> Result<GameFile, Faults>) -> Option<GameFile> {
        read(self.text.as_ref()?)
            .inspect_err(|faults| cx.warn(&format!("the daemon's save cannot be read: {faults}")))
            .ok()
    }
}

/// The table at which the text of a save goes on.
pub(crate) fn create_from(game: &str, text: String) -> Create {
    let mut create = Create::new(game);
    create.options.insert("saved".into(), text.into());
    create
}

/// The same, where the people and the computer get their old seats.
pub(crate) fn table_of_save(
    game: &str,
    text: String,
    seats: u8,
    players: &[SavedPlayer],
    is_over: bool,
) -> (Create, Vec<SavedPlayer>) {
    let player_at = |seat: Seat| {
        let mut player = players.get(seat.index()).cloned().unwrap_or_default();
        // The computer has no name, and the score sheet should have those of the people who left.
        if is_over && player.name.as_ref().is_some_and(|name| !name.is_empty()) {
            player.bot = None;
        }
        player
    };
    (create_from(game, text), Seat::all(seats).map(player_at).collect())
}
