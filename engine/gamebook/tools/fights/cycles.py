"""The equations of a cycle in a fight's graph: the rounds in which nobody is hurt, say.

The same cycle comes again for each number of wounds, with only its ways out leading elsewhere, so it is
eliminated once and then used for them all. Nothing is subtracted, so floats keep their precision even
where a way out is very rare.
"""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from operator import mul
from typing import TypeAlias

Number: TypeAlias = Fraction | float  # one or the other throughout
Row: TypeAlias = dict[int, Number]  # the chance of going to each node of the cycle, or OUT
OUT = -1


class Cycle:
    """Gaussian elimination, of nodes that are numbered from 0."""

    def __init__(self, rows: list[Row], spend: Callable[[float], None]) -> None:
        entering: list[set[int]] = [set() for _ in rows]
        for source, row in enumerate(rows):
            for target in row.keys() - {OUT}:
                entering[target].add(source)
        # Taking the least connected first keeps the rows short.
        order = sorted(range(len(rows)), key=lambda node: len(entering[node]) * len(rows[node]))
        # Each term is (node, other, factor), in the order of elimination.
        self._into: list[tuple[int, int, Number]] = []  # visits to the node, for each step from the other
        self._onward: list[tuple[int, int, Number]] = []  # the chance that the node leads on to the other
        self._repeats: list[Number] = [0] * len(rows)  # visits to a node, for each time that it is come to
        self._traps: list[int] = []  # nodes that play never leaves behind
        done: set[int] = set()
        for node in order:
            row = rows[node]
            row.pop(node, None)
            if leaving := sum(row.values()):
                self._repeats[node] = 1 / leaving
                row = {target: chance / leaving for target, chance in row.items()}
            else:
                self._traps.append(node)
                row = {OUT: 1}
            self._onward += [(node, target, chance) for target, chance in row.items() if target != OUT]
            done.add(node)
            sources = entering[node] - done
            spend(len(sources) * len(row) / 200)
            for source in sources:
                into = rows[source]
                through = into.pop(node)
                self._into.append((node, source, through * self._repeats[node]))
                for target, chance in row.items():
                    into[target] = into.get(target, 0) + through * chance
                    if target != OUT:
                        entering[target].add(source)

    def values(self, gains: list[Number]) -> list[Number]:
        """Return each node's worth, given what each gains at one step by its ways out."""
        found = gains.copy()
        for node, source, factor in self._into:
            found[source] += factor * found[node]
        found = list(map(mul, found, self._repeats))
        for node, target, chance in reversed(self._onward):
            found[node] += chance * found[target]
        return found

    def visits(self, arriving: list[Number]) -> tuple[list[Number], Number]:
        """Return how often each node is visited by play that leaves, and the chance of staying for ever."""
        found = arriving.copy()
        for node, target, chance in self._onward:
            found[target] += chance * found[node]
        trapped = sum(found[node] for node in self._traps)
        found = list(map(mul, found, self._repeats))
        for node, source, factor in reversed(self._into):
            found[node] += factor * found[source]
        return found, trapped
