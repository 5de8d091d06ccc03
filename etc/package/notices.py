#!/usr/bin/env python3
"""Writes the licence notices of the crates that are linked into a program.

The arguments are the program's packages. A text that several crates share is
written once."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_PROSE = {".rs", ".c", ".h", ".cxx", ".py", ".html", ".dox", ".toml"}
BROWSER_CLIENT = "wargame-web"
BROWSER_TARGET = ["--target", "wasm32-unknown-unknown"]
RULE = "=" * 79


def cargo(*arguments: str) -> str:
    """Runs cargo, and gives its output."""
    return subprocess.check_output(["cargo", *arguments, "--locked"],
                                   text=True)


def linked(package: str) -> set[tuple[str, str]]:
    """The name and version of each crate whose code is in the program."""
    target = BROWSER_TARGET if package == BROWSER_CLIENT else []
    tree = cargo("tree", "--package", package, "--prefix", "none",
                 "--edges", "normal,no-proc-macro", *target)
    lines = (line.split() for line in tree.splitlines())
    return {(words[0], words[1].removeprefix("v")) for words in lines}


def notices(folder: Path) -> list[str]:
    """The texts in a crate, with those of the libraries that it bundles."""
    paths = sorted(path for path in folder.rglob("*")
                   if path.is_file() and NOTICE.match(path.name)
                   and path.suffix not in NOT_PROSE)
    return [path.read_text(errors="replace").strip() for path in paths]


def main() -> None:
    """Prints each text under the crates that it is for."""
    wanted = {crate for package in sys.argv[1:] for crate in linked(package)}
    crates_by_text = defaultdict(list)
    metadata = json.loads(cargo("metadata", "--format-version", "1"))
    for crate in metadata["packages"]:
        is_ours = crate["source"] is None
        if is_ours or (crate["name"], crate["version"]) not in wanted:
            continue
        title = f"{crate['name']} {crate['version']} ({crate['license']})"
        authors = ", ".join(crate["authors"]) or "its authors"
        fallback = f"Copyright {authors}. The crate has no text of its own."
        texts = notices(Path(crate["manifest_path"]).parent) or [fallback]
        for text in dict.fromkeys(texts):
            crates_by_text[text].append(title)
    print("This program includes these crates, whose source is on crates.io.")
    for text, titles in crates_by_text.items():
        print("", RULE, *titles, RULE, "", text, sep="\n")


if __name__ == "__main__":
    main()
