"""The games in recent use, so that a move need not restore one. The store stays the only truth."""

from __future__ import annotations

import threading
from collections import OrderedDict
from typing import NamedTuple

from gamebook import Game
from gamebook.saves.store import Place


class Held(NamedTuple):
    game: Game
    revision: str
    weight: int  # bytes of memory


class Games:
    def __init__(self, most: int = 100, most_bytes: int = 100_000_000) -> None:
        self.most, self.most_bytes = most, most_bytes
        self._kept: OrderedDict[Place, Held] = OrderedDict()
        self._weight = 0
        self._lock = threading.Lock()

    def take(self, place: Place) -> Held | None:
        """A game is out while a request uses it, so no two threads ever share one."""
        with self._lock:
            return self._remove(place)

    def put(self, place: Place, held: Held) -> None:
        """Keep a game, letting go of those unused for longest to make room."""
        if held.weight > self.most_bytes:
            return
        with self._lock:
            self._remove(place)
            self._kept[place] = held
            self._weight += held.weight
            while len(self._kept) > self.most or self._weight > self.most_bytes:
                self._remove(next(iter(self._kept)))

    def _remove(self, place: Place) -> Held | None:
        held = self._kept.pop(place, None)
        if held:
            self._weight -= held.weight
        return held
