"""How the parts of a Program are written as JSON: each as `{"ItsClass": [its fields, in order]}`."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import TypeVar, dataclass_transform

T = TypeVar("T")
FORMS: dict[str, type] = {}


_FIELDS: dict[type, Callable[[object], object]] = {}


@dataclass_transform(eq_default=False)
def form(cls: type[T]) -> type[T]:
    """Make a class of named fields that `encode` and `decode` know. Its instances compare by identity."""
    made = FORMS[cls.__name__] = dataclass(eq=False, repr=False, slots=True, weakref_slot=True)(cls)
    names = list(cls.__annotations__)
    _FIELDS[made] = attrgetter(*names) if len(names) > 1 else lambda part: [getattr(part, n) for n in names]
    return made


def _written(part: object) -> dict[str, object]:
    return {type(part).__name__: _FIELDS[type(part)](part)}


def _read(written: dict[str, list[object]]) -> object:
    name, fields = written.popitem()
    return FORMS[name](*fields)


encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), check_circular=False, default=_written
).encode
_decode = json.JSONDecoder(object_hook=_read).raw_decode


def decode(wanted: type[T], text: str | bytes) -> T:
    """Only for what `encode` wrote: the fields are not checked."""
    found, _ = _decode(text if isinstance(text, str) else text.decode())
    assert isinstance(found, wanted)
    return found


def field_names() -> str:
    """Return JSON that gives the names of each form's fields."""
    return encode({name: list(cls.__annotations__) for name, cls in FORMS.items()})
