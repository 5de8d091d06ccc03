//! What the miners of puzzles share: playing games on all cores, weeding out the alike, and writing the files.

use std::collections::BTreeSet;
use std::fs;

use super::trials::{on_all_cores, setting};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../maps/puzzles");

/// A puzzle that a miner has proved.
pub(crate) struct Find {
    pub(crate) theme: &'static str,
    /// The same for puzzles that would feel the same.
    pub(crate) likeness: String,
    pub(crate) difficulty: u8,
    pub(crate) text: String,
}

/// Mines `GAMES` games, and writes so many puzzles of each theme, spread evenly over the difficulties that were found.
pub(crate) fn write_best(game: &str, wanted: &[(&str, usize)], mine_game: impl Fn(u64) -> Vec<Find> + Sync) {
    let mut finds: Vec<_> = on_all_cores(setting("GAMES", 1000), mine_game).into_iter().flatten().collect();
    let mut known = BTreeSet::new();
    finds.retain(|find| known.insert(find.likeness.clone()));
    finds.sort_by_key(|find| find.difficulty);
    let mut chosen = Vec::new();
    for (theme, count) in wanted {
        let alike: Vec<_> = finds.iter().filter(|find| find.theme == *theme).collect();
        println!("{theme}: {} found, {count} wanted", alike.len());
        let count = alike.len().min(*count);
        chosen.extend((0..count).map(|rank| alike[rank * alike.len() / count]));
    }
    chosen.sort_by_key(|find| find.difficulty);
    for (number, find) in (1..).zip(chosen) {
        fs::write(format!("{FOLDER}/{game}-{number:02}.puzzle"), &find.text).unwrap();
    }
}
