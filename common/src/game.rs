//! The contract between a game's rules and the table that runs it.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A player's place at a table, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// The first seat taken.
    pub const HOST: Seat = Seat(1);

    /// Every seat of a table for `count` players.
    pub fn all(count: u8) -> impl Iterator<Item = Seat> {
        (1..=count).map(Seat)
    }

    /// Its place in a list of all seats. Seat 0, which no table has, is past the end of any.
    pub fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whom a view is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Sees the public state and this seat's secrets.
    Player(Seat),
    /// Sees the public state alone.
    Spy,
}

/// Who may learn of a command that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change<Report> {
    /// Only the view of the seat that gave it changed.
    Secret,
    /// Every view may have changed.
    Public,
    /// The command completed a turn, and everyone may be told what happened in it.
    Resolved(Report),
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The seats that won: none for a draw, several for a shared win.
    pub winners: Vec<Seat>,
    /// A stable code for the reason.
    pub reason: &'static str,
    /// Each seat's points, in a game that counts them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<i32>,
}

/// What a deal, or a computer player's choices, are drawn from. The same seed gives the same draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

/// How well a computer player plays.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Level {
    /// Any legal choice.
    Random,
    /// Rules of thumb, loosely kept.
    Easy,
    /// A steady player.
    Normal,
    /// As far as about a second of search can take it.
    Hard,
}

impl Level {
    /// From the weakest up.
    pub const ALL: &[Level] = Level::VARIANTS;
}

/// Who had a seat, as a file or a record has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SavedPlayer {
    /// The player's name.
    pub name: Option<String>,
    /// The level of the computer, if it had the seat.
    pub bot: Option<Level>,
}

impl SavedPlayer {
    /// A person, or with a level the computer.
    pub fn new(name: Option<String>, bot: Option<Level>) -> SavedPlayer {
        SavedPlayer { name, bot }
    }
}

/// One game in progress. Any number of seats may be free to act at once, and each may hold secrets.
pub trait Game: Sized {
    /// The game's name in messages.
    const NAME: &'static str;

    /// All that is needed to start, any seed included.
    type Setup: Clone;
    /// What a player asks for.
    type Command;
    /// Why a command changed nothing. It converts to a stable code.
    type Refusal: std::error::Error + Copy + Into<&'static str>;
    /// The public account of a resolved turn.
    type Report;
    /// What one viewer may know.
    type View;

    /// Starts a game.
    fn start(setup: &Self::Setup) -> Self;

    /// How many players this game has.
    fn seats(&self) -> u8;

    /// Whether the game is waiting for this seat.
    fn may_act(&self, seat: Seat) -> bool;

    /// Carries out a command, or refuses it and changes nothing.
    fn apply(&mut self, seat: Seat, command: Self::Command) -> Result<Change<Self::Report>, Self::Refusal>;

    /// Takes a player out of the game, as a loser, which may complete a turn. Does nothing once the game is over.
    fn forfeit(&mut self, seat: Seat) -> Change<Self::Report>;

    /// The same for a player who stayed silent or away for too long, in a game whose result tells the two apart.
    fn time_out(&mut self, seat: Seat) -> Change<Self::Report> {
        self.forfeit(seat)
    }

    /// Ends the game in a draw that all players agreed on. Does nothing once the game is over.
    fn agree_draw(&mut self);

    /// Builds what this viewer may know, and no more.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// The result, once there is one.
    fn outcome(&self) -> Option<Outcome>;
}
