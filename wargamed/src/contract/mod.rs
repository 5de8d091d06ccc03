//! What the daemon needs from a game beyond its rules. Each trait has its own caller:
//!
//! | Trait | Called by | For |
//! |---|---|---|
//! | [`Stored`] | The table's journal, and the records | Options, setups and files |
//! | [`Opponent`] | The table's computer seats, and the tools | Choosing commands |
//! | [`Hosted`] | The table | The frames that players and spies get |
//! | [`Tooling`] | `check`, the arena, the stand-alone bot and advice | Reading files and frames |
//! | [`Testable`] | Conformance and the simulation | Playing at random, and varying secrets |

mod contest;
mod hosted;
mod opponent;
mod stored;
#[cfg(test)]
mod testable;
mod tooling;

pub use self::contest::{ArenaError, Contest, Player};
pub(crate) use self::hosted::{Gesture, Hosted, Weight};
pub(crate) use self::opponent::{Opponent, Rng};
pub(crate) use self::stored::{Damage, Stored};
#[cfg(test)]
pub(crate) use self::testable::{Secret, Testable};
pub use self::tooling::ReviewError;
pub(crate) use self::tooling::{CheckedFile, FileGuess, FileSummary, PeerView, Tooling, ViewError};

/// In tests, what the shared suites need from a game. Outside them it asks for nothing.
#[cfg(not(test))]
pub(crate) trait Testable {}

#[cfg(not(test))]
impl<G> Testable for G {}
