"""Where in a book each sort of action is refused."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import get_args

from ...diagnostics import check_messages as messages
from ...diagnostics.check_messages import Action, Restriction
from ...diagnostics.message import Message

_ACTIONS: tuple[Action, ...] = get_args(Action)

# Any other restriction refuses every action.
_REFUSED: dict[Restriction, tuple[Action, ...]] = {
    "appendix": tuple(action for action in _ACTIONS if action != "say"),
    "first": ("ask", "leave", "end"),
    "try": ("ask",),
    "guest": ("leave",),
    "turn_end": ("leave",),
}


def refuses_all(restriction: Restriction) -> bool:
    return restriction not in _REFUSED


def refusal(
    restrictions: Iterable[Restriction], actions: Collection[Action], callee: str | None = None
) -> Message | None:
    """Return the complaint of the first restriction that refuses any of some actions."""
    for restriction in restrictions:
        for action in _REFUSED.get(restriction, _ACTIONS):
            if action in actions:
                return messages.refused(restriction, action, refuses_all(restriction), callee)
    return None
