"""What to say of a book that is too large to solve: how simulated games fare."""

from __future__ import annotations

import os
from math import sqrt
from time import monotonic

from ...compiler.build import Analysis
from ..playtest import Plan, playtest
from .report import Estimate
from .witness import Start

_GAMES, _BATCH, _STEPS = 400, 20, 2_000
_SECONDS = 15  # for each way of playing; a long book gets fewer games, and a wider margin


def estimates(analysis: Analysis, start: Start) -> list[Estimate]:
    strategy = os.path.join(analysis.book.folder, "strategy.yaml")
    found = []
    for play, path in {"random": None, "strategy.yaml": strategy}.items():
        if path and not os.path.isfile(path):
            continue
        games, wins, deadline = 0, 0, monotonic() + _SECONDS
        while games < _GAMES and monotonic() < deadline:
            plan = Plan(
                analysis.book,
                runs=_BATCH,
                steps=_STEPS,
                seed=games,
                players=1,
                strategy=path,
                jobs=1,
                at=start.at,
                stats=start.stats,
                items=tuple(start.items),
            )
            games, wins = games + _BATCH, wins + playtest(analysis, plan).outcomes["win"]
        rate = wins / games
        # At 95% confidence. The second term is for no wins, or all.
        margin = max(1.96 * sqrt(rate * (1 - rate) / games), 3 / games)
        found.append(Estimate(play=play, games=games, win=rate, margin=margin))
    return found
