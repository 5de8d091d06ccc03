//! How a game is set up, stored and read back.

use std::any::Any;
use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::task::JoinError;
use wargame_common::fault::Faults;
use wargame_common::game::{Game, SavedPlayer, Seat, Seed};

use crate::base::Options;
use crate::wire::denial::Denial;

/// A game that the store can keep: as its table's options, its setup, and the commands given since.
pub(crate) trait Stored: Game<Command: Clone + Serialize + DeserializeOwned + Debug> {
    /// A table's choices: all that it needs to start a game, or to load one.
    type Options: Clone + Send;

    /// Reads the options of `create`, each of which has a default. With none, they are the house table's.
    fn read_options(keys: Map<String, Value>, daemon: &Options) -> Result<Self::Options, Denial>;

    /// The keys that give these options again, whatever the daemon's defaults have become.
    fn write_options(options: &Self::Options) -> Map<String, Value>;

    /// How many may play at a table.
    fn players(options: &Self::Options) -> RangeInclusive<u8>;

    /// What a new game at the table starts from, for a number of players that [`Stored::players`] allows.
    fn setup(options: &Self::Options, players: u8, seed: Seed) -> Self::Setup;

    /// A setup as the store keeps it, with its own copy of its rules.
    fn write_setup(setup: &Self::Setup) -> String;

    /// Reads what [`Stored::write_setup`] wrote, in this release or an earlier one.
    fn read_setup(text: &str) -> Result<Self::Setup, Damage>;

    /// The whole game as a file, with everyone's secrets.
    fn file(&self, players: Vec<SavedPlayer>) -> String;

    /// The same with every turn, if that file does not have them already.
    fn replay_file(&self, players: Vec<SavedPlayer>) -> String {
        self.file(players)
    }

    /// Starts the turn over, without the secret choices of these seats. Only the house table's game is asked to.
    fn rewind(&mut self, _forgetting: &[Seat]) {}
}

/// Why a stored table or game cannot be played. Trying again does not help.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    /// A text is not the JSON that it should be.
    #[error("its {part} cannot be read: {cause}")]
    Unreadable { part: &'static str, cause: serde_json::Error },
    /// The game refuses its own stored setup.
    #[error("{0}")]
    Setup(Faults),
    /// The game refuses the table's stored options, for this cause.
    #[error("{0}")]
    Options(String),
    /// The rules refuse an entry of the journal, which is counted from 0.
    #[error("entry {index} of its journal is refused: {cause}")]
    Refused { index: usize, cause: String },
    /// A row is not there.
    #[error("its {0} is missing")]
    Missing(&'static str),
    /// There are fewer players or entries than its state counts.
    #[error("its players or its journal are not all there")]
    Incomplete,
    /// It is stored as finished, and replaying it does not finish it.
    #[error("its journal does not end the game")]
    Unfinished,
    /// It is of a game that this daemon does not host.
    #[error("its game, `{0}`, is unknown")]
    UnknownGame(String),
    /// The database has ruined pages.
    #[error("{0}")]
    Store(rusqlite::Error),
    /// Code panicked with this message.
    #[error("{who} panicked: {message}")]
    Panicked { who: &'static str, message: String },
}

impl Damage {
    /// Reads the JSON of one stored part.
    pub(crate) fn parse<T: DeserializeOwned>(part: &'static str, text: &str) -> Result<T, Damage> {
        serde_json::from_str(text).map_err(|cause| Damage::Unreadable { part, cause })
    }

    /// The damage of a panic that was caught.
    pub(crate) fn of_panic(who: &'static str, payload: &(dyn Any + Send)) -> Damage {
        let literal = payload.downcast_ref::<&str>().copied();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Damage::Panicked { who, message: literal.or(formatted).unwrap_or("no message").into() }
    }

    /// The damage of work that did not come back from another thread.
    pub(crate) fn of_join_error(who: &'static str, error: JoinError) -> Damage {
        match error.try_into_panic() {
            Ok(payload) => Damage::of_panic(who, &*payload),
            Err(cancelled) => Damage::Panicked { who, message: cancelled.to_string() },
        }
    }
}
