"""Prose: `{expressions}`, emphasis and escapes."""

from __future__ import annotations

import re
from typing import NamedTuple, TypeAlias

from ..presentation.scene import EMPHASIS, STRONG
from .old_syntax import Expr, Line, Mistake, Run
from .parser import hole
from .report import Report

_MARK = re.compile(r"[\\{}*]")


class Stars(NamedTuple):
    style: int
    opens: bool
    closes: bool
    start: int
    end: int


Piece: TypeAlias = str | Expr | Stars


def pieces(text: str, at: int = 0, end: int | None = None, stars: bool = True) -> list[Piece]:
    end = len(text) if end is None else end
    found: list[Piece] = []
    while mark := _MARK.search(text, at, end):
        start = mark.start()
        if start > at:
            found.append(text[at:start])
        at = start + 1
        if mark[0] == "{":
            node, at = hole(text, start, 0)
            found.append(node)
        elif mark[0] == "\\":
            escaped = at < end and text[at] in ("\\{}*[]~|->/" if stars else "{}")
            found.append(text[at] if escaped else "\\")
            at += escaped
        elif mark[0] == "}":
            raise Mistake(
                "markup", start, at, 'this "}" closes nothing', "open it with {, or write \\} for a brace"
            )
        else:
            while at < end and text[at] == "*":
                at += 1
            opens = at < end and not text[at].isspace()
            closes = start > 0 and not text[start - 1].isspace()
            if stars and at - start <= 3 and (opens or closes):
                found.append(
                    Stars([EMPHASIS, STRONG, EMPHASIS | STRONG][at - start - 1], opens, closes, start, at)
                )
            else:
                found.append(text[start:at])
    if at < end:
        found.append(text[at:end])
    return found


def runs(paragraph: list[tuple[Line, Piece]], report: Report) -> list[Run]:
    """Group a paragraph's pieces by style. Emphasis may run from one of its lines to another."""
    if len(paragraph) == 1 and type(only := paragraph[0][1]) is str:
        return [(0, [(paragraph[0][0], only)])]
    found: list[Run] = []
    style = 0
    opened: dict[int, tuple[Line, Stars]] = {}
    for line, piece in paragraph:
        if not isinstance(piece, Stars):
            if not found or found[-1][0] != style:
                found.append((style, []))
            found[-1][1].append((line, piece))
            continue
        for bit in (EMPHASIS, STRONG):
            if piece.style & bit:
                if not (piece.closes if style & bit else piece.opens):
                    _unmatched(report, *opened.get(bit, (line, piece)))
                    return found
                style ^= bit
                opened[bit] = line, piece
    if style:
        _unmatched(report, *opened[EMPHASIS if style & EMPHASIS else STRONG])
    return found


def _unmatched(report: Report, line: Line, stars: Stars) -> None:
    if not stars.start and stars.style == EMPHASIS:
        message, hint = "this looks like a choice, but has no space after its *", f"write * {line.text[1:]}"
        report.add("slip", line, stars, message, hint)
    else:
        report.add(
            "markup", line, stars, "this * has no partner", "close the emphasis, or write \\* for a star"
        )
