"""The rows of a table, to cells."""

from __future__ import annotations

import re

from ...diagnostics import syntax_messages as messages
from . import lines, parser
from .report import Report
from .tree import Comment, KeyCell, Line, Mistake, Stretch, Table, TableRow, ValueCell

_RULER = re.compile(r"\|?[\s|:]*[-–—][-–—\s|:]*$")
_IN_ROW = re.compile(r'(?P<text>"(?:\\.|[^"\\])*"|“[^”]*”)|(?P<bar>\|)|(?P<comment>//.*)|$')


def read_rows(table: Table, rows: list[Line], report: Report, comments: list[Comment]) -> None:
    for line in rows:
        if _RULER.match(line.text):
            table.ruled = table.ruled or len(table.rows) == 1
        elif line.text.startswith("|"):
            cells = _cells(line, comments)
            if not table.rows:
                table.columns = [_as_keys(line, cell) for cell in cells[1:]]
            key = _as_keys(line, cells[0]) if cells else None
            table.rows.append(TableRow(line, key, [_as_value(line, cell) for cell in cells[1:]]))
        else:
            report.add(messages.NOT_A_TABLE_ROW, line)
            table.broken = True
    if not table.rows and not table.broken:
        report.add(messages.NO_TABLE_ROWS, table.line)
        table.broken = True


def _cells(line: Line, comments: list[Comment]) -> list[Stretch]:
    cells, start = [], 1
    for mark in _IN_ROW.finditer(line.text, start):
        if mark["bar"]:
            cells.append(Stretch(start, mark.start()))
            start = mark.end()
        elif not mark["text"]:
            if mark["comment"]:
                comments.append(lines.comment(line, Stretch(*mark.span())))
            if line.text[start : mark.start()].strip():  # the last bar may be left out
                cells.append(Stretch(start, mark.start()))
            break
    return cells


def _as_keys(line: Line, cell: Stretch) -> KeyCell:
    try:
        return KeyCell(cell.start, cell.end, line, parser.keys(line.text[: cell.end], cell.start, None)[0])
    except Mistake as mistake:
        return KeyCell(cell.start, cell.end, line, mistake)


def _as_value(line: Line, cell: Stretch) -> ValueCell:
    if not line.text[cell.start : cell.end].strip():
        return ValueCell(cell.start, cell.end, Mistake(messages.EMPTY_CELL, cell.start, cell.end))
    try:
        return ValueCell(cell.start, cell.end, parser.expression(line.text[: cell.end], cell.start))
    except Mistake as mistake:
        return ValueCell(cell.start, cell.end, mistake)
