//! Format 2 of the rules: classes, cover, bunkers, supply and objectives.

use std::collections::HashSet;

use wargame_common::game::{Change, Game, Seat};
use wargame_common::wargame::v2::*;
use wargame_common::wargame::{self as v1, mapgen, maps};

use super::CLASSIC;
use super::maps::project_file;

const GREAT_WAR: &str = include_str!("../../../etc/rules/great-war.toml");

pub(super) fn read(text: &str) -> Save {
    Save::read(text, &Rules::great_war()).unwrap_or_else(|faults| panic!("{faults}\n{text}"))
}

/// A game with short ways to play it. Blue attacks on odd turns.
pub(super) struct Play(pub(super) Wargame);

impl Play {
    pub(super) fn on_turn(turn: u32, text: &str) -> Play {
        Play(Wargame::start(&Setup::new(read(&format!("turn: {turn}\n{text}")), Planning::AtOnce)))
    }

    pub(super) fn position(&self) -> &Position {
        &self.0.situation().position
    }

    /// Orders the unit that is on one column of the first row to another.
    pub(super) fn order(&mut self, from: u8, to: u8) -> Result<(), Refusal> {
        let side = self.position().piece(Cell::new(from, 0)).and_then(Piece::owner).expect("a piece is there");
        let unit = self.0.plan(side).pick(Cell::new(from, 0))?;
        self.0.apply(side.seat(), Command::Order { unit, to: Cell::new(to, 0), turn: None }).map(drop)
    }

    pub(super) fn build(&mut self, seat: u8, column: u8, code: &str) -> Result<(), Refusal> {
        let command =
            Command::Build { at: Cell::new(column, 0), kind: code.parse().expect("it is a code"), turn: None };
        self.0.apply(Seat(seat), command).map(drop)
    }

    pub(super) fn resolve(&mut self) -> Resolution {
        assert_eq!(self.0.apply(Seat(1), Command::EndTurn { turn: None }), Ok(Change::Public));
        match self.0.apply(Seat(2), Command::EndTurn { turn: None }) {
            Ok(Change::Resolved(resolution)) => resolution,
            other => panic!("not resolved: {other:?}"),
        }
    }
}

/// The life that the two units on a row of two cells take from each other.
fn fight(row: &str) -> Result<(u16, u16), Refusal> {
    let mut play = Play::on_turn(3, row);
    play.order(0, 1)?;
    match &play.resolve().into_report().events[..] {
        [Event::Fought(fight)] => Ok((fight.damage.0, fight.counter.0)),
        other => panic!("{other:?}"),
    }
}

fn move_in(row: &str, to: u8) -> Result<(), Refusal> {
    Play::on_turn(2, &format!("{row}, P infantry2")).order(0, to)
}

fn faults_of(rules: &str) -> String {
    Rules::read(rules).expect_err("it has a fault").to_string()
}

#[test]
fn each_class_pays_its_own_cost_or_is_barred() {
    assert_eq!(move_in("Rd light1, Rd, Rd, Rd, Rd", 4), Ok(()));
    assert_eq!(move_in("P light1, P, P, P", 3), Err(Refusal::OutOfReach));
    assert_eq!(move_in("P light1, F", 1), Err(Refusal::OutOfReach));
    assert_eq!(move_in("P infantry1, F", 1), Ok(()));
    assert_eq!(move_in("P infantry1, W", 1), Err(Refusal::OutOfReach));
    assert_eq!(move_in("W gunboat1, Br, Sh, P", 2), Ok(()));
    assert_eq!(move_in("W gunboat1, Br, Sh, P", 3), Err(Refusal::OutOfReach));
    assert_eq!(move_in("P fighter1, W, M, F, P", 4), Ok(()));
}

#[test]
fn cover_protects_whoever_is_struck_and_never_an_aircraft() {
    let on = |terrain: &str| fight(&format!("P infantry1, {terrain} infantry2")).unwrap().0;
    assert_eq!([on("Br"), on("P"), on("F"), on("Tr")], [9, 7, 6, 5]);
    let counter = |terrain: &str| fight(&format!("{terrain} infantry1, P gunner2")).unwrap().1;
    assert!(counter("Tr") < counter("P"));
    assert_eq!(fight("P flak1, F fighter2"), fight("P flak1, Br fighter2"));
}

#[test]
fn a_weapon_is_for_one_class_of_target() {
    assert_eq!(fight("P infantry1, P bomber2"), Err(Refusal::NoWeapon));
    assert_eq!(fight("P bomber1, P infantry2").unwrap().1, 0);
    assert!(fight("P bomber1, P flak2").is_ok());
    assert!(fight("P flak1, P fighter2").unwrap().0 > 2 * fight("P flak1, P cavalry2").unwrap().0);
    assert_eq!(Play::on_turn(3, "P flak1, P, P, P fighter2").order(0, 3), Ok(()));
    assert_eq!(Play::on_turn(3, "P flak1, P, P, P cavalry2").order(0, 3), Err(Refusal::OutOfRange));
}

#[test]
fn a_host_takes_and_repairs_only_its_classes() {
    assert_eq!(move_in("P armour1, Sh lander1", 1), Ok(()));
    assert_eq!(move_in("P armour1, P truck1", 1), Err(Refusal::NotTaken));
    assert_eq!(move_in("P fighter1, P town1", 1), Err(Refusal::NotTaken));
    assert_eq!(move_in("P armour1, P town0", 1), Err(Refusal::CannotCapture));
    let repairs =
        |cell: &str| Play::on_turn(2, &format!("{cell}, P infantry2")).0.plan(Side::One).max_repair(UnitId(1));
    assert_eq!(repairs("Sh port1(gunboat1:hp=15)"), Some(Life(5)));
    assert_eq!(repairs("Sh port1(infantry1:hp=15)"), None);
}

#[test]
fn a_landing_ship_puts_its_passengers_ashore_in_the_turn_that_it_sails() {
    let mut play = Play::on_turn(2, "W lander1(infantry1), W, W, W, P, P town0, P, P infantry2");
    play.order(0, 3).unwrap();
    let to = Cell::new(5, 0);
    play.0.apply(Seat(1), Command::Order { unit: UnitId(2), to, turn: None }).unwrap();
    play.resolve();
    assert_eq!(play.position().building(to).unwrap().owner, Some(Side::One));
}

#[test]
fn a_bunker_fights_and_is_taken_only_when_it_is_empty() {
    assert!(fight("P bunker1(infantry1), P infantry2").is_ok());
    assert_eq!(fight("P infantry1, P bunker2(infantry2)").unwrap().0, 4);
    assert_eq!(move_in("P infantry1, P bunker2(infantry2)", 1), Err(Refusal::Held));

    let mut play = Play::on_turn(3, "P infantry1, P bunker2(infantry2:hp=1), P, P, P, P, P infantry2");
    play.order(0, 1).unwrap();
    play.resolve();
    assert_eq!(play.position().building(Cell::new(1, 0)).unwrap().owner, Some(Side::Two));
    assert_eq!(play.order(0, 1), Ok(()));
}

#[test]
fn the_mover_builds_for_supply_where_there_is_room() {
    let row = "supply: 16\nP factory1, P factory1(infantry1), P, Sh port1, P factory0, P factory2, P infantry2";
    let mut play = Play::on_turn(2, row);
    for (seat, column, code, refusal) in [
        (2, 5, "infantry", Refusal::WrongRole),
        (1, 4, "infantry", Refusal::NotBuiltHere),
        (1, 0, "gunboat", Refusal::NotBuiltHere),
        (1, 0, "zeppelin", Refusal::NoSuchType),
        (1, 0, "armour", Refusal::NoSupply),
        (1, 1, "infantry", Refusal::NoRoom),
        (1, 99, "infantry", Refusal::OffBoard),
    ] {
        assert_eq!(play.build(seat, column, code), Err(refusal));
    }
    play.build(1, 0, "Cavalry").unwrap();
    play.order(1, 2).unwrap();
    play.build(1, 1, "infantry").unwrap();
    assert_eq!(play.build(1, 3, "lander"), Err(Refusal::NoSupply));
    let save = play.0.save();
    assert!(
        save.to_string().contains("order: 200 build cavalry 0 0\norder: 1 move 2 0\norder: 201 build infantry 1 0")
    );
    assert_eq!(read(&save.to_string()), save);

    // The second build needs the move that made room for it.
    play.0.apply(Seat(1), Command::Cancel { unit: UnitId(1), turn: None }).unwrap();
    assert_eq!(play.0.plan(Side::One).steps().len(), 1);
    play.resolve();
    assert_eq!(play.position().target_on(Cell::new(0, 0)).map(|unit| unit.id), Some(UnitId(200)));
    assert_eq!(Side::BOTH.map(|side| play.position().supply(side)), [Some(Supply(16 - 9 + 3)), Some(Supply(17))]);
}

#[test]
fn objectives_win_and_decide_at_the_turn_limit() {
    let ending = |headers: &str| {
        let row = "P town1:points=3, P infantry1, P, P, P town2, P armour2, P armour2";
        let mut play = Play::on_turn(3, &format!("{headers}\n{row}"));
        play.resolve();
        play.0.situation().ending.map(|ending| (ending.winner, ending.reason))
    };
    assert_eq!(ending("points-to-win: 4"), None);
    assert_eq!(ending("points-to-win: 3"), Some((Some(Side::One), Some(Reason::Points))));
    assert_eq!(ending("points-to-win: 3\npoints: 0 2"), None, "level points play on");
    assert_eq!(ending("turn-limit: 3"), Some((Some(Side::One), Some(Reason::TurnLimit))));
    assert_eq!(ending("turn-limit: 3\npoints: 0 2"), Some((Some(Side::Two), Some(Reason::TurnLimit))));
}

#[test]
fn format_2_without_its_keys_is_format_1() {
    assert!(Rules::read(&CLASSIC.replace("format = 1", "format = 2")).unwrap().is_classic());
}

#[test]
fn a_fault_in_a_ruleset_is_named_with_its_line() {
    let line_of = |text: &str, part: &str| text.lines().position(|line| line.contains(part)).unwrap() + 1;
    for (good, bad, cause) in [
        ("wheels = 5", "weels = 5", "no unit has the class `weels`: the classes are aircraft, foot"),
        ("builds = [\"ships\"]", "builds = [\"boats\"]", "no unit has the class `boats`"),
        ("cover = 5", "cover = 500", "from -99 to 99"),
        ("target_class = \"sea\"", "target_class = \"naval\"", "unknown variant `naval`"),
        ("sight = 6", "sight = 0", "from 1 to 20"),
        ("attack = 9, range = [2, 4]", "attack = 9, range = [4, 2]", "expected [least, greatest]"),
    ] {
        let text = GREAT_WAR.replacen(good, bad, 1);
        let faults = faults_of(&text);
        assert!(faults.starts_with(&format!("line {}, ", line_of(&text, bad))) && faults.contains(cause), "{faults}");
    }
    let older = CLASSIC.replace("cost = 3", "cost = 3\ncover = 2");
    let expected = format!("line {}, column 1: `cover` needs `format = 2`", line_of(&older, "cover = 2"));
    assert!(faults_of(&older).starts_with(&expected), "{}", faults_of(&older));
    assert!(faults_of(&CLASSIC.replace("ceil(3 *", "ceil(cover *")).contains("unknown name `cover`"));
}

#[test]
fn a_fault_in_a_board_is_named() {
    for (text, cause) in [
        ("turn: 2\nF light1, P infantry2", "`light` cannot be on the terrain `F`"),
        ("turn: 2\nP town1(fighter1), P infantry2", "`town1` does not take a unit such as `fighter1`"),
        ("turn: 2\npoints-to-win: 9\nP infantry1, P infantry2", "needs a building that earns points"),
        ("turn: 2\nsupply: 1 ?\nP infantry1, P infantry2", "`supply` cannot be `1 ?`"),
        ("format: 3\nP infantry1", "format 3 needs a newer Wargame"),
    ] {
        let faults = Save::read(text, &Rules::great_war()).unwrap_err().to_string();
        assert!(faults.contains(cause), "{faults}");
    }
}

#[test]
fn the_older_readers_refuse_what_their_types_cannot_hold() {
    for text in [maps::GREAT_WAR[0].1, "fog: yes\nturn: 2\nP infantry1, P infantry2"] {
        let faults = v1::Save::read(text, &Rules::classic()).unwrap_err();
        assert!(faults.to_string().contains("format 2 needs a newer Wargame"), "{faults}");
    }
    assert!(v1::Replay::read(&project_file("saves/formats/replay-3.replay")).is_err());
}

#[test]
fn a_save_names_the_computer_and_stays_in_format_1() {
    let mut save = Save::read(maps::SHIPPED[0].1, &Rules::classic()).unwrap();
    save.computers[Side::Two] = Some(wargame_common::game::Level::Hard);
    let text = save.to_string();
    assert_eq!(Save::read(&text, &Rules::classic()), Ok(save.clone()));
    assert_eq!(v1::Save::read(&text, &Rules::classic()), Ok(save.to_v1()));
}

#[test]
fn the_shipped_maps_use_every_type_and_keep_the_four_move_rule() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../maps/great-war")).unwrap();
    assert_eq!(files.count(), maps::GREAT_WAR.len());
    let positions: Vec<_> = maps::GREAT_WAR.iter().map(|(_, text)| read(text).situation.position).collect();
    let terrains: HashSet<_> = positions.iter().flat_map(|at| at.size().cells().map(|cell| at.terrain(cell))).collect();
    let buildings: HashSet<_> = positions.iter().flat_map(Position::buildings).map(|built| built.kind).collect();
    let rules = Rules::great_war();
    assert_eq!([terrains.len(), buildings.len()], [rules.terrains().count(), rules.buildings().count()]);
    for (position, (name, _)) in positions.iter().zip(maps::GREAT_WAR) {
        for side in Side::BOTH {
            assert!(shortest_rush(position, side).is_none_or(|moves| moves >= FAIR_RUSH), "{name}");
        }
    }
}

#[test]
fn a_headquarters_that_is_held_cannot_be_rushed() {
    let rush = |home: &str| {
        shortest_rush(&read(&format!("P hq1, P cavalry1, P, P {home}, P infantry2")).situation.position, Side::One)
    };
    assert_eq!([rush("hq2"), rush("hq2(infantry2)")], [Some(1), None]);
}

#[test]
fn a_random_map_is_a_landscape_with_one_road_a_factory_and_objectives() {
    let rules = Rules::great_war();
    for (seed, (columns, rows)) in (0..60).zip([(16, 9), (28, 14), (14, 28), (48, 26)].into_iter().cycle()) {
        let size = Size { columns, rows };
        let situation = mapgen::generate(&rules, size, seed).unwrap_or_else(|it| panic!("seed {seed}: {it}")).situation;
        let position = &situation.position;
        let count =
            |code: &str| size.cells().filter(|cell| rules[position.terrain(*cell).unwrap()].code == code).count();
        assert!(count("Rd") > 0 && count("Rd") < size.area() / 4 && count("F") > 0 && count("W") > 0, "seed {seed}");
        let has_factory = position.buildings().iter().any(|it| !rules[it.kind].builds.is_empty());
        assert!(has_factory && situation.points_to_win.is_some(), "seed {seed}");
    }
}

#[test]
fn the_frozen_samples_open_whole() {
    for sample in ["saves/formats/board-2.save", "saves/formats/board-2-custom-rules.save"] {
        let text = project_file(sample);
        assert_eq!(read(&text).to_string(), text, "{sample}");
    }
    let replay = project_file("saves/formats/replay-3.replay");
    assert_eq!(Replay::read(&replay).unwrap().to_string(), replay);
    let rules = Rules::read(&project_file("saves/formats/rules-2.toml")).unwrap();
    assert_eq!(rules.built_in_name(), Some(Rules::GREAT_WAR), "the Great War rules never change");
}
