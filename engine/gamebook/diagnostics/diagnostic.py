"""Mistakes in a book, as data. The command line, the browser and the editor all draw these records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..errors import GamebookError
from ..text import clean
from .codes import severity


class Diagnostic(NamedTuple):
    file: str
    line: int
    column: int  # from 1, in characters
    length: int
    code: str
    message: str
    hint: str
    source: str = ""  # the line itself

    @property
    def severity(self) -> str:
        return severity(self.code)

    def as_json(self) -> dict[str, str | int]:
        keys = ("file", "line", "column", "severity", "code", "message", "hint")
        return {key: getattr(self, key) for key in keys}

    def excerpt(self) -> str:
        """Return the source line, with the place marked and the hint beneath it."""
        start = max(0, self.column - 1)
        before, marked = self.source[:start], self.source[start : start + self.length][:80]
        after = self.source[start + len(marked) :]
        before = ("…" + before[-60:] if len(before) > 80 else before).expandtabs(4)
        after = after[:40] + "…" if len(after) > 60 else after
        if not self.source:
            return f"    {self.hint}" if self.hint else ""
        pointer = " " * _width(before) + "^" * max(1, _width(marked))
        return f"{before}{marked}{after}\n{pointer} {self.hint}".rstrip()

    def __str__(self) -> str:
        head = f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"
        return clean(f"{head}\n{self.excerpt()}".rstrip())


def _width(text: str) -> int:
    """Return how many cells of a terminal the text takes. A control character is shown as one."""
    from wcwidth import wcswidth  # only a book with mistakes pays for this import

    return wcswidth(clean(text).replace("\t", " "))


class BookError(GamebookError):
    """The book has errors, and cannot be played until they are mended."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        self.diagnostics = [found for found in diagnostics if found.severity == "error"]
        super().__init__("\n\n".join(map(str, self.diagnostics)))
