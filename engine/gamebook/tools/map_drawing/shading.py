"""Where the games of a `playtest` or `explore` report went, and where they were lost."""

from __future__ import annotations

import json
from collections import Counter

from ...errors import GamebookError
from ...runtime.program.program import Program

_BLUES = ("#eef5fc", "#d5e7f7", "#b3d3f0", "#8cbce6", "#66a3da")  # black text is clear on each
_HINT = "make one with `gamebook playtest BOOK --json` or `gamebook explore BOOK --json`"


class Shading:
    def __init__(self, report: bytes, name: str, program: Program) -> None:
        try:
            read = json.loads(report)
        except (ValueError, RecursionError) as error:
            raise GamebookError(f"{name} is not JSON ({error}); {_HINT}") from None
        self.name = name
        self.visits = self._counts(read, "page_visits", program)
        self.deaths = self._counts(read, "page_deaths", program)
        self.unknown = sorted(self.visits.keys() - program.titles.keys())
        if self.unknown and len(self.unknown) == len(self.visits):
            raise GamebookError(f"{name} is a report on another book: this one has none of its pages")
        self._most = max(self.visits.values(), default=0)

    def _counts(self, report: object, key: str, program: Program) -> Counter[str]:
        given = report.get(key) if isinstance(report, dict) else None
        if not isinstance(given, dict):
            raise GamebookError(f"{self.name} has no `{key}`; {_HINT}")
        counts: Counter[str] = Counter()
        for page, count in given.items():
            if type(count) is not int or count < 0:
                raise GamebookError(f"{self.name}: in `{key}`, {page!r} must have a whole number, 0 or more")
            is_old = page not in program.titles and page in program.renamed
            counts[program.renamed[page] if is_old else page] += count
        return counts

    @property
    def warning(self) -> str:
        if not self.unknown:
            return ""
        return f"{self.name} may be out of date: the book has no page {self.unknown[0]!r}."

    def remark(self, page: str) -> str:
        if not self.visits[page]:
            return "never reached"
        return f"{self.visits[page]:,} came" + (f", {self.deaths[page]:,} lost" if self.deaths[page] else "")

    def colour(self, page: str) -> str:
        """The scale is by square root, since most pages are seen by few of the games."""
        if not self.visits[page]:
            return "#fff3c4"
        return _BLUES[min(int((self.visits[page] / self._most) ** 0.5 * len(_BLUES)), len(_BLUES) - 1)]

    def danger(self, page: str) -> float:
        """Return the losses on a page, as a share of those on the worst one."""
        return self.deaths[page] / max(self.deaths.values()) if self.deaths[page] else 0
