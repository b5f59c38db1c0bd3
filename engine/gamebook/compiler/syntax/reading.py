"""The ways into the syntax pass.

Tools call `parse_book` or `parse_text`. The compiler reads a large book a block at a time, so that only
a few pages' trees are in memory: `split`, then `page_head` or `parse_block`.
"""

from __future__ import annotations

import re
from contextlib import suppress
from typing import NamedTuple

from ...books import sources
from ...runtime import limits
from ...text import INVISIBLE
from . import lines, parser, tree
from .declarations import DeclarationReader
from .lines import Block, split
from .report import Findings, Hopeless, Report

__all__ = [
    "Block",
    "PageHead",
    "page_head",
    "parse_block",
    "parse_book",
    "parse_expression",
    "parse_lines",
    "parse_text",
    "split",
]

_PAGE = re.compile(f"([{INVISIBLE}]*)(page[{lines.BLANK}].*)", re.I)


class PageHead(NamedTuple):
    """A page's first line. Its offsets are into `line.text`."""

    line: tree.Line
    name: tree.Name
    title: str | None  # None also if it is not plain text
    was: tuple[tree.Name, ...]


def parse_book(book: sources.Book, findings: Findings | None = None) -> list[tree.File]:
    """Return the tree of each of a book's own files, in reading order."""
    return [
        parse_text(sources.decode(name, data), name, findings)
        for name, data in book.read().items()
        if name.lower() not in sources.MANIFESTS
    ]


def parse_text(text: str, name: str = "book", findings: Findings | None = None) -> tree.File:
    """Return the tree of one file. What cannot be read is Broken in it, and `findings` is told why.

    After `limits.DIAGNOSTICS` mistakes, the rest is left out.
    """
    report, file = Report(name, findings or Findings()), tree.File(name, [], [])
    with suppress(Hopeless):
        for block in split(text, report):
            if declaration := _declaration(block, report, file.comments):
                file.declarations.append(declaration)
    file.comments.sort(key=lambda comment: comment.number)
    return file


def page_head(block: Block) -> PageHead | None:
    """Read only a block's first line. If that is a sound page's, `parse_block` will give a Page."""
    first = _PAGE.match(block.text)
    if not first or len(first[2]) > limits.LINE_LENGTH:
        return None
    line = tree.Line(block.number, len(first[1]), first[2].rstrip(lines.BLANK))
    try:
        page = parser.declaration(line.text, 0).node
    except tree.Mistake:
        return None
    if not isinstance(page, tree.Page):
        return None
    title = str(page.label.value) if isinstance(page.label, tree.Constant) else None
    return PageHead(line, page.name, title, page.was)


def parse_block(block: Block, report: Report) -> tree.Declaration | None:
    """Return a block's declaration, or None if it holds none."""
    return _declaration(block, report, [])


def parse_expression(line: tree.Line, report: Report) -> tree.Expression | None:
    """Read a line that is one expression, such as `Line(1, 0, "2d6")`. None means a mistake was reported."""
    try:
        return parser.expression(line.text)
    except tree.Mistake as mistake:
        report.mistake(line, mistake)
        return None


def parse_lines(text: str, name: str, report: Report) -> tree.Page:
    """Read unindented lines as the body of a page. Columns count one space before each line."""
    page = parse_block(Block(0, "\n ".join(["page lines:", *text.split("\n")])), report)
    assert isinstance(page, tree.Page)
    page.name = tree.Name(0, 0, name)
    return page


def _declaration(block: Block, report: Report, comments: list[tree.Comment]) -> tree.Declaration | None:
    line = lines.read(block, report, comments)
    return DeclarationReader(report, comments).read(line) if line else None
