"""Small questions about a compiled book that several tools ask."""

from __future__ import annotations

from ..runtime.program.instruction_set import Menu, Option, Routine
from ..runtime.program.program import Program


def routines_of(program: Program) -> dict[str, Routine]:
    """Return the book's own routines, without those that a tool has added."""
    return {name: program.routine(name) for name in program.encoded if name not in program.interjections}


def options_of(routine: Routine) -> list[Option]:
    """Return the options of all of a routine's menus."""
    return [option for menu in routine.code if isinstance(menu, Menu) for option in menu.options]


def handlers_of(program: Program) -> dict[str, set[str]]:
    """Return, for each event, every routine that may handle it."""
    found = {event: set(routines) for event, routines in program.handlers.items()}
    for thing in program.things.values():
        for event, routines in thing.handlers.items():
            found.setdefault(event, set()).update(routines)
    return found
