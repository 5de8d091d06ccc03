#!/bin/sh
# Stands in for rustdoc, so that `cargo doc` also describes the promised crates in JSON, for check.py.
#
# rustdoc's JSON is unstable. Unlocking it for all of cargo would make build scripts run again, and a second
# `cargo doc` with other flags would make the first one stale every time.
set -eu

rustdoc "$@"

case "${CARGO_CRATE_NAME:-}" in
wargame_common | wargamed) ;;
*) exit 0 ;;
esac

# Keep every argument but those that only suit the HTML.
for argument; do
    shift
    case "$argument" in
    --document-private-items | --emit=*) ;;
    *) set -- "$@" "$argument" ;;
    esac
done
RUSTC_BOOTSTRAP=1 exec rustdoc "$@" --cap-lints allow -Z unstable-options --output-format json
