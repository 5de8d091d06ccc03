//! That the computer does the plain things that a player would expect of it, on any board and by any rules.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::game::{Game, Seat, Viewer};
use crate::wargame::v2::{Cell, Life, Piece, Planning, Rules, Save, Setup, Side, UnitId, Wargame};

const THINKERS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn game(text: &str) -> Wargame {
    let save = Save::read(text, &Rules::classic()).unwrap_or_else(|faults| panic!("{faults}"));
    Wargame::start(&Setup { save, planning: Planning::AtOnce })
}

/// Blue plays some turns at this level, while Red does nothing.
fn blue_plays(mut game: Wargame, level: Level, turns: usize) -> Situation {
    let mut rng = Rng::seed_from_u64(0);
    for _ in 0..turns {
        if game.outcome().is_none() {
            let commands = decide(&game.view(Viewer::Player(Seat(1))), level, &mut rng);
            for command in commands {
                game.apply(Seat(1), command).expect("it is legal");
            }
            game.apply(Seat(2), Command::EndTurn { turn: None }).expect("Red may pass");
        }
    }
    game.situation().clone()
}

fn plain(cells: usize) -> String {
    "P, ".repeat(cells)
}

#[test]
fn it_focuses_its_fire() {
    for level in THINKERS {
        let after = blue_plays(game("turn: 3\nP elite1, P infantry2:hp=13\nP elite1, P infantry2"), level, 1);
        assert_eq!(after.position.army(Side::Two).count(), 1, "{level}");
    }
}

#[test]
fn it_takes_the_headquarters_by_truck_if_it_must() {
    for level in THINKERS {
        let text = format!("turn: 2\nP truck1(infantry1), {}P hq2, P armour2", plain(8));
        assert_eq!(blue_plays(game(&text), level, 1).ending.and_then(|it| it.winner), Some(Side::One), "{level}");
    }
}

#[test]
fn it_catches_units_in_a_building() {
    for level in THINKERS {
        let text = format!("turn: 2\nP infantry1, P, P library2(armour2 heavy2), {}P infantry2", plain(12));
        assert_eq!(blue_plays(game(&text), level, 1).position.army(Side::Two).count(), 1, "{level}");
    }
}

#[test]
fn it_shuts_the_way_to_its_headquarters() {
    let text = "turn: 2\nW, W, W, W, P, P, P, P\nP hq1, P, P, P, P, P, P cavalry2, P\nW, W, W, W, P infantry1, P, P, P";
    for level in [Level::Normal, Level::Hard] {
        let after = blue_plays(game(text), level, 1);
        assert!(!Plan::new(&after, Side::Two).options(UnitId(1)).contains(&Cell::new(0, 1)), "{level}");
    }
}

#[test]
fn it_keeps_its_artillery_out_of_reach_and_in_range() {
    let text = format!("turn: 2\n{}P light1, P, P infantry1, P, P infantry2\n{}W", plain(4), "W, ".repeat(8));
    for level in [Level::Normal, Level::Hard] {
        let position = blue_plays(game(&text), level, 1).position;
        let [gun, screen, foe] = [1, 2, 3].map(|id| position.unit(UnitId(id)).unwrap().cell.column);
        assert!(gun < screen && screen < foe && foe - gun <= 4, "{level}: {gun} {screen} {foe}");
    }
}

#[test]
fn it_retires_to_repair() {
    let text = format!("turn: 2\nP hospital1, P, P elite1:hp=5, {}P infantry2", plain(20));
    for level in THINKERS {
        assert!(blue_plays(game(&text), level, 3).position.unit(UnitId(1)).unwrap().life >= Life(15), "{level}");
    }
}

#[test]
fn it_drives_a_slow_gun_to_the_front() {
    let text = format!("turn: 2\nP heavy1, P truck1, {}P infantry2\n{}P", plain(30), plain(32));
    for level in THINKERS {
        let position = blue_plays(game(&text), level, 10).position;
        let gun = position.unit(UnitId(1)).unwrap();
        assert!(
            gun.cell.column >= 24 && matches!(position.piece(gun.cell), Some(Piece::Unit(top)) if top == gun),
            "{level}: {gun:?}"
        );
    }
}

#[test]
fn a_seed_repeats_exactly() {
    let view = game(&include_str!("../../../../tests/maps/copse.map").replace("format: 1", "turn: 2"))
        .view(Viewer::Player(Seat(1)));
    let [first, again] = [7; 2].map(|seed| decide(&view, Level::Hard, &mut Rng::seed_from_u64(seed)));
    assert!(first.len() > 3 && first == again);
}

#[test]
fn every_choice_is_legal_on_any_board_and_by_other_rules() {
    const PIECES: [&str; 14] = [
        "infantry#",
        "elite#:hp=3:xp=5",
        "cavalry#",
        "armour#:hp=9",
        "light#",
        "heavy#",
        "truck#",
        "hospital0",
        "hq0",
        "truck#:hp=4(infantry# light#)",
        "hq#:repair=4(elite#:hp=7 infantry#:rest=1)",
        "hospital#(cavalry#:hp=2)",
        "library#(truck#(elite# elite#) armour#)",
        "infantry#:rest=2",
    ];
    let classic = include_str!("../../../../etc/rules/classic.toml");
    let odd = classic
        .replace("move = 1\n", "move = 0\n")
        .replace("move = 7\n", "move = 300\n")
        .replace("range = [2, 4]", "range = [2, 192]");
    let armed_trucks = classic.replace("attack = 0", "attack = 4").replace("load = 20", "load = 5");
    let harmless = classic.replace("damage = \"ceil(3", "damage = \"ceil(0");
    let rulesets = [classic, &odd, &armed_trucks, &harmless].map(|text| Rules::read(text).unwrap());
    for seed in 0..120 {
        let mut rng = Rng::seed_from_u64(seed);
        let columns = rng.random_range(1..12);
        let rows = rng.random_range(1..7);
        let mut cell = || {
            let piece = PIECES.choose(&mut rng).filter(|_| rng.random_ratio(1, 4)).unwrap_or(&"");
            format!(
                "{} {}",
                ["P", "P", "P", "F", "M", "W"][rng.random_range(0..6)],
                piece.replace('#', ["1", "2"][rng.random_range(0..2)])
            )
        };
        let board: String =
            (0..rows).map(|_| (0..columns).map(|_| cell()).collect::<Vec<_>>().join(",") + "\n").collect();
        let text = format!("turn: 2\nturn-limit: 9\nhq-wins: {}\n{board}", ["yes", "no"][seed as usize / 4 % 2]);
        let save = Save::read(&text, &rulesets[seed as usize % 4]).unwrap();
        let mut game = Wargame::start(&Setup { save, planning: Planning::InTurn });
        let styles = [
            Style {
                foresight: if seed % 20 < 1 { Foresight::Playouts } else { Foresight::None },
                ..Style::SCRIPT.searching(2)
            },
            [Style::of_level(Level::Easy, &game.situation().position), Style::RUSHER, Style::BRAWLER]
                [seed as usize % 3],
        ];
        while let Some(seat) = Seat::all(2).find(|seat| game.may_act(*seat)) {
            for command in styles[seat.index()].decide(&game.view(Viewer::Player(seat)), &mut rng) {
                assert!(game.apply(seat, command).is_ok(), "{command:?} on\n{text}");
            }
        }
    }
}

#[test]
fn the_largest_board_and_army_get_their_orders() {
    let cell = |column: usize| match column {
        70..96 => ["P infantry1", "P elite1", "P light1", "P cavalry1"][column % 4],
        98..124 => ["P infantry2", "P elite2", "P light2", "P cavalry2"][column % 4],
        _ => "P",
    };
    let row = (0..192).map(cell).collect::<Vec<_>>().join(",") + "\n";
    let view = game(&format!("turn: 2\n{}", row.repeat(192))).view(Viewer::Player(Seat(1)));
    assert!(decide(&view, Level::Hard, &mut Rng::seed_from_u64(0)).len() > 100);
}

/// Blue plays some turns by the Great War rules, from one on which it moves.
fn great_war(board: &str, level: Level, turns: usize) -> Situation {
    blue_plays(game(&format!("rules: great-war\nturn: 2\n{board}")), level, turns)
}

#[test]
fn it_builds_and_takes_an_objective() {
    let board = format!("supply: 12\nP factory1, P infantry1, P, P town0, {}P infantry2", plain(14));
    for level in [Level::Normal, Level::Hard] {
        let position = great_war(&board, level, 3).position;
        assert!(position.army(Side::One).count() > 1, "{level}");
        assert_eq!(position.building(Cell::new(3, 0)).unwrap().owner, Some(Side::One), "{level}");
    }
}

#[test]
fn it_lands_troops_for_a_town_over_the_sea() {
    let board = format!("P infantry1, Sh lander1, {}Sh, P, P town0, W, W, W, W, P infantry2", "W, ".repeat(8));
    for level in [Level::Normal, Level::Hard] {
        let position = great_war(&board, level, 11).position;
        assert_eq!(position.building(Cell::new(12, 0)).unwrap().owner, Some(Side::One), "{level}");
    }
}

#[test]
fn it_flies_over_the_sea_to_bomb() {
    let board = format!("P hq1(infantry1), P bomber1, {}P heavy2, P town2", "W, ".repeat(9));
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(great_war(&board, level, 10).position.army(Side::Two).count(), 0, "{level}");
    }
}

#[test]
fn it_scouts_for_an_enemy_that_it_cannot_see() {
    let board = format!("fog: yes\nP hq1(gunner1), P armour1, {}P truck2, P, P hq2", plain(12));
    for level in [Level::Normal, Level::Hard] {
        assert_eq!(great_war(&board, level, 20).ending.and_then(|it| it.winner), Some(Side::One), "{level}");
    }
}

/// A hint goes on from the player's own orders, which may build anything.
#[test]
fn it_finishes_any_plan_that_has_been_begun() {
    let mut rng = Rng::seed_from_u64(0);
    for (rank, (name, text)) in crate::wargame::maps::GREAT_WAR.iter().enumerate() {
        let rich: Vec<_> = text.lines().filter(|line| !line.starts_with("supply:")).collect();
        let fog = if rank % 2 == 0 { "yes" } else { "no" };
        let mut game = game(&format!("supply: 99 99\nfog: {fog}\n{}", rich.join("\n")));
        for (seat, level) in [1, 2, 1, 2, 1, 2].map(Seat).into_iter().zip(THINKERS.into_iter().cycle()) {
            let mut begun = decide(&game.view(Viewer::Player(seat)), Level::Random, &mut rng);
            begun.retain(|command| matches!(command, Command::Build { .. } | Command::Order { .. }));
            for command in begun {
                if matches!(command, Command::Build { .. }) || rng.random_bool(0.3) {
                    let _it_may_rest_on_an_order_that_was_left_out = game.apply(seat, command);
                }
            }
            for command in decide(&game.view(Viewer::Player(seat)), level, &mut rng) {
                game.apply(seat, command).unwrap_or_else(|refusal| panic!("{name}, {level}: {refusal}"));
            }
        }
        assert_eq!(game.situation().turn.0, 4, "{name}");
    }
}
