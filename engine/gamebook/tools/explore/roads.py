"""The map of a book that keeps where the player is in a stat, and not in its pages.

It is known by a choice with a `for` that is taken often, offers a few of many elements at a time, and puts
the chosen one in that stat.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from ...runtime.machine.stops import Offer
from ...runtime.values import Copy, Thing, Value, Word
from .walker import Move, Node, Place

_SURE_AFTER = 30  # such moves
_FEWEST = 16  # locations
_LEAST_SHARE = 0.1  # of all moves


def sort_of(location: Value) -> Hashable:
    if isinstance(location, (Thing, Copy)):
        return location.thing.kind
    return location.family if isinstance(location, Word) else None


class Roads:
    def __init__(self) -> None:
        self.stat: str | None = None  # or var
        self.choice: tuple[str, int] | None = None  # its routine and entry
        self.menu: Place | None = None
        self.into: dict[Value, dict[Value, None]] = {}  # for each location, those from which it was offered
        self._sorts: set[Hashable] = set()
        self._seen: Counter[tuple[str, tuple[str, int]]] = Counter()
        self._offered: dict[tuple[str, tuple[str, int]], set[Value]] = {}
        self._moves = 0

    def note(self, before: Node, move: Move, after: Node) -> None:
        self._moves += 1
        if self.stat is None:
            self._look_for_the_stat(before, move, after)
        elif after.place == self.menu and not isinstance(here := self.where(after), Copy):
            for _, offer in self.exits(after):
                self._sorts.add(sort_of(offer.element))
                if not isinstance(offer.element, Copy):
                    self.into.setdefault(offer.element, {})[here] = None

    def _look_for_the_stat(self, before: Node, move: Move, after: Node) -> None:
        if not (isinstance(before.stop, list) and isinstance(move.given, int)):
            return
        element, choice = before.stop[move.given - 1].element, move.name[1:3]
        if sort_of(element) is None:
            return
        for name, value in (after.state.players[before.seat].stats | after.state.vars).items():
            if value is element and before.value_of(name) is not element:
                self._seen[name, choice] += 1
                offered = {o.element for o in before.stop if (o.routine, o.option.entry) == choice}
                known = self._offered.setdefault((name, choice), set())
                known |= offered
                is_common = self._seen[name, choice] >= max(_SURE_AFTER, _LEAST_SHARE * self._moves)
                if is_common and len(known) >= max(_FEWEST, 4 * len(offered)):
                    self.stat, self.choice, self.menu = name, choice, before.place

    def where(self, node: Node) -> Value:
        return node.value_of(self.stat) if self.stat else None

    def locate(self, node: Node, move: Move) -> Value:
        """Return where a move goes, or else where it is made."""
        if move.name[1:3] == self.choice and isinstance(node.stop, list):
            return node.stop[int(move.given) - 1].element
        return self.where(node)

    def exits(self, node: Node) -> list[tuple[int, Offer]]:
        """Return the open choices that lead to a location, each after its number."""
        offers = enumerate(node.stop if isinstance(node.stop, list) else (), 1)
        return [(n, o) for n, o in offers if o.enabled and (o.routine, o.option.entry) == self.choice]

    def among(self, values: Iterable[Value]) -> Iterator[Value]:
        """Yield those that are locations."""
        return (value for value in values if sort_of(value) in self._sorts)

    def distances(self, targets: Iterable[Value]) -> dict[Value, int]:
        found = dict.fromkeys(targets, 0)
        pending = list(found)
        for location in pending:
            for neighbour in self.into.get(location, ()):
                if neighbour not in found:
                    found[neighbour] = found[location] + 1
                    pending.append(neighbour)
        return found
