//! Tunes the wargame's weights by self-play.

use rand::RngExt;

use super::Style;
use crate::bot::Rng;
use crate::bot::tuning::{Schedule, tune};
use crate::game::{Game, Seat, Viewer};
use crate::wargame::{Planning, Rules, Save, Setup, Side, Turn, Wargame};

/// Maps for tuning alone. The shipped ones are kept for measuring.
const MAPS: [&str; 4] = [
    include_str!("../../../../tests/maps/copse.map"),
    include_str!("../../../../tests/maps/gap.map"),
    include_str!("../../../../tests/maps/heath.map"),
    include_str!("../../../../tests/maps/marsh.map"),
];

/// These are not tuned. Left to itself, a player learns to wait for the other to come, which wins and is no fun.
const TEMPERAMENT: &[&str] = &["advance", "exposure", "reply", "counter", "capture"];

/// From -1 to 1 for the first side. A win counts for more when it is quick.
fn battle(map: &str, styles: [Style; 2], rng: &mut Rng) -> f32 {
    let mut save = Save::read(map, &Rules::classic()).expect("the map is valid");
    save.situation.conditions.turn_limit = Some(Turn(80));
    let mut game = Wargame::start(&Setup { save, planning: Planning::AtOnce });
    while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
        for command in styles[seat.index()].decide(&game.view(Viewer::Player(seat)), rng) {
            game.apply(seat, command).expect("it is legal");
        }
    }
    let weight = 1.0 - game.situation().turn.0 as f32 / 160.0;
    match game.situation().ending.and_then(|ending| ending.winner) {
        Some(Side::One) => weight,
        Some(Side::Two) => -weight,
        None => 0.0,
    }
}

#[test]
#[ignore = "takes minutes, and prints weights"]
fn the_wargame() {
    let style = Style::SCRIPT.searching(8);
    tune(style.weights, Schedule { trials: 10_000, rate: 0.012, fixed: TEMPERAMENT }, |pair, rng| {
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
