"""Where a declaration is being looked over, and what its names mean there."""

from __future__ import annotations

from dataclasses import dataclass

from ..check.symbols import Symbols
from ..syntax.report import Report
from .notes import Notes


@dataclass(slots=True, eq=False)
class Scope:
    symbols: Symbols
    report: Report
    notes: Notes
    locals: set[str]  # all that have been met so far, in any block

    def is_variable(self, name: str) -> bool:
        symbol = self.symbols.names.get(name)
        return symbol is not None and symbol.sort in ("stat", "var") and name not in self.locals

    def is_word(self, name: str) -> bool:
        return name in self.symbols.words and name not in self.symbols.names and name not in self.locals
