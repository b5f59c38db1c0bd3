"""Collecting diagnostics."""

from __future__ import annotations

from typing import Protocol

from ..diagnostics.codes import ERRORS, WARNINGS
from ..diagnostics.diagnostic import Diagnostic
from ..runtime import limits
from .old_syntax import Line, Mistake

_CODES = frozenset(ERRORS + WARNINGS)


class Stretch(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


class Hopeless(Exception):
    """So many mistakes that looking for more would help nobody."""


class Report:
    """The diagnostics of one file."""

    def __init__(self, file: str, found: list[Diagnostic]) -> None:
        self.file = file
        self.found = found

    def add(self, code: str, line: Line, at: Stretch | None, message: str, hint: str) -> None:
        assert code in _CODES, code
        place = line.place(at.start, at.end) if at else line.place(0, len(line.text))
        self.found.append(Diagnostic(self.file, *place, code, message, hint))
        if len(self.found) >= limits.DIAGNOSTICS and code in ERRORS:
            raise Hopeless

    def mistake(self, line: Line, mistake: Mistake) -> None:
        self.add(mistake.code, line, mistake, mistake.message, mistake.hint)
