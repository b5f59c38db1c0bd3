"""A file's text to blocks, and a block's text to its lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...diagnostics import syntax_messages as messages
from ...runtime import limits
from ...text import CONTROL, INVISIBLE
from . import indentation
from .report import Report
from .tree import Comment, Line, Stretch

SPACES = " \t\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
BLANK = SPACES + INVISIBLE
FENCE = "```"
INLINE = re.compile(r"\{\s*(?:if\b|(?P<word>first|vary)\s*[:：])", re.I)  # how prose that branches starts
_ESCAPE = re.compile(r"\\.")
_NOT_PROSE = re.compile(r"~|\*\s|->|```")
_DIRECTIONS = "\u200e\u200f"
_TAB_IN_DRAWING = 4  # columns
_LONGEST_RUN_ON = 40  # lines
_LONGEST_BRANCHES = 200  # lines
# A line that belongs in a page, even if it stands at the margin: a command, a choice, a row or a sentence.
BODY_LINE = re.compile(r"""~|\*\s|->|\||["“]|[A-Z](?:[^\n=:"/]*[.!?]["”]?[ \t]*$|[^\n=:"/]{50})""", re.M)
_DECLARATION = re.compile(f"\n(?=[{INVISIBLE}]*(?!//|{BODY_LINE.pattern})[^{BLANK}\n\\])])", re.M)
_SEPARATORS = {0x0B: " ", 0x0C: "", 0x1A: "", 0x85: " ", 0x2028: " ", 0x2029: " "}
_UNPRINTABLE = re.compile(CONTROL.pattern[:-1] + "\u2028\u2029]")
_FIELD = re.compile(r"[^\s=]+(\s+was\s[^=]+?)?\s*(=|\sis\s)", re.I)
_HOLDS_PROSE = re.compile(r"(replace\s+)?(page|rule|when|on|appendix)\b", re.I)
_TEXT_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\])*"|“[^”]*”|//.*')


class Block(NamedTuple):
    """The text of one declaration."""

    number: int  # of its first line
    text: str


def split(text: str, report: Report) -> Iterator[Block]:
    """Cut a file's text at each declaration."""
    if _UNPRINTABLE.search(text):
        text = _without_controls(text.translate(_SEPARATORS), report)
    number = 1
    for part in _DECLARATION.split(text):
        yield Block(number, part)
        number += part.count("\n") + 1


def _without_controls(text: str, report: Report) -> str:
    if found := CONTROL.search(text):
        column = found.start() - text.rfind("\n", 0, found.start()) - 1
        line = Line(text.count("\n", 0, found.start()) + 1, column, found[0])
        report.add(messages.control_character(found[0]), line)
    return CONTROL.sub("\ufffd", text)


def read(block: Block, report: Report, comments: list[Comment]) -> Line | None:
    """Return a block's first line, with the others nested under it. Lines of comment go in `comments`."""
    lines: list[Line] = []
    indents: list[str] = []
    rows = block.text.split("\n")
    after_blank, position = False, 0
    while position < len(rows):
        row, number = rows[position], block.number + position
        position += 1
        text = row.lstrip(BLANK)
        if not text:
            after_blank = True
            continue
        indent = row[: len(row) - len(text)]
        text = text.rstrip(BLANK)
        if text.startswith("//"):
            comments.append(Comment(number, len(indent), text))
            continue
        line = Line(number, len(indent), text, after_blank)
        if indent and indent[-1] in _DIRECTIONS:
            line.lead = indent[-1]
        if text == FENCE:
            position = _join_drawing(rows, position, line, report)
        elif "{" in text and INLINE.search(text) and _leaves_branches_open(text):
            position = _join_branches(rows, position, line, comments)
        elif text[-1] in "[(," or "//" in text:
            if _is_code(text, lines):
                position = _join_code(rows, position, indent, line)
            if line.text == text and text[-1] in "[(," and "{" in text:
                position = _join_hole(rows, position, line)
        if len(line.text) > limits.LINE_LENGTH:
            report.add(messages.LINE_TOO_LONG, line, Stretch(0, 1))
            line.text = "…"
        lines.append(line)
        indents.append(indent)
        after_blank = False
    return indentation.nest(lines, indents, report) if lines else None


def tail(line: Line, start: int, comments: list[Comment]) -> Line | None:
    """Return what follows a colon as a line of its own, unless that is nothing or a comment."""
    text = line.text[start:].lstrip()
    if not text:
        return None
    offset = len(line.text) - len(text)
    if text.startswith("//"):
        comments.append(comment(line, Stretch(offset, len(line.text))))
        return None
    number, column, _ = line.place(offset, len(line.text))
    return Line(number, column - 1, text, tail_of=line)


def comment(line: Line, at: Stretch) -> Comment:
    """Return the comment that is a stretch of a line."""
    number, column, length = line.place(at.start, at.end)
    return Comment(number, column - 1, line.text[at.start : at.start + length])


def _is_code(text: str, lines_above: list[Line]) -> bool:
    if not lines_above or text[0] == "~":
        return True
    return not _HOLDS_PROSE.match(lines_above[0].text) and bool(_FIELD.match(text))


def _columns(row: str, margin: int) -> list[int]:
    """Return the column that each character of a row comes from once its tabs are expanded, then its end."""
    columns: list[int] = []
    for column, character in enumerate(row, margin):
        width = _TAB_IN_DRAWING - len(columns) % _TAB_IN_DRAWING if character == "\t" else 1
        columns += [column] * width
    return [*columns, margin + len(row)]


# Each of these adds the rows from `position` on that belong to a line, and returns the position after them.


def _join_drawing(rows: list[str], position: int, line: Line, report: Report) -> int:
    for end in range(position, len(rows)):
        if rows[end].strip(BLANK) == FENCE:
            drawn, line.columns = [FENCE], list(range(line.column, line.column + len(FENCE) + 1))
            for row in rows[position:end]:
                margin = min(line.column, len(row) - len(row.lstrip(BLANK)))
                inside = row[margin:].rstrip(BLANK)
                drawn.append(inside.expandtabs(_TAB_IN_DRAWING))
                line.columns += _columns(inside, margin)
            line.text = "\n".join(drawn)
            return end + 1
    report.add(messages.UNCLOSED_DRAWING, line)
    return position


def _join_code(rows: list[str], position: int, indent: str, line: Line) -> int:
    """Code runs on to the next line after a comma or an opening bracket."""
    code = _TEXT_OR_COMMENT.sub("", line.text).rstrip(BLANK)
    if not code.endswith(("[", "(", ",")):
        return position
    parts, depth = [line.text], _open_brackets(code)
    while position < len(rows) and (depth > 0 or code.endswith(",")):
        row = rows[position].rstrip(BLANK)
        text = row.lstrip(BLANK)
        deeper = indentation.width(row[: len(row) - len(text)]) > indentation.width(indent)
        if text and not deeper and not text.startswith(("]", ")", "//")):
            break
        parts.append(row)
        more = _TEXT_OR_COMMENT.sub("", text).rstrip(BLANK)
        code, depth, position = more or code, depth + _open_brackets(more), position + 1
    line.text = "\n".join(parts).rstrip()
    return position


def _join_hole(rows: list[str], position: int, line: Line) -> int:
    """An `{expression}` in prose runs on likewise, as far as its closing brace."""
    text = line.text
    for end in range(position, min(len(rows), position + _LONGEST_RUN_ON) + 1):
        if text.count("{") - text.count("\\{") <= text.count("}") - text.count("\\}"):
            line.text = text
            return end
        if end == len(rows) or not rows[end].strip(BLANK):
            break
        text += "\n" + rows[end].rstrip(BLANK)
    return position


def _join_branches(rows: list[str], position: int, line: Line, comments: list[Comment]) -> int:
    """Prose that branches runs on to its closing brace, however those lines are indented."""
    parts, depth = [line.text], _open_braces(line.text)
    passed: list[Comment] = []
    for end in range(position, len(rows)):
        row = rows[end].rstrip(BLANK)
        text = row.lstrip(BLANK)
        if not text or _NOT_PROSE.match(text):
            break
        if text.startswith("//"):
            passed.append(Comment(line.number + len(parts), len(row) - len(text), text))
            row = ""
        parts.append(row)
        depth += _open_braces(row)
        if depth <= 0:
            line.text = "\n".join(parts)
            comments += passed
            return end + 1
        if len(parts) > _LONGEST_BRANCHES:
            break
    return position


def _leaves_branches_open(text: str) -> bool:
    if text[0] == "~":
        text = _TEXT_OR_COMMENT.sub("", text)
    return _open_braces(text) > 0 and bool(INLINE.search(_ESCAPE.sub("", text)))


def _open_braces(text: str) -> int:
    plain = _ESCAPE.sub("", text)
    return plain.count("{") - plain.count("}")


def _open_brackets(code: str) -> int:
    return code.count("[") + code.count("(") - code.count("]") - code.count(")")
