//! The fuzzer's checks, on its samples and on each input that has ever failed them.

use std::fs;
use std::path::Path;

use wargame_fuzz::READERS;

#[test]
fn each_sample_is_accepted_and_not_once_it_is_cut_or_spoilt() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for (name, reader) in READERS {
        let samples = include_str!("../samples.txt").lines().filter_map(|line| line.strip_prefix(name));
        let samples: Vec<_> = samples.map(|path| fs::read(project.join(path.trim())).unwrap()).collect();
        assert!(!samples.is_empty(), "{name} has no sample");
        for sample in samples {
            assert!(reader(&sample), "{name}");
            assert!(!reader(&[&sample[..sample.len() / 2], b"\n\0\n\n\0"].concat()), "{name}");
        }
    }
}

#[test]
fn what_the_fuzzer_found_fails_no_more() {
    let mut count = 0;
    for (name, reader) in READERS {
        let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs").join(name));
        for path in folder.into_iter().flatten().map(|entry| entry.unwrap().path()) {
            println!("{}", path.display());
            reader(&fs::read(path).unwrap());
            count += 1;
        }
    }
    assert!(count > 0);
}
