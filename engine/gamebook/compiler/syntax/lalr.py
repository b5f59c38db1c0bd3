"""A loop over Lark's LALR tables, in place of Lark's own. Nothing else touches Lark's insides.

Most reductions in an expression only pass one value up a level of precedence. Here they cost a look-up, where
Lark makes calls for each. On the benchmark's 4,000 pages this pass takes 0.73 s, against 0.94 s with
Lark's loop: a tenth of the whole compile.
`tests/compiler/test_syntax_lalr.py` shows that the two agree.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from lark.grammar import Rule

from . import grammar
from .lexer import RESERVED, Token

Builder: TypeAlias = Callable[[list[object]], object]
# How many values a rule takes, what builds its value (None to pass on the only one), and the rule's name.
Reduction: TypeAlias = tuple[int, Builder | None, str]

_END = Token("$END", "", 0, 0)


class _Tables:
    def __init__(self) -> None:
        lark = grammar.load()
        self.terminals = {terminal.pattern.value: str(terminal.name) for terminal in lark.terminals}
        self.ends: dict[str, tuple[int, int]] = {}  # the first and last state, for each start symbol
        for start in grammar.STARTS:
            configuration = lark.parse_interactive("", start).parser_state.parse_conf
            self.ends[start] = configuration.start_state, configuration.end_state
        builders: dict[object, Builder] = dict(configuration.callbacks.items())
        # For each state and symbol: the state to go to, or the reduction to make.
        self.shifts: dict[int, dict[str, int]] = {}
        self.reductions: dict[int, dict[str, Reduction]] = {}
        for state, actions in configuration.states.items():
            self.shifts[state], self.reductions[state] = {}, {}
            for symbol, (_, action) in actions.items():
                if isinstance(action, Rule):
                    passes_on = action.options.expand1 and len(action.expansion) == 1 and not action.alias
                    build = None if passes_on else builders[action]
                    self.reductions[state][str(symbol)] = (
                        len(action.expansion),
                        build,
                        str(action.origin.name),
                    )
                else:
                    self.shifts[state][str(symbol)] = action

    def expected(self, state: int) -> set[str]:
        spellings = {name: spelling for spelling, name in self.terminals.items()}
        symbols = [*self.shifts[state], *self.reductions[state]]
        return {spellings.get(symbol, symbol) for symbol in symbols if symbol.isupper()}


_tables = cache(_Tables)


def parse(start: grammar.Start, tokens: list[Token]) -> Any:
    """Return what `builder` makes of some tokens, or raise Rejected."""
    tables = _tables()
    shifts, reductions, terminals = tables.shifts, tables.reductions, tables.terminals
    state, final = tables.ends[start]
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
        while reduction := reductions[state].get(terminal):
            size, build, rule = reduction
            if build:
                values[-size:] = [build(values[-size:])]
                del states[len(values) :]
            state = shifts[states[-1]][rule]
            if state == final and token is _END:
                return values[-1]
        if terminal not in shifts[state]:
            raise grammar.Rejected(position, tables.expected(state))
        states.append(state)
        values.append(token)
        state = shifts[state][terminal]
    raise AssertionError("the end of the line is never shifted")
