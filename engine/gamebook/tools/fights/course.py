"""Every course that a fight can take, as a graph of rolls and choices."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from math import lcm

from .cells import CONTROL
from .controls import CHOICE, OVER, ROLL, ROUND
from .plain import plain_answer
from .stretches import Stretches
from .throws import CERTAIN, Step, Throws, throw_of

_BRANCHES_PER_EDGE, _BRANCHES_PER_NODE = 0.05, 0.3


class _Near(dict[Step, int]):
    """The node that each step leads to, from all the states that differ only in what a throw touches.

    Not working with a whole state at every edge saves about 6% of the time of a long fight.
    """

    __slots__ = ("_node", "_untouched")

    def __init__(self, untouched: int, node: Callable[[int], int]) -> None:
        self._untouched, self._node = untouched, node

    def __missing__(self, step: Step) -> int:
        node = self[step] = self._node(self._untouched & step.kept | step.put)
        return node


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
        neighbours: dict[int, _Near] = {}
        while (node := len(self.successors)) < len(self.keys):
            key = self.keys[node]
            sort = stretches.controls[key & CONTROL].sort
            if sort == ROLL:
                throw = self.throws[node] = self._throws.at(key)
                untouched = key & ~(throw.touched | CONTROL)
                known = neighbours.get(untouched) or neighbours.setdefault(
                    untouched, _Near(untouched, self._node)
                )
                reached = list(map(known.__getitem__, throw.steps))
            elif sort == CHOICE:
                answers = stretches.answers(key)
                plain = plain_answer(answers, self._preferred)
                taken = range(len(answers)) if every_choice else [plain]
                reached = [self._node(stretches.follow(key, position)[0]) for position in taken]
                self.plain[node] = reached[plain if every_choice else 0]
            elif sort == OVER:
                reached = []
                self.ends.append(node)
            else:
                reached = [self._node(stretches.begin_round(key))]
                self.throws[node] = CERTAIN
            self.successors.append(reached)
            stretches.budget.spend(_BRANCHES_PER_NODE + _BRANCHES_PER_EDGE * len(reached))

    def _node(self, key: int) -> int:
        """The start of a round shares the node of the roll or the choice that it leads to."""
        if node := self._numbers.get(key):
            return node
        controls, target = self.stretches.controls, key
        if controls[key & CONTROL].sort == ROUND:
            onward = self.stretches.begin_round(key)
            target = key if controls[onward & CONTROL].sort == ROUND else onward
        node = self._numbers[key] = self._numbers.setdefault(target, len(self.keys))
        if node == len(self.keys):
            self.keys.append(target)
        return node
