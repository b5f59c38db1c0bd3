"""`gamebook export`."""

from __future__ import annotations

from pathlib import Path

import click

from ..books import sources
from ..compiler.loading import load
from ..publish.formats import FORMATS, export
from ..publish.order import Order
from . import options
from .streams import say

_ENDINGS = " or ".join(FORMATS)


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
def command(book: str, output: Path | None, css: Path | None, seed: int | None) -> None:
    """Make one file that plays in any browser, or a zip for itch.io."""
    if output and output.suffix.lower() not in FORMATS:
        raise click.BadParameter(f"its name must end in {_ENDINGS}", param_hint="--output")
    found = sources.find(book)
    output = output or Path(f"{found.name}.html")
    size = export(Order(found, load(found), css, seed), output)
    say(f"Wrote {output} ({size / 1000:,.0f} kB).")
