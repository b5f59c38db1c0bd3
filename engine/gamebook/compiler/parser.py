"""One piece of code to its syntax, by way of the Lark grammar."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from ..runtime import limits
from .legacy import record
from .lexer import RESERVED, Lexeme, scan
from .old_syntax import Command, Expr, Head, Mistake
from .tree_builder import Token, TreeBuilder
from .unexpected import explain

STARTS = ["declaration", "word_list", "field", "command", "clauses", "keys", "expression"]

# A large book has tens of thousands of these lines, all different, so they do not wait for the grammar.
_PLAIN_PAGE = re.compile(r'page ((?!d\d)[a-z_][a-z0-9_]*)(?: "([^"{}\\“”]*)")?:')


class _Fed(Lexer):
    """The compiler has its own lexer, so Lark must not build one."""

    def __init__(self, *_: object) -> None:
        pass

    def lex(self, *_: object) -> Any:
        return iter(())


def build(strict: bool = False) -> Lark:
    grammar = Path(__file__).with_name("old_book.lark").read_text(encoding="utf-8")
    return Lark(
        grammar,
        parser="lalr",
        lexer=_Fed,
        start=STARTS,
        transformer=TreeBuilder(),
        keep_all_tokens=True,
        strict=strict,
    )


class _Tables:
    """Lark's LALR tables and callbacks, laid out for `parse`.

    Most reductions in an expression only pass one value up a level of precedence. Here they cost a
    look-up and no call, where Lark's own loop makes a call for each.
    """

    def __init__(self) -> None:
        lark = build()
        self.terminals = {terminal.pattern.value: str(terminal.name) for terminal in lark.terminals}
        configurations = {
            start: lark.parse_interactive("", start).parser_state.parse_conf for start in STARTS
        }
        self.ends = {start: (each.start_state, each.end_state) for start, each in configurations.items()}
        shared: Any = configurations[STARTS[0]]

        def action(kind: object, argument: Any) -> Any:
            """A state to shift to; or how many values to reduce, how, and to what."""
            if kind is Shift:
                return argument
            passes = argument.options.expand1 and len(argument.expansion) == 1 and not argument.alias
            return (
                len(argument.expansion),
                None if passes else shared.callbacks[argument],
                str(argument.origin.name),
            )

        self.actions = {
            state: {str(symbol): action(*entry) for symbol, entry in row.items()}
            for state, row in shared.states.items()
        }


_tables = cache(_Tables)


def parse(start: str, text: str, tokens: list[Lexeme], end: int) -> Any:
    if start == "expression" and len(tokens) == 1:  # most are a single name
        kind, value, first, last = tokens[0]
        if kind == "NAME" and value not in RESERVED:
            return Expr("name", value, first, last)
    tables = _tables()
    actions, terminals = tables.actions, tables.terminals
    state, final = tables.ends[start]
    ending: Lexeme = "$END", None, end, end
    states: list[int] = []  # beneath the present one
    values: list[Any] = []
    for position, token in enumerate([*tokens, ending]):
        kind, value = token[:2]
        if kind == "SYMBOL":
            kind = terminals.get(value, "")
        elif (
            kind == "NAME"
            and value in terminals
            and (value in RESERVED or terminals[value] in actions[state])
        ):
            kind = terminals[value]
        while type(action := actions[state].get(kind)) is tuple:
            size, reduce, symbol = action
            if reduce:
                values[-size:] = [reduce(values[-size:])]
                del states[len(values) :]
            state = actions[states[-1]][symbol]
            if state == final and kind == "$END":
                return values[-1]
        if action is None:
            spelt = {name: value for value, name in terminals.items()}
            expected = {spelt.get(name, name) for name in actions[state] if name.isupper()}
            raise explain(start, text, tokens, position, end, expected)
        states.append(state)
        values.append(record(Token, token))
        state = action
    raise AssertionError("the end of the line is never shifted")


def hole(text: str, at: int, depth: int) -> tuple[Expr, int]:
    """Read the `{expression}` that starts at an offset, and return where it ends."""
    if depth > limits.BLOCK_DEPTH:
        raise Mistake("limit", at, at + 1, "text is nested too deeply", "work out part of it with `~ let`")
    unclosed = Mistake(
        "markup", at, at + 1, 'this "{" is never closed', "close it with }, or write \\{ for a brace"
    )
    if "}" not in text[at:]:
        raise unclosed
    tokens, end = scan(text, at + 1, "}", hole, depth)
    if end == len(text):
        raise unclosed
    return parse("expression", text, tokens, end), end + 1


def piece(start: str, text: str, at: int, stops: str) -> tuple[Any, int]:
    """Parse from an offset up to a stop, and return where that is. A "/" among the stops allows comments."""
    tokens, end = scan(text, at, stops, hole)
    return parse(start, text, tokens, end), end


@lru_cache(maxsize=8192)
def command(text: str) -> tuple[Command, int]:
    """Parse a `~` line or a jump, and return where its colon is."""
    return piece("command", text, int(text[0] in "~～"), ":/")


@lru_cache(maxsize=8192)
def declaration(text: str, at: int) -> tuple[Head, int]:
    if (found := _PLAIN_PAGE.match(text, at)) and found[1] not in RESERVED:
        title = None if found[2] is None else Expr("constant", found[2], found.start(2) - 1, found.end(2) + 1)
        return Head("page", Expr("name", found[1], *found.span(1)), title), found.end() - 1
    tokens, end = scan(text, at, ":/", hole)
    if tokens and tokens[0][1] in ("stat", "var"):
        _mark_range(tokens)
    return parse("declaration", text, tokens, end), end


def _mark_range(tokens: list[Lexeme]) -> None:
    """In `stat gold = 0 in 0..9`, the last `in` gives the range and tests nothing."""
    depth, dots = 0, False
    if not any(token[:2] == ("SYMBOL", "=") for token in tokens[:4]):
        return
    for position in reversed(range(len(tokens))):
        kind, value, start, end = tokens[position]
        depth += (value in (")", "]")) - (value in ("(", "[") or kind == "DICE_OPEN")
        dots = dots or (value == ".." and not depth)
        if value == "in" and not depth:
            if dots or (position + 1 < len(tokens) and tokens[position + 1][0] == "NUMBER"):
                tokens[position] = ("WITHIN", value, start, end)
            return
