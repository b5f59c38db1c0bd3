"""Sets of states that differ only in two cells, such as the two fighters' wounds.

Those cells are the axes of a grid. A state is then a shape, which is all the rest of it, and a square. A set
of squares is the bits of an integer, so a roll that looks at neither axis is followed once for the whole
grid, and one that looks at one axis once for each row or column.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

WIDTH = 128  # the most values of an axis. A square's number is row * WIDTH + column
_ROW = (1 << WIDTH) - 1


class AxisTooLong(Exception):
    """Its cell, which is the argument, has too many values."""


class Axis(dict[int, int]):
    """The position of each value of a cell, by its bits. The empty cell is at 0."""

    def __init__(self, cell: int) -> None:
        self.cell, self.bits, self[0] = cell, [0], 0

    def __missing__(self, bits: int) -> int:
        if len(self) == WIDTH:
            raise AxisTooLong(self.cell)
        self.bits.append(bits)
        return self.setdefault(bits, len(self))


class Grid:
    def __init__(self, cells: Sequence[int]) -> None:
        """There may be fewer than two cells."""
        self.rows, self.columns = map(Axis, [*cells, 0, 0][:2])
        self.cells = sum(cells)
        self._column = sum(1 << row * WIDTH for row in range(WIDTH))

    def square(self, key: int) -> int:
        return self.rows[key & self.rows.cell] * WIDTH + self.columns[key & self.columns.cell]

    def bits(self, square: int) -> int:
        return self.rows.bits[square // WIDTH] | self.columns.bits[square % WIDTH]

    def alike(self, squares: int, square: int, touched: int) -> tuple[int, int]:
        """Return the squares that agree with one in the touched cells, and that one with all else emptied."""
        origin = 0
        if touched & self.rows.cell:
            origin = square - square % WIDTH
            squares &= _ROW << origin
        if touched & self.columns.cell:
            origin += square % WIDTH
            squares &= self._column << square % WIDTH
        return squares, origin


def first(squares: int) -> int:
    return (squares & -squares).bit_length() - 1


def each(squares: int) -> Iterator[int]:
    while squares:
        square = squares.bit_length() - 1
        squares ^= 1 << square
        yield square
