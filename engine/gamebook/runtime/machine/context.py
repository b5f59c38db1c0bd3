"""The part of a machine that expressions need: the state, who is acting, and the steps that are left."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ...errors import Runaway
from .. import limits
from ..program.program import Program
from ..values import Value
from .state import Player, State


class Context(ABC):
    __slots__ = (
        *("chosen", "fuel", "journal", "me", "met", "program", "quiet", "seed", "showing", "state"),
        *("stores",),
    )

    def __init__(self, program: Program, state: State, seed: int = 0) -> None:
        self.program = program
        self.state = state
        self.seed = seed
        self.me = state.players[state.active]
        self.fuel = limits.STEPS  # steps left before the next stop
        self.quiet = False  # no text is wanted
        self.showing = False  # a menu or the sheet is being worked out, so `vary` must not count
        self.met: list[str] = []  # the keys of the `first`s in the label being worked out
        self.chosen = ""  # the label of the choice last taken
        self.stores = 0  # of all that may have made the state larger
        self.journal: list[tuple[int, str]] = []  # tallies raised since the last stop: seat and key

    @abstractmethod
    def evaluate(self, name: str, arguments: Iterable[Value], player: Player | None = None) -> Value:
        """Run a routine that the compiler has proved pure, to its end."""

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise Runaway(f"the book has run {limits.STEPS:,} steps without stopping for the player")

    def tally(self, key: str) -> None:
        tallies = self.me.tallies
        tallies[key] = tallies.get(key, 0) + 1
        self.journal.append((self.me.index, key))

    def faces(self) -> tuple[int, ...]:
        return self.state.faces

    def name_of(self, player: Player | None) -> str | None:
        """Say whose a roll, a change or an ending is. One who plays alone need not be told."""
        return player.name if player and len(self.state.players) > 1 else None
