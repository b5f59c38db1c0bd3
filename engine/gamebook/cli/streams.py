"""Standard input and output, whatever the terminal's encoding."""

from __future__ import annotations

import codecs
import io
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from ..diagnostics.diagnostic import BookError
from ..errors import Fault, GamebookError
from ..text import clean

_STAND_INS = str.maketrans("‘’“”–—−·×█░─│›▸•▼↑↓←", "''\"\"----x#.-|>>*v^v<") | {0x2026: "...", 0x2192: "->"}


def _nearest(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_STAND_INS))
    return "".join(c if c.isascii() else "?" for c in text if not unicodedata.combining(c)), error.end


def prepare() -> None:
    """Write the nearest character that the terminal has, and never fail on what is typed."""
    codecs.register_error("gamebook-nearest", _nearest)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "gamebook-nearest"),
        (sys.stderr, "gamebook-nearest"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def read_utf8_from_a_program() -> None:
    """A pipe is otherwise read in the locale's encoding, which on Windows is an old code page."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")


def say(text: object = "", err: bool = False) -> None:
    print(clean(str(text)), file=sys.stderr if err else sys.stdout)


def complain(error: GamebookError) -> None:
    placed = isinstance(error, BookError | Fault) or hasattr(error, "line")
    say(error if placed else f"gamebook: {error}", err=True)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


@contextmanager
def progress(length: int, label: str) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal."""
    with click.progressbar(
        length=length, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield bar.update
