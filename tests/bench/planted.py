"""Faults planted in a copy of `sea`, each behind an item and a rare roll: `explore` beside `playtest`.

Run it as `python tests/bench/planted.py MOVES`. `playtest` gets as much CPU time as `explore` took.
"""

import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.tools import playtest
from gamebook.tools.explore import crew
from gamebook.tools.explore.findings import Findings

PLACES = {  # a page or a rule, and the item that its fault needs
    "page belfry": "clapper",
    "rule hear_offer": "hush_wax",
    "rule pass_doorward": "jersey",
    "rule whale_ride": "peal",
    "rule rob_treasury": "thunderstone",
    "rule audience": "pearl",
    "rule tea_stall": "grog",
    "rule face_ape": "storm_wool",
    "rule rob_bees": "kelpie_strand",
    "rule climb_stair": "sea_ring",
}


def plant(folder):
    shutil.copytree(sources.find("sea").folder, folder)
    planted = 0
    for file in folder.glob("*.book"):
        text = file.read_text(encoding="utf-8")
        for place, item in PLACES.items():
            fault = f"    ~ if has {item} and 3d6 == 18: ~ gold = 1 / (turn - turn)\n"
            text, count = re.subn(rf"^({place}\b.*\n)", rf"\1{fault}", text, flags=re.MULTILINE)
            planted += count
        file.write_text(text, encoding="utf-8")
    assert planted == len(PLACES)


def main(moves):
    with tempfile.TemporaryDirectory() as scratch:
        plant(folder := Path(scratch, "sea"))
        analysis, found, began = analyse(sources.find(folder)), Findings(), time.process_time()
        crew.explore(
            analysis.playable(), crew.Plan(analysis.book, 0, 0, [1], 1, moves), found, lambda _: True
        )
        seconds = time.process_time() - began
        faults = sum(aim.sort == "fault" for aim in found.examples)
        print(f"explore: {faults} of {len(PLACES)} in {seconds:.0f} s", flush=True)
        for name, strategy in (("playtest", None), ("with the strategy", str(folder / "strategy.yaml"))):
            met, games, until = set(), 0, time.process_time() + seconds
            while time.process_time() < until:
                plan = playtest.Plan(
                    analysis.book, runs=25, steps=2000, seed=games, strategy=strategy, jobs=1
                )
                met.update(playtest.playtest(analysis, plan).faults)
                games += plan.runs
            print(f"{name}: {len(met)} in {games} games", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
