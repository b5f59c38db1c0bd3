"""Collecting diagnostics, so that one mistake gets one message."""

from __future__ import annotations

import re

from ...diagnostics.diagnostic import Diagnostic
from ...diagnostics.message import Message
from ...runtime import limits
from ...text import fold
from .tree import Line, Mistake, Stretch


class Hopeless(Exception):
    """So many mistakes that looking for more would help nobody."""


class Findings:
    """The diagnostics of a whole book, and what was learnt of the lines at fault."""

    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []  # as found; one that has no Line may be appended
        self.meant_to_declare: set[str] = set()  # the names in declarations that could not be read

    def without_echoes(self, ranked: list[Diagnostic]) -> list[Diagnostic]:
        """Drop the diagnostics that only follow from another, and reword those that come from a habit.

        `ranked` is some of `diagnostics`, unchanged, in reading order.
        """
        return ranked


class Report:
    """Where the passes report the mistakes of one file."""

    def __init__(self, file: str, findings: Findings) -> None:
        self.file = file
        self.findings = findings

    def add(self, message: Message, line: Line, at: Stretch | None = None) -> None:
        """Report a stretch of a line, or all of it."""
        place = line.place(at.start, at.end) if at else line.place(0, len(line.text))
        self.findings.diagnostics.append(message.at(self.file, *place))
        if len(self.findings.diagnostics) >= limits.DIAGNOSTICS and message.severity == "error":
            raise Hopeless

    def mistake(self, line: Line, mistake: Mistake) -> None:
        self.add(mistake.message, line, Stretch(mistake.start, mistake.end))


def words_of(text: str) -> set[str]:
    """Return everything in some text that could be a name."""
    return {fold(word) for word in re.split(r"[\0-/:-@\[-^`{-\x7f“”]+", text) if word}


def words_in(line: Line) -> set[str]:
    """Return everything that could be a name in a line and those under it."""
    return words_of(" ".join(each.text for each in line.family()))
