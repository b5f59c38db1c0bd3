"""What the player saw, as a save holds it."""

from __future__ import annotations

from collections.abc import Sequence

from ..presentation.scene import (
    Answered,
    Award,
    Break,
    Change,
    Event,
    Fold,
    Heading,
    Out,
    Paragraph,
    Picture,
    Roll,
    Styles,
    Turn,
)
from ..runtime import limits
from ..runtime.program.program import Program
from . import shapes
from .shapes import Damaged, number, numbers, text

_MOST_KEPT = 500_000  # characters of one scene


def encode(events: Sequence[Event]) -> str:
    """Return JSON. Of a vast scene, only the end is kept."""
    rows = [[type(event).__name__.lower(), *event] for event in events]
    for event, row in zip(events, rows, strict=True):
        if isinstance(event, Roll) and event.whose:
            row.append(event.whose)
    while len(encoded := shapes.dumps(rows)) > _MOST_KEPT:
        rows = rows[(len(rows) + 1) // 2 :]
    return encoded


def decode(program: Program, data: object) -> list[Event]:
    events = map(_event, shapes.items(data)[-limits.EVENTS :])
    return [event for event in events if not isinstance(event, Picture) or event.path in program.pictures]


def decode_folds(data: object, seen: object, events: int) -> tuple[Fold, ...]:
    """If some of the events were left out, the folds no longer fit them, and are dropped."""
    folds, done = [], 0
    for start, end, rounds in (shapes.row(fold, 3) for fold in shapes.items(data)):
        folds.append(Fold(number(start, done), number(end, number(start) + 1), number(rounds, 1)))
        done = folds[-1].end
    return tuple(folds) if done <= events == len(shapes.items(seen)) else ()


def _event(data: object) -> Event:
    match data:
        case ["paragraph", words, styles, form]:
            return Paragraph(
                text(words), _styles(styles), shapes.one_of(form, "prose", "verse", "quote", "fixed")
            )
        case ["heading", title]:
            return Heading(text(title))
        case ["picture", path, alt]:
            return Picture(text(path), text(alt))
        case ["break"]:
            return Break()
        case ["roll", dice, faces, total, label, sides, dropped, modifier, passed, *whose]:
            roll = Roll(
                text(dice),
                numbers(faces),
                number(total),
                _text_or_none(label),
                number(sides),
                numbers(dropped),
                number(modifier, -2 * limits.NUMBER, 2 * limits.NUMBER),
                None if passed is None else shapes.truth(passed),
            )
            roll.whose = text(whose[0]) if whose else None
            return roll
        case ["change", label, amount, now, whose]:
            by = None if amount is None else number(amount, -2 * limits.NUMBER, 2 * limits.NUMBER)
            return Change(text(label), by, _text_or_none(now), _text_or_none(whose))
        case ["answered", words]:
            return Answered(text(words))
        case ["turn", name, player, turn]:
            return Turn(text(name), number(player), number(turn))
        case ["award", name, label, about, whose]:
            return Award(text(name), text(label), text(about), _text_or_none(whose))
        case ["out", name, title]:
            return Out(text(name), text(title))
    raise Damaged("something that was seen is of no known sort")


def _text_or_none(data: object) -> str | None:
    return None if data is None else text(data)


def _styles(data: object) -> Styles:
    rows = (shapes.row(style, 3) for style in shapes.items(data))
    return tuple(
        (number(start, 0), number(end, number(start)), number(style, 1, 3)) for start, end, style in rows
    )
