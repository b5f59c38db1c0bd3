"""Standard input and output, whatever the terminal's encoding."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from ..diagnostics.diagnostic import BookError
from ..errors import Fault, GamebookError
from ..text import clean


def prepare() -> None:
    """Never fail on a character that the terminal lacks, or on what is typed."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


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
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


@contextmanager
def progress(length: int, label: str) -> Iterator[Callable[[int], None]]:
    """A bar on standard error, if that is a terminal."""
    with click.progressbar(
        length=length, label=label, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield bar.update
