"""Every course that a fight can take: which states it reaches, and the move that follows each."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from functools import partial
from math import inf, lcm
from typing import NamedTuple, TypeAlias

from ...runtime.machine.stops import Offer
from .cells import CELL, CELL_BITS, CONTROL, CONTROL_BITS, Known, PacksDiffer
from .controls import CHOICE, OVER, ROLL, ROUND
from .grid import AxisTooLong, Grid, first
from .packs import the_same
from .plain import plain_answer
from .rounds import Rounds
from .stretches import Stretches
from .throws import Step, Throw, Throws, throw_of

_BRANCHES_PER_EDGE, _BRANCHES_PER_MOVE = 0.04, 0.15  # to find a move
_BRANCHES_PER_STATE = 0.02  # to weigh it, and again for each of its edges
_SAMPLE = 1_000  # the states from which the grid's axes are chosen
_FEWEST_VALUES = 4  # of an axis
_SPARSEST = 40  # squares for each state that is reached, in a grid that is worth having


class Menu(NamedTuple):
    touched: int
    steps: list[Step]  # for each answer that is tried
    plain: int  # the position of plain play's among them


Action: TypeAlias = Throw | Menu
END = throw_of(0, [], [])


class Move:
    """An action of one shape, from all the squares where it is the same."""

    __slots__ = ("action", "origin", "shape", "squares", "targets")

    def __init__(self, shape: int, action: Action, origin: int, targets: list[tuple[int, int]]) -> None:
        self.shape, self.action, self.squares = shape, action, 0
        # Each target is a shape, and the square that the origin goes to. Other squares go as far.
        self.origin, self.targets = origin, targets


class _Near(dict[Step, tuple[int, int]]):
    """Where each step leads, from all the shapes that differ only in what an action touches."""

    __slots__ = ("_target", "_untouched")

    def __init__(self, untouched: int, target: Callable[[int], tuple[int, int]]) -> None:
        self._untouched, self._target = untouched, target

    def __missing__(self, step: Step) -> tuple[int, int]:
        target = self[step] = self._target(self._untouched & step.kept | step.put)
        return target


class Course:
    """Shape 0 is the rolling of the first values."""

    def __init__(
        self, stretches: Stretches, openings: dict[int, Fraction], plain: list[str], lumping: bool
    ) -> None:
        self.stretches, self.openings, self._preferred = stretches, openings, plain
        self._controls = stretches.controls
        self._rounds = Rounds(stretches, lumping)
        self._throws = Throws(stretches, self._rounds)
        self._joining_packs = True
        self._certain: dict[tuple[int, int, int], Throw] = {}

    @property
    def hidden(self) -> bool:
        return self._throws.hidden

    def explore(self, every_choice: bool) -> None:
        self._every_choice, budget = every_choice, self.stretches.budget
        left = budget.left
        try:
            self._explore()
        except PacksDiffer:
            self._joining_packs, budget.left = False, left
            self._explore()

    def _explore(self) -> None:
        self._menus: defaultdict[int, Known[Menu]] = defaultdict(Known)  # by control
        if self._spread([], _SAMPLE):
            return
        axes = _widest_cells(self.shapes)
        while True:
            try:
                self._spread(axes, inf)
            except AxisTooLong as error:
                axes.remove(error.args[0])
                continue
            squares = len(self.shapes) * len(self.grid.rows) * len(self.grid.columns)
            if squares <= _SPARSEST * sum(map(int.bit_count, self._reached)):
                return
            axes.pop()

    def _spread(self, axes: list[int], most_shapes: float) -> bool:
        """Return whether it has reached all that can be."""
        self.grid, self.shapes, self._numbers = Grid(axes), [0], dict[int, int]()
        self._reached, self._fresh = reached, fresh = [1], [1]  # the squares of each shape
        self.moves: dict[tuple[int, int, int], Move] = {}
        self._neighbours: dict[int, _Near] = {}
        self.size = 0  # in edges of rolls and choices
        waiting, spend = deque([0]), self.stretches.budget.spend
        while waiting and len(self.shapes) < most_shapes:
            shape = waiting.popleft()
            pending, fresh[shape] = fresh[shape], 0
            for squares, origin, action in self._actions(shape, pending):
                move = self._move(shape, origin, action)
                move.squares |= squares
                states, edges = squares.bit_count(), len(move.targets)
                spend(_BRANCHES_PER_STATE * states * (1 + edges))
                self.size += states * edges if edges > 1 else 0
                squares >>= origin
                for target, square in move.targets:
                    united = reached[target] | squares << square
                    if united != reached[target]:
                        if not fresh[target]:
                            # A round's test goes first, to show in good time which values are spent.
                            is_test = self._controls[self.shapes[target] & CONTROL].sort == ROUND
                            (waiting.appendleft if is_test and not axes else waiting.append)(target)
                        fresh[target] |= united ^ reached[target]
                        reached[target] = united
        self._neighbours.clear()  # they refer to the course, which only the collector could then free
        return not waiting

    def _move(self, shape: int, origin: int, action: Action) -> Move:
        name = shape, origin, id(action)
        if name not in self.moves:
            untouched = self.shapes[shape] & ~(action.touched | CONTROL)
            if untouched not in self._neighbours:
                self._neighbours[untouched] = _Near(untouched, self._target)
            targets = list(map(self._neighbours[untouched].__getitem__, action.steps))
            self.moves[name] = Move(shape, action, origin, targets)
            self.stretches.budget.spend(_BRANCHES_PER_MOVE + _BRANCHES_PER_EDGE * len(targets))
        return self.moves[name]

    def _target(self, key: int) -> tuple[int, int]:
        axes = key & self.grid.cells
        shape = self._numbers.setdefault(key ^ axes, len(self.shapes))
        if shape == len(self.shapes):
            self.shapes.append(key ^ axes)
            self._reached.append(0)
            self._fresh.append(0)
        return shape, self.grid.square(axes)

    def _actions(self, shape: int, squares: int) -> Iterator[tuple[int, int, Action]]:
        """Divide some squares by what happens there. Yield each lot, its origin and its action."""
        if not shape:
            whole = lcm(*(chance.denominator for chance in self.openings.values()))
            weights = [int(chance * whole) for chance in self.openings.values()]
            yield squares, 0, throw_of(0, [Step(0, key) for key in self.openings], weights)
            return
        grid, key = self.grid, self.shapes[shape]
        control = self._controls[key & CONTROL]
        if dead := grid.cells & ~control.live:  # a move leaves alone an axis that it does not touch
            emptied = grid.alike(squares, 0, dead)[0]
            forget = self._certainly(dead, control.live, key & CONTROL)
            yield from self._divide(key, squares ^ emptied, lambda _: forget)
            squares = emptied
        if control.sort == ROLL:
            yield from self._divide(key, squares, self._throws.at)
        elif control.sort == CHOICE:
            yield from self._divide(key, squares, self._menu)
        elif control.sort == OVER:
            yield from self._divide(key, squares, lambda _: END)
        else:
            for way, alike in self._rounds.divide(key, squares, grid).items():
                yield from self._divide(key, alike, partial(self._begin_round, way))

    def _divide(
        self, key: int, squares: int, action_at: Callable[[int], Action]
    ) -> Iterator[tuple[int, int, Action]]:
        while squares:
            square = first(squares)
            action = action_at(key | self.grid.bits(square))
            alike, origin = self.grid.alike(squares, square, action.touched)
            yield alike, origin, action
            squares ^= alike

    def _begin_round(self, way: bool | None, key: int) -> Throw:
        leap = self.stretches.leap(key, way)
        return self._certainly(leap.touched, leap.kept, leap.put)

    def _certainly(self, touched: int, kept: int, put: int) -> Throw:
        if (touched, kept, put) not in self._certain:
            self._certain[touched, kept, put] = throw_of(touched, [Step(kept, put)], [1])
        return self._certain[touched, kept, put]

    def _menu(self, key: int) -> Menu:
        known = self._menus[key & CONTROL]
        if menu := known.find(key):
            return menu
        packs, touched = self.stretches.packs, 0

        def offered(state: int) -> tuple[int, list[Hashable]]:
            nonlocal touched
            answers, looked_at = self.stretches.answers(state)
            touched |= looked_at
            names: list[Hashable] = [each.key if isinstance(each, Offer) else each for each in answers]
            return plain_answer(answers, self._preferred), names

        plain, answers = the_same(packs.with_each(key, offered))
        start = packs.widened(key, offered) if self._joining_packs and touched & packs.cell else key
        reached = []
        for position in range(len(answers)) if self._every_choice else [plain]:
            leap = self.stretches.leap(start, position)
            touched |= leap.touched
            reached.append(start & leap.kept | leap.put)
        steps = [self._throws.step_to(each, touched) for each in reached]
        return known.keep(key, touched, Menu(touched, steps, plain if self._every_choice else 0))


def _widest_cells(keys: list[int]) -> list[int]:
    """Return the two that have the most values."""
    cells = [CELL << shift for shift in range(CONTROL_BITS, max(keys).bit_length(), CELL_BITS)]
    values = {cell: len(set(map(cell.__and__, keys))) for cell in cells}
    return sorted((cell for cell in cells if values[cell] >= _FEWEST_VALUES), key=lambda c: -values[c])[:2]
