"""A game's past: checkpoints, and the answers and rolls that followed each.

Undo, loading a save and recovering from a fault are all one thing: go back to a checkpoint, and play
its steps again.
"""

from __future__ import annotations

from typing import NamedTuple

from .machine import Logged
from .scene import Event
from .state import Frame, State
from .values import Data, Value


class Answer(NamedTuple):
    key: str  # the choice, question or roll, by its owner and source text
    via: str  # the calls that led to it
    value: Value = None  # what was typed; for a choice, its signs


class Step(NamedTuple):
    """One run of the machine, from an answer or a checkpoint to the next stop."""

    answer: Answer | None
    rolls: list[Logged]
    generator: int  # these are as they stood afterwards
    forced: tuple[int, ...]
    thrown: tuple[int, ...] | None  # if it stopped for real dice: the faces it has so far


class Segment:
    """A checkpoint, and the steps that stop before the next one."""

    __slots__ = ("carried", "flat", "frames", "kind", "marks", "record", "state", "steps", "text")

    def __init__(self, kind: str, state: State | None, carried: list[Event], steps: list[Step]) -> None:
        self.kind = kind  # the start of the "game", of a "turn" or of a "page"; or a "menu"
        self.state = state  # None while it is only a record from a save
        self.frames: list[Frame] = []  # for a menu
        self.carried = carried  # what the player saw between the last answer and the checkpoint
        self.steps = steps
        self.marks: list[tuple[int, str]] = []  # tallies raised since the checkpoint

        # For the save format, so that nothing is encoded or decoded twice.
        self.flat: Data = None
        self.record: Data = None
        self.text: str | None = None


def wind_back(tallies: list[dict[str, int]], marks: list[tuple[int, str]]) -> None:
    for seat, key in marks:
        if tallies[seat].get(key, 0) > 1:
            tallies[seat][key] -= 1
        else:
            tallies[seat].pop(key, None)
