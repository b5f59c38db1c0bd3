"""Following `was`: the names in a save, as the book has them now."""

from __future__ import annotations

import re

from ..runtime.program.program import Program

_WORD = re.compile(r"\.?\w+")


def name(program: Program, old: str) -> str:
    return program.renamed.get(old, old)


def field(program: Program, old: str) -> str:
    return name(program, f".{old}")[1:]


def word(program: Program, old: str) -> tuple[str, str]:
    """From "list.word" to the list and the word."""
    family, _, own = old.partition(".")
    family = name(program, family)
    return family, name(program, f"{family}.{own}").partition(".")[2]


def _any_word(program: Program, old: str) -> str:
    """A word of a list stands alone in code, and in the keys of tallies."""
    if old.startswith(".") and old not in program.renamed:  # a stat of a player, perhaps
        return f".{name(program, old[1:])}"
    if old not in program.renamed:
        words = (new for was, new in program.renamed.items() if was.endswith(f".{old}") and was[0] != ".")
        return next(words, f".{old}").partition(".")[2]
    return program.renamed[old]


def code(program: Program, text: str) -> str:
    """Rename within a piece of source, or the name of a routine, such as "wolf on ambush"."""
    return _WORD.sub(lambda found: _any_word(program, found[0]), text) if program.renamed else text


def key(program: Program, old: str) -> str:
    """Rename within the key of a tally, an answer or a roll. In a choice's label, only holes are code."""
    if not program.renamed:
        return old
    owner, star, rest = old.partition(" * ")
    label, at, elements = rest.partition(" @ ")
    label = re.sub(r"\{[^{}]*\}", lambda hole: code(program, hole[0]), label)
    return code(program, owner) + star + label + at + code(program, elements)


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
    owner, when, condition = old.partition("when/")
    return owner + when + code(program, condition)
