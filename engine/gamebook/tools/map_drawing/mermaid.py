"""A diagram as a Mermaid flow chart."""

from __future__ import annotations

import re

from .diagram import FILLS, Box, Diagram

_SHAPES = {"hub": "{{%s}}", "win": "([%s])", "lose": "([%s])", "draw": "([%s])"}


def mermaid(diagram: Diagram) -> str:
    lines = ["flowchart TD"]
    for number, (file, boxes) in enumerate(diagram.by_file().items()):
        if file:
            lines += [
                f"  subgraph file{number} [{_quoted(file)}]",
                *(f"    {_node(b)}" for b in boxes),
                "  end",
            ]
        else:
            lines += [f"  {_node(box)}" for box in boxes]
    for arrow in diagram.arrows:
        line = "<" if arrow.is_two_way else ""
        line += ("-.->" if arrow.is_conditional else "-->") + (
            f"|{_quoted(arrow.label)}|" if arrow.label else ""
        )
        lines.append(f"  {diagram.boxes[arrow.source].id} {line} {diagram.boxes[arrow.target].id}")
    lines += [f"  classDef {kind} fill:{colour},color:#000" for kind, colour in FILLS.items()]
    lines += ["  classDef start stroke-width:4px", "  classDef unreachable stroke:red,stroke-dasharray:4"]
    if diagram.shading:
        for box in diagram.boxes.values():
            border = f",stroke:#c4160a,stroke-width:{2 + 5 * box.danger:.0f}px" if box.danger else ""
            lines.append(f"  style {box.id} fill:{box.fill},color:#000{border}")
    return "\n".join(lines) + "\n"


def _node(box: Box) -> str:
    shape = _SHAPES.get(box.kind, "[%s]") % _quoted("\n".join([*box.lines, *box.notes]))
    return box.id + shape + ("" if box.kind == "page" else f":::{box.kind}")


def _quoted(text: str) -> str:
    return '"' + re.sub(r'["#&<>|`]', lambda m: f"#{ord(m[0])};", text).replace("\n", "<br>") + '"'
