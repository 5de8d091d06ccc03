#!/usr/bin/env python3
"""Holds the libraries' public API to the listings of the last release.

A listing has one promise a line. Every line must still be true, and new ones
may appear. `make api` runs this, and `make api ARGS=--write` renews the
listings at a release.
"""

import json
import os
import sys
from pathlib import Path

from listing import REQUIRED, Crate, promises
from spelling import Json

HERE = Path(__file__).resolve().parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", HERE.parents[1] / "target"))
# A crate comes after those whose types it mentions.
CRATES = ["wargame_common", "wargamed"]


def description(crate: str) -> Json:
    """What rustdoc.sh wrote about a crate."""
    return json.loads((TARGET / "doc" / f"{crate}.json").read_text())


def breaks(promised: set[str], current: set[str]) -> list[str]:
    """The differences that could stop a user's code from compiling."""
    found = []
    for line in sorted(promised - current):
        # A required item may gain a default.
        if not line.endswith(REQUIRED):
            found.append(f"no longer true: {line}")
    for line in sorted(current - promised):
        trait = line.rpartition("::")[0]
        if line.endswith(REQUIRED) and f"{trait}: trait" in promised:
            found.append(f"new burden:     {line}")
    return found


def main() -> int:
    """Fails if a promise is broken."""
    public_names: dict[str, str] = {}
    is_broken = False
    for name in CRATES:
        listing = HERE / f"{name}.txt"
        promised = set(listing.read_text().splitlines())
        current = promises(Crate(description(name), promised, public_names))
        found = breaks(promised, current)
        for line in found:
            print(line, file=sys.stderr)
        if sys.argv[1:] == ["--write"]:
            listing.write_text("\n".join(sorted(current)) + "\n")
        elif found:
            is_broken = True
        else:
            print(f"{name} keeps its {len(promised)} promises")
    return 1 if is_broken else 0


if __name__ == "__main__":
    sys.exit(main())
