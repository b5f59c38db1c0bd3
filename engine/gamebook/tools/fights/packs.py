"""Packs that differ in a thing that no longer matters, such as a lance that may have broken in the charge.

Each would have its own copy of the rest of the fight. So if a menu is the same with such a thing and without
it, the pack's cell is given one code for both packs. That is a guess, which is safe because whatever reads
that cell is then run with each pack in turn, and PacksDiffer is raised unless they all lead to one place.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from ...errors import Fault
from ...runtime.odds.explorer import Unexplorable
from .cells import CELL, Cells, PacksDiffer, SpentValueNeeded

Found = TypeVar("Found")
_MOST = 8  # packs with one code


class Packs:
    def __init__(self, cells: Cells) -> None:
        self._cells, self._shift = cells, cells.of_pack
        self.cell = CELL << cells.of_pack

    def _code(self, key: int) -> int:
        return key >> self._shift & CELL

    def _with(self, key: int, code: int) -> int:
        return key & ~self.cell | code << self._shift

    def with_each(self, key: int, work: Callable[[int], Found]) -> list[Found]:
        """Do something in each of the states that one stands for."""
        if (codes := self._cells.several.get(self._code(key))) is None:
            return [work(key)]
        try:
            return [work(self._with(key, code)) for code in codes]
        except (Fault, Unexplorable):  # play may never come here with that pack
            raise PacksDiffer from None

    def joined(self, keys: list[int]) -> int:
        """Return one state that stands for these."""
        key = the_same(each & ~self.cell for each in keys)
        return self._with(key, self._cells.code_of_packs(map(self._code, keys)))

    def widened(self, key: int, menu_at: Callable[[int], object]) -> int:
        """Put in doubt each thing that has been seen to come or go, if the menu is the same either way."""
        cells, codes = self._cells, [self._code(key)]
        if codes[0] in cells.several or not codes[0]:
            return key
        menu = menu_at(key)
        for thing in [each for each, packs in cells.holding.items() if packs < cells.packs]:
            packs = [cells.values[code] for code in codes]
            others = [{held: n for held, n in pack.items() if held is not thing} for pack in packs]
            if thing not in packs[0]:
                others = [pack | {thing: 1} for pack in packs]
            found = list(map(cells.code_of_pack, others))
            try:
                if len(codes) < _MOST and all(c and menu_at(self._with(key, c)) == menu for c in found):
                    codes += found
            except (Fault, Unexplorable, SpentValueNeeded):
                continue
        return self._with(key, cells.code_of_packs(codes))


def the_same(results: Iterable[Found]) -> Found:
    first, *rest = results
    if any(each != first for each in rest):
        raise PacksDiffer
    return first
