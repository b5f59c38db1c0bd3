"""From a story to the files of a book that compiles, and the report."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path

from ...books import sources
from ...compiler.build import Analysis, analyse_afresh
from ...compiler.emit.statements import emit
from ...diagnostics.diagnostic import Diagnostic
from ...errors import GamebookError, UsageError
from ...garbage import collector_paused
from . import other_formats, rewriting, tree
from .book import BookWriter, Section
from .context import Context
from .lines import Row
from .pictures import Pictures
from .report import Report, Tally
from .story import Story
from .survey import Survey, Unit
from .tidying import tidied
from .tree import Constant, Link, Origin, Part, Text, Unconverted

_PICTURE = re.compile(r"^( +)!\[.*\]\(pictures/.*\)$", re.M)
_FORMATS = ("harlowe", "sugarcube")  # those that have a reader of their own
_CAREFUL_ROUNDS = 4  # of taking out single macros that the compiler refuses; after them, whole passages go
_MOST_ROUNDS = 12
_DEEPEST_TREE = 100  # nodes or terms inside one another


@dataclass(slots=True)
class Imported:
    files: dict[str, str]  # by their paths in the book's folder
    pictures: dict[str, bytes]
    report: Report

    def check_room(self, folder: Path) -> None:
        """Raise UsageError if anything is in the way."""
        paths = [folder / name for name in [*self.files, *self.pictures]]
        in_the_way = [path for path in paths if os.path.lexists(path)]
        parents = {parent for path in paths for parent in path.parents}
        in_the_way += [parent for parent in parents if os.path.lexists(parent) and not parent.is_dir()]
        if folder.is_dir():  # another book's pages would join this one's
            in_the_way += [folder / name for name in sources.Book(str(folder)).files()]
        if in_the_way:
            raise UsageError(f"{in_the_way[0]} exists already, so nothing was written; choose another folder")

    def write(self, folder: Path) -> None:
        self.check_room(folder)
        contents = {name: text.encode() for name, text in self.files.items()} | self.pictures
        with ExitStack() as undoing:  # half a book would be in the way of the next try
            for name, data in contents.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("xb") as file:
                    undoing.callback((folder / name).unlink)
                    file.write(data)
            undoing.pop_all()


def convert(story: Story, folder: Path | None = None) -> Imported:
    """`folder` is where the story's pictures are.

    The book is compiled, and whatever the compiler refuses is made a comment, until it refuses nothing.
    """
    with collector_paused():
        return _convert(story, folder)


def _convert(story: Story, folder: Path | None) -> Imported:
    parts = _reader(story.format)(story)
    macros = {id(origin): origin for part in parts for origin in rewriting.origins(part.body)}
    given_up: set[int] = set()  # the positions of passages of which only the links are kept
    latest = {part.passage.name: part for part in parts}
    for at, part in enumerate(parts):
        if latest[part.passage.name] is not part and part.role in ("startup", "header", "footer"):
            part.role = "passage"  # a later one of its name has replaced it, so it never runs
        if _is_too_deep(part.body):
            _give_up(parts, at, "it is nested too deeply", given_up, macros)
        part.body = tidied(part.body)
    links = {id(node.origin) for part in parts for node in tree.walk(part.body) if isinstance(node, Link)}
    refused: dict[int, str] = {}
    for round in range(_MOST_ROUNDS):
        context = Context(Survey(parts), Pictures(folder), refused)
        writer = BookWriter(story, context)
        rows = {name: _rows(sections) for name, sections in writer.files().items()}
        files = {name: "".join(f"{row.text}\n" for row, _ in found) for name, found in rows.items()}
        files = {"book.yaml": writer.manifest(), **files}
        errors, warnings = _compiled(files)
        if not errors:
            report = _report(story, context, rows, macros, links)
            report.passages.unconverted += len(given_up)
            report.warnings = warnings
            return Imported(files, context.pictures.files, report)
        known = set(refused), set(given_up)
        for error in errors:
            found = rows.get(os.path.relpath(error.file, os.devnull).replace(os.sep, "/"), [])
            row, unit = found[error.line - 1] if 0 < error.line <= len(found) else (Row(""), None)
            suspects = [id(each) for each in row.line.origins if id(each) not in known[0]] if row.line else []
            if suspects and (round < _CAREFUL_ROUNDS or unit is None):
                refused |= dict.fromkeys(suspects, f"the book would not compile: {error.message}")
            elif unit and unit.position not in given_up:
                _give_up(
                    parts, unit.position, f"the book would not compile: {error.message}", given_up, macros
                )
        if known == (set(refused), given_up):
            break
    raise GamebookError(f"this story cannot be made into a book, so nothing was written: {errors[0].message}")


def _reader(format: str) -> Callable[[Story], list[Part]]:
    for name in _FORMATS:
        if format.lower().startswith(name):
            read: Callable[[Story], list[Part]] = import_module(f"{__package__}.{name}").read
            return read
    return other_formats.read


def _is_too_deep(nodes: list[tree.Node]) -> bool:
    level: list[tree.Node] = nodes
    terms: list[tree.Expression] = []
    for _ in range(_DEEPEST_TREE):
        terms = [each for term in terms for each in rewriting.operands(term)]
        terms += [each for node in level for each in rewriting.expressions(node)]
        level = [each for node in level for body in tree.bodies(node) for each in body]
        if not level and not terms:
            return False
    return True


def _give_up(parts: list[Part], at: int, reason: str, given_up: set[int], macros: dict[int, Origin]) -> None:
    """Leave a whole passage as a comment, but for the links that lead on from it."""
    part = parts[at]
    inside = {id(origin) for origin in rewriting.origins(part.body)}
    names = tuple(name for key in inside & macros.keys() for name in macros.pop(key).macros)
    origin = Origin(part.passage.text, names)
    macros[id(origin)] = origin
    links = [
        Link([Text(str(node.target.value)[:200])], node.target, Origin(node.origin.text))
        for node in tree.walk(part.body)
        if isinstance(node, Link | tree.Goto) and isinstance(node.target, Constant)
    ]
    part.body = [Unconverted(origin, reason), *links]
    given_up.add(at)


def _rows(sections: list[Section]) -> list[tuple[Row, Unit | None]]:
    return [(row, section.unit) for section in sections for row in [Row(""), *section.rows]][1:]


def _compiled(files: dict[str, str]) -> tuple[list[Diagnostic], int]:
    """Return the errors, and the number of warnings. Pictures are not on disk yet, and are not checked."""
    contents = {name: _PICTURE.sub(r"\1---", text).encode() for name, text in files.items()}
    analysis = Analysis(sources.Book(os.path.join(os.devnull, "book")), indexed=False)
    # Instructions are not wanted, and making them finds no mistake but is about 7% of an import.
    analysis.emit = lambda routine: emit(routine._replace(statements=[]))
    found = analyse_afresh(analysis, contents).diagnostics
    errors = [each for each in found if each.severity == "error"]
    return errors, sum(each.severity == "warning" for each in found)


def _report(
    story: Story,
    context: Context,
    rows: dict[str, list[tuple[Row, Unit | None]]],
    macros: dict[int, Origin],
    links: set[int],
) -> Report:
    report = Report(story.title, f"{story.format} {story.format_version}".strip(), story.is_format_guessed)
    report.passages = Tally(len(story.passages), len(context.survey.with_role("unused")))
    report.links = Tally(len(links), len(links - context.offered))
    report.macro_uses = Counter(name for origin in macros.values() for name in origin.macros)
    report.unconverted_macro_uses = Counter(
        name for origin in context.lost.values() for name in origin.macros
    )
    pages = [(unit, name) for (unit, form), name in context.routines.items() if form == "page"]
    report.pages = {unit.name: name for unit, name in sorted(pages, key=lambda page: page[0].position)}
    report.notes = [
        replace(row.note, file=name, line=number)
        for name, found in rows.items()
        for number, (row, _) in enumerate(found, 1)
        if row.note
    ]
    return report
