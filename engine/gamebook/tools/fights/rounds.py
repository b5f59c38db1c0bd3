"""The test at the start of each round of a loop, and the values that are of no use but to fail it.

A test such as `hero > 0 and foe > 0` is taken a part at a time, so as to be worked out once for each
number, and not for each pair of them.

How far below 0 the foe has fallen seldom matters, yet each depth would have its own copy of the rest of
the round. So all the values of a cell that fail a part are given one code, SPENT. That is a guess, which
is safe because reading such a cell for any other purpose raises SpentValueNeeded.
"""

from __future__ import annotations

from typing import NamedTuple

from ...errors import Fault
from ...runtime.program import instruction_set as op
from .cells import CELL, CONTROL, SPENT, Known, SpentValueNeeded
from .grid import Grid, first
from .stretches import Stretches


class _Part(NamedTuple):
    condition: op.Expression
    holds: Known[tuple[bool, int]]  # with the cells that it looked at


class _Gauge(NamedTuple):
    """A part of a test that has been seen to read one cell alone."""

    part: _Part
    others: int  # the rest of a state at the test
    lumped: dict[int, int]  # the cell's bits, and those that stand for them


class Rounds:
    def __init__(self, stretches: Stretches, lumping: bool) -> None:
        self._stretches, self._controls, self._cells = stretches, stretches.controls, stretches.cells
        self._lumping = lumping
        self._tests: dict[int, list[_Part]] = {}  # by control
        self._gauges: dict[int, _Gauge] = {}  # by the cell's mask

    def divide(self, key: int, squares: int, grid: Grid) -> dict[bool | None, int]:
        """Return the squares of a shape at which its test holds, and those at which it fails."""
        control = key & CONTROL
        if control not in self._tests:
            f = self._controls[control].at.frames[-1]
            test = f.routine.code[f.pc]
            parts = _parts(test.condition) if isinstance(test, op.Unless) else []
            self._tests[control] = [_Part(part, Known()) for part in parts]
        if not self._tests[control]:
            return {None: squares}
        holding = squares
        for part in self._tests[control]:
            untried = holding
            while untried:
                square = first(untried)
                state = key | grid.bits(square)
                holds, touched = part.holds.find(state) or self._try(part, state)
                alike = grid.alike(untried, square, touched)[0]
                untried ^= alike
                if not holds:
                    holding ^= alike
        return {True: holding, False: squares ^ holding}

    def _try(self, part: _Part, key: int) -> tuple[bool, int]:
        self._controls.stand(key)
        holds, cell = self._stretches.runner.holds(part.condition), self._cells.touched
        is_one_cell = cell == CELL * (cell & -cell) != 0
        if self._lumping and is_one_cell and not cell & self._controls.at_stake and cell not in self._gauges:
            spent = SPENT * (cell & -cell)
            self._gauges[cell] = _Gauge(part, key & ~cell, {0: 0, spent: spent})
            part.holds.keep(spent, cell, (False, cell))
        return part.holds.keep(key, cell, (holds, cell))

    def lump(self, key: int, touched: int) -> int:
        """Mark as spent each touched cell whose value would end a loop."""
        for cell, gauge in self._gauges.items():
            if cell & touched:
                bits = key & cell
                if bits not in gauge.lumped:
                    gauge.lumped[bits] = SPENT * (cell & -cell) if self._fails(gauge, cell, bits) else bits
                key ^= bits ^ gauge.lumped[bits]
        return key

    def _fails(self, gauge: _Gauge, cell: int, bits: int) -> bool:
        self._controls.stand(gauge.others | bits)
        try:
            return not self._stretches.runner.holds(gauge.part.condition) and self._cells.touched == cell
        except (Fault, SpentValueNeeded):  # play may never bring this value to the test
            return False


def _parts(test: op.Expression) -> list[op.Expression]:
    return [*_parts(test.left), *_parts(test.right)] if isinstance(test, op.And) else [test]
