"""Nesting a block's lines by their indentation."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...diagnostics import syntax_messages as messages
from ...diagnostics.message import Message
from ...runtime import limits
from ...text import INVISIBLE
from .report import Report
from .tree import Line

_TAB_WIDTHS = (4, 8, 2)  # the likeliest first
_OPENS_BLOCK = re.compile(r"\*\s|.*:\s*(//.*)?$", re.S)
_MAY_HAVE_LINES = re.compile(r"\*[\s\[]|[|]|.*[:：]", re.S)
_NOT_PROSE = re.compile(r"[~～|→]|->|\*[\s\[]")
IDEOGRAPHIC_SPACE = "\u3000"


class _Nesting(NamedTuple):
    parents: list[int | None]  # the position of each line's parent
    faults: list[tuple[int, Message]]  # each with the position of its line


def nest(lines: list[Line], indents: list[str], report: Report) -> Line | None:
    """Give each line its children, and return the first."""
    if width(indents[0]):
        report.add(messages.INDENTED_UNDER_NOTHING, lines[0])
        return None
    for position in range(1, len(lines)):
        if not indents[position]:
            report.add(messages.OUTSIDE_EVERY_PAGE, lines[position])
            indents[position] = _likely_indent(lines, indents, position)
    blanks = set("".join(indents))
    if IDEOGRAPHIC_SPACE in blanks and not _is_sound(lines, _nesting(indents)):
        _take_ideographic_spaces_as_text(lines, indents)
    nesting = _with_mixed_tabs(lines, indents) if "\t" in blanks and len(blanks) > 1 else _nesting(indents)
    for position, message in nesting.faults:
        report.add(message, lines[position])
    for line, parent in zip(lines, nesting.parents, strict=True):
        if parent is not None:
            lines[parent].children.append(line)
    return lines[0]


def width(indent: str, tab: int = _TAB_WIDTHS[0]) -> int:
    """Return how many columns an indent takes."""
    if not indent.strip(" "):
        return len(indent)
    visible = "".join(blank for blank in indent if blank not in INVISIBLE).replace("\u3000", "  ")
    return len(visible.expandtabs(tab))


def _is_sound(lines: list[Line], nesting: _Nesting) -> bool:
    parents = {parent for parent in nesting.parents if parent}
    return not nesting.faults and all(_MAY_HAVE_LINES.match(lines[parent].text) for parent in parents)


def _take_ideographic_spaces_as_text(lines: list[Line], indents: list[str]) -> None:
    """Such a space indents a line if that makes sense. Otherwise it opens a paragraph, as in Japanese."""
    for position, line in enumerate(lines):
        indent = indents[position].rstrip(IDEOGRAPHIC_SPACE)
        if indent and indent != indents[position] and not _NOT_PROSE.match(line.text):
            line.lead, indents[position] = indents[position][len(indent) :], indent


def _likely_indent(lines: list[Line], indents: list[str], position: int) -> str:
    above = indents[position - 1]
    if not lines[position - 1].text.endswith(":"):
        return above or " "
    below = indents[position + 1] if position + 1 < len(lines) else ""
    return below if len(below) > len(above) else above + " "


def _nesting(indents: list[str], tab: int = _TAB_WIDTHS[0]) -> _Nesting:
    parents: list[int | None] = [None]
    faults: list[tuple[int, Message]] = []
    open_widths, open_lines, last_fault = [0], [0], -2
    widths = {indent: width(indent, tab) or 1 for indent in set(indents)}
    for position in range(1, len(indents)):
        columns = widths[indents[position]]
        closed = None
        while columns <= open_widths[-1]:
            closed = open_widths.pop()
            open_lines.pop()
        if closed is not None and closed != columns:
            if position - last_fault > 1:
                faults.append((position, messages.NOT_LINED_UP))
            last_fault = position
        if len(open_widths) > limits.BLOCK_DEPTH:
            if not faults or faults[-1][1] is not messages.BLOCKS_TOO_DEEP:
                faults.append((position, messages.BLOCKS_TOO_DEEP))
            parents.append(None)
            continue
        parents.append(open_lines[-1])
        open_widths.append(columns)
        open_lines.append(position)
    return _Nesting(parents, faults)


def _with_mixed_tabs(lines: list[Line], indents: list[str]) -> _Nesting:
    """The author's editor had some tab width. Accept the lines if all the widths that make sense agree."""
    readings = [_nesting(indents, tab) for tab in _TAB_WIDTHS]
    sound = [each.parents for each in readings if not each.faults and _makes_sense(lines, each.parents)]
    if not sound:
        return readings[0]
    for position in range(len(lines)):
        if len({parents[position] for parents in sound}) > 1:
            return _Nesting(sound[0], [(position, messages.MIXED_TABS)])
    return _Nesting(sound[0], [])


def _makes_sense(lines: list[Line], parents: list[int | None]) -> bool:
    with_children = set(parents)
    for position, line in enumerate(lines):
        opens_block = bool(_OPENS_BLOCK.match(line.text))
        if position in with_children:
            if not opens_block:
                return False
        elif opens_block and line.text[0] == "~":
            return False
    return True
