"""What an author asks to have exported."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ..books.sources import Book
from ..runtime.program.program import Program
from .paper.model import PaperBook
from .paper_sizes import Size


class Order(NamedTuple):
    book: Book
    program: Program
    css: Path | None = None  # the author's stylesheet
    seed: int | None = None  # of every new game
    paper: PaperBook | None = None  # without it, a PDF or an EPUB is a draft
    paper_size: Size | None = None
