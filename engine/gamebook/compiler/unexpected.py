"""Wording for code that the grammar cannot take."""

from __future__ import annotations

from ..text import closest
from .lexer import RESERVED, Lexeme
from .old_syntax import Mistake

SHAPES = {
    "use": "use opposed_d20",
    "stat": 'stat gold "Gold" = 3 in 0..',
    "var": "var door_open = false",
    "words": "words weather: calm, stormy",
    "kind": 'kind ally "Allies" is item',
    "page": 'page cellar "The Cellar":',
    "appendix": 'appendix rules "How to play":',
    "rule": "rule fight(foe):",
    "table": "table weather on 2d6:",
    "event": "event ambush(foe)",
    "on": "on turn_end:",
    "when": "when wounds >= vitae:",
    "let": "~ let foe = new wolf",
    "gain": "~ gain rope, or ~ gain 3 arrow",
    "lose": "~ lose rope, or ~ lose all arrow",
    "if": "~ if gold >= 2:",
    "elif": "~ elif has rope:",
    "else": "~ else:",
    "while": "~ while foe.health > 0:",
    "for": "~ for thing in pack:",
    "ask": '~ ask bid "How much?" in 1..gold',
    "fire": "~ fire ambush(foe)",
    "end": '~ end win "Home at last" (or lose, or draw), or ~ end turn -> city',
    "roll": '~ roll 2d6 as "The crossing":',
    "match": "~ match weather:",
    "as": "~ as rival:",
    "->": "-> cellar",
}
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
_COMMANDS = [word for word in SHAPES if word not in DECLARATIONS] + ["again", "break", "return"]
_BY_START = {
    "declaration": 'text and commands go under a page, indented; a thing is declared as item rope "Rope"',
    "word_list": 'write the words with commas between them: calm, stormy "Stormy!"',
    "field": "a field is written like this: health = 2",
    "command": "a command is written like this: ~ gold += 1",
    "clauses": "the brackets take if, needs, once, try and for, as in [once, if has rope]",
    "keys": "a row starts with a key such as 7, 3-6, 8+, <=3, a word or else, and then a colon",
    "expression": "an expression is written like this: gold + 1",
}
_HABITS = {
    "=": "to compare two values, write ==",
    "'": 'text goes between double quotes: "like this"',
    "‘": 'text goes between double quotes: "like this"',
    "’": 'text goes between double quotes: "like this"',
    "&": "write and",
    "|": 'write or; for a choice of wordings, write vary("a", "b")',
    "!": "write not",
    "#": "a comment starts with //",
    ";": "put each command on a line of its own",
    "{": "braces belong in prose and in quoted text; here, write the name alone",
    "$": "a name needs no sign before it",
    "then": "end the line with a colon, and indent what follows",
}


def explain(
    start: str, text: str, tokens: list[Lexeme], position: int, end: int, expected: set[str]
) -> Mistake:
    first = tokens[0][1] if tokens and tokens[0][0] in ("NAME", "SYMBOL") else None
    hint = _BY_START[start]
    if first in SHAPES and start == ("declaration" if first in DECLARATIONS else "command"):
        hint = f"write it like this: {SHAPES[first]}"
    elif start in ("command", "declaration", "clauses") and first and tokens[0][0] == "NAME" and position < 4:
        words = {"command": _COMMANDS, "declaration": DECLARATIONS}.get(start, ("if", "needs", "once", "try"))
        if (meant := closest(first, words)) and (start != "command" or position == 1):
            return Mistake(
                "syntax", *tokens[0][2:], f'"{first}" means nothing here', f'did you mean "{meant}"?'
            )
    wanted = _wanted(expected)
    if position == len(tokens):
        at = tokens[-1][3] if tokens else end
        message = f"{wanted} is missing here" if wanted else "this stops too soon"
        return Mistake("syntax", at, at + 1, message, hint)
    kind, value, left, right = tokens[position]
    found = text[left:right].strip('"“”')[:40]
    before = tokens[position - 1] if position else ("", "", 0, 0)
    if (kind == "DICE" or (kind == "NAME" and value in RESERVED)) and _names_something(
        start, position, expected
    ):
        what = "dice" if kind == "DICE" else "a keyword"
        message = f'"{found}" is {what}, so it cannot be a name'
        return Mistake("reserved-name", left, right, message, f'choose another, such as "the_{found}"')
    if kind in ("NAME", "SYMBOL") and value in _HABITS:
        hint = _HABITS[value] if value != "=" or "==" in expected else hint
    elif (
        kind == "NAME" == before[0]
        and before[1] not in (*RESERVED, *SHAPES)
        and value not in RESERVED
        and (start != "declaration" or first in DECLARATIONS)
    ):
        hint = f'a name is one word, and text goes in "quotes"; {hint}'
    message = f'expected {wanted} here, not "{found}"' if wanted else f'"{found}" does not fit here'
    return Mistake("syntax", left, right, message, hint)


def _names_something(start: str, position: int, expected: set[str]) -> bool:
    """Is this a place where only a name, or a value, can stand?"""
    return (
        "NAME" in expected
        and "*" not in expected
        and (position > 0 or start not in ("declaration", "command"))
    )


def _wanted(expected: set[str]) -> str | None:
    if "DICE" in expected and "NUMBER" in expected:
        return "a value"
    if "*" in expected or "and" in expected:  # anything could follow a value, so naming it all is no help
        return None
    names = {
        "NAME": "a name",
        "NUMBER": "a number",
        "TEXT": 'text in "quotes"',
        "$END": "the end of the line",
    }
    shown = sorted(names.get(name, f'"{name}"') for name in expected if name in names or not name.isupper())
    if not 0 < len(shown) <= 4:
        return None
    return shown[0] if len(shown) == 1 else f"{', '.join(shown[:-1])} or {shown[-1]}"
