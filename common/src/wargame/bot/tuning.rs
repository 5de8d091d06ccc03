//! Tunes the wargame's weights by self-play.

use rand::RngExt;

use super::{Style, Weights, trials};
use crate::bot::Rng;
use crate::bot::tuning::{Schedule, tune};
use crate::wargame::v2::{Rules, Save, Side, Situation, Turn};

/// Maps for tuning alone. The shipped ones are kept for measuring.
const MAPS: [&str; 4] = [
    include_str!("../../../../tests/maps/copse.map"),
    include_str!("../../../../tests/maps/gap.map"),
    include_str!("../../../../tests/maps/heath.map"),
    include_str!("../../../../tests/maps/marsh.map"),
];

/// These are not tuned. Left to itself, a player learns to wait for the other to come, which wins and is no fun.
const TEMPERAMENT: &[&str] = &["advance", "exposure", "reply", "counter", "capture", "impatience"];
/// These mean nothing without supply or objectives.
const TERRITORY: &[&str] = &[
    "home",
    "objective",
    "errand",
    "hold",
    "capturer",
    "reach",
    "hazard",
    "march",
    "haste",
    "variety",
    "recruit",
    "glut",
];

/// From -1 to 1 for the first side. A win counts for more when it is quick.
fn score(start: &Situation, styles: [Style; 2], rng: &mut Rng) -> f32 {
    let end = trials::battle(start, styles, rng).end;
    let weight = 1.0 - end.turn.0 as f32 / 160.0;
    match end.ending.and_then(|ending| ending.winner) {
        Some(Side::One) => weight,
        Some(Side::Two) => -weight,
        None => 0.0,
    }
}

fn battle(map: &str, styles: [Style; 2], rng: &mut Rng) -> f32 {
    let mut start = Save::read(map, &Rules::classic()).expect("the map is valid").situation;
    start.conditions.turn_limit = Some(Turn(80));
    score(&start, styles, rng)
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn the_wargame() {
    let style = Style::SCRIPT.searching(8);
    let fixed = [TEMPERAMENT, TERRITORY].concat().leak();
    tune(style.weights, Schedule { trials: 10_000, rate: 0.012, fixed }, |pair, rng| {
        let map = MAPS[rng.random_range(0..MAPS.len())];
        let [one, other] = pair.map(|weights| Style { weights, ..style });
        // Self-play alone would forget the opponents that it never meets.
        let rivals = [[Style::RUSHER; 2], [Style::BRAWLER; 2], [Style::BRAWLER; 2], [other, one], [other, one]];
        let [rival_of_one, rival_of_other] = rivals[rng.random_range(0..rivals.len())];
        let plays_first = rng.random_range(0..2_usize) == 0;
        let mut result = |own: Style, rival: Style| {
            if plays_first { battle(map, [own, rival], rng) } else { -battle(map, [rival, own], rng) }
        };
        (result(one, rival_of_one) - result(other, rival_of_other)) / 2.0
    });
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn the_great_war() {
    let maps = trials::maps();
    let trials = std::env::var("TRIALS").map_or(6000, |count| count.parse().expect("TRIALS is a number"));
    let fixed = &["home", "raid", "capture", "advance", "impatience", "variety", "siege_later"];
    tune(Weights::FOR_TERRITORY, Schedule { trials, rate: 0.015, fixed }, |pair, rng| {
        let (_, start) = &maps[rng.random_range(0..maps.len())];
        let [one, other] = pair.map(|weights| Style { weights, ..Style::SCRIPT.searching(6) });
        (score(start, [one, other], rng) - score(start, [other, one], rng)) / 2.0
    });
}
