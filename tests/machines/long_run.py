"""`python tests/machines/long_run.py 10000`: so many random games of the bundled books, on both machines."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent))

from gamebook import load
from gamebook.books import shelf
from machines.comparison import JavaScript

BATCH = 100  # games of one book
LONG_GAMES = 0.1  # their share
program = cache(load)
javascript = cache(JavaScript)  # one for each worker, as Node.js is slow until it has warmed up


def play(book, seeds, options):
    counts, differences = Counter(), []
    for seed in seeds:
        moves = options.long_moves if Random(f"length {seed}").random() < LONG_GAMES else options.moves
        try:
            table = javascript().check_random_game(program(book), seed, moves, options.details_every)
        except AssertionError as difference:
            differences.append(f"game {seed}: {difference}")
        else:
            counts.update(move for move, _, _ in table.moves)
            counts["detailed"] += sum(in_detail for _, _, in_detail in table.moves)
            counts["ended"] += bool(table.game and table.game.scene.ending)
    return counts, differences


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--moves", type=int, default=40, help="the most in a game (%(default)s)")
    parser.add_argument(
        "--long-moves", type=int, default=250, help="the most in one game in ten (%(default)s)"
    )
    parser.add_argument(
        "--details-every",
        type=int,
        default=25,
        metavar="N",
        help="compare chances, sheets, foes, stats, packs and open appendices after one move in N "
        "(%(default)s); the text, rolls, choices and generator are compared after every move",
    )
    options = parser.parse_args()
    books = [book.name for book in shelf.bundled()]
    games = range(options.first, options.first + options.games)
    began, counts, differing = time.monotonic(), Counter(), 0
    with ProcessPoolExecutor() as pool:
        jobs, stride = [], BATCH * len(books)
        for start in range(0, len(games), stride):
            for position, book in enumerate(books):
                seeds = [game for game in games[start : start + stride] if game % len(books) == position]
                jobs.append(pool.submit(play, book, seeds, options))
        for job in jobs:
            more, differences = job.result()
            counts += more
            differing += len(differences)
            for difference in differences:
                print(difference, flush=True)
            print(f"{counts['begin']:,} games agree so far", file=sys.stderr)
    ended, detailed = counts.pop("ended", 0), counts.pop("detailed", 0)
    print(f"{len(games):,} games in {time.monotonic() - began:.0f} s: {differing:,} differ, {ended:,} ended.")
    print(f"{counts.total():,} moves agree:", ", ".join(f"{n:,} {move}" for move, n in counts.most_common()))
    print(f"Chances, sheets and the other details were compared after {detailed:,} of them.")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main())
