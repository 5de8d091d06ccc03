//! Each limit on a file, at its value and just beyond, with memory capped.

use std::fs;

use wargame_tests::{capped_daemon, project_path};

use super::*;

const ARMIES: &str = "P hq1, P infantry1, P infantry2, P hq2";

fn shipped(path: &str) -> String {
    fs::read_to_string(project_path(path)).expect("the file is there")
}

/// What `wargamed check` holds against a text, if anything.
#[track_caller]
fn complaint(text: &str) -> Option<String> {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("file"), text).expect("the file is written");
    let output = capped_daemon().args(["check", "file"]).current_dir(&folder).output().expect("it runs");
    let errors = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{}: {errors}", output.status);
    (!output.status.success()).then_some(errors)
}

/// The file of this size passes. The next is refused, in words that name the limit as `named`.
#[track_caller]
fn holds_as(limit: usize, named: &str, file: impl Fn(usize) -> String) {
    assert_eq!(complaint(&file(limit)), None, "at {limit}");
    let refusal = complaint(&file(limit + 1)).unwrap_or_else(|| panic!("{} passes", limit + 1));
    assert!(refusal.lines().any(|line| line.starts_with("file") && line.contains(named)), "{refusal}");
}

#[track_caller]
fn holds(limit: usize, file: impl Fn(usize) -> String) {
    holds_as(limit, &limit.to_string(), file);
}

fn padded(text: &str, length: usize) -> String {
    format!("{text}\n#{}", "x".repeat(length - text.len() - 2))
}

fn board(columns: usize, rows: usize, units: usize) -> String {
    let pieces = (0..units).map(|rank| ["P infantry1", "P infantry2"][rank % 2]);
    let cells: Vec<_> = ["P hq1", "P hq2"].into_iter().chain(pieces).chain(vec!["P"; columns * rows]).collect();
    cells.chunks(columns).take(rows).map(|row| row.join(", ") + "\n").collect()
}

/// A code of letters alone.
fn code(rank: usize) -> String {
    [b'z', b'a' + (rank / 26) as u8, b'a' + (rank % 26) as u8].map(char::from).iter().collect()
}

/// A file with more tables of one heading, so that it has `count` of them.
fn with_tables(file: &str, heading: &str, count: usize, keys: impl Fn(usize) -> String) -> String {
    let table = |rank| format!("\n{heading}\nname = {{ en = 'n{rank}', fr = 'n{rank}' }}\n{}\n", keys(rank));
    (file.matches(heading).count()..count).map(table).fold(file.into(), |file, table| file + &table)
}

fn unit(rank: usize, numbers: &str) -> String {
    format!("code = '{}'\n{numbers}\nmove = 1\nload = 1\nrange = [1, 1]\ncounter = 0", code(rank))
}

/// A ruleset with these units, whose points are their life.
fn bare_rules(units: &[String]) -> String {
    const START: &str = "format = 1
terrain = [{ code = 'P', name = { en = 'p', fr = 'p' }, cost = 1 }]
building = [{ code = 'hq', name = { en = 'h', fr = 'h' }, capacity = 0, repair_points = 0, repair_gain = 0, headquarters = true }]
[formulas]
attack_points = 'attack * hp'
counter_points = '0'
defence_points = 'defence * hp'
damage = '1'";
    with_tables(START, "[[unit]]", units.len(), |rank| unit(rank, &units[rank]))
}

#[test]
fn board_text() {
    holds(192, |columns| board(columns, 192, 2));
    holds(192, |rows| board(192, rows, 2));
    holds(10_000, |units| board(192, 192, units));
    holds(u32::MAX as usize, |id| format!("P hq1, P infantry1:id=1, P infantry2:id={id}, P hq2"));
    holds(1_000_000_000, |turn| format!("turn: {turn}\n{ARMIES}"));
    holds(200, |length| format!("name: {}\n{ARMIES}", "é".repeat(length)));
    holds(255, |rest| ARMIES.replace("infantry1", &format!("infantry1:rest={rest}")));
    holds(8 << 20, |length| padded(ARMIES, length));
}

#[test]
fn the_largest_files_of_nothing_but_faults_or_brackets_are_refused() {
    let replay = r#"{"game":"wargame","format":1,"turns":["#;
    let save = r#"{"game":"wonders","format":1,"cards":["#;
    for (start, filler, end) in [
        ("", "Q,", ""),
        ("", "x: y\n", ARMIES),
        ("", "order: 1 attack 2\n", ARMIES),
        ("P truck1", "(", ""),
        (replay, "[", ""),
        (replay, "[[],[]],", "[[],[]]]}"),
        (save, "0,", "0]}"),
        (save, r#"{"":0},"#, "0]}"),
    ] {
        let text = [start, &filler.repeat(((8 << 20) - start.len() - end.len()) / filler.len()), end].concat();
        let faults = complaint(&text).unwrap().lines().filter(|line| line.starts_with("file:")).count();
        assert!(faults <= 201, "{faults} for {start}{filler}");
    }
}

#[test]
fn the_numbers_of_a_ruleset() {
    let classic = shipped("etc/rules/classic.toml");
    let first = |key: &str, value: String| {
        let line = classic.lines().find(|line| line.starts_with(&format!("{key} = "))).unwrap();
        classic.replacen(&format!("\n{line}"), &format!("\n{key} = {value}"), 1)
    };
    for key in
        ["cost", "life", "load", "move", "attack", "defence", "counter", "capacity", "repair_points", "repair_gain"]
    {
        holds(999, |number| first(key, number.to_string()));
    }
    holds(99, |most| first("max_xp", most.to_string()));
    holds(192, |range| first("range", format!("[1, {range}]")));
    holds(16, |length| first("code", format!("'{}'", "z".repeat(length))));
    holds(40, |length| first("name", format!("{{ en = 'x', fr = '{}' }}", "é".repeat(length))));
    holds(9999, |damage| first("damage", format!("'{damage}'")));
    holds(300, |length| {
        first("damage", format!("'{}{}{}'", "(".repeat(149), "1".repeat(length - 298), ")".repeat(149)))
    });
}

#[test]
fn the_size_of_a_ruleset() {
    let classic = shipped("etc/rules/classic.toml");
    holds(256 << 10, |length| padded(&classic, length));
    let terrain = "cost = 1";
    let building = "capacity = 0\nrepair_points = 0\nrepair_gain = 0";
    for (heading, keys) in [("[[terrain]]", terrain), ("[[building]]", building)] {
        holds(100, |count| with_tables(&classic, heading, count, |rank| format!("code = '{}'\n{keys}", code(rank))));
    }
    let numbers = |life: usize, max_xp: usize, attack: usize, defence: usize| {
        format!("life = {life}\nmax_xp = {max_xp}\nattack = {attack}\ndefence = {defence}")
    };
    holds(100, |count| bare_rules(&vec![numbers(1, 0, 1, 1); count]));
    holds(250_000, |states| {
        bare_rules(&[999, 999, 501, states - 249_900].map(|life| match life {
            100 | 101 => numbers(life, 0, 0, 0),
            _ => numbers(life, 99, 0, 0),
        }))
    });
    holds_as(500, "250000", |attacks| bare_rules(&[numbers(attacks, 0, 1, 0), numbers(499, 0, 0, 1)]));
}

#[test]
fn a_card_file() {
    let first = shipped("etc/wonders/first-edition.toml");
    let guilds = |count, keys: &str| with_tables(&first, "[[card]]", count, |_| format!("colour = 'purple'\n{keys}"));
    let boards = |count, stages| {
        let side = "{ cost = {}, gives = { points = 1 } },".repeat(stages);
        with_tables(&first, "[[board]]", count, |_| format!("makes = 'ore'\na = [{side}]\nb = [{side}]"))
    };
    holds(256 << 10, |length| padded(&first, length));
    holds(128, |count| guilds(count, "cost = {}\ngives.points = 1"));
    holds(100, |count| boards(count, 5));
    holds(5, |stages| boards(8, stages));
    holds(10, |units| guilds(76, &format!("cost = {{ ore = 1, wood = {} }}\ngives.points = 1", units - 1)));
    holds(10, |units| guilds(76, &format!("cost = {{}}\ngives.makes = {{ ore = 1, wood = {} }}", units - 1)));
    for effect in ["points", "coins", "shields"] {
        holds(99, |number| guilds(76, &format!("cost = {{}}\ngives.{effect} = {number}")));
    }
    holds(40, |length| first.replace("Chantier\"", &format!("{}\"", "é".repeat(length))));
}

#[test]
fn the_cards_in_a_save() {
    let save = shipped("saves/formats/wonders-1.save");
    let (start, cards) = save.trim_end().split_once("\"cards\":{").unwrap();
    holds(1 << 20, |length| format!("{start}\"cards\":{{{}{cards}", " ".repeat(length - cards.len())));
    let bulky = format!("{start}\"cards\":{{\"card\":[{}{{}}]}}}}", r#"{"":0},"#.repeat((1 << 20) / 7 - 2));
    assert!(complaint(&bulky).unwrap().contains("in its cards"));
}

#[test]
fn a_replay() {
    const COLUMNS: usize = 25;
    let rows = ["P infantry1", "P", "P", "P", "P infantry2"].map(|cell| [cell; COLUMNS].join(", "));
    let board = rows.join("\n") + "\nP hq1, P hq2" + &", P".repeat(COLUMNS - 2);
    let replay =
        |turns| json!({"game": "wargame", "format": 1, "players": [], "result": null, "board": board, "turns": turns});
    holds(5000, |count| replay(json!(vec![json!([[], []]); count])).to_string());
    // Each army in turn steps forward or back.
    let march = |turn: usize, count: usize| {
        let (side, row) = [(1, 3), (0, 1), (1, 4), (0, 0)][turn % 4];
        let mut orders = [Vec::new(), Vec::new()];
        orders[side].extend((0..count).map(|column| format!("{} move {column} {row}", side * COLUMNS + column + 1)));
        json!(orders)
    };
    let turns =
        |orders: usize| (0..=orders / COLUMNS).map(move |turn| march(turn, COLUMNS.min(orders - turn * COLUMNS)));
    holds(100_000, |orders| replay(turns(orders).collect()).to_string());
}

#[test]
fn a_random_map() {
    let status = |size| capped_daemon().args(["mapgen", "--seed", "1", "--size", size]).output().unwrap().status.code();
    assert_eq!(["10x5", "5x10", "192x192"].map(status), [Some(0); 3]);
    assert!(["9x5", "10x4", "193x192", "192x193"].map(status).iter().all(|status| matches!(status, Some(1 | 2))));
}
