"""`gamebook map`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import click

from ..books import sources
from ..compiler.build import analyse
from ..publish import assets
from ..tools.map_drawing import graphviz, mermaid, viewer
from ..tools.map_drawing.diagram import Diagram
from ..tools.map_drawing.shading import Shading
from ..tools.page_map import PageMap
from .streams import say

_PICTURES: dict[str, Callable[[Diagram], str]] = {
    ".html": lambda diagram: viewer.page(diagram, assets.folder() / "static"),
    ".svg": graphviz.svg,
    ".dot": graphviz.dot,
    ".mmd": mermaid.mermaid,
}
_SUFFIXES = ".html, .svg, .dot, .mmd or .txt"


@click.command("map")
@click.argument("book")
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help=f"A {_SUFFIXES} file.")
@click.option(
    "--shade",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="REPORT",
    help="Show where games went, from the JSON of playtest or explore.",
)
def command(book: str, output: Path | None, shade: Path | None) -> None:
    """Show which page leads to which."""
    suffix = output.suffix.lower() if output else ".txt"
    if suffix != ".txt" and suffix not in _PICTURES:
        raise click.BadParameter(f"its name must end in {_SUFFIXES}", param_hint="--output")
    graph = PageMap(analyse(sources.find(book)))
    shading = Shading(shade.read_bytes(), str(shade), graph.program) if shade else None
    if shading and shading.warning:
        click.echo(shading.warning, err=True)
    if suffix == ".txt":
        drawn = graph.text(shading.remark if shading else None)
    else:
        drawn = _PICTURES[suffix](Diagram(graph, shading))
    if output:
        output.write_text(drawn, encoding="utf-8")
    say(f"Wrote {output}." if output else drawn.rstrip())
