//! Games between computer players, with no table and no network.

use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use rand::SeedableRng;
use serde::Serialize;
use wargame_common::game::{Outcome, Seat, Viewer};

pub use crate::contract::{ArenaError, Contest, Player};
use crate::contract::{Rng, Tooling};
use crate::games::{self, GameVisitor};

/// The standard deviations on each side of a 95 % interval.
const CONFIDENCE: f64 = 1.96;

/// The results of some games. Each list is in the order of the players as they were given, unless it says otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standings {
    /// How many were played.
    pub games: u32,
    /// How many had no single winner.
    pub draws: u32,
    /// How many each player won alone.
    pub wins: Vec<u32>,
    /// The 95 % Wilson interval of each player's share of the games.
    pub intervals: Vec<[f64; 2]>,
    /// Each player's mean points, in a game that counts them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mean_score: Vec<f64>,
    /// How many were won alone from each seat, in the order of the seats.
    pub wins_by_seat: Vec<u32>,
    /// How many ended for each reason.
    pub endings: BTreeMap<&'static str, u32>,
}

/// Plays so many games on all cores, and calls `progress` after each.
///
/// The players move one seat on from game to game. The same seed gives the same standings, however many cores there
/// are.
pub fn play(
    contest: &Contest,
    players: &[Player],
    games: u32,
    seed: u64,
    progress: impl Fn() + Sync,
) -> Result<Standings, ArenaError> {
    let arena = Arena { contest, players, games, seed, next_game: AtomicU32::new(0) };
    let outcomes = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(|| arena.play_share(&progress))).collect();
        let mut outcomes = Vec::new();
        for worker in workers {
            let share = worker.join().unwrap_or_else(|panic| resume_unwind(panic));
            outcomes.extend(share?);
        }
        Ok(outcomes)
    })?;
    Ok(arena.standings(outcomes))
}

/// The games that are to be played, which the threads take one by one.
struct Arena<'a> {
    contest: &'a Contest,
    players: &'a [Player],
    games: u32,
    seed: u64,
    next_game: AtomicU32,
}

impl Arena<'_> {
    /// The index of the player that has this seat in the game of this number.
    fn player_at(&self, number: u32, seat: Seat) -> usize {
        let moves_on = if matches!(self.contest, Contest::Mission(_)) { 0 } else { number as usize };
        (seat.index() + moves_on) % self.players.len()
    }

    /// Plays games until none is left, and gives each one's number and outcome. An error stops the other threads too.
    fn play_share(&self, progress: &impl Fn()) -> Result<Vec<(u32, Outcome)>, ArenaError> {
        let mut outcomes = Vec::new();
        let take = |number: u32| (number < self.games).then(|| number + 1);
        while let Ok(number) = self.next_game.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take) {
            match self.play_game(number) {
                Ok(outcome) => outcomes.push((number, outcome)),
                Err(error) => {
                    self.next_game.store(self.games, Ordering::Relaxed);
                    return Err(error);
                }
            }
            progress();
        }
        Ok(outcomes)
    }

    fn play_game(&self, number: u32) -> Result<Outcome, ArenaError> {
        let mut rng = Rng::seed_from_u64(self.seed);
        rng.set_stream(number.into());
        let seats = Seat::all(u8::try_from(self.players.len()).unwrap_or(u8::MAX));
        let mut game = Match {
            contest: self.contest,
            lap: number as usize / self.players.len().max(1),
            seated: seats.map(|seat| self.players[self.player_at(number, seat)]).collect(),
            rng,
            result: None,
        };
        games::each(&mut game);
        game.result.expect("every contest is of a game in the list")
    }

    fn standings(&self, outcomes: Vec<(u32, Outcome)>) -> Standings {
        let games = self.games;
        let zeros = vec![0; self.players.len()];
        let mut standings = Standings { games, wins: zeros.clone(), wins_by_seat: zeros, ..Standings::default() };
        let mut total_scores = Vec::new();
        for (number, Outcome { winners, scores, reason, .. }) in outcomes {
            if let [winner] = winners[..] {
                standings.wins[self.player_at(number, winner)] += 1;
                standings.wins_by_seat[winner.index()] += 1;
            } else {
                standings.draws += 1;
            }
            *standings.endings.entry(reason).or_default() += 1;
            total_scores.resize(scores.len(), 0_i64);
            for (seat, score) in (1..).map(Seat).zip(scores) {
                total_scores[self.player_at(number, seat)] += i64::from(score);
            }
        }
        standings.mean_score = total_scores.into_iter().map(|total| total as f64 / f64::from(games)).collect();
        standings.intervals = standings.wins.iter().map(|wins| interval(*wins, games)).collect();
        standings
    }
}

/// The Wilson interval of a share.
fn interval(wins: u32, games: u32) -> [f64; 2] {
    let wins = f64::from(wins);
    let games = f64::from(games.max(1));
    let square = CONFIDENCE * CONFIDENCE;
    let spread = CONFIDENCE * (wins * (games - wins) / games + square / 4.0).sqrt();
    [-spread, spread].map(|spread| ((wins + square / 2.0 + spread) / (games + square)).clamp(0.0, 1.0))
}

/// One game of the arena. It visits the list, and is played when it comes to the game of its contest.
struct Match<'a> {
    contest: &'a Contest,
    /// How many times the players have been all round the table.
    lap: usize,
    /// By seat.
    seated: Vec<Player>,
    rng: Rng,
    result: Option<Result<Outcome, ArenaError>>,
}

impl GameVisitor for Match<'_> {
    fn visit<G: Tooling>(&mut self) {
        if let Some(started) = G::start_contest(self.contest, self.lap, self.seated.len(), &mut self.rng) {
            self.result = Some(started.and_then(|game| self.play_out(game)));
        }
    }
}

impl Match<'_> {
    fn play_out<G: Tooling>(&mut self, mut game: G) -> Result<Outcome, ArenaError> {
        while let Some(seat) = Seat::all(game.seats()).find(|seat| game.may_act(*seat)) {
            let player = self.seated[seat.index()];
            let Some(commands) = G::decide_as(player, &game.view(Viewer::Player(seat)), &mut self.rng) else {
                let game = if matches!(player, Player::Points | Player::Shields | Player::Science) {
                    "Duel"
                } else {
                    "the wargame"
                };
                return Err(ArenaError(format!("`{player}` plays only {game}")));
            };
            if commands.is_empty() {
                return Err(ArenaError(format!("seat {seat} made no choice")));
            }
            for command in commands {
                game.apply(seat, command)
                    .map_err(|refusal| ArenaError(format!("seat {seat} made an illegal choice: {refusal}")))?;
            }
        }
        game.outcome().ok_or_else(|| ArenaError("a game waits for nobody, and has no result".into()))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn intervals_are_wilsons() {
        let percent = |wins, games| super::interval(wins, games).map(|share| (share * 1000.0).round() / 10.0);
        assert_eq!([percent(50, 100), percent(0, 10), percent(200, 200)], [[40.4, 59.6], [0.0, 27.8], [98.1, 100.0]]);
    }
}
