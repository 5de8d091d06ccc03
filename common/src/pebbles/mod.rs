//! Pebbles, a tiny game that exists only in tests, to prove what adding a game takes.
//!
//! Two seats take turns to take one, two or three pebbles from a heap. Whoever takes the last one wins.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::game::{Change, Game, Outcome, Seat, Viewer};

/// How many play.
pub const SEATS: u8 = 2;
/// How many pebbles a player may take at once.
pub const TAKES: RangeInclusive<u8> = 1..=3;
/// The heap of a table whose `create` has no `heap`.
pub const USUAL_HEAP: u8 = 10;

/// What a player asks of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Command {
    /// Takes pebbles from the heap.
    Take {
        /// How many.
        count: u8,
    },
}

/// Why a command changed nothing. Its stable code is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The other seat is to play.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The count is not one of [`TAKES`], or the heap has fewer.
    #[error("take one to three pebbles, and no more than there are")]
    BadCount,
}

/// What happened in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Who took pebbles.
    pub seat: Seat,
    /// How many.
    pub count: u8,
}

/// What one player or spy knows, which is everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// How many pebbles are left.
    pub heap: u8,
    /// The turn being played, from 1.
    pub turn: u32,
    /// The viewer's seat, unless it is a spy.
    pub seat: Option<Seat>,
    /// Whom the game is waiting for: nobody once it is over.
    pub to_play: Option<Seat>,
    /// Who won, if anyone has.
    pub winner: Option<Seat>,
}

/// What a table of this game tells its players and spies, beside what every table sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum News {
    /// The game has not started, so there is nothing to see.
    Waiting,
    /// All that the receiver may know.
    View(View),
    /// A turn was played, and the new view follows.
    Resolved(Report),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    LastPebble { winner: Seat },
    Resignation { winner: Seat },
    Agreement,
}

/// A game in progress. It is its own setup, and its JSON is its saved file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename = "pebbles")]
pub struct Pebbles {
    heap: u8,
    turn: u32,
    ending: Option<Ending>,
}

impl Pebbles {
    /// A new game, in which seat 1 plays first. The heap has at least one pebble.
    pub fn new(heap: u8) -> Pebbles {
        Pebbles { heap: heap.max(1), turn: 1, ending: None }
    }

    fn to_play(&self) -> Option<Seat> {
        let seat = if self.turn % 2 == 1 { Seat(1) } else { Seat(2) };
        self.ending.is_none().then_some(seat)
    }
}

impl Game for Pebbles {
    const NAME: &'static str = "pebbles";

    type Setup = Pebbles;
    type Command = Command;
    type Refusal = Refusal;
    type Report = Report;
    type View = View;

    fn start(setup: &Pebbles) -> Pebbles {
        setup.clone()
    }

    fn seats(&self) -> u8 {
        SEATS
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.to_play() == Some(seat)
    }

    fn apply(&mut self, seat: Seat, Command::Take { count }: Command) -> Result<Change<Report>, Refusal> {
        if self.to_play().ok_or(Refusal::GameOver)? != seat {
            return Err(Refusal::NotYourTurn);
        }
        if !TAKES.contains(&count) || count > self.heap {
            return Err(Refusal::BadCount);
        }
        self.heap -= count;
        self.turn += 1;
        if self.heap == 0 {
            self.ending = Some(Ending::LastPebble { winner: seat });
        }
        Ok(Change::Resolved(Report { seat, count }))
    }

    fn forfeit(&mut self, seat: Seat) -> Change<Report> {
        let winner = if seat == Seat(1) { Seat(2) } else { Seat(1) };
        self.ending.get_or_insert(Ending::Resignation { winner });
        Change::Public
    }

    fn agree_draw(&mut self) {
        self.ending.get_or_insert(Ending::Agreement);
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = match viewer {
            Viewer::Player(seat) => Some(seat),
            Viewer::Spy => None,
        };
        let winner = self.outcome().and_then(|outcome| outcome.winners.first().copied());
        View { heap: self.heap, turn: self.turn, seat, to_play: self.to_play(), winner }
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winners, reason) = match self.ending? {
            Ending::LastPebble { winner } => (vec![winner], "last_pebble"),
            Ending::Resignation { winner } => (vec![winner], "resignation"),
            Ending::Agreement => (Vec::new(), "agreement"),
        };
        Some(Outcome { winners, reason, scores: Vec::new() })
    }
}
