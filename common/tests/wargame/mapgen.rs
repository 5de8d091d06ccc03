//! What every random map promises.

use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wargame_common::wargame::mapgen::{Failure, USUAL_SIZE, generate};

use super::*;

/// The cells that can be walked to from `start`, over terrain that costs this much at most, and past no building.
fn flood(position: &Position, start: Cell, most: u16, passes_buildings: bool) -> HashSet<Cell> {
    let mut found = HashSet::from([start]);
    let mut pending = vec![start];
    while let Some(cell) = pending.pop() {
        for next in (0..9).filter_map(|step| position.size().offset(cell, step % 3 - 1, step / 3 - 1)) {
            let is_open = passes_buildings || !matches!(position.piece(next), Some(Piece::Building(_)));
            if is_open && position.cost(next) <= Some(Movement(most)) && found.insert(next) {
                pending.push(next);
            }
        }
    }
    found
}

fn check(rules: &Arc<Rules>, size: Size, seed: u64) -> Position {
    let map = generate(rules, size, seed).unwrap_or_else(|failure| panic!("{size}, seed {seed}: {failure}"));
    let position = &map.situation.position;
    assert_eq!((position.size(), &read(&map.to_string())), (size, &map));
    for cell in size.cells() {
        let figure = |cell| {
            position.piece(cell).map(|piece| match piece {
                Piece::Unit(unit) => Figure::Unit(unit.kind, unit.side),
                Piece::Building(building) => Figure::Building(building.kind, building.owner),
            })
        };
        let twin = Cell::new(size.columns - 1 - cell.column, size.rows - 1 - cell.row);
        assert_eq!(
            (position.terrain(cell), figure(cell).map(Figure::opposite)),
            (position.terrain(twin), figure(twin))
        );
    }
    for side in Side::BOTH {
        assert!(shortest_rush(position, side).is_some_and(|moves| moves >= FAIR_RUSH), "{map}");
    }
    map.situation.position
}

fn check_classic(size: Size, seed: u64) {
    let position = check(&Rules::classic(), size, seed);
    let first = position.units()[0].cell;
    let dry = size.cells().filter(|cell| position.cost(*cell) < Some(Movement(10)));
    assert_eq!(flood(&position, first, 4, true).len(), dry.count(), "{size}, seed {seed}");
    let road = flood(&position, first, 1, false);
    assert!(position.units().iter().all(|unit| road.contains(&unit.cell)), "{size}, seed {seed}");
    let kinds: HashSet<_> = size.cells().filter_map(|cell| position.terrain(cell)).collect();
    assert!(size.area() < 200 || (kinds.len() == 4 && position.units().len() >= 10), "{size}, seed {seed}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_map_is_symmetric_connected_and_fair(seed: u64, long in prop_oneof![10..16_u8, 10..64_u8], short in 5..40_u8, stands: bool) {
        let (columns, rows) = if stands { (short, long) } else { (long, short) };
        check_classic(Size { columns, rows }, seed);
    }
}

#[test]
fn the_extreme_sizes_work_and_the_next_are_refused() {
    for (columns, rows) in [(10, 5), (5, 10), (10, 10), (192, 5), (5, 192)] {
        for seed in 0..30 {
            check_classic(Size { columns, rows }, seed);
        }
    }
    check_classic(Size::MAX, u64::MAX);
    for size in [(9, 9), (40, 4), (193, 20), (0, 0)].map(|(columns, rows)| Size { columns, rows }) {
        assert_eq!(generate(&Rules::classic(), size, 1), Err(Failure::BadSize(size)));
    }
}

#[test]
fn other_rules_get_a_fair_map_or_the_reason_why_not() {
    let faster = Rules::read(&CLASSIC.replace("move = 7\n", "move = 30\n").replace("\"F\"", "\"Jungle\"")).unwrap();
    for seed in 0..20 {
        check(&faster, USUAL_SIZE, seed);
    }
    let flying = Rules::read(&CLASSIC.replace("move = ", "move = 9")).unwrap();
    assert_eq!(generate(&flying, USUAL_SIZE, 1), Err(Failure::TooCramped(USUAL_SIZE)));
}

#[test]
fn a_seed_gives_the_map_that_it_always_gave() {
    let text = |seed| generate(&Rules::classic(), USUAL_SIZE, seed).unwrap().to_string();
    assert_eq!(text(7), include_str!("../../../saves/formats/mapgen-seed-7.map"));
    assert_ne!(text(7).split_once("size").unwrap().1, text(8).split_once("size").unwrap().1);
}
