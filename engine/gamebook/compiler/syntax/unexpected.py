"""Working out what is wrong with code that the grammar cannot take."""

from __future__ import annotations

import re

from ...diagnostics import grammar_messages as messages
from ...text import closest
from .lalr import Rejected
from .lalr_tables import Start
from .lexer import RESERVED, Token
from .tree import Mistake

DECLARATIONS = (
    "use",
    "stat",
    "var",
    "words",
    "kind",
    "page",
    "appendix",
    "rule",
    "table",
    "event",
    "on",
    "when",
)
# Those that have something after them, and so an example in the catalogue.
_COMMANDS = (
    "let",
    "gain",
    "lose",
    "if",
    "elif",
    "else",
    "while",
    "for",
    "ask",
    "fire",
    "end",
    "roll",
    "match",
    "as",
    "->",
)
_FIRST_WORDS: dict[Start, tuple[str, ...]] = {
    "declaration": DECLARATIONS,
    "command": (*_COMMANDS, "again", "break", "return"),
    "clauses": ("if", "needs", "once", "try"),
}


_FRACTION = re.compile(r"(?<![\w.])\d*\.\d+")


def explain(rejected: Rejected, start: Start, text: str, tokens: list[Token], end: int) -> Mistake:
    position, expected = rejected.position, rejected.expected
    first = tokens[0].spelling if tokens else ""
    keyword = None
    is_marked = bool(tokens) and tokens[0].kind in ("AWARD", "FACING", "FOLD", "PRINTED")
    if is_marked or first in {"declaration": DECLARATIONS, "command": _COMMANDS}.get(start, ()):
        keyword = first
    elif start == "declaration" and first == "replace" and len(tokens) > 2 and position == 2:
        return Mistake(messages.cannot_be_replaced(tokens[1].spelling), tokens[0].start, tokens[1].end)
    elif meant := _keyword_meant(start, tokens, position):
        return Mistake(messages.misspelt_keyword(first, meant), tokens[0].start, tokens[0].end)
    if position == len(tokens):
        at = tokens[-1].end if tokens else end
        return Mistake(messages.stops_too_soon(expected, start, keyword), at, at + 1)
    token = tokens[position]
    for fraction in _FRACTION.finditer(text, 0, end):
        if fraction.start() <= token.start < fraction.end():
            return Mistake(messages.FRACTION, *fraction.span())
    written = text[token.start : token.end].strip('"“”')[:40]
    is_reserved = token.kind == "NAME" and token.spelling in RESERVED
    if (token.kind == "DICE" or is_reserved) and _wants_a_name(start, rejected):
        return Mistake(messages.cannot_be_a_name(written, is_dice=not is_reserved), token.start, token.end)
    second_name = (
        token.kind == "NAME"
        and not is_reserved
        and position > 0
        and _is_plain_name(tokens[position - 1])
        and (start != "declaration" or keyword is not None)
    )
    message = messages.does_not_fit(written, token.spelling, expected, start, keyword, second_name)
    return Mistake(message, token.start, token.end)


def _keyword_meant(start: Start, tokens: list[Token], position: int) -> str | None:
    """If the grammar gave up soon after the first word, that word may be a misspelt keyword."""
    soon = position == 1 if start == "command" else position < 4
    if soon and start in _FIRST_WORDS and tokens and tokens[0].kind == "NAME":
        return closest(tokens[0].spelling, _FIRST_WORDS[start])
    return None


def _is_plain_name(token: Token) -> bool:
    return token.kind == "NAME" and token.spelling not in RESERVED and token.spelling not in DECLARATIONS


def _wants_a_name(start: Start, rejected: Rejected) -> bool:
    """Is this a place where only a name, or a value, can stand?"""
    return (
        "NAME" in rejected.expected
        and "*" not in rejected.expected
        and (rejected.position > 0 or start not in ("declaration", "command"))
    )
