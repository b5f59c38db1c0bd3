"""A diagram in the DOT language, and as the SVG that Graphviz makes of that."""

from __future__ import annotations

import shutil
import subprocess
from functools import lru_cache

from ...errors import GamebookError
from ...text import one_line
from .diagram import Arrow, Box, Diagram

_LARGE = 600  # arrows; Graphviz is told to spend less on a larger map
# The first keeps labels clear of boxes best, but Graphviz 2.43 fails with it on some tangles of files.
_LAYOUTS = ("-Gclusterrank=local", "-Gnewrank=true", "-Gclusterrank=none")
_HEAD = """\
digraph book {
  graph [fontname="sans-serif", nodesep=0.3, ranksep=0.35, pad=0.2, tooltip=" "];
  node [shape=box, style=filled, fontname="sans-serif", fontsize=13, color="#444444", margin="0.12,0.06"];
  edge [fontname="sans-serif", fontsize=10, color="#555555", fontcolor="#333333", arrowsize=0.8];"""
_LOOKS = {
    "page": "",
    "start": ', penwidth=3, peripheries=2, color="#14569e"',
    "unreachable": ', style="filled,dashed", color=red',
    "hub": ', style="rounded,filled,bold", color="#6b3fa0"',
    "win": ', style="rounded,filled,bold", color="#22702e"',
    "lose": ', style="rounded,filled", color="#a12b20"',
    "draw": ', style="rounded,filled"',
}
KEY = "Darker blue: more came. Red border: games were lost there. Yellow: never reached."


def dot(diagram: Diagram) -> str:
    """Return a file for other programs to read, in which each arrow is written from its source."""
    return _source(diagram, for_layout=False)


def _source(diagram: Diagram, for_layout: bool) -> str:
    lines = [_HEAD] if for_layout else [_HEAD, "  graph [newrank=true];"]
    if len(diagram.arrows) > _LARGE:
        lines.append("  graph [nslimit=2, mclimit=0.2];")
    for number, (file, boxes) in enumerate(diagram.by_file().items()):
        if file:
            lines.append(f"  subgraph cluster_{number} {{")
            lines.append(f"    label={_quoted(file)}; labeljust=l; fontsize=18;")
            lines.append('    style="rounded,filled"; fillcolor="#f5f2ea"; color="#cfc7b4";')
        lines += [f"{'    ' if file else '  '}{_node(box)}" for box in boxes]
        if file:
            lines.append("  }")
    lines += [f"  {_edge(diagram, arrow, for_layout)}" for arrow in diagram.arrows]
    if diagram.shading:
        lines.append(f"  label={_quoted(KEY)}; labelloc=t;")
    return "\n".join([*lines, "}\n"])


def _node(box: Box) -> str:
    label = _quoted("\n".join([*box.lines, *box.notes]))
    look = _LOOKS[box.kind] + (f', color="#c4160a", penwidth={2 + 5 * box.danger:.1f}' if box.danger else "")
    return f'{box.id} [label={label}, id={box.id}, tooltip=" ", fillcolor="{box.fill}"{look}];'


def _edge(diagram: Diagram, arrow: Arrow, for_layout: bool) -> str:
    source, target = diagram.boxes[arrow.source].id, diagram.boxes[arrow.target].id
    parts = [f"label={_quoted(arrow.label)}"] if arrow.label else []
    parts += [f"id={source}_{target}", f"tooltip={_quoted(arrow.in_full or ' ')}"]
    if arrow.is_conditional:
        parts.append("style=dashed")
    if arrow.is_spoke:
        parts.append('color="#9a78c4"')
    if arrow.is_two_way:
        parts.append("dir=both")
    elif arrow.returns and for_layout:  # so that it pulls neither page out of its order
        source, target = target, source
        parts.append("dir=back")
    if arrow.changes_column:
        parts.append("constraint=false")
    return f"{source} -> {target} [{', '.join(parts)}];"


def _quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;").replace("\n", "\\n")
    return f'"{escaped}"'


def svg(diagram: Diagram, seconds: int = 120) -> str:
    program = shutil.which("dot")
    if program is None:
        raise GamebookError(
            "a picture needs Graphviz: install it with `apt install graphviz`, `brew install graphviz` "
            "or `winget install graphviz`. A .dot or .mmd file needs nothing"
        )
    return _laid_out(program, _source(diagram, for_layout=True), seconds)


@lru_cache(maxsize=4)  # an author at play opens the same map again and again
def _laid_out(program: str, source: str, seconds: int) -> str:
    for layout in _LAYOUTS:
        try:
            done = subprocess.run(
                [program, "-Tsvg", layout], input=source.encode(), capture_output=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            raise GamebookError(
                f"Graphviz took over {seconds} seconds; write a .dot file, and try sfdp on it"
            ) from None
        if not done.returncode:
            return done.stdout.decode(errors="replace")
    raise GamebookError(f"Graphviz failed: {one_line(done.stderr.decode(errors='replace'))[:300]}")
