//! What a table needs from a game beyond its rules: how the game is spoken on the wire.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::VariantNames;
use wargame_common::fault::Faults;
use wargame_common::game::{Game, Seat};
use wargame_common::protocol::Frame;

use crate::Options;
use crate::peer::Denial;

/// What a click amounts to.
pub(crate) enum Gesture<Command> {
    /// Part of a command. The frame tells the player so.
    Begun(Frame),
    Complete(Command),
}

/// A game that a table can run. What it tells a viewer is made from views and reports.
pub(crate) trait Hosted:
    Game<Command: Clone + Serialize + DeserializeOwned + VariantNames + Debug> + Send + 'static
{
    /// A table's choices: all that it needs to start a game, or to load one.
    type Options: Clone + Send;
    /// What a player's clicks have said so far.
    type Selection: Default + Send;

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

    /// The command that is given for a player whose clock has run out.
    fn pass(&self, seat: Seat) -> Self::Command;

    /// Starts the turn over, without the secret choices of these seats.
    fn rewind(&mut self, forgetting: &[Seat]);

    /// What a new game at the table starts from.
    fn setup(options: &Self::Options) -> Self::Setup;

    /// Reads a game that `loader` sent.
    fn load(options: &Self::Options, loader: Seat, text: &[u8]) -> Result<Self::Setup, Faults>;

    /// Interprets a 97 frame.
    fn click(
        &self,
        seat: Seat,
        selection: &mut Self::Selection,
        click: &Frame,
    ) -> Result<Gesture<Self::Command>, Self::Refusal>;

    /// The number of the turn being played, for the log.
    fn turn(&self) -> u32;

    /// Tells a viewer everything. Until `is_started`, nobody is to play.
    fn whole(view: Self::View, is_started: bool) -> Frame;

    /// The same for a peer that has yet to sit down or watch.
    fn preview(view: Self::View, is_started: bool) -> Value;

    /// Tells a player of a change in its own secrets.
    fn secrets(view: Self::View) -> Frame;

    /// Tells a player who comes back what happened in the last turn. It may hold only what everyone was told.
    fn recap(&self) -> Option<Frame>;

    /// Tells everyone what happened in a turn.
    fn report(report: Self::Report) -> Vec<Frame>;
}
