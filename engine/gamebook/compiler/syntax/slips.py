"""Finding prose that was probably meant to be something else."""

from __future__ import annotations

import re
from typing import get_args

from ...diagnostics import slip_messages as messages
from ...diagnostics.message import Message
from ...text import fold
from .lines import INLINE
from .tree import Line, Mistake, Suspect, SuspectSort

ARROW = r"(?:[-‐‑‒–—−]>|[→⟶⇒])"
_NAME = r"[^\s.,:;!?\"“”'’(){}\[\]*=<>+-]+"
_TARGET = rf"\s*{_NAME}\s*$"
_BAD_ARROW = r"(?:[-–—] +>|=>|-{2,}>)"
_SHOWN = 60  # characters of a line that a hint repeats

# How a line of prose should not start. Keywords count only in lower case: sentences start in upper.
_STARTS = {
    "other_language": r"\[\[.*\]\]$|<<\w.*>>$",
    "command": (
        rf"{_NAME}(?:\.{_NAME})*\s*[-+−]?=(?!=)\s*\S"
        r"|(?:if|elif|while|for|match|roll|as)\s[^.!?]*(?:\.\S[^.!?]*)*:$|else\s*:$"
        rf"|let\s+{_NAME}\s*=|(?:again|break)$|ask\s+{_NAME}\s+[\"“]"
        rf"|(?i:end)\s+(?:win|lose|draw|turn)\s*(?:$|[\"“]|{ARROW})"
    ),
    "jump": rf"{_BAD_ARROW}{_TARGET}",
    "choice_without_space": rf"\*[^\s*].*{ARROW}{_TARGET}",
    "choice_without_star": (
        rf"(?:[-+•·]\s|\d+[.)]\s|#).*{ARROW}{_TARGET}|•\s|\[(?:if|needs|try|for)\s.*\]|\[once\]"
    ),
    "declaration": rf"(?:page|rule|table)\s+{_NAME}\s*(?:[\"“(].*)?:$|(?:stat|var)\s+{_NAME}\s*(?:[\"“].*)?=",
}
_START = re.compile("|".join(f"(?P<{meant}>{pattern})" for meant, pattern in _STARTS.items()))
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


def check_prose(line: Line) -> None:
    """Raise a Mistake if a line of prose is surely a slip."""
    text = line.text
    if line.children and (found := _OPENS.match(text)):
        raise Mistake(messages.block_without_tilde(found[1].lower(), found[2][:_SHOWN]), 0, len(text))
    if found := _START.match(text[:300]):
        raise Mistake(_meant_as(found.lastgroup, text[:_SHOWN]), 0, len(text))
    if ">" in text and (found := _JUMP_AT_END.search(text, max(0, len(text) - 100))):
        raise Mistake(messages.PROSE_ENDS_IN_JUMP, found.start(), len(text))


def _meant_as(meant: str | None, text: str) -> Message:
    match meant:
        case "other_language":
            return messages.OTHER_LANGUAGE
        case "command":
            return messages.command_without_tilde(text)
        case "jump":
            return messages.BROKEN_ARROW
        case "choice_without_space":
            return messages.choice_without_space(text[1:])
        case "choice_without_star":
            return messages.CHOICE_WITHOUT_STAR
        case _:
            return messages.INDENTED_DECLARATION


def suspect(line: Line) -> Suspect | None:
    """Notice a line of prose that is a slip only if the book declares a name in it."""
    if len(line.text) < 200 and (found := _SUSPECT.match(line.text)):
        for sort in get_args(SuspectSort):
            if found[sort]:
                return Suspect(line, sort, fold(found[sort]))
    return None


def check_label(text: str, start: int) -> None:
    """Raise a Mistake if what follows a choice's clauses is surely a slip."""
    if (found := _BEFORE_LABEL.match(text, start)) and not INLINE.match(text, start):
        if found[0].startswith("*"):
            raise Mistake(messages.TWO_STARS, *found.span())
        condition = found[0].strip("{}(): ").removeprefix("if ")
        raise Mistake(messages.condition_without_brackets(condition), *found.span())
    if found := _IN_LABEL.search(text, start):
        if found["clause"]:
            raise Mistake(messages.clause_after_label(found["clause"]), *found.span())
        raise Mistake(messages.BROKEN_ARROW_IN_CHOICE, *found.span())
