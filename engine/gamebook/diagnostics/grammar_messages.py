"""The catalogue: code that the grammar cannot take."""

from collections.abc import Set

from .message import Message

# How each keyword's line is written.
_EXAMPLES = {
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
    "ask": '~ ask bid "How much?" in 1..gold, or ~ ask word "Password?" expecting ["mellon"]',
    "fire": "~ fire ambush(foe)",
    "end": '~ end win "Home at last" (or lose, or draw), or ~ end turn -> city',
    "roll": '~ roll 2d6 as "The crossing":',
    "match": "~ match weather:",
    "as": "~ as rival:",
    "award": "~ award merciful",
    "facing": "~ facing foes:",
    "fold": "~ fold:, or ~ fold if automatic:",
    "->": "-> cellar",
}
# How each piece of code is written, by its start symbol in the grammar.
_BY_START = {
    "declaration": 'text and commands go under a page, indented; a thing is declared as item rope "Rope"',
    "word_list": 'write the words with commas between them: calm, stormy "Stormy!"',
    "field": "a field is written like this: health = 2",
    "command": "a command is written like this: ~ gold += 1",
    "clauses": "the brackets take if, needs, once, try and for, as in [once, if has rope]",
    "destination": "write it like this: -> cellar, or -> page(n) else lost",
    "keys": "a row starts with a key such as 7, 3-6, 8+, <=3, a word or else, and then a colon",
    "expression": "an expression is written like this: gold + 1",
}
# What to write for a symbol or a word that other languages have.
_INSTEAD = {
    "=": "to compare two values, write ==",
    "'": 'text goes between double quotes: "like this"',
    "‘": 'text goes between double quotes: "like this"',
    "’": 'text goes between double quotes: "like this"',
    "&": "write and",
    "|": "write or; for a choice of wordings, write {vary: a | b}",
    "!": "write not",
    "#": "a comment starts with //",
    ";": "put each command on a line of its own",
    "{": "braces belong in prose and in quoted text; here, write the name alone",
    "$": "a name needs no sign before it",
    "then": "end the line with a colon, and indent what follows",
}

FRACTION = Message(
    "syntax", "numbers are whole", "multiply and then divide, as in gold * 3 / 2, or count in smaller units"
)


def cannot_be_replaced(keyword: str) -> Message:
    hint = "replace goes before stat, var, rule, table or appendix; declare this under a name of its own"
    return Message("syntax", f'"replace" cannot go before "{keyword}"', hint)


def misspelt_keyword(written: str, meant: str) -> Message:
    return Message("syntax", f'"{written}" means nothing here', f'did you mean "{meant}"?')


def cannot_be_a_name(written: str, is_dice: bool) -> Message:
    text = f'"{written}" is {"dice" if is_dice else "a keyword"}, so it cannot be a name'
    return Message("reserved-name", text, f'choose another, such as "the_{written}"')


def stops_too_soon(expected: Set[str], start: str, keyword: str | None) -> Message:
    """`expected` has the grammar's terminals that could come next, and `keyword` is what began the line."""
    wanted = _in_words(expected)
    text = f"{wanted} is missing here" if wanted else "this stops too soon"
    return Message("syntax", text, _how_to_write(start, keyword))


def does_not_fit(
    written: str, symbol: str, expected: Set[str], start: str, keyword: str | None, second_name: bool
) -> Message:
    """`symbol` is the plain spelling of a name or a symbol, and `second_name` says that it follows a name."""
    hint = _how_to_write(start, keyword)
    if symbol in _INSTEAD:
        if symbol != "=" or "==" in expected:
            hint = _INSTEAD[symbol]
    elif second_name:
        hint = f'a name is one word, and text goes in "quotes"; {hint}'
    wanted = _in_words(expected)
    text = f'expected {wanted} here, not "{written}"' if wanted else f'"{written}" does not fit here'
    return Message("syntax", text, hint)


def _how_to_write(start: str, keyword: str | None) -> str:
    return f"write it like this: {_EXAMPLES[keyword]}" if keyword else _BY_START[start]


def _in_words(expected: Set[str]) -> str | None:
    if "DICE" in expected and "NUMBER" in expected:
        return "a value"
    if "*" in expected or "and" in expected:  # anything could follow a value, so naming it all is no help
        return None
    if "AMONG" in expected:  # "else" may follow, but only after page(...)
        expected = {"$END"}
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
