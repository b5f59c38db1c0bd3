"""The pages, rules, `when`s and handlers that are waiting, as a save holds them."""

from __future__ import annotations

import re
import zlib
from collections.abc import Mapping
from typing import NamedTuple

from ..runtime import limits
from ..runtime.machine.state import Frame
from ..runtime.program.instruction_set import Ask, Call, EnterAs, Menu, RollDice, Routine
from ..runtime.program.program import Program
from ..runtime.values import THINGS, Value
from . import renames, shapes, states
from .places import Description, Place, survey
from .shapes import Damaged, Record

_STOPS = ("menu", "ask", "roll", "leave")  # a frame waits at one of these, and after anything else
_MOST_FRAMES = 200_000


class Unfit(Exception):
    """The book no longer has the place where the game stood."""


class Waiting(NamedTuple):
    """A frame from a save, and the locals that it needs but the save lacks."""

    frame: Frame
    missing: set[int]


def _is_stop(sort: str) -> bool:
    return sort.split()[0] in _STOPS


def _position(program: Program, frame: Frame, above: Frame | None) -> int | None:
    """Return the instruction that a frame waits at or after, or None if it has not started."""
    if above is None or above.routine.sort == "action" or above.routine.name in program.interjections:
        return frame.pc
    before = survey(frame.routine).places.get(frame.pc - 1)
    if before and not _is_stop(before.sort):
        return frame.pc - 1
    return frame.pc or None


def encode(program: Program, frames: list[Frame], flat: Record, described: dict[str, str]) -> list[Record]:
    """Return the stack. Its locals go into the flat state, and the JSON of its places into `described`."""
    stack = []
    for height, (frame, above) in enumerate(zip(frames, [*frames[1:], None], strict=False)):
        routine, position = frame.routine, _position(program, frame, above)
        record: Record = {"in": routine.name}
        if position is None:
            arguments = frame.locals[: routine.arity]
            flat[f"locals/{height}"] = states.encode_value(tuple(arguments))
        else:
            known = survey(routine)
            if position not in known.texts:
                text = shapes.dumps(known.describe(position, frame.pc))
                known.texts[position] = f"{zlib.crc32(text.encode()):08x}", text
            name, described[name] = known.texts[position]
            record["at"] = name
            for local, slot in known.locals_at(frame.pc).items():
                if frame.locals[slot] is not None or slot in known.alive[frame.pc]:
                    flat[f"locals/{height}/{local}"] = states.encode_value(frame.locals[slot])
        extras = {
            "player": frame.seat and frame.seat + 1,
            "depth": frame.depth,
            "label": frame.label,
            "secret": frame.secret,
            "hosts": [seat + 1 for seat, _ in frame.guests],
        }
        stack.append(record | {key: value for key, value in extras.items() if value})
    return stack


def _place(program: Program, data: object) -> Place:
    sort, marks, within, lead, nth = shapes.row(data, 5)
    if not shapes.text(sort).strip():
        raise Damaged("a place has no sort")
    verb, space, subject = shapes.text(sort).partition(" ")
    sources = shapes.texts(marks)
    if verb in ("call", "roll"):
        sources = tuple(renames.code(program, source) for source in sources)
    subject = subject if verb == "ask" else renames.code(program, subject)
    return Place(verb + space + subject, sources, shapes.text(within), shapes.text(lead), shapes.number(nth))


def _description(program: Program, data: object) -> Description:
    place, rivals, origins = shapes.row(data, 3)
    names = {name: shapes.text(origin) for name, origin in shapes.record(origins).items()}
    return Description(
        _place(program, place), tuple(_place(program, rival) for rival in shapes.items(rivals)[:20]), names
    )


class Reader:
    """Finds a saved stack again in the book as it is now."""

    def __init__(self, decoder: states.Decoder, places: Mapping[str, object]) -> None:
        self.program, self.decoder, self.places = decoder.program, decoder, places

    def stack(self, data: object) -> list[Waiting]:
        """Raises Unfit."""
        records = shapes.items(data)
        if not 0 < len(records) <= _MOST_FRAMES:
            raise Damaged("a stack is empty, or too tall")
        found: list[Waiting] = []
        for height, record in enumerate(map(shapes.record, records)):
            name = shapes.text(record.get("in"))
            name = renames.code(self.program, name)
            waiting = self._started(name, record, height) if "at" in record else self._queued(name, height)
            if waiting:
                self._fill_in(waiting.frame, record)
                self._link(found[-1].frame if found else None, waiting.frame)
                found.append(waiting)
            elif not height:
                raise Unfit
        top = found[-1].frame
        if "at" not in shapes.record(records[-1]) or not isinstance(
            top.routine.code[top.pc], Menu | Ask | RollDice
        ):
            raise Unfit
        return found

    def _queued(self, name: str, height: int) -> Waiting | None:
        """A routine that has not started is only dropped if the book no longer has it."""
        if not self.program.has_routine(name):
            return None
        routine, arguments = self.program.routine(name), self.decoder.locals.get(str(height), {}).get("", [])
        try:
            values = [self.decoder.value(argument) for argument in shapes.items(arguments)]
        except states.Gone:
            return None
        if len(values) != routine.arity or routine.sort in ("rule", "table"):
            return None
        return Waiting(Frame(routine, values, 0, 0), set())

    def _namesakes(self, name: str) -> list[Routine]:
        """Return the routines that may be the one meant, the likeliest first."""
        program = self.program
        names = [name] if program.has_routine(name) else []
        if name.startswith("when ") and not names:  # its condition has been edited
            names = [when.body for when in program.whens if when.key not in self.decoder.watched]
        elif re.match(r"(\S+ )?on ", name):  # handlers of one event are numbered as they are declared
            first = re.sub(r" \(\d+\)$", "", name)
            names += [other for other in program.encoded if other == first or other.startswith(f"{first} (")]
        return [program.routine(each) for each in names]

    def _started(self, name: str, record: Record, height: int) -> Waiting:
        old = _description(self.program, self.places.get(shapes.text(record["at"])))
        matches = [
            (match, routine) for routine in self._namesakes(name) if (match := survey(routine).find(old))
        ]
        if not matches:
            raise Unfit
        (_, position), routine = max(matches, key=lambda entry: entry[0][0])
        frame = Frame(routine, (), 0, 0)
        frame.locals = [None] * len(routine.names)
        frame.pc = position if _is_stop(old.place.sort) else position + 1
        ends = [
            block.end
            for block in routine.code[:position]
            if isinstance(block, EnterAs) and block.end >= position
        ]
        hosts = [self.decoder.seat(host) for host in shapes.items(record.get("hosts", []))]
        if len(hosts) != len(ends):
            raise Unfit
        frame.guests = tuple(zip(hosts, ends, strict=True))
        return Waiting(frame, self._locals(frame, old, self.decoder.locals.get(str(height), {})))

    def _locals(self, frame: Frame, old: Description, saved: Record) -> set[int]:
        known = survey(frame.routine)
        values: dict[str, Value] = {}
        for name, data in saved.items():
            try:
                values[name] = self.decoder.value(data)
            except states.Gone:
                continue
        wanted = known.locals_at(frame.pc)
        spare = [name for name in values if name not in wanted]
        if self.program.renamed:  # a part of a sum is known by the names in it, so pair those in order
            old_parts = [name for name in spare if name.startswith("(")]
            new_parts = [name for name in wanted if name.startswith("(") and name not in values]
            if len(old_parts) == len(new_parts):
                values |= {new: values[was] for was, new in zip(old_parts, new_parts, strict=True)}
        missing = set(range(len(frame.locals)))
        for name, slot in wanted.items():
            if name not in values:  # it may have been renamed
                name = next(
                    (other for other in spare if old.origins.get(other) == known.origins.get(slot)), ""
                )
                spare = [other for other in spare if other != name]
            if name in values:
                frame.locals[slot] = values[name]
                missing.discard(slot)
        return missing

    def _fill_in(self, frame: Frame, record: Record) -> None:
        frame.seat = self.decoder.seat(record.get("player", 1))
        frame.depth = shapes.number(record.get("depth", 0), 0, limits.CALL_DEPTH)
        frame.label = shapes.text(record["label"]) if "label" in record else None
        frame.secret = shapes.truth(record.get("secret", False))
        if frame.routine.names[:1] == ["self"] and not isinstance(frame.locals[0], THINGS):
            raise Unfit

    def _link(self, below: Frame | None, frame: Frame) -> None:
        """Check that a frame can stand on another, and tell it where its result goes."""
        routine = frame.routine
        if below is None:
            owner = frame.guests[0][0] if frame.guests else frame.seat
            if routine.sort not in ("page", "turn") or owner != self.decoder.state.active:
                raise Unfit
        elif routine.name in self.program.interjections:
            return
        elif routine.sort in ("rule", "table"):
            call = below.routine.code[below.pc - 1]
            if not isinstance(call, Call) or call.routine != routine.name:
                raise Unfit
            frame.result = call.slot
        elif routine.sort in ("page", "appendix"):
            raise Unfit
