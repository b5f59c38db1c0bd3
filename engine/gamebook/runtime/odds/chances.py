"""The chances beside a menu's `try` choices, within one budget, so that no player is kept waiting."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from fractions import Fraction

from ...errors import Fault
from .. import limits
from ..machine.state import Frame, State
from ..machine.stops import Asking, Chance, Finished, Offer
from ..program.instruction_set import Routine
from ..program.program import Program
from . import chains
from .distribution import TooManyOutcomes, effort
from .explorer import Explorer, Position, Unexplorable
from .graph import Budget, work_out

# What takes about as long as trying one branch.
_STEPS = 100
_VALUES = 100  # copied, or put in a key
_ELEMENTS = 25  # of lists and fields, put in a key
_WAYS = 5  # for dice to fall, listed
_EFFORT = 500  # of a distribution

_TOO_LONG = 10**limits.FRACTION_DIGITS


def _values_within(key: tuple[object, ...]) -> int:
    return sum([len(part) + _values_within(part) for part in key if isinstance(part, tuple)])


class _Weigher(Explorer):
    """Pays for all its work, not only for the branches: a book can make any part of it large."""

    def __init__(self, program: Program, state: State, budget: Budget) -> None:
        super().__init__(program, state)
        self.budget = budget
        self.overdraft: float = 0  # work that was done before it proved to be past the budget
        self._paid: set[Hashable] = set()

    def resume(self, state: State, frames: list[Frame]) -> None:
        values = len(self.program.variables) * len(state.players) + len(state.copies)
        self.budget.spend((values + sum([10 + len(frame.locals) for frame in frames])) / _VALUES)
        super().resume(state, frames)

    def go(self) -> Position:
        given = self.fuel = min(limits.STEPS, int(self.budget.left * _STEPS))
        try:
            return super().go()
        finally:
            used, self.fuel = given - self.fuel, limits.STEPS  # paid for here, and so not by the graph
            self._pay_for_done(used / _STEPS)

    def key(self, at: Position) -> Hashable:
        key = super().key(at)
        assert isinstance(key, tuple)
        self._pay_for_done(len(key) / _VALUES + _values_within(key) / _ELEMENTS)
        return key

    def tally(self, key: str) -> None:
        self.spend(len(self.me.tallies) // 10)
        super().tally(key)

    def ways(self, chance: Chance) -> Mapping[int, int] | Mapping[tuple[int, ...], int]:
        kind = chance.dice, chance.key in self.by_faces
        if kind in self._paid:
            return super().ways(chance)
        self._paid.add(kind)  # even if it is cached, so that the result never depends on that
        self.budget.spend(effort(chance.dice) // _EFFORT)
        try:
            ways = super().ways(chance)
        except TooManyOutcomes:
            self.overdraft = limits.TRY_BRANCHES // 4  # about what finding that out takes
            raise
        self._pay_for_done(len(ways) // _WAYS)
        return ways

    def _pay_for_done(self, branches: float) -> None:
        self.overdraft = max(0, branches - self.budget.left)
        self.budget.spend(branches)


class Chances:
    """Choices are always weighed from the top, so it does not matter which is asked about first."""

    def __init__(self, program: Program, state: State, frames: list[Frame], offers: list[Offer]) -> None:
        self.program, self.state, self.frames, self.offers = program, state, frames, offers
        self._found: list[Fraction | None] = []
        self._live: dict[Routine, list[tuple[int, ...]]] = {}  # worked out once for the menu
        self._left: float = limits.MENU_BRANCHES
        # This much is held back for each choice below, so that hard ones do not starve the easy ones.
        self._share = (limits.MENU_BRANCHES - limits.TRY_BRANCHES) // len(offers)

    def of(self, position: int) -> Fraction | None:
        """Return None where the chance cannot be had quickly, or at all."""
        while len(self._found) <= position:
            below = len(self.offers) - len(self._found) - 1
            most = min(limits.TRY_BRANCHES, max(self._left - below * self._share, self._share), self._left)
            explorer = _Weigher(self.program, self.state, Budget(most))
            explorer.live = self._live
            self._found.append(self._weigh(self.offers[len(self._found)], explorer) if most > 0 else None)
            self._left -= most - max(explorer.budget.left, 0) + explorer.overdraft
        return self._found[position]

    def _weigh(self, offer: Offer, explorer: _Weigher) -> Fraction | None:
        explorer.goal = (offer.frame or self.frames[-1]).routine, len(self.frames) + bool(offer.action)

        def start() -> Position:
            return explorer.answer(Position(self.state, self.frames, [offer]), offer)

        def is_exit(at: Position) -> Hashable | None:
            if isinstance(at.stop, list | Asking):  # a `when` asks something in the middle of the roll
                raise Unexplorable
            return None if isinstance(at.stop, Chance) else at.stop == Finished(True)

        try:
            chance = work_out(explorer, start, is_exit, True, explorer.budget).outcomes.get(True, chains.ZERO)
        except (TooManyOutcomes, Unexplorable, Fault):
            return None
        return chance if chance.denominator < _TOO_LONG else None
