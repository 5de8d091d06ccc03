//! The wargame in the shared tests. Its secret is the other side's plan. What fog hides is tested at a table.

use rand::RngExt;
use serde_json::{Value, json};
use wargame_common::game::{Game, Level, Seat, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wargame::v2::{Command, Wargame};

use crate::contract::{Hosted, Opponent, Rng, Secret, Testable};

const SIMULATED_BOARD: &str = "turn-limit: 14
P hq1(infantry1:hp=9), P armour1, P, F, P, P, P elite2, P
P truck1(light1), P elite1, P, P hospital0, P, P, P truck2(infantry2), F
P, P, P, W, P, P cavalry2, P, F hq2(elite2:hp=5)";
const SIMULATED_GREAT_WAR: &str = "rules: great-war
turn-limit: 14
points-to-win: 12
supply: 20
P hq1(infantry1:hp=9), Rd car1, Rd, Br, Rd town0, Rd, Rd factory2, F gunner2
P factory1, F infantry1, Sh port0, W gunboat1, Sh, P, Tr infantry2, P hq2(light2)";

impl Testable for Wargame {
    const CHOICES_ARE_PUBLIC: bool = false;
    const SECRETS: &[Secret<Wargame>] = &[Secret { name: "the other side's plan", vary: vary_plan }];
    const SIMULATED_EVERY: u64 = 1;

    fn conformance_options() -> Vec<Value> {
        let options =
            |(map, at_once, fog)| json!({ "map": map, "turn_limit": 12, "simultaneous": at_once, "fog": fog });
        let classic = [("millpond", false, false), ("millpond", true, true), ("two-fords", true, false)];
        classic.into_iter().chain([("crossroads", true, false), ("gull-beach", false, true)]).map(options).collect()
    }

    fn simulation_options(rng: &mut Rng) -> Value {
        let board = if rng.random_ratio(1, 3) { SIMULATED_GREAT_WAR } else { SIMULATED_BOARD };
        json!({ "board": board, "simultaneous": rng.random::<bool>(), "fog": rng.random_ratio(1, 3) })
    }

    fn open(file: &str, options: &Self::Options) -> Wargame {
        Wargame::start(&Wargame::load(options, Seat::HOST, file.as_bytes()).expect("the file is read"))
    }

    fn shows_state(frame: &Frame) -> bool {
        match frame {
            Frame::Json(line) => line.starts_with(br#"{"type":"plan""#),
            other => matches!(other, Frame::Board(_)),
        }
    }
}

/// Adds random orders to the plan of a side that is not the viewer's, and leaves its turn open.
fn vary_plan(game: &Wargame, viewer: Viewer, rng: &mut Rng) -> Option<Wargame> {
    let seat = Seat::all(game.seats()).find(|seat| game.may_act(*seat) && viewer != Viewer::Player(*seat))?;
    let mut orders = Wargame::decide(&game.view(Viewer::Player(seat)), Level::Random, rng);
    orders.retain(|command| !matches!(command, Command::EndTurn { .. }));
    if orders.is_empty() {
        return None;
    }
    let mut other = game.clone();
    for order in orders {
        other.apply(seat, order).expect("the computer's orders are legal");
    }
    Some(other)
}
