"""A fight's state as one integer, which the machine reads through views that note what it looks at.

Each stat, var, local and changing field of a copy has a cell of bits, holding a code for its value, and
so has the pack. The lowest bits number the control: the places on the stack, and all that no cell holds,
such as a list of copies.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import count
from typing import Any, Generic, TypeAlias, TypeVar

from ...runtime.odds.explorer import named
from ...runtime.values import Copy, Thing, Value

CONTROL_BITS, CELL_BITS = 24, 16
CONTROL, CELL = (1 << CONTROL_BITS) - 1, (1 << CELL_BITS) - 1
SPENT = CELL  # the code that stands for all the values that end a loop
_MOST_COPIES = 60  # the machine starts to collect them a little later, which it cannot do through a view
Found = TypeVar("Found")
Pack: TypeAlias = dict[Thing | Copy, int]


class TooManyCopies(Exception):
    """Cells are laid out by a copy's number, so they cannot follow a loop that makes ever more."""


class SpentValueNeeded(Exception):
    """A cell was read after its value had been forgotten. Start again, and forget none."""


class PacksDiffer(Exception):
    """It matters which of several packs is held. Start again, and give each its own code."""


class SeveralPacks(PacksDiffer):
    """The pack was read while its cell stood for several."""


class Cells:
    def __init__(self, variables: Iterable[str], fields: Iterable[str]) -> None:
        self._shifts = count(CONTROL_BITS, CELL_BITS)
        self.of_pack = next(self._shifts)
        self.of_variables = {name: next(self._shifts) for name in variables}
        self._fields = list(fields)
        self._of_copies: dict[int, dict[str, int]] = {}
        self._of_locals: dict[tuple[int, int], int] = {}
        self.values: list[Any] = [None]  # by code; code 0 means that the cell is empty
        self._codes: dict[Hashable, int] = {}
        self.packs = 0  # how many have a code
        self.holding: Counter[Thing | Copy] = Counter()  # how many of those have each thing
        self.several: dict[int, list[int]] = {}  # the codes that stand for more than one pack; see packs.py
        self.key = 0  # the state that views show
        self.touched = 0  # the cells that they have been asked for

    def of_copy(self, copy: Copy) -> dict[str, int]:
        """Return where each of its fields is."""
        if copy.number not in self._of_copies:
            if copy.number > _MOST_COPIES:
                raise TooManyCopies
            self._of_copies[copy.number] = {name: next(self._shifts) for name in self._fields}
        return self._of_copies[copy.number]

    def of_local(self, height: int, slot: int) -> int:
        """All routines that stand at one height on the stack share their cells."""
        if (height, slot) not in self._of_locals:
            self._of_locals[height, slot] = next(self._shifts)
        return self._of_locals[height, slot]

    def code(self, value: Value) -> int:
        """Return 0 for a value that no cell can hold: one with a copy in it, or one too many."""
        if type(value) is int:
            return self._codes.get(value) or self._new_code(value, value)
        copies: dict[Copy, int] = {}
        name = named(value, copies)
        return 0 if copies else self._codes.get(name) or self._new_code(name, value)

    def code_of_pack(self, pack: Pack) -> int:
        if any(isinstance(held, Copy) for held in pack):
            return 0
        name = frozenset(pack.items())
        if name not in self._codes:
            self.packs += 1
            self.holding.update(pack.keys())
        return self._codes.get(name) or self._new_code(name, pack)

    def code_of_packs(self, codes: Iterable[int]) -> int:
        members = sorted(set(codes))
        if len(members) == 1:
            return members[0]
        name = SeveralPacks, *members
        if not (code := self._codes.get(name) or self._new_code(name, None)):
            raise PacksDiffer
        self.several[code] = members
        return code

    def _new_code(self, name: Hashable, value: Value | Pack) -> int:
        if len(self.values) == SPENT:
            return 0
        self._codes[name] = len(self.values)
        self.values.append(value)
        return self._codes[name]

    def read(self, shift: int) -> int:
        self.touched |= CELL << shift
        code = self.key >> shift & CELL
        if code == SPENT:
            raise SpentValueNeeded
        return code


class Known(Generic[Found]):
    """Results that each hold for all the states that agree on some cells."""

    __slots__ = ("_by_cells", "_seen", "_touched")

    def __init__(self) -> None:
        self._by_cells: dict[int, dict[int, Found]] = {}  # and then by their bits
        self._touched = 0  # by any of them
        self._seen: dict[int, Found] = {}  # by those bits, so that most states need one look

    def find(self, key: int) -> Found | None:
        found = self._seen.get(key & self._touched)
        if found is None:
            for mask, by_bits in self._by_cells.items():
                if (found := by_bits.get(key & mask)) is not None:
                    self._seen[key & self._touched] = found
                    break
        return found

    def keep(self, key: int, touched: int, found: Found) -> Found:
        self._touched |= touched
        self._by_cells.setdefault(touched, {})[key & touched] = found
        return found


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
        return 0 if shift is None else self._cells.read(shift)

    def get(self, name: str, default: Any = None) -> Any:
        code = self._code(name)
        return dict.get(self, name, self._cells.values[code] if code else default)

    def __getitem__(self, name: str) -> Value:
        value: Value = self.get(name)
        return value

    def __contains__(self, name: object) -> bool:
        return bool(self._code(str(name))) or dict.__contains__(self, name)

    def __bool__(self) -> bool:
        return True


class CopiesView(dict[Copy, dict[str, Value]]):
    """The machine replaces a copy's fields to change one, so each replacement is made a view again."""

    def __init__(self, cells: Cells, copies: Mapping[Copy, dict[str, Value]]) -> None:
        super().__init__({copy: View(cells, cells.of_copy(copy), held) for copy, held in copies.items()})
        self._cells = cells

    def __setitem__(self, copy: Copy, fields: dict[str, Value]) -> None:
        super().__setitem__(copy, View(self._cells, self._cells.of_copy(copy), fields))


class LocalsView(dict[int, Value]):
    """Stands for a frame's list of locals. It holds only what is not read from a cell."""

    __slots__ = ("cells", "shifts")
    cells: Cells
    shifts: Mapping[int, int]

    def __missing__(self, slot: int) -> Value:
        shift = self.shifts.get(slot)
        value: Value = None if shift is None else self.cells.values[self.cells.read(shift)]
        return value

    def copy(self) -> LocalsView:
        other = LocalsView(self)
        other.cells, other.shifts = self.cells, self.shifts
        return other


class PackView(Mapping[Thing | Copy, int]):
    """Stands for a pack that is in its cell. The machine copies a pack before it changes it."""

    def __init__(self, cells: Cells) -> None:
        self._cells = cells

    def _pack(self) -> Pack:
        pack: Pack | None = self._cells.values[self._cells.read(self._cells.of_pack)]
        if pack is None:
            raise SeveralPacks
        return pack

    def __getitem__(self, held: Thing | Copy) -> int:
        return self._pack()[held]

    def __iter__(self) -> Iterator[Thing | Copy]:
        return iter(self._pack())

    def __len__(self) -> int:
        return len(self._pack())

    def copy(self) -> Pack:
        return self._pack().copy()
