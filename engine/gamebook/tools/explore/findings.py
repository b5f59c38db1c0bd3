"""What a search has found, in a form that passes between processes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from .walker import Move


class Aim(NamedTuple):
    """What a game shows."""

    sort: (
        str  # "win", "lose", "draw"; "out", for one of several who loses; "fault"; or "sheet", for its fault
    )
    what: str  # an ending's title as written, or a fault's place


class Example(NamedTuple):
    moves: list[Move]
    message: str = ""  # of a fault


class Lead(NamedTuple):
    """A game that reached something new, for the other processes to go on from."""

    routine: str
    position: int
    moves: list[Move]


@dataclass
class Findings:
    runs: int = 0
    moves: int = 0
    examples: dict[Aim, Example] = field(default_factory=dict)  # the shortest of each
    reached: dict[str, set[int]] = field(default_factory=dict)  # positions, by routine
    page_visits: Counter[str] = field(default_factory=Counter)
    page_deaths: Counter[str] = field(default_factory=Counter)
    leads: list[Lead] = field(default_factory=list)  # of one round

    def merge(self, other: Findings) -> None:
        self.runs += other.runs
        self.moves += other.moves
        self.page_visits.update(other.page_visits)
        self.page_deaths.update(other.page_deaths)
        for aim, example in other.examples.items():
            if aim not in self.examples or len(example.moves) < len(self.examples[aim].moves):
                self.examples[aim] = example
        for name, positions in other.reached.items():
            self.reached.setdefault(name, set()).update(positions)
