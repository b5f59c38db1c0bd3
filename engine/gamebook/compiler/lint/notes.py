"""What the warnings about a whole book need to know of each file. It is cached with the file's pages."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from ..check.facts import Spot

Value: TypeAlias = int | bool | str | None  # a str is a word of a list
# One stat against one constant: ("gold", ">=", 50).
Comparison: TypeAlias = tuple[str, str, Value]
# A condition holds only if all the comparisons of one of these do.
Ways: TypeAlias = tuple[tuple[Comparison, ...], ...]
# What a command does to a stat. The value matters only to "set".
Change: TypeAlias = tuple[str, Literal["set", "raise", "lower", "any"], Value]


class Passage(NamedTuple):
    """A page that neither asks nor ends the game, and whose jumps all name their pages."""

    page: str
    leads_to: list[str]
    calls: list[str]
    changes: bool


@dataclass(slots=True, eq=False)
class Notes:
    conditions: list[tuple[Ways, Spot]] = field(default_factory=list)
    changes: set[Change] = field(default_factory=set)
    passages: list[Passage] = field(default_factory=list)

    def encode(self) -> str:
        return json.dumps([self.conditions, list(self.changes), self.passages])

    @classmethod
    def decode(cls, text: str) -> Notes:
        conditions, changes, passages = json.loads(text)
        return cls(
            [(tuple(tuple(map(tuple, way)) for way in ways), spot) for ways, spot in conditions],
            set(map(tuple, changes)),
            [Passage(*passage) for passage in passages],
        )
