//! The shipped maps, the four-move rule and the frozen samples of each format.

use std::collections::HashSet;
use std::path::Path;

use wargame_common::file::read_text;
use wargame_common::wargame::maps::SHIPPED;

use super::*;

pub(super) fn project_file(path: &str) -> String {
    read_text(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).expect("the file is there")
}

#[test]
fn every_shipped_map_passes_the_four_move_rule() {
    let rushes = SHIPPED.iter().map(|(name, text)| {
        (name, Side::BOTH.map(|side| shortest_rush(&read(text).situation.position, side).unwrap()))
    });
    let unfair: Vec<_> = rushes.filter(|(_, moves)| moves.iter().any(|moves| *moves < 4)).collect();
    assert_eq!(unfair, []);
}

#[test]
fn the_shipped_maps_are_those_in_the_folder_and_use_every_type() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../maps")).unwrap();
    assert_eq!(files.filter(|file| file.as_ref().is_ok_and(|file| file.path().is_file())).count(), SHIPPED.len());
    let positions: Vec<_> = SHIPPED.iter().map(|(_, text)| read(text).situation.position).collect();
    let terrains: HashSet<_> = positions.iter().flat_map(|at| at.size().cells().map(|cell| at.terrain(cell))).collect();
    let units: HashSet<_> = positions.iter().flat_map(Position::units).map(|unit| unit.kind).collect();
    let buildings: HashSet<_> = positions.iter().flat_map(Position::buildings).map(|built| built.kind).collect();
    assert_eq!([terrains.len(), units.len(), buildings.len()], [4, 7, 3]);
    assert!(positions.iter().any(|position| position.size().columns >= 40 && position.size().rows >= 25));
}

#[test]
fn a_rush_counts_terrain_rides_and_room() {
    let rush = |start: &str, plains: usize, end: &str| {
        let text = format!("turn: 2\n{start}, {}{end}, P infantry2", "P, ".repeat(plains));
        shortest_rush(&read(&text).situation.position, Side::One)
    };
    assert_eq!(rush("P infantry1", 11, "P hq2"), Some(3));
    assert_eq!(rush("P infantry1", 12, "P hq2"), Some(4));
    assert_eq!(rush("P infantry1, F, F", 0, "F hq2"), Some(3), "what is left of a move is lost");
    assert_eq!(rush("P infantry1, P truck1", 21, "P hq2"), Some(3), "three drives and a walk");
    assert_eq!(rush("P infantry1, P truck1", 22, "P hq2"), Some(4));
    assert_eq!(rush("P cavalry1, P truck1", 26, "P hq2"), Some(3), "one drive and three rides");
    assert_eq!(rush("P truck1", 0, "P hq2"), None, "a truck does not fit in");
    assert_eq!(rush("P cavalry1, W", 0, "P hq2"), None);
}

#[test]
fn the_frozen_samples_open_whole() {
    for sample in ["saves/formats/board-1.save", "saves/formats/board-1-custom-rules.save", "saves/two-fords.save"] {
        let text = project_file(sample);
        assert_eq!(read(&text).to_string(), text, "{sample}");
    }
    assert!(Rules::read(&project_file("saves/formats/rules-1.toml")).unwrap().is_classic(), "classic never changes");
}
