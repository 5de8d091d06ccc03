//! What the conformance suite and the simulation need from a game. Nothing has a default, so no check is skipped
//! unseen.

use serde_json::Value;
use wargame_common::game::Viewer;
use wargame_common::protocol::Frame;

use super::{Hosted, Rng};

/// One kind of thing that some viewer may not know.
pub(crate) struct Secret<G> {
    /// What it is, for the message of a failure.
    pub(crate) name: &'static str,
    /// Gives a game that differs only in this, and only where the viewer may not look. None if there is no such game.
    pub(crate) vary: fn(&G, Viewer, &mut Rng) -> Option<G>,
}

/// A game that the shared tests can play.
pub(crate) trait Testable: Hosted + Clone {
    /// Whether everyone sees what a seat chooses at once. If not, that is secret until the round is resolved.
    const CHOICES_ARE_PUBLIC: bool;
    /// Everything else that a viewer may not know, and how to vary it.
    const SECRETS: &[Secret<Self>];
    /// The simulation plays this game on one seed in so many. A slow game has a high number.
    const SIMULATED_EVERY: u64;

    /// Options of `create`, which the games of the conformance suite take in turn.
    fn conformance_options() -> Vec<Value>;

    /// Options of `create` for one match of the simulation.
    fn simulation_options(rng: &mut Rng) -> Value;

    /// Starts the game in a file that [`super::Stored::file`] wrote, at a table with these options.
    fn open(file: &str, options: &Self::Options) -> Self;

    /// Whether a frame is of the kind that [`Hosted::view_frame`] or [`Hosted::private_frame`] gives.
    fn shows_state(frame: &Frame) -> bool;
}
