"""One piece of code to its syntax, by way of the Lark grammar."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark, Token
from lark.exceptions import UnexpectedToken
from lark.lexer import Lexer

import gamebook_grammar

from ..runtime import limits
from .lexer import RESERVED, Lexeme, scan
from .syntax import Command, Expr, Head, Mistake
from .tree_builder import TreeBuilder
from .unexpected import explain

STARTS = ["declaration", "word_list", "field", "command", "clauses", "keys", "expression"]


class _Fed(Lexer):
    """Tokens are fed to the parser one by one, so Lark needs no lexer of its own."""

    def __init__(self, *_: object) -> None:
        pass

    def lex(self, *_: object) -> Any:
        return iter(())


def build(strict: bool = False) -> Lark:
    grammar = Path(gamebook_grammar.__file__).with_name("book.lark").read_text(encoding="utf-8")
    return Lark(
        grammar,
        parser="lalr",
        lexer=_Fed,
        start=STARTS,
        transformer=TreeBuilder(),
        keep_all_tokens=True,
        strict=strict,
    )


@cache
def _lark() -> tuple[Lark, dict[str, str]]:
    """Return the parser, and the terminal of each keyword and symbol in its grammar."""
    lark = build()
    return lark, {terminal.pattern.value: terminal.name for terminal in lark.terminals}


def parse(start: str, text: str, tokens: list[Lexeme], end: int) -> Any:
    if start == "expression" and len(tokens) == 1:  # most are a single name
        kind, value, first, last = tokens[0]
        if kind == "NAME" and value not in RESERVED:
            return Expr("name", value, first, last)
    lark, terminals = _lark()
    parser: Any = lark.parse_interactive("", start)
    position = 0
    try:
        for position, (kind, value, first, last) in enumerate(tokens):  # noqa: B007
            if kind == "SYMBOL":
                kind = terminals.get(value, "STRAY")
            elif kind == "NAME" and value in terminals:
                keyword = terminals[value]
                kind = keyword if value in RESERVED or keyword in parser.choices() else kind
            token = Token(kind, "", first, end_pos=last)
            token.value = value
            parser.feed_token(token)
        position = len(tokens)
        return parser.feed_token(Token("$END", ""))
    except UnexpectedToken as error:
        spelt = {name: value for value, name in terminals.items()}
        expected = {spelt.get(name, name) for name in error.expected}
        raise explain(start, text, tokens, position, end, expected) from None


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
