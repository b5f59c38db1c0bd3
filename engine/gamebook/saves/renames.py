"""Following `was`: the names in a save, as the book has them now.

A save knows a `when` or a choice by its source, in which only the compiler could tell a name from a number,
a local or a word of prose. So such a key is not rewritten, but sought among the book's own: two are the same
if they differ only in names that `was` connects.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..runtime.program.instruction_set import Menu
from ..runtime.program.program import Program
from ..text import fold

_WORD = re.compile(r"""[^\s!-/:-@\[-^`{-~“”‘’]+""")
_ELEMENT = re.compile(r"(?<!#)(?<!\w)\w+")  # not the number of a copy, as in wolf#2
_MEMBER = re.compile(r"(\S+)( choices|\.\S+)|(?:(\S+) )?on (\S+)( \(\d+\))?")


def name(program: Program, old: str) -> str:
    """A page may have had a name that something else has now, and that has not been renamed."""
    if old in program.variables or old in program.things or old in program.kinds or program.has_routine(old):
        return old
    return program.renamed.get(old, old)


def field(program: Program, old: str) -> str:
    return name(program, f".{old}")[1:]


def word(program: Program, old: str) -> tuple[str, str]:
    """From "list.word" to the list and the word."""
    family, _, own = old.partition(".")
    family = name(program, family)
    return family, name(program, f"{family}.{own}").partition(".")[2]


def _readings(program: Program, old: str) -> list[str]:
    """Return what a word that stands alone may have become: a name, a field, or a word of any list."""
    old = fold(old)
    return [new.rpartition(".")[2] for was, new in program.renamed.items() if was.rpartition(".")[2] == old]


def _is_same(program: Program, old: str, new: str) -> bool:
    if _WORD.sub("_", old) != _WORD.sub("_", new):
        return False
    pairs = zip(_WORD.findall(old), _WORD.findall(new), strict=True)
    return all(fold(was) == fold(now) or fold(now) in _readings(program, was) for was, now in pairs)


def _among(program: Program, old: str, present: Iterable[str]) -> str:
    known = list(present)
    return old if old in known else next((new for new in known if _is_same(program, old, new)), old)


def _when(program: Program, old: str) -> str:
    return _among(program, old, (when.key for when in program.whens))


def _routine(program: Program, old: str) -> str:
    """Such as "cellar", "wolf on ambush", "rope choices" or "when gold > 3"."""
    if old.startswith("when "):
        return _when(program, old)
    found = _MEMBER.fullmatch(old)
    if not found:
        return old if program.has_routine(old) else program.renamed.get(old, old)
    if found[1]:
        return name(program, found[1]) + name(program, found[2])
    owner = f"{name(program, found[3])} " if found[3] else ""
    return f"{owner}on {name(program, found[4])}{found[5] or ''}"


def _guess(program: Program, old: str) -> str:
    """Rename a word of code. A number is far likelier to be an amount than a page."""
    return old if old.isdecimal() else next(iter(_readings(program, old)), old)


def code(program: Program, text: str) -> str:
    """Rename within the name of a routine, or a piece of source that is only one sign of a place."""
    if not program.renamed:
        return text
    if text.startswith("."):
        return name(program, text)
    if text in program.renamed or program.has_routine(_routine(program, text)):
        return _routine(program, text)
    return _WORD.sub(lambda found: _guess(program, found[0]), text)


def _element(program: Program, old: str) -> str:
    """Of a `for` choice, or the page of a `once here`."""
    if old in program.renamed:
        return name(program, old)
    return old if any(old in words for words in program.words.values()) else _guess(program, old)


def key(program: Program, old: str) -> str:
    """Rename within the key of a tally, an answer or a roll."""
    if not program.renamed:
        return old
    # A `when` may multiply, so any star could be the one that ends the routine's name.
    for star in re.finditer(r" \* ", old):
        owner = _routine(program, old[: star.start()])
        if program.has_routine(owner):
            label, at, elements = old[star.end() :].partition(" @ ")
            menus = [each for each in program.routine(owner).code if isinstance(each, Menu)]
            labels = (
                text for menu in menus for each in menu.options for text in (each.key, each.once) if text
            )
            elements = _ELEMENT.sub(lambda found: _element(program, found[0]), elements)
            return f"{owner} * {_among(program, label, labels)}{at}{elements}"
    if first := re.fullmatch(r"(.*)( \^[0-9a-f]{8}(?: \(\d+\))?)", old):
        return _routine(program, first[1]) + first[2]
    return old if old in program.titles else code(program, old)


def path(program: Program, old: str) -> str:
    """Rename within a path of the flat state."""
    match old.split("/", 3):
        case ["vars" | "initial" as head, variable]:
            return f"{head}/{name(program, variable)}"
        case [seat, "stats" | "initial" as head, variable] if seat.isdecimal():
            return f"{seat}/{head}/{name(program, variable)}"
        case [seat, "own", thing, own] if seat.isdecimal():
            return f"{seat}/own/{name(program, thing)}/{field(program, own)}"
        case ["copies", number, own]:
            return f"copies/{number}/{field(program, own)}"
        case ["labels", labelled]:
            return f"labels/{name(program, labelled)}"
        case ["locals", height, local] if found := re.fullmatch(r"\(call (\S+)\)(.*)", local):
            return f"locals/{height}/(call {name(program, found[1])}){found[2]}"
    if found := re.fullmatch(r"((?:\d+/)?when/)(.*)", old):
        return found[1] + _when(program, found[2])
    return old
