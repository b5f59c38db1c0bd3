"""The save format: versioned JSON that holds names and source text, and no position in the code.

docs/saves.md describes it. Only the newest checkpoint holds a whole state; each older one holds how it
differs from the next, and is not decoded until an undo needs it.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import NamedTuple

from ..runtime import anchors, limits
from ..runtime.errors import SaveError
from ..runtime.history import Answer, Segment, Step, wind_back
from ..runtime.program import Program
from ..runtime.state import Frame
from ..runtime.text import one_line
from ..runtime.values import Data
from . import events, shapes, states
from .shapes import Damaged

FORMAT, VERSION = "gamebook-save", 1
_MOST_CHECKPOINTS = 10 * limits.UNDO
_dumps = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Saved(NamedTuple):
    seed: int
    own_dice: bool
    answers: int
    tallies: list[dict[str, int]]  # each player's, at the newest checkpoint
    history: list[Segment]
    waiting: list[str]
    edited: bool = False  # the book has changed since


def damaged(reason: object) -> SaveError:
    return SaveError(f"this save is damaged: {reason}")


def write(program: Program, saved: Saved) -> str:
    """`saved.tallies` are as they stand now; the save holds them as they stood at the checkpoint."""
    *older, newest = saved.history
    tallies = [dict(each) for each in saved.tallies]
    wind_back(tallies, newest.marks)
    for segment, following in zip(older, saved.history[1:], strict=True):
        if segment.text is None:
            record = (
                segment.record if segment.state is None else _record(segment) | _changes(segment, following)
            )
            segment.text = _dumps(record)
    head = {
        "format": FORMAT,
        "version": VERSION,
        "book": {"name": program.name, "title": program.title, "edition": program.edition},
        "seed": f"{saved.seed:016x}",
        "own_dice": saved.own_dice,
        "answers": saved.answers,
        "waiting": saved.waiting,
        "tallies": tallies,
        "checkpoint": _record(newest) | {"state": _flat(newest)},
    }
    return f'{_dumps(head)[:-1]},"history":[{",".join([segment.text or "" for segment in older])}]}}'


def _flat(segment: Segment) -> Data:
    if segment.flat is None:
        assert segment.state
        segment.flat = states.encode(segment.state, segment.frames)
    return segment.flat


def _changes(segment: Segment, following: Segment) -> Data:
    own, next_one = _flat(segment), _flat(following)
    differing = {
        path: value
        for path, value in own.items()
        if (other := next_one.get(path, own)) is not value
        and (other != value or type(other) is not type(value))
    }
    return {"state": differing, "absent": [path for path in next_one if path not in own]}


def _record(segment: Segment) -> Data:
    record = {
        "at": segment.kind,
        "seen": [events.encode(event) for event in segment.carried],
        "steps": [_step(step) for step in segment.steps],
        "tallied": [(seat + 1, key) for seat, key in segment.marks],
    }
    if segment.frames:
        record["stack"] = [
            {
                "in": frame.routine.name,
                "at": names,
                "locals": {
                    frame.routine.names[slot]: states.encode_value(frame.locals[slot]) for slot in slots
                },
            }
            for frame, names, slots in anchors.describe(segment.frames) or ()
        ]
    return record


def _step(step: Step) -> Data:
    data: Data = {"generator": f"{step.generator:016x}"}
    for name in ("answer", "rolls", "forced"):
        if value := getattr(step, name):
            data[name] = value
    if step.thrown is not None:
        data["thrown"] = step.thrown
    return data


def parse(text: str | bytes) -> Data:
    """Return a save's data, having checked that it is one, in a version that this program knows."""
    if len(text) > limits.SAVE_BYTES:
        raise SaveError(f"this is larger than any save can be ({limits.SAVE_BYTES // 1_000_000} MB)")
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        start = text[:60] if isinstance(text, str) else text[:60].decode("latin-1")
        raise (
            damaged("it is cut short or garbled")
            if FORMAT in start
            else SaveError("this is not a saved game")
        ) from None
    if type(data) is not dict or data.get("format") != FORMAT:
        raise SaveError("this is not a saved game")
    if type(data.get("version")) is not int or data["version"] < 1:
        raise damaged("it has no version")
    if data["version"] > VERSION:
        raise SaveError("this save is from a newer version of gamebook; upgrade to open it")
    return data


def read(program: Program, text: str | bytes) -> Saved:
    data = parse(text)
    try:
        book = shapes.of(dict, data.get("book"))
        title = one_line(shapes.text(book.get("title")))[:80]
        if book.get("name") != program.name and title != program.title:
            raise SaveError(f'this save belongs to "{title}", not to "{program.title}"')
        tallies = [_tallies(program, each) for each in shapes.of(list, data.get("tallies"))]
        records = [*shapes.of(list, data.get("history")), data.get("checkpoint")]
        if not 1 <= len(tallies) <= limits.PLAYERS or len(records) > _MOST_CHECKPOINTS:
            raise Damaged("it has an impossible number of players or checkpoints")
        history = [Segment("", None, [], []) for _ in records]
        for segment, record in zip(history, records, strict=True):
            segment.record = shapes.of(dict, record)
            shapes.of(list, record.get("steps"))
        history[-1].flat = shapes.of(dict, records[-1].get("state"))
        own_dice, answers = shapes.of(bool, data.get("own_dice")), shapes.number(data.get("answers"), 0)
        edited = book.get("edition") != program.edition
        waiting = [_renamed(program, shapes.text(key)) for key in shapes.of(list, data.get("waiting"))]
        return Saved(shapes.generator(data.get("seed")), own_dice, answers, tallies, history, waiting, edited)
    except Damaged as error:
        raise damaged(error) from None


def _tallies(program: Program, data: Data) -> dict[str, int]:
    counts = shapes.of(dict, data).values()
    if (
        not set(map(type, counts)) <= {int}
        or not 0 <= min(counts, default=0) <= max(counts, default=0) < 10**12
    ):
        raise Damaged("a tally is not a count")
    return {_renamed(program, key): n for key, n in data.items()} if program.renamed else data


def _renamed(program: Program, key: str) -> str:
    owner, space, rest = key.partition(" ")
    return program.renamed.get(owner, owner) + space + rest


def length(segment: Segment) -> int:
    return len(segment.steps if segment.state else segment.record["steps"])


def thaw(program: Program, segment: Segment, following: Segment | None, players: int) -> list[str]:
    """Decode a checkpoint from a save. Return the names in it that the book no longer has."""
    record = segment.record
    try:
        if segment.flat is None:
            assert following
            absent = set(map(shapes.text, shapes.of(list, record.get("absent"))))
            kept = {path: value for path, value in _flat(following).items() if path not in absent}
            segment.flat = kept | shapes.of(dict, record.get("state"))
        decoder = states.Decoder(program, segment.flat, players)
        segment.kind = shapes.one_of(record.get("at"), "game", "turn", "page", "menu")
        segment.carried = [events.decode(event) for event in shapes.of(list, record.get("seen"))]
        segment.steps = [_read_step(program, shapes.of(dict, step)) for step in record["steps"]]
        if not segment.steps or any(
            (step.answer is None) != (not at) for at, step in enumerate(segment.steps)
        ):
            raise Damaged("its steps are out of order")
        marks = (shapes.row(mark, 2) for mark in shapes.of(list, record.get("tallied")))
        segment.marks = [
            (shapes.number(s, 1, players) - 1, _renamed(program, shapes.text(k))) for s, k in marks
        ]
        if segment.kind == "menu":
            segment.frames = _read_stack(program, decoder, shapes.of(list, record.get("stack", [])))
    except Damaged as error:
        raise damaged(error) from None
    segment.state = decoder.state
    return list(decoder.lost)


def _read_step(program: Program, data: Data) -> Step:
    answer = None
    if "answer" in data:
        key, via, value = shapes.row(data["answer"], 3)
        typed = (
            shapes.numbers(value)
            if type(value) is list
            else shapes.text(value)
            if type(value) is str
            else value
        )
        answer = Answer(_renamed(program, shapes.text(key)), shapes.text(via), typed)
        if typed is not None and type(typed) not in (tuple, str):
            shapes.number(typed)
    rows = (shapes.row(roll, 2) for roll in shapes.of(list, data.get("rolls", [])))
    rolls = [(_renamed(program, shapes.text(key)), shapes.numbers(faces)) for key, faces in rows]
    thrown = shapes.numbers(data["thrown"]) if "thrown" in data else None
    return Step(
        answer, rolls, shapes.generator(data.get("generator")), shapes.numbers(data.get("forced", [])), thrown
    )


def _read_stack(program: Program, decoder: states.Decoder, stack: Sequence[Data]) -> list[Frame]:
    """Return no frames if any of them no longer fits the book."""
    frames: list[Frame] = []
    values: list[Data] = []
    for depth, data in enumerate(stack[: limits.CALL_DEPTH + 1]):
        name = _renamed(program, shapes.text(shapes.of(dict, data).get("in")))
        caller = frames[-1].routine.source[frames[-1].pc] if frames else None
        here = decoder.state.players[decoder.state.active].here
        if (caller[0] != "call" or caller[2] != name) if caller else (not here or here.name != name):
            return []
        frame = Frame(program.routine(name), (), decoder.state.active, depth)
        frame.locals = [None] * len(frame.routine.names)
        places = anchors.anchors(frame.routine)
        found = [
            places[place] for place in map(shapes.text, shapes.of(list, data.get("at"))) if place in places
        ]
        if not found:
            return []
        if caller:
            frame.result = caller[1]
            frames[-1].pc += 1
        frame.pc = found[0]
        frames.append(frame)
        values.append(shapes.of(dict, data.get("locals")))
    for position, (frame, known) in enumerate(zip(frames, values, strict=True)):
        for slot in anchors.needed(frame, next(iter(frames[position + 1 :]), None)):
            try:
                frame.locals[slot] = decoder.value(known[frame.routine.names[slot]])
            except (KeyError, states.Gone):
                return []
    return frames if frames and frames[-1].routine.source[frames[-1].pc][0] != "call" else []
