"""Plain play: the choice that the author names, or else the first that is open."""

from __future__ import annotations

from collections.abc import Sequence

from ...runtime.machine.stops import Offer
from ...text import loosely


def plain_answer(answers: Sequence[Offer | int | str], preferred: Sequence[str]) -> int:
    """Return its position. Each of `preferred` is part of a label, as the book writes it."""
    for words in preferred:
        for position, answer in enumerate(answers):
            if isinstance(answer, Offer) and names(words, answer.option.key):
                return position
    return 0


def names(words: str, label: str) -> bool:
    return loosely(words) in loosely(label)
