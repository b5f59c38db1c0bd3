"""Checking a table, and lowering it to a rule that switches on its row and then on its column."""

from __future__ import annotations

from .coverage import Keyed, Subject, prove
from .declarations import Cell, Declaration, cell_keys, cell_value
from .expressions import labelled, lower
from .legacy import Data
from .old_syntax import Expr, Key, Line, Mistake
from .results import UNBOUNDED
from .types import ANY, NUMBER
from .unit import Unit


def lower_table(unit: Unit, table: Declaration) -> None:
    roll, parameters = table.head.value, [name for name, _ in table.head.parameters or ()]
    pickers: list[Expr] = [roll, *parameters] if roll else parameters
    if not pickers:
        hint = f'roll it, as in "table {table.name} on 2d6:", or give it a parameter to look up'
        unit.error("table", table.head.name, "nothing picks a row of this table", hint)
        unit.pardon(table.line)
        return
    header, rows = table.rows[0], table.rows
    width = len(header[1])
    if width < 2 or (width > 2 and len(pickers) < 2):
        hint = (
            "give the table a parameter that picks the column"
            if width > 2
            else "write rows as | 2-6 | rain |"
        )
        unit.report.add(
            "table", header[0], None, f"this table has {max(0, width - 1)} columns of results", hint
        )
        unit.pardon(table.line)
        return
    headed = width > 2 or table.ruled or not _is_key(unit, header[0], header[1][0])
    rows = rows[headed:]
    columns = headed and len(pickers) > 1 and (width > 2 or _is_key(unit, header[0], header[1][1]))

    row_value, row_type = labelled(unit, pickers[0], ANY, None)
    subject = Subject(table.line, pickers[0], row_type, unit.results(pickers[0]))
    keyed = [
        (line, _keys(unit, line, cells[0]) if cells and row_value is not None else None)
        for line, cells in rows
    ]
    by_row = prove(unit, subject, keyed)
    by_column, column_value = None, None
    if columns:
        column_value, column_type = lower(unit, pickers[1])
        heads: list[Keyed] = [(header[0], _keys(unit, header[0], cell)) for cell in header[1][1:]]
        by_column = prove(unit, Subject(table.line, pickers[1], column_type, UNBOUNDED), heads, "column")

    outer, starts = unit.emit("switch", row_value, None, None, None), []
    for unit.line, cells in rows:
        starts.append(len(unit.code))
        if len(cells) != width:
            message = f"this row has {len(cells)} cells, but the first has {width}"
            unit.error("table", None, message, "count its bars")
            unit.pardon(unit.line)
            continue
        inner = unit.emit("switch", column_value, None, None, None) if by_column else None
        cell_starts = [_cell(unit, cell) for cell in cells[1:]]
        if by_column:
            by_column.aim(inner, cell_starts)
    by_row.aim(outer, starts)


def _is_key(unit: Unit, line: Line, cell: Cell) -> bool:
    """A table of one column may leave its header out, so tell a key from a heading."""
    try:
        keys = cell_keys(line, cell)
    except Mistake:
        return any(character.isdigit() for character in line.text[cell.start : cell.end].strip()[:1])
    name = keys[0].low.value if keys[0].low and keys[0].low.form == "name" else None
    symbol = unit.symbols.names.get(name or "")
    is_value = name in unit.symbols.words or (symbol is not None and symbol.sort in ("thing", "page"))
    return name is None or (is_value and not unit.local(name))


def _keys(unit: Unit, line: Line, cell: Cell) -> tuple[Key, ...] | None:
    try:
        return cell_keys(line, cell)
    except Mistake as mistake:
        unit.report.mistake(line, mistake)
        return None


def _cell(unit: Unit, cell: Cell) -> int:
    start = len(unit.code)
    data: Data = None
    try:
        if not unit.line.text[cell.start : cell.end].strip():
            raise Mistake(
                "table", cell.start, cell.end, "this cell is empty", 'if that is meant, write "nothing"'
            )
        node = cell_value(unit.line, cell)
        data, got = lower(unit, node)
        unit.returns.append((got, unit.results(node) if got == NUMBER else UNBOUNDED))
    except Mistake as mistake:
        unit.report.mistake(unit.line, mistake)
        unit.pardon(unit.line)
    unit.emit("return", data)
    return start
