//! Long trials, which are run by name: tuning the weights by self-play, and the search with less time than it has.

use rand::{RngExt, SeedableRng};

use super::heuristic::{Heuristic, Weights};
use super::{Aim, NORMAL_NOISE, by_script, by_search, by_tactics};
use crate::bot::Rng;
use crate::bot::tuning::{Schedule, tune};
use crate::duel::deal::Deal;
use crate::duel::{Choice, Position};
use crate::game::{Seat, Seed};

/// Plays a deal to its end, and gives 1 if this seat wins alone, -1 if it loses, and else 0.
fn result(deal: &Deal, seat: Seat, mut choose: impl FnMut(&Position) -> Option<Choice>) -> f32 {
    let mut position = deal.opening();
    while let Some(choice) = choose(&position) {
        position.play(choice, &mut &*deal);
    }
    f32::from(position.has_won(seat)) - f32::from(position.has_won(crate::duel::opponent(seat)))
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn tuning() {
    tune(Weights::TUNED, Schedule { trials: 600_000, rate: 0.004, fixed: &["threat"] }, |[one, other], rng| {
        let deal = Deal::new(Seed(rng.random()));
        let result_from = |seat: Seat| {
            result(&deal, seat, |position| {
                let weights = if position.chooser == seat { &one } else { &other };
                Heuristic { weights, noise: 0.5 }.choose(position, |_| true, rng)
            })
        };
        [Seat(1), Seat(2)].map(result_from).iter().sum::<f32>() / 2.0
    });
}

type Player = fn(&Position, &mut Rng) -> Option<Choice>;

/// How many of so many games the first player wins alone. Each deal is played twice, with the seats swapped.
fn wins(player: impl Fn(&Position, &mut Rng) -> Option<Choice> + Sync, rival: Player, games: u64) -> usize {
    let wins_from = |seat: Seat| {
        let is_won = |number: &u64| {
            let rng = &mut Rng::seed_from_u64(*number);
            let deal = Deal::new(Seed(rng.random()));
            let choose = |position: &Position| {
                if position.chooser == seat { player(position, rng) } else { rival(position, rng) }
            };
            result(&deal, seat, choose) > 0.0
        };
        (0..games / 2).filter(is_won).count()
    };
    std::thread::scope(|scope| {
        let second = scope.spawn(|| wins_from(Seat(2)));
        wins_from(Seat(1)) + second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[test]
#[ignore = "takes minutes, and prints how the search does with PLAYOUTS playouts in GAMES games"]
fn hurried_search() {
    let [playouts, games] = ["PLAYOUTS", "GAMES"].map(|name| std::env::var(name).unwrap().parse::<u32>().unwrap());
    let rivals: [(&str, Player); _] = [
        ("normal", |position, rng| by_tactics(position, NORMAL_NOISE, rng)),
        ("points", |position, _| by_script(position, Aim::Points)),
        ("shields", |position, _| by_script(position, Aim::Shields)),
        ("science", |position, _| by_script(position, Aim::Science)),
    ];
    for (name, rival) in rivals {
        let won = wins(|position, rng| by_search(position, playouts, rng), rival, games.into());
        println!("{won} of {games} against {name}");
    }
}
