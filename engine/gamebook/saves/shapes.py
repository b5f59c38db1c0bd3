"""Checking data from a save, which anyone may have written."""

from __future__ import annotations

import json
from typing import NoReturn

from ..runtime import limits
from ..text import clean

Record = dict[str, object]
dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Damaged(Exception):
    """The data is not what this program ever writes."""


def _refuse(constant: str) -> NoReturn:
    raise ValueError(constant)


def loads(text: str | bytes) -> object:
    try:
        return json.loads(text, parse_constant=_refuse)
    except (ValueError, RecursionError):
        raise Damaged("it is cut short or garbled") from None


def _misplaced(data: object, wanted: str) -> Damaged:
    return Damaged(f"found {type(data).__name__} where {wanted} belongs")


def record(data: object) -> Record:
    if not isinstance(data, dict):
        raise _misplaced(data, "dict")
    return data


def items(data: object) -> list[object]:
    if not isinstance(data, list):
        raise _misplaced(data, "list")
    return data


def row(data: object, length: int) -> list[object]:
    if len(items(data)) != length:
        raise Damaged("a list has the wrong length")
    return items(data)


def truth(data: object) -> bool:
    if not isinstance(data, bool):
        raise _misplaced(data, "bool")
    return data


def text(data: object, longest: int = limits.TEXT) -> str:
    if not isinstance(data, str):
        raise _misplaced(data, "str")
    if len(data) > longest:
        raise Damaged("a text is too long")
    return clean(data)


def texts(data: object) -> tuple[str, ...]:
    return tuple(map(text, items(data)))


def number(data: object, low: int = -limits.NUMBER, high: int = limits.NUMBER) -> int:
    if type(data) is not int:
        raise _misplaced(data, "int")
    if not low <= data <= high:
        raise Damaged("a number is out of range")
    return data


def numbers(data: object) -> tuple[int, ...]:
    return tuple(number(each, 0) for each in items(data))


def counts(data: object) -> dict[str, int]:
    found = {
        name: count for name, count in record(data).items() if type(count) is int and 0 <= count < 10**12
    }
    if len(found) != len(record(data)):
        raise Damaged("a tally is not a count")
    return found


def one_of(data: object, *allowed: str) -> str:
    if text(data) not in allowed:
        raise Damaged("a word is not one that belongs there")
    return text(data)


def generator(data: object) -> int:
    digits = text(data)
    if len(digits) != 16 or digits.strip("0123456789abcdef"):
        raise Damaged("the generator's state is not 16 hex digits")
    return int(digits, 16)
