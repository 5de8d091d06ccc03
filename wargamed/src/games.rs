//! The games that this daemon hosts. Only this module, and each game's own, names one.

use std::sync::Arc;

use wargame_common::game::Game;
use wargame_common::protocol::{Create, Listing, Rejection};
use wargame_common::wargame::Wargame;
use wargame_common::wonders::Wonders;

use crate::bot::{self, Reader};
use crate::peer::Denial;
use crate::shared::Shared;
use crate::store::Archived;
use crate::table::{self, Founding, TableHandle};

/// The game of the house table.
pub(crate) type HouseGame = Wargame;

/// Checks the options of a new table.
pub(crate) fn found(shared: &Arc<Shared>, id: &str, create: Create) -> Result<Founding, Denial> {
    match create.game.as_str() {
        Wargame::NAME => table::found::<Wargame>(shared, id, create),
        Wonders::NAME => table::found::<Wonders>(shared, id, create),
        _ => Err(Rejection::NoSuchGame.into()),
    }
}

/// Starts the task of a stored table.
pub(crate) fn wake(shared: &Arc<Shared>, listing: &Listing) -> Option<TableHandle> {
    match listing.game.as_str() {
        Wargame::NAME => Some(table::wake::<Wargame>(shared, &listing.table)),
        Wonders::NAME => Some(table::wake::<Wonders>(shared, &listing.table)),
        _ => None,
    }
}

/// How a peer reads the views of the game that has this name.
pub(crate) fn reader(game: &str) -> Option<Reader> {
    match game {
        Wargame::NAME => Some(bot::read::<Wargame>),
        Wonders::NAME => Some(bot::read::<Wonders>),
        _ => None,
    }
}

/// The replay of a stored game, unless its record is damaged.
pub(crate) fn replay_file(Archived { summary, setup, journal }: Archived) -> Option<String> {
    match summary.game.as_str() {
        Wargame::NAME => table::replay_file::<Wargame>(&setup, &journal, summary.players),
        Wonders::NAME => table::replay_file::<Wonders>(&setup, &journal, summary.players),
        _ => None,
    }
}
