"""The text of a Python function, as it is written."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ...values import Value


class Doubt(Exception):
    """Only the real machine can say what happens here."""


class Term(NamedTuple):
    """Python that gives a value, and is cheap enough to repeat."""

    code: str
    type: type | None = None  # if it is certain

    def __str__(self) -> str:
        return self.code


class Source:
    """Nothing of a book gets into the text but through `constant`, so no book can add code of its own."""

    def __init__(self, names: dict[str, object]) -> None:
        self.names = names  # the globals, which all of a book's functions share
        self.lines: list[str] = []
        self.temporaries = 0
        self._indent = ""

    def line(self, text: str) -> None:
        self.lines.append(self._indent + text)

    @contextmanager
    def block(self, head: str) -> Iterator[None]:
        self.line(f"{head}:")
        self._indent += " "
        yield
        self._indent = self._indent[1:]

    def let(self, code: str, certain: type | None = None) -> Term:
        self.temporaries += 1
        self.line(f"t{self.temporaries} = {code}")
        return Term(f"t{self.temporaries}", certain)

    def name(self, anything: object) -> str:
        name = f"c{id(anything):x}"  # `names` keeps it alive, so nothing else can have this id
        self.names[name] = anything
        return name

    def constant(self, value: Value) -> Term:
        is_literal = value is None or type(value) in (int, bool)
        return Term(repr(value) if is_literal else self.name(value), type(value))

    def spend(self, steps: int) -> None:
        self.line(f"m.fuel -= {steps:d}")
        self.line("if m.fuel < 0: raise Doubt")

    def define(self, name: str) -> object:
        """Run the text, and return the function that it defines. Raises Doubt if Python finds it too deep."""
        try:
            exec(compile("\n".join(self.lines), "<book>", "exec"), self.names)
        except (SyntaxError, RecursionError, MemoryError):
            raise Doubt from None
        return self.names[name]
