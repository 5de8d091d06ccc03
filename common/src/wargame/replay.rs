//! A whole game, from its first position to its end, with both sides' orders. As a file it is JSON.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::IntoEnumIterator;

use super::v2::{BySide, Ending, Order, Plan, Reason, Refusal, Rules, Save, Side, Situation, Wargame};
use crate::cause::cause;
use crate::fault::{Faults, excerpt, problem, shortened};
use crate::game::{Game, SavedPlayer, Seat};
use crate::json;

/// The newest version of the format. Version 2 adds the result `out-of-time`, and version 3 format 2 of board text.
const FORMAT: u32 = 3;

/// Each turn of one game. It holds every secret plan, so it is for a game that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// By seat, if they are known.
    pub players: Vec<SavedPlayer>,
    start: Situation,
    turns: Vec<BySide<Vec<Order>>>,
    /// How many orders the turns have in all.
    orders: usize,
    pub(super) ending: Option<Ending>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "game")]
    _game: String,
    #[serde(rename = "format")]
    _format: u32,
    players: Vec<SavedPlayer>,
    board: String,
    turns: Vec<[Vec<String>; 2]>,
    result: Option<SavedEnding>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedEnding {
    winner: Option<Seat>,
    reason: Option<String>,
}

impl Replay {
    /// The most turns in a replay. That of a longer game starts from a later position.
    pub const MAX_TURNS: usize = 5000;
    /// The same for the orders of all its turns together.
    pub const MAX_ORDERS: usize = 100_000;

    pub(super) fn starting_from(start: Situation) -> Replay {
        Replay { players: Vec::new(), ending: start.ending, start, turns: Vec::new(), orders: 0 }
    }

    /// Adds the orders that are about to be played on this situation.
    pub(super) fn record(&mut self, before: &Situation, orders: BySide<Vec<Order>>) {
        let count = orders[Side::One].len() + orders[Side::Two].len();
        if self.turns.len() == Replay::MAX_TURNS || self.orders + count > Replay::MAX_ORDERS {
            *self = Replay::starting_from(before.clone());
        }
        self.orders += count;
        self.turns.push(orders);
    }

    /// The memory that its turns take.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.turns[..]) + self.orders * size_of::<Order>()
    }

    /// The position before the first turn.
    pub fn start(&self) -> &Situation {
        &self.start
    }

    /// Each turn's orders, which [`Situation::play`] plays.
    pub fn turns(&self) -> &[BySide<Vec<Order>>] {
        &self.turns
    }

    /// How it ended, which may have been by a resignation or an agreement after the last turn.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether a text is meant as such a replay, whole or not.
    pub fn is_meant(text: &str) -> bool {
        let names_the_game = |(at, key): (usize, &str)| {
            let rest = text[at + key.len()..].trim_start().strip_prefix(':').unwrap_or_default();
            rest.trim_start().starts_with("\"wargame\"")
        };
        text.trim_start().starts_with('{')
            && (text.match_indices("\"game\"").any(names_the_game) || text.contains("\"turns\":"))
    }

    /// Reads a replay, and plays it to see that every order holds.
    pub fn read(text: &str) -> Result<Replay, Faults> {
        Replay::read_up_to(text, FORMAT)
    }

    /// The same for a reader that knows no later format than this.
    pub(super) fn read_up_to(text: &str, format: u32) -> Result<Replay, Faults> {
        let damaged = |cause: String| problem!(DamagedReplay, cause = shortened(&cause, 300));
        let file: File = json::read(text, Wargame::NAME, format, damaged)?;
        json::check_names(&file.players)?;
        Ok(file.play().map_err(damaged)?)
    }
}

impl File {
    fn play(self) -> Result<Replay, String> {
        let orders: usize = self.turns.iter().flatten().map(Vec::len).sum();
        if self.turns.len() > Replay::MAX_TURNS || orders > Replay::MAX_ORDERS {
            return Err(cause!(LongReplay, turns = Replay::MAX_TURNS, orders = Replay::MAX_ORDERS));
        } else if ![0, Side::BOTH.len()].contains(&self.players.len()) {
            return Err(cause!(PlayerCount, found = self.players.len()));
        }
        let save = Save::read(&self.board, &Rules::classic()).map_err(|faults| cause!(InBoard, detail = faults))?;
        let mut replay = Replay::starting_from(save.situation.clone());
        let mut situation = save.situation;
        for lines in self.turns {
            if situation.ending.is_some() {
                return Err(cause!(AfterTheEnd, turn = situation.turn));
            }
            let mut orders = BySide::<Vec<Order>>::default();
            for (side, lines) in Side::BOTH.into_iter().zip(lines).filter(|(_, lines)| !lines.is_empty()) {
                orders[side] = plan(&situation, side, &lines)?;
            }
            replay.record(&situation, orders.clone());
            situation.play(&orders);
        }
        replay.players = self.players;
        replay.ending = self.result.map(SavedEnding::ending).transpose()?;
        let is_by_choice = |ending: Ending| {
            matches!(
                (ending.reason, ending.winner),
                (Some(Reason::Resignation | Reason::OutOfTime), Some(_)) | (Some(Reason::Agreement), None)
            )
        };
        if situation.ending != replay.ending.filter(|ending| situation.ending.is_some() || !is_by_choice(*ending)) {
            return Err(cause!(WrongResult));
        }
        Ok(replay)
    }
}

fn plan(situation: &Situation, side: Side, lines: &[String]) -> Result<Vec<Order>, String> {
    let outlook = situation.outlook(Some(side));
    let mut plan = Plan::new(outlook.situation(), side);
    let mut orders = Vec::new();
    for line in lines {
        let turn = situation.turn;
        let order = Order::parse(line).ok_or_else(|| cause!(NoOrder, turn = turn, found = excerpt(line)))?;
        let pushed = outlook.seen_order(order).ok_or(Refusal::NoTarget).and_then(|seen| plan.push(seen));
        pushed.map_err(|refusal| cause!(RefusedOrder, turn = turn, found = excerpt(line), detail = refusal))?;
        orders.push(order);
    }
    Ok(orders)
}

impl SavedEnding {
    fn ending(self) -> Result<Ending, String> {
        let side = |seat| Side::of(seat).ok_or_else(|| cause!(BadWinner, found = seat));
        let reason = |code: String| {
            let known = Reason::iter().find(|reason| <&str>::from(reason) == code);
            known.ok_or_else(|| cause!(BadReason, found = excerpt(&code)))
        };
        Ok(Ending { winner: self.winner.map(side).transpose()?, reason: self.reason.map(reason).transpose()? })
    }
}

/// The text that [`Replay::read`] reads, with a line for each turn.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |orders: &BySide<Vec<Order>>| {
            json!(Side::BOTH.map(|side| orders[side].iter().map(Order::to_string).collect::<Vec<_>>())).to_string()
        };
        let result = self.ending.map(|Ending { winner, reason }| SavedEnding {
            winner: winner.map(Side::seat),
            reason: reason.map(|reason| <&str>::from(reason).into()),
        });
        // The oldest that will do, so that older programs open all that they can.
        let format = match self.ending.and_then(|ending| ending.reason) {
            _ if self.start.format() > 1 => 3,
            Some(Reason::OutOfTime) => 2,
            _ => 1,
        };
        writeln!(f, "{{\"game\":\"{}\",\"format\":{format},", Wargame::NAME)?;
        writeln!(f, "\"players\":{},\n\"result\":{},", json!(self.players), json!(result))?;
        writeln!(f, "\"board\":{},", json!(Save::from(self.start.clone()).to_string()))?;
        writeln!(f, "\"turns\":[\n{}\n]}}", self.turns.iter().map(line).collect::<Vec<_>>().join(",\n"))
    }
}
