"""Checking data from a save, which anyone may have written."""

from __future__ import annotations

from typing import Any, TypeVar

from ..runtime import limits
from ..runtime.text import clean
from ..runtime.values import Data

T = TypeVar("T")


class Damaged(Exception):
    """The data is not what this program ever writes."""


def of(kind: type[T], data: Data) -> T:
    if type(data) is not kind:
        raise Damaged(f"found {type(data).__name__} where {kind.__name__} belongs")
    return data


def text(data: Data) -> str:
    if len(of(str, data)) > limits.TEXT:
        raise Damaged("a text is too long")
    return clean(data)


def number(data: Data, low: int = -limits.NUMBER, high: int = limits.NUMBER) -> int:
    if not low <= of(int, data) <= high:
        raise Damaged("a number is out of range")
    return int(data)


def numbers(data: Data) -> tuple[int, ...]:
    return tuple(number(each, 0, limits.SIDES) for each in of(list, data))


def row(data: Data, length: int) -> list[Any]:
    if len(of(list, data)) != length:
        raise Damaged("a list has the wrong length")
    return list(data)


def one_of(data: Data, *allowed: str) -> str:
    if of(str, data) not in allowed:
        raise Damaged("a word is not one that belongs there")
    return str(data)


def generator(data: Data) -> int:
    if len(of(str, data)) != 16 or data.strip("0123456789abcdef"):
        raise Damaged("the generator's state is not 16 hex digits")
    return int(data, 16)
