"""What the player saw, as a save holds it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..runtime import scene
from ..runtime.values import Data
from . import shapes
from .shapes import number, numbers, text

Reader = Callable[[Data], Any]


def _maybe(read: Reader) -> Reader:
    return lambda data: None if data is None else read(data)


def _styles(data: Data) -> scene.Styles:
    rows = (shapes.row(style, 3) for style in shapes.of(list, data))
    return tuple((number(start, 0), number(end, start), number(style, 1, 3)) for start, end, style in rows)


_FORMS: dict[str, tuple[Any, tuple[Reader, ...]]] = {
    "paragraph": (
        scene.Paragraph,
        (text, _styles, lambda data: shapes.one_of(data, "prose", "verse", "fixed")),
    ),
    "heading": (scene.Heading, (text,)),
    "picture": (scene.Picture, (text, text)),
    "break": (scene.Break, ()),
    "roll": (
        scene.Roll,
        (
            text,
            numbers,
            number,
            _maybe(text),
            number,
            numbers,
            number,
            _maybe(lambda data: shapes.of(bool, data)),
        ),
    ),
    "change": (scene.Change, (text, _maybe(lambda data: shapes.of(int, data)), _maybe(text), _maybe(text))),
    "answered": (scene.Answered, (text,)),
    "turn": (scene.Turn, (text, number, number)),
    "out": (scene.Out, (text, text)),
}
_TAGS = {kind: tag for tag, (kind, _) in _FORMS.items()}


def encode(event: scene.Event) -> Data:
    return [_TAGS[type(event)], *event]


def decode(data: Data) -> scene.Event:
    kind, readers = _FORMS[shapes.one_of(next(iter(shapes.of(list, data)), None), *_FORMS)]
    fields = shapes.row(data[1:], len(readers))
    event: scene.Event = kind(*(read(field) for read, field in zip(readers, fields, strict=True)))
    return event
