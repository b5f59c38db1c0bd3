"""All that a book says to its reader, without its code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import assert_never

from ..books import manifest, sources
from ..compiler.build import KIT_PREFIX, Analysis
from ..compiler.syntax import tree
from ..compiler.syntax.reading import parse_text
from ..compiler.syntax.report import Findings
from ..diagnostics.diagnostic import BookError

GAP = "…"  # stands for a value that play fills in
_UNSPACED = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"  # kana and ideographs
_WORD = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}…—–]+")


def of_book(analysis: Analysis) -> dict[str, list[str]]:
    """Return the passages of each of the book's own files. The one with the first page leads.

    A draft need not compile, but a line that cannot be read is an error, as its prose would be missed.
    """
    findings = Findings()
    about: dict[str, list[str]] = {}
    files: list[tree.File] = []
    start = ""
    for name in analysis.contents:
        if name.lower() in sources.MANIFESTS:
            read = manifest.read(analysis.book.name, name, "\n".join(analysis.lines(name)), [])
            about[name] = [
                text.strip() for text in (read.about.title, read.about.blurb, read.about.credits) if text
            ]
            start = read.start[0] if read.start else ""
        elif not name.startswith(KIT_PREFIX):
            files.append(parse_text("\n".join(analysis.lines(name)), name, findings))
    unread = any(found.severity == "error" for found in findings.diagnostics)
    if unread or any(found.code == "unreadable-file" for found in analysis.diagnostics):
        raise BookError(analysis.diagnostics)
    if start in analysis.symbols.names:
        first = analysis.symbols.names[start].origin.report.file
        files.sort(key=lambda file: file.name != first)
    return about | {file.name: [each for each in map(_tidy, _passages(file)) if each] for file in files}


def count_words(passage: str) -> int:
    """Chinese and Japanese are counted by the character, as their publishers do."""
    return sum(any(map(str.isalnum, word)) for word in _WORD.findall(passage))


def _tidy(passage: str) -> str:
    text = re.sub(r"(?<=\S) {2,}", " ", passage).strip()
    return text if any(map(str.isalnum, text)) else ""


def _passages(node: tree.Node) -> Iterator[str]:
    match node:
        case tree.Paragraph():
            yield from _prose(node.prose)
        case tree.Drawing():  # its letters are mostly lines and corners
            return
        case tree.Picture():
            yield node.description
        case tree.Choice():
            yield from _prose(node.label)
            for part in (*node.clauses, *node.body):
                yield from _passages(part)
        case tree.Constant(value=str(text)):
            yield text
        case tree.Template():
            later: list[str] = []
            yield "".join(part if isinstance(part, str) else _hole(part, later) for part in node.parts)
            yield from later
        case tree.Binary(operator="==" | "!=") | tree.ValueKey():  # text that is compared is not shown
            return
        case _:
            for child in tree.children(node):
                yield from _passages(child)


def _prose(prose: tree.Prose) -> list[str]:
    later: list[str] = []
    return [_flat(prose, later), *later]


def _hole(expression: tree.Expression, later: list[str]) -> str:
    """Quoted text inside a hole follows its paragraph."""
    later += _passages(expression)
    return GAP


def _flat(prose: tree.Prose, later: list[str]) -> str:
    return "".join(_piece(piece, later) for run in prose for piece in run.pieces)


def _piece(piece: tree.Piece, later: list[str]) -> str:
    match piece:
        case tree.Wording():
            return piece.text
        case tree.Hole():
            return _hole(piece.expression, later)
        case tree.InlineIf():
            branches = [piece.then, piece.otherwise]
        case tree.InlineFirst():
            branches = [piece.first, piece.afterwards]
        case tree.InlineVary():
            branches = piece.branches
        case _:
            assert_never(piece)
    return " / ".join(text for branch in branches if (text := _flat(branch, later)))
