"""Prose that was probably meant to be something else."""

from __future__ import annotations

import re

from ..text import fold
from .old_syntax import Mistake

ARROW = r"(?:[-‐‑‒–—−]>|[→⟶⇒])"
_NAME = r"[^\s.,:;!?\"“”'’(){}\[\]*=<>+-]+"
_TARGET = rf"\s*{_NAME}\s*$"
_BAD_ARROW = r"(?:[-–—] +>|=>|-{2,}>)"
_COMMAND = "this looks like a command, but has no ~"
_INDENTED = "this looks like a declaration, but it is indented"
_KEEP = "; if it really is prose, start it with \\"

# Each is a pattern, a message and a hint. Keywords count only in lower case: sentences start in upper.
_AT_START = [
    (
        r"\[\[.*\]\]$|<<\w.*>>$",
        "this looks like another story language",
        "a choice is written * Go on -> page",
    ),
    (rf"{_NAME}(?:\.{_NAME})*\s*[-+−]?=(?!=)\s*\S", _COMMAND, "write ~ {line}"),
    (r"(?:if|elif|while|for|match|roll|as)\s[^.!?]*(?:\.\S[^.!?]*)*:$|else\s*:$", _COMMAND, "write ~ {line}"),
    (rf"let\s+{_NAME}\s*=|(?:again|break)$|ask\s+{_NAME}\s+[\"“]", _COMMAND, "write ~ {line}"),
    (r"(?i:end)\s+(?:win|lose|draw|turn)\s*(?:$|[\"“]|" + ARROW + ")", _COMMAND, "write ~ {line}"),
    (rf"{_BAD_ARROW}{_TARGET}", "this looks like a jump, but its arrow is broken", "the arrow is ->"),
    (
        rf"\*[^\s*].*{ARROW}{_TARGET}",
        "this looks like a choice, but has no space after its *",
        "write * {rest}",
    ),
    (
        rf"(?:[-+•·]\s|\d+[.)]\s|#).*{ARROW}{_TARGET}|•\s|\[(?:if|needs|try|for)\s.*\]|\[once\]",
        "this looks like a choice",
        "start it with * and a space",
    ),
    (
        rf"(?:page|rule|table)\s+{_NAME}\s*(?:[\"“(].*)?:$|(?:stat|var)\s+{_NAME}\s*(?:[\"“].*)?=",
        _INDENTED,
        "a declaration starts in the first column",
    ),
]
_ANY_AT_START = re.compile("|".join(f"({pattern})" for pattern, _, _ in _AT_START))
_OPENS = re.compile(r"(?:-\s*)?(if|elif|else|while)\b([^:.,]*):?$", re.I)
_BEFORE_LABEL = re.compile(r"\*\s|\(if\s[^)]*\)|if\s[^:]*:|\{(?:not\s[^}]*|[^}\"“]*[<>=][^}\"“]*)\}\s")
_JUMP_AT_END = re.compile(rf"(?<!\\)(?:[-–]>|{_BAD_ARROW})(?={_TARGET})")
_SUSPECT = re.compile(
    rf"(?i:gain|lose)\s+(?:(?:\d+|all)\s+)?(?P<thing>{_NAME})$|(?:fire\s+)?(?P<rule>{_NAME})\(.*\)$"
    rf"|fire\s+(?P<event>{_NAME})$|(?:goto|go to|turn to|>)\s*(?P<page>{_NAME})$"
    rf"|(?P<kind>[a-z]\w*)\s+{_NAME}\s+[\"“].*[\"”]:?$|(?P<call>[a-z]\w*) [a-z]\w*$"
)
_IN_LABEL = re.compile(
    rf"(?<!\\)(?:(?P<clause>\[\s*(?i:if|needs|try|for|once)\b[^\]]*\]?)|{_BAD_ARROW}(?={_TARGET}))"
)


def check_prose(text: str, has_children: bool) -> None:
    if has_children and (found := _OPENS.match(text)):
        raise Mistake("slip", 0, len(text), _COMMAND, f"write ~ {found[1].lower()}{found[2][:60]}:")
    if found := _ANY_AT_START.match(text[:300]):
        _, message, hint = _AT_START[(found.lastindex or 1) - 1]
        raise Mistake("slip", 0, len(text), message, hint.format(line=text[:60], rest=text[1:60]) + _KEEP)
    if ">" in text and (found := _JUMP_AT_END.search(text, max(0, len(text) - 100))):
        hint = "a jump goes on a line of its own, or ends a choice that starts with *"
        raise Mistake("slip", found.start(), len(text), "this prose ends in a jump", hint + _KEEP)


def suspect(text: str) -> tuple[str, str] | None:
    """Return a sort and a name, if the line is a slip should that name be declared as that sort."""
    found = _SUSPECT.match(text) if len(text) < 200 else None
    return (found.lastgroup, fold(found[found.lastgroup])) if found and found.lastgroup else None


def suspect_wording(text: str, sort: str) -> tuple[str, str]:
    if sort == "page":
        return "this looks like a jump, but has no arrow", f"write -> {text.split()[-1].lstrip('>')}{_KEEP}"
    if sort == "kind":
        return _INDENTED, "a declaration starts in the first column" + _KEEP
    if sort in ("stat", "var"):
        return _COMMAND, f"a stat changes like this: ~ {text.split()[-1]} += 1{_KEEP}"
    return _COMMAND, f"write ~ {text}{_KEEP}"


def check_label(text: str, start: int, end: int) -> None:
    if found := _BEFORE_LABEL.match(text, start, end):
        if found[0][0] == "*":
            raise Mistake(
                "slip", *found.span(), "a choice has one star", "to nest it, indent it under another"
            )
        condition = found[0].strip("{}(): ").removeprefix("if ")
        raise Mistake(
            "slip", *found.span(), "a choice's condition goes in square brackets", f"write [if {condition}]"
        )
    if found := _IN_LABEL.search(text, start, end):
        if found["clause"]:
            hint = f"write * {found['clause']} before the label; for a real bracket, write \\["
            raise Mistake("slip", *found.span(), "a choice's conditions go before its label", hint)
        raise Mistake(
            "slip", *found.span(), "this looks like a jump, but its arrow is broken", "the arrow is ->"
        )
