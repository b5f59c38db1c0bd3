"""Prose: paragraphs, `{expressions}`, emphasis and escapes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TypeAlias

from ...diagnostics import slip_messages
from ...diagnostics import syntax_messages as messages
from ...presentation.scene import EMPHASIS, STRONG
from . import parser, slips
from .lines import FENCE
from .report import Report
from .tree import (
    Broken,
    Drawing,
    Hole,
    Line,
    Mistake,
    Paragraph,
    Piece,
    Prose,
    Run,
    Stretch,
    Suspect,
    Wording,
)

_MARK = re.compile(r"[\\{}*]")
_STYLES = {1: EMPHASIS, 2: STRONG, 3: EMPHASIS | STRONG}  # by the number of stars


@dataclass(slots=True)
class Stars(Stretch):
    """A mark of emphasis, before it is paired with another."""

    line: Line
    style: int
    may_open: bool
    may_close: bool


Marked: TypeAlias = list[Piece | Stars]


def paragraph(lines: list[Line], report: Report) -> Paragraph | Broken:
    marked: Marked = []
    suspects: list[Suspect] = []
    first, reported = lines[0], len(report.findings.diagnostics)
    verse = first.text[0] == "|"
    for line in lines:
        text, start = line.text, 0
        if marked:
            marked.append(Wording(0, 0, line, "\n" if text[0] in "|-–—" else " "))
        if verse:
            start = 2 if text[1:2] == " " else 1
        elif text[0] == "\\" and text[1:2] not in "{}*\\":
            start = 1
        elif suspect := slips.suspect(line):
            suspects.append(suspect)
        try:
            marked += pieces(line, text, start, len(text))
        except Mistake as mistake:
            report.mistake(line, mistake)
    prose = runs(marked, report) if len(report.findings.diagnostics) == reported else []
    if len(report.findings.diagnostics) > reported:
        return Broken(Line(first.number, first.column, " ".join(line.text for line in lines)), [])
    return Paragraph(first, lines, verse, prose, suspects)


def drawing(line: Line, report: Report) -> Drawing:
    return Drawing(
        line, runs(pieces(line, line.text, len(FENCE) + 1, len(line.text), in_drawing=True), report)
    )


def pieces(line: Line, text: str, at: int, end: int, in_drawing: bool = False) -> Marked:
    """Read part of a line. `text` is the line's, less any comment."""
    found: Marked = []
    while mark := _MARK.search(text, at, end):
        start = mark.start()
        if start > at:
            found.append(Wording(at, start, line, text[at:start]))
        at = start + 1
        if mark[0] == "{":
            expression, at = parser.hole(text, start)
            found.append(Hole(start, at, line, expression))
        elif mark[0] == "}":
            raise Mistake(messages.UNOPENED_BRACE, start, at)
        elif mark[0] == "\\":
            if at < end and text[at] in ("{}" if in_drawing else "\\{}*[]~|->/"):
                at += 1
            found.append(Wording(start, at, line, text[at - 1]))
        else:
            while at < end and text[at] == "*":
                at += 1
            may_open = at < end and not text[at].isspace()
            may_close = start > 0 and not text[start - 1].isspace()
            if not in_drawing and at - start in _STYLES and (may_open or may_close):
                found.append(Stars(start, at, line, _STYLES[at - start], may_open, may_close))
            else:
                found.append(Wording(start, at, line, text[start:at]))
    if at < end:
        found.append(Wording(at, end, line, text[at:end]))
    return found


def runs(marked: Marked, report: Report) -> Prose:
    """Group pieces by style. Emphasis may run from one line of a paragraph to another."""
    found: Prose = []
    style = 0
    opened: dict[int, Stars] = {}
    for piece in marked:
        if not isinstance(piece, Stars):
            if found and found[-1].style == style:
                found[-1].pieces.append(piece)
            else:
                found.append(Run(style, [piece]))
            continue
        for bit in (EMPHASIS, STRONG):
            if piece.style & bit:
                if not (piece.may_close if style & bit else piece.may_open):
                    _report_unpaired(opened.get(bit, piece), report)
                    return found
                style ^= bit
                opened[bit] = piece
    if style:
        _report_unpaired(opened[EMPHASIS if style & EMPHASIS else STRONG], report)
    return found


def _report_unpaired(stars: Stars, report: Report) -> None:
    if stars.start == 0 and stars.style == EMPHASIS:
        report.add(slip_messages.lone_star_at_start(stars.line.text[1:]), stars.line, stars)
    else:
        report.add(messages.LONE_STAR, stars.line, stars)
