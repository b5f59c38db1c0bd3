"""The ways into the syntax pass.

Tools call `parse_book` or `parse_text`. The compiler reads a large book a block at a time, so that only
one page's tree is in memory: `split`, then `page_head` or `parse_block`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...books import sources
from . import tree
from .report import Findings, Report


class Block(NamedTuple):
    """The text of one declaration."""

    number: int  # of its first line
    text: str


class PageHead(NamedTuple):
    """A page's first line. Its offsets are into `line.text`."""

    line: tree.Line
    name: tree.Name
    title: str | None  # None also if it is not plain text
    was: tuple[tree.Name, ...]


def parse_book(book: sources.Book, findings: Findings | None = None) -> list[tree.File]:
    """Return the tree of each of a book's own files, in reading order."""
    raise NotImplementedError


def parse_text(text: str, name: str = "book", findings: Findings | None = None) -> tree.File:
    """Return the tree of one file. What cannot be read is Broken in it, and `findings` is told why."""
    raise NotImplementedError


def split(text: str, report: Report) -> Iterator[Block]:
    """Cut a file's text at each declaration."""
    raise NotImplementedError


def page_head(block: Block) -> PageHead | None:
    """Read only a block's first line. If that is a sound page's, `parse_block` will give a Page."""
    raise NotImplementedError


def parse_block(block: Block, report: Report) -> tree.Declaration | None:
    """Return a block's declaration, or None if it holds none."""
    raise NotImplementedError


def parse_expression(line: tree.Line, report: Report) -> tree.Expression | None:
    """Read a line that is one expression, such as `Line(1, 0, "2d6")`. None means a mistake was reported."""
    raise NotImplementedError


def parse_lines(text: str, name: str, report: Report) -> tree.Page:
    """Read unindented lines as the body of a page. Columns count one space before each line."""
    raise NotImplementedError
