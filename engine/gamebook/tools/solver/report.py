"""What the solver reports, in the shape that `solve --json` gives it."""

from __future__ import annotations

from typing import TypedDict

from ...presentation.scene import Plain


class Place(TypedDict):
    file: str
    line: int


class Witness(TypedDict):
    """A game that shows a finding."""

    answers: list[str]  # as the player would see them
    script: str


class Character(TypedDict):
    stats: dict[str, Plain]  # those that differ between characters
    win: float


class FirstChoice(TypedDict):
    choice: str
    win: float


class UnreachableEnding(Place):
    outcome: str
    title: str


class Trap(Place, Witness):
    choice: str


class Loop(Witness):
    pages: list[str]


class ReachableFault(Place, Witness):
    message: str


class Estimate(TypedDict):
    play: str
    games: int
    win: float
    margin: float


class Findings(TypedDict):
    win: float | None  # under best play; None if the budget ran out
    lower: float
    upper: float
    exact: bool
    secret_rolls: bool
    random: float | None
    route: Witness | None
    characters: dict[str, Character] | None  # the "weakest" and the "strongest"
    openings: list[FirstChoice]
    unreachable_endings: list[UnreachableEnding]
    traps: list[Trap]
    loops: list[Loop]
    faults: list[ReachableFault]


class Report(Findings):
    states: int
    seconds: float
    megabytes: int
    stopped_by: str | None
    simulated: list[Estimate]
