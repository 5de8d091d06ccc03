//! libFuzzer, on the reader that the variable `READER` names. `tests/fuzz/run.sh` builds and runs it.

#![no_main]

use std::sync::LazyLock;

static READER: LazyLock<wargame_fuzz::Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    wargame_fuzz::READERS.into_iter().find(|(known, _)| *known == name).expect("READER names a reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    READER(bytes);
});
