#!/bin/sh
# Fuzzes readers, for so many seconds each. An input that fails is left in inputs/READER, where it is a test.
#
#   tests/fuzz/run.sh SECONDS [READER...]
set -eu
cd "$(dirname "$0")/../.."
seconds=${1:?usage: $0 SECONDS [READER...]}
shift
[ $# -gt 0 ] || set -- codec board rules replay cards wonders duel campaign puzzle progress

# With a named target, build scripts are not instrumented.
host=$(rustc --print host-tuple)
coverage="-Cllvm-args=-sanitizer-coverage"
RUSTFLAGS="-Cdebug-assertions -Cpasses=sancov-module $coverage-level=4 $coverage-inline-8bit-counters \
$coverage-pc-table $coverage-trace-compares" CARGO_PROFILE_RELEASE_LTO=off \
    cargo build --release --locked --target "$host" --target-dir target/fuzz -p wargame-fuzz --features libfuzzer-sys

for reader; do
    corpus=target/fuzz/corpus/$reader
    mkdir -p "$corpus" "tests/fuzz/inputs/$reader"
    grep "^$reader " tests/fuzz/samples.txt | while read -r _ sample; do cp "$sample" "$corpus"; done
    READER=$reader "target/fuzz/$host/release/fuzz" -max_total_time="$seconds" -timeout=10 -rss_limit_mb=1024 \
        -print_final_stats=1 -verbosity=0 -print_funcs=0 -artifact_prefix="tests/fuzz/inputs/$reader/" \
        "$corpus" "tests/fuzz/inputs/$reader"
done
