//! The computer at Duel. It works from a [`Position`], which has no secret.
//!
//! `heuristic` rates each choice by rules of thumb. `tactics` finds the wins and losses that are one move away.
//! `search` is a Monte Carlo tree search, which takes its first opinions and its playouts from the heuristic.
//! `scripted` has sparring partners, against which the levels are measured.

mod dice;
mod heuristic;
mod review;
mod scripted;
mod search;
mod tactics;
#[cfg(test)]
mod trials;

use self::heuristic::{Heuristic, Weights};
pub use self::review::review;
pub use self::scripted::{Aim, by_script};
use crate::bot::Rng;
use crate::duel::{Choice, Position};

/// How far off the easy level's opinion of a choice may be, in points.
pub const EASY_NOISE: f32 = 10.0;
/// Enough to break ties.
pub const NORMAL_NOISE: f32 = 0.1;
/// How many games the search plays out for one choice, which takes about a second.
pub const PLAYOUTS: u32 = 25_000;

/// The choice that looks best. Its opinion of each may be off by `noise` points.
pub fn by_heuristic(position: &Position, noise: f32, rng: &mut Rng) -> Option<Choice> {
    Heuristic { weights: &Weights::TUNED, noise }.choose(position, |_| true, rng)
}

/// The same, among the choices that miss no win in one move and allow none that can be stopped.
pub fn by_tactics(position: &Position, noise: f32, rng: &mut Rng) -> Option<Choice> {
    let sound = tactics::soundest(position, rng);
    Heuristic { weights: &Weights::TUNED, noise }.choose(position, |choice| sound.contains(&choice), rng)
}

/// The one of those choices that does best in so many playouts.
pub fn by_search(position: &Position, playouts: u32, rng: &mut Rng) -> Option<Choice> {
    let sound = tactics::soundest(position, rng);
    if sound.len() > 1 { search::best(position, &sound, playouts, rng) } else { sound.first().copied() }
}
