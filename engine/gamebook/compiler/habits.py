"""Better wording for mistakes that come from habit: other story languages, programming, or plain English.

Nothing here finds a fault. A line must be at fault already; if it has a familiar shape, its message is
replaced by one that names the form to write.
"""

from __future__ import annotations

import re
from functools import cache

_N = r"[^\W\d]\w*"
_END = 'to end the game, write ~ end win "Its title" (or lose, or draw)'
_OTHER = "this is how another story language writes it"

# A pattern for the whole line, a message, and a hint in which \1 and \2 are the pattern's groups.
_AT_THE_MARGIN = [
    (
        rf"(?:=+|\*label|::|#+)\s*({_N}|\d+)\s*=*|()({_N}):",
        "this is not how a page begins",
        r"write page \1\3:",
    ),
    (
        rf"(?:\*create\s+|~\s*(?:stat|var)\s+)?({_N})\s*(?:=|(?<=\w) (?=\d))\s*([^:]+)",
        "this declares nothing",
        r"write stat \1 = \2",
    ),
    (
        rf"(?:include|import|~\s*use)\s+({_N})|use\s+\"({_N})\"",
        "this is not how a kit is used",
        r"write use \1\2",
    ),
    (
        rf"(stat|var)\s+({_N})\s+([^\"“=]+?)\s*=\s*(.*)",
        "a name is one word, and a label needs quotes",
        r'write \1 \2 "\3" = \4',
    ),
    (
        rf"(page|item)\s+({_N}|\d+)\s+((?!was\b)[^\"“':;]+?)(:?)",
        "a name is one word, and a title needs quotes",
        r'write \1 \2_\3\4 or \1 \2 "\3"\4',
    ),
    (r"(page|item|stat)\s+[\"“](.*)[\"”].*", "this needs a name before its label", r'write \1 its_name "\2"'),
    (
        r"(?:stat|var)\s.*\sin\s+(\d+)\s*(?:[-–]|to)\s*(\w+)",
        "a range is written with two dots",
        r"write in \1..\2",
    ),
]
_ANYWHERE = [
    (
        r"->\s*(?:end|done)|\*(?:ending|finish)|~\s*(?:end|the end|end\s+(?:won|lost|\".*))",
        "this does not end the game",
        _END,
    ),
    (r"~\s*(win|draw)\b.*", "this does not end the game", r"write ~ end \1"),
    (r"~\s*end\s+(win|lose|draw)\s+([^\"“]+)", "an ending's title needs quotes", r'write ~ end \1 "\2"'),
    (
        r"~\s*end\s*(?:if|while|for)",
        "a block needs no end",
        "remove this line: a block ends where its indentation does",
    ),
    (
        rf"(?:~\s*|\*)(?:goto|go to|jump|turn to)\s+({_N}|\d+)",
        "this is not how a jump is written",
        r"write -> \1",
    ),
    (rf"(?:~\s*|\*)set\s+({_N})\s*(?:=|to\b)?\s*(.*)", "an assignment needs no keyword", r"write ~ \1 = \2"),
    (
        rf"(?:~\s*|\*)(?:temp|var|local)\s+({_N})\s*=?\s*(.*)",
        "this is not how a local is made",
        r"write ~ let \1 = \2",
    ),
    (rf"~\s*(?:get|give|take|add)\s+({_N})", "this is not how an item is gained", r"write ~ gain \1"),
    (rf"~\s*(gain|lose)\s+(?:the|an?)\s+({_N})", "an item goes by its name alone", r"write ~ \1 \2"),
    (r"~\s*(?:elseif|elsif)\s+(.*?):?", 'the word is "elif"', r"write ~ elif \1:"),
    (r"~\s*otherwise:?|-\s*else:?|\*else", 'the word is "else"', "write ~ else:"),
    (r"\*if\s+(.*)", _OTHER, r"write ~ if \1:"),
    (r"\*comment\b\s*(.*)", _OTHER, r"write // \1"),
    (
        r"\*(?:page_break|line_break|choice|fake_choice)",
        _OTHER,
        "remove it: choices start with * and a space",
    ),
    (r"\[\[(.*?)\s*(?:->|\|)\s*(.*?)\]\]", _OTHER, r"write * \1 -> \2"),
    (
        r"[*+]\s*\[((?!(?:if|needs|once|try|for)\b)[^\]]*)\]\s*(->\s*\S+)?",
        "a label needs no brackets",
        r"write * \1 \2",
    ),
    (
        r"\*\s*\[((?!(?:if|needs|once|try|for)\b)(?:has\s|not\s|\w+\s*[<>=])[^\]]*)\](.*)",
        'a condition starts with "if"',
        r"write * [if \1]\2",
    ),
    (
        r"[~*].*?\b(?:if|elif|needs|while)\s[^\]:]*?(?:=>|=<).*",
        "this comparison is back to front",
        "write >= or <=",
    ),
    (
        r"[~*].*?\b(?:if|elif|needs|while)\s[^\]:]*?[^=!<>]=[^=].*",
        "a single = assigns",
        "to compare two values, write ==",
    ),
    (rf"[~*].*\bhas\s+not\s+({_N}).*", '"not" goes first', r"write not has \1"),
    (rf"[~*].*\b(?:if|needs|not|and|or)\s+(?:have|got|own)\s+({_N}).*", 'the word is "has"', r"write has \1"),
    (r".*\{(?:if\s+)?([^{}\"“:]+):\s*([^{}|]*)\|([^{}]*)\}.*", _OTHER, r'write {"\2" if \1 else "\3"}'),
    (r"(?:~|(?:stat|var)\s)[^\"“]*\d\.\d.*", "numbers are whole", "count in smaller units, such as pence"),
    (r"(?:~|->|\*.*->)[^\"“]*[^.]\.", "code takes no full stop", "remove it"),
    (r"[~*].*\brandom\s*\(.*", "there is no random()", "roll dice, as in d6, or use pick(1..6)"),
    (r"\*.*->", "this arrow leads nowhere", "name a page after it"),
    (rf"~\s*({_N})\s*([-+])(?:\s*(\d+)|\2)", "this changes nothing", r"write ~ \1 \2= and the amount"),
    (r"about\s*[=:]\s*([^\"“]+)", "text needs quotes", r'write about = "\1"'),
    (
        rf"~\s*((?!(?:gain|lose|let|ask|if|end|fire|return|roll|match|not|new)\b){_N})\s+({_N}|\d+)",
        "this is not a command",
        r"to call a rule, write ~ \1(\2); prose needs no ~",
    ),
]


@cache
def _compiled(at_margin: bool) -> list[tuple[re.Pattern[str], str, str]]:
    habits = _AT_THE_MARGIN + _ANYWHERE if at_margin else _ANYWHERE
    return [(re.compile(pattern, re.I), message, hint) for pattern, message, hint in habits]


def reworded(source: str) -> tuple[str, str] | None:
    """Return a message and a hint, if a faulty line has a familiar shape."""
    text = source.strip()
    for pattern, message, hint in _compiled(source[:1] == text[:1]) if len(text) < 200 else ():
        if found := pattern.fullmatch(text):
            return message, found.expand(hint).strip()
    return None
