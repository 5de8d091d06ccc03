//! What a table needs from a game: how it starts, and how it is spoken on the wire.

use serde_json::Value;
use strum::VariantNames;
use wargame_common::game::{Game, Level, Seat, Viewer};
use wargame_common::protocol::{Frame, Rejection};

use super::{Opponent, Stored};
use crate::base::Options;
use crate::wire::denial::Denial;

/// What a click amounts to.
pub(crate) enum Gesture<Command> {
    /// Part of a command. The frame tells the player so.
    Begun(Frame),
    /// A whole command.
    Complete(Command),
}

/// Roughly what a table's game costs the daemon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weight {
    /// Its memory, with that of the table's options.
    pub(crate) bytes: usize,
    /// Whether one step may take more than about a millisecond. Its steps are then taken on another thread.
    pub(crate) is_heavy: bool,
}

/// A game that a table can run. What it tells a viewer is made from views and reports.
pub(crate) trait Hosted:
    Stored + Opponent + Game<Command: Send + VariantNames, View: Send> + Send + 'static
{
    /// Whether the game starts as its last seat is taken. If not, the table's creator starts it.
    const STARTS_WHEN_FULL: bool;
    /// The computer player that takes over a seat, in a game that goes on after a forfeit.
    const STAND_IN: Option<Level>;
    /// Whether [`Hosted::private_frame`] gives the whole view, as it does by default.
    const PRIVATE_FRAME_IS_VIEW: bool = true;
    /// The keys of `create` that only a hotseat table takes from a peer, each with the reason.
    const HOTSEAT_KEYS: &[(&str, &str)] = &[];

    /// The keys of `create` that bring a position or rules of the creator's own, which a rated table refuses.
    const UNRATED_KEYS: &[&str] = &[];
    /// The keys of `create` for a tournament's table, as a JSON object. Under them, a game must end.
    const TOURNAMENT_KEYS: &str = "{}";

    /// What a player's clicks have said so far.
    type Selection: Default + Send;

    /// Refuses options that only the daemon's own user may choose, since nothing bounds what they cost.
    fn check_strangers_options(_options: &Self::Options, _daemon: &Options) -> Result<(), Denial> {
        Ok(())
    }

    /// The options that a player should know before sitting down, and that a view does not show.
    fn unseen_options(options: &Self::Options) -> Value;

    /// What it costs now. A game whose size no peer chooses is light.
    fn weight(&self, _: &Self::Options) -> Weight {
        Weight { bytes: 32 << 10, is_heavy: false }
    }

    /// What is played, in a few words for the lobby.
    fn title(&self) -> String;

    /// The number of the turn being played, for the lobby and the log.
    fn turn(&self) -> u32;

    /// A number that changes whenever the game asks anew, and so starts the clocks again.
    fn round(&self) -> u32 {
        self.turn()
    }

    /// The command that is given for an awaited player whose clock has run out.
    fn pass(&self, seat: Seat) -> Option<Self::Command>;

    /// Reads a game that a player sent in a board frame.
    fn load(_: &Self::Options, _loader: Seat, _text: &[u8]) -> Result<Self::Setup, Denial> {
        Err(Rejection::WrongFrame.into())
    }

    /// Interprets a click frame.
    fn click(&self, _: Seat, _: &mut Self::Selection, _click: &Frame) -> Result<Gesture<Self::Command>, Denial> {
        Err(Rejection::WrongFrame.into())
    }

    /// Tells a viewer everything. Until `is_started`, the view is of a game that may never be played.
    fn view_frame(view: Self::View, is_started: bool) -> Frame;

    /// Does the same for several views of one moment, and may save the work that they have in common.
    fn view_framer(is_started: bool) -> impl FnMut(Self::View) -> Frame {
        move |view| Self::view_frame(view, is_started)
    }

    /// The same for a peer that has yet to sit down or watch.
    fn preview(view: Self::View, is_started: bool) -> Value;

    /// Tells a player of a change in its own secrets.
    fn private_frame(view: Self::View) -> Frame {
        Self::view_frame(view, true)
    }

    /// Whether [`Hosted::report_frames`] gives every viewer the same, so that the table need ask only once.
    fn is_public(_: &Self::Report) -> bool {
        false
    }

    /// Whether the window of the first release can show it.
    fn is_known_to_first_release(&self) -> bool {
        false
    }

    /// Tells a viewer what happened in a turn.
    fn report_frames(report: &Self::Report, viewer: Viewer) -> Vec<Frame>;

    /// Tells a viewer who asks of every round that is over. It may hold only what that viewer may know.
    fn log(&self, _: Viewer) -> Vec<Value> {
        Vec::new()
    }

    /// Tells a viewer who comes back what happened in the last turn. It may hold only what that viewer was told.
    fn recap_frame(&self, _: Viewer) -> Option<Frame> {
        None
    }
}
