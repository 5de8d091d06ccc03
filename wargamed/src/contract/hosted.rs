//! What a table needs from a game beyond its rules: how the game is spoken on the wire.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::VariantNames;
use wargame_common::game::{Game, Level, SavedPlayer, Seat, Seed};
use wargame_common::protocol::{Frame, Rejection};

use crate::Options;
use crate::bot::Sight;
use crate::bots::Opponent;
use crate::denial::Denial;

/// What a click amounts to.
pub(crate) enum Gesture<Command> {
    /// Part of a command. The frame tells the player so.
    Begun(Frame),
    Complete(Command),
}

/// A game that a table can run. What it tells a viewer is made from views and reports.
pub(crate) trait Hosted:
    Opponent
    + Game<Command: Clone + Send + Serialize + DeserializeOwned + VariantNames + Debug, View: Send>
    + Send
    + 'static
{
    /// Whether the game starts as its last seat is taken. If not, the table's creator starts it.
    const STARTS_WHEN_FULL: bool;
    /// The computer player that takes over a seat, in a game that goes on after a forfeit.
    const STAND_IN: Option<Level>;

    /// A table's choices: all that it needs to start a game, or to load one.
    type Options: Clone + Send;
    /// What a player's clicks have said so far.
    type Selection: Default + Send;

    /// The keys of `create` that only a hotseat daemon takes from a peer, each with the reason.
    const HOTSEAT_KEYS: &[(&str, &str)] = &[];

    /// Reads the options of `create`, each of which has a default. With none, they are the house table's.
    fn options(keys: Map<String, Value>, daemon: &Options) -> Result<Self::Options, Denial>;

    /// The keys that give these options again, whatever the daemon's defaults have become.
    fn keys(options: &Self::Options) -> Map<String, Value>;

    /// Those of them that a player should know before sitting down, and that a view does not show.
    fn unseen_options(options: &Self::Options) -> Value;

    /// A setup as the store keeps it, with its own copy of its rules.
    fn write_setup(setup: &Self::Setup) -> String;

    /// Reads what `write_setup` wrote, in this release or an earlier one.
    fn read_setup(text: &str) -> Result<Self::Setup, String>;

    /// What is played, in a few words for the lobby.
    fn title(&self) -> String;

    /// The command that is given for an awaited player whose clock has run out.
    fn pass(&self, seat: Seat) -> Option<Self::Command>;

    /// Starts the turn over, without the secret choices of these seats. Only the house table's game is asked to.
    fn rewind(&mut self, _forgetting: &[Seat]) {}

    /// How many may play at a table.
    fn players(options: &Self::Options) -> RangeInclusive<u8>;

    /// What a new game at the table starts from, for a number of players that `players` allows.
    fn setup(options: &Self::Options, players: u8, seed: Seed) -> Self::Setup;

    /// The whole game as a file, with everyone's secrets.
    fn file(&self, players: Vec<SavedPlayer>) -> String;

    /// The same with every turn, if that file does not have them already.
    fn replay_file(&self, players: Vec<SavedPlayer>) -> String {
        self.file(players)
    }

    /// Reads a game that a player sent in a 64 frame.
    fn load(_: &Self::Options, _loader: Seat, _text: &[u8]) -> Result<Self::Setup, Denial> {
        Err(Rejection::WrongFrame.into())
    }

    /// Interprets a 97 frame.
    fn click(&self, _: Seat, _: &mut Self::Selection, _click: &Frame) -> Result<Gesture<Self::Command>, Denial> {
        Err(Rejection::WrongFrame.into())
    }

    /// The number of the turn being played, for the lobby and the log.
    fn turn(&self) -> u32;

    /// A number that changes whenever the game asks anew, and so starts the clocks again.
    fn round(&self) -> u32 {
        self.turn()
    }

    /// Tells a viewer everything. Until `is_started`, the view is of a game that may never be played.
    fn whole(view: Self::View, is_started: bool) -> Frame;

    /// The same for a peer that has yet to sit down or watch.
    fn preview(view: Self::View, is_started: bool) -> Value;

    /// Tells a player of a change in its own secrets.
    fn secrets(view: Self::View) -> Frame;

    /// Tells a player who comes back what happened in the last turn. It may hold only what everyone was told.
    fn recap(&self) -> Option<Frame> {
        None
    }

    /// Reads back what `whole` wrote, as a peer would. `options` are those of `unseen_options`.
    fn perceive(frame: &Frame, options: &Value) -> Option<Sight<Self::View>>;

    /// Tells everyone what happened in a turn.
    fn report(report: Self::Report) -> Vec<Frame>;
}
