"""A book's routines as Python functions, each made when it has proved to be worth making."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import cast

from ...program.instruction_set import Menu, Routine
from ...program.program import Program
from ...values import Thing, Value
from ..stops import Offer
from .routines import NAMES, RoutineSource
from .source import Doubt

BUSY = 30  # so many runs of a routine or a menu take about as long as translating it


class Translation:
    """Any number of games can share it, one at a time."""

    def __init__(self, program: Program, busy: int = BUSY) -> None:
        self.program, self.busy = program, busy
        self.runs: dict[Routine, Callable[..., int]] = {}
        self.offers: dict[Menu, Callable[..., list[Offer]]] = {}
        self.pure: dict[str, Callable[..., Value]] = {}
        self.marks: list[bool] = []  # for each stretch of instructions, whether it has run
        self.fixed_fields: dict[Thing, dict[str, Value]] = {
            thing: {
                name: program.constant(field.constant) for name, field in own.items() if not field.routine
            }
            for thing, own in program.fields.items()
        }
        self._stretches: list[tuple[Routine, range]] = []
        self._names = NAMES | {"marks": self.marks}
        self._pure_names: dict[str, str] = {}
        self._uses: Counter[Routine | Menu] = Counter()

    def count_run(self, routine: Routine) -> None:
        self._uses[routine] += 1
        if self._uses[routine] == self.busy:
            source = self._source(routine, has_frame=True)
            source.write_run("run", partial(self._mark, routine))
            with suppress(Doubt):  # it goes on being interpreted
                self.runs[routine] = cast(Callable[..., int], source.define("run"))

    def count_menu(self, routine: Routine, menu: Menu) -> None:
        self._uses[menu] += 1
        if self._uses[menu] == self.busy:
            source = self._source(routine, has_frame=True)
            source.write_offers("offers", menu)
            with suppress(Doubt):
                self.offers[menu] = cast(Callable[..., list[Offer]], source.define("offers"))

    def pure_function(self, name: str) -> Callable[..., Value]:
        if name not in self.pure:
            routine, python_name = self.program.routine(name), self._pure_name(name)
            source = self._source(routine, has_frame=False)
            source.write_pure(python_name, partial(self._mark, routine))
            self.pure[name] = cast(Callable[..., Value], source.define(python_name))
        return self.pure[name]

    def _pure_name(self, name: str) -> str:
        """Until its first call, the name stands for a function that translates the routine."""
        if name not in self._pure_names:
            python_name = self._pure_names[name] = f"pure{len(self._pure_names)}"
            self._names[python_name] = lambda *arguments: self.pure_function(name)(*arguments)
        return self._pure_names[name]

    def _source(self, routine: Routine, has_frame: bool) -> RoutineSource:
        return RoutineSource(self._names, self.program, routine, self._pure_name, has_frame)

    def _mark(self, routine: Routine, positions: range) -> int:
        self._stretches.append((routine, positions))
        self.marks.append(False)
        return len(self.marks) - 1

    def rewind(self, marks: list[bool]) -> None:
        """Forget what has run since `marks` was copied."""
        self.marks[:] = marks + [False] * (len(self.marks) - len(marks))

    def take_trace(self) -> dict[Routine, set[int]]:
        """Return the positions that the functions have run since this was last asked."""
        trace: dict[Routine, set[int]] = {}
        for has_run, (routine, positions) in zip(self.marks, self._stretches, strict=True):
            if has_run:
                trace.setdefault(routine, set()).update(positions)
        self.rewind([])
        return trace
