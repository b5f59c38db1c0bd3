"""The graph of a book's pages, and its listing as text. `map_drawing` makes pictures of it."""

from __future__ import annotations

import re
import sys
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ..compiler.build import Analysis
from ..text import one_line
from .exits import ANY_SECTION, BY_NUMBER, HERE, OTHERWISE, EndOfGame, Exit, Exits, Held

ANYWHERE = "(anywhere)"  # where a `when`, a turn's handlers and a held thing's choices lead from
_CHOICE = re.compile(r"\*\s*(\[.*?\]\s)?\s*(.*?)\s*(?:(?:->|→).*)?$")
_REASON = re.compile(r',\s*else\s*(?:"(?:[^"\\]|\\.)*"|“[^”]*”)(?=\s*[,\]])')  # for players; no condition
_BRANCH = re.compile(r"~\s*((?:if|elif|else|while)\b[^:]*):|(when\s[^:]*):|([\w\s,.+<>=–-]+):", re.I)

Node: TypeAlias = str | EndOfGame  # the text is a page's name or, in brackets, ANYWHERE or a hub's


class Edge(NamedTuple):
    source: str
    target: Node
    choice: str = ""
    condition: str = ""
    via: str = ""

    @property
    def label(self) -> str:
        parts = [self.choice] if self.choice else []
        if self.condition:
            parts.append(f"[{self.condition}]")
        if self.via:
            parts.append(f"else: {self.via}" if self.via == OTHERWISE else f"via {self.via}")
        return " ".join(parts)

    @property
    def is_by_rule(self) -> bool:
        return self.via not in ("", BY_NUMBER, OTHERWISE)


class PageMap:
    """Pages that jump through the same variable lead to one hub, which leads to all that it may hold."""

    def __init__(self, analysis: Analysis) -> None:
        self.program = program = analysis.playable()
        exits = Exits(program)
        roaming = [when.body for when in program.whens]
        roaming += [action for thing in program.things.values() for action in thing.actions]
        roaming += [*exits.handlers["turn_start"], *exits.handlers["turn_end"]]
        found = {name: exits.of(name) for name in [*program.titles, *roaming]}
        hubs = _hubs(found, exits)
        edges: dict[Edge, None] = {}
        for name, ways in found.items():
            source = name if name in program.titles else ANYWHERE
            lines = analysis.lines(exits.routines[name].file)
            for way in sorted(_named(ways, hubs, exits), key=_in_reading_order):
                target = source if way.target == HERE else way.target
                if target != ANYWHERE and isinstance(target, str | EndOfGame):
                    edges[Edge(source, target, *_guards(lines, way.line), way.via or "")] = None
        for held, hub in hubs.items():
            pages = exits.pages_in(held)
            edges |= dict.fromkeys(Edge(hub, page) for page in program.titles if page in pages)
        self.edges = list(edges)
        self.hubs = list(hubs.values())
        self.leaving: dict[str, list[Edge]] = {name: [] for name in [*program.titles, ANYWHERE, *self.hubs]}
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

    def caption(self, node: Node) -> str:
        if isinstance(node, EndOfGame):
            return f"{node.outcome}: {one_line(node.title)}"
        title = self.program.titles.get(node)
        return node + (f' "{one_line(title)}"' if title else "") + self.mark(node)

    def mark(self, name: str) -> str:
        return (
            " (start)" if name == self.program.start else "" if name in self.reachable else " (unreachable)"
        )

    def text(self, remark: Callable[[str], str] | None = None) -> str:
        """`remark` gives words to put after each page's name."""
        lines = []
        for page, edges in self.leaving.items():
            remarked = f"   {remark(page)}" if remark and page in self.program.titles else ""
            lines.append(self.caption(page) + remarked)
            for edge in edges:
                target = (
                    f"END {self.caption(edge.target)}" if isinstance(edge.target, EndOfGame) else edge.target
                )
                lines.append(f"  -> {target}   {edge.label}".rstrip())
        return "\n".join(lines) + "\n"


def _hubs(found: dict[str, set[Exit]], exits: Exits) -> dict[Held, str]:
    """Name a hub for each variable that needs one."""
    users: dict[Held, set[str]] = defaultdict(set)
    for name, ways in found.items():
        for way in ways:
            if isinstance(way.target, Held):
                users[way.target].add(name)
    return {
        held: "(page by number)" if held == ANY_SECTION else f"(page in {held.name})"
        for held in sorted(users)
        if len(users[held]) > 1 and len(exits.pages_in(held)) > 1
    }


def _named(ways: set[Exit], hubs: dict[Held, str], exits: Exits) -> set[Exit]:
    """Put its hub, or else its pages, in place of each variable."""
    named = set()
    for way in ways:
        if isinstance(way.target, Held):
            names = {hubs[way.target]} if way.target in hubs else exits.pages_in(way.target)
            named |= {way._replace(target=name) for name in names}
        else:
            named.add(way)
    return named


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
