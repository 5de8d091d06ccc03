//! Goes through a finished game of any kind, a small piece of work at a time.
//!
//! It first charts each step and rates each of the player's moves roughly. The worst few are then rated again, closely
//! and with fresh luck, since a rough rating that stands out owes part of that to chance.

use rand::SeedableRng;
use serde::Serialize;
use serde_json::json;

use super::Rng;
use crate::game::Seat;
use crate::protocol::{Review, TurningPoint};

/// How many moves are rated closely, and how many of those are shown.
const SUSPECTS: usize = 6;
const SHOWN: usize = 3;
/// A move that loses fewer points in a hundred than this is no turning point.
const LEAST_LOSS: u8 = 2;
/// How many times as much work goes into a close rating.
const CLOSE_EFFORT: u32 = 8;

/// What a review needs from one finished game.
pub(crate) trait Annotator: Send {
    /// What a player does in one step.
    type Move: Serialize + Send;

    /// The last step, which is the end of the game.
    fn last_step(&self) -> usize;

    /// By seat, the share of the win that it got.
    fn result(&self) -> Vec<f32>;

    /// By seat, the chance of winning at an earlier step.
    fn chances(&self, step: usize, rng: &mut Rng) -> Vec<f32>;

    /// The move that was played, and the computer's from the same view. None if the seat had no say, or both are the same.
    fn moves(&self, step: usize, seat: Seat, rng: &mut Rng) -> Option<[Self::Move; 2]>;

    /// The seat's chance after a move, from its view alone. The same `rng` gives each move the same luck.
    fn rate(&self, step: usize, seat: Seat, chosen: &Self::Move, effort: u32, rng: Rng) -> f32;
}

/// Why a game is not reviewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// It goes on.
    #[error("the game is not over")]
    NotOver,
    /// It has no such player.
    #[error("the game has no such seat")]
    NoSuchSeat,
    /// It would take too long.
    #[error("a review takes a game of 300 turns, 150 units and 2,500 cells at most")]
    TooLarge,
}

/// A review that is under way.
pub trait Reviewer: Send {
    /// Does the next piece of work, which takes about a second at most. After the last, it gives the review.
    fn advance(&mut self) -> Option<Review>;

    /// How much is done, in percent.
    fn percent(&self) -> u8;
}

struct Suspect<Move> {
    step: usize,
    /// The one that was played, and the computer's.
    moves: [Move; 2],
    chances: [f32; 2],
}

impl<Move> Suspect<Move> {
    fn loss(&self) -> f32 {
        self.chances[1] - self.chances[0]
    }
}

struct Work<A: Annotator> {
    game: A,
    seat: Seat,
    rng: Rng,
    /// By step and by seat.
    chances: Vec<Vec<f32>>,
    /// The worst first.
    suspects: Vec<Suspect<A::Move>>,
    confirmed: Vec<Suspect<A::Move>>,
}

/// Starts to review one seat's play. The same game always gets the same review.
pub(crate) fn start(game: impl Annotator + 'static, seat: Seat) -> Result<Box<dyn Reviewer>, Unfit> {
    if seat.index() >= game.result().len() {
        return Err(Unfit::NoSuchSeat);
    }
    let rng = Rng::seed_from_u64(0);
    Ok(Box::new(Work { game, seat, rng, chances: Vec::new(), suspects: Vec::new(), confirmed: Vec::new() }))
}

/// Each seat's share of a win that these have.
pub(crate) fn shares(seats: u8, winners: &[Seat]) -> Vec<f32> {
    let is_draw = winners.is_empty();
    let share = 1.0 / if is_draw { f32::from(seats) } else { winners.len() as f32 };
    Seat::all(seats).map(|seat| if is_draw || winners.contains(&seat) { share } else { 0.0 }).collect()
}

fn percent(chance: f32) -> u8 {
    (100.0 * chance).round() as u8
}

impl<A: Annotator> Work<A> {
    fn rated(&mut self, step: usize, moves: [A::Move; 2], effort: u32) -> Suspect<A::Move> {
        let luck = Rng::from_rng(&mut self.rng);
        let chances = moves.each_ref().map(|chosen| self.game.rate(step, self.seat, chosen, effort, luck.clone()));
        Suspect { step, moves, chances }
    }

    fn look_at(&mut self, step: usize) {
        self.chances.push(self.game.chances(step, &mut self.rng));
        if let Some(moves) = self.game.moves(step, self.seat, &mut self.rng) {
            let suspect = self.rated(step, moves, 1);
            self.suspects.push(suspect);
            self.suspects.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
            self.suspects.truncate(SUSPECTS);
        }
    }

    fn finish(&mut self) -> Review {
        self.confirmed.retain(|suspect| percent(suspect.chances[1]) >= percent(suspect.chances[0]) + LEAST_LOSS);
        self.confirmed.sort_by(|one, other| other.loss().total_cmp(&one.loss()));
        self.confirmed.truncate(SHOWN);
        self.confirmed.sort_by_key(|suspect| suspect.step);
        let point =
            |Suspect { step, moves: [_, better], chances: [played_chance, better_chance] }: &Suspect<A::Move>| {
                TurningPoint {
                    step: *step,
                    played_chance: percent(*played_chance),
                    better_chance: percent(*better_chance),
                    better: json!(better),
                }
            };
        let result = self.game.result();
        let course = |rank: usize| self.chances.iter().chain([&result]).map(|chances| percent(chances[rank])).collect();
        Review {
            seat: self.seat,
            chances: (0..result.len()).map(course).collect(),
            turning_points: self.confirmed.iter().map(point).collect(),
        }
    }
}

impl<A: Annotator> Reviewer for Work<A> {
    fn advance(&mut self) -> Option<Review> {
        if self.chances.len() < self.game.last_step() {
            self.look_at(self.chances.len());
            return None;
        }
        let Some(Suspect { step, moves, .. }) = self.suspects.pop() else { return Some(self.finish()) };
        let suspect = self.rated(step, moves, CLOSE_EFFORT);
        self.confirmed.push(suspect);
        None
    }

    fn percent(&self) -> u8 {
        let done = self.chances.len() + 2 * self.confirmed.len();
        (100 * done / (self.game.last_step() + 2 * SUSPECTS + 1)) as u8
    }
}
