"""Menus: which choices are on offer, and taking one."""

from __future__ import annotations

from collections.abc import Iterable

from ...errors import Fault
from ...presentation.scene import Styles
from .. import limits
from ..program.instruction_set import Menu, Option
from ..values import Value, need_list, pack_order, token
from .call_stack import SWITCH, CallStack
from .expressions import holds, value
from .prose import styled
from .reasons import reason
from .state import Frame
from .stops import Offer


def show(m: CallStack, f: Frame, menu: Menu, following: int) -> int:
    m.showing, said = True, m.said
    offers = _offers(m, f, menu, "", said)
    for offer in offers:
        if offer.enabled:
            break
    else:
        m.showing, m.said = False, said
        return menu.skip
    if m.program.has_actions and all(frame.routine.sort != "action" for frame in m.frames):
        offers += _actions(m, f, said)
    m.showing = False
    if len(offers) > limits.CHOICES:
        raise Fault(f"this menu has more than {limits.CHOICES:,} choices")
    m.say(0)
    m.stop = offers
    return SWITCH


def _offers(m: CallStack, f: Frame, menu: Menu, holder: str, said: int) -> list[Offer]:
    """`said` is the size of the scene before this menu's labels."""
    found, routine = [], f.routine.name
    no_element = ((holder, None),)
    for option in menu.options:
        for which, element in no_element if option.slot is None else _elements(m, f, option, holder):
            if option.slot is not None:
                f.locals[option.slot] = element
            if option.once and _once_tally(m, routine, option, which) in m.me.tallies:
                continue
            if option.shown is not True and not holds(m, f, option.shown):
                continue
            styles: Styles = ()
            if type(option.label) is str:
                label = option.label
            else:
                label, styles = ("", ()) if m.quiet else styled(m, f, option.label)
            m.said += len(label)
            if m.said - said > limits.LABELS:
                raise Fault(f"the labels of this menu come to more than {limits.LABELS:,} characters")
            enabled = option.needs is True or holds(m, f, option.needs)
            found.append(offer := Offer(routine, option, which, element, label, styles, enabled))
            if m.met:
                offer.firsts, m.met = tuple(m.met), []
            if not enabled and not m.quiet:
                offer.reason = reason(m, f, option)
                m.said += len(offer.reason or "")
    return found


def _elements(m: CallStack, f: Frame, option: Option, holder: str) -> Iterable[tuple[str, Value]]:
    """Return each different element of a choice's `for`, after the text that tells it from the others."""
    elements = need_list(value(m, f, option.elements), '"for"')
    m.spend(option.cost * len(elements))
    return {_which(m, holder, element): element for element in elements}.items()


def _once_tally(m: CallStack, routine: str, option: Option, which: str) -> str:
    where = f" @ {m.me.here.name}" if option.once_here and m.me.here else ""
    return f"{routine} * {option.once}{which}{where}"


def _which(m: CallStack, holder: str, element: Value) -> str:
    which = f"{holder} @ {token(element)}"
    m.spend(len(which) // 10)
    return which


def _actions(m: CallStack, f: Frame, said: int) -> list[Offer]:
    found: list[Offer] = []
    for held in sorted((held for held in m.me.pack if held.thing.actions), key=pack_order):
        for name in held.thing.actions:
            frame = Frame(m.program.routine(name), (held,), f.seat, f.depth + 1)
            menu = frame.routine.code[0]
            assert isinstance(menu, Menu)
            m.spend(frame.routine.cost)
            try:
                offers = _offers(m, frame, menu, f" @ {token(held)}", said)
            except Fault as fault:
                fault.passed_through(frame.routine.file, frame.routine.lines[0])
                raise
            for offer in offers:
                offer.action, offer.frame = True, frame
            found += offers
    return found


def take(m: CallStack, offer: Offer) -> None:
    """Set the machine going into a choice's body."""
    if offer.frame:
        m.frames.append(offer.frame.copy())  # the menu beneath is shown again when this returns
    f, option = m.frames[-1], offer.option
    f.pc, m.chosen = option.entry, offer.label
    if option.slot is not None:
        f.locals[option.slot] = offer.element
    if option.once:
        m.tally(_once_tally(m, offer.routine, option, offer.which))
