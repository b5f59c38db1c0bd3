"""The best choices in a fight's graph, and where a way of playing ends up.

It works alike in fractions and in floats. Nothing is subtracted, so floats keep their precision even in
a cycle with a very rare way out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from operator import mul
from typing import Any, TypeAlias

from ...runtime.odds.chains import NEVER, components
from .course import Course

Number: TypeAlias = Any  # a Fraction or a float, the same throughout
Row: TypeAlias = dict[int, Number]
_BETTER = 1 + 1e-12  # a float must beat another by more than rounding could
_GAINED, _LOST = -2, -3


class Weighing:
    def __init__(self, course: Course, in_fractions: bool) -> None:
        self.successors, self.choices = course.successors, course.plain
        self._spend = course.stretches.budget.spend
        self._one: Number = Fraction(1) if in_fractions else 1.0
        self._better = 1 if in_fractions else _BETTER
        self._chances: dict[int, Sequence[Number]] = {
            node: [Fraction(weight, throw.whole) for weight in throw.weights]
            if in_fractions
            else throw.chances
            for node, throw in course.throws.items()
        }
        self._components = components([0], self.successors.__getitem__)

    def best_play(self, goals: set[int]) -> dict[int, int]:
        """Return the successor to take at each choice. Of equally good ones, the earlier is taken."""
        value: list[Number] = [0 * self._one] * len(self.successors)
        policy: dict[int, int] = {}
        worth = value.__getitem__
        for nodes in self._components:
            node, successors = nodes[0], self.successors[nodes[0]]
            if len(nodes) > 1 or node in successors:
                self._improve(nodes, value, policy)
            elif node in self.choices:
                policy[node] = self._best(successors, successors[0], worth)
                value[node] = value[policy[node]]
            elif successors:
                value[node] = sum(map(mul, self._chances[node], map(worth, successors)))
            elif node in goals:
                value[node] = self._one
        return policy

    def _best(self, successors: list[int], so_far: int, worth: Callable[[int], Number]) -> int:
        best = max(successors, key=worth)
        return best if worth(best) > worth(so_far) * self._better else so_far

    def _improve(self, nodes: list[int], value: list[Number], policy: dict[int, int]) -> None:
        """Policy iteration. A choice changes only for a better, so a free loop never seems progress."""
        inside, deciding = set(nodes), [node for node in nodes if node in self.choices]
        rolls: dict[int, Row] = {}
        for node in nodes:
            if node not in self.choices:
                row = rolls[node] = {_GAINED: 0, _LOST: 0}
                for target, chance in zip(self.successors[node], self._chances[node], strict=True):
                    if target in inside:
                        row[target] = row.get(target, 0) + chance
                    else:
                        row[_GAINED] += chance * value[target]
                        row[_LOST] += chance * (1 - value[target])
        for node in deciding:  # start with a way out, so that a hopeless fight still ends
            moves = self.successors[node]
            policy[node] = next((move for move in moves if move not in inside), moves[0])
        improved = True
        while improved:
            rows: dict[int, Row] = {}
            for node in deciding:
                move = policy[node]
                rows[node] = (
                    {move: self._one} if move in inside else {_GAINED: value[move], _LOST: 1 - value[move]}
                )
            rows.update((node, dict(row)) for node, row in rolls.items())
            for node in reversed(self._eliminate(rows, nodes)):
                known = (
                    p if t == _GAINED else p * value[t]
                    for t, p in rows[node].items()
                    if t >= 0 or t == _GAINED
                )
                value[node] = sum(known, 0 * self._one)
            improved = False
            for node in deciding:
                best = self._best(self.successors[node], policy[node], value.__getitem__)
                improved, policy[node] = improved or best != policy[node], best

    def _eliminate(self, rows: dict[int, Row], nodes: list[int]) -> list[int]:
        """Gaussian elimination, in place. Return an order in which no row refers to an earlier node."""
        entering: dict[int, set[int]] = {node: set() for node in nodes}
        for source, row in rows.items():
            for target in row.keys() & entering.keys():
                entering[target].add(source)
        # Taking the least connected first keeps the rows short.
        order = sorted(nodes, key=lambda node: len(entering[node]) * len(rows[node]))
        done: set[int] = set()
        for node in order:
            row = rows[node]
            if row.pop(node, None):
                leaving = sum(row.values())
                row = rows[node] = {t: p / leaving for t, p in row.items()} if leaving else {NEVER: self._one}
            done.add(node)
            sources = entering.pop(node) - done
            self._spend(len(sources) * len(row) / 200)
            for source in sources:
                into = rows[source]
                through = into.pop(node)
                for target, p in row.items():
                    into[target] = into.get(target, 0) + through * p
                    if target in entering:
                        entering[target].add(source)
        return order

    def endings(self, policy: dict[int, int]) -> Row:
        """Return the chance of finishing at each node, or of NEVER."""
        mass: Row = {0: self._one}

        def following(node: int) -> list[int]:
            return [policy[node]] if node in policy else self.successors[node]

        def edges(node: int) -> zip[tuple[int, Number]]:
            return zip(following(node), self._chances.get(node, [self._one]), strict=True)

        for nodes in reversed(components([0], following)):
            if not following(nodes[0]):
                continue
            is_cycle = len(nodes) > 1 or nodes[0] in following(nodes[0])
            arriving = {node: mass.pop(node) for node in nodes if node in mass}
            if is_cycle:
                # Each node's ways out count as one exit, named for the node, and are shared out afterwards.
                inside, rows = set(nodes), {_GAINED: arriving}
                leaving: Row = {}
                for node in nodes:
                    row = rows[node] = {}
                    for target, chance in edges(node):
                        place = target if target in inside else _LOST - node
                        row[place] = row.get(place, 0) + chance
                    leaving[node] = row.get(_LOST - node)
                self._eliminate(rows, nodes)
                if NEVER in rows[_GAINED]:
                    mass[NEVER] = mass.get(NEVER, 0) + rows[_GAINED].pop(NEVER)
                arriving = {_LOST - out: p / leaving[_LOST - out] for out, p in rows[_GAINED].items() if p}
            for node, times in arriving.items():
                for target, chance in edges(node):
                    if not is_cycle or target not in inside:
                        mass[target] = mass.get(target, 0) + times * chance
        return mass
