"""How large a state is, in about the characters of its save.

Values are shared in memory, so a few steps can make a state that is vast once it is written out.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ..values import Value
from .state import Frame, State

_VALUE, _COPY = 8, 20


def measure(state: State, frames: list[Frame], most: int) -> int:
    """Counting stops soon after it passes `most`."""
    total = _COPY * len(state.copies)
    pending = list(_holders(state, frames))
    while pending and total <= most:
        values = pending.pop()
        total += _VALUE * len(values)
        for value in values:
            if type(value) is str:
                total += len(value)
            elif isinstance(value, tuple):
                pending.append(value)
    return total


def _holders(state: State, frames: list[Frame]) -> Iterator[Collection[Value]]:
    yield state.vars.values()
    yield state.initial.values()
    for player in state.players:
        yield player.stats.values()
        yield player.initial.values()
        yield player.pack
        yield from map(dict.values, player.own.values())
    yield from map(dict.values, filter(None, state.copies.values()))
    for frame in frames:
        yield frame.locals
