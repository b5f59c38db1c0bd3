"""A line at the margin, with those under it, to a declaration."""

from __future__ import annotations

import re
from typing import assert_never

from ...diagnostics import grammar_messages, slip_messages
from ...diagnostics import syntax_messages as messages
from ...text import closest, fold
from . import lines, parser, tables, tree
from .report import Report
from .statements import BodyReader, is_choice
from .tree import Comment, Declaration, Line, Mistake, Name, Stretch
from .unexpected import DECLARATIONS

_WITH_BODY = ("page", "appendix", "rule", "on", "when")
_REPLACE = re.compile(r"replace\s+(?=(stat|var|rule|table|appendix)\s+\S)", re.I)
_HANDLER = re.compile(r"on\s+(?![=\s]|is\s)", re.I)
_TITLE = re.compile(r'\s*("[^"]*"|“.*”):?')
_UNDER_A_THING = re.compile(r"\S+(\s+was\s.*)?\s*=|on\s|\*")
_FIRST_WORDS = re.compile(r"(?:replace\s+)?([^\s:]+)\s+([^\s:(\"“=]+)", re.I)
_FIELD_NAME = re.compile(r"[^\s=:]+(?=\s*[=:]|\s+is\s)")


class DeclarationReader:
    def __init__(self, report: Report, comments: list[Comment]) -> None:
        self.report = report
        self.comments = comments  # it adds those that follow code

    def read(self, line: Line) -> Declaration:
        replace = _REPLACE.match(line.text)
        try:
            if lines.BODY_LINE.match(line.text):
                raise Mistake(messages.OUTSIDE_EVERY_PAGE, 0, len(line.text))
            found, colon, comments = parser.declaration(line.text, replace.end() if replace else 0)
            _refuse_misspelt_keyword(found, line)
        except Mistake as mistake:
            self.report.mistake(line, mistake)
            return self._guess(line)
        found.line, found.replaces = line, bool(replace)
        self._keep(line, comments)
        if colon == len(line.text) and (line.children or found.keyword in (*_WITH_BODY, "words", "table")):
            self.report.add(messages.DECLARATION_NEEDS_COLON, line, Stretch(colon, colon + 1))
            if not line.children:
                found.broken = True
                return found
        self._read_contents(found, colon)
        return found

    def _read_contents(self, found: Declaration, colon: int) -> None:
        line = found.line
        if (
            isinstance(found, tree.Page)
            and line.children
            and (title := _TITLE.fullmatch(line.text, colon + 1))
        ):
            message = slip_messages.title_after_colon(line.text[:colon], title[1])
            self.report.add(message, line, Stretch(colon, len(line.text)))
        match found:
            case tree.Page() | tree.Appendix() | tree.Rule() | tree.Handler() | tree.When():
                found.body = self._body_reader(found).body(line, colon)
            case tree.Words():
                self._read_words(found, _flattened(self._inside(line, colon)))
            case tree.Table():
                tables.read_rows(found, _flattened(self._inside(line, colon)), self.report, self.comments)
            case tree.Kind() | tree.Thing():
                for member in self._inside(line, colon):
                    self._read_member(found, member)
            case tree.Variable():
                for member in self._inside(line, colon):
                    self._read_field(found.fields, member)
            case tree.Use() | tree.Event() | tree.BrokenDeclaration():
                if inside := self._inside(line, colon):
                    self.report.add(messages.takes_no_lines(found.keyword), inside[0])
            case _:
                assert_never(found)

    def _body_reader(self, found: Declaration) -> BodyReader:
        return BodyReader(self.report, self.comments, found.assigned)

    def _inside(self, line: Line, colon: int) -> list[Line]:
        tail = lines.tail(line, colon + 1, self.comments)
        return [tail, *line.children] if tail else line.children

    def _keep(self, line: Line, comments: list[Stretch]) -> None:
        self.comments.extend(lines.comment(line, comment) for comment in comments)

    def _guess(self, line: Line) -> tree.BrokenDeclaration:
        """Keep the name of a declaration that cannot be read, so that its uses are not reported too."""
        words = _FIRST_WORDS.match(line.text)
        keyword = fold(words[1]) if words else ""
        if keyword not in DECLARATIONS:
            keyword = closest(keyword, DECLARATIONS) or "thing"
        found = tree.BrokenDeclaration(line, keyword, None, [], broken=True)
        if (
            words
            and fold(words[2]).replace("_", "a").isalnum()
            and keyword not in ("when", "on", "use")
            and (keyword != "thing" or line.text[0].islower())
        ):
            found.name = Name(*words.span(2), fold(words[2]))
        if keyword in _WITH_BODY:
            found.body = self._body_reader(found).statements(line.children)
        return found

    def _read_words(self, found: tree.Words, inside: list[Line]) -> None:
        for line in inside:
            try:
                words, _, comments = parser.words(line.text)
            except Mistake as mistake:
                self.report.mistake(line, mistake)
                found.broken = True
            else:
                found.words += [tree.Word(line, word.name, word.label, word.was) for word in words]
                self._keep(line, comments)
        if not inside:
            self.report.add(messages.NO_WORDS, found.line)
            found.broken = True

    def _read_member(self, found: tree.Kind | tree.Thing, line: Line) -> None:
        if _HANDLER.match(line.text):
            handler = self.read(line)
            assert isinstance(handler, tree.Handler | tree.BrokenDeclaration)
            found.handlers.append(handler)
        elif is_choice(line.text):
            for menu in self._body_reader(found).statements([line]):
                if isinstance(menu, tree.Menu):
                    found.actions += menu.choices
        else:
            self._read_field(found.fields, line)

    def _read_field(self, fields: list[tree.Field], line: Line) -> None:
        try:
            field, _, comments = parser.field(line.text)
        except Mistake as mistake:
            self.report.mistake(line, mistake)
            if name := _FIELD_NAME.match(line.text):
                fields.append(tree.Field(line, Name(*name.span(), fold(name[0])), derived=False, value=None))
            return
        field.line = line
        fields.append(field)
        self._keep(line, comments)
        if line.children:
            self.report.add(messages.LINES_UNDER_FIELD, line.children[0])


def _flattened(outer: list[Line]) -> list[Line]:
    return [line for each in outer for line in each.family()]


def _refuse_misspelt_keyword(found: Declaration, line: Line) -> None:
    """`pgae cellar:` parses as a thing of the kind "pgae", but what is under it gives it away."""
    if isinstance(found, tree.Thing) and line.children and not _UNDER_A_THING.match(line.children[0].text):
        kind = found.kind
        if meant := closest(kind.name, ("page", "rule", "table", "appendix")):
            raise Mistake(grammar_messages.misspelt_keyword(kind.name, meant), kind.start, kind.end)
