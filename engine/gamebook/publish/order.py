"""What an author asks to have exported."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ..books.sources import Book
from ..runtime.program.program import Program


class Order(NamedTuple):
    book: Book
    program: Program
    css: Path | None = None  # the author's stylesheet
    seed: int | None = None  # of every new game
