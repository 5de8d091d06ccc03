//! A tournament, as peers set it up and see it.

use serde::{Deserialize, Serialize};

use super::Time;

/// A tournament's number.
pub type TournamentId = i64;

/// A win, in the units in which points are counted. Any share of it at a table of up to seven is whole.
pub const POINT: u32 = 120;
/// The most who may enter.
pub const MAX_ENTRANTS: usize = 64;
/// The most rounds that a Swiss tournament may have.
pub const MAX_SWISS_ROUNDS: u8 = 15;

/// How the rounds are paired.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// Everyone meets everyone.
    RoundRobin,
    /// Those with like scores meet.
    Swiss,
}

/// What the organiser chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub name: String,
    pub game: String,
    pub format: Format,
    /// The seconds for each turn.
    pub clock: u32,
    #[serde(default)]
    pub rated: bool,
    /// For a Swiss tournament. By default, enough to find a winner.
    pub rounds: Option<u8>,
    /// The seconds after which a player who stays away loses a game. By default, three clocks and at least five minutes.
    pub away_limit: Option<u32>,
}

/// How far a tournament has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// It takes entries.
    Open,
    Running,
    Over,
}

/// A tournament, in a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub rules: Rules,
    pub stage: Stage,
    /// Empty if that account has been deleted, as is any such name here.
    pub organiser: String,
    pub created_at: Time,
    pub entrants: usize,
}

/// All of a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TournamentView {
    pub summary: TournamentSummary,
    /// From the first down.
    pub standings: Vec<Standing>,
    /// How many rounds it is to have, once it has started.
    pub rounds: usize,
    /// How many have been paired.
    pub paired: usize,
    /// The round that `pairings` is of, from 1.
    pub round: usize,
    pub pairings: Vec<PairingView>,
}

/// One entrant's score. Each figure is in 120ths of a point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub name: String,
    pub points: u32,
    /// The sum of the opponents' points.
    pub buchholz: u32,
    /// The same for those who were beaten, and half of it for a draw.
    pub sonneborn_berger: u32,
    pub withdrawn: bool,
}

/// One table of a round, or a bye.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairingView {
    /// None for a bye.
    pub table: Option<String>,
    /// By seat.
    pub players: Vec<String>,
    /// By seat, once the game is over.
    pub points: Option<Vec<u32>>,
}
