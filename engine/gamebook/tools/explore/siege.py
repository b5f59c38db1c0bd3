"""Searching afresh from the states that are nearest to opening a guard.

The main archive keeps the quickest game to each thing, and so never one that has done two hard things. A
siege has an archive for each distance from its guard. When a game has done the first thing, all is new again.
"""

from __future__ import annotations

from collections import Counter

from .archive import Archive
from .gauge import Test
from .scout import Scout
from .walker import Node

_LEVELS = 5  # the nearest gaps that are kept
_FAVOUR = 1.7  # each gets so many times the moves of the next


class Siege:
    def __init__(self, scout: Scout, tests: list[Test]) -> None:
        self.scout, self.tests = scout, tests
        self._archives: dict[float, Archive] = {}  # by gap
        self._spent: Counter[float] = Counter()  # moves

    def consider(self, node: Node, was_just_made: bool = True) -> bool:
        """Keep a state. Is it new in some way, among those that are as near?"""
        scout, archives = self.scout, self._archives
        gap = round(scout.gauge.gap(node.state, node.seat, self.tests), 3)
        if gap not in archives:
            if len(archives) == _LEVELS:
                if gap > max(archives):
                    return False
                del archives[max(archives)]
            archives[gap] = Archive(scout.random)
        archive, before = archives[gap], len(archives[gap])
        where = node.page, scout.roads.where(node)
        archive.keep("place", (where, node.place[1][-1:], frozenset(scout.gauge.failing)), node)
        if was_just_made:
            archive.consider_changes(scout.walker.origin, node, scout.changes)
        return len(archive) > before

    def start(self) -> tuple[float, Node]:
        """Return a state to go on from, after its gap."""
        ranked = enumerate(sorted(self._archives))
        _, gap = min(ranked, key=lambda each: (self._spent[each[1]] + 30) * _FAVOUR ** each[0])
        return gap, self._archives[gap].little_tried()

    def charge(self, gap: float, moves: int) -> None:
        self._spent[gap] += moves + 1
