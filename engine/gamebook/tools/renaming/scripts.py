"""Finding a name in a book's play scripts and strategies."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress

from ...books import sources, yaml_file
from ...books.yaml_file import Node
from ...compiler import snippets
from ...compiler.build import Analysis
from ...compiler.check.types import ANY, PAGE, THING, Type
from ...diagnostics.diagnostic import BookError
from ...errors import GamebookError
from ...play.inspector import Inspector
from ...runtime import limits
from ...runtime.values import Word, plain, written
from ...text import INVISIBLE, loosely
from .. import scripts, testing
from .edits import Edit
from .index import own_name, spelt, without_brackets

_NAME = rf"(?:[^\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f\s“”‘’„→−–—…×≤≥≠]|[{INVISIBLE}])+"
_WORD = re.compile(_NAME)
_WORD_OR_ESCAPE = re.compile(rf"\\.|{_NAME}")
_NOT_YET_TEXT = re.compile(r"(&\S+\s+)?([|>].*)?")  # an anchor, and the head of a block

Mentions = Iterator[tuple[Node, int]]  # a node, and the offset of the name in its text


def files(book: sources.Book) -> list[str]:
    """Return the scripts, and the strategies at the top of the book's folder, relative to that folder."""
    paths = scripts.files(book)
    for name in sorted(os.listdir(book.folder or ".")):
        is_yaml = name.lower().endswith((".yaml", ".yml")) and not name.startswith((".", "#", "~"))
        if (
            is_yaml
            and name.lower() not in sources.MANIFESTS
            and _is_strategy(os.path.join(book.folder, name))
        ):
            paths.append(os.path.join(book.folder, name))
    return [os.path.relpath(path, book.folder or ".").replace(os.sep, "/") for path in paths]


def _is_strategy(path: str) -> bool:
    with suppress(sources.Unreadable):
        text = sources.read_text(path, limits.YAML_BYTES)
        return bool(re.search(r"(?im)^[\s{-]*(prefer|avoid):", text))
    return False


def edits(analysis: Analysis, key: str, new: str, file: str, text: str) -> list[Edit]:
    """Raises GamebookError if the file has the word, and is at fault where it matters."""
    name = own_name(key)
    if not _offsets(text, name, _WORD_OR_ESCAPE):
        return []
    root, finder = yaml_file.parse(analysis.path(file), text), _Finder(analysis, key)
    found = set()
    for entry in root.items():
        keys = {loosely(each.value): value for each, value in entry.pairs("a script")}
        if "prefer" in keys or "avoid" in keys:
            mentions = finder.code(keys.get("if"))
        else:
            mentions = finder.script(scripts.script_of(entry, ""), keys)
        for node, offset in mentions:
            start, end = _in_file(text, node, name, offset)
            line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
            found.add(Edit(file, line, column, end - start, new))
    return sorted(found)


def _offsets(text: str, name: str, words: re.Pattern[str] = _WORD, start: int = 0) -> list[tuple[int, int]]:
    return [word.span() for word in words.finditer(text, start) if spelt(word[0]) == name]


def _in_file(text: str, node: Node, name: str, offset: int) -> tuple[int, int]:
    """Quoting and folding move a word, but it is still the same one in order among its like."""
    nth = sum(start < offset for start, _ in _offsets(node.value, name))
    start = _start_of(text, node)
    found = _offsets(text, name, _WORD_OR_ESCAPE if text[start : start + 1] == '"' else _WORD, start)
    if nth >= len(found):
        raise node.error(f'"{name}" is written here with escapes; write it plainly')
    return found[nth]


def _start_of(text: str, node: Node) -> int:
    """A node's column counts a tab of indentation as four spaces or, in some files, two."""
    lines = text.split("\n")
    line = lines[node.line - 1]
    indent = line[: len(line) - len(line.lstrip())]
    columns = [node.column - 1 - len(indent.expandtabs(tab)) + len(indent) for tab in (4, 2)]
    openings = (node.value[:8], *"\"'“‘„|>&")
    column = next((each for each in columns if each >= 0 and line.startswith(openings, each)), columns[0])
    start = sum(len(above) + 1 for above in lines[: node.line - 1]) + column
    skipped = _NOT_YET_TEXT.match(text, start)
    return skipped.end() if skipped else start


class _Finder:
    def __init__(self, analysis: Analysis, key: str) -> None:
        self.analysis, self.key, self.name = analysis, key, own_name(key)

    def script(self, script: scripts.Script, keys: dict[str, Node]) -> Mentions:
        yield from self.value(keys.get("at"), PAGE)
        yield from self.value(keys.get("give"), THING)
        yield from self.stats(keys.get("set"))
        for number, step in enumerate(script.steps):
            if step.action in ("run", "roll"):
                yield from self.code(step.subject, is_page=step.action == "run")
            if (mentions := list(self.value(step.result, ANY))) and self._result_is_by_name(script, number):
                yield from mentions
            yield from self.value(step.expect.get("page"), PAGE)
            for listed in (step.expect[key] for key in ("awards", "appendices") if key in step.expect):
                yield from ((item, 0) for item in listed.items() if spelt(item.value) == self.key)
            yield from self.stats(step.expect.get("stats"))
            for item, _ in step.expect["pack"].pairs('"pack"') if "pack" in step.expect else ():
                yield from self.value(item, THING)
            for condition in step.expect["holds"].items() if "holds" in step.expect else ():
                yield from self.code(condition)

    def stats(self, node: Node | None) -> Mentions:
        symbols = self.analysis.symbols
        for name, value in node.pairs("the stats") if node else ():
            yield from self.code(name)
            owner, _, field = spelt(name.value).partition(".")
            symbol = symbols.names.get(owner)
            if symbol and symbol.sort in ("stat", "var") and not field:
                yield from self.value(value, symbol.type)
            else:
                yield from self.value(value, symbols.field_type(None, field or "value") or ANY)

    def code(self, node: Node | None, is_page: bool = False) -> Mentions:
        """The checker says which words are the name, as it does in the book."""
        index = self.analysis.symbols.index
        if node is None or index is None or not _offsets(node.value, self.name):
            return
        known = len(index)
        try:
            (snippets.page if is_page else snippets.expression)(self.analysis, node.value, "script")
        except BookError as error:
            raise node.error(error.diagnostics[0].message) from None
        places = [place for place in index[known:] if place.key == self.key]
        del index[known:]
        # A page's lines are read with a space before each, and an expression without its leading spaces.
        margin = 1 if is_page else 0
        lead = 0 if is_page else len(node.value) - len(node.value.lstrip())
        lines = [" " * margin + line for line in node.value[lead:].split("\n")]
        for place in (without_brackets(place, lines) for place in places):
            above = sum(len(line) - margin + 1 for line in lines[: place.line - 1])
            yield node, lead + above + place.column - 1 - margin

    def value(self, node: Node | None, expected: Type) -> Mentions:
        """A value is written as on the command line: `rope`, `calm`, `sky.calm`, or a list of such."""
        if expected.name == "list":
            expected = expected.inner
        symbol, family = self.analysis.symbols.names.get(self.key), self.key.rpartition(".")[0]
        sort = "word" if family or (symbol and symbol.sort == "words") else symbol.sort if symbol else ""
        if (
            node is None
            or expected.name not in (sort, "any")
            or sort not in ("page", "thing", "kind", "word")
        ):
            return
        for item in node.items():
            for part in re.finditer(r"[^\s,\[\]](?:[^,\[\]]*[^\s,\[\]])?", item.value):
                text = spelt(part[0])
                if family and text == self.name and expected.of in (None, family):
                    yield item, part.start()
                elif text == self.key and not (symbol and symbol.sort == "words"):
                    yield item, part.start() + part[0].find(".") + 1
                elif sort == "word" and text.startswith(f"{self.key}."):
                    yield item, part.start()

    def _result_is_by_name(self, script: scripts.Script, number: int) -> bool:
        """A result may also be a label or a text, which stay as they are. Only playing can tell."""
        step = script.steps[number]
        assert step.subject and step.result
        try:
            game = testing.run(self.analysis, script._replace(steps=script.steps[:number]))
            routine = snippets.expression(self.analysis, step.subject.value)
            value = Inspector(game).look(routine, step.dice or ()).value
        except GamebookError:  # the script fails already, or has dice left for later
            return True
        family = self.key.rpartition(".")[0]
        parts = value if type(value) is tuple else (value,)
        named = any(
            not isinstance(part, str | int) and (not isinstance(part, Word) or part.family == family)
            for part in parts
        )
        return named and loosely(scripts.flat(step.result)) == loosely(written(plain(value)))
