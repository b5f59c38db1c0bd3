"""Any book as it is written, for proofreading: its prose in source order, and its logic in the margin."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, assert_never

from ...books import sources
from ...compiler.syntax import tree
from ...compiler.syntax.reading import parse_book
from ...runtime.program.outline import About
from ..paper.blocks import Block, BlockKind, Span, Spans

LOGIC = 4  # a style, beside EMPHASIS and STRONG, for the logic inside a sentence
_QUOTED = re.compile(r'("(?:[^"\\]|\\.)*")')
_READ = (tree.Paragraph, tree.Drawing, tree.Picture, tree.Choice)


class Row(NamedTuple):
    block: Block | None
    notes: list[Span]  # lines of logic. A link is the number of an Entry.


class Entry(NamedTuple):
    """A page, or any other declaration."""

    number: int
    head: str  # its first line
    place: str  # its file and line
    title: str
    rows: list[Row]
    table: list[list[str]]
    listing: str  # the source of what has no prose


class File(NamedTuple):
    name: str
    entries: list[Entry]


class Draft(NamedTuple):
    about: About
    files: list[File]


def draft_of(book: sources.Book, about: About) -> Draft:
    files = parse_book(book)
    numbers = {each: number for number, each in enumerate(d for file in files for d in file.declarations)}
    pages = {each.name.name: number for each, number in numbers.items() if isinstance(each, tree.Page)}
    return Draft(
        about,
        [
            File(file.name, _joined(_entry(d, numbers[d], file.name, pages) for d in file.declarations))
            for file in files
        ],
    )


def _entry(declared: tree.Declaration, number: int, file: str, pages: dict[str, int]) -> Entry:
    line = declared.line
    entry = Entry(number, _own_text(line), f"{file}:{line.number}", "", [], [], "")
    if isinstance(declared, tree.Table):
        cells = [[_written(row.line, c).strip() for c in (row.key, *row.cells) if c] for row in declared.rows]
        columns = max(map(len, cells), default=0)
        return entry._replace(table=[row + [""] * (columns - len(row)) for row in cells])
    margin = _Margin(pages)
    if isinstance(declared, tree.Page | tree.Appendix):
        margin.body(declared.body, 0)
        label = declared.label
        if isinstance(label, tree.Constant):
            head = line.text[: label.start].rstrip() + entry.head[label.end :]
            entry = entry._replace(head=head.removesuffix(":"), title=str(label.value))
        return entry._replace(rows=margin.finished())
    if not any(isinstance(node, _READ) for node in tree.walk(declared)):
        return entry._replace(head="", listing="\n".join(_listing(line)))
    for member in sorted(_members(declared), key=lambda member: member.line.number):
        margin.member(member)
    return entry._replace(rows=margin.finished())


def _members(
    declared: tree.Declaration,
) -> Sequence[tree.Statement | tree.Field | tree.Handler | tree.Choice]:
    if isinstance(declared, tree.Kind | tree.Thing):
        handlers = [each for each in declared.handlers if isinstance(each, tree.Handler)]
        return [*declared.fields, *handlers, *declared.actions]
    return declared.body if isinstance(declared, tree.Rule | tree.Handler | tree.When) else []


def _joined(entries: Iterable[Entry]) -> list[Entry]:
    """Make one listing of those that follow each other."""
    found: list[Entry] = []
    for entry in entries:
        if entry.listing and found and found[-1].listing:
            found[-1] = found[-1]._replace(listing=f"{found[-1].listing}\n{entry.listing}")
        else:
            found.append(entry)
    return found


def _listing(line: tree.Line, depth: int = 0) -> Iterator[str]:
    yield "    " * depth + line.text
    for child in line.children:
        if child.tail_of is None:
            yield from _listing(child, depth + 1)


def _written(line: tree.Line, stretch: tree.Stretch) -> str:
    return line.text[stretch.start : stretch.end]


def _unfolded(code: str) -> str:
    return " ".join(line.strip() for line in code.split("\n"))


def _own_text(line: tree.Line, body: Sequence[tree.Statement] = ()) -> str:
    """Return a line without the statement that follows its colon."""
    if body and body[0].line.tail_of is line:
        return line.text[: line.text.rfind(body[0].line.text)].rstrip()
    return line.text


class _Margin:
    """Sets each line of logic beside the prose that it governs, or else beside the prose that it follows."""

    def __init__(self, pages: dict[str, int]) -> None:
        self.pages = pages
        self.rows: list[Row] = []
        self.waiting: list[Span] = []

    def finished(self) -> list[Row]:
        if self.waiting and self.rows:
            self.rows[-1].notes.extend(self.waiting)
        return self.rows or [Row(None, self.waiting)]

    def note(self, text: str, depth: int, opens: bool, link: int | None = None) -> None:
        notes = self.waiting if opens or self.waiting or not self.rows else self.rows[-1].notes
        notes.append(Span("  " * depth + _unfolded(text), link=link))

    def show(self, block: Block) -> None:
        # The prose stands level with the last line that led to it.
        if earlier := self.waiting[:-1]:
            self.rows.append(Row(None, earlier))
        self.rows.append(Row(block, self.waiting[-1:]))
        self.waiting = []

    def member(self, member: tree.Statement | tree.Field | tree.Handler | tree.Choice) -> None:
        match member:
            case tree.Field():
                self.show(Block("note", (Span(member.line.text),)))
            case tree.Handler():
                self.governing(member.line, member.body, 0)
            case tree.Choice():
                self.choice(member, 0)
            case _:
                self.statement(member, 0)

    def body(self, statements: Sequence[tree.Statement], depth: int) -> None:
        for statement in statements:
            self.statement(statement, depth)

    def governing(self, line: tree.Line, body: Sequence[tree.Statement], depth: int) -> None:
        self.note(_own_text(line, body).removeprefix("~").strip(), depth, opens=True)
        self.body(body, depth + 1)

    def statement(self, statement: tree.Statement, depth: int) -> None:
        match statement:
            case tree.Paragraph():
                kind: BlockKind = "verse" if statement.verse else "quote" if statement.quote else "prose"
                self.show(Block(kind, _spans(statement.prose), depth))
            case tree.Drawing():
                self.show(Block("fixed", _spans(statement.prose), depth))
            case tree.Picture():
                self.show(Block("picture", (Span(statement.description),), depth, statement.path))
                self.rows[-1].notes.append(Span(statement.description))
            case tree.SceneBreak():
                self.show(Block("break", (), depth))
            case tree.Do(line, command):
                page = command.page if isinstance(command, tree.Jump | tree.EndTurn) else None
                name = page.name if isinstance(page, tree.Name) else str(getattr(page, "value", ""))
                self.note(_written(line, command), depth, opens=False, link=self.pages.get(name))
            case tree.Nested() | tree.Broken():
                self.governing(statement.line, statement.body, depth)
            case tree.Branches():
                for branch in statement.branches:
                    self.governing(branch.line, branch.body, depth)
            case tree.Rows():
                self.governing(statement.line, [], depth)
                for row in statement.rows:
                    self.governing(row.line, row.body, depth + 1)
            case tree.Menu():
                for choice in statement.choices:
                    if isinstance(choice, tree.Choice):  # a book with a broken one is not exported
                        self.choice(choice, depth)
            case _:
                assert_never(statement)

    def choice(self, choice: tree.Choice, depth: int) -> None:
        if clauses := choice.line.text[1 : choice.label_start].strip():
            self.note(clauses, depth, opens=True)
        self.show(Block("choice", _spans(choice.label), depth))
        self.body(choice.body, depth + 1)


def _spans(prose: tree.Prose, style: int = 0) -> Spans:
    return tuple(span for run in prose for piece in run.pieces for span in _piece(piece, style | run.style))


def _piece(piece: tree.Piece, style: int) -> Spans:
    match piece:
        case tree.Wording():
            return (Span(piece.text, style),)
        case tree.Hole():
            # What is in quotes is prose too, and needs proofreading.
            parts = _QUOTED.split(_unfolded(_written(piece.line, piece)))
            return tuple(Span(part, style if place % 2 else LOGIC) for place, part in enumerate(parts))
        case tree.InlineIf():
            head, branches = f"if {_written(piece.line, piece.condition)}", [piece.then, piece.otherwise]
        case tree.InlineFirst():
            head, branches = "first", [piece.first, piece.afterwards]
        case tree.InlineVary():
            head, branches = "vary", piece.branches
        case _:
            assert_never(piece)
    found = [Span(f"{{{head}: ", LOGIC), *_spans(branches[0], style)]
    for branch in branches[1:] if branches[-1] else branches[1:-1]:
        found += [Span(" | ", LOGIC), *_spans(branch, style)]
    return (*found, Span("}", LOGIC))
