"""Exact odds: all that can follow a position, and the chance of each way out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import NamedTuple

from ..limits import STEPS
from ..machine.stops import Chance
from . import chains
from .distribution import TooManyOutcomes
from .explorer import Explorer, FacesNeeded, Position, Way

_STEPS_PER_BRANCH = 300
_BRANCHES_PER_NODE = 3  # a new position is kept, which costs memory too


class Budget:
    """Counts branches tried, and work of a like size."""

    def __init__(self, most: float) -> None:
        self.left = most

    def spend(self, amount: float) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooManyOutcomes


class Graph:
    """All that can follow a position, as far as `is_exit` lets play go on."""

    def __init__(
        self, explorer: Explorer, is_exit: Callable[[Position], Hashable | None], budget: Budget
    ) -> None:
        self.explorer, self.is_exit, self.budget = explorer, is_exit, budget
        self.rows: dict[int, chains.Row] = {}
        self.choices: dict[int, list[int]] = {}
        self.exits: dict[int, tuple[Hashable, Position]] = {}
        self.hidden = False  # a secret roll was met
        self.ways: dict[int, dict[int, Way]] = {}  # for each roll, one way to fall toward each successor
        self._numbers: dict[Hashable, int] = {}
        self._pending: deque[tuple[int, Position]] = deque()

    def node(self, position: Position) -> int:
        self.budget.spend((STEPS - self.explorer.fuel) // _STEPS_PER_BRANCH)
        outcome = self.is_exit(position)
        key = self.explorer.key(position) if outcome is None else ("exit", outcome)
        number = self._numbers.get(key)
        if number is None:
            number = self._numbers[key] = len(self._numbers)
            # Branches are paid for as soon as they are in sight, so that a hopeless search stops at once.
            ahead = (
                len(self.explorer.ways(position.stop))
                if isinstance(position.stop, Chance) and outcome is None
                else 0
            )
            self.budget.spend(_BRANCHES_PER_NODE + ahead + len(position.state.copies) // 10)
            if outcome is None:
                self._pending.append((number, position))
            else:
                self.exits[number] = outcome, position
        return number

    def grow(self) -> None:
        explorer = self.explorer
        while self._pending:
            number, at = self._pending.popleft()
            if not isinstance(at.stop, Chance):
                answers = explorer.answers(at)
                self.budget.spend(len(answers))
                self.choices[number] = [self.node(explorer.answer(at, answer)) for answer in answers]
                continue
            self.hidden = self.hidden or at.stop.secret
            weights: dict[int, int] = {}
            ways = self.ways[number] = {}
            for weight, way, position in explorer.outcomes(at, at.stop):
                target = self.node(position)
                ways.setdefault(target, way)
                weights[target] = weights.get(target, 0) + weight
            whole = sum(weights.values())
            self.budget.spend(len(weights) * whole.bit_length() // 2_000)
            self.rows[number] = {target: Fraction(weight, whole) for target, weight in weights.items()}


class Odds(NamedTuple):
    outcomes: dict[Hashable, Fraction]  # None stands for play that never finishes
    chosen: bool  # there were choices, made so that the goal is most likely
    hidden: bool  # and secret rolls, which that play may have peeked at


def work_out(
    explorer: Explorer,
    start: Callable[[], Position],
    is_exit: Callable[[Position], Hashable | None],
    goal: Hashable,
    most: int | Budget,
) -> Odds:
    """Raises TooManyOutcomes past `most` branches."""
    budget = most if isinstance(most, Budget) else Budget(most)
    while True:
        graph = Graph(explorer, is_exit, budget)
        try:
            root = graph.node(start())
            graph.grow()
            break
        except FacesNeeded:
            continue
    if graph.choices:
        goals = {number for number, (outcome, _) in graph.exits.items() if outcome == goal}
        policy = chains.best_play(root, graph.rows, graph.choices, goals, budget.spend)
        graph.rows.update((node, {move: chains.ONE}) for node, move in policy.items())
    leaving = chains.absorb(root, graph.rows, budget.spend)
    outcomes = {graph.exits[node][0] if node in graph.exits else None: p for node, p in leaving.items()}
    return Odds(outcomes, bool(graph.choices), graph.hidden and bool(graph.choices))
