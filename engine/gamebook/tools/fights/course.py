"""Every course that a fight can take, as a graph of rolls and choices."""

from __future__ import annotations

from fractions import Fraction
from math import lcm

from .cells import CONTROL
from .controls import CHOICE, OVER, ROLL, ROUND
from .plain import plain_answer
from .stretches import Stretches
from .throws import CERTAIN, Throws, throw_of

_BRANCHES_PER_EDGE, _BRANCHES_PER_NODE = 0.05, 0.3


class Course:
    """Node 0 is the rolling of the first values."""

    def __init__(self, stretches: Stretches, openings: dict[int, Fraction], plain: list[str]) -> None:
        self.stretches, self.openings, self._preferred = stretches, openings, plain
        self._throws = Throws(stretches)

    @property
    def hidden(self) -> bool:
        return self._throws.hidden

    def explore(self, every_choice: bool) -> None:
        stretches = self.stretches
        self.keys, self._numbers = [-1], dict[int, int]()
        self.successors = [[self._node(key) for key in self.openings]]
        whole = lcm(*(chance.denominator for chance in self.openings.values()))
        self.throws = {0: throw_of(0, [], [int(chance * whole) for chance in self.openings.values()])}
        self.plain: dict[int, int] = {}  # at each choice, the successor that plain play takes
        self.ends: list[int] = []
        numbers = self._numbers
        while (node := len(self.successors)) < len(self.keys):
            key = self.keys[node]
            sort = stretches.controls[key & CONTROL].sort
            if sort == ROLL:
                throw = self.throws[node] = self._throws.at(key)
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
                reached = [stretches.begin_round(key)]
                self.throws[node] = CERTAIN
            self.successors.append([numbers.get(each) or self._node(each) for each in reached])
            stretches.budget.spend(_BRANCHES_PER_NODE + _BRANCHES_PER_EDGE * len(reached))

    def _node(self, key: int) -> int:
        """The start of a round shares the node of the roll or the choice that it leads to."""
        if key not in self._numbers:
            controls, target = self.stretches.controls, key
            if controls[key & CONTROL].sort == ROUND:
                onward = self.stretches.begin_round(key)
                target = key if controls[onward & CONTROL].sort == ROUND else onward
            if target not in self._numbers:
                self._numbers[target] = len(self.keys)
                self.keys.append(target)
            self._numbers[key] = self._numbers[target]
        return self._numbers[key]
