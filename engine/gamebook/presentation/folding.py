"""Rounds that ran by themselves, gathered up so that a reader can show them as one line."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .scene import Award, Change, Event, Fold, Out
from .words import Words


class Folded(NamedTuple):
    rounds: int
    events: Sequence[Event]


def folded(events: Sequence[Event], folds: Iterable[Fold]) -> Iterator[Event | Folded]:
    """Give the events with each fold in one piece. News that must not be missed follows its fold."""
    done = 0
    for start, end, rounds in folds:
        yield from events[done:start]
        inside = events[start:end]
        yield Folded(rounds, [event for event in inside if not isinstance(event, Award | Out)])
        yield from (event for event in inside if isinstance(event, Award | Out))
        done = end
    yield from events[done:]


def net_changes(events: Iterable[Event]) -> list[Change]:
    """Return one change for each stat or thing, leaving out those that end as they began."""
    net: dict[tuple[str | None, str, bool], Change] = {}
    for event in events:
        if isinstance(event, Change):
            key = event.whose, event.label, event.now is None
            earlier = net[key].amount if key in net else 0
            amount = None if earlier is None or event.amount is None else earlier + event.amount
            net[key] = event._replace(amount=amount)
    return [change for change in net.values() if change.amount != 0]


def summary(words: Words, fold: Folded) -> str:
    rounds = words.say("fold.rounds", count=fold.rounds)
    changes = words.say("series.separator").join(words.change(*each) for each in net_changes(fold.events))
    return words.say("fold.with_changes", rounds=rounds, changes=changes) if changes else rounds
