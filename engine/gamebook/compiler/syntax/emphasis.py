"""Pairing the stars in prose, and telling emphasis from stars that are meant to be seen."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

from ...diagnostics import slip_messages
from ...diagnostics import syntax_messages as messages
from ...presentation.scene import EMPHASIS, STRONG
from .report import Report
from .tree import Line, Mistake, Piece, Prose, Run, Stretch, Wording

STYLES = {1: EMPHASIS, 2: STRONG, 3: EMPHASIS | STRONG}  # by the number of stars
_LONGEST_WORD = 40  # characters
_STAR_IN_SAME_WORD = re.compile(r"[^\s*]*\*")


@dataclass(slots=True)
class Stars(Stretch):
    """A mark of emphasis, before it is paired with another."""

    line: Line
    style: int
    may_open: bool
    may_close: bool


Marked: TypeAlias = list[Piece | Stars]


class Unpaired(Mistake):
    """Stars with no partner. They know their line, since emphasis may run from one line to another."""

    def __init__(self, stars: Stars) -> None:
        message = messages.LONE_STAR
        if stars.start == 0 and stars.style == EMPHASIS:
            message = slip_messages.lone_star_at_start(stars.line.text[1:])
        super().__init__(message, stars.start, stars.end)
        self.line = stars.line


def runs(marked: Marked, report: Report) -> Prose:
    """Group pieces by style, or raise Unpaired."""
    pieces = [piece for piece in marked if not isinstance(piece, Stars)]
    if len(pieces) == len(marked):
        return [Run(0, pieces)] if pieces else []
    with suppress(Unpaired):  # then a star that looked like text is another's partner after all
        return _paired([_as_text_if_plain(piece) for piece in marked], report)
    return _paired(marked, report)


def _paired(marked: Marked, report: Report) -> Prose:
    found: Prose = []
    style = 0
    opened: dict[int, Stars] = {}
    doubtful: list[Stars] = []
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
                    raise Unpaired(opened.get(bit, piece))
                if style & bit and _from_word_to_word(opened[bit], piece) and opened[bit] not in doubtful:
                    doubtful.append(opened[bit])
                style ^= bit
                opened[bit] = piece
    if style:
        raise Unpaired(opened[EMPHASIS if style & EMPHASIS else STRONG])
    for stars in doubtful:
        report.add(messages.STARS_INSIDE_WORDS, stars.line, stars)
    return found


def _as_text_if_plain(piece: Piece | Stars) -> Piece | Stars:
    """The stars of `2*3` and of `B***n` are text. Those of `un**believ**able` are not."""
    if not isinstance(piece, Stars) or not _is_inside_word(piece):
        return piece
    text, start, end = piece.line.text, piece.start, piece.end
    if piece.style == EMPHASIS:
        is_text = text[start - 1].isdigit() and text[end].isdigit()
    else:
        before, after = text[max(0, start - _LONGEST_WORD) : start], text[end : end + _LONGEST_WORD]
        is_text = not (_STAR_IN_SAME_WORD.match(before[::-1]) or _STAR_IN_SAME_WORD.match(after))
    return Wording(start, end, piece.line, text[start:end]) if is_text else piece


def _from_word_to_word(opening: Stars, closing: Stars) -> bool:
    """Does this emphasis start inside one word and end inside another, as in `a*b or c*d`?"""
    if not (_is_inside_word(opening) and _is_inside_word(closing)):
        return False
    return opening.line is not closing.line or len(opening.line.text[opening.end : closing.start].split()) > 1


def _is_inside_word(stars: Stars) -> bool:
    """Only letters that have a case count: in scripts without spaces, all emphasis has letters round it."""
    text = stars.line.text
    neighbours = text[stars.start - 1 : stars.start], text[stars.end : stars.end + 1]
    return all(each.isdigit() or each.islower() or each.isupper() for each in neighbours)
