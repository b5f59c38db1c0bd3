"""A game's past: the whole of it, as it stood at each place where it waited for the player."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from .machine import Machine
from .state import Frame, State
from .stops import Offer, Stop

Tallies = list[dict[str, int]]  # each player's
Marks = list[tuple[int, str]]  # tallies that were raised, each with its player's seat


class Answer(NamedTuple):
    key: str  # the choice, question or roll, by its owner and source text
    value: int | str | tuple[int, ...]  # what was typed or thrown; for a choice, its checksums


class Snapshot:
    """A game at one stop. Nothing in it changes afterwards: the machine goes on from a copy."""

    __slots__ = (
        *("answer", "answers", "events", "folds", "forced", "frames", "generator", "marks", "picks", "saved"),
        *("size", "state", "stop", "thrown", "weight"),
    )

    def __init__(self, m: Machine, answers: int, answer: Answer | Offer | None) -> None:
        self.state: State = m.state
        self.frames: list[Frame] = m.frames
        self.stop: Stop | None = m.stop
        self.events = m.events  # what the player has seen since the stop before
        self.folds = m.folds
        self.marks: Marks = m.journal  # likewise
        self.generator, self.forced, self.picks, self.thrown = m.generator, m.forced, m.picks, m.thrown
        self.answers = answers  # how many led here
        self.answer = answer  # the last of them
        self.size = 0  # of the state, as `size.measure` counts it
        self.weight = 0  # of the state and the scene
        self.saved: tuple[str, list[str]] | None = None  # its text in a save, and the places that it names

    def copy(self) -> Snapshot:
        other = copy(self)
        other.state = self.state.copy()
        return other

    def put_back(self, m: Machine, tallies: Tallies) -> None:
        """Make a machine stand here."""
        m.state, m.frames, m.stop, m.events = self.state, self.frames, self.stop, self.events
        m.generator, m.forced, m.picks, m.thrown = self.generator, self.forced, self.picks, self.thrown
        m.folds, m.met = self.folds, []
        m.stores += 1
        m.armed, m.showing = not m.is_preparing(), False
        for player, own in zip(self.state.players, tallies, strict=True):
            player.tallies = own


def wind_back(tallies: Tallies, marks: Marks) -> None:
    for seat, key in marks:
        if tallies[seat].get(key, 0) > 1:
            tallies[seat][key] -= 1
        else:
            tallies[seat].pop(key, None)
