//! The JSON of the lobby: making tables, listing them, and talking at one.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Chair;
use crate::game::Seat;

/// A table's conditions, whatever its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Terms {
    /// Whether it is left out of the lobby's pages, so that only those who are told its id can find it.
    pub private: bool,
    /// Whether spies may watch.
    pub spies: bool,
    /// The seconds that a player has for each turn, after which the plan so far is played.
    pub clock: Option<u32>,
    /// The seconds for which a player may stay away before losing. By default, the daemon's limit.
    pub away_limit: Option<u32>,
    /// In a game that goes on without a player, the seconds for which one may keep other people waiting without a word.
    /// In `create`, 0 asks for no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_limit: Option<u32>,
    /// Whether one player holds every person's seat. The table is then private, and keeps no secret from its players.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hotseat: bool,
    /// Whether the result changes the players' ratings. Only members may sit down, and sides are drawn by lot.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rated: bool,
    /// Whether strangers who want the same game are seated here. In `create`, it takes a seat at such a table, which is
    /// made only if none waits.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub quick: bool,
    /// The name of the member who is challenged, for whom a seat is kept. The table is then private.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
    /// The number of the tournament that has opened the table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<i64>,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            private: false,
            spies: true,
            clock: None,
            away_limit: None,
            wait_limit: None,
            hotseat: false,
            rated: false,
            quick: false,
            opponent: None,
            tournament: None,
        }
    }
}

/// The body of [`Request::Create`](super::Request::Create).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Create {
    /// The game's name.
    pub game: String,
    /// The table's conditions.
    #[serde(flatten)]
    pub terms: Terms,
    /// Every other key, which is the game's to read.
    #[serde(flatten)]
    pub options: Map<String, Value>,
}

impl Create {
    /// A table for this game, with every option at its default.
    pub fn new(game: &str) -> Create {
        Create { game: game.into(), terms: Terms::default(), options: Map::new() }
    }
}

/// The body of [`Request::List`](super::Request::List).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct List {
    /// Which page of the public tables, from 0.
    pub page: usize,
    /// The ids of tables to describe besides, private or not.
    pub tables: Vec<String>,
    /// Whether to send a `lobby` event whenever the answer changes, until the next `list`.
    pub live: bool,
    /// Whether to leave the tables whose games are over out of the pages, but for the house table.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
}

impl List {
    /// How many of `tables` are looked at.
    pub const MAX_PICKED: usize = 200;
}

/// The answer to `list`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Page {
    /// The house table, then the other public ones in the order of [`Status`], each group with the newest first.
    pub tables: Vec<Listing>,
    /// How many pages there are.
    pub pages: usize,
    /// Those of the tables asked for by id that exist.
    pub picked: Vec<Listing>,
}

/// How far a table's game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The game has not started.
    #[default]
    Waiting,
    /// The game goes on.
    Playing,
    /// The game has ended.
    Over,
}

/// One table, as the lobby shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Listing {
    /// Its id.
    pub table: String,
    /// The name of its game.
    pub game: String,
    /// What is played there, such as a map's name.
    pub title: String,
    /// Its conditions.
    pub terms: Terms,
    /// How far its game has got.
    pub status: Status,
    /// The turn being played.
    pub turn: u32,
    /// Who sits there.
    pub seats: Vec<Option<Chair>>,
    /// The seats that the game is waiting for.
    pub awaits: Vec<Seat>,
    /// The number of the member who is challenged, and has yet to sit down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenged: Option<i64>,
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// Its rank among all that were said at this table, so that a peer that comes back can skip those it has.
    pub number: u64,
    /// The speaker's seat at the time. A line without one is a spy's, and only spies get it.
    pub seat: Option<Seat>,
    /// The speaker's name.
    pub name: Option<String>,
    /// What was said.
    pub text: String,
}
