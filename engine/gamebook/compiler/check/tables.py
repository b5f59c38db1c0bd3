"""Checking a table, which resolves to rows that each return a cell, or choose among their columns."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ..syntax import tree
from . import resolved
from .checker import Checker
from .coverage import Subject, first_end, prove
from .resolved import Block
from .results import UNBOUNDED
from .rolls import labelled
from .values import Value


def check_table(checker: Checker, table: tree.Table) -> list[resolved.Statement]:
    pickers: list[tree.Expression] = [table.roll] if table.roll else []
    pickers += [parameter.name for parameter in table.parameters]
    first, columns = table.rows[0], len(table.columns)
    if not pickers:
        checker.report(messages.nothing_picks_row(table.name.name), table.name)
        checker.assume_best_of(table.line)
        return []
    if first.key is None or columns == 0 or (columns > 1 and len(pickers) < 2):
        checker.origin.report.add(messages.column_count(columns), first.line)
        checker.assume_best_of(table.line)
        return []
    has_header = columns > 1 or table.ruled or not _is_key(checker, first.line, first.key)
    rows = table.rows[1:] if has_header else table.rows

    value, got = checker.check_with_totals(pickers[0])
    subject = Subject(table.line, pickers[0], got, checker.results(pickers[0]))
    keyed = [
        (row.line, _keys(checker, row.line, row.key) if row.key and value is not None else None)
        for row in rows
    ]
    by_row = prove(checker, subject, keyed)
    by_column = None
    if has_header and len(pickers) > 1 and (columns > 1 or _is_key(checker, first.line, table.columns[0])):
        by_column = _columns(checker, table, pickers[1])
    bodies = [Block(_row(checker, row, columns, by_column), carries_on=False) for row in rows]
    return [resolved.Rows(table.line.number, labelled(None, value), by_row, bodies)]


def _is_key(checker: Checker, line: tree.Line, cell: tree.KeyCell) -> bool:
    """A table of one column may leave its header out, so tell a key from a heading."""
    if isinstance(cell.keys, tree.Mistake):
        return line.text[cell.start : cell.end].strip()[:1].isdigit()
    end = first_end(cell.keys[0])
    if not isinstance(end, tree.Name):
        return True
    symbol = checker.symbols.names.get(end.name)
    is_value = end.name in checker.symbols.words or (symbol is not None and symbol.sort in ("thing", "page"))
    return is_value and not checker.locals.find(end.name)


def _keys(checker: Checker, line: tree.Line, cell: tree.KeyCell) -> tuple[tree.Key, ...] | None:
    if isinstance(cell.keys, tree.Mistake):
        checker.origin.report.mistake(line, cell.keys)
        return None
    return cell.keys


def _columns(checker: Checker, table: tree.Table, picker: tree.Expression) -> tuple[Value, resolved.Cases]:
    value, got = checker.check(picker)
    header = table.rows[0].line
    keyed = [(header, _keys(checker, header, cell)) for cell in table.columns]
    return value, prove(checker, Subject(table.line, picker, got, UNBOUNDED), keyed, "column")


def _row(
    checker: Checker, row: tree.TableRow, columns: int, by_column: tuple[Value, resolved.Cases] | None
) -> list[resolved.Statement]:
    checker.line = row.line
    if len(row.cells) != columns:
        checker.report(messages.cell_count(len(row.cells) + 1 if row.key else 0, columns + 1))
        checker.assume_best_of(row.line)
        return []
    cells: list[resolved.Statement] = [_cell(checker, cell) for cell in row.cells]
    if by_column is None:
        return cells
    return [resolved.Rows(row.line.number, *by_column, [Block([cell], carries_on=False) for cell in cells])]


def _cell(checker: Checker, cell: tree.ValueCell) -> resolved.Result:
    if isinstance(cell.value, tree.Mistake):
        checker.origin.report.mistake(checker.line, cell.value)
        checker.assume_best_of(checker.line)
        return resolved.Result(checker.line.number, None)
    value, got = checker.check(cell.value)
    checker.flow.returns.append((got, checker.results(cell.value, got)))
    return resolved.Result(checker.line.number, value)
