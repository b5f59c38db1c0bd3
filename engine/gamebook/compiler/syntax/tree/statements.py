"""Statements: what the body of a page, a rule or a handler is made of."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from .commands import (
    As,
    Clause,
    Elif,
    Else,
    Facing,
    Fold,
    For,
    If,
    Key,
    Match,
    Printed,
    Roll,
    Secret,
    SimpleCommand,
    While,
)
from .prose import Prose
from .source import Line

SuspectSort: TypeAlias = Literal["thing", "rule", "event", "page", "kind", "call"]


@dataclass(slots=True, eq=False)
class Suspect:
    """A line of prose, such as `gain rope`, that is a slip if the book declares `name` as this sort."""

    line: Line
    sort: SuspectSort
    name: str


@dataclass(slots=True, eq=False)
class Paragraph:
    """Adjacent lines of prose, of verse, which start with `|`, or of a quotation, which start with `> `."""

    line: Line  # the first
    lines: list[Line]
    verse: bool
    prose: Prose
    suspects: list[Suspect]
    quote: bool = False

    @property
    def source(self) -> str:
        """The paragraph as it is written, less its indentation."""
        return "\n".join(line.text for line in self.lines)


@dataclass(slots=True, eq=False)
class Drawing:
    """Text between two fences, shown in a fixed width. Its Line holds the first fence and all the rows."""

    line: Line
    prose: Prose


@dataclass(slots=True, eq=False)
class Picture:
    """`![description](path)`"""

    line: Line
    path: str
    description: str


@dataclass(slots=True, eq=False)
class SceneBreak:
    """`---`"""

    line: Line


@dataclass(slots=True, eq=False)
class Do:
    """A command that opens no block."""

    line: Line
    command: SimpleCommand


@dataclass(slots=True, eq=False)
class Nested:
    """A command that governs the lines under it."""

    line: Line
    command: While | For | As | Secret | Facing | Fold | Printed
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Branch:
    """One arm of Branches."""

    line: Line
    command: If | Elif | Else
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Branches:
    """An `if`, any `elif`s, and perhaps an `else`."""

    line: Line
    branches: list[Branch | Broken]


@dataclass(slots=True, eq=False)
class Choice:
    """`* [clauses] Label -> page`"""

    line: Line
    clauses: tuple[Clause, ...]
    label: Prose
    source: str  # the label as it is written
    label_start: int  # where that is in the line's text
    body: list[Statement]  # an arrow is a Jump at the end of it, on the choice's own line


@dataclass(slots=True, eq=False)
class Menu:
    """Adjacent choices."""

    line: Line
    choices: list[Choice | Broken]


@dataclass(slots=True, eq=False)
class Row:
    """`2-6: Rain.`"""

    line: Line
    keys: tuple[Key, ...] | None  # None if they could not be read
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Rows:
    """A `roll` or a `match`, with its rows."""

    line: Line
    command: Roll | Match
    rows: list[Row]


@dataclass(slots=True, eq=False)
class Broken:
    """A line whose mistake is reported already. The checker assumes the best of it."""

    line: Line
    body: list[Statement]


Statement: TypeAlias = (
    Paragraph | Drawing | Picture | SceneBreak | Do | Nested | Branches | Menu | Rows | Broken
)
