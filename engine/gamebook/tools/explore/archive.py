"""The states worth going back to: for each thing that has been true of a game, the quickest to it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from random import Random

from ...runtime.values import Copy, Thing, Value, Word
from .changes import Change, rough
from .walker import Node


class _Cell:
    __slots__ = ("node", "sort", "tries")

    def __init__(self, node: Node, sort: str) -> None:
        self.node, self.sort, self.tries = node, sort, 0


def _name(value: Value) -> tuple[str, ...]:
    return (value.name,) if isinstance(value, (Thing, Word)) else ()


class Archive:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.untried: list[tuple[Node, int]] = []  # states, each with a choice that is new in some way
        self.elements: dict[str, Thing | Word] = {}  # that menus have offered, by name
        self.meetings: dict[str, dict[str, Node]] = {}  # at a menu of each rule that has a thing in hand
        self._offered: set[Hashable] = set()
        self._cells: dict[Hashable, _Cell] = {}
        self._sorts: dict[str, list[_Cell]] = {}  # each is drawn from as often, however many it has
        self._having: dict[str, list[_Cell]] = {}  # by the name of a stat, a var, a thing or a kind

    def keep(self, sort: str, fact: Hashable, node: Node, names: tuple[str, ...] = ()) -> None:
        cell = self._cells.get((sort, fact))
        if cell is None:
            cell = self._cells[sort, fact] = _Cell(node, sort)
            self._sorts.setdefault(sort, []).append(cell)
            for name in names:
                self._having.setdefault(name, []).append(cell)
        elif node.weight < cell.node.weight:
            cell.node = node

    def consider(self, before: Node, node: Node, changes: Iterable[Change]) -> None:
        self.consider_changes(before, node, changes)
        self._consider_the_scene(node)

    def consider_changes(self, before: Node, node: Node, changes: Iterable[Change]) -> None:
        """Keep a state for whatever a move has changed, in a game alone and in one with company."""
        is_alone = len(node.state.players) == 1
        for change in changes:
            fact = change.name, change.owner and change.owner.thing, rough(change.new), is_alone
            self.keep(
                "field" if change.sort == "field" else "value", fact, node, change.names() + _name(change.new)
            )
            if isinstance(change.new, tuple) and change.new:  # as the top card of a deck
                self.keep("first", (change.name, rough(change.new[0])), node, change.names())
            for name, value in change.fields.items() if change.new else ():
                if isinstance(value, (Thing, Word)):
                    self.keep("copy", (change.name, name, value), node, (f".{name}", value.name))
        now, then = node.state.players[node.seat], before.state.players[node.seat]
        if now.pack is not then.pack or node.page != before.page or not before.depth:
            self.keep("haul", (node.page, len(now.pack), len(node.state.players)), node, ("players",))
            for held in now.pack:
                self.keep("item", (node.page, held.thing), node, (held.thing.name, *held.thing.kind.lineage))

    def _consider_the_scene(self, node: Node) -> None:
        """Keep a state for each thing that the running rules have in hand, and that a menu offers."""
        is_new, menu = False, node.place[1][-1]
        for local in dict.fromkeys(each for f in node.frames[-2:] for each in f.locals if type(each) is Copy):
            for name, value in (("", local.thing), *node.state.copies.get(local, {}).items()):
                if isinstance(value, (Thing, Word)):
                    is_new |= value.name not in self._having
                    self.keep("scene", (name, value, menu[0]), node, (value.name,))
        parties = tuple(each for each in node.frames[-1].locals if type(each) is Thing and each.handlers)
        for party in parties[:1]:
            self.keep("party", (party, menu), node)
            self.meetings.setdefault(party.name, {})[menu[0]] = self._cells["party", (party, menu)].node
        for number, offer in enumerate(node.stop if isinstance(node.stop, list) else (), 1):
            if not offer.enabled:
                continue
            if isinstance(offer.element, (Thing, Word)):
                fact = offer.routine, offer.option.entry, offer.element
                self.keep("offer", fact, node, (offer.element.name,))
                if fact not in self._offered:
                    self._offered.add(fact)
                    self.elements[offer.element.name] = offer.element
                    self.untried.append((node, number))
            elif (
                parties and (dealing := (offer.routine, offer.option.entry, parties[0])) not in self._offered
            ):
                self._offered.add(dealing)  # each may handle it in its own way
                self.untried.append((node, number))
            elif is_new and number <= 3:
                self.untried.append((node, number))

    def has(self, name: str) -> bool:
        return name in self._having

    def __len__(self) -> int:
        return len(self._cells)

    def little_tried(self) -> Node:
        cells = self.random.choice(list(self._sorts.values()))
        cell = min(
            self.random.choices(cells, k=6),
            key=lambda each: (each.tries + 1) * len(each.node.state.players) ** 2,
        )
        cell.tries += 1
        return cell.node

    def having(self, names: list[str], sort: str | None = None) -> Node | None:
        """Return a state that was kept for one of these names."""
        lists = [self._having[name] for name in names if name in self._having]
        lists = [own for cells in lists if (own := [c for c in cells if c.sort == sort])] or lists
        if not lists:
            return None
        cells = self.random.choice(lists)
        cell = min(self.random.choices(cells, k=3), key=lambda each: each.tries)
        cell.tries += 1
        return cell.node

    def all_having(self, names: list[str]) -> list[Node]:
        return list(dict.fromkeys(cell.node for name in names for cell in self._having.get(name, ())))

    def rarest(self, names: list[str]) -> list[Node]:
        """Return the latest states of whichever of these names has had the fewest."""
        lists = (self._having[name] for name in names if name in self._having)
        return [cell.node for cell in min(lists, key=len, default=[])[-3:]]

    def sample(self, names: list[str], count: int) -> list[Node]:
        """Return some states, mostly of those that were kept for one of these names."""
        lists = [self._having[name] for name in names if name in self._having] * 6
        lists += self._sorts.values()
        return [self.random.choice(cells).node for cells in self.random.choices(lists, k=count)]
