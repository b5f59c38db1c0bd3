"""What `tables.json` holds: `grammar.py` writes it, and `lalr.py` reads it."""

from __future__ import annotations

import os
import zlib
from typing import Literal, TypeAlias, TypedDict, get_args

import gamebook_grammar

_FOLDER = os.path.dirname(gamebook_grammar.__file__)
TABLES = os.path.join(_FOLDER, "tables.json")

Start: TypeAlias = Literal[
    "declaration", "word_list", "field", "command", "clauses", "destination", "keys", "expression"
]
STARTS: tuple[Start, ...] = get_args(Start)

# A rule's function is given one value, all that a `*` matched, or None for an [option] that is absent.
Part: TypeAlias = Literal["one", "repeats", "absent"]


class Rule(TypedDict):
    name: str
    function: str | None  # in `builder`; None if the rule only passes its one value on
    parts: list[Part]


class State(TypedDict):
    shifts: dict[str, int]  # the next state, by symbol
    reductions: list[tuple[int, str]]  # each a rule, and the terminals that call for it, between spaces


class Tables(TypedDict):
    grammar: int  # the checksum of what they were made from
    terminals: dict[str, str]  # the name of each keyword and symbol, by its spelling
    ends: dict[str, tuple[int, int]]  # the first and last state, for each start symbol
    rules: list[Rule]
    states: list[State]


def read_grammar() -> str:
    with open(os.path.join(_FOLDER, "book.lark"), encoding="utf-8") as file:
        return file.read()


def checksum(grammar: str) -> int:
    return zlib.crc32(grammar.encode())
