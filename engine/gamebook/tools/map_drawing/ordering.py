"""Which arrows should run down the picture, so that it reads from the start towards the endings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import isqrt

from ..page_map import Node

_DEEPEST = 60  # rows of pages; a deeper map is folded into columns


class Ordering:
    def __init__(self, start: str, pairs: Iterable[tuple[Node, Node]]) -> None:
        self._onward: dict[Node, list[Node]] = defaultdict(list)
        for source, target in pairs:
            if source != target:
                self._onward[source].append(target)
        self._depths = self._distances(start)
        self._places = self._sorted()
        deepest = max(self._depths.values())
        self._rows = isqrt(deepest) if deepest > _DEEPEST else deepest + 1

    def returns(self, source: Node, target: Node) -> bool:
        """Whether an arrow closes a ring, going back towards the start."""
        return source in self._places and self._places[target] < self._places[source]

    def changes_column(self, source: Node, target: Node) -> bool:
        return self._depths.get(source, 0) // self._rows != self._depths.get(target, 0) // self._rows

    def _distances(self, start: str) -> dict[Node, int]:
        found: list[Node] = [start]
        depths = {found[0]: 0}
        for node in found:
            for target in self._onward[node]:
                if target not in depths:
                    depths[target] = depths[node] + 1
                    found.append(target)
        return depths

    def _sorted(self) -> dict[Node, int]:
        """Sort topologically, and break each ring at the page that is nearest to the start."""
        waiting = Counter(target for node in self._depths for target in self._onward[node])
        places: dict[Node, int] = {}
        for nearest in self._depths:
            ready = [nearest]
            for node in ready:
                if node not in places:
                    places[node] = len(places)
                    waiting.subtract(self._onward[node])
                    ready += [target for target in self._onward[node] if not waiting[target]]
        return places
