#!/bin/sh
# Runs cargo with a tool that Rust does not come with, and installs that tool first if it is missing.
#
#   etc/tools.sh wasm ARGUMENTS...    cargo ARGUMENTS, for wasm32-unknown-unknown
#   etc/tools.sh deny ARGUMENTS...    cargo deny ARGUMENTS
#
# What rustup does not manage goes into ~/.cache/wargame, which may be deleted at any time.
set -eu

cache=${XDG_CACHE_HOME:-$HOME/.cache}/wargame
wasm="wasm32-unknown-unknown"
# A standard library suits only the compiler that built it, and conda-forge does not have one for every release.
conda_rust=1.96.0

has() {
    command -v "$1" >/dev/null 2>&1
}

# Installs packages from conda-forge into a folder. The system's C libraries and linker stand in for their dependencies.
conda_install() {
    folder=$1
    shift
    has micromamba || return 1
    echo "Installing $* from conda-forge into $folder"
    micromamba create --quiet --yes --no-deps --override-channels --channel conda-forge --prefix "$folder" "$@"
}

has_wasm_target() {
    [ -d "$("$1" --print target-libdir --target $wasm 2>/dev/null)" ]
}

# Leaves the name of a compiler that has the target in `compiler`.
find_wasm_compiler() {
    compiler=rustc
    has_wasm_target "$compiler" && return
    spare=$cache/rust-$conda_rust
    if ! has_wasm_target "$spare/bin/rustc"; then
        echo "Installing the target $wasm"
        has rustup && rustup target add $wasm && return
        host=$(rustc --print host-tuple)
        if ! conda_install "$spare" "rust=$conda_rust" "rust-std-$host=$conda_rust" "rust-std-$wasm=$conda_rust"; then
            echo "The target $wasm is missing. It takes rustup or micromamba to install it." >&2
            exit 1
        fi
    fi
    compiler=$spare/bin/rustc
}

find_cargo_deny() {
    PATH=$PATH:$cache/cargo-deny/bin
    has cargo-deny && return
    conda_install "$cache/cargo-deny" cargo-deny && return
    echo "Building cargo-deny into $cache/cargo-deny"
    cargo install --locked --debug --root "$cache/cargo-deny" cargo-deny
}

tool=${1:-}
[ $# -eq 0 ] || shift
case "$tool" in
wasm)
    find_wasm_compiler
    # With a folder of its own it can run beside other builds, which may have another compiler.
    RUSTC=$compiler CARGO_BUILD_TARGET=$wasm CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/wasm exec cargo "$@"
    ;;
deny)
    find_cargo_deny
    exec cargo deny "$@"
    ;;
*)
    echo "usage: $0 wasm|deny ARGUMENTS..." >&2
    exit 2
    ;;
esac
