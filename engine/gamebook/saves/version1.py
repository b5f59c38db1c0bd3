"""Opening a save of version 1, which holds checkpoints, and the answers and rolls that followed each.

The states between are not in it, so they are played again, once, under the book's present rules.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..errors import Fault, UsageError
from ..presentation.scene import Ending
from ..runtime import limits
from ..runtime.dice import Dice
from ..runtime.machine import answers, turns
from ..runtime.machine.history import Marks, Snapshot, Tallies, wind_back
from ..runtime.machine.machine import Machine
from ..runtime.machine.state import Frame, State
from ..runtime.machine.stops import Throwing
from ..runtime.program.instruction_set import Ask, Call, Menu, Pick, RollDice, Routine
from ..runtime.program.program import BEGIN, Program
from . import events, fitting, renames, shapes, states
from .archive import read_answer
from .notices import Losses
from .shapes import Damaged, Record
from .stacks import Unfit, Waiting


class Replayed(NamedTuple):
    history: list[Snapshot]  # oldest first
    tallies: Tallies
    losses: Losses
    elsewhere: bool  # it does not wait for what the saved game did
    stranded: tuple[Machine, Losses]  # the newest checkpoint
    fault: Fault | None


class _Replayer(Machine):
    """Takes the faces of its rolls from the save."""

    def __init__(self, program: Program, state: State, seed: int) -> None:
        super().__init__(program, state, seed)
        self.logged: list[tuple[str, tuple[int, ...]]] = []

    def _faces(self, key: str, dice: Dice) -> tuple[int, ...]:
        """Find a roll under its key or, if it was reworded, under one that is gone."""
        routine = self.frames[-1].routine
        self.spend(len(self.logged) // 10)
        fitting_rolls = [entry for entry in self.logged[:1_000] if dice.fits(entry[1])]
        found = next((entry for entry in fitting_rolls if entry[0] == key), None)
        if not found and fitting_rolls:
            present = {
                f"{routine.name} ~ {each.source}"
                for each in routine.code
                if isinstance(each, RollDice | Pick)
            }
            own = (entry for entry in fitting_rolls if entry[0].startswith(f"{routine.name} ~ "))
            found = next((entry for entry in own if entry[0] not in present), None)
        if found:
            self.logged.remove(found)
        return found[1] if found else ()

    def roll(self, f: Frame, slot: int, dice: Dice, key: str, label: str | None, secret: bool) -> bool:
        self.thrown = self._faces(key, dice) or self.thrown
        return super().roll(f, slot, dice, key, label, secret)

    def pick(self, f: Frame, slot: int, size: int, key: str) -> bool:
        self.picks = self._faces(key, Dice(1, size))
        return super().pick(f, slot, size, key)


def replay(program: Program, data: Record) -> Replayed:
    seed, tallies = shapes.generator(data.get("seed")), states.read_tallies(program, data.get("tallies"))
    records = list(map(shapes.record, [*shapes.items(data.get("history")), data.get("checkpoint")]))
    if len(records) > 10 * limits.UNDO:
        raise Damaged("it has an impossible number of checkpoints")
    waiting = {renames.key(program, key) for key in shapes.texts(data.get("waiting"))}
    answered = shapes.number(data.get("answers"), 0) + 1
    stops: list[tuple[Snapshot, Tallies, Losses]] = []
    stranded, fault, flat = None, None, Record()
    for position in reversed(range(len(records))):
        record, newest = records[position], position == len(records) - 1
        if not newest:
            wind_back(tallies, _marks(program, record, len(tallies)))
        flat = states.earlier(flat, record)
        steps = list(map(shapes.record, shapes.items(record.get("steps"))))
        if not steps or any(("answer" in step) != bool(at) for at, step in enumerate(steps)):
            raise Damaged("its steps are out of order")
        answered = max(0, answered - len(steps))
        decoder = states.Decoder(program, flat, len(tallies), labelled=False)
        m = _Replayer(program, decoder.state, seed)
        m.generator = shapes.generator(steps[0].get("generator"))
        for player, own in zip(m.state.players, tallies, strict=True):
            player.tallies = dict(own)
        for seat in decoder.adrift:
            marks = [mark for each in records[:position] for mark in _marks(program, each, len(tallies))]
            fitting.rehome(m, seat, [key for by, key in marks if by == seat], "", decoder.losses)
        if stranded is None:
            stranded = Machine(program, m.state.copy(), seed), decoder.losses
            stranded[0].generator = m.generator
            for player, own in zip(stranded[0].state.players, tallies, strict=True):
                player.tallies = dict(own)
        found: list[tuple[Snapshot, Tallies, Losses]] = []
        try:
            _start(m, record, decoder)
            for number, snapshot in enumerate(_play(m, steps, answered), 1):
                if isinstance(m.stop, Ending) and (waiting or not newest or number < len(steps)):
                    break  # the saved game had not ended there
                found.append((snapshot, [dict(player.tallies) for player in m.state.players], decoder.losses))
        except (Unfit, UsageError):
            pass
        except Fault as error:
            fault = fault or error
        stops[:0] = found
        if len(stops) > limits.UNDO:
            break
    assert stranded
    if not stops:
        return Replayed([], tallies, stranded[1], True, stranded, fault)
    for (_, before, _), (snapshot, after, _) in pairwise(stops):
        snapshot.marks = _raised(before, after)
    last, tallies, losses = stops[-1]
    last.put_back(m, tallies)
    elsewhere = waiting.isdisjoint(answers.awaited(m)) if waiting else not isinstance(m.stop, Ending)
    return Replayed([snapshot for snapshot, _, _ in stops], tallies, losses, elsewhere, stranded, fault)


def _marks(program: Program, record: Record, players: int) -> Marks:
    rows = (shapes.row(mark, 2) for mark in shapes.items(record.get("tallied")))
    return [
        (shapes.number(seat, 1, players) - 1, renames.key(program, shapes.text(key))) for seat, key in rows
    ]


def _raised(before: Tallies, after: Tallies) -> Marks:
    return [
        (seat, key)
        for seat, own in enumerate(after)
        for key, count in own.items()
        for _ in range(count - before[seat].get(key, 0))
    ]


def _start(m: Machine, record: Record, decoder: states.Decoder) -> None:
    """Make the machine stand at a checkpoint."""
    kind = shapes.one_of(record.get("at"), "game", "turn", "page", "menu")
    if kind == "game":
        turns.push_opening(m, BEGIN)
        return
    if m.state.active in decoder.adrift or m.state.players[m.state.active].out:
        raise Unfit
    fitting.complete(m, _stack(decoder, record.get("stack", [])) if kind == "menu" else [], decoder.losses)
    m.events, m.me = events.decode(m.program, record.get("seen")), m.state.players[m.state.active]
    if kind == "turn":
        turns.enter_turn(m)
    elif kind == "page":
        turns.enter(m)


def _play(m: _Replayer, steps: list[Record], answered: int) -> Iterator[Snapshot]:
    """Yield the stop after each step, for as long as the book asks what it asked then."""
    for number, step in enumerate(steps):
        answer = None
        if number:
            key, via, given = shapes.row(step["answer"], 3)
            answer = answers.recognise(m, read_answer(m.program, key, given))
            if not answer or m.has_arrived or not _came_by(m, shapes.text(via)):
                return
            m.state, m.frames = m.state.copy(), [frame.copy() for frame in m.frames]
            answers.give(m, answer)
        rolls = (shapes.row(roll, 2) for roll in shapes.items(step.get("rolls", [])))
        m.logged = [(renames.key(m.program, shapes.text(k)), shapes.numbers(faces)) for k, faces in rolls]
        m.generator, m.forced = (
            shapes.generator(step.get("generator")),
            shapes.numbers(step.get("forced", [])),
        )
        m.own_dice = "thrown" in step
        m.run()
        if isinstance(m.stop, Throwing):
            thrown = shapes.numbers(step["thrown"])
            m.thrown = thrown if fitting.could_begin(m.stop.dice, thrown) else ()
        yield Snapshot(m, answered + number, answer)


def _came_by(m: Machine, via: str) -> bool:
    """Did the same calls lead here? An answer given in one fight must not be replayed in another."""
    waiting = (frame.routine.code[frame.pc - 1] for frame in m.frames[:-1] if frame.pc)
    now = " > ".join(call.source for call in waiting if isinstance(call, Call))
    return now in (via, renames.code(m.program, via))


def _anchors(routine: Routine) -> dict[str, int]:
    """Return the position of each call, menu and question that has a name of its own."""
    found: dict[str, list[int]] = {}
    for pc, instruction in enumerate(routine.code):
        if isinstance(instruction, Menu):
            for option in instruction.options:
                found.setdefault(f"* {option.key}", []).append(pc)
        elif isinstance(instruction, Call):
            found.setdefault(f"~ {instruction.routine} {instruction.source}", []).append(pc)
        elif isinstance(instruction, Ask):
            found.setdefault(f"~ {instruction.source} {instruction.kind}", []).append(pc)
    return {name: places[0] for name, places in found.items() if len(places) == 1}


def _stack(decoder: states.Decoder, data: object) -> list[Waiting]:
    """Read the stack of a checkpoint that was made at a menu, after many answers on one page."""
    program, state = decoder.program, decoder.state
    here = state.players[state.active].here
    stack: list[Waiting] = []
    for depth, record in enumerate(map(shapes.record, shapes.items(data)[: limits.CALL_DEPTH + 1])):
        name = renames.key(program, shapes.text(record.get("in")))
        caller = stack[-1].frame if stack else None
        call = caller.routine.code[caller.pc] if caller else None
        if name != (call.routine if isinstance(call, Call) else here.name if here and not call else None):
            raise Unfit
        frame = Frame(program.routine(name), (), state.active, depth)
        anchors = _anchors(frame.routine)
        found = [anchors[place] for place in shapes.texts(record.get("at")) if place in anchors]
        if not found:
            raise Unfit
        if caller:
            caller.pc += 1
        frame.pc, frame.result, frame.locals = (
            found[0],
            call.slot if isinstance(call, Call) else None,
            [None] * len(frame.routine.names),
        )
        saved, missing = shapes.record(record.get("locals")), set()
        for slot, local in enumerate(frame.routine.names):
            try:
                frame.locals[slot] = decoder.value(saved[local])
            except (KeyError, states.Gone):
                missing.add(slot)
        stack.append(Waiting(frame, missing))
    if not stack or isinstance(stack[-1].frame.routine.code[stack[-1].frame.pc], Call):
        raise Unfit
    return stack
