"""Choosing how to find an expression's odds: branch by branch, as a fight, or by sampling."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress

from ...compiler.build import Analysis
from ...errors import GamebookError, UsageError
from ...runtime.machine import presets
from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import Unexplorable
from ..odds import BUDGET, OutOfReach, distribution
from ..routines import options_of
from . import exact, sampling
from .cells import TooManyCopies
from .plain import names
from .result import Odds, Play
from .scope import Scope

# The most edges that are weighed in fractions, which take far longer than floats.
_FRACTION_EDGES, _LONG_FRACTION_EDGES = 1_000, 10_000


class Question:
    """An expression, to be asked about with one setting or many."""

    def __init__(
        self,
        analysis: Analysis,
        routine: str,
        plain: Iterable[str] = (),
        aim: str | None = None,
        budget: int = BUDGET,
        long_fractions: bool = False,
    ) -> None:
        self.analysis, self.routine, self.program = analysis, routine, analysis.playable()
        self.plain, self.aim, self.budget = list(plain), aim, budget
        self.long_fractions = long_fractions
        self.scope = Scope(self.program, routine)
        labels = [option.key for each in self.scope.cut.routines.values() for option in options_of(each)]
        for words in self.plain:
            if not any(names(words, label) for label in labels):
                raise UsageError(f'no choice in this has "{words}" in its label, as the book writes it')

    def odds(self, stats: Mapping[str, object], items: Iterable[str]) -> Odds:
        scope, items = self.scope, list(items)
        given = presets.read(scope.program, stats, items)
        is_fight = (scope.has_choices or bool(scope.rounds)) and self.program.players[0] == 1
        try:
            with suppress(TooManyOutcomes, OutOfReach):
                if is_fight:
                    with suppress(TooManyCopies):
                        return exact.work_out(
                            scope, given, self.plain, self.aim, self.budget, self._fraction_edges()
                        )
                found = distribution(self.analysis, self.routine, stats, items, self.budget)
                return Odds(None, Play(found, {}, "fraction"))
            return Odds(
                None, sampling.estimate(scope, given, self.plain, self.budget), has_choices=scope.has_choices
            )
        except TooManyOutcomes:
            raise OutOfReach(self.budget) from None
        except Unexplorable as error:
            raise GamebookError(f"this cannot be worked out: {error}") from None

    def _fraction_edges(self) -> int:
        """It is rounds that make fractions long, and choices that have them worked out again and again."""
        if not self.scope.rounds or (self.long_fractions and not self.scope.has_choices):
            return self.budget
        return _LONG_FRACTION_EDGES if self.long_fractions else _FRACTION_EDGES
