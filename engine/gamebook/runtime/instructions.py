"""Turn a routine's instructions, which are plain data, into steps that the machine can run.

A step returns the position of the next one. One that changes the stack or waits for the player
returns SWITCH, having first set its frame's `pc`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from . import changes, limits, turns
from .dice import Dice
from .errors import Fault
from .expressions import condition, constant, expression, styled
from .menus import Menu
from .program import RETURN, SWITCH
from .scene import Break, Paragraph, Picture, Question
from .values import Data, describe, keep_type, matches, need

if TYPE_CHECKING:
    from .machine import Machine
    from .program import Expression, Program, Routine, Step
    from .state import Frame


class Site(NamedTuple):
    program: Program
    routine: Routine
    next: int

    def value(self, data: Data) -> Expression:
        return expression(self.program, data)

    def key(self, text: str) -> str:
        return f"{self.routine.name} ~ {text}"

    def after_changing(self, *names: str) -> Step:
        """Carry on, first looking at the `when`s and ranges if any of them reads what has changed."""
        following = self.next
        if self.program.watched.isdisjoint(names):
            return lambda m, f: following
        return lambda m, f: turns.settle(m, f, following)


def link(program: Program, routine: Routine) -> list[Step]:
    return [
        _STEPS[name](Site(program, routine, position), *operands)
        for position, (name, *operands) in enumerate(routine.source, 1)
    ]


def _say(site: Site, form: str, runs: Data) -> Step:
    text, following = styled(site.program, runs), site.next

    def step(m: Machine, f: Frame) -> int:
        if not m.quiet:
            words, styles = text(m, f)
            m.said += len(words)
            if words and not words.isspace():
                m.tell(Paragraph(words, styles, form))
        return following

    return step


def _show(site: Site, event: Picture | Break) -> Step:
    def step(m: Machine, f: Frame) -> int:
        if not m.quiet:
            m.tell(event)
        return site.next

    return step


def _let(site: Site, slot: int, data: Data) -> Step:
    value, following = site.value(data), site.next

    def step(m: Machine, f: Frame) -> int:
        f.locals[slot] = value(m, f)
        return following

    return step


def _set_local(site: Site, slot: int, data: Data) -> Step:
    value, following, name = site.value(data), site.next, site.routine.names[slot]

    def step(m: Machine, f: Frame) -> int:
        new = value(m, f)
        keep_type(name, f.locals[slot], new)
        f.locals[slot] = new
        return following

    return step


def _set(site: Site, name: str, data: Data) -> Step:
    value, variable, carry_on = site.value(data), site.program.variables[name], site.after_changing(name)

    def step(m: Machine, f: Frame) -> int:
        changes.assign(m, m.me, variable, value(m, f))
        return carry_on(m, f)

    return step


def _set_field(site: Site, owner_data: Data, name: str, data: Data) -> Step:
    owner, value, carry_on = site.value(owner_data), site.value(data), site.after_changing(f".{name}", name)

    def step(m: Machine, f: Frame) -> int:
        changes.write_field(m, owner(m, f), name, value(m, f))
        return carry_on(m, f)

    return step


def _first_value(site: Site, name: str, data: Data) -> Step:
    """Give a stat or a var its first value, unless `--set` gave another."""
    value, variable = site.value(data), site.program.variables[name]

    def step(m: Machine, f: Frame) -> int:
        holder = m.state.vars if variable.shared else m.me.stats
        first = m.presets.variables[name] if name in m.presets.variables else value(m, f)
        if type(variable.low) is not str and type(variable.high) is not str:
            first = changes.clamp(m, m.me, variable, first)
        holder[name] = first
        owner = m.state if variable.shared else m.me
        owner.initial = {**owner.initial, name: first}
        return RETURN

    return step


def _field_value(site: Site, name: str, data: Data) -> Step:
    """Give a field's value to whoever is reading it, or keep it if the copy is being made."""
    value = site.value(data)

    def step(m: Machine, f: Frame) -> int:
        m.result = value(m, f)
        if not m.nesting:
            changes.store_field(m, f.locals[0], name, m.result)
        return RETURN

    return step


def _pack(site: Site, change: Callable[..., None], what_data: Data, amount_data: Data) -> Step:
    what, amount, carry_on = site.value(what_data), site.value(amount_data), site.after_changing("pack")

    def step(m: Machine, f: Frame) -> int:
        change(m, what(m, f), max(0, need(amount(m, f), "number", "an amount")))
        return carry_on(m, f)

    return step


def _goto(site: Site, target: int, cost: int) -> Step:
    if not cost:
        return lambda m, f: target

    def step(m: Machine, f: Frame) -> int:
        m.spend(cost)
        return target

    return step


def _unless(site: Site, data: Data, target: int) -> Step:
    holds, following = condition(site.program, data), site.next
    return lambda m, f: following if holds(m, f) else target


def _switch(site: Site, data: Data, spans: Data, keys: Data, otherwise: int | None) -> Step:
    value = site.value(data)
    patterns = [(constant(site.program, key), target) for target, key in keys]

    def step(m: Machine, f: Frame) -> int:
        found = value(m, f)
        if type(found) is int:
            for target, low, high in spans:
                if (low is None or low <= found) and (high is None or found <= high):
                    return int(target)
        for pattern, target in patterns:
            if matches(found, pattern):
                return int(target)
        if otherwise is None:
            raise Fault(f"there is no row for {describe(found)}")
        return otherwise

    return step


def _roll(site: Site, slot: int, text: str, label_data: Data, secret: bool, *shape: Data) -> Step:
    number_data, sides_data, keep, explode, tens = shape
    number, sides, label = site.value(number_data), site.value(sides_data), site.value(label_data)
    key, title, following = site.key(text), site.routine.title, site.next
    if site.routine.form != "table":
        title = None

    def dice(m: Machine, f: Frame) -> Dice:
        faces = need(sides(m, f), "number", "a die")
        many = need(number(m, f), "number", "a roll")
        return Dice(many, faces, keep, faces if explode < 0 else explode, tens).checked()

    fixed = None
    if type(number_data) is int and type(sides_data) is int:
        fixed = Dice(number_data, sides_data, keep, sides_data if explode < 0 else explode, tens)

    def step(m: Machine, f: Frame) -> int:
        name = None if m.quiet else label(m, f) or f.label or title
        return following if m.roll(f, slot, fixed or dice(m, f), key, name, secret or f.secret) else SWITCH

    return step


def _pick(site: Site, slot: int, text: str, data: Data) -> Step:
    among, key = site.value(data), site.key(text)

    def step(m: Machine, f: Frame) -> int:
        size = among(m, f)
        if not size:
            raise Fault("cannot pick from an empty list")
        return site.next if m.pick(f, slot, size, key) else SWITCH

    return step


def _total(site: Site, data: Data) -> Step:
    """Show the last roll with the modifier that was added to it."""
    value = site.value(data)

    def step(m: Machine, f: Frame) -> int:
        if m.shown_roll is not None:
            total, roll = value(m, f), m.shown_roll
            if type(total) is int:
                m.amend_roll(roll._replace(total=total, modifier=roll.modifier + total - roll.total))
        return site.next

    return step


def _tried(site: Site, slot: int, data: Data) -> Step:
    holds = condition(site.program, data)

    def step(m: Machine, f: Frame) -> int:
        passed = f.locals[slot] = holds(m, f)
        return site.next if m.tried(f, passed) else SWITCH

    return step


def _call(
    site: Site, slot: int | None, name: str, text: str, label_data: Data, secret: bool, *data: Data
) -> Step:
    arguments, label, following = [site.value(each) for each in data], site.value(label_data), site.next

    def step(m: Machine, f: Frame) -> int:
        frame = m.push(name, [argument(m, f) for argument in arguments], f.seat, f.depth + 1)
        frame.result, frame.secret = slot, secret or f.secret
        if not m.quiet:
            frame.label = label(m, f) or f.label
        f.pc = following
        return SWITCH

    return step


def _return(site: Site, data: Data) -> Step:
    value = site.value(data)

    def step(m: Machine, f: Frame) -> int:
        m.result = value(m, f)
        return RETURN

    return step


def _new(site: Site, slot: int, secret: bool, thing_data: Data, *amount_data: Data) -> Step:
    original, amount = site.value(thing_data), site.value(amount_data[0]) if amount_data else None

    def step(m: Machine, f: Frame) -> int:
        thing = need(original(m, f), "thing", '"new"').thing
        many = max(0, need(amount(m, f), "number", '"of"')) if amount else 1
        if many > limits.LIST:
            raise Fault(f"this list has more than {limits.LIST:,} elements")
        made = m.make(thing, many, f, secret or f.secret)
        f.locals[slot] = made if amount else made[0]
        f.pc = site.next
        return SWITCH

    return step


def _ask(site: Site, slot: int, text: str, kind: str, *data: Data) -> Step:
    prompt, low, high = (site.value(each) for each in data)

    def step(m: Machine, f: Frame) -> int:
        least, most = (
            None if end is None else need(end, "number", '"ask"') for end in (low(m, f), high(m, f))
        )
        if least is not None and most is not None and least > most:
            raise Fault(f"no answer is possible, as no number is from {least} to {most}")
        return m.wait(Asking(site.key(text), slot, Question(kind, prompt(m, f), least, most)))

    return step


class Asking(NamedTuple):
    key: str
    slot: int
    question: Question


def _as(site: Site, data: Data, end: int) -> Step:
    player = site.value(data)

    def step(m: Machine, f: Frame) -> int:
        seat = need(player(m, f), "player", '"as"').index
        f.guests += ((f.seat, end),)
        f.seat, f.pc = seat, site.next
        return SWITCH

    return step


def _as_end(site: Site) -> Step:
    def step(m: Machine, f: Frame) -> int:
        f.seat, f.guests, f.pc = f.guests[-1][0], f.guests[:-1], site.next
        return SWITCH

    return step


def _fire(site: Site, event: str, *data: Data) -> Step:
    arguments = [site.value(each) for each in data]
    return lambda m, f: turns.fire(m, f, event, [argument(m, f) for argument in arguments], site.next)


def _with_page(act: Callable[..., int], purpose: str) -> Callable[..., Step]:
    def build(site: Site, data: Data) -> Step:
        page = site.value(data)
        return lambda m, f: act(m, f, need(page(m, f), "page", purpose))

    return build


def _end(site: Site, outcome: str, data: Data) -> Step:
    title = site.value(data)
    return lambda m, f: turns.end(m, f, outcome, title(m, f))


_STEPS: dict[str, Callable[..., Step]] = {
    "say": _say,
    "picture": lambda site, path, alt: _show(site, Picture(path, alt)),
    "break": lambda site: _show(site, Break()),
    "let": _let,
    "set_local": _set_local,
    "set": _set,
    "set_field": _set_field,
    "first_value": _first_value,
    "field_value": _field_value,
    "gain": lambda site, what, amount: _pack(site, changes.gain, what, amount),
    "lose": lambda site, what, amount: _pack(site, changes.lose, what, amount),
    "goto": _goto,
    "unless": _unless,
    "switch": _switch,
    "roll": _roll,
    "pick": _pick,
    "total": _total,
    "tried": _tried,
    "call": _call,
    "return": _return,
    "new": _new,
    "menu": lambda site, options, skip: Menu(site.program, site.routine, options, skip),
    "ask": _ask,
    "as": _as,
    "as_end": _as_end,
    "fire": _fire,
    "jump": _with_page(turns.jump, "a jump"),
    "goto_page": _with_page(turns.go_to, "a jump"),  # the author's jump, which no book can make
    "end_turn": _with_page(turns.end_turn, '"end turn"'),
    "pass_turn": _with_page(turns.pass_turn, '"end turn"'),
    "end": _end,
    "settle": lambda site: site.after_changing("turn", "here", "visits", "players"),
    "prepare": lambda site: lambda m, f: turns.prepare(m, site.next),
    "start_turn": lambda site: lambda m, f: turns.start_turn(m),
}
