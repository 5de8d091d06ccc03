//! What the runtime can do with a game that it knows only by its name.

use std::sync::Arc;

use wargame_common::game::SavedPlayer;
use wargame_common::protocol::Create;

use super::Shared;
use super::task::{self, NewTable};
use crate::budget::Turn;
use crate::contract::{Damage, Tooling};
use crate::games::FromGame;
use crate::lobby::TableHandle;
use crate::table;
use crate::wire::denial::Denial;

/// One game's functions, with its type erased. [`crate::games::named`] finds it.
pub(super) struct GameKind {
    /// Checks the options of a new table, which has this id.
    pub(super) create: fn(&Arc<Shared>, &str, Create) -> Result<NewTable, Denial>,
    /// Starts the task of the stored table with this id, which is read in this turn.
    pub(super) wake: fn(&Arc<Shared>, &str, Turn) -> TableHandle,
    pub(super) replay_file: ReplayFile,
}

/// Gives the replay of a stored setup and journal.
type ReplayFile = fn(&str, &[String], Vec<SavedPlayer>) -> Result<String, Damage>;

impl FromGame for GameKind {
    fn from_game<G: Tooling>() -> GameKind {
        GameKind { create: task::create::<G>, wake: task::wake::<G>, replay_file: table::replay_file::<G> }
    }
}
