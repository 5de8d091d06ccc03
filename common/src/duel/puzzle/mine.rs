//! Mines puzzles from self-play. `make puzzles` runs it.
//!
//! A position is kept if one card alone wins, if the win is not immediate, and if the rules of thumb do not find it.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};

use super::{Puzzle, Solver};
use crate::bot::Rng;
use crate::bot::mining::{self, Find};
use crate::duel::bot::{EASY_NOISE, NORMAL_NOISE, by_heuristic};
use crate::duel::turn::LAST_AGE;
use crate::duel::{Choice, Duel, Phase, Save};
use crate::game::{Game, Seed};

const MOST_CARDS_LEFT: usize = 7;
/// So that a browser judges an answer at once.
const MOST_POSITIONS: usize = 10_000;
const LEAST_CHOICES: usize = 4;
const WANTED: [(&str, usize); 3] = [("civilian", 12), ("military", 7), ("science", 5)];

fn examine(game: &Duel, rng: &mut Rng) -> Option<Find> {
    let position = game.position;
    let cards = position.layout.accessible().count();
    let choices = position.choices().len();
    let is_late = position.layout.age() == LAST_AGE && position.layout.cards_left() <= MOST_CARDS_LEFT;
    if !is_late || position.phase != Phase::Cards || cards < 2 || choices < LEAST_CHOICES {
        return None;
    }
    let mut solver = Solver::new(position);
    let answers = solver.answers().filter(|_| solver.known.len() <= MOST_POSITIONS)?;
    let winning_cards: HashSet<_> = answers.iter().map(|choice| format!("{:?}", choice.piece())).collect();
    let first = *answers.first().filter(|_| winning_cards.len() == 1)?;
    let line = solver.line(first);
    if line.len() < 3 || answers.contains(&by_heuristic(&position, NORMAL_NOISE, rng)?) {
        return None;
    }
    let mut end = game.clone();
    for choice in &line {
        end.apply(end.position.chooser, (*choice).into()).unwrap();
    }
    let theme = end.outcome()?.reason;
    let breadth = (choices as f32 / answers.len() as f32).log2();
    let difficulty = (6.0 * breadth + 4.0 * (solver.known.len() as f32).log2() + 2.0 * line.len() as f32 - 12.0) as u8;
    let deed = if let Choice::Wonder { wonder, .. } = first { format!("{wonder:?}") } else { format!("{first:?}") };
    let text = Puzzle { save: game.save(), difficulty }.to_string();
    Some(Find { theme, likeness: format!("{theme} {deed}"), difficulty, text })
}

/// The first puzzle of one game, if it has any.
fn mine_game(seed: u64) -> Vec<Find> {
    let rng = &mut Rng::seed_from_u64(seed);
    let mut game = Duel::start(&Save::deal(Seed(rng.random())));
    while let Some(choice) = by_heuristic(&game.position, EASY_NOISE / 2.0, rng) {
        if let Some(find) = examine(&game, rng) {
            return vec![find];
        }
        game.apply(game.position.chooser, choice.into()).unwrap();
    }
    Vec::new()
}

#[test]
#[ignore = "takes minutes, and rewrites maps/puzzles"]
fn puzzles() {
    mining::write_best("duel", &WANTED, mine_game);
}
