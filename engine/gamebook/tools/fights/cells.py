"""A fight's state as one integer, which the machine reads through views that note what it looks at.

Each stat, var and changing field of a copy has a cell of bits, holding a code for its value. The lowest
bits number the control: the stack, the pack, and all else that has no cell, such as alist of copies.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import named
from ...runtime.values import Copy, Value

CONTROL_BITS, CELL_BITS = 24, 16
CONTROL, CELL = (1 << CONTROL_BITS) - 1, (1 << CELL_BITS) - 1
_MOST_COPIES = 60  # the machine starts to collect them a little later, which it cannot do through a view


class TooManyCopies(Exception):
    """Cells are laid out by a copy's number, so they cannot follow a loop that makes ever more."""


class Cells:
    def __init__(self, variables: Iterable[str], fields: Iterable[str]) -> None:
        self.of_variables = {name: CONTROL_BITS + CELL_BITS * at for at, name in enumerate(variables)}
        self._fields = list(fields)
        self._of_copies: dict[int, dict[str, int]] = {}
        self.values: list[Value] = [None]  # by code; code 0 means that the cell is empty
        self._codes: dict[Hashable, int] = {}
        self.key = 0  # the state that views show
        self.touched = 0  # the cells that they have been asked for

    def of_copy(self, copy: Copy) -> dict[str, int]:
        """Return where each of its fields is."""
        if copy.number not in self._of_copies:
            if copy.number > _MOST_COPIES:
                raise TooManyCopies
            first = len(self.of_variables) + len(self._fields) * (copy.number - 1)
            self._of_copies[copy.number] = {
                name: CONTROL_BITS + CELL_BITS * at for at, name in enumerate(self._fields, first)
            }
        return self._of_copies[copy.number]

    def code(self, value: Value) -> int:
        """Return 0 for a value that holds a copy."""
        copies: dict[Copy, int] = {}
        name = value if type(value) is int else named(value, copies)
        if copies:
            return 0
        if name not in self._codes:
            if len(self.values) > CELL:
                raise TooManyOutcomes
            self._codes[name] = len(self.values)
            self.values.append(value)
        return self._codes[name]


def mask_of(shifts: Iterable[int]) -> int:
    return sum(CELL << shift for shift in shifts)


class View(dict[str, Value]):
    """Stands for the stats, the vars or a copy's fields. It holds only what is not read from a cell."""

    __slots__ = ("_cells", "_shifts")

    def __init__(self, cells: Cells, shifts: Mapping[str, int], held: Mapping[str, Value]) -> None:
        super().__init__(held)
        self._cells, self._shifts = cells, shifts

    def _code(self, name: str) -> int:
        shift = self._shifts.get(name)
        if shift is None:
            return 0
        self._cells.touched |= CELL << shift
        return self._cells.key >> shift & CELL

    def get(self, name: str, default: Any = None) -> Any:
        code = self._code(name)
        return dict.get(self, name, self._cells.values[code] if code else default)

    def __getitem__(self, name: str) -> Value:
        value: Value = self.get(name)
        return value

    def __contains__(self, name: Any) -> bool:
        return bool(self._code(name)) or dict.__contains__(self, name)

    def __bool__(self) -> bool:
        return True


class CopiesView(dict[Copy, dict[str, Value]]):
    """The machine replaces a copy's fields to change one, so each replacement is made a view again."""

    def __init__(self, cells: Cells, copies: Mapping[Copy, dict[str, Value]]) -> None:
        super().__init__({copy: View(cells, cells.of_copy(copy), held) for copy, held in copies.items()})
        self._cells = cells

    def __setitem__(self, copy: Copy, fields: dict[str, Value]) -> None:
        super().__setitem__(copy, View(self._cells, self._cells.of_copy(copy), fields))
