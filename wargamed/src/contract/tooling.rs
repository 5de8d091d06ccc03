//! What the tools need from a game: `wargamed check`, the arena, the stand-alone bot and advice.

use std::path::Path;
use std::sync::Arc;

use serde_json::Value;
use wargame_common::bot::review::{Reviewer, Unfit};
use wargame_common::fault::Faults;
use wargame_common::game::Seat;
use wargame_common::protocol::{Frame, Rejection};
use wargame_common::wargame::Rules;

use super::{ArenaError, Contest, Hosted, Player, Rng, Testable};
use crate::base::Options;
use crate::wire::denial::Denial;

/// A game that the tools can work with. Every game in the list is one.
pub(crate) trait Tooling: Hosted + Testable {
    /// Reads back what [`Hosted::view_frame`] wrote, as a peer would, with the [`Hosted::unseen_options`].
    fn read_view(frame: &Frame, options: &Value) -> Result<PeerView<Self::View>, ViewError>;

    /// Whether a file looks like one of this game's. It is asked only when no `game` key settles that.
    fn guess_file(_: &CheckedFile<'_>) -> FileGuess {
        FileGuess::No
    }

    /// Checks a file that is taken to be this game's.
    fn check_file(file: &CheckedFile<'_>) -> Result<FileSummary, Faults>;

    /// Starts to review one seat's play in a replay. With the `daemon`'s settings, the text is a stranger's.
    fn review(_replay: &str, _: Seat, _daemon: Option<&Options>) -> Result<Box<dyn Reviewer>, ReviewError> {
        Err(ReviewError("this game has no review".into()))
    }

    /// Starts a game of the arena, unless the contest is another game's.
    ///
    /// `lap` counts the times that the players have been all round the table.
    fn start_contest(_: &Contest, _lap: usize, _players: usize, _: &mut Rng) -> Option<Result<Self, ArenaError>> {
        None
    }

    /// The commands of a player of the arena, unless it is a sparring partner that this game does not have.
    fn decide_as(player: Player, view: &Self::View, rng: &mut Rng) -> Option<Vec<Self::Command>> {
        match player {
            Player::Level(level) => Some(Self::decide(view, level, rng)),
            _ => None,
        }
    }
}

/// Why a game is not reviewed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReviewError(pub(crate) String);

impl From<Faults> for ReviewError {
    fn from(faults: Faults) -> ReviewError {
        ReviewError(faults.to_string())
    }
}

impl From<Unfit> for ReviewError {
    fn from(unfit: Unfit) -> ReviewError {
        ReviewError(unfit.to_string())
    }
}

impl From<ReviewError> for Denial {
    fn from(ReviewError(cause): ReviewError) -> Denial {
        let mut denial = Denial::from(Rejection::NoReview);
        denial.message = format!("{}: {cause}", denial.message);
        denial
    }
}

/// What a view frame tells a peer.
pub(crate) struct PeerView<View> {
    pub(crate) view: View,
    pub(crate) is_over: bool,
    /// The round, if the game is waiting for the viewer.
    pub(crate) awaited_in: Option<u32>,
    pub(crate) winners: Vec<Seat>,
}

/// Why a frame gives no view.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ViewError {
    /// It is not meant as one.
    #[error("it is another kind of frame")]
    OtherFrame,
    /// It is meant as one, and has this fault.
    #[error("{0}")]
    Faulty(String),
}

impl ViewError {
    /// A view with this fault.
    pub(crate) fn faulty(cause: impl ToString) -> ViewError {
        ViewError::Faulty(cause.to_string())
    }
}

/// A file that `wargamed check` was given.
pub(crate) struct CheckedFile<'a> {
    pub(crate) path: &'a Path,
    pub(crate) text: &'a str,
    /// The `rules` setting, for a board that names none.
    pub(crate) rules: &'a Arc<Rules>,
}

impl CheckedFile<'_> {
    /// Whether it is meant as JSON, whole or not.
    pub(crate) fn is_json(&self) -> bool {
        self.text.trim_start().starts_with('{')
    }

    /// Whether a line starts with this TOML heading.
    pub(crate) fn has_heading(&self, heading: &str) -> bool {
        self.text.lines().any(|line| line.trim_start().starts_with(heading))
    }
}

/// How sure a game is that a file is its own. The surest gets it, and of equals the first in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FileGuess {
    No,
    /// It may be, if no other game knows it.
    LastResort,
    Likely,
    /// It names the game.
    Sure,
}

/// What `wargamed check` says of a file without faults.
#[derive(Debug, Default)]
pub(crate) struct FileSummary {
    /// What the file holds, in a few words.
    pub(crate) description: String,
    pub(crate) warnings: Vec<String>,
    /// What `--print` writes for it.
    pub(crate) printed: Option<String>,
}

impl FileSummary {
    /// A summary with no warning, and nothing to print.
    pub(crate) fn of(description: String) -> FileSummary {
        FileSummary { description, ..FileSummary::default() }
    }
}
