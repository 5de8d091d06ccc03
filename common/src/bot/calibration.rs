//! Measures whether a review's chart means what it says. `docs/alone.md` has the command.

use std::time::Instant;

use rand::{RngExt, SeedableRng};

use super::Rng;
use super::review::{self, Annotator};
use super::trials::{on_all_cores, setting};
use crate::game::Seat;

/// How many steps of each game are looked at, drawn at random.
const SAMPLES: usize = 6;
/// How many of the games are reviewed whole, for the time that this takes.
const TIMED: u64 = 3;

/// Plays `GAMES` games, and prints how often the positions of each chance were won.
pub(crate) fn report<A: Annotator + 'static>(play: impl Fn(&mut Rng) -> A + Sync) {
    let seed = setting("SEED", 9000);
    let forecasts = on_all_cores(setting("GAMES", 500), |number| {
        let rng = &mut Rng::seed_from_u64(seed + number);
        let game = play(rng);
        let mut forecasts = Vec::new();
        for _ in 0..SAMPLES {
            forecasts.extend(game.chances(rng.random_range(0..game.last_step()), rng).into_iter().zip(game.result()));
        }
        forecasts
    });
    for tenths in 0..=10 {
        let alike = forecasts.iter().flatten().filter(|(chance, _)| (10.0 * chance).round() == tenths as f32);
        let won: f32 = alike.clone().map(|(_, share)| share).sum();
        let count = alike.count();
        println!("called {:3} %: {count:4} positions, won {:.0} %", 10 * tenths, 100.0 * won / count as f32);
    }
    for number in 0..TIMED {
        let game = play(&mut Rng::seed_from_u64(seed + number));
        let steps = game.last_step();
        let began = Instant::now();
        let mut reviewer = review::start(game, Seat::HOST).unwrap();
        let review = std::iter::repeat_with(|| reviewer.advance()).flatten().next().unwrap();
        let losses: Vec<_> =
            review.turning_points.iter().map(|it| (it.step, it.played_chance, it.better_chance)).collect();
        println!("a review of {steps} steps took {:.1?}: {losses:?}", began.elapsed());
    }
}
