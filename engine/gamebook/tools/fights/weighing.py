"""The best choices in a fight's graph, and where a way of playing ends up, in fractions or in floats."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from operator import mul
from typing import NamedTuple

from ...runtime.odds.chains import NEVER, components
from .course import Course
from .cycles import OUT, Cycle, Number, Row

_BETTER = 1 + 1e-12  # a float must beat another by more than rounding could


class _Loop(NamedTuple):
    """A component of the graph in which play can go round."""

    places: dict[int, int]  # of its nodes, from 0
    deciding: list[int]  # those that are choices
    cycles: dict[tuple[int, ...], Cycle]  # by the place that each choice leads to; shared by loops alike


class Weighing:
    def __init__(self, course: Course, in_fractions: bool) -> None:
        self.successors, self.choices = course.successors, course.plain
        self._spend = course.stretches.budget.spend
        self._zero: Number = Fraction(0) if in_fractions else 0.0
        self._one: Number = Fraction(1) if in_fractions else 1.0
        self._better = 1 if in_fractions else _BETTER
        self._chances: list[Sequence[Number]] = [()] * len(self.successors)
        for node, throw in course.throws.items():
            self._chances[node] = (
                [Fraction(weight, throw.whole) for weight in throw.weights] if in_fractions else throw.chances
            )
        self._shapes: dict[Hashable, dict[tuple[int, ...], Cycle]] = {}
        self._order: list[int | _Loop] = []  # each after all that it leads to
        for nodes in components([0], self.successors.__getitem__):
            if len(nodes) > 1 or nodes[0] in self.successors[nodes[0]]:
                self._order.append(self._loop(sorted(nodes, key=course.keys.__getitem__)))
            else:
                self._order.append(nodes[0])

    def _loop(self, nodes: list[int]) -> _Loop:
        places = {node: place for place, node in enumerate(nodes)}
        deciding = [node for node in nodes if node in self.choices]
        shape = [
            (place, places[target], chance)
            for place, node in enumerate(nodes)
            for target, chance in zip(self.successors[node], self._chances[node], strict=False)
            if target in places
        ]
        name = len(nodes), *shape, *[places[node] for node in deciding]
        return _Loop(places, deciding, self._shapes.setdefault(name, {}))

    def _cycle(self, loop: _Loop, policy: dict[int, int]) -> Cycle:
        places = loop.places
        moves = tuple([places.get(policy[node], OUT) for node in loop.deciding])
        if moves not in loop.cycles:
            rows: list[Row] = []
            for node in places:
                row: Row = {places.get(policy[node], OUT): self._one} if node in policy else {}
                for target, chance in zip(self.successors[node], self._chances[node], strict=False):
                    place = places.get(target, OUT)
                    row[place] = row.get(place, 0) + chance
                rows.append(row)
            loop.cycles[moves] = Cycle(rows, self._spend)
        return loop.cycles[moves]

    def best_play(self, goals: set[int]) -> dict[int, int]:
        """Return the successor to take at each choice. Of equally good ones, the earlier is taken."""
        value: list[Number] = [self._zero] * len(self.successors)
        policy: dict[int, int] = {}
        worth = value.__getitem__
        for node in self._order:
            if isinstance(node, _Loop):
                self._improve(node, value, policy)
            elif chances := self._chances[node]:
                value[node] = sum(map(mul, chances, map(worth, self.successors[node])))
            elif successors := self.successors[node]:
                policy[node] = self._best(successors, successors[0], worth)
                value[node] = value[policy[node]]
            elif node in goals:
                value[node] = self._one
        return policy

    def _best(self, successors: list[int], so_far: int, worth: Callable[[int], Number]) -> int:
        enough = max(map(worth, successors)) / self._better
        return (
            so_far if worth(so_far) >= enough else next(each for each in successors if worth(each) >= enough)
        )

    def _improve(self, loop: _Loop, value: list[Number], policy: dict[int, int]) -> None:
        """Policy iteration. A choice changes only for a better, so a free loop never seems progress."""
        places, worth = loop.places, value.__getitem__
        # The loop's own nodes are worth nothing as yet, so these sums count only the ways out.
        gains = [sum(map(mul, self._chances[node], map(worth, self.successors[node]))) for node in places]
        for node in loop.deciding:  # start with a way out, so that a hopeless fight still ends
            moves = self.successors[node]
            policy[node] = next((move for move in moves if move not in places), moves[0])
        improved = True
        while improved:
            for node in loop.deciding:
                gains[places[node]] = self._zero if policy[node] in places else value[policy[node]]
            for node, found in zip(places, self._cycle(loop, policy).values(gains), strict=True):
                value[node] = found
            improved = False
            for node in loop.deciding:
                best = self._best(self.successors[node], policy[node], worth)
                improved, policy[node] = improved or best != policy[node], best

    def endings(self, policy: dict[int, int]) -> Row:
        """Return the chance of finishing at each node, or of NEVER."""
        mass: list[Number] = [self._zero] * len(self.successors)
        mass[0] = self._one
        found: Row = {}

        def share_out(node: int, times: Number) -> None:
            if node in policy:
                mass[policy[node]] += times
            elif chances := self._chances[node]:
                for target, chance in zip(self.successors[node], chances, strict=True):
                    mass[target] += times * chance
            else:
                found[node] = times

        for each in reversed(self._order):
            if not isinstance(each, _Loop):
                if mass[each]:
                    share_out(each, mass[each])
            elif any(arriving := [mass[node] for node in each.places]):
                visits, trapped = self._cycle(each, policy).visits(arriving)
                if trapped:
                    found[NEVER] = found.get(NEVER, 0) + trapped
                for node, times in zip(each.places, visits, strict=True):
                    if times:  # what this gives to the loop's own nodes is not looked at again
                        share_out(node, times)
        return found
