"""A file's text to declarations, and a declaration's text to a tree of lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..runtime import limits
from ..text import CONTROL, INVISIBLE
from .old_syntax import Line, Mistake
from .report import Report

SPACES = " \t\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
BLANK = SPACES + INVISIBLE
FENCE = "```"
_LONGEST_RUN_ON = 40  # lines
BODY_LINE = re.compile(r"""~|\*\s|->|\||["“]|[A-Z](?:[^\n=:"/]*[.!?]["”]?[ \t]*$|[^\n=:"/]{50})""", re.M)
OUTSIDE = "this line is outside every page", "indent it under its page, rule or table"
_DECLARATION = re.compile(f"\n(?=[{INVISIBLE}]*(?!//|{BODY_LINE.pattern})[^{BLANK}\n\\])])", re.M)
_SEPARATORS = {0x0B: " ", 0x0C: "", 0x1A: "", 0x85: " ", 0x2028: " ", 0x2029: " "}
_ODD = re.compile(CONTROL.pattern[:-1] + "\u2028\u2029]")
_FIELD = re.compile(r"[^\s=]+\s*(=|\sis\s)", re.I)
_HOLDS_PROSE = re.compile(r"(replace\s+)?(page|rule|when|on|appendix)\b", re.I)
_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"|“[^”]*”|//.*')
_OPENER = re.compile(r"\*\s|.*:\s*(//.*)?$", re.S)


class Block(NamedTuple):
    """The text of one declaration."""

    number: int
    text: str


def blocks(text: str, report: Report) -> Iterator[Block]:
    if _ODD.search(text):
        text = _without_controls(text.translate(_SEPARATORS), report)
    number = 1
    for part in _DECLARATION.split(text):
        yield Block(number, part)
        number += part.count("\n") + 1


def _without_controls(text: str, report: Report) -> str:
    if found := CONTROL.search(text):
        column = found.start() - text.rfind("\n", 0, found.start()) - 1
        line = Line(text.count("\n", 0, found.start()) + 1, column, "?")
        message = f"this file has a control character, U+{ord(found[0]):04X}"
        report.add("control-character", line, None, message, "delete it: readers show it as \ufffd")
    return CONTROL.sub("\ufffd", text)


def tree(block: Block, report: Report) -> Line | None:
    """Return a declaration's first line, with the others nested beneath it."""
    flat = _flat(block, report)
    if not flat:
        return None
    if _width(flat[0][0], 4):
        hint = "a declaration starts in the first column, as in `page start:`"
        report.add("indentation", flat[0][1], None, "this line is indented, but belongs to nothing", hint)
        return None
    for position in range(1, len(flat)):
        if not flat[position][0]:
            report.add("indentation", flat[position][1], None, *OUTSIDE)
            flat[position] = _likely_indent(flat, position), flat[position][1]
    parents, faults = _parents(flat, 4)
    if "\t" in block.text and any(indent.strip("\t") for indent, _ in flat):
        parents, faults = _parents_with_mixed_tabs(flat)
    for position, code, message, hint in faults:
        report.add(code, flat[position][1], None, message, hint)
    for (_, line), parent in zip(flat, parents, strict=True):
        if parent >= 0:
            flat[parent][1].children.append(line)
    return flat[0][1]


def _likely_indent(flat: list[tuple[str, Line]], position: int) -> str:
    indent, before = flat[position - 1]
    if not before.text.endswith(":"):
        return indent or " "
    after = flat[position + 1][0] if position + 1 < len(flat) else ""
    return after if len(after) > len(indent) else indent + " "


def _flat(block: Block, report: Report) -> list[tuple[str, Line]]:
    """Return each line with its indentation, less blanks and comments, joining those that run on."""
    found: list[tuple[str, Line]] = []
    raws = block.text.split("\n")
    gap, position = False, 0
    while position < len(raws):
        raw, number = raws[position], block.number + position
        position += 1
        text = raw.lstrip(BLANK)
        indent = raw[: len(raw) - len(text)]
        text = text.rstrip(BLANK)
        if not text:
            gap = True
            continue
        if text.startswith("//"):
            continue
        line = Line(number, len(indent), text, gap)
        if text == FENCE:
            position = _fenced(raws, position, indent, line, report)
        elif text[-1] in "[(," or "//" in text:
            in_fields = bool(found) and not _HOLDS_PROSE.match(found[0][1].text)
            if not found or text[0] == "~" or (in_fields and _FIELD.match(text)):
                position = _continued(raws, position, indent, line)
            if line.text is text and text[-1] in "[(," and "{" in text:
                position = _rest_of_braces(raws, position, line)
        if len(line.text) > limits.LINE_LENGTH:
            message = f"this line is longer than {limits.LINE_LENGTH:,} characters"
            report.mistake(line, Mistake("limit", 0, 1, message, "break it up: adjacent lines of prose join"))
            line.text = "…"
        found.append((indent, line))
        gap = False
    return found


def _fenced(raws: list[str], position: int, indent: str, line: Line, report: Report) -> int:
    for end in range(position, len(raws)):
        if raws[end].strip(BLANK) == FENCE:
            inside = (
                raw[min(len(indent), len(raw) - len(raw.lstrip(BLANK))) :] for raw in raws[position:end]
            )
            line.text = "\n".join([FENCE, *(raw.rstrip(BLANK).expandtabs(4) for raw in inside)])
            return end + 1
    report.add("markup", line, None, "this drawing is never closed", f"end it with {FENCE}, indented alike")
    return position


def _continued(raws: list[str], position: int, indent: str, line: Line) -> int:
    """Code runs on to the next line after a comma or an opening bracket."""
    code = _QUOTED.sub("", line.text).rstrip(BLANK)
    if not code.endswith(("[", "(", ",")):
        return position
    parts, depth = [line.text], _open_brackets(code)
    while position < len(raws) and (depth > 0 or code.endswith(",")):
        raw = raws[position].rstrip(BLANK)
        text = raw.lstrip(BLANK)
        deeper = _width(raw[: len(raw) - len(text)], 4) > _width(indent, 4)
        if text and not deeper and not text.startswith(("]", ")", "//")):
            break
        parts.append(raw)
        more = _QUOTED.sub("", text).rstrip(BLANK)
        code, depth, position = more or code, depth + _open_brackets(more), position + 1
    line.text = "\n".join(parts).rstrip()
    return position


def _rest_of_braces(raws: list[str], position: int, line: Line) -> int:
    """An `{expression}` in prose runs on likewise, as far as its closing brace."""
    text = line.text
    for end in range(position, min(len(raws), position + _LONGEST_RUN_ON) + 1):
        if text.count("{") - text.count("\\{") <= text.count("}") - text.count("\\}"):
            line.text = text
            return end
        if end == len(raws) or not raws[end].strip(BLANK):
            break
        text += "\n" + raws[end].rstrip(BLANK)
    return position


def _open_brackets(code: str) -> int:
    return code.count("[") + code.count("(") - code.count("]") - code.count(")")


def _width(indent: str, tab: int) -> int:
    if not indent.strip(" "):
        return len(indent)
    visible = "".join(c for c in indent if c not in INVISIBLE).replace("\u3000", "  ")
    return len(visible.expandtabs(tab))


Nesting = tuple[list[int], list[tuple[int, str, str, str]]]


def _parents(flat: list[tuple[str, Line]], tab: int) -> Nesting:
    """Return each line's parent, and what is wrong with the nesting."""
    parents, faults = [-1], []
    widths, open_lines, last_fault = [0], [0], -2
    for position in range(1, len(flat)):
        width = _width(flat[position][0], tab) or 1
        closed = None
        while width <= widths[-1]:
            closed = widths.pop()
            open_lines.pop()
        if closed is not None and closed != width:
            if position - last_fault > 1:
                message = "this line does not line up with any line above it"
                faults.append((position, "indentation", message, "indent it exactly like its neighbours"))
            last_fault = position
        if len(widths) > limits.BLOCK_DEPTH:
            if not faults or faults[-1][1] != "limit":
                message = f"blocks are nested more than {limits.BLOCK_DEPTH} deep"
                faults.append((position, "limit", message, "move some of this into a rule"))
            parents.append(-1)
            continue
        parents.append(open_lines[-1])
        widths.append(width)
        open_lines.append(position)
    return parents, faults


def _parents_with_mixed_tabs(flat: list[tuple[str, Line]]) -> Nesting:
    """The author's editor had some tab width. Accept the lines if all that make sense agree."""
    readings = [_parents(flat, tab) for tab in (4, 8, 2)]
    sound = [parents for parents, faults in readings if not faults and _plausible(flat, parents)]
    if not sound:
        return readings[0]
    differing = [at for other in sound[1:] for at in range(len(flat)) if other[at] != sound[0][at]]
    if not differing:
        return sound[0], []
    message = "tabs and spaces are mixed, and where this line belongs depends on the width of a tab"
    return sound[0], [(min(differing), "indentation", message, "indent with only spaces or only tabs")]


def _plausible(flat: list[tuple[str, Line]], parents: list[int]) -> bool:
    with_children = set(parents)
    for position, (_, line) in enumerate(flat):
        opens = bool(_OPENER.match(line.text))
        if position in with_children:
            if not opens:
                return False
        elif opens and line.text[0] == "~":
            return False
    return True
