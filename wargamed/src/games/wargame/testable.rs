//! The wargame in the shared tests. Its one secret is the other side's plan.

use rand::RngExt;
use serde_json::{Value, json};
use wargame_common::game::{Game, Level, Seat, Viewer};
use wargame_common::protocol::Frame;
use wargame_common::wargame::{Command, Wargame};

use crate::contract::{Hosted, Opponent, Rng, Secret, Testable};

const SIMULATED_BOARD: &str = "turn-limit: 14
P hq1(infantry1:hp=9), P armour1, P, F, P, P, P elite2, P
P truck1(light1), P elite1, P, P hospital0, P, P, P truck2(infantry2), F
P, P, P, W, P, P cavalry2, P, F hq2(elite2:hp=5)";

impl Testable for Wargame {
    const CHOICES_ARE_PUBLIC: bool = false;
    const SECRETS: &[Secret<Wargame>] = &[Secret { name: "the other side's plan", vary: vary_plan }];
    const SIMULATED_EVERY: u64 = 1;

    fn conformance_options() -> Vec<Value> {
        let options = |(map, simultaneous)| json!({ "map": map, "turn_limit": 12, "simultaneous": simultaneous });
        [("millpond", false), ("millpond", true), ("two-fords", true)].map(options).into()
    }

    fn simulation_options(rng: &mut Rng) -> Value {
        json!({ "board": SIMULATED_BOARD, "simultaneous": rng.random::<bool>() })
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
