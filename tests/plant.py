#!/usr/bin/env python3
"""Plants bugs in a copy of the source, one at a time, and checks that the
quick set of a simulation, or the conformance suite, catches each.

Arguments pick the bugs whose names hold them. `--check` only checks that each
bug still fits the source, and builds nothing."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
COPY = ROOT / "target" / "planted"
CARGO = "cargo test --locked -p wargamed --lib"
SIMULATION = "matches_survive_their_faults"
FAIRNESS = "honest_players_feel_neither"
CONFORMANCE = "no_viewer_is_told_a_secret"
FOG = "differ_only_out_of_sight"


class Bug(NamedTuple):
    """A change to one file of the daemon, and the test that must notice."""

    name: str
    file: str
    good: str
    bad: str
    test: str = SIMULATION


BUGS = [
    Bug("A repeated key is not noticed", "table/play.rs",
        "if is_repeat {", "if is_repeat && false {"),
    Bug("Keys are forgotten in a crash", "table/restore.rs",
        "for player in table.players.iter_mut().flatten() {",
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
        "self.audience.tell_all(Frame::json(&Message::Seated"
        " { seat, token }));"),
    Bug("A player who comes back gets no board", "table/seating.rs",
        "self.show(peer, Viewer::Player(seat));\n        unread", "unread"),
    Bug("An absent player is waited for without end", "table/seating.rs",
        "player.away_since = Some(now);",
        "player.away_since = None::<()>.map(|()| now);"),
    Bug("The computer is asked only once", "table/bots.rs",
        "if player.thinks_on == Some(bot_turn.round) {",
        "if player.thinks_on.is_some() {"),
    Bug("Unfair: clocks run while the daemon is frozen", "base/clock.rs",
        "self.since.elapsed().min(self.winding)", "self.since.elapsed()",
        FAIRNESS),
    Bug("Unfair: clocks run while the disk stalls", "runtime/background.rs",
        "clock.wind(is_disk_stalled)", "clock.wind(is_disk_stalled && false)",
        FAIRNESS),
    Bug("Unfair: a budget starts afresh with each connection",
        "budget/accounts.rs",
        "accounts.entry(address).or_insert_with(open).clone()", "open()",
        FAIRNESS),
    Bug("Unfair: all addresses share one budget", "budget/accounts.rs",
        "accounts.entry(address)", "accounts.entry([0; 4].into())", FAIRNESS),
    Bug("A leak: the wargame's recap has both plans",
        "games/wargame/hosted.rs",
        "Save::from(start.outlook(side).into_situation()).to_string();",
        "crate::contract::Stored::file(self, Vec::new());", CONFORMANCE),
    Bug("A leak: the wargame's recap is not in fog",
        "games/wargame/hosted.rs",
        "start.outlook(side).into_situation()", "start.clone()", FOG),
    Bug("A leak: the wargame's report is not in fog",
        "games/wargame/hosted.rs",
        "resolution.seen_by(side_of(viewer))",
        "{ let _ = viewer; resolution.clone().into_report() }", FOG),
    Bug("A leak: Seven Wonders recaps with the first seat's hand",
        "games/wonders/hosted.rs",
        "fn title(&self)",
        "fn recap_frame(&self, _: Viewer) -> Option<Frame> {"
        " Some(Self::private_frame(self.view(Viewer::Player(Seat(1))))) }"
        " fn title(&self)", CONFORMANCE),
]


def copy_source() -> None:
    """Copies the files that git tracks, as they are now."""
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT)
    for name in names.decode().split("\0")[:-1]:
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ROOT / name, COPY / name)


def failure(test: str) -> str | None:
    """Runs a test, and gives its first complaint if it fails."""
    run = subprocess.run([*CARGO.split(), test], cwd=COPY, text=True,
                         capture_output=True, check=False)
    if "running 1 test" not in run.stdout:
        sys.exit(run.stdout + run.stderr)
    if run.returncode == 0:
        return None
    complaint = re.search(r"panicked at .*\n(.*)", run.stdout)
    if not complaint:
        sys.exit(run.stdout + run.stderr)
    seed = re.search(r"seed \d+", run.stdout)
    return (f"{seed[0]}: " if seed else "") + complaint[1][:110]


def planted(bug: Bug, root: Path) -> tuple[Path, str]:
    """Gives the bug's file, and its text with the bug in it."""
    path = root / "wargamed" / "src" / bug.file
    text = path.read_text()
    if text.count(bug.good) != 1:
        sys.exit(f"{bug.file} should have this once: {bug.good}")
    return path, text.replace(bug.good, bug.bad)


def catch(bug: Bug) -> str | None:
    """Plants one bug, and takes it out again."""
    path, bad_text = planted(bug, COPY)
    good_text = path.read_text()
    path.write_text(bad_text)
    caught = failure(bug.test)
    path.write_text(good_text)
    return caught


def main() -> int:
    """Fails if a bug goes unnoticed."""
    for bug in BUGS:
        planted(bug, ROOT)
    if sys.argv[1:] == ["--check"]:
        return 0
    words = sys.argv[1:] or [""]
    bugs = [bug for bug in BUGS if any(word in bug.name for word in words)]
    if not bugs:
        sys.exit("no bug has such a name")
    copy_source()
    for test in sorted({bug.test for bug in bugs}):
        if complaint := failure(test):
            sys.exit(f"it fails with no bug planted: {complaint}")
    missed = 0
    for bug in bugs:
        caught = catch(bug)
        missed += caught is None
        print(f"{bug.name}\n    {caught or 'MISSED'}", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
