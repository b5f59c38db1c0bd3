"""What the checks of the whole book need to know of each routine."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ...diagnostics.check_messages import Action, Restriction

Spot: TypeAlias = tuple[int, int, int]  # a line, a column and a length

NUMBERED_PAGES = "*0"  # among a routine's `uses`, it stands for them all; no kind has such a name


class RestrictedCall(NamedTuple):
    """What a callee does is not known until every rule is read, so this notes what it must not do."""

    callee: str
    restrictions: list[Restriction]  # the innermost first
    spot: Spot


class Ending(NamedTuple):
    line: int
    outcome: str
    title: str  # as `written_title` gives it


@dataclass(slots=True, eq=False)
class Facts:
    owner: str  # the declaration that the routine is part of; "" if it can always run
    file: str
    uses: set[str] = field(default_factory=set)  # "*kind" stands for all the things of a kind
    mentions: set[str] = field(default_factory=set)  # only tested or shown: not given, or led to
    calls: set[str] = field(default_factory=set)  # "!event" for its handlers; ".field" for its definitions
    reads: set[str] = field(default_factory=set)  # with "me" if any of it is one player's
    actions: set[Action] = field(default_factory=set)
    restricted_calls: list[RestrictedCall] = field(default_factory=list)
    items_sought: list[tuple[str, Spot]] = field(default_factory=list)  # by `has`, `count` or `lose`
    pictures: list[tuple[str, Spot]] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
