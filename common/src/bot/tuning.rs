//! Tunes a computer player's weights by self-play, with simultaneous perturbation: all weights are nudged at random,
//! both ways, and the two results play each other.
//!
//! Each game has an ignored test that calls [`tune`]. It prints new values, to be copied into that game's `weights!`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

use rand::{RngExt, SeedableRng};

use super::Rng;

/// How far a weight is nudged for one duel, as a share of its first value.
const NUDGE: f32 = 0.25;

/// Weights that tuning can change.
pub(crate) trait Tunable {
    /// Every weight, with its name.
    fn each(&mut self) -> Vec<(&'static str, &mut f32)>;
}

/// How long and how boldly to tune.
pub(crate) struct Schedule {
    pub(crate) trials: u32,
    /// How far one duel moves the weights, at first.
    pub(crate) rate: f32,
    /// The names of the weights that are left as they are.
    pub(crate) fixed: &'static [&'static str],
}

/// Tunes weights and prints them. `duel` gives from -1 to 1, as the first weights do worse or better than the second.
pub(crate) fn tune<W: Tunable + Copy + Send + Sync>(
    mut start: W,
    Schedule { trials, rate, fixed }: Schedule,
    duel: impl Fn([W; 2], &mut Rng) -> f32 + Sync,
) {
    let scale = |(name, weight): (&str, &mut f32)| if fixed.contains(&name) { 0.0 } else { weight.max(0.02) };
    let scales: Vec<_> = start.each().into_iter().map(scale).collect();
    let shift = |weights: &mut W, signs: &[f32], by: f32| {
        for (((_, weight), sign), scale) in weights.each().into_iter().zip(signs).zip(&scales) {
            *weight = (*weight + by * sign * scale).max(0.0);
        }
    };
    let current = Mutex::new(start);
    let locked = || current.lock().expect("no duel panics");
    let next_trial = AtomicU32::new(0);
    let work = || loop {
        let trial = next_trial.fetch_add(1, Ordering::Relaxed);
        if trial >= trials {
            return;
        }
        let mut rng = Rng::seed_from_u64(u64::MAX - u64::from(trial));
        let signs: Vec<_> = scales.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
        let mut pair = [*locked(); 2];
        shift(&mut pair[0], &signs, NUDGE);
        shift(&mut pair[1], &signs, -NUDGE);
        let step = duel(pair, &mut rng) * rate * (1.1 - trial as f32 / trials as f32);
        shift(&mut locked(), &signs, step);
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    for (name, weight) in locked().each() {
        println!("{name} = {weight:.3},");
    }
}
