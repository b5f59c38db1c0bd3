"""How the parts of a Program are written as JSON: each is an object whose "op" names its class."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")
_FORMS: dict[object, Callable[..., object]] = {}


@dataclass_transform(eq_default=False)
def form(cls: type[T]) -> type[T]:
    """Make a class of named fields that `encode` and `decode` know. Its instances compare by identity."""
    _FORMS[cls.__name__] = cls
    return dataclass(eq=False, repr=False)(cls)


def _written(part: object) -> dict[str, object]:
    return {"op": type(part).__name__, **vars(part)}


def _read(fields: dict[str, object]) -> object:
    return _FORMS[fields.pop("op")](*fields.values())


encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), check_circular=False, default=_written
).encode
_decode = json.JSONDecoder(object_hook=_read).decode


def decode(wanted: type[T], text: str | bytes) -> T:
    """Only for what `encode` wrote: the fields are taken in order, and are not checked."""
    found = _decode(text if isinstance(text, str) else text.decode())
    assert isinstance(found, wanted)
    return found
