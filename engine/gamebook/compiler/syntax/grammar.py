"""Lark's parser for `book.lark`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import lark
import lark.lexer

import gamebook_grammar

from . import builder

Start: TypeAlias = Literal[
    "declaration", "word_list", "field", "command", "clauses", "destination", "keys", "expression"
]
STARTS: tuple[Start, ...] = get_args(Start)


class Rejected(Exception):
    """The grammar cannot take the token at a position, which is past the last if the code stops too soon."""

    def __init__(self, position: int, expected: Set[str]) -> None:
        self.position = position
        self.expected = expected  # keywords and symbols by their spelling, and other terminals by name


class _NoLexer(lark.lexer.Lexer):
    """The compiler has its own lexer, so Lark must not build one."""

    def __init__(self, *_: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[lark.Token]:
        return iter(())


class _Callbacks:
    """Gives Lark the function in `builder` for each rule."""

    def __getattr__(self, rule: str) -> Callable[[list[object]], object]:
        build = getattr(builder, rule)
        return lambda matched: build(*matched)


def load(strict: bool = False) -> lark.Lark:
    """Build the parser. If `strict`, a conflict in the grammar is an error."""
    return lark.Lark(
        Path(gamebook_grammar.__file__).with_name("book.lark").read_text(encoding="utf-8"),
        parser="lalr",
        lexer=_NoLexer,
        start=list(STARTS),
        transformer=_Callbacks(),
        keep_all_tokens=True,
        strict=strict,
    )
