"""The map as HTML that pans and zooms. `map.js` and `map.css`, in the browser reader's folder, go with it."""

from __future__ import annotations

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from pathlib import Path
from textwrap import wrap
from typing import assert_never

from ...runtime.program import instruction_set as op
from ...text import one_line
from ..exits import EndOfGame
from ..page_map import Edge
from . import graphviz
from .diagram import Diagram

_OPENING = 280  # characters of a page's first lines
_VIEWER = """\
<div class="map" data-places="{places}">
<div class="map-tools">
<form class="map-find" role="search"><input aria-label="Find a page" placeholder="Find a page" \
list="map-pages" autocomplete="off"><button>Find</button><datalist id="map-pages"></datalist></form>
<button type="button" data-do="out" aria-label="Zoom out">−</button>
<button type="button" data-do="in" aria-label="Zoom in">+</button>
<button type="button" data-do="fit">Whole map</button>
<button type="button" data-do="home">Start</button>
</div>
<div class="map-picture" tabindex="0" role="img" aria-label="The map. Arrow keys pan, and + and − zoom.">
{svg}</div>
<section class="map-panel" tabindex="0" aria-label="About the page" aria-live="polite">
<p>Point at a page to see its first lines, and its ways in and out.</p>
<p>Drag to move, and scroll or pinch to zoom.</p>
<p>A dashed arrow has a condition. A hub, marked ◆, stands for the ways that many pages share.</p>
{key}</section>
</div>"""
_PAGE = """\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src {style_hash}; \
script-src {script_hash}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>The map · {title}</title>
<style>{style}</style>
</head>
<body class="map-alone">
<main class="map-page">
<h1>{title}</h1>
{viewer}
</main>
<script type="module">{script}</script>
</body>
</html>
"""


def viewer(diagram: Diagram, seconds: int = 120) -> str:
    svg = graphviz.svg(diagram, seconds)
    return _VIEWER.format(
        places=escape(json.dumps(_places(diagram), ensure_ascii=False, separators=(",", ":"))),
        svg=svg[svg.index("<svg") :],
        key=f"<p>{graphviz.KEY}</p>" if diagram.shading else "",
    )


def page(diagram: Diagram, static: Path) -> str:
    """Return one file that needs no other."""
    style = "".join((static / name).read_text(encoding="utf-8") for name in ("themes.css", "map.css"))
    script = (static / "map.js").read_text(encoding="utf-8")
    return _PAGE.format(
        title=escape(one_line(diagram.graph.program.title)),
        viewer=viewer(diagram),
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
    )


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _places(diagram: Diagram) -> list[dict[str, object]]:
    """Describe each box as `Place` in map.js has it. A way through a rule's hub is also listed whole."""
    graph, program = diagram.graph, diagram.graph.program
    ways = {node: graph.leaving.get(node, []) for node in diagram.boxes if isinstance(node, str)}
    rule_hubs = set(diagram.hubs) - set(graph.hubs)
    for (source, target), edges in diagram.joined.items():
        if source in rule_hubs or target in rule_hubs:
            ways[source] = [*ways[source], *edges]
    places: list[dict[str, object]] = []
    for node, box in diagram.boxes.items():
        is_page = isinstance(node, str) and node in program.titles
        name = graph.caption(node) if isinstance(node, EndOfGame) else node
        leaving = [] if isinstance(node, EndOfGame) else ways[node]
        places.append(
            {
                "id": box.id,
                "name": name,
                "isPage": is_page,
                "isStart": box.kind == "start",
                "title": one_line(program.titles[name] or "") if is_page else "",
                "file": box.file,
                "opening": _opening(program.routine(name)) if is_page else "",
                "remark": diagram.shading.remark(name) if is_page and diagram.shading else "",
                "ways": _ways(diagram, leaving),
            }
        )
    return places


def _ways(diagram: Diagram, edges: list[Edge]) -> list[tuple[str, str]]:
    """A page's own ways come first. Of a rule's, which may come up in many choices, the name is enough."""
    own = [(edge.target, edge.label) for edge in edges if not edge.is_by_rule]
    by_rule = [(edge.target, f"via {edge.via}") for edge in edges if edge.is_by_rule]
    return [(diagram.boxes[target].id, label) for target, label in dict.fromkeys(own + by_rule)]


def _opening(page: op.Routine) -> str:
    said = " ".join(_wording(step.prose) for step in page.code if isinstance(step, op.Say))
    lines = wrap(one_line(said[: 2 * _OPENING]), _OPENING)
    return "".join(lines[:1]) + ("…" if len(lines) > 1 else "")


def _wording(prose: op.Prose | op.IfProse | op.FirstProse | op.VaryProse) -> str:
    """Take the first of each set of branches, and put "…" for a value."""
    match prose:
        case str():
            return prose
        case op.JoinText():
            return "".join(part if isinstance(part, str) else "…" for part in prose.parts)
        case op.StyledText():
            return "".join(_wording(run.text) for run in prose.runs)
        case op.IfProse():
            return _wording(prose.then)
        case op.FirstProse():
            return _wording(prose.first)
        case op.VaryProse():
            return _wording(prose.wordings[0])
        case _:
            assert_never(prose)
