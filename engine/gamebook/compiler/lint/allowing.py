"""`// allow CODE`, which silences a warning at one line."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...diagnostics import lint_messages as messages
from ...diagnostics.codes import ERRORS, WARNINGS
from ...diagnostics.diagnostic import Diagnostic
from ...text import closest
from ..syntax.lines import BLANK

_ALLOW = re.compile(r"//\s*allow\s+(?P<codes>[\w-]+(?:\s*,\s*[\w-]+)*)(?P<reason>[^\"”]*$|:.*)")
_CODE = re.compile(r"[\w-]+")


def apply_allowances(file: str, lines: Sequence[str], found: Sequence[Diagnostic]) -> list[Diagnostic]:
    """Return a book's diagnostics less those that one file allows, and with any about its allowing."""
    allowed: set[tuple[str, int, str]] = set()
    unknown: list[Diagnostic] = []
    for number, written in _codes(lines):
        code = written[0].lower()
        spot = number, written.start() + 1, len(written[0])
        if code in WARNINGS:
            allowed.add((file, _line_meant(lines, number), code))
        elif code in ERRORS:
            unknown.append(messages.error_allowed(code).at(file, *spot))
        else:
            unknown.append(messages.unknown_warning(code, closest(code, WARNINGS)).at(file, *spot))
    return [each for each in (*found, *unknown) if (each.file, each.line, each.code) not in allowed]


def _codes(lines: Sequence[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """Yield each code with its line's number. "// allow the player to rest" is an ordinary comment."""
    for number, line in enumerate(lines, 1):
        if "allow" in line and (comment := _ALLOW.search(line)):
            codes = list(_CODE.finditer(line, *comment.span("codes")))
            runs_on = comment["reason"].strip(BLANK)[:1].isalnum()
            if not runs_on or codes[0][0] in WARNINGS:
                yield from ((number, code) for code in codes)


def _line_meant(lines: Sequence[str], number: int) -> int:
    """A comment that has a line to itself speaks of the next line that is not one."""
    while number < len(lines) and lines[number - 1].lstrip(BLANK).startswith("//"):
        number += 1
    return number
