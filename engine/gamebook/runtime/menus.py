"""Menus: which choices are on offer, and taking one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from . import limits
from .errors import Fault
from .expressions import condition, expression, styled
from .scene import Styles
from .state import Frame
from .values import Data, Value, need, pack_order, token

if TYPE_CHECKING:
    from .machine import Machine
    from .program import Program, Routine


class Option:
    """One `*` line."""

    __slots__ = ("cost", "elements", "entry", "key", "label", "needs", "once", "shown", "slot", "tries")

    def __init__(self, program: Program, routine: Routine, data: Data) -> None:
        self.key = f"{routine.name} * {data['key']}"
        self.entry: int = data["entry"]
        self.label = styled(program, data["label"])
        self.shown = condition(program, data["if"]) if "if" in data else None
        self.needs = condition(program, data["needs"]) if "needs" in data else None
        self.once = "once" in data
        self.tries = "try" in data
        self.slot: int | None = data.get("slot")
        self.elements = expression(program, data["for"]) if "for" in data else None
        self.cost = len(str(data)) // 10 if self.elements else 0


class Offer(NamedTuple):
    """A choice as it stands in one showing of a menu."""

    key: str  # the same in every edition of the book that has this choice
    label: str
    styles: Styles
    enabled: bool
    option: Option
    element: Value
    action: Frame | None  # for a choice that a held thing adds


class Menu:
    """The instruction that offers choices. It is a class so that a thing's choices can be borrowed."""

    __slots__ = ("options", "skip")

    def __init__(self, program: Program, routine: Routine, options: Data, skip: int) -> None:
        self.options = [Option(program, routine, option) for option in options]
        self.skip = skip

    def __call__(self, m: Machine, f: Frame) -> int:
        m.showing = True
        offers = self.offers(m, f, None)
        for offer in offers:
            if offer.enabled:
                break
        else:
            m.showing = False
            return self.skip
        if m.program.has_actions and all(frame.routine.form != "action" for frame in m.frames):
            offers += _actions(m, f)
        m.showing = False
        if len(offers) > limits.CHOICES:
            raise Fault(f"this menu has more than {limits.CHOICES:,} choices")
        return m.wait(offers)

    def offers(self, m: Machine, f: Frame, action: Frame | None) -> list[Offer]:
        found = []
        for option in self.options:
            key = f"{option.key} @ {token(f.locals[0])}" if action else option.key
            if option.elements is None:
                if offer := _offer(m, f, option, key, None, action):
                    found.append(offer)
                continue
            assert option.slot is not None
            elements = need(option.elements(m, f), "list", '"for"')
            m.spend(option.cost * len(elements))
            for name, element in {token(element): element for element in elements}.items():
                f.locals[option.slot] = element
                if offer := _offer(m, f, option, f"{key} @ {name}", element, action):
                    found.append(offer)
        return found


def _offer(
    m: Machine, f: Frame, option: Option, key: str, element: Value, action: Frame | None
) -> Offer | None:
    if (option.once and key in m.me.tallies) or (option.shown and not option.shown(m, f)):
        return None
    label, styles = ("", ()) if m.quiet else option.label(m, f)
    return Offer(key, label, styles, not option.needs or option.needs(m, f), option, element, action)


def _actions(m: Machine, f: Frame) -> list[Offer]:
    found: list[Offer] = []
    for held in sorted((held for held in m.me.pack if held.thing.actions), key=pack_order):
        for name in held.thing.actions:
            frame = Frame(m.program.routine(name), (held,), f.seat, f.depth + 1)
            menu: Callable[..., int] = frame.routine.code[0]
            assert isinstance(menu, Menu)
            m.spend(frame.routine.cost)
            try:
                found += menu.offers(m, frame, frame)
            except Fault as fault:
                fault.passed_through(frame.routine.file, frame.routine.lines[0])
                raise
    return found


def take(m: Machine, offer: Offer) -> None:
    """Set the machine going into a choice's body."""
    if offer.action:
        m.frames.append(offer.action.copy())  # the menu beneath is shown again when this returns
    f, option = m.frames[-1], offer.option
    f.pc = option.entry
    if option.slot is not None:
        f.locals[option.slot] = offer.element
    if option.once:
        m.tally(offer.key)
