"""One message for one mistake: dropping the diagnostics that only follow from another."""

from __future__ import annotations

import re

from ..diagnostics.diagnostic import Diagnostic
from ..text import fold
from . import habits
from .symbols import words_of

_UNREAD = ("syntax", "slip", "indentation", "reserved-name", "markup")
_DECLARES = re.compile(r"\S|\s*(?:~\s*)?(?:page|stat|var|item|rule|table)\s", re.I)


def triage(found: list[Diagnostic]) -> list[Diagnostic]:
    """Takes diagnostics in reading order, with their source lines."""
    unread = [d for d in found if d.code in _UNREAD]
    meant_to_declare = set().union(*(words_of(d.source) for d in unread if _DECLARES.match(d.source)))
    misindented = {d[:2] for d in found if d.code == "indentation"}
    at_fault = {d[:2] for d in found if d.severity == "error" and d.code != "falls-off"}
    kept: list[Diagnostic] = []
    settled: set[tuple[str, int]] = set()
    for d in found:
        line = d.file, d.line
        if line in settled or (d.severity == "warning" and line in at_fault):
            continue
        if d.code == "unknown-name" and fold(d.source[d.column - 1 :][: d.length]) in meant_to_declare:
            continue
        if line in misindented and d.code != "indentation":
            continue
        if _may_be_habit(d) and (better := habits.reworded(d.source)):
            d = d._replace(message=better[0], hint=better[1])
            settled.add(line)
        elif line in misindented:
            settled.add(line)
        kept.append(d)
    return kept


def _may_be_habit(d: Diagnostic) -> bool:
    if d.code == "unknown-name":
        return bool(re.search(r"(?i)random\s*\(|->\s*done\s*$|\b(gain|lose) (the|an?) ", d.source))
    return d.code in _UNREAD and not (d.code == "indentation" and d.source[:1].isspace())
