"""How large a state is, in about the characters of its save.

Values are shared in memory, so a few steps can make a state that is vast once it is written out.
"""

from __future__ import annotations

from collections.abc import Collection

from ..values import Value
from .state import State

VALUE, COPY = 8, 20


def of_values(pending: list[Collection[Value]], most: int) -> int:
    """The list is used up. Counting stops soon after it passes `most`."""
    total = 0
    while pending and total <= most:
        values = pending.pop()
        total += VALUE * len(values)
        for value in values:
            if type(value) is str:
                total += len(value)
            elif type(value) is tuple:
                pending.append(value)
    return total


def of_state(state: State, most: int) -> int:
    holders: list[Collection[Value]] = [state.vars.values(), state.initial.values()]
    for player in state.players:
        holders += player.stats.values(), player.initial.values(), player.pack
        holders += map(dict.values, player.own.values())
    holders += map(dict.values, filter(None, state.copies.values()))
    return COPY * len(state.copies) + of_values(holders, most)
