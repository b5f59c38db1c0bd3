"""The lines of a Python function, as they are written."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...runtime import limits
from ...runtime.program import instruction_set as code
from . import bounds
from .terms import Names, Terms


class Lines(Terms):
    def __init__(self, names: Names, routine: code.Routine) -> None:
        super().__init__(names, routine)
        self.lines: list[str] = []
        self.indent = 0

    def line(self, text: str) -> None:
        self.lines.append(" " * self.indent + text)

    @contextmanager
    def block(self, head: str) -> Iterator[None]:
        self.charge()
        self.line(f"{head}:")
        self.indent += 1
        self.line("pass")
        yield
        self.charge()
        self.indent -= 1

    def charge(self) -> None:
        if self.cost:
            self.line(f"m.fuel -= {self.cost:d}")
        self.cost = 0

    def spend(self, steps: int) -> None:
        self.line(f"m.fuel = fuel = m.fuel - {self.cost + steps:d}")
        self.line("if fuel < 0: doubt()")
        self.cost = 0

    def show(self, prose: code.Prose, weight: int = 1) -> None:
        """Write what stands for one event. `weight` is for text that has less room than the scene's."""
        before, self.cost = self.cost, 0
        self.line(self.prose(prose))
        if self.cost * bounds.SMALL // bounds.EVENT > limits.TEXT:  # if every hole were full
            self.line("doubt()")
        self.cost = before + bounds.EVENT + self.cost * weight
