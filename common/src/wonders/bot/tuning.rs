//! Tunes the weights of Seven Wonders by self-play.

use rand::RngExt;

use super::heuristic::{Heuristic, Weights};
use crate::bot::Rng;
use crate::bot::tuning::{Schedule, tune};
use crate::game::{Game, Seat, Seed, Viewer};
use crate::wonders::{Catalog, Guess, Phase, Save, Variant, Wonders};

/// By how many points the first seat, with its own weights, beats the average of the others.
fn lead(mut game: Guess, players: u8, own: &Weights, others: &Weights, rng: &mut Rng) -> f32 {
    while game.phase() != Phase::Over {
        let choose = |game: &Guess, seat: Seat| {
            let weights = if seat == Seat::HOST { own } else { others };
            let heuristic = Heuristic { weights, variant: Variant::default(), noise: 0.1 };
            heuristic.choose(game.around(seat), game.phase(), game.moment(), game.cards(seat), rng)
        };
        game.play(choose).expect("it is legal");
    }
    let score = |seat: Seat| game.around(seat).score().total().0 as f32;
    score(Seat::HOST) - Seat::all(players).skip(1).map(score).sum::<f32>() / f32::from(players - 1)
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn seven_wonders() {
    tune(Weights::TUNED, Schedule { trials: 400_000, rate: 0.004, fixed: &[] }, |[one, other], rng| {
        let players = [3, 3, 4, 5, 7][rng.random_range(0..5)];
        let save = Save::deal(Catalog::first_edition(), Variant::default(), players.into(), Seed(rng.random()));
        let view = Wonders::start(&save.expect("so many can play")).view(Viewer::Player(Seat::HOST));
        let deal = view.guess(Seed(rng.random())).expect("a deal fits");
        // The same deal twice, with the first seat alone playing by one set of weights, and then by the other.
        let lead_of_one = lead(deal.clone(), players, &one, &other, rng);
        let lead_of_other = lead(deal, players, &other, &one, rng);
        ((lead_of_one - lead_of_other) / 25.0).clamp(-1.0, 1.0)
    });
}
