"""Naming the place where each routine on the stack waits, by its source and never by its position.

A player who gives thousands of answers without leaving a page must not pay for replaying them all, so
now and then a menu or a question becomes a checkpoint.
"""

from __future__ import annotations

from .liveness import live
from .program import Routine
from .state import Frame


def via(frames: list[Frame]) -> str:
    """Name the calls that led here, so that an answer given in one fight is not replayed in another."""
    waiting = ((frame.routine.code, frame.pc - 1) for frame in frames[:-1] if frame.pc)
    return " > ".join(code[pc][3] for code, pc in waiting if code[pc][0] == "call")


def anchors(routine: Routine) -> dict[str, int]:
    """Return the position of each call, menu and question that has a name of its own."""
    found: dict[str, int] = {}
    doubled = set()
    for pc, instruction in enumerate(routine.source):
        names = []
        if instruction[0] == "menu":
            names = [f"* {option['key']}" for option in instruction[1]]
        elif instruction[0] in ("call", "ask"):
            names = [f"~ {instruction[2]} {instruction[3]}"]
        for name in names:
            if found.setdefault(name, pc) != pc:
                doubled.add(name)
    return {name: pc for name, pc in found.items() if name not in doubled}


def describe(frames: list[Frame]) -> list[tuple[Frame, list[str], list[int]]] | None:
    """Return each frame with the names of its place and its live slots, or None if one has no name."""
    found = []
    for frame, inner in zip(frames, [*frames[1:], None], strict=True):
        routine, pc = frame.routine, frame.pc - bool(inner)
        if routine.form not in ("page", "rule") or frame.guests or frame.secret or routine.name[0] == "@":
            return None
        names = [name for name, at in anchors(routine).items() if at == pc]
        slots = needed(frame, inner)
        if (
            not names
            or (inner and routine.source[pc][0] != "call")
            or not all(routine.names[s] for s in slots)
        ):
            return None
        found.append((frame, names, slots))
    return found


def needed(frame: Frame, inner: Frame | None) -> list[int]:
    return [slot for slot in live(frame.routine, quiet=False)[frame.pc] if not inner or slot != inner.result]
