"""Which way each roll has tended to fall when a rule returned true, as a fight does that is won."""

from __future__ import annotations

from collections.abc import Sequence

from .walker import HIGHEST, LOWEST, Draw, Site

_LAST = 16  # draws before a rule returns, which are taken to have decided it
_ENOUGH = 150  # results of one rule, of each sort


class Fortune:
    def __init__(self) -> None:
        self._totals: dict[tuple[str, bool], dict[Site, tuple[int, int]]] = {}  # their sum, and how many
        self._results: dict[tuple[str, bool], int] = {}

    def note(self, rule: str, result: bool, draws: Sequence[Draw]) -> None:
        count = self._results[rule, result] = self._results.get((rule, result), 0) + bool(draws)
        if count <= _ENOUGH:
            totals = self._totals.setdefault((rule, result), {})
            for draw in draws[-_LAST:]:
                total, number = totals.get(draw.site, (0, 0))
                totals[draw.site] = total + sum(draw.faces), number + 1

    def luck(self, rules: Sequence[str], result: bool) -> dict[Site, tuple[int, ...]]:
        """Return faces that favour a result of the first rule, or where it has shown nothing, of the next."""
        found: dict[Site, tuple[int, ...]] = {}
        for rule in rules:
            others = self._totals.get((rule, not result), {})
            for site, (total, number) in self._totals.get((rule, result), {}).items():
                if site in others and site not in found:
                    found[site] = HIGHEST if total / number > others[site][0] / others[site][1] else LOWEST
        return found
