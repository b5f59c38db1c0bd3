"""Code to tokens. Prose never comes here."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import Any, TypeAlias

from ..runtime import limits
from ..text import INVISIBLE, fold
from .lines import SPACES
from .old_syntax import Expr, Mistake

Lexeme: TypeAlias = tuple[str, Any, int, int]  # kind, value, start, end
HoleReader: TypeAlias = Callable[[str, int, int], tuple[Expr, int]]

RESERVED = frozenset(
    [
        *("and", "or", "not", "if", "elif", "else", "in", "is", "has", "of", "new", "as", "secret"),
        *("true", "false", "nothing", "let", "gain", "lose", "while", "for", "break", "return", "again"),
        *("ask", "fire", "end", "roll", "match"),
    ]
)
_DASHES = "-‐‑‒–—−"
_QUOTES = '"“”„«»＂'
_LOOKALIKES = {
    "→": "->",
    "⟶": "->",
    "⇒": "->",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "×": "*",
    "÷": "/",
    "…": "..",
}
_LOOKALIKES |= dict.fromkeys(_DASHES, "-") | {f"{dash}{c}": f"-{c}" for dash in _DASHES for c in ">="}
_LOOKALIKES |= {"：": ":", "，": ",", "（": "(", "）": ")"}
_SINGLES = "".join(symbol for symbol in _LOOKALIKES if len(symbol) == 1 and symbol != "-")
_TOKEN = re.compile(
    rf"""[{SPACES}{INVISIBLE}\n]*(?:
      (?P<word>[^\x00-/:-@\[-^`{{-\x7f{SPACES}{_QUOTES}{_SINGLES}‘’]+)
    | (?P<comment>//[^\n]*)
    | (?P<symbol>[{_DASHES}][>=]|[=!<>+]=|\.\.|[^{_QUOTES}])
    | (?P<quote>.)
    | $)""",
    re.X | re.S,
)
_DICE = re.compile(r"(\d*)d(\d+)(k[hl]\d+)?")
_DICE_OPEN = re.compile(r"\d*d")
_EXPLODE = re.compile(r"!(?!=(?!=))\d*")  # not the start of `!=`, as in `d6!=6`
_TAIL = re.compile(rf"{_EXPLODE.pattern}|[kK][hHlL]\d+")
_IN_TEXT = re.compile(rf"\\.|[{{}}{_QUOTES}]")
_CLOSERS = {'"': '"', "“": '”"“', "”": '”"', "„": '“”"', "«": "»", "»": "«", "＂": "＂"}


def scan(text: str, at: int, stops: str, hole: HoleReader, depth: int = 0) -> tuple[list[Lexeme], int]:
    """Return the tokens up to a stop character outside brackets, and where that stop or the end is."""
    tokens: list[Lexeme] = []
    brackets = 0
    while True:
        found = _TOKEN.match(text, at)
        assert found
        kind = found.lastgroup
        if kind is None:
            return tokens, len(text)
        start, at = found.span(kind)
        if kind == "word":
            token = _word(text, start, at)
            tokens.append(token)
            brackets += token[0] == "DICE_OPEN"
            at = token[3]
        elif kind == "quote":
            node = _text(text, start, hole, depth)
            tokens.append(("TEXT", node, start, node.end))
            at = node.end
        elif kind == "comment":
            if "/" not in stops:
                raise Mistake("syntax", start, at, "a comment cannot go here", "put it on a line of its own")
        else:
            symbol = _LOOKALIKES.get(found[kind], found[kind])
            if symbol in stops and symbol != "/" and (brackets <= 0 or symbol == "}"):
                return tokens, start
            brackets += (symbol in "([") - (symbol in ")]")
            tokens.append(("SYMBOL", symbol, start, at))
            if symbol == ")" and (tail := _TAIL.match(text, at)):
                tokens.append(("DICE_TAIL", _tail(tail[0].lower(), at, tail.end()), at, tail.end()))
                at = tail.end()


def _number(digits: str, start: int, end: int) -> int:
    if len(digits) > 16 or int(digits) > limits.NUMBER:
        raise Mistake("limit", start, end, f"this number is beyond {limits.NUMBER:,}", "use a smaller one")
    return int(digits)


def _word(text: str, start: int, end: int) -> Lexeme:
    word = fold(text[start:end])
    if word.isdecimal():
        return "NUMBER", _number(word, start, end), start, end
    if "d" in word:
        if dice := _DICE.fullmatch(word):
            bang = _EXPLODE.match(text, end)
            end = bang.end() if bang else end
            keep, explode = _tail(dice[3] or "", start, end)[0], _tail(bang[0] if bang else "", start, end)[1]
            number = _number(dice[1], start, end) if dice[1] else None
            return "DICE", (number, _number(dice[2], start, end), keep, explode), start, end
        if text.startswith("(", end) and _DICE_OPEN.fullmatch(word):
            return "DICE_OPEN", _number(word[:-1], start, end) if word[:-1] else None, start, end + 1
    if not word.isidentifier():
        odd = next((c for c in word if not f"a{c}".isidentifier()), None)
        if odd:
            hint = f"it is {unicodedata.name(odd, 'unnamed').lower()}; names take letters, digits and _"
            raise Mistake("syntax", start, end, f'"{odd}" cannot be part of a name', hint)
        hint = "dice look like 2d6, d6! or 4d6kh3, and a name cannot start with a digit"
        raise Mistake("syntax", start, end, f'"{text[start:end]}" is not a number, a name or dice', hint)
    return "NAME", word, start, end


def _tail(text: str, start: int, end: int) -> tuple[int, int]:
    """Read `kh3` or `!7` as how many to keep and where to explode; -1 is the top face."""
    if text in ("", "!"):
        return 0, -len(text)
    number = _number(text.lstrip("!khl"), start, end)
    if not number:
        raise Mistake("dice", start, end, f'"{text}" makes no sense on dice', "use a number from 1 up")
    return (0, number) if text[0] == "!" else (number if text[1] == "h" else -number, 0)


def _text(text: str, start: int, hole: HoleReader, depth: int) -> Expr:
    parts: list[Expr] = []
    literal, at, inner = "", start + 1, 0
    while found := _IN_TEXT.search(text, at):
        literal += text[at : found.start()]
        mark, at = found[0], found.end()
        if mark == "“" == text[start] and text[at : at + 1].isalnum():  # a quotation inside the text
            inner += 1
        elif mark == "”" and inner:
            inner -= 1
        elif mark in _CLOSERS[text[start]] or (mark == "”" and '"' not in text[at:] and "“" not in literal):
            if "\n" in literal:
                break
            if not parts:
                return Expr("constant", literal, start, at)
            return Expr("text", None, start, at, *parts, Expr("constant", literal, at, at))
        elif mark == "{":
            node, at = hole(text, found.start(), depth + 1)
            parts += [Expr("constant", literal, start, start), node]
            literal = ""
            continue
        literal += mark[1] if mark[0] == "\\" and not mark[1].isalnum() else mark
    raise Mistake("syntax", start, start + 1, "this text is never closed", 'end it with " on the same line')
