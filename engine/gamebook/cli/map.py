"""`gamebook map`."""

from __future__ import annotations

from pathlib import Path

import click

from ..books import sources
from ..compiler.build import analyse
from ..tools.page_map import PageMap
from .streams import say


@click.command("map")
@click.argument("book")
@click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="A .svg, .dot, .mmd or .txt file."
)
def command(book: str, output: Path | None) -> None:
    """Show which page leads to which."""
    suffix = output.suffix.lower() if output else ".txt"
    if suffix not in (".svg", ".dot", ".mmd", ".txt"):
        raise click.BadParameter("its name must end in .svg, .dot, .mmd or .txt", param_hint="--output")
    graph = PageMap(analyse(sources.find(book)))
    drawn = (
        graph.svg()
        if suffix == ".svg"
        else {".dot": graph.dot, ".mmd": graph.mermaid, ".txt": graph.text}[suffix]()
    )
    if output:
        output.write_text(drawn, encoding="utf-8")
    say(f"Wrote {output}." if output else drawn.rstrip())
