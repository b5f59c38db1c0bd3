"""Code to tokens. Prose never comes here."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ...diagnostics import syntax_messages as messages
from ...runtime import limits
from ...text import INVISIBLE, fold
from .lines import SPACES
from .tree import Constant, Expression, Mistake, Stretch, Template, Text

# Reads the `{expression}` at an offset of a text, so many quotes deep, and returns where it ends.
HoleReader: TypeAlias = Callable[[str, int, int], tuple[Expression, int]]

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
_DICE = re.compile(r"(?P<number>\d*)d(?P<sides>\d+)(?P<keep>k[hl]\d+)?")
_DICE_OPEN = re.compile(r"\d*d")
# The % of `d%` is a remainder if a value follows it, as in `d%3`, `d% n` and `d%-3`.
_PERCENT = re.compile(r"%(?!-\S|\s*(?!(?:and|or|not|if|else|in|is|as|for|was|among)\b)[\w(\[])", re.I)
_EXPLODE = re.compile(r"!(?!=(?!=))\d*")  # not the start of `!=`, as in `d6!=6`
_TAIL = re.compile(rf"{_EXPLODE.pattern}|[kK][hHlL]\d+")
_IN_TEXT = re.compile(rf"\\.|[{{}}{_QUOTES}]")
_CLOSERS = {'"': '"', "“": '”"“', "”": '”"', "„": '“”"', "«": "»", "»": "«", "＂": "＂"}


@dataclass(slots=True)
class Token:
    kind: str  # SYMBOL, or a terminal that the grammar declares
    spelling: str  # of a NAME, folded, or of a SYMBOL, in ASCII; empty for the others
    start: int
    end: int


@dataclass(slots=True)
class NumberToken(Token):
    number: int


@dataclass(slots=True)
class TextToken(Token):
    text: Text


@dataclass(slots=True)
class DiceToken(Token):
    """A DICE, a DICE_OPEN or a DICE_TAIL, with as much of the dice as it gives. See `tree.Dice`."""

    number: int | None = None
    sides: int = 0
    keep: int = 0
    keep_lowest: bool = False
    explodes: bool = False
    explodes_from: int | None = None


def scan(
    text: str,
    at: int,
    stop: str | None,
    hole: HoleReader,
    depth: int = 0,
    comments: list[Stretch] | None = None,
) -> tuple[list[Token], int]:
    """Return the tokens up to a `stop` outside brackets, and where that stop or the end is.

    Comments are allowed only if there is a list to put them in.
    """
    tokens: list[Token] = []
    brackets = 0
    while (found := _TOKEN.match(text, at)) and (group := found.lastgroup):
        start, at = found.span(group)
        if group == "word":
            token = _word(text, start, at)
            tokens.append(token)
            if token.kind == "DICE_OPEN":
                brackets += 1
            at = token.end
        elif group == "symbol":
            symbol = _LOOKALIKES.get(found[group], found[group])
            if symbol == stop and (brackets <= 0 or symbol == "}"):
                return tokens, start
            tokens.append(Token("SYMBOL", symbol, start, at))
            if symbol in ("(", "["):
                brackets += 1
            elif symbol in (")", "]"):
                brackets -= 1
                if symbol == ")" and (tail := _TAIL.match(text, at)):
                    dice = DiceToken("DICE_TAIL", "", at, tail.end())
                    _read_tail(dice, tail[0].lower())
                    tokens.append(dice)
                    at = dice.end
        elif group == "quote":
            node = _text(text, start, hole, depth)
            tokens.append(TextToken("TEXT", "", start, node.end, node))
            at = node.end
        elif comments is None:
            raise Mistake(messages.MISPLACED_COMMENT, start, at)
        else:
            comments.append(Stretch(start, at))
    return tokens, len(text)


def _number(digits: str, start: int, end: int) -> int:
    if len(digits) > 16 or int(digits) > limits.NUMBER:
        raise Mistake(messages.NUMBER_TOO_LARGE, start, end)
    return int(digits)


def _word(text: str, start: int, end: int) -> Token:
    word = fold(text[start:end])
    if word.isdecimal():
        return NumberToken("NUMBER", "", start, end, _number(word, start, end))
    if "d" in word and (dice := _DICE.fullmatch(word)):
        return _dice(dice, _EXPLODE.match(text, end), start, end)
    if text.startswith("(", end) and _DICE_OPEN.fullmatch(word):
        number = _number(word[:-1], start, end) if word[:-1] else None
        return DiceToken("DICE_OPEN", "", start, end + 1, number)
    if (
        text.startswith("%", end)
        and _DICE_OPEN.fullmatch(word)
        and (word != "d" or _PERCENT.match(text, end))
    ):
        return DiceToken("DICE", "", start, end + 1, _number(word[:-1] or "1", start, end), sides=100)
    if not word.isidentifier():
        odd = next((character for character in word if not f"a{character}".isidentifier()), None)
        raise Mistake(
            messages.character_in_name(odd) if odd else messages.not_a_word(text[start:end]), start, end
        )
    return Token("NAME", word, start, end)


def _dice(written: re.Match[str], explode: re.Match[str] | None, start: int, end: int) -> DiceToken:
    dice = DiceToken("DICE", "", start, explode.end() if explode else end)
    if written["keep"]:
        _read_tail(dice, written["keep"])
    if explode:
        _read_tail(dice, explode[0])
    if written["number"]:
        dice.number = _number(written["number"], start, dice.end)
    dice.sides = _number(written["sides"], start, dice.end)
    return dice


def _read_tail(dice: DiceToken, tail: str) -> None:
    """Note a `kh3`, `kl1`, `!` or `!7` on some dice."""
    if tail == "!":
        dice.explodes = True
        return
    number = _number(tail.lstrip("!khl"), dice.start, dice.end)
    if number == 0:
        raise Mistake(messages.zero_on_dice(tail), dice.start, dice.end)
    if tail.startswith("!"):
        dice.explodes, dice.explodes_from = True, number
    else:
        dice.keep, dice.keep_lowest = number, tail.startswith("kl")


def _text(text: str, start: int, hole: HoleReader, depth: int) -> Text:
    parts: list[str | Expression] = []
    literal, at, open_quotations = "", start + 1, 0
    while found := _IN_TEXT.search(text, at):
        literal += text[at : found.start()]
        mark, at = found[0], found.end()
        if mark == "“" == text[start] and text[at : at + 1].isalnum():  # a quotation inside the text
            open_quotations += 1
        elif mark == "”" and open_quotations:
            open_quotations -= 1
        elif mark in _CLOSERS[text[start]] or (mark == "”" and '"' not in text[at:] and "“" not in literal):
            if "\n" in literal:
                break
            return Template(start, at, (*parts, literal)) if parts else Constant(start, at, literal)
        elif mark == "{":
            node, at = hole(text, found.start(), depth + 1)
            parts += [literal, node]
            literal = ""
            continue
        literal += mark[1] if mark[0] == "\\" and not mark[1].isalnum() else mark
    raise Mistake(messages.UNCLOSED_TEXT, start, start + 1)
