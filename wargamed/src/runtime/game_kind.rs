//! What the runtime can do with a game that it knows only by its name.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde_json::{Map, Value};
use wargame_common::game::SavedPlayer;

use super::task::{self, NewTable};
use super::{Shared, TableOrder};
use crate::base::Options;
use crate::budget::Turn;
use crate::contract::{Damage, Tooling};
use crate::games::FromGame;
use crate::lobby::TableHandle;
use crate::table;
use crate::wire::denial::Denial;

/// One game's functions, with its type erased. [`crate::games::named`] finds it.
pub(crate) struct GameKind {
    /// Checks the options of a new table.
    pub(super) create: fn(&Arc<Shared>, TableOrder) -> Result<NewTable, Denial>,
    /// Starts the task of the stored table with this id, which is read in this turn.
    pub(super) wake: fn(&Arc<Shared>, &str, Turn) -> TableHandle,
    pub(super) replay_file: ReplayFile,
    /// How many may sit at a table that has the daemon's defaults.
    pub(crate) players: fn(&Options) -> Result<RangeInclusive<u8>, Denial>,
    /// The keys of `create` for a tournament's table.
    pub(crate) tournament_keys: fn() -> Map<String, Value>,
}

/// Gives the replay of a stored setup and journal.
type ReplayFile = fn(&str, &[String], Vec<SavedPlayer>) -> Result<String, Damage>;

impl FromGame for GameKind {
    fn from_game<G: Tooling>() -> GameKind {
        GameKind {
            create: task::create::<G>,
            wake: task::wake::<G>,
            replay_file: table::replay_file::<G>,
            players: |daemon| Ok(G::players(&G::read_options(Map::new(), daemon)?)),
            tournament_keys: || serde_json::from_str(G::TOURNAMENT_KEYS).expect("a game's own keys are an object"),
        }
    }
}
