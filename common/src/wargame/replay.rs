//! A whole game, from its first position to its end, with both sides' orders. As a file it is JSON.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::json;
use strum::IntoEnumIterator;

use super::{BySide, Ending, Order, Plan, Reason, Rules, Save, Side, Situation, Wargame};
use crate::cause::cause;
use crate::fault::{Faults, excerpt, problem, shortened};
use crate::game::{Game, SavedPlayer, Seat};
use crate::json;

/// The newest version of the format. It differs from version 1 only in the result `out-of-time`.
const FORMAT: u32 = 2;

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

    /// Each turn's orders, which [`Situation::resolve`] plays.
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
        let damaged = |cause: String| problem!(DamagedReplay, cause = shortened(&cause, 300));
        let file: File = json::read(text, Wargame::NAME, FORMAT, damaged)?;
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
            situation.resolve(&orders);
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
    let mut plan = Plan::new(situation, side);
    for line in lines {
        let turn = situation.turn;
        let order = Order::parse(line).ok_or_else(|| cause!(NoOrder, turn = turn, found = excerpt(line)))?;
        plan.push(order)
            .map_err(|refusal| cause!(RefusedOrder, turn = turn, found = excerpt(line), detail = refusal))?;
    }
    Ok(plan.orders().collect())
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
        let format = if self.ending.is_some_and(|ending| ending.reason == Some(Reason::OutOfTime)) { 2 } else { 1 };
        writeln!(f, "{{\"game\":\"{}\",\"format\":{format},", Wargame::NAME)?;
        writeln!(f, "\"players\":{},\n\"result\":{},", json!(self.players), json!(result))?;
        writeln!(f, "\"board\":{},", json!(Save::from(self.start.clone()).to_string()))?;
        writeln!(f, "\"turns\":[\n{}\n]}}", self.turns.iter().map(line).collect::<Vec<_>>().join(",\n"))
    }
}
