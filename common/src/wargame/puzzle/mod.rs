//! A puzzle of the wargame: one turn to plan, so that a task is done whatever the enemy plans.
//!
//! No answer is singled out. [`Puzzle::judge`] proves or refutes any plan, by the rules themselves.

#[cfg(test)]
mod mine;
mod search;

use std::fmt;

use serde::Deserialize;
use serde_json::json;
use toml::Spanned;

use super::side::read_side;
use super::v2::{BySide, Order, Plan, Role, Rules, Save, Side, Situation};
use crate::cause::cause;
use crate::data;
use crate::fault::Faults;

const FORMAT: u32 = 1;
/// With more units than this, a proof could take too long.
const MAX_UNITS: usize = 40;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Task {
    /// Win in this turn.
    Win,
    /// As the attacker, keep the enemy out of the headquarters in this turn.
    Save,
    /// As the attacker, destroy so many units.
    Destroy(u16),
}

/// What comes of a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It does the task against every reply.
    Right,
    /// It fails against these orders of the enemy's, of which there may be none.
    Wrong(Vec<Order>),
    /// The search could neither prove nor refute it. That never happens in a puzzle that ships.
    Undecided,
}

/// A position with a task.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position, with no fog, no turn limit and no points to win.
    pub situation: Situation,
    /// The player's side.
    pub side: Side,
    /// What the player must do.
    pub task: Task,
    /// From 0 to 100.
    pub difficulty: u8,
    /// One plan that does it.
    pub answer: Vec<Order>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(rename = "puzzle")]
    _game: String,
    #[serde(deserialize_with = "read_side")]
    side: Side,
    task: Spanned<Task>,
    #[serde(default)]
    difficulty: u8,
    answer: Spanned<Vec<String>>,
    board: Spanned<String>,
}

impl Puzzle {
    /// Whether a text is meant as such a puzzle, whole or not.
    pub fn is_meant(text: &str) -> bool {
        data::has_key(text, "puzzle") && !crate::duel::puzzle::Puzzle::is_meant(text)
    }

    /// Reads a puzzle, and proves that its answer does the task, and that doing nothing does not.
    pub fn read(text: &str) -> Result<Puzzle, Faults> {
        let file: File = data::read(text, FORMAT, data::MAX_BYTES)?;
        let fault = |span: std::ops::Range<usize>, cause: String| data::fault(text, span.start, &cause);
        let save = Save::read_with_fog(file.board.get_ref(), &Rules::classic(), false);
        let mut situation =
            save.map_err(|faults| fault(file.board.span(), cause!(InBoard, detail = faults)))?.situation;
        situation.conditions.turn_limit = None;
        situation.points_to_win = None;
        situation.mission = None;
        let side = file.side;
        let wrong_answer = || fault(file.answer.span(), cause!(WrongAnswer));
        let orders = file.answer.get_ref().iter().map(|line| Order::parse(line));
        let answer = orders.collect::<Option<_>>().ok_or_else(wrong_answer)?;
        let puzzle = Puzzle { situation, side, task: *file.task.get_ref(), difficulty: file.difficulty, answer };
        if !puzzle.can_be_set() {
            return Err(fault(file.task.span(), cause!(NoPuzzle)));
        }
        let (_, refused) = Plan::of(&puzzle.situation, side, puzzle.answer.iter().copied());
        if refused.is_empty() && puzzle.judge(&puzzle.answer) == Verdict::Right {
            Ok(puzzle)
        } else {
            Err(wrong_answer())
        }
    }

    fn role(&self) -> Role {
        self.side.role(self.situation.turn)
    }

    fn can_be_set(&self) -> bool {
        let suits_role = self.task == Task::Win || self.role() == Role::Attacker;
        let is_small = self.situation.position.units().len() <= MAX_UNITS;
        suits_role && is_small && self.situation.ending.is_none() && matches!(self.judge(&[]), Verdict::Wrong(_))
    }

    /// Both sides' orders, for [`Situation::play`].
    pub fn orders(&self, own: &[Order], reply: &[Order]) -> BySide<Vec<Order>> {
        BySide::new(|side| if side == self.side { own.into() } else { reply.into() })
    }

    fn after(&self, own: &[Order], reply: &[Order]) -> Situation {
        let mut situation = self.situation.clone();
        situation.play(&self.orders(own, reply));
        situation
    }

    /// How many enemies these orders destroy.
    pub fn kills(&self, orders: &[Order]) -> usize {
        let enemies = |situation: &Situation| situation.position.army(self.side.enemy()).count();
        enemies(&self.situation).saturating_sub(enemies(&self.after(orders, &[])))
    }

    /// Whether a plan does the task, whatever the enemy plans.
    pub fn judge(&self, orders: &[Order]) -> Verdict {
        let winner = |reply: &[Order]| self.after(orders, reply).ending.and_then(|ending| ending.winner);
        let is_won = winner(&[]) == Some(self.side);
        match self.task {
            Task::Destroy(count) if self.kills(orders) >= count.into() => Verdict::Right,
            // Attacks come before anything that the enemy does.
            Task::Win | Task::Save if is_won && self.role() == Role::Attacker => Verdict::Right,
            Task::Win if is_won => match search::volleys(&self.situation, self.side.enemy()) {
                Some(volleys) => {
                    let stopper = volleys.into_iter().find(|reply| winner(reply) != Some(self.side));
                    stopper.map_or(Verdict::Right, Verdict::Wrong)
                }
                None => Verdict::Undecided,
            },
            Task::Save if winner(&[]).is_none() => {
                let enemy = self.side.enemy();
                if !search::might_storm(&self.situation, enemy, &self.after(orders, &[]).position) {
                    return Verdict::Right;
                }
                let storm = search::storm(&self.situation, enemy, |reply| winner(reply) == Some(enemy));
                storm.map_or(Verdict::Undecided, Verdict::Wrong)
            }
            _ => Verdict::Wrong(Vec::new()),
        }
    }
}

/// The text that [`Puzzle::read`] reads.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = {FORMAT}\npuzzle = \"wargame\"\nside = {}", self.side)?;
        match self.task {
            Task::Win => writeln!(f, "task = \"win\"")?,
            Task::Save => writeln!(f, "task = \"save\"")?,
            Task::Destroy(count) => writeln!(f, "task = {{ destroy = {count} }}")?,
        }
        writeln!(f, "difficulty = {}", self.difficulty)?;
        writeln!(f, "answer = {}", json!(self.answer.iter().map(Order::to_string).collect::<Vec<_>>()))?;
        writeln!(f, "board = {}", toml::Value::from(Save::from(self.situation.clone()).to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(side: u8, task: &str, answer: &[&str], board: &str) -> Result<Puzzle, String> {
        let text =
            format!("puzzle = 'wargame'\nside = {side}\ntask = {task}\nanswer = {answer:?}\nboard = '''\n{board}'''");
        Puzzle::read(&text).map_err(|faults| faults.to_string())
    }

    fn judged(puzzle: &Puzzle, lines: &[&str]) -> Option<Vec<String>> {
        match puzzle.judge(&lines.iter().map(|line| Order::parse(line).unwrap()).collect::<Vec<_>>()) {
            Verdict::Right => None,
            Verdict::Wrong(reply) => Some(reply.iter().map(Order::to_string).collect()),
            Verdict::Undecided => panic!("{lines:?} is undecided"),
        }
    }

    #[test]
    fn a_runner_that_can_be_shot_first_wins_nothing_alone() {
        let board = "turn: 2\nP hq1, P infantry1:hp=1, P, P hq2\nP, P infantry1:hp=1, P elite2, P\n";
        let puzzle = puzzle(1, "'win'", &["1 move 3 0", "2 move 3 0"], board).unwrap();
        assert_eq!(judged(&puzzle, &["2 move 3 0", "1 move 3 0"]), None);
        assert_eq!(judged(&puzzle, &["1 move 3 0"]).unwrap(), ["3 attack 1"]);
        assert_eq!(judged(&puzzle, &["1 move 2 0"]).unwrap(), [""; 0]);
        assert_eq!(Puzzle::read(&puzzle.to_string()).unwrap(), puzzle);
    }

    #[test]
    fn a_defence_must_reckon_with_a_truck_that_brings_its_passenger() {
        let board = "turn: 3\nP hq1, P, P, P, P, P light1, P, P, P truck2:hp=2(infantry2), P heavy2:hp=1, P hq2\n\
                     P, P, P, P, P, P, P, P, P, P, P\n";
        let puzzle = puzzle(1, "'save'", &["1 attack 2"], board).unwrap();
        let storm = judged(&puzzle, &["1 attack 4"]).unwrap();
        assert!(matches!(&storm[..], [drive, run] if drive.starts_with("2 move") && run == "3 move 0 0"), "{storm:?}");
    }

    #[test]
    fn a_faulty_puzzle_is_refused_with_its_line() {
        let board = "turn: 3\nP hq1, P armour1, P light2:hp=3, P light2, P hq2\n";
        assert!(puzzle(1, "{ destroy = 1 }", &["1 attack 2"], board).is_ok());
        for (side, task, answer, fault) in [
            (1, "{ destroy = 1 }", "1 attack 3", "line 4, column 10: this answer"),
            (1, "{ destroy = 1 }", "charge", "line 4, column 10: this answer"),
            (1, "{ destroy = 0 }", "1 attack 2", "line 3, column 8: the player cannot"),
            (2, "'save'", "2 move 0 0", "line 3, column 8: the player cannot"),
            (3, "'win'", "1 attack 2", "line 2, column 8: there is no seat 3"),
        ] {
            let found = puzzle(side, task, &[answer], board).unwrap_err();
            assert!(found.contains(fault), "{found}");
        }
    }
}
