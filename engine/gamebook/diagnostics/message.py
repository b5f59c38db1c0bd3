"""An entry in the catalogue of diagnostics.

The catalogue is the `*_messages.py` files beside this one, and no wording stands anywhere else. An entry is
a constant or, if it has something to say of the book, a function of that data:

    NO_PAGES = Message("no-pages", "this book has no pages", "write one")

    def word_twice(word: str) -> Message:
        return Message("duplicate-name", f'"{word}" is in this list twice', "remove one")

A pass raises one with `report.add(messages.word_twice(name), line, node)`.
"""

from typing import NamedTuple

from .codes import Code, severity
from .diagnostic import Diagnostic


class Message(NamedTuple):
    code: Code  # which decides the severity
    text: str  # what is wrong
    hint: str  # what to do about it

    @property
    def severity(self) -> str:
        return severity(self.code)

    def at(self, file: str, line: int, column: int = 1, length: int = 1) -> Diagnostic:
        return Diagnostic(file, line, column, length, self.code, self.text, self.hint)
