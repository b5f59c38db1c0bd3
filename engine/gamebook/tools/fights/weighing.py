"""The best choices in a fight's graph, and where a way of playing ends up, in fractions or in floats."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

from ...runtime.odds.chains import NEVER
from .cycles import OUT, Cycle, Number, Row
from .network import Loop, Network

_BETTER = 1 + 1e-12  # a float must beat another by more than rounding could


class Weighing:
    def __init__(self, network: Network, in_fractions: bool, spend: Callable[[float], None]) -> None:
        self._exits, self._order, self._spend = network.exits, network.order, spend
        self._zero: Number = Fraction(0) if in_fractions else 0.0
        self._one: Number = Fraction(1) if in_fractions else 1.0
        self._better = 1 if in_fractions else _BETTER

    def _cycle(self, loop: Loop, shift: int, policy: dict[int, int]) -> Cycle:
        places = loop.places
        moves = tuple([places.get(policy[node + shift] - shift, OUT) for node in loop.deciding])
        if moves not in loop.cycles:
            chosen = dict(zip(loop.deciding, moves, strict=True))
            rows: list[Row] = []
            for node in places:
                row: Row = {chosen[node]: self._one} if node in chosen else {}
                for offset, chance in self._exits[node + shift].chances:
                    place = places.get(node + offset, OUT)
                    row[place] = row.get(place, 0) + chance
                rows.append(row)
            loop.cycles[moves] = Cycle(rows, self._spend)
        return loop.cycles[moves]

    def best_play(self, goals: set[int]) -> dict[int, int]:
        """Return the node to go to at each choice. Of equally good ones, the earlier is taken."""
        exits, zero = self._exits, self._zero
        value: list[Number] = [zero] * len(exits)
        policy: dict[int, int] = {}
        for shift, parts in self._order:
            for part in parts:
                if not isinstance(part, int):
                    self._improve(part, shift, value, policy)
                    continue
                node = part + shift
                if chances := exits[node].chances:
                    total = zero
                    for offset, chance in chances:
                        total += chance * value[node + offset]
                    value[node] = total
                elif answers := exits[node].answers:
                    policy[node] = self._best(node, node + answers[0], value)
                    value[node] = value[policy[node]]
                elif node in goals:
                    value[node] = self._one
        return policy

    def _best(self, node: int, so_far: int, value: list[Number]) -> int:
        answers, most = self._exits[node].answers, self._zero
        for offset in answers:
            if value[node + offset] > most:
                most = value[node + offset]
        enough = most / self._better
        if value[so_far] >= enough:
            return so_far
        return next(node + offset for offset in answers if value[node + offset] >= enough)

    def _improve(self, loop: Loop, shift: int, value: list[Number], policy: dict[int, int]) -> None:
        """Policy iteration. A choice changes only for a better, so a free loop never seems progress."""
        exits, places, zero = self._exits, loop.places, self._zero
        nodes, gains = [node + shift for node in places], []
        for node in nodes:  # they are worth nothing as yet, so these sums count only the ways out
            total = zero
            for offset, chance in exits[node].away:
                total += chance * value[node + offset]
            gains.append(total)
        for place, target, chance in loop.leaving:
            gains[place] += chance * value[target + shift]
        deciding = [(node + shift, places[node]) for node in loop.deciding]
        for node, _ in deciding:  # start with a way out, so that a hopeless fight still ends
            answers = exits[node].answers
            policy[node] = node + answers[0]
            for offset in answers:
                if node + offset - shift not in places:
                    policy[node] = node + offset
                    break
        improved = True
        while improved:
            for node, place in deciding:
                gains[place] = zero if policy[node] - shift in places else value[policy[node]]
            for node, found in zip(nodes, self._cycle(loop, shift, policy).values(gains), strict=True):
                value[node] = found
            improved = False
            for node, _ in deciding:
                best = self._best(node, policy[node], value)
                improved, policy[node] = improved or best != policy[node], best

    def endings(self, policy: dict[int, int]) -> Row:
        """Return the chance of finishing at each node, or of NEVER."""
        exits = self._exits
        mass: list[Number] = [self._zero] * len(exits)
        mass[0] = self._one
        found: Row = {}

        for shift, parts in reversed(self._order):
            for part in reversed(parts):
                if not isinstance(part, int):
                    if trapped := self._pass_through(part, shift, mass, policy):
                        found[NEVER] = found.get(NEVER, 0) + trapped
                elif times := mass[node := part + shift]:
                    if chances := exits[node].chances:
                        for offset, chance in chances:
                            mass[node + offset] += times * chance
                    elif node in policy:
                        mass[policy[node]] += times
                    else:
                        found[node] = times
        return found

    def _pass_through(self, loop: Loop, shift: int, mass: list[Number], policy: dict[int, int]) -> Number:
        """Share out all that has come to a loop among its ways out. Return what stays in it for ever.

        Whatever this gives to the loop's own nodes is not looked at again.
        """
        exits, nodes = self._exits, [node + shift for node in loop.places]
        if not any(arriving := [mass[node] for node in nodes]):
            return 0
        visits, trapped = self._cycle(loop, shift, policy).visits(arriving)
        for node, times in zip(nodes, visits, strict=True):
            if times:
                for offset, chance in exits[node].away:
                    mass[node + offset] += times * chance
        for place, target, chance in loop.leaving:
            mass[target + shift] += visits[place] * chance
        for node in loop.deciding:
            mass[policy[node + shift]] += visits[loop.places[node]]
        return trapped
