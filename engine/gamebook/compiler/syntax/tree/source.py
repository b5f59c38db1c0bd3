"""Places in the source."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from ....diagnostics.message import Message


@dataclass(slots=True, eq=False)
class Stretch:
    """Part of a line: offsets into `Line.text`.

    Code knows only these offsets, and the statement that holds it knows the line. So equal lines can share
    one parse, and no pass may change a node.
    """

    start: int
    end: int


@dataclass(slots=True, eq=False)
class Line:
    """A line without its indentation. Code that runs on over several lines is one Line, as is a drawing."""

    number: int  # from 1
    column: int  # how many characters come before the text
    text: str
    after_blank: bool = False  # a blank line comes before it
    tail_of: Line | None = None  # for what follows a colon: the line that has the colon
    children: list[Line] = field(default_factory=list)  # the lines indented under it
    lead: str = ""  # blanks before the text that a reader needs: a mark of direction, or an ideographic space
    # A drawing's text has lost its margin and its tabs. This is the column of each offset, as written.
    columns: list[int] | None = None

    def place(self, start: int, end: int) -> tuple[int, int, int]:
        """Return the line, column (from 1) and length of a stretch of the text."""
        if "\n" not in self.text:
            return self.number, self.column + start + 1, end - start
        before, stretch = self.text[:start], self.text[start:end].partition("\n")[0]
        if self.columns:
            first, after = self.columns[start], self.columns[start + len(stretch)]
            return self.number + before.count("\n"), first + 1, after - first
        column = start - before.rindex("\n") if "\n" in before else self.column + start + 1
        return self.number + before.count("\n"), column, len(stretch)

    def family(self) -> Iterator[Line]:
        """Yield this line and all that are under it, in order."""
        yield self
        for child in self.children:
            yield from child.family()


@dataclass(slots=True, eq=False)
class Comment:
    """A `//` comment, on a line of its own or after code."""

    number: int  # of its line
    column: int  # how many characters come before it
    text: str  # with the slashes


class Mistake(Exception):
    """Why a stretch of a line cannot be read."""

    def __init__(self, message: Message, start: int, end: int) -> None:
        super().__init__(message.text)
        self.message = message
        self.start = start
        self.end = end
