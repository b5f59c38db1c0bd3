"""What is said of a fight."""

from __future__ import annotations

from fractions import Fraction
from typing import Literal, NamedTuple

from ..odds import Distribution

SURVIVAL = "survival"
LONG_CHART = 40  # numbers; past this, some are shown together


class Play(NamedTuple):
    """How a fight goes, when it is played in one way."""

    results: Distribution
    losses: dict[str, float]  # of each stat at stake: its mean fall, deaths included
    precision: Literal["fraction", "float", "estimate"]
    trials: int = 0  # of an estimate, as are the margins, which are at 95% confidence
    margin: float = 0  # the widest, of any chance
    mean_margin: float = 0
    loss_margins: dict[str, float] = {}  # noqa: RUF012

    @property
    def survival(self) -> Fraction:
        return sum((p for outcome, p in self.results.chances.items() if not outcome.is_death), Fraction(0))


class Odds(NamedTuple):
    best: Play | None  # None if there is nothing to choose, or it is out of reach
    plain: Play
    aim: str = "true"  # of best play: a result, or SURVIVAL
    has_choices: bool = False

    @property
    def main(self) -> Play:
        return self.best or self.plain
