"""A top-level block of text to a declaration."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from ..runtime import limits
from ..text import closest, fold
from . import lines, parser
from .old_syntax import Broken, Choice, Expr, Head, Key, Line, Menu, Mistake, Statement
from .report import Report
from .statements import Reader, is_choice
from .unexpected import DECLARATIONS

_WITH_BODY = frozenset(["page", "appendix", "rule", "on", "when"])
_REPLACE = re.compile(r"replace\s+(?=(stat|var|rule|table|appendix)\s+\S)", re.I)
_HANDLER = re.compile(r"on\s+(?![=\s]|is\s)", re.I)
_RULER = re.compile(r"\|?[\s|:]*[-–—][-–—\s|:]*$")
_FIRST_WORDS = re.compile(r"(?:replace\s+)?([^\s:]+)\s+([^\s:(\"“=]+)", re.I)


class Field(NamedTuple):
    line: Line
    name: Expr
    live: bool  # written with `is`
    value: Expr | None  # None if it could not be read


class Cell(NamedTuple):
    """The text between two bars. Whether it is a key or an expression depends on the whole table."""

    start: int
    end: int


class Declaration:
    def __init__(self, head: Head, line: Line, report: Report, kit: bool) -> None:
        self.head = head
        self.line = line
        self.report = report
        self.kit = kit
        self.replaces = False
        self.broken = False
        self.body: list[Statement] = []
        self.assigned = Counter[str]()
        self.fields: list[Field] = []
        self.handlers: list[Declaration] = []
        self.actions: list[Choice | Broken] = []
        self.words: list[tuple[Line, Expr, Expr | None]] = []
        self.rows: list[tuple[Line, list[Cell]]] = []
        self.ruled = False  # a `|---|` line follows a table's first row

    @property
    def name(self) -> str:
        return str(self.head.name.value) if self.head.name else ""


def read(block: lines.Block, report: Report, kit: bool) -> Declaration | None:
    line = lines.tree(block, report)
    return _declaration(line, report, kit) if line else None


def page_head(text: str) -> Head | None:
    """Read a page's first line alone, or return None if it has a mistake for `read` to report."""
    try:
        head = parser.declaration(text.rstrip(lines.BLANK), 0)[0] if len(text) <= limits.LINE_LENGTH else None
    except Mistake:
        return None
    return head if head and head.keyword == "page" else None


def _declaration(line: Line, report: Report, kit: bool) -> Declaration:
    replaces = _REPLACE.match(line.text)
    try:
        _refuse_body_line(line.text)
        head, colon = parser.declaration(line.text, replaces.end() if replaces else 0)
        _refuse_misspelt_keyword(head, line)
    except Mistake as mistake:
        report.mistake(line, mistake)
        return _salvage(line, report, kit)
    found = Declaration(head, line, report, kit)
    found.replaces = bool(replaces)
    has_colon, keyword = colon < len(line.text), head.keyword
    if not has_colon and (line.children or keyword in _WITH_BODY or keyword in ("words", "table")):
        end = len(line.text)
        report.mistake(line, Mistake("syntax", end, end + 1, "this line needs a colon at its end", "add one"))
        if not line.children:
            found.broken = True
            return found
    if (
        keyword == "page"
        and line.children
        and (title := re.fullmatch(r'\s*("[^"]*"|“.*”):?', line.text[colon + 1 :]))
    ):
        hint = f"write {line.text[:colon]} {title[1]}:"
        report.mistake(
            line, Mistake("slip", colon, len(line.text), "a page's title goes before its colon", hint)
        )
    if keyword in _WITH_BODY:
        reader = Reader(report)
        found.body, found.assigned = reader.body(line, colon), reader.assigned
        return found
    inline = line.rest(colon + 1)
    inner = [inline, *line.children] if inline else line.children
    if keyword == "words":
        _words(found, inner)
    elif keyword == "table":
        _table(found, inner)
    elif keyword in ("kind", "thing", "stat", "var"):
        _members(found, inner)
    elif inner:
        report.add("indentation", inner[0], None, f'nothing goes under "{keyword}"', "remove this line")
    return found


def _refuse_body_line(text: str) -> None:
    if lines.BODY_LINE.match(text):
        raise Mistake("indentation", 0, len(text), *lines.OUTSIDE)


def _refuse_misspelt_keyword(head: Head, line: Line) -> None:
    """`pgae cellar:` parses as a thing of the kind "pgae", but what is under it gives it away."""
    if head.keyword == "thing" and head.kind and line.children:
        meant = closest(head.kind.value, ("page", "rule", "table", "appendix"))
        if meant and not any(re.match(r"\S+\s*=|on\s|\*", child.text) for child in line.children[:1]):
            message = f'"{head.kind.value}" means nothing here'
            raise Mistake("syntax", head.kind.start, head.kind.end, message, f'did you mean "{meant}"?')


def _salvage(line: Line, report: Report, kit: bool) -> Declaration:
    """Keep the name of a declaration that cannot be read, so that its uses are not reported too."""
    words = _FIRST_WORDS.match(line.text)
    keyword = fold(words[1]) if words else ""
    keyword = keyword if keyword in DECLARATIONS else closest(keyword, DECLARATIONS) or "thing"
    named = (
        words
        and fold(words[2]).replace("_", "a").isalnum()
        and keyword not in ("when", "on", "use")
        and (keyword != "thing" or line.text[0].islower())
    )
    name = Expr("name", fold(words[2]), *words.span(2)) if words and named else None
    found = Declaration(Head(keyword, name), line, report, kit)
    found.broken = True
    if keyword in _WITH_BODY:
        reader = Reader(report)
        found.body, found.assigned = reader.block(line.children), reader.assigned
    return found


def _words(found: Declaration, inner: list[Line]) -> None:
    for line in (line for outer in inner for line in outer.family()):
        try:
            found.words += [
                (line, word, label) for word, label in parser.piece("word_list", line.text, 0, "/")[0]
            ]
        except Mistake as mistake:
            found.report.mistake(line, mistake)
            found.broken = True
    if not inner:
        found.report.add("syntax", found.line, None, "this list has no words", "write them after the colon")
        found.broken = True


def _members(found: Declaration, inner: list[Line]) -> None:
    report, reader = found.report, Reader(found.report)
    for line in inner:
        is_variable = found.head.keyword in ("stat", "var")
        if _HANDLER.match(line.text) and not is_variable:
            found.handlers.append(_declaration(line, report, found.kit))
        elif is_choice(line.text) and not is_variable:
            found.actions += [
                c for menu in reader.block([line]) if isinstance(menu, Menu) for c in menu.choices
            ]
        else:
            try:
                found.fields.append(Field(line, *parser.piece("field", line.text, 0, "/")[0]))
                if line.children:
                    report.add(
                        "indentation", line.children[0], None, "nothing goes under a field", "line it up"
                    )
            except Mistake as mistake:
                report.mistake(line, mistake)
                if name := re.match(r"[^\s=:]+(?=\s*[=:]|\s+is\s)", line.text):
                    found.fields.append(Field(line, Expr("name", fold(name[0]), *name.span()), False, None))
    found.assigned = reader.assigned


def _table(found: Declaration, inner: list[Line]) -> None:
    for line in (line for outer in inner for line in outer.family()):
        if _RULER.match(line.text):
            found.ruled = found.ruled or len(found.rows) == 1
        elif not line.text.startswith("|"):
            hint = "write each row between bars: | 2-6 | rain |"
            found.report.add("table", line, None, "this is not a row of a table", hint)
            found.broken = True
        else:
            found.rows.append((line, _cells(line.text)))
    if not found.rows and not found.broken:
        found.report.add(
            "table", found.line, None, "this table has no rows", "indent rows under it: | 2-6 | rain |"
        )
        found.broken = True


def _cells(text: str) -> list[Cell]:
    cells, start = [], 1
    for mark in re.finditer(r'"(?:\\.|[^"\\])*"|“[^”]*”|\||//.*|$', text[1:]):
        end = mark.start() + 1
        if mark[0] == "|":
            cells.append(Cell(start, end))
            start = end + 1
        elif not mark[0].startswith(('"', "“")):
            return [*cells, Cell(start, end)] if text[start:end].strip() else cells
    return cells


def cell_keys(line: Line, cell: Cell) -> tuple[Key, ...]:
    keys: tuple[Key, ...] = parser.piece("keys", line.text[: cell.end], cell.start, "")[0]
    return keys


def cell_value(line: Line, cell: Cell) -> Expr:
    value: Expr = parser.piece("expression", line.text[: cell.end], cell.start, "")[0]
    return value
