//! The games that this daemon hosts, by their names in messages.

use std::sync::Arc;

use wargame_common::game::{Game, SavedPlayer};
use wargame_common::protocol::Create;
use wargame_common::wargame::Wargame;
use wargame_common::wonders::Wonders;

use crate::bot::{self, Reader};
use crate::denial::Denial;
use crate::hosted::Hosted;
use crate::shared::Shared;
use crate::table::{self, Founding, TableHandle};

/// The game of the house table.
pub(crate) type HouseGame = Wargame;

/// What can be done with a game that is known only by its name.
pub(crate) struct Kind {
    /// Checks the options of a new table, which has this id.
    pub(crate) found: fn(&Arc<Shared>, &str, Create) -> Result<Founding, Denial>,
    /// Starts the task of the stored table with this id.
    pub(crate) wake: fn(&Arc<Shared>, &str) -> TableHandle,
    /// How a peer reads its views.
    pub(crate) reader: Reader,
    /// The replay of a stored setup and journal, unless they are damaged.
    pub(crate) replay_file: fn(&str, &[String], Vec<SavedPlayer>) -> Option<String>,
}

fn kind<G: Hosted>() -> Kind {
    Kind {
        found: table::found::<G>,
        wake: table::wake::<G>,
        reader: bot::read::<G>,
        replay_file: table::replay_file::<G>,
    }
}

pub(crate) fn named(name: &str) -> Option<Kind> {
    match name {
        Wargame::NAME => Some(kind::<Wargame>()),
        Wonders::NAME => Some(kind::<Wonders>()),
        _ => None,
    }
}
