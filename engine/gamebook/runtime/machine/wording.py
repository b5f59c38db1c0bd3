"""Values as the player reads them. The grammar here is English."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...errors import Fault
from .. import limits
from ..values import THINGS, Kind, Page, Seat, Value, Word

if TYPE_CHECKING:
    from .machine import Machine

_SMALL = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def bounded(text: str) -> str:
    if len(text) > limits.TEXT:
        raise Fault(f"this text is longer than {limits.TEXT:,} characters")
    return text


def show(m: Machine, value: Value) -> str:
    kind = type(value)
    if kind is str:
        return str(value)
    if kind is int:
        return str(value)
    if kind in THINGS:
        return show(m, m.field(value, "label"))
    if kind is Word:
        return str(value.label)
    if kind is Page:
        return str(value.title or value.name.replace("_", " "))
    if kind is Seat:
        return str(m.state.players[value.index].name)
    if kind is tuple:
        return _series(m, (show(m, element) for element in value))
    if kind is Kind:
        return str(value.name.replace("_", " "))
    return "nothing" if value is None else "yes" if value else "no"


def _series(m: Machine, texts: Iterable[str]) -> str:
    parts, size = [], 0
    for text in texts:
        parts.append(text)
        size += len(text)
        if size > limits.TEXT:
            raise Fault(f"this text is longer than {limits.TEXT:,} characters")
    m.spend(5 * len(parts) + size // 20)
    if len(parts) < 2:
        return parts[0] if parts else "nothing"
    return f"{', '.join(parts[:-1])} and {parts[-1]}"


def in_words(number: int) -> str:
    if 0 <= number < 20:
        return _SMALL[number]
    if 20 <= number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    return str(number)


def default_plural(label: str) -> str:
    head, joint, tail = re.sub(r"^(?i:the|an?) ", "", label).partition(" of ")
    if head.endswith(("s", "x", "z", "ch", "sh")):
        head += "es"
    elif head.endswith("y") and head[-2:-1] not in "aeiou":
        head = head[:-1] + "ies"
    else:
        head += "s"
    return head + joint + tail


def default_article(label: str) -> str:
    if not label[:1].islower() or label.startswith(("the ", "a ", "an ", "some ", "your ")):
        return ""
    return "an" if label[0] in "aeiou" else "a"


def listing(m: Machine, values: tuple[Value, ...]) -> str:
    """Count things that share a label: "the lord and three knights"."""
    groups: dict[tuple[str, int], list[Value]] = {}
    for position, value in enumerate(values):
        groups.setdefault((show(m, value), -1 if type(value) in THINGS else position), []).append(value)
    m.spend(5 * len(values))
    return _series(m, (_counted(m, label, alike) for (label, _), alike in groups.items()))


def _counted(m: Machine, label: str, alike: list[Value]) -> str:
    first = alike[0]
    if type(first) not in THINGS:
        return label
    if len(alike) > 1:
        return f"{in_words(len(alike))} {show(m, m.field(first, 'plural'))}"
    return f"{show(m, m.field(first, 'article'))} {label}".lstrip()
