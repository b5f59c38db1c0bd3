"""Declarations: what a file is made of."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias

from .commands import Key
from .expressions import Bounds, Expression, Name, Text
from .source import Comment, Line, Mistake, Stretch
from .statements import Broken, Choice, Statement


@dataclass(slots=True, eq=False)
class Declared:
    """What all declarations have."""

    line: Line  # the first; the others are its children
    replaces: bool = field(default=False, kw_only=True)  # `replace` comes before it
    was: tuple[Name, ...] = field(default=(), kw_only=True)  # the names that it had before
    broken: bool = field(default=False, kw_only=True)  # a mistake, reported already, left some of it unread
    # How many of its commands change each name.
    assigned: Counter[str] = field(default_factory=Counter, kw_only=True)


@dataclass(slots=True, eq=False)
class Parameter:
    """`foe`, or `rounds = 3`."""

    name: Name
    default: Expression | None


@dataclass(slots=True, eq=False)
class Field:
    """`health = 2`, under a kind or a thing; `about = "..."`, under a stat."""

    line: Line
    name: Name
    derived: bool  # written with `is`
    value: Expression | None  # None if it could not be read
    was: tuple[Name, ...] = ()


@dataclass(slots=True, eq=False)
class Use(Declared):
    """`use opposed_d20`"""

    keyword: ClassVar[str] = "use"
    name: Name


@dataclass(slots=True, eq=False)
class Variable(Declared):
    """`stat gold "Gold" = 3 in 0..`, `var door_open = false`"""

    name: Name
    shared: bool  # a `var`, of which all players have one between them
    label: Text | None
    derived: bool  # written with `is`
    value: Expression
    bounds: Bounds | None
    fields: list[Field]

    @property
    def keyword(self) -> str:
        return "var" if self.shared else "stat"


@dataclass(slots=True, eq=False)
class Word:
    """`stormy "Stormy!"`, `wild "Wild" was stormy`"""

    line: Line
    name: Name
    label: Text | None
    was: tuple[Name, ...] = ()


@dataclass(slots=True, eq=False)
class Words(Declared):
    """`words weather: calm, stormy`"""

    keyword: ClassVar[str] = "words"
    name: Name
    words: list[Word]


@dataclass(slots=True, eq=False)
class Handler(Declared):
    """`on ambush(foe):`, at the margin or under a kind or a thing."""

    keyword: ClassVar[str] = "on"
    name: Name  # of the event
    parameters: tuple[Parameter, ...]
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Kind(Declared):
    """`kind ally "Allies" is item each player:`"""

    keyword: ClassVar[str] = "kind"
    name: Name
    label: Text | None
    parent: Name | None
    each_player: bool
    fields: list[Field]
    handlers: list[Handler | BrokenDeclaration]
    actions: list[Choice | Broken]
    unique: bool = False


@dataclass(slots=True, eq=False)
class Thing(Declared):
    """`item rope "Rope"`, `beast wolf:`, `item mercy unique`

    Also `achievement merciful "Merciful":`, which is an achievement unless the book has a kind of that name.
    """

    keyword: ClassVar[str] = "thing"
    name: Name
    label: Text | None
    kind: Name
    fields: list[Field]
    handlers: list[Handler | BrokenDeclaration]
    actions: list[Choice | Broken]
    unique: bool = False


@dataclass(slots=True, eq=False)
class Page(Declared):
    """`page cellar "The Cellar" was basement:`"""

    keyword: ClassVar[str] = "page"
    name: Name  # of a numbered page, its number as text
    label: Text | None  # its title
    body: list[Statement]


@dataclass(slots=True, eq=False)
class Appendix(Declared):
    """`appendix rules "How to play":`, `appendix confession "A letter" if has letter:`"""

    keyword: ClassVar[str] = "appendix"
    name: Name
    label: Text
    body: list[Statement]
    condition: Expression | None = None


@dataclass(slots=True, eq=False)
class Rule(Declared):
    """`rule fight(foe):`"""

    keyword: ClassVar[str] = "rule"
    name: Name
    parameters: tuple[Parameter, ...]
    body: list[Statement]


@dataclass(slots=True, eq=False)
class KeyCell(Stretch):
    """The text between two bars, read as keys."""

    line: Line
    keys: tuple[Key, ...] | Mistake


@dataclass(slots=True, eq=False)
class ValueCell(Stretch):
    """The text between two bars, read as an expression."""

    value: Expression | Mistake  # being empty is a Mistake too


@dataclass(slots=True, eq=False)
class TableRow:
    """`| 2-6 | rain |`"""

    line: Line
    key: KeyCell | None  # None if the row has no cells at all
    cells: list[ValueCell]  # the others


@dataclass(slots=True, eq=False)
class Table(Declared):
    """`table weather(season) on 2d6:`

    Whether the first row is a header depends on what the book declares, and a heading can be any text. So
    the Mistake in a cell is not reported yet: the checker reports it, if it needs that cell.
    """

    keyword: ClassVar[str] = "table"
    name: Name
    parameters: tuple[Parameter, ...]
    roll: Expression | None
    rows: list[TableRow]  # with the header, if there is one
    columns: list[KeyCell]  # the first row's `cells` again, read as keys
    ruled: bool  # a `|---|` line follows the first row


@dataclass(slots=True, eq=False)
class Event(Declared):
    """`event ambush(foe)`"""

    keyword: ClassVar[str] = "event"
    name: Name
    parameters: tuple[Parameter, ...]


@dataclass(slots=True, eq=False)
class When(Declared):
    """`when wounds >= vitae:`"""

    keyword: ClassVar[str] = "when"
    condition: Expression
    body: list[Statement]


@dataclass(slots=True, eq=False)
class BrokenDeclaration(Declared):
    """One whose first line could not be read, with a guess at what was meant. It is always `broken`."""

    keyword: str  # that of any other declaration
    name: Name | None
    body: list[Statement]


Declaration: TypeAlias = (
    Use
    | Variable
    | Words
    | Kind
    | Thing
    | Page
    | Appendix
    | Rule
    | Table
    | Event
    | Handler
    | When
    | BrokenDeclaration
)


@dataclass(slots=True, eq=False)
class File:
    """One `.book` file."""

    name: str
    declarations: list[Declaration]
    comments: list[Comment]  # in order
