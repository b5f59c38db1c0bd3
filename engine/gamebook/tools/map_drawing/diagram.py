"""What a picture of the map holds, whatever its format: boxes, and as few arrows as say the same."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from textwrap import wrap

from ...text import one_line
from ..exits import OTHERWISE, EndOfGame
from ..page_map import ANYWHERE, Edge, Node, PageMap
from .ordering import Ordering
from .shading import Shading

FILLS = {"win": "#bfe5bf", "lose": "#f5c6c0", "draw": "#e2e2e2", "hub": "#e8dcf5"}
_MOST_SPOKES = 12  # with more than this on one side, a hub is named in the boxes and has no arrows there
_LEAST_SAVING = 4  # arrows, for a rule to be worth a hub
_FULLY_LABELLED = 20  # arrows; a larger map has brief labels
_LABELLED = 600  # arrows; a larger map has none, since they take most of Graphviz's time


@dataclass
class Box:
    id: str
    kind: str  # "page", "start", "unreachable", "hub", or an outcome
    lines: list[str]
    file: str = ""
    fill: str = "#ffffff"
    danger: float = 0
    notes: list[str] = field(default_factory=list)  # the hubs that it is joined to without an arrow


@dataclass
class Arrow:
    source: Node
    target: Node
    label: str
    in_full: str
    is_conditional: bool
    is_spoke: bool
    returns: bool  # towards the start
    changes_column: bool
    is_two_way: bool = False


class Diagram:
    def __init__(self, graph: PageMap, shading: Shading | None = None) -> None:
        self.graph, self.shading = graph, shading
        self.joined: dict[tuple[str, Node], list[Edge]] = defaultdict(list)
        for edge in graph.edges:
            self.joined[edge.source, edge.target].append(edge)
        self.hubs = list(graph.hubs)
        while self._gather_a_rule():
            pass
        nodes = dict.fromkeys([*graph.leaving, *(edge.target for edge in graph.edges), *self.hubs])
        self.boxes = {node: self._box(node, f"n{number}") for number, node in enumerate(nodes)}
        self._file_endings()
        noted = self._note_crowded_hubs()
        drawn = [pair for pair in self.joined if pair not in noted]
        self._ordering = Ordering(graph.program.start or "", drawn)
        arrows: dict[tuple[Node, Node], Arrow] = {pair: self._arrow(*pair, len(drawn)) for pair in drawn}
        self.arrows = list(arrows.values()) if len(drawn) <= _FULLY_LABELLED else _two_way(arrows)

    def by_file(self) -> dict[str, list[Box]]:
        """Boxes that belong to no file are under "", and so are all those of a book of one file."""
        groups: dict[str, list[Box]] = defaultdict(list)
        for box in self.boxes.values():
            groups[box.file].append(box)
        return groups if len(groups.keys() - {""}) > 1 else {"": list(self.boxes.values())}

    def _gather_a_rule(self) -> bool:
        """Where rules lead from many pages to the same places, put in the one hub that saves most arrows."""
        reached: dict[str, set[Node]] = defaultdict(set)
        by_rule: dict[tuple[str, str], set[Node]] = defaultdict(set)
        for (source, target), edges in self.joined.items():
            for edge in edges:
                if edge.is_by_rule:
                    reached[source].add(target)
                    by_rule[source, edge.via].add(target)
        candidates = [frozenset(targets - {source}) for (source, _), targets in by_rule.items()]
        candidates += [frozenset(targets) for targets in by_rule.values()]

        def sources_of(targets: frozenset[Node]) -> list[str]:
            return [source for source, places in reached.items() if targets <= places]

        def saving(targets: frozenset[Node]) -> int:
            count = len(sources_of(targets))
            return count * len(targets) - count - len(targets)

        shared = [targets for targets in dict.fromkeys(candidates) if len(targets) > 1]
        targets = max(shared, key=saving, default=frozenset())
        if saving(targets) < _LEAST_SAVING:
            return False
        sources = set(sources_of(targets))
        gathered: list[Edge] = []
        for pair in [pair for pair in self.joined if pair[0] in sources and pair[1] in targets]:
            gathered += [edge for edge in self.joined[pair] if edge.is_by_rule]
            self.joined[pair] = [edge for edge in self.joined[pair] if not edge.is_by_rule]
            if not self.joined[pair]:
                del self.joined[pair]
        rules = Counter(edge.via for edge in gathered)
        name = rules.most_common(1)[0][0] + (" etc." if len(rules) > 1 else "")
        hub = f"(via {name})" if f"(via {name})" not in self.hubs else f"(via {name}, {len(self.hubs) + 1})"
        self.hubs.append(hub)
        for edge in gathered:
            self.joined[edge.source, hub] = [Edge(edge.source, hub)]
            self.joined[hub, edge.target] = [Edge(hub, edge.target)]
        return True

    def _box(self, node: Node, id: str) -> Box:
        program = self.graph.program
        if isinstance(node, EndOfGame):
            return Box(id, node.outcome, _lines(self.graph.caption(node), 22, 4), fill=FILLS[node.outcome])
        if node not in program.titles:
            return Box(id, "hub", [f"◆ {node[1:-1]}"], fill=FILLS["hub"])
        kind = "start" if node == program.start else "page" if node in self.graph.reachable else "unreachable"
        lines = [node + self.graph.mark(node), *_lines(program.titles[node] or "", 22, 3)]
        box = Box(id, kind, lines, one_line(program.routine(node).file))
        if self.shading:
            box.lines.append(self.shading.remark(node))
            box.fill, box.danger = self.shading.colour(node), self.shading.danger(node)
        return box

    def _file_endings(self) -> None:
        """An ending that only one file leads to is drawn with that file."""
        files: dict[Node, set[str]] = defaultdict(set)
        for source, target in self.joined:
            if isinstance(target, EndOfGame):
                files[target].add(self.boxes[source].file)
        for ending, found in files.items():
            if len(found) == 1:
                self.boxes[ending].file = found.pop()

    def _note_crowded_hubs(self) -> set[tuple[str, Node]]:
        """Return the pairs that are joined by a note, like a flow chart's connectors, and by no arrow."""
        noted: set[tuple[str, Node]] = set()
        for hub in self.hubs:
            into = [source for source, target in self.joined if target == hub]
            out_of = [target for source, target in self.joined if source == hub]
            words: dict[Node, list[str]] = defaultdict(list)
            name = self.boxes[hub].lines[0].replace("page in ", "").replace("via ", "")
            if len(into) > _MOST_SPOKES:
                self.boxes[hub].lines.append(f"from the {len(into)} marked “to {name}”")
                noted.update((source, hub) for source in into)
                for source in into:
                    words[source].append("to")
            if len(out_of) > _MOST_SPOKES:
                self.boxes[hub].lines.append(f"to the {len(out_of)} marked “from {name}”")
                noted.update((hub, target) for target in out_of)
                for target in out_of:
                    words[target].append("from")
            for node, ways in words.items():
                self.boxes[node].notes.append(f"{', '.join(ways)} {name}")
        return noted

    def _arrow(self, source: str, target: Node, count: int) -> Arrow:
        edges = self.joined[source, target]
        in_full = list(dict.fromkeys(edge.label for edge in edges if edge.label))
        labels: list[str]
        if not any(edge.choice for edge in edges) and not all(edge.label for edge in edges):
            labels, shown, width = [], 0, 0  # a condition would mislead, as there is a way without it
        elif count <= _FULLY_LABELLED:
            labels, shown, width = in_full, 2, 28
        elif count <= _LABELLED and source != target:
            labels, shown, width = list(dict.fromkeys(filter(None, map(_briefly, edges)))), 1, 20
        else:
            labels, shown, width = [], 0, 0
        lines = [line for label in labels[:shown] for line in _lines(label, width, shown + 1)]
        if len(labels) > shown:
            lines.append(f"+{len(labels) - shown} more")
        return Arrow(
            source,
            target,
            "\n".join(lines),
            "\n".join(line for label in in_full[:12] for line in _lines(label, 200, 1)),
            all(edge.condition for edge in edges),
            source in self.hubs or target in self.hubs or source == ANYWHERE,
            self._ordering.returns(source, target),
            self._ordering.changes_column(source, target),
        )


def _two_way(arrows: Mapping[tuple[Node, Node], Arrow]) -> list[Arrow]:
    """Make one arrow of a way there and a way back. It has no label, which would fit only one of them."""
    kept: dict[tuple[Node, Node], Arrow] = {}
    for (source, target), arrow in sorted(arrows.items(), key=lambda item: item[1].returns):
        if there := kept.get((target, source)):
            there.is_two_way, there.label = True, ""
            there.in_full = "\n".join(filter(None, [there.in_full, arrow.in_full]))
            there.is_conditional &= arrow.is_conditional
        else:
            kept[source, target] = arrow
    return list(kept.values())


def _briefly(edge: Edge) -> str:
    if edge.via == OTHERWISE:
        return f"else: {OTHERWISE}"
    choice = re.sub(r"\{.*\}", "…", edge.choice)
    if choice.strip("… "):
        return choice
    return f"via {edge.via}" if edge.via else edge._replace(choice="").label


def _lines(text: str, width: int, most: int) -> list[str]:
    lines = wrap(one_line(text), width)
    return lines if len(lines) <= most else [*lines[: most - 1], f"{lines[most - 1]}…"]
