"""The graph of a book's pages, and ways to draw it."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from textwrap import fill, shorten
from typing import NamedTuple

from ..compiler.build import Analysis
from ..errors import GamebookError
from ..text import one_line
from .exits import HERE, EndOfGame, Exit, Exits

ANYWHERE = "(anywhere)"  # where a `when`, a turn's handlers and a held thing's choices lead from
_CHOICE = re.compile(r"\*\s*(\[.*?\]\s)?\s*(.*?)\s*(?:(?:->|→).*)?$")
_REASON = re.compile(r',\s*else\s*(?:"(?:[^"\\]|\\.)*"|“[^”]*”)(?=\s*[,\]])')  # for players; no condition
_BRANCH = re.compile(r"~\s*((?:if|elif|else|while)\b[^:]*):|(when\s[^:]*):|([\w\s,.+<>=–-]+):", re.I)
_COLOURS = {"win": "#cfe8cf", "lose": "#f2d0cc", "draw": "#e2e2e2"}


class Edge(NamedTuple):
    source: str
    target: str | EndOfGame
    choice: str
    condition: str
    via: str

    @property
    def label(self) -> str:
        parts = [self.choice] if self.choice else []
        if self.condition:
            parts.append(f"[{self.condition}]")
        if self.via:
            parts.append(f"via {self.via}")
        return " ".join(parts)


class PageMap:
    def __init__(self, analysis: Analysis) -> None:
        self.program = program = analysis.playable()
        exits = Exits(program)
        roaming = [when.body for when in program.whens]
        roaming += [action for thing in program.things.values() for action in thing.actions]
        roaming += [*exits.handlers["turn_start"], *exits.handlers["turn_end"]]
        edges: dict[Edge, None] = {}
        for name in [*program.titles, *dict.fromkeys(roaming)]:
            source = name if name in program.titles else ANYWHERE
            lines = analysis.lines(exits.routines[name].file)
            for found in sorted(exits.of(name), key=_in_reading_order):
                target = source if found.target == HERE else found.target
                if target != ANYWHERE and isinstance(target, str | EndOfGame):
                    edges[Edge(source, target, *_guards(lines, found.line), found.via or "")] = None
        self.edges = list(edges)
        self.leaving: dict[str, list[Edge]] = {name: [] for name in [*program.titles, ANYWHERE]}
        for edge in self.edges:
            self.leaving[edge.source].append(edge)
        if not self.leaving[ANYWHERE]:
            del self.leaving[ANYWHERE]
        self.reachable = {program.start or "", ANYWHERE}
        pending = list(self.reachable)
        while pending:
            for edge in self.leaving.get(pending.pop(), ()):
                if isinstance(edge.target, str) and edge.target not in self.reachable:
                    self.reachable.add(edge.target)
                    pending.append(edge.target)

    def _caption(self, node: str | EndOfGame) -> str:
        if isinstance(node, EndOfGame):
            return f"{node.outcome}: {one_line(node.title)}"
        title = self.program.titles.get(node)
        mark = (
            " (start)" if node == self.program.start else "" if node in self.reachable else " (unreachable)"
        )
        return node + (f' "{one_line(title)}"' if title else "") + mark

    def text(self) -> str:
        lines = []
        for page, edges in self.leaving.items():
            lines.append(self._caption(page))
            for edge in edges:
                target = (
                    f"END {self._caption(edge.target)}" if isinstance(edge.target, EndOfGame) else edge.target
                )
                lines.append(f"  -> {target}   {edge.label}".rstrip())
        return "\n".join(lines) + "\n"

    def _drawn(self) -> tuple[dict[str | EndOfGame, str], list[tuple[str, str, str, bool]]]:
        """Return an identifier for each node, and one arrow for each pair that is joined."""
        nodes = dict.fromkeys([*self.leaving, *(edge.target for edge in self.edges)])
        ids = {node: f"n{number}" for number, node in enumerate(nodes)}
        joined: dict[tuple[str, str], list[Edge]] = {}
        for edge in self.edges:
            joined.setdefault((ids[edge.source], ids[edge.target]), []).append(edge)
        arrows = []
        for pair, edges in joined.items():
            labels = list(
                dict.fromkeys(shorten(edge.label, 70, placeholder="…") for edge in edges if edge.label)
            )
            label = "\n".join(fill(label, 28) for label in labels[:2])
            if len(labels) > 2:
                label += "\n…"
            arrows.append((*pair, label, all(edge.condition for edge in edges)))
        return ids, arrows

    def dot(self) -> str:
        def quoted(text: str) -> str:
            return (
                '"'
                + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;").replace("\n", "\\n")
                + '"'
            )

        ids, arrows = self._drawn()
        lines = [
            "digraph book {",
            '  node [shape=box, fontname="sans-serif"];',
            '  edge [fontname="sans-serif", fontsize=10];',
        ]
        for node, name in ids.items():
            style = (
                ", penwidth=3" if node == self.program.start else ", shape=plain" if node == ANYWHERE else ""
            )
            if isinstance(node, EndOfGame):
                style = f', style="rounded,filled", fillcolor="{_COLOURS[node.outcome]}"'
            elif node not in self.reachable:
                style = ", style=dashed, color=red"
            lines.append(f"  {name} [label={quoted(fill(self._caption(node), 28))}{style}];")
        lines += [
            f"  {a} -> {b} [label={quoted(label)}{', style=dashed' if conditional else ''}];"
            for a, b, label, conditional in arrows
        ]
        return "\n".join([*lines, "}\n"])

    def mermaid(self) -> str:
        def quoted(text: str) -> str:
            return '"' + re.sub(r'["#&<>|`]', lambda m: f"#{ord(m[0])};", text).replace("\n", "<br>") + '"'

        ids, arrows = self._drawn()
        lines = ["flowchart TD"]
        for node, name in ids.items():
            caption = quoted(self._caption(node))
            shape = f"([{caption}]):::{node.outcome}" if isinstance(node, EndOfGame) else f"[{caption}]"
            if isinstance(node, str) and node not in self.reachable:
                shape += ":::unreachable"
            lines.append(f"  {name}{shape}")
        for a, b, label, conditional in arrows:
            lines.append(
                f"  {a} {'-.->' if conditional else '-->'}{f'|{quoted(label)}|' if label else ''} {b}"
            )
        lines += [f"  classDef {outcome} fill:{colour},color:#000" for outcome, colour in _COLOURS.items()]
        return "\n".join([*lines, "  classDef unreachable stroke:red,stroke-dasharray:4\n"])

    def svg(self, seconds: int = 120) -> str:
        program = shutil.which("dot")
        if program is None:
            raise GamebookError(
                "an SVG needs Graphviz: install it with `apt install graphviz`, `brew install graphviz` "
                "or `winget install graphviz`. A .dot or .mmd file needs nothing"
            )
        try:
            done = subprocess.run(
                [program, "-Tsvg"], input=self.dot().encode(), capture_output=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            raise GamebookError(
                f"Graphviz took over {seconds} seconds; write a .dot file, and try sfdp on it"
            ) from None
        if done.returncode:
            raise GamebookError(f"Graphviz failed: {one_line(done.stderr.decode(errors='replace'))[:300]}")
        return done.stdout.decode(errors="replace")


def _in_reading_order(found: Exit) -> tuple[int, int, str, str]:
    """Of the sections that one line may lead to, 9 comes before 10, and named pages come last."""
    name = str(found.target)
    return found.line, len(name) if name.isdecimal() else sys.maxsize, name, found.via or ""


def _guards(lines: list[str], number: int) -> tuple[str, str]:
    """Return the innermost choice and the conditions that a line stands under, as the author wrote them."""
    choice, conditions, depth = "", [], 10**9
    for at in reversed(range(number)):
        text = lines[at].strip()
        indent = len(lines[at].expandtabs(4)) - len(lines[at].expandtabs(4).lstrip())
        if not text or text.startswith("//") or indent >= depth:
            continue
        depth = indent
        if text[0] == "*" and (found := _CHOICE.match(_REASON.sub("", text[:500]))):
            choice = choice or found[2]
            conditions += [found[1].strip()[1:-1]] if found[1] else []
        elif (found := _BRANCH.match(text)) and (indent or found[2]):
            conditions.append(found[1] or found[2] or f"on {found[3]}".replace("on on ", "on "))
        if not indent:
            break
    return one_line(choice), one_line("; ".join(reversed(conditions)))
