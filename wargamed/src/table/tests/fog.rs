//! Fog at a table: all that Blue and the spies are sent, in pairs of games that differ only beyond a river.

use rand::seq::IndexedRandom;
use wargame_common::game::Game;
use wargame_common::wargame::v2::{Plan, Role, Side};

use super::*;
use crate::contract::{Opponent, Rng};

const BLUE: u64 = 1;
const RED: u64 = 3;
const ROWS: u8 = 6;
/// Blue keeps to the columns before this. No sight or range reaches from there to the far bank.
const BLUE_LIMIT: u8 = 12;
/// No unit crosses this column. All that is beyond it differs between the two games.
const RIVER: u8 = 21;
const COLUMNS: u8 = 27;

/// What the cells of one ruleset are filled from.
struct Stock {
    rules: &'static str,
    terrains: &'static [&'static str],
    units: &'static [&'static str],
    /// What a truck may hold.
    cargoes: &'static [&'static str],
    buildings: &'static [&'static str],
}

const STOCKS: [Stock; 2] = [
    Stock {
        rules: "classic",
        terrains: &["P", "P", "P", "F"],
        units: &["infantry", "elite", "cavalry", "armour", "light", "truck"],
        cargoes: &["", "(infantry2)", "(elite2 infantry2:hp=3)"],
        buildings: &["hospital0", "library0"],
    },
    Stock {
        rules: "great-war",
        terrains: &["P", "P", "Rd", "F", "Tr"],
        units: &["infantry", "gunner", "cavalry", "armour"],
        cargoes: &[""],
        buildings: &["town0", "bunker0"],
    },
];

/// A board whose units have no numbers. `shared` makes this side of the river, and `secret` the other.
fn board(stock: &Stock, shared: &mut Rng, secret: &mut Rng) -> String {
    let can_build = stock.rules == "great-war";
    let mut text = format!("rules: {}\nturn: 3\nhq-wins: no\nsupply: 20 {}\n", stock.rules, secret.random_range(0..60));
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            let terrain = stock.terrains.choose(shared).unwrap();
            let building = stock.buildings.choose(shared).filter(|_| shared.random_ratio(1, 12));
            let rng = if column > RIVER { &mut *secret } else { &mut *shared };
            let unit = stock.units.choose(rng).filter(|_| rng.random_ratio(1, 7));
            let side = if column < 9 { 1 } else { 2 };
            let cell = match (column, row, building, unit) {
                (RIVER, ..) | (1, ..) => "W".into(),
                // Each side has one unit that nothing can reach, so that no game ends and lifts the fog.
                (0, 0, ..) => "P infantry1:rest=200".into(),
                (0, ..) => "W".into(),
                (26, 0, ..) => "P infantry2".into(),
                (5, 2, ..) if can_build => "P factory1".into(),
                (24, 2, ..) if can_build => "P factory2".into(),
                (.., Some(building), _) => format!("{terrain} {building}"),
                (.., Some(&"truck")) if side == 2 => {
                    format!("{terrain} truck2{}", stock.cargoes.choose(secret).unwrap())
                }
                (.., Some(unit)) => format!("{terrain} {unit}{side}"),
                _ => terrain.to_string(),
            };
            text += &cell;
            text += if column + 1 == COLUMNS { "\n" } else { ", " };
        }
    }
    text
}

/// One of the two games.
struct Twin {
    fixture: Fixture,
    shared: Rng,
    secret: Rng,
    token: String,
}

impl Twin {
    fn new(stock: &Stock, seed: u64, secret_seed: u64) -> Twin {
        let mut shared = Rng::seed_from_u64(seed);
        let mut secret = Rng::seed_from_u64(secret_seed);
        let keys = json!({ "board": board(stock, &mut shared, &mut secret), "fog": true, "simultaneous": true });
        let mut fixture = Fixture::with_keys("t1", Terms::default(), keys, &[BLUE, RED]);
        for spy in [5, 6] {
            fixture.frame(spy, Frame::Watch);
        }
        Twin { fixture, shared, secret, token: peer(BLUE).token }
    }

    fn command(&mut self, player: u64, command: Value) {
        self.fixture.ask(player, TableRequest::command(command));
    }

    fn plan(&self, side: Side) -> Plan {
        self.fixture.table.game.plan(side).clone()
    }

    /// Each unit that stands in these columns is given an order within them.
    fn order_all(&mut self, side: Side, columns: std::ops::Range<u8>, is_secret: bool) {
        let start = self.plan(side);
        let cells = start.position().size().cells().filter(|cell| columns.contains(&cell.column));
        let units: Vec<_> =
            cells.filter_map(|cell| start.position().target_on(cell)).filter(|it| it.side == side).collect();
        for unit in units {
            let plan = self.plan(side);
            let mut options = plan.options(unit.id);
            // Whether a truck of Red's has room is a secret.
            let is_open = |cell: &Cell| side == Side::One || plan.position().target_on(*cell).is_none();
            let is_attacker = start.role() == Role::Attacker;
            options.retain(
                |cell| if is_attacker { cell.column > 0 } else { columns.contains(&cell.column) && is_open(cell) },
            );
            options.sort_unstable();
            let rng = if is_secret { &mut self.secret } else { &mut self.shared };
            let to = options.choose(rng).copied();
            let player = if side == Side::One { BLUE } else { RED };
            self.command(player, json!({ "type": "order", "unit": unit.id, "to": to.unwrap_or(unit.cell) }));
        }
    }

    /// Plays a turn, and gives all that was sent to anyone but Red, with the advice that Blue would get.
    fn play_turn(&mut self) -> Vec<String> {
        self.order_all(Side::Two, RIVER..COLUMNS, true);
        let kind = ["infantry", "cavalry"].choose(&mut self.secret).unwrap();
        self.command(RED, json!({ "type": "build", "at": [24, 2], "kind": kind }));
        self.order_all(Side::Two, 2..RIVER, false);
        self.order_all(Side::One, 2..BLUE_LIMIT, false);
        self.command(BLUE, json!({ "type": "build", "at": [5, 2], "kind": "infantry" }));
        for number in (1..12).chain(100..112).chain([300, 301]) {
            let to = [self.shared.random_range(BLUE_LIMIT + 8..COLUMNS), self.shared.random_range(0..ROWS)];
            self.command(BLUE, json!({ "type": "order", "unit": number, "to": to }));
        }
        let view = self.fixture.table.game.view(Viewer::Player(Seat::HOST));
        let advice = json!(Wargame::decide(&view, Level::Easy, &mut Rng::seed_from_u64(0))).to_string();
        for player in [RED, BLUE] {
            self.command(player, json!({ "type": "end_turn" }));
        }
        for request in [TableRequest::Save, TableRequest::Replay, TableRequest::Log] {
            self.fixture.ask(BLUE, request);
        }
        self.fixture.input(BLUE, Input::Disconnected);
        self.fixture.ask(BLUE, TableRequest::join(Some(self.token.clone())));
        self.fixture.ask(7, TableRequest::join(None));
        self.fixture.read(RED);
        [BLUE, 5, 6, 7].map(|peer| self.fixture.read(peer)).into_iter().chain([advice]).collect()
    }
}

#[test]
fn games_that_differ_only_out_of_sight_send_a_seat_and_the_spies_the_same_bytes() {
    let mut told = String::new();
    for seed in 0..40 {
        let stock = &STOCKS[seed as usize % 2];
        let [mut one, mut other] = [1000, 2000].map(|offset| Twin::new(stock, seed, seed + offset));
        assert_ne!(one.fixture.table.game.situation(), other.fixture.table.game.situation());
        for turn in 0..10 {
            let heard = one.play_turn();
            assert_eq!(heard, other.play_turn(), "seed {seed}, turn {turn}");
            told += &heard[0];
        }
    }
    for sign in ["sighted", "vanished", "halted", "fought", "built", "recap", "secrets_kept", ":exposed=1"] {
        assert!(told.contains(sign), "no game had `{sign}`");
    }
}

#[test]
fn a_window_of_the_first_release_is_told_that_it_cannot_show_a_game_in_fog() {
    let join = |keys: Value, reference: &str| {
        let mut fixture = Fixture::with_keys("t1", Terms::default(), keys, &[]);
        fixture.input(1, Input::Request { reference: Some(reference.into()), request: TableRequest::join(None) });
        fixture.read(1)
    };
    assert!(join(json!({ "fog": true }), "arrival").contains("needs a newer Wargame"));
    assert!(join(json!({ "map": "crossroads" }), "arrival").contains("old_window"));
    assert!(join(json!({}), "arrival").contains("format: 1"));
    assert!(join(json!({ "fog": true }), "a bot's").contains("fog: yes"));
}
