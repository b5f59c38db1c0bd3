"""`gamebook export`."""

from __future__ import annotations

from pathlib import Path

import click

from ..books import sources
from ..compiler.build import analyse
from ..compiler.loading import load
from ..publish.formats import FORMATS, export
from ..publish.order import Order
from ..publish.paper.making import keep_numbers, paper_book
from ..publish.paper_sizes import SIZES, Size, size_of
from . import options
from .streams import say

_WEB, _PRINTED = (".html", ".zip"), (".pdf", ".epub")
_ENDINGS = ".html, .zip, .pdf or .epub"


@click.command("export")
@click.argument("book")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"A {_ENDINGS} file. By default, the book's name with .html.",
)
@click.option(
    "--css", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Add your own styles."
)
@options.seed
@click.option(
    "--paper-size",
    type=size_of,
    metavar="SIZE",
    help=f"Of a PDF: {', '.join(SIZES)}, or such as 6x9in. By default a5, and a4 for a draft.",
)
@click.option("--draft", is_flag=True, help="Print it in source order, with its logic in the margin.")
def command(
    book: str, output: Path | None, css: Path | None, seed: int | None, paper_size: Size | None, draft: bool
) -> None:
    """Make a web page that plays anywhere, or a PDF or an EPUB to play with pencil and dice."""
    ending = output.suffix.lower() if output else ".pdf" if draft or paper_size else ".html"
    if ending not in FORMATS:
        raise click.BadParameter(f"its name must end in {_ENDINGS}", param_hint="--output")
    for flag, given, endings in (
        ("--css", css, _WEB),
        ("--seed", seed is not None, _WEB),
        ("--paper-size", paper_size, (".pdf",)),
        ("--draft", draft, _PRINTED),
    ):
        if given and ending not in endings:
            raise click.UsageError(f"{flag} is for {' or '.join(endings)}, not {ending}")
    found = sources.find(book)
    output = output or Path(f"{found.name}{'-draft' if draft else ''}{ending}")
    if ending in _WEB or draft:
        _write(Order(found, load(found), css, seed, paper_size=paper_size), output)
        return
    analysis = analyse(found)
    paper = paper_book(analysis)
    _write(Order(found, analysis.playable(), paper=paper, paper_size=paper_size), output)
    if path := keep_numbers(analysis, paper):
        say(f"Wrote {path}. Keep it with the book, and the next edition will have the same numbers.")


def _write(order: Order, output: Path) -> None:
    size = export(order, output)
    say(f"Wrote {output} ({size / 1000:,.0f} kB).")
