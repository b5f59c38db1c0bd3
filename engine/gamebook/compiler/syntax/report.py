"""Collecting diagnostics, so that one mistake gets one message."""

from __future__ import annotations

import re

from ...diagnostics.diagnostic import Diagnostic
from ...diagnostics.habit_messages import Rewording
from ...diagnostics.message import Message
from ...runtime import limits
from ...text import fold
from . import habits
from .tree import Line, Mistake, Stretch

_UNREAD = (
    "syntax",
    "slip",
    "indentation",
    "reserved-name",
    "markup",
)  # codes of lines that could not be read
_DECLARES = re.compile(r"(?:~\s*)?(?:page|stat|var|item|rule|table)\s", re.I)


class Hopeless(Exception):
    """So many mistakes that looking for more would help nobody."""


class Findings:
    """The diagnostics of a whole book, and what was learnt of the lines at fault."""

    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []  # as found; one that has no Line may be appended
        self.meant_to_declare: set[str] = set()  # the names in declarations that could not be read
        self.habits: dict[Diagnostic, Rewording] = {}  # for those that come from a familiar habit
        self.unknown_names: dict[Diagnostic, str] = {}  # the name that each "unknown-name" is about

    def without_echoes(self, ranked: list[Diagnostic]) -> list[Diagnostic]:
        """Drop the diagnostics that only follow from another, and reword those that come from a habit.

        `ranked` is some of `diagnostics`, unchanged, in reading order.
        """
        misindented = {(each.file, each.line) for each in ranked if each.code == "indentation"}
        at_fault = {
            (each.file, each.line) for each in ranked if each.severity == "error" and each.code != "falls-off"
        }
        explained: set[tuple[str, int]] = set()
        kept: list[Diagnostic] = []
        for diagnostic in ranked:
            line = diagnostic.file, diagnostic.line
            if (
                line in explained
                or (line in at_fault and diagnostic.severity == "warning")
                or (line in misindented and diagnostic.code != "indentation")
                or self.unknown_names.get(diagnostic) in self.meant_to_declare
            ):
                continue
            habit = self.habits.get(diagnostic)
            if habit or line in misindented:
                explained.add(line)
            kept.append(
                diagnostic._replace(message=habit.text, hint=habit.hint.strip()) if habit else diagnostic
            )
        return kept


class Report:
    """Where the passes report the mistakes of one file."""

    def __init__(self, file: str, findings: Findings) -> None:
        self.file = file
        self.findings = findings

    def add(self, message: Message, line: Line, at: Stretch | None = None) -> None:
        """Report a stretch of a line, or all of it."""
        at = at or Stretch(0, len(line.text))
        diagnostic = message.at(self.file, *line.place(at.start, at.end))
        self.findings.diagnostics.append(diagnostic)
        if message.code in _UNREAD:
            self._note_unread(diagnostic, line)
        elif message.code == "unknown-name":
            self._note_unknown(diagnostic, line, fold(line.text[at.start : at.end]))
        if len(self.findings.diagnostics) >= limits.DIAGNOSTICS and message.severity == "error":
            raise Hopeless

    def _note_unread(self, diagnostic: Diagnostic, line: Line) -> None:
        text, indented = _as_written(line, diagnostic.line)
        if not indented or _DECLARES.match(text):
            self.findings.meant_to_declare |= words_of(text)
        if not (indented and diagnostic.code == "indentation") and (
            habit := habits.recognise(text, indented)
        ):
            self.findings.habits[diagnostic] = habit

    def _note_unknown(self, diagnostic: Diagnostic, line: Line, name: str) -> None:
        self.findings.unknown_names[diagnostic] = name
        text, indented = _as_written(line, diagnostic.line)
        if habits.passes_for_code(text) and (habit := habits.recognise(text, indented)):
            self.findings.habits[diagnostic] = habit

    def mistake(self, line: Line, mistake: Mistake) -> None:
        self.add(mistake.message, line, Stretch(mistake.start, mistake.end))


def _as_written(line: Line, number: int) -> tuple[str, bool]:
    """Return the text of one of the file's lines that a Line is on, and whether it is indented."""
    while line.tail_of:
        line = line.tail_of
    text = line.text.split("\n")[number - line.number]
    return text.strip(), line.column > 0 or text[:1].isspace()


def words_of(text: str) -> set[str]:
    """Return everything in some text that could be a name."""
    return {fold(word) for word in re.split(r"[\0-/:-@\[-^`{-\x7f“”]+", text) if word}


def words_in(line: Line) -> set[str]:
    """Return everything that could be a name in a line and those under it."""
    return words_of(" ".join(each.text for each in line.family()))
