"""One piece of code to its node. Each function raises a Mistake if it cannot read its piece."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from ...diagnostics import syntax_messages as messages
from ...runtime import limits
from . import lalr, tree
from .lalr import Rejected
from .lalr_tables import Start
from .lexer import RESERVED, Token, scan
from .lines import INLINE
from .tree import Mistake, Stretch
from .unexpected import explain

T = TypeVar("T")

# Most jumps, holes and first lines of pages are only a name, and these skip the lexer and the grammar.
# On the benchmark's 4,000 pages this pass takes 0.73 s, against 0.98 s without: a tenth of the whole compile.
_NAME = rf"(?!d\d|(?:{'|'.join(sorted(RESERVED))})\b)(?P<name>[a-z_][a-z0-9_]*)"
_LONE_NAME = re.compile(rf" *{_NAME}")
_NAME_IN_BRACES = re.compile(rf"\{{{_NAME}\}}")
_PLAIN_PAGE = re.compile(rf'page {_NAME}(?: (?P<title>"[^"{{}}\\“”]*"))?:')

# Equal commands, and equal clauses, share one parse.
# On the same pages this pass takes 1.22 s without: sharing saves a fifth of the whole compile.
_SHARED_PARSES = 8192

_YIELDING = ("among", "expecting", "unique", "was")  # keywords only where a name cannot stand
_CONDITION = re.compile(r'(?:"[^"]*"|“[^”]*”|[^:：}])*+[:：]')


class Parsed(NamedTuple, Generic[T]):
    node: T
    end: int  # where its colon is, or else the length of the text
    comments: list[Stretch]


def _parse(start: Start, text: str, tokens: list[Token], end: int) -> Any:
    while True:
        try:
            return lalr.parse(start, tokens)
        except Rejected as rejected:
            if not _mark_keyword(tokens, rejected):
                raise explain(rejected, start, text, tokens, end) from None


def _mark_keyword(tokens: list[Token], rejected: Rejected) -> bool:
    """If the grammar refused a name that it would take as a keyword, make it one."""
    token = tokens[rejected.position] if rejected.position < len(tokens) else None
    if (
        token
        and token.kind == "NAME"
        and token.spelling in _YIELDING
        and token.spelling.upper() in rejected.expected
    ):
        token.kind = token.spelling.upper()
        return True
    return False


def expression(text: str, at: int = 0) -> tree.Expression:
    """Read from an offset to the end of the text."""
    if found := _LONE_NAME.fullmatch(text, at):
        return _name(found)
    node: tree.Expression = _parse("expression", text, *scan(text, at, None, hole))
    return node


def destination(text: str, arrow: re.Match[str]) -> tree.Jump:
    """Read from a choice's arrow to the end of the text."""
    if found := _LONE_NAME.fullmatch(text, arrow.end()):
        return tree.Jump(arrow.start(), len(text), _name(found))
    jump: tree.Jump = _parse("destination", text, *scan(text, arrow.end(), None, hole))
    jump.start = arrow.start()
    return jump


def inline_head(opening: re.Match[str]) -> tuple[tree.Expression | None, int]:
    """Given a match of INLINE, return the condition if it is an `if`, and where the first branch starts."""
    text, at = opening.string, opening.end()
    if opening["word"]:
        return None, at
    if _CONDITION.match(text, at):
        tokens, end = scan(text, at, ":", hole)
        return _parse("expression", text, tokens, end), end + 1
    raise Mistake(messages.INLINE_NEEDS_COLON, *opening.span())


def hole(text: str, at: int, depth: int = 0) -> tuple[tree.Expression, int]:
    """Read the `{expression}` that starts at an offset, and return where it ends."""
    if depth > limits.BLOCK_DEPTH:
        raise Mistake(messages.TEXT_TOO_DEEP, at, at + 1)
    if found := _NAME_IN_BRACES.match(text, at):
        return _name(found), found.end()
    if opening := INLINE.match(text, at):
        raise Mistake(messages.MISPLACED_BRANCHES, *opening.span())
    if text.find("}", at) >= 0:
        tokens, end = scan(text, at + 1, "}", hole, depth)
        if end < len(text):
            return _parse("expression", text, tokens, end), end + 1
    raise Mistake(messages.UNCLOSED_BRACE, at, at + 1)


def _name(found: re.Match[str]) -> tree.Name:
    return tree.Name(found.start("name"), found.end("name"), found["name"])


@lru_cache(maxsize=_SHARED_PARSES)
def command(text: str) -> Parsed[tree.Command]:
    """Read a `~` line or a jump, as far as its colon."""
    comments: list[Stretch] = []
    tokens, end = scan(text, 1 if text[0] in "~～" else 0, ":", hole, comments=comments)
    if tokens and _opens_with_keyword(tokens, has_colon=end < len(text)):
        tokens[0].kind = tokens[0].spelling.upper()
    return Parsed(_parse("command", text, tokens, end), end, comments)


def _opens_with_keyword(tokens: list[Token], has_colon: bool) -> bool:
    """Tell `~ award mercy`, `~ facing foe:` and `~ fold:` from `~ award(x)`, `~ facing = 1` and `~ fold`."""
    first = tokens[0].spelling
    if first == "printed":
        return has_colon
    if first not in ("award", "facing", "fold"):
        return False
    if has_colon and first != "award":
        return True
    if first == "fold":
        return (
            len(tokens) > 1 and tokens[1].spelling == "if" and all(each.spelling != "else" for each in tokens)
        )
    return len(tokens) > 1 and tokens[1].kind == "NAME" and tokens[1].spelling not in RESERVED


@lru_cache(maxsize=_SHARED_PARSES)
def clauses(text: str, at: int) -> tuple[tuple[tree.Clause, ...], int]:
    """Read the `[clauses]` that start at an offset, and return where they end."""
    tokens, end = scan(text, at + 1, "]", hole)
    return _parse("clauses", text, tokens, end), end + 1


def forget_shared_parses() -> None:
    command.cache_clear()
    clauses.cache_clear()


def keys(text: str, at: int, stop: str | None) -> tuple[tuple[tree.Key, ...], int]:
    """Read keys as far as a stop, and return where that or the end of the text is."""
    tokens, end = scan(text, at, stop, hole)
    return _parse("keys", text, tokens, end), end


def words(text: str) -> Parsed[tuple[tree.Word, ...]]:
    comments: list[Stretch] = []
    tokens, end = scan(text, 0, None, hole, comments=comments)
    return Parsed(_parse("word_list", text, tokens, end), end, comments)


def field(text: str) -> Parsed[tree.Field]:
    comments: list[Stretch] = []
    tokens, end = scan(text, 0, None, hole, comments=comments)
    return Parsed(_parse("field", text, tokens, end), end, comments)


def declaration(text: str, at: int) -> Parsed[tree.Declaration]:
    """Read a declaration's first line, as far as its colon."""
    if found := _PLAIN_PAGE.match(text, at):
        title = tree.Constant(*found.span("title"), found["title"][1:-1]) if found["title"] else None
        page = tree.Page(tree.Line(0, 0, text), _name(found), title, [])
        return Parsed(page, found.end() - 1, [])
    comments: list[Stretch] = []
    tokens, end = scan(text, at, ":", hole, comments=comments)
    if tokens and tokens[0].spelling in ("stat", "var"):
        _mark_range(tokens)
    return Parsed(_parse("declaration", text, tokens, end), end, comments)


def _mark_range(tokens: list[Token]) -> None:
    """In `stat gold = 0 in 0..9`, the last `in` gives the range and tests nothing."""
    if not any(token.spelling == "=" for token in tokens):
        return
    depth, dots_follow, following = 0, False, None
    for token in reversed(tokens):
        if token.spelling in (")", "]"):
            depth += 1
        elif token.spelling in ("(", "[") or token.kind == "DICE_OPEN":
            depth -= 1
        elif depth == 0 and token.spelling == "..":
            dots_follow = True
        elif depth == 0 and token.spelling == "in":
            if dots_follow or following == "NUMBER":
                token.kind = "WITHIN"
            return
        following = token.kind
