"""The syntax tree.

Code within a line (Expr, Command, Key, Head) knows only its offsets in that line's text, so equal lines
share one parse. Statements tie that code to a Line.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

# Calls of these can be part of an expression. Any other may roll, wait or change the game.
QUIET_FUNCTIONS = frozenset(
    [
        *("visits", "count", "all", "min", "max", "clamp", "sum", "abs", "divide_up", "next", "previous"),
        *("position", "original", "plural", "listing", "in_words", "capital", "vary", "initial", "page"),
    ]
)
FUNCTIONS = QUIET_FUNCTIONS | {"pick", "shuffle"}


class Mistake(Exception):
    """A line that cannot be read. Parsing goes on with the next."""

    def __init__(self, code: str, start: int, end: int, message: str, hint: str) -> None:
        super().__init__(message)
        self.code, self.start, self.end, self.message, self.hint = code, start, end, message, hint


class Line:
    """A line without its indentation. A list that runs over several lines is one Line."""

    __slots__ = ("children", "column", "gap", "number", "text")

    def __init__(self, number: int, column: int, text: str, gap: bool = False) -> None:
        self.number = number
        self.column = column  # characters before the text
        self.text = text
        self.gap = gap  # a blank line comes before it
        self.children: list[Line] = []

    def place(self, start: int, end: int) -> tuple[int, int, int]:
        """Return the line, column and length of a stretch of the text."""
        if "\n" not in self.text:
            return self.number, self.column + start + 1, end - start
        before, stretch = self.text[:start], self.text[start:end].partition("\n")[0]
        column = start - before.rindex("\n") if "\n" in before else self.column + start + 1
        return self.number + before.count("\n"), column, len(stretch)

    def rest(self, start: int) -> Line | None:
        """Return what follows a colon, as a line of its own."""
        text = self.text[start:].lstrip()
        if not text or text.startswith("//"):
            return None
        number, column, _ = self.place(len(self.text) - len(text), len(self.text))
        return Line(number, column - 1, text)

    def family(self) -> Iterator[Line]:
        yield self
        for child in self.children:
            yield from child.family()


class Expr:
    """An expression.

    `form` and `value`: constant (the value), name (folded), call and member (the name, as an Expr),
    binary (the operator), dice (keep, explode, tens), each (the name, as an Expr); or text, list, index,
    if, label, not, -, +, has, new, secret.
    """

    __slots__ = ("busy", "depth", "end", "form", "parts", "start", "value")

    def __init__(self, form: str, value: Any, start: int, end: int, *parts: Expr) -> None:
        self.form = form
        self.value = value
        self.start = start
        self.end = end
        self.parts = parts
        self.depth = 0
        self.busy = False  # it needs instructions of its own
        if parts or form == "call":
            self.busy = (
                form in ("dice", "new")
                or (form == "binary" and value == "of")
                or (form == "call" and value.value not in QUIET_FUNCTIONS)
            )
            for part in parts:
                self.busy = self.busy or part.busy
                if part.depth >= self.depth:
                    self.depth = part.depth + 1

    def walk(self) -> Iterator[Expr]:
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.parts


Span: TypeAlias = tuple[Expr | None, Expr | None]


class Command(NamedTuple):
    """A `~` line, a jump, or a clause of a choice."""

    verb: str
    operands: tuple[Any, ...]  # each an Expr, a Span, or None where it was left out
    start: int
    end: int


class Key(NamedTuple):
    """What a row or a column is for: one value, a span with either end open, or `else`."""

    form: str
    low: Expr | None
    high: Expr | None
    start: int
    end: int


class Head(NamedTuple):
    """The first line of a declaration."""

    keyword: str
    name: Expr | None = None
    label: Expr | None = None
    value: Expr | None = None  # of a stat or a var; a table's roll; the condition of a `when`
    kind: Expr | None = None  # of a thing; the parent of a kind
    parameters: tuple[tuple[Expr, Expr | None], ...] | None = None
    bounds: Span | None = None
    was: tuple[Expr, ...] = ()
    derived: bool = False
    each_player: bool = False


Run: TypeAlias = tuple[int, list[tuple[Line, str | Expr]]]  # a style, and the pieces that have it


class Prose(NamedTuple):
    line: Line
    form: str
    runs: list[Run]
    suspects: list[tuple[Line, str, str]]  # lines that are slips if a name is declared as this sort


class Image(NamedTuple):
    line: Line
    path: str
    alt: str


class SceneBreak(NamedTuple):
    line: Line


class Do(NamedTuple):
    line: Line
    command: Command
    body: list[Statement]


class Branches(NamedTuple):
    line: Line
    branches: list[Do | Broken]  # an `if`, any `elif`s, and perhaps an `else`


class Choice(NamedTuple):
    line: Line
    clauses: tuple[Command, ...]
    label: list[Run]
    text: str  # the label's source
    body: list[Statement]


class Menu(NamedTuple):
    line: Line
    choices: list[Choice | Broken]


class Row(NamedTuple):
    line: Line
    keys: tuple[Key, ...] | None  # None if they could not be read
    body: list[Statement]


class Rows(NamedTuple):
    line: Line
    command: Command
    rows: list[Row]


class Broken(NamedTuple):
    """A line whose mistake is reported already. The checker assumes the best of it."""

    line: Line
    body: list[Statement]


Statement: TypeAlias = Prose | Image | SceneBreak | Do | Branches | Menu | Rows | Broken
