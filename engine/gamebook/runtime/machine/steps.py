"""What each instruction does.

Each takes the machine, the frame, the instruction and the position after it, and returns the position
to go on from. One that changes the stack or waits for the player returns SWITCH; if it is done with, it
first moves its frame's `pc` on.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ...errors import Fault
from ...presentation.scene import Break, Paragraph, Picture, Question
from .. import limits
from ..dice import Dice
from ..program.program import RETURN, SWITCH
from ..values import Seat, describe, keep_type, matches, need, record
from . import changes, menus, turns
from .expressions import Code, holds, styled, value, values

if TYPE_CHECKING:
    from .machine import Machine
    from .state import Frame

Step = Callable[["Machine", "Frame", Code, int], int]


class Asking(NamedTuple):
    key: str
    slot: int
    question: Question


def _say(m: Machine, f: Frame, code: Code, following: int) -> int:
    if not m.quiet:
        words, styles = (code[2], ()) if type(code[2]) is str else styled(m, f, code[2])
        if words and not words.isspace():
            m.tell(record(Paragraph, (words, styles, code[1])))
    return following


def _show(m: Machine, f: Frame, code: Code, following: int) -> int:
    if not m.quiet:
        m.tell(Picture(*code[1:]) if code[0] == "picture" else Break())
    return following


def _let(m: Machine, f: Frame, code: Code, following: int) -> int:
    f.locals[code[1]] = value(m, f, code[2])
    return following


def _set_local(m: Machine, f: Frame, code: Code, following: int) -> int:
    slot, new = code[1], value(m, f, code[2])
    keep_type(f.routine.names[slot], f.locals[slot], new)
    f.locals[slot] = new
    return following


def _set(m: Machine, f: Frame, code: Code, following: int) -> int:
    name, program = code[1], m.program
    changes.assign(m, m.me, program.variables[name], value(m, f, code[2]))
    return turns.settle(m, f, following) if name in program.watched else following


def _set_field(m: Machine, f: Frame, code: Code, following: int) -> int:
    _, owner, name, new = code
    owner = value(m, f, owner)
    changes.write_field(m, owner, name, value(m, f, new))
    watched = (name if type(owner) is Seat else f".{name}") in m.program.watched
    return turns.settle(m, f, following) if watched else following


def _first_value(m: Machine, f: Frame, code: Code, following: int) -> int:
    """Give a stat or a var its first value, unless `--set` gave another."""
    name, variable = code[1], m.program.variables[code[1]]
    first = m.presets.variables[name] if name in m.presets.variables else value(m, f, code[2])
    if type(variable.low) is not str and type(variable.high) is not str:
        first = changes.clamp(m, m.me, variable, first)
    (m.state.vars if variable.shared else m.me.stats)[name] = first
    owner = m.state if variable.shared else m.me
    owner.initial = {**owner.initial, name: first}
    return RETURN


def _field_value(m: Machine, f: Frame, code: Code, following: int) -> int:
    """Give a field's value to whoever is reading it, or keep it if the copy is being made."""
    m.result = value(m, f, code[2])
    if not m.nesting:
        changes.store_field(m, f.locals[0], code[1], m.result)
    return RETURN


def _pack(m: Machine, f: Frame, code: Code, following: int) -> int:
    what, amount = values(m, f, code[1:])
    (changes.gain if code[0] == "gain" else changes.lose)(
        m, what, max(0, need(amount, "number", "an amount"))
    )
    return turns.settle(m, f, following) if "pack" in m.program.watched else following


def _goto(m: Machine, f: Frame, code: Code, following: int) -> int:
    return m.go_round(f, code[1], code[2]) if code[2] else int(code[1])


def _switch(m: Machine, f: Frame, code: Code, following: int) -> int:
    _, subject, spans, keys, otherwise = code
    found = value(m, f, subject)
    if type(found) is int:
        for target, low, high in spans:
            if (low is None or low <= found) and (high is None or found <= high):
                return int(target)
    for target, pattern in keys:
        if matches(found, value(m, f, pattern)):
            return int(target)
    if otherwise is None:
        raise Fault(f"there is no row for {describe(found)}")
    return int(otherwise)


@lru_cache(maxsize=512)
def _dice(number: int, sides: int, keep: int, explode: int, tens: bool) -> Dice:
    return Dice(number, sides, keep, sides if explode < 0 else explode, tens).checked()


def _roll(m: Machine, f: Frame, code: Code, following: int) -> int:
    _, slot, text, label, secret, number, sides, keep, explode, tens = code
    if type(number) is not int or type(sides) is not int:
        number, sides = (need(each, "number", "a roll") for each in values(m, f, (number, sides)))
    routine, dice = f.routine, _dice(number, sides, keep, explode, tens)
    name = None if m.quiet else (label and value(m, f, label)) or f.label or routine.title
    return (
        following if m.roll(f, slot, dice, f"{routine.name} ~ {text}", name, secret or f.secret) else SWITCH
    )


def _pick(m: Machine, f: Frame, code: Code, following: int) -> int:
    size = value(m, f, code[3])
    if not size:
        raise Fault("cannot pick from an empty list")
    return following if m.pick(f, code[1], size, f"{f.routine.name} ~ {code[2]}") else SWITCH


def _total(m: Machine, f: Frame, code: Code, following: int) -> int:
    """Show a roll with the modifier that was added to it, unless a rule has rolled something since."""
    roll = m.shown_roll
    if roll is not None and m.shown_for == (f, code[2]) and type(total := value(m, f, code[1])) is int:
        m.amend_roll(roll._replace(total=total, modifier=roll.modifier + total - roll.total))
    return following


def _tried(m: Machine, f: Frame, code: Code, following: int) -> int:
    passed = f.locals[code[1]] = holds(m, f, code[2])
    return following if m.tried(f, passed, code[3]) else SWITCH


def _call(m: Machine, f: Frame, code: Code, following: int) -> int:
    slot, name, _, label, secret = code[1:6]
    frame = m.push(name, values(m, f, code[6:]), f.seat, f.depth + 1)
    frame.result, frame.secret = slot, secret or f.secret
    if not m.quiet:
        frame.label = (label and value(m, f, label)) or f.label
    f.pc = following
    return SWITCH


def _return(m: Machine, f: Frame, code: Code, following: int) -> int:
    m.result = value(m, f, code[1])
    return RETURN


def _new(m: Machine, f: Frame, code: Code, following: int) -> int:
    original, *amount = values(m, f, code[3:])
    many = max(0, need(amount[0], "number", '"of"')) if amount else 1
    if many > limits.LIST:
        raise Fault(f"this list has more than {limits.LIST:,} elements")
    made = m.make(need(original, "thing", '"new"').thing, many, f, code[2] or f.secret)
    f.locals[code[1]] = made if amount else made[0]
    f.pc = following
    return SWITCH


def _ask(m: Machine, f: Frame, code: Code, following: int) -> int:
    slot, text, kind = code[1:4]
    prompt, *ends = values(m, f, code[4:])
    least, most = (None if end is None else need(end, "number", '"ask"') for end in ends)
    if least is not None and most is not None and least > most:
        raise Fault(f"no answer is possible, as no number is from {least} to {most}")
    return m.wait(Asking(f"{f.routine.name} ~ {text}", slot, Question(kind, prompt, least, most)))


def _as(m: Machine, f: Frame, code: Code, following: int) -> int:
    seat = need(value(m, f, code[1]), "player", '"as"').index
    f.guests += ((f.seat, code[2]),)
    f.seat, f.pc = seat, following
    return SWITCH


def _as_end(m: Machine, f: Frame, code: Code, following: int) -> int:
    f.seat, f.guests, f.pc = f.guests[-1][0], f.guests[:-1], following
    return SWITCH


def _with_page(act: Callable[..., int], purpose: str) -> Step:
    return lambda m, f, code, _: act(m, f, need(value(m, f, code[1]), "page", purpose))


def _jump(m: Machine, f: Frame, code: Code, following: int) -> int:
    target = code[1]
    is_named = type(target) is tuple and target[0] == "page"
    return turns.jump(
        m, f, m.program.page(target[1]) if is_named else need(value(m, f, target), "page", "a jump")
    )


def _settle(m: Machine, f: Frame, code: Code, following: int) -> int:
    unwatched = m.program.watched.isdisjoint(("turn", "here", "visits", "players"))
    return following if unwatched else turns.settle(m, f, following)


STEPS: dict[str, Step] = {
    "say": _say,
    "picture": _show,
    "break": _show,
    "let": _let,
    "set_local": _set_local,
    "set": _set,
    "set_field": _set_field,
    "first_value": _first_value,
    "field_value": _field_value,
    "gain": _pack,
    "lose": _pack,
    "goto": _goto,
    "unless": lambda m, f, code, following: following if holds(m, f, code[1]) else code[2],
    "switch": _switch,
    "roll": _roll,
    "pick": _pick,
    "total": _total,
    "tried": _tried,
    "call": _call,
    "return": _return,
    "new": _new,
    "menu": menus.show,
    "ask": _ask,
    "as": _as,
    "as_end": _as_end,
    "fire": lambda m, f, code, following: turns.fire(m, f, code[1], values(m, f, code[2:]), following),
    "jump": _jump,
    "goto_page": _with_page(turns.go_to, "a jump"),  # the author's jump, which no book can make
    "end_turn": _with_page(turns.end_turn, '"end turn"'),
    "pass_turn": _with_page(turns.pass_turn, '"end turn"'),
    "end": lambda m, f, code, _: turns.end(m, f, code[1], value(m, f, code[2])),
    "settle": _settle,
    "prepare": lambda m, f, code, following: turns.prepare(m, following),
    "start_turn": lambda m, f, code, _: turns.start_turn(m),
}
