"""The states worth going back to: for each thing that has been true of a game, the quickest to it."""

from __future__ import annotations

from collections.abc import Hashable
from random import Random

from ...runtime.values import Page, Thing, Value, Word
from .walker import Node

_EXACT = 12  # numbers up to this are told apart; larger ones only by their size


class _Cell:
    __slots__ = ("node", "tries")

    def __init__(self, node: Node) -> None:
        self.node, self.tries = node, 0


def _rough(value: Value) -> Hashable:
    if type(value) is int:
        spare = 0 if abs(value) <= _EXACT else abs(value).bit_length() - 3
        return value >> spare << spare
    if isinstance(value, tuple):
        return (_rough(len(value)),)
    return value if value is None or isinstance(value, (bool, Word, Page, Thing)) else type(value).__name__


class Archive:
    def __init__(self, random: Random) -> None:
        self.random = random
        self._cells: dict[Hashable, _Cell] = {}
        self._sorts: dict[str, list[_Cell]] = {}  # each is drawn from as often, however many it has
        self._having: dict[str, list[_Cell]] = {}  # by the name of a stat, a var, a thing or a kind

    def keep(self, sort: str, fact: Hashable, node: Node, names: tuple[str, ...] = ()) -> None:
        cell = self._cells.get((sort, fact))
        if cell is None:
            cell = self._cells[sort, fact] = _Cell(node)
            self._sorts.setdefault(sort, []).append(cell)
            for name in names:
                self._having.setdefault(name, []).append(cell)
        elif node.depth < cell.node.depth:
            cell.node = node

    def consider(self, before: Node, node: Node) -> None:
        """Keep a state for whatever a move has changed."""
        now, then = node.state.players[node.seat], before.state.players[node.seat]
        for new, old in ((now.stats, then.stats), (node.state.vars, before.state.vars)):
            if new != old:
                for name, value in new.items():
                    if value is not old.get(name):
                        self.keep("value", (name, _rough(value)), node, (name,))
        for thing, fields in now.own.items() if now.own is not then.own else ():
            if fields is not then.own.get(thing):
                for name, value in fields.items():
                    self.keep("field", (thing, name, _rough(value)), node, (f".{name}",))
        if now.pack is not then.pack or node.page != before.page or not before.depth:
            self.keep("haul", (node.page, len(now.pack), len(node.state.players)), node)
            for held in now.pack:
                self.keep("item", (node.page, held.thing), node, (held.thing.name, *held.thing.kind.lineage))

    def __bool__(self) -> bool:
        return bool(self._cells)

    def little_tried(self) -> Node:
        cells = self.random.choice(list(self._sorts.values()))
        cell = min(self.random.choices(cells, k=6), key=lambda each: each.tries)
        cell.tries += 1
        return cell.node

    def sample(self, names: list[str], count: int) -> list[Node]:
        """Return some states, mostly of those that were kept for one of these names."""
        lists = [self._having[name] for name in names if name in self._having] * 4
        lists += self._sorts.values()
        return [self.random.choice(cells).node for cells in self.random.choices(lists, k=count)]
