#!/usr/bin/env python3
"""Plants bugs in a copy of the source, one at a time, and checks that the
quick set of the simulation catches each."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "target" / "planted"
TEST = "cargo test --locked -p wargamed --lib matches_survive_their_faults"


class Bug(NamedTuple):
    """A change to one file of the daemon."""

    name: str
    file: str
    good: str
    bad: str


BUGS = [
    Bug("A repeated key is not noticed", "table/play.rs",
        "if is_repeat {", "if is_repeat && false {"),
    Bug("Keys are forgotten in a crash", "table/restore.rs",
        "        for player in table.players.iter_mut().flatten() {",
        "for player in table.players.iter_mut().flatten() {"
        " player.forget_keys();"),
    Bug("An order is acknowledged and dropped", "table/play.rs",
        "if is_repeat {", "if is_repeat || self.game.turn() == 9 {"),
    Bug("A commit that is tried again is stored twice", "store/journal.rs",
        "if rank != *length {", "if rank > *length {"),
    Bug("A restart loses the last entry", "table/restore.rs",
        "record.journal.iter().enumerate()",
        "record.journal.iter().enumerate()"
        ".take(record.journal.len().saturating_sub(1))"),
    Bug("The others hear when a secret order is given", "table/play.rs",
        "Change::Secret => {", "Change::Secret => { self.show_all(&[]);"),
    Bug("A spy is shown the first player's view", "table/seating.rs",
        "self.show(peer, Viewer::Spy);",
        "self.show(peer, Viewer::Player(Seat(1)));"),
    Bug("A seat's token is told to all", "table/seating.rs",
        "self.audience.send(peer, &[Frame::json(&Message::Seated"
        " { seat, token })]);",
        "self.audience.broadcast(&[Frame::json(&Message::Seated"
        " { seat, token })], |_| None);"),
    Bug("A player who comes back gets no board", "table/seating.rs",
        "self.show(peer, Viewer::Player(seat));\n        Ok(())", "Ok(())"),
    Bug("An absent player is waited for without end", "table/seating.rs",
        "= (None, Some(now));", "= (None, None::<()>.map(|()| now));"),
    Bug("The computer is asked only once", "table/bots.rs",
        "if asked != Some(occasion.round) {", "if asked.is_none() {"),
]


def copy_source() -> None:
    """Copies the files that git tracks, as they are now."""
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT)
    for name in names.decode().split("\0")[:-1]:
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, COPY / name)


def failure() -> str | None:
    """Runs the simulation, and gives its first complaint if it fails."""
    run = subprocess.run(TEST.split(), cwd=COPY, capture_output=True,
                         text=True, check=False)
    if run.returncode == 0:
        return None
    complaint = re.search(r"panicked at .*\n(.*)", run.stdout)
    seed = re.search(r"seed \d+", run.stdout)
    if not complaint or not seed:
        sys.exit(run.stdout + run.stderr)
    return f"{seed[0]}: {complaint[1][:110]}"


def catch(bug: Bug) -> str | None:
    """Plants one bug, and takes it out again."""
    path = COPY / "wargamed" / "src" / bug.file
    text = path.read_text()
    if text.count(bug.good) != 1:
        sys.exit(f"{bug.file} should have this once: {bug.good}")
    path.write_text(text.replace(bug.good, bug.bad))
    caught = failure()
    path.write_text(text)
    return caught


def main() -> int:
    """Fails if a bug goes unnoticed."""
    copy_source()
    if complaint := failure():
        sys.exit(f"it fails with no bug planted: {complaint}")
    missed = 0
    for bug in BUGS:
        caught = catch(bug)
        missed += caught is None
        print(f"{bug.name}\n    {caught or 'MISSED'}", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
