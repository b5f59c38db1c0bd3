"""Fitting a game from a save to what the book declares now. Nothing that has happened is run again."""

from __future__ import annotations

from ..runtime.dice import MASK, Dice
from ..runtime.machine import changes, turns
from ..runtime.machine.expressions import value
from ..runtime.machine.history import wind_back
from ..runtime.machine.machine import Machine
from ..runtime.machine.state import Frame
from ..runtime.machine.stops import Asking, Throwing
from ..runtime.program.instruction_set import Call, Instruction, Let, Pick, RollDice
from ..runtime.program.liveness import slots_read
from ..runtime.program.program import BEGIN
from ..runtime.values import Copy
from .notices import Losses
from .places import survey
from .stacks import Unfit, Waiting


def complete(m: Machine, stack: list[Waiting], losses: Losses) -> None:
    """Give a first value to each stat, field and local that the book has gained, and apply its ranges."""
    frames = m.frames = [waiting.frame for waiting in stack]
    generator, faces, preparing = m.generator, m.state.faces, m.is_preparing()
    m.frames, m.generator, m.quiet = [], ~m.seed & MASK, True  # rolls that the game itself will not meet
    turns.push_first_values(m)
    under_way = set(map(_job, frames))
    m.frames = [frame for frame in m.frames if _job(frame) not in under_way]
    if preparing:
        frames[2:2] = m.frames
    else:
        m.run()
        _apply_ranges(m, losses)
        turns.arm(m)
    m.frames = frames
    for height, (frame, _) in enumerate(stack):
        above = stack[height + 1].frame if height + 1 < len(stack) else None
        for slot in survey(frame.routine).alive[frame.pc]:
            if not above or slot != above.result:
                _supply(m, stack, height, slot)
    wind_back([player.tallies for player in m.state.players], m.journal)
    m.refresh()
    m.generator, m.state.faces, m.quiet = generator, faces, False


def _job(frame: Frame) -> tuple[object, ...]:
    """Tell apart the frames that give first values. A copy's fields are the same whoever fills them."""
    owner = frame.locals[0] if frame.routine.names[:1] == ["self"] else None
    return frame.routine.name, owner, None if isinstance(owner, Copy) else frame.seat


def _apply_ranges(m: Machine, losses: Losses) -> None:
    for player in m.state.players:
        for name, variable in m.program.variables.items():
            holder = m.state.vars if variable.shared else player.stats
            if name in holder and (variable.low is not None or variable.high is not None):
                clamped = changes.clamp(m, player, variable, holder[name])
                if variable.label and isinstance(clamped, int) and clamped != holder[name]:
                    losses.clamped[variable.label] = clamped
                holder[name] = clamped


def _supply(m: Machine, stack: list[Waiting], height: int, slot: int) -> None:
    """Work out a local that the save lacks, if that takes no more than an expression or a roll."""
    frame, missing = stack[height]
    if slot not in missing:
        return
    missing.remove(slot)
    routine = frame.routine
    definitions = survey(routine).definitions.get(slot, [])
    definition: Instruction | None
    if not definitions and routine.sort in ("rule", "table") and height:  # a new parameter
        height -= 1
        caller = stack[height].frame
        call = caller.routine.code[caller.pc - 1]
        definition = Let(slot, call.arguments[slot]) if isinstance(call, Call) else None
    else:
        definition = (
            routine.code[definitions[0]] if len(definitions) == 1 and definitions[0] < frame.pc else None
        )
    if not isinstance(definition, Let | RollDice | Pick):
        raise Unfit
    for needed in sorted(slots_read(definition, quiet=True)):
        _supply(m, stack, height, needed)
    reader = stack[height].frame
    m.me = m.state.players[reader.seat]
    if isinstance(definition, Let):
        frame.locals[slot] = value(m, reader, definition.value)
    else:
        m.run_one(frame, definitions[0])


def wait_again(m: Machine, thrown: tuple[int, ...], prompt: str | None) -> None:
    """Offer the menu, or ask for the answer or the dice, that the top frame stands at. Raises Unfit."""
    frame = m.frames[-1]
    m.me, m.own_dice, m.showing, m.stop = m.state.players[frame.seat], True, True, None
    m.run_one(frame, frame.pc)
    m.showing = False
    stop = m.stop
    if stop is None:  # every choice is closed now, or the roll has become a secret one
        raise Unfit
    if isinstance(stop, Asking):
        if prompt is not None:
            m.stop = stop._replace(question=stop.question._replace(prompt=prompt))
    elif isinstance(stop, Throwing):
        m.stop = stop if prompt is None else stop._replace(label=prompt)
        m.thrown = thrown if could_begin(stop.dice, thrown) else ()


def could_begin(dice: Dice, faces: tuple[int, ...]) -> bool:
    return dice.missing(faces) > 0 and all(1 <= face <= dice.sides for face in faces)


def rehome(m: Machine, seat: int, visited: list[str], old_title: str, losses: Losses) -> None:
    """Move a player whose page is gone to the last of theirs that the book still has."""
    player, program = m.state.players[seat], m.program
    names = [*reversed(visited), *reversed(player.tallies), program.start]
    player.here = program.page(next(name for name in names if name in program.titles))
    if not player.out:
        losses.moved.append((m.name_of(player), old_title, player.here))


def rest(m: Machine, seat: int) -> None:
    """A finished game runs no more, but its scene is still that of the player who was last at the top."""
    m.frames = [Frame(m.program.routine(BEGIN), (), seat, 0)]
