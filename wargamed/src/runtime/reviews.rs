//! Starts the review of a finished game of any kind.

use wargame_common::bot::review::Reviewer;
use wargame_common::fault::excerpt;
use wargame_common::game::Seat;

use crate::base::Options;
use crate::contract::{ReviewError, Tooling};
use crate::games::{self, FromGame};

type Started = Result<Box<dyn Reviewer>, ReviewError>;

/// One game's [`Tooling::review`].
struct Starter(fn(&str, Seat, Option<&Options>) -> Started);

impl FromGame for Starter {
    fn from_game<G: Tooling>() -> Starter {
        Starter(G::review)
    }
}

/// Reads the replay, which may take a while. With the `daemon`'s settings, it is a stranger's.
pub(crate) fn start(game: &str, replay: &str, seat: Seat, daemon: Option<&Options>) -> Started {
    let unknown = || ReviewError(format!("there is no game called `{}`", excerpt(game)));
    let Starter(start) = games::named(game).ok_or_else(unknown)?;
    start(replay, seat, daemon)
}
