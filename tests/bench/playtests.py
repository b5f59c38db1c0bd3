"""`gamebook playtest` beside another checkout's, in one process each, on that checkout's books."""

import json
import os
import sys
from pathlib import Path

from processes import run, verdict

HERE = Path(__file__).parents[2]
SAME = ("outcomes", "length", "deaths", "unfinished_at", "unreached", "errors")
GAMES, ERRANT_GAMES = 1000, 200


def playtest(checkout, book, games, home):
    """Return the CPU time of the whole command, and what it found."""
    path = os.pathsep.join(str(checkout / folder) for folder in ("engine", "grammar", "story"))
    command = sys.executable, "-m", "gamebook", "playtest", book, "--json", "--jobs=1", f"--runs={games}"
    before = os.times()
    report = json.loads(run(*command, PYTHONPATH=path, GAMEBOOK_HOME=home).output)
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return seconds, [report[key] for key in SAME]


def compare_on(book, other, work):
    games = ERRANT_GAMES if book.name == "errant" else GAMES
    playtest(other, book, 1, work / "theirs")  # so that each has the book compiled
    playtest(HERE, book, 1, work / "ours")
    before, found = playtest(HERE, book, games, work / "ours")
    theirs, expected = playtest(other, book, games, work / "theirs")
    ours = (before + playtest(HERE, book, games, work / "ours")[0]) / 2  # the machine's speed drifts
    print(
        f"    {book.name}: {games} games in {ours:.1f} s against {theirs:.1f} s, "
        f"{theirs / ours:.1f} times as fast, with {'the same' if found == expected else 'OTHER'} findings: "
        f"{verdict(theirs >= 3 * ours and found == expected)}"
    )


def measure(work, other):
    if other is None:
        print("Playtests: skipped; name a checkout to compare with in --against")
        return
    print(f"Playtests, in CPU time, beside {other}")
    for manifest in sorted(other.resolve().glob("story/gamebook_story/*/book.yaml")):
        compare_on(manifest.parent, other.resolve(), work)
