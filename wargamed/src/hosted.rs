//! What a table needs from a game beyond its rules: how the game is spoken on the wire.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::VariantNames;
use wargame_common::fault::Faults;
use wargame_common::game::{Game, Seat};
use wargame_common::protocol::Frame;

/// What a click amounts to.
pub(crate) enum Gesture<Command> {
    /// Part of a command. The frame tells the player so.
    Begun(Frame),
    Complete(Command),
}

/// A game that a table can run. Every frame that it sends is made from a view or a report, never from the game.
pub(crate) trait Hosted: Game<Command: DeserializeOwned + VariantNames + Debug> + Send + 'static {
    /// A table's choices: all that it needs to start a game, or to load one.
    type Options: Clone + Send;
    /// What a player's clicks have said so far.
    type Selection: Default + Send;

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

    /// Tells everyone what happened in a turn.
    fn report(report: Self::Report) -> Vec<Frame>;
}
