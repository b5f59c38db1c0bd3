"""Every course that a fight can take, as a graph of rolls and choices."""

from __future__ import annotations

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from ...runtime.machine.stops import Chance
from .cells import CONTROL
from .plain import plain_answer
from .stretches import CHOICE, OVER, ROLL, ROUND, Stretches

_ROLLS_IN_A_THROW = 8
_BRANCHES_PER_EDGE, _BRANCHES_PER_NODE, _BRANCHES_PER_WAY = 0.05, 0.3, 0.05


class Throw(NamedTuple):
    """A roll, and the rolls that follow it before anything is changed."""

    touched: int
    steps: list[tuple[int, int]]  # for each successor: the bits that it keeps, and those that it sets
    weights: list[int]
    whole: int
    chances: list[float]


class Course:
    """Node 0 is the rolling of the first values."""

    def __init__(self, stretches: Stretches, openings: dict[int, Fraction], plain: list[str]) -> None:
        self.stretches, self.openings, self._preferred = stretches, openings, plain
        self.hidden = False  # a secret roll was met
        self._throws: dict[int, dict[int, dict[int, Throw]]] = {}  # by control, mask and masked bits

    def explore(self, every_choice: bool) -> None:
        stretches = self.stretches
        self.keys, self._numbers = [-1], dict[int, int]()
        self.successors = [[self._node(key) for key in self.openings]]
        whole = lcm(*(chance.denominator for chance in self.openings.values()))
        self.throws = {0: _throw(0, [], [int(chance * whole) for chance in self.openings.values()])}
        self.plain: dict[int, int] = {}  # at each choice, the successor that plain play takes
        self.ends: list[int] = []
        numbers = self._numbers
        while (node := len(self.successors)) < len(self.keys):
            key = self.keys[node]
            sort = stretches.controls[key & CONTROL].sort
            if sort == ROLL:
                throw = self.throws[node] = self._throw_at(key, _ROLLS_IN_A_THROW)
                reached = [key & kept | put for kept, put in throw.steps]
            elif sort == CHOICE:
                answers = stretches.answers(key)
                plain = plain_answer(answers, self._preferred)
                taken = range(len(answers)) if every_choice else [plain]
                reached = [stretches.follow(key, position)[0] for position in taken]
                self.plain[node] = self._node(reached[plain if every_choice else 0])
            elif sort == OVER:
                reached = []
                self.ends.append(node)
            else:
                reached = [stretches.follow(key, None)[0]]
                self.throws[node] = _CERTAIN
            self.successors.append([numbers.get(each) or self._node(each) for each in reached])
            stretches.budget.spend(_BRANCHES_PER_NODE + _BRANCHES_PER_EDGE * len(reached))

    def _node(self, key: int) -> int:
        """The start of a round shares the node of the roll or the choice that it leads to."""
        if key not in self._numbers:
            controls, target = self.stretches.controls, key
            if controls[key & CONTROL].sort == ROUND:
                onward = self.stretches.follow(key, None)[0]
                target = key if controls[onward & CONTROL].sort == ROUND else onward
            if target not in self._numbers:
                self._numbers[target] = len(self.keys)
                self.keys.append(target)
            self._numbers[key] = self._numbers[target]
        return self._numbers[key]

    def _throw_at(self, key: int, rolls: int) -> Throw:
        known = self._throws.setdefault(key & CONTROL, {})
        for mask, by_bits in known.items():
            if throw := by_bits.get(key & mask):
                return throw
        stretches, controls = self.stretches, self.stretches.controls
        chance, ways = controls[key & CONTROL].at.stop, stretches.ways(key)
        self.hidden = self.hidden or (isinstance(chance, Chance) and chance.secret)
        stretches.budget.spend(_BRANCHES_PER_WAY * len(ways))
        touched, stopped, going_on = 0, dict[int, int](), dict[int, int]()
        for way, weight in ways.items():
            reached, looked_at, changed = stretches.follow(key, way)
            touched |= looked_at
            goes_on = rolls > 1 and not changed and controls[reached & CONTROL].sort == ROLL
            group = going_on if goes_on else stopped
            group[reached] = group.get(reached, 0) + weight
        later = {reached: self._throw_at(reached, rolls - 1) for reached in going_on}
        scale = lcm(*(each.whole for each in later.values()))
        weights = {reached: weight * scale for reached, weight in stopped.items()}
        for reached, each in later.items():
            touched |= each.touched
            share = going_on[reached] * scale // each.whole
            stretches.budget.spend(_BRANCHES_PER_EDGE * len(each.steps))
            for (kept, put), weight in zip(each.steps, each.weights, strict=True):
                final = reached & kept | put
                weights[final] = weights.get(final, 0) + share * weight
        steps = [
            (controls[final & CONTROL].live & ~touched, final & (touched | CONTROL)) for final in weights
        ]
        throw = known.setdefault(touched, {})[key & touched] = _throw(touched, steps, list(weights.values()))
        return throw


def _throw(touched: int, steps: list[tuple[int, int]], weights: list[int]) -> Throw:
    whole = sum(weights)
    return Throw(touched, steps, weights, whole, [weight / whole for weight in weights])


_CERTAIN = _throw(0, [], [1])
