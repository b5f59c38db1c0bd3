"""What a book can say, so that `test` can warn of a check for something that it never could."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cached_property
from typing import NamedTuple

from ..presentation.english import in_words, plural
from ..presentation.scene import Change, Heading, Scene
from ..runtime.program.instruction_set import Expression, JoinText, Menu, Prose, Say, texts
from ..runtime.program.outline import About
from ..runtime.program.program import Program
from ..text import loosely
from .routines import routines_of

_GAP = "\0"  # stands for a part that is worked out in play
_WORD = re.compile(r"[^\W\d_]+")
_CHANGE = re.compile(r"^(gained|lost):|\(now\b")
_TITLE = 'a title; check "page" or "ending" instead'
_A_CHANGE = 'a change on the sheet; check "stats" or "pack" instead'


class _Written(NamedTuple):
    labels: set[str]
    prose: str
    fillers: set[str]  # the words that could stand in a gap


class Phrases:
    def __init__(self, program: Program) -> None:
        self.program = program

    @cached_property
    def _written(self) -> _Written:
        program = self.program
        labels, prose = set(), []
        fillers = [*_strings(program.outline), "a an and nothing true false player"]
        fillers += map(in_words, range(101))
        for routine in routines_of(program).values():
            for instruction in routine.code:
                if isinstance(instruction, Menu):
                    for option in instruction.options:
                        labels.add(_with_gaps(option.label))
                        fillers += _strings([*_gaps(option.label), option.elements])
                elif isinstance(instruction, Say):
                    prose += [_with_gaps(instruction.prose), *_strings(_gaps(instruction.prose))]
                else:
                    fillers += _strings(instruction)
        words = set(_WORD.findall(loosely(" ".join(fillers))))
        return _Written(labels, loosely(" ".join(prose)), {*words, *map(plural, words)})

    def may_be_label(self, phrase: str, scene: Scene, shown: Iterable[str], typed: Iterable[str]) -> bool:
        """Whether a label has the phrase, or could have with the book's own words in its gaps."""
        phrase, written = loosely(phrase), self._written
        seen = [*shown, *(choice.label for choice in scene.choices)]
        if any(phrase in loosely(label) for label in (*written.labels, *seen)):
            return True
        fillers = written.fillers | set(_WORD.findall(loosely(" ".join(typed))))
        fixed = [word for word in _WORD.findall(phrase) if word not in fillers]
        return any(_GAP in label and all(word in label for word in fixed) for label in written.labels)

    def not_prose(self, phrase: str, scene: Scene) -> str | None:
        """Say what the phrase is, if it is something that a reader shows beside the prose."""
        phrase, program = loosely(phrase), self.program
        titles = [event.title for event in scene.events if type(event) is Heading]
        titles += [scene.ending.title] if scene.ending else []
        changes = [event.text for event in scene.events if type(event) is Change]
        if phrase in map(loosely, titles):
            return _TITLE
        if phrase in map(loosely, changes):
            return _A_CHANGE
        if phrase in self._written.prose:
            return None
        if any(phrase in loosely(title) for title in titles) or phrase in (
            loosely(title or "") for title in program.titles.values()
        ):
            return _TITLE
        stat, _, _ = re.sub(r" [-+]\d.*", _GAP, phrase).rpartition(_GAP)
        is_stat = any(stat == loosely(each.label) for each in program.variables.values() if each.label)
        if is_stat or _CHANGE.search(phrase) or any(phrase in loosely(change) for change in changes):
            return _A_CHANGE
        return None


def _pieces(prose: Prose) -> Iterator[Expression]:
    """Yield prose as its fixed strings and the expressions between them."""
    for text in texts(prose):
        yield from text.parts if isinstance(text, JoinText) else [text]


def _with_gaps(prose: Prose) -> str:
    return loosely("".join(piece if isinstance(piece, str) else _GAP for piece in _pieces(prose)))


def _gaps(prose: Prose) -> list[Expression]:
    return [piece for piece in _pieces(prose) if not isinstance(piece, str)]


def _strings(part: object) -> Iterator[str]:
    """Yield every text and name in some part of a Program, but for what `book.yaml` says."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for element in part:
            yield from _strings(element)
    elif is_dataclass(part) and not isinstance(part, About):
        for field in fields(part):
            yield from _strings(getattr(part, field.name))
