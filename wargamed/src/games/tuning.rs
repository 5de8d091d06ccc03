//! Tunes the weights by self-play, with simultaneous perturbation: all weights are nudged at random, both ways, and the
//! two results play each other. Each test prints new values, to be copied into its `weights!`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::{RngExt, SeedableRng};
use wargame_common::game::{Game, Seat, Seed, Viewer};
use wargame_common::wargame::{self, Planning, Rules, Setup, Side, Turn, Wargame};
use wargame_common::wonders::{self, Catalog, Phase, Variant, Wonders};

use super::wargame::Style;
use super::wonders::Instinct;
use super::{Dice, Tunable};

/// Maps for tuning alone. The shipped ones are kept for measuring.
const MAPS: [&str; 4] = [
    include_str!("../../../tests/maps/copse.map"),
    include_str!("../../../tests/maps/gap.map"),
    include_str!("../../../tests/maps/heath.map"),
    include_str!("../../../tests/maps/marsh.map"),
];

/// These are not tuned. Left to itself, a player learns to wait for the other to come, which wins and is no fun.
const TEMPERAMENT: [&str; 5] = ["advance", "exposure", "reply", "counter", "capture"];

/// `duel` gives from -1 to 1, as the first weights do worse or better than the second.
fn tune<W: Tunable + Copy + Send + Sync>(
    mut start: W,
    trials: u32,
    rate: f32,
    duel: impl Fn([W; 2], &mut Dice) -> f32 + Sync,
) -> W {
    const NUDGE: f32 = 0.25;
    let scale = |(name, weight): (&str, &mut f32)| if TEMPERAMENT.contains(&name) { 0.0 } else { weight.max(0.02) };
    let scales: Vec<_> = start.each().into_iter().map(scale).collect();
    let (current, next) = (Mutex::new(start), AtomicU32::new(0));
    let shift = |weights: &mut W, signs: &[f32], by: f32| {
        for (((_, weight), sign), scale) in weights.each().into_iter().zip(signs).zip(&scales) {
            *weight = (*weight + by * sign * scale).max(0.0);
        }
    };
    let work = || {
        while let Some(trial) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|trial| *trial < trials) {
            let mut dice = Dice::seed_from_u64(u64::MAX - u64::from(trial));
            let signs: Vec<_> = scales.iter().map(|_| if dice.random() { 1.0 } else { -1.0 }).collect();
            let mut pair = [*crate::locked(&current); 2];
            pair.iter_mut().zip([NUDGE, -NUDGE]).for_each(|(weights, by)| shift(weights, &signs, by));
            let step = duel(pair, &mut dice) * rate * (1.1 - trial as f32 / trials as f32);
            shift(&mut crate::locked(&current), &signs, step);
        }
    };
    std::thread::scope(|scope| {
        (0..std::thread::available_parallelism().map_or(1, usize::from)).for_each(|_| drop(scope.spawn(work)))
    });
    let mut tuned = *crate::locked(&current);
    tuned.each().into_iter().for_each(|(name, weight)| println!("{name} = {weight:.3},"));
    tuned
}

/// From -1 to 1 for the first side. A win counts for more when it is quick.
fn battle(map: &str, styles: [Style; 2], dice: &mut Dice) -> f32 {
    let mut save = wargame::Save::read(map, &Rules::classic()).expect("the map is valid");
    save.situation.conditions.turn_limit = Some(Turn(80));
    let mut game = Wargame::start(&Setup { save, planning: Planning::AtOnce });
    while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
        for command in styles[seat.index()].decide(&game.view(Viewer::Player(seat)), dice) {
            game.apply(seat, command).expect("it is legal");
        }
    }
    let weight = 1.0 - game.situation().turn.0 as f32 / 160.0;
    game.situation()
        .ending
        .and_then(|ending| ending.winner)
        .map_or(0.0, |winner| if winner == Side::One { weight } else { -weight })
}

fn tune_wargame(style: Style, trials: u32) {
    tune(style.weights, trials, 0.012, |[one, other], dice| {
        let (map, [one, other]) =
            (MAPS[dice.random_range(0..MAPS.len())], [one, other].map(|weights| style.with(weights)));
        // Self-play alone would forget the opponents that it never meets.
        let [rival, foil] = [[Style::RUSHER; 2], [Style::BRAWLER; 2], [Style::BRAWLER; 2], [other, one], [other, one]]
            [dice.random_range(0..5)];
        let as_side = |side: usize, own: Style, rival: Style, dice: &mut Dice| {
            if side == 0 { battle(map, [own, rival], dice) } else { -battle(map, [rival, own], dice) }
        };
        let side = dice.random_range(0..2);
        (as_side(side, one, rival, dice) - as_side(side, other, foil, dice)) / 2.0
    });
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn the_wargame() {
    tune_wargame(Style::SCRIPT.searching(8), 10_000);
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn seven_wonders() {
    tune(super::wonders::Weights::TUNED, 400_000, 0.004, |pair, dice| {
        let players = [3, 3, 4, 5, 7][dice.random_range(0..5)];
        let save =
            wonders::Save::deal(Catalog::first_edition(), Variant::default(), players.into(), Seed(dice.random()));
        let view = Wonders::start(&save.expect("so many can play")).view(Viewer::Player(Seat::HOST));
        let deal = view.guess(Seed(dice.random())).expect("a deal fits");
        // The same deal twice, with the first seat alone playing by one set of weights, and then by the other.
        let lead = |own: usize| {
            let mut game = deal.clone();
            while game.phase() != Phase::Over {
                let choose = |game: &wonders::Guess, seat: Seat| {
                    let instinct = Instinct {
                        weights: &pair[own ^ usize::from(seat != Seat::HOST)],
                        variant: view.variant,
                        noise: 0.1,
                    };
                    instinct.choose(game.around(seat), game.phase(), game.moment(), game.cards(seat), dice)
                };
                game.play(choose).expect("it is legal");
            }
            let score = |seat: Seat| game.around(seat).score().total().0 as f32;
            score(Seat::HOST) - Seat::all(players).skip(1).map(score).sum::<f32>() / f32::from(players - 1)
        };
        let [one, other] = [0, 1].map(lead);
        ((one - other) / 25.0).clamp(-1.0, 1.0)
    });
}
