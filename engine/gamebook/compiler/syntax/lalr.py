"""A loop over the grammar's LALR tables, in place of Lark's own.

Lark makes the tables, and `tables.json` keeps them beside the grammar. On the benchmark's 4,000 pages,
importing Lark and making them again would add a seventh to the compile, and Lark's loop a tenth.
`tests/compiler/test_syntax_lalr.py` shows that this and Lark's parser agree.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Set
from functools import cache, partial
from typing import Any, TypeAlias

from . import builder
from .lalr_tables import TABLES, Part, Rule, Start, Tables, checksum, read_grammar
from .lexer import RESERVED, Token

Builder: TypeAlias = Callable[..., object]
# How many values a rule takes, what builds its value (None to pass on the only one), and the rule's name.
Reduction: TypeAlias = tuple[int, Builder | None, str]

_END = Token("$END", "", 0, 0)


class Rejected(Exception):
    """The grammar cannot take the token at a position, which is past the last if the code stops too soon."""

    def __init__(self, position: int, expected: Set[str]) -> None:
        self.position = position
        self.expected = expected  # keywords and symbols by their spelling, and other terminals by name


def _read_tables() -> Tables:
    with open(TABLES, encoding="utf-8") as file:
        tables: Tables = json.load(file)
    if tables["grammar"] == checksum(read_grammar()):
        return tables
    from .grammar import make_tables  # the grammar has been edited since

    return make_tables()


def _reduction(rule: Rule) -> Reduction:
    parts, function = rule["parts"], rule["function"]
    size = len(parts) - parts.count("absent")
    if function is None:
        return size, None, rule["name"]
    build = _repeats if function.startswith("__") else getattr(builder, function)
    if set(parts) != {"one"}:
        build = partial(_spread_out, build, parts)
    return size, build, rule["name"]


def _repeats(*values: object) -> tuple[object, ...]:
    """The value of a rule that Lark has made for a `*`."""
    return values


def _spread_out(build: Builder, parts: list[Part], *values: Any) -> object:
    arguments: list[object] = []
    remaining = iter(values)
    for part in parts:
        if part == "repeats":
            arguments += next(remaining)
        else:
            arguments.append(None if part == "absent" else next(remaining))
    return build(*arguments)


class _Automaton:
    def __init__(self) -> None:
        tables = _read_tables()
        rules = [_reduction(rule) for rule in tables["rules"]]
        self.terminals, self.ends = tables["terminals"], tables["ends"]
        # For each state and symbol: the state to go to, or the reduction to make.
        self.shifts = [state["shifts"] for state in tables["states"]]
        self.reductions = [
            {
                terminal: rules[rule]
                for rule, terminals in state["reductions"]
                for terminal in terminals.split()
            }
            for state in tables["states"]
        ]

    def expected(self, state: int) -> set[str]:
        spellings = {name: spelling for spelling, name in self.terminals.items()}
        symbols = [*self.shifts[state], *self.reductions[state]]
        return {spellings.get(symbol, symbol) for symbol in symbols if symbol.isupper()}


_automaton = cache(_Automaton)


def parse(start: Start, tokens: list[Token]) -> Any:
    """Return what `builder` makes of some tokens, or raise Rejected."""
    automaton = _automaton()
    shifts, reductions, terminals = automaton.shifts, automaton.reductions, automaton.terminals
    state, final = automaton.ends[start]
    states: list[int] = []  # those beneath the present one
    values: list[object] = []
    for position, token in enumerate([*tokens, _END]):
        terminal = token.kind
        if terminal == "SYMBOL":
            terminal = terminals.get(token.spelling, "")
        elif terminal == "NAME" and (keyword := terminals.get(token.spelling)):
            is_expected = keyword in shifts[state] or keyword in reductions[state]
            if is_expected or token.spelling in RESERVED:
                terminal = keyword
        while terminal in reductions[state]:
            size, build, rule = reductions[state][terminal]
            if build:
                values[-size:] = [build(*values[-size:])]
                del states[len(values) :]
            state = shifts[states[-1]][rule]
            if state == final and token is _END:
                return values[-1]
        if terminal not in shifts[state]:
            raise Rejected(position, automaton.expected(state))
        states.append(state)
        values.append(token)
        state = shifts[state][terminal]
    raise AssertionError("the end of the line is never shifted")
