"""Menus: which choices are on offer, and taking one."""

from __future__ import annotations

from ...errors import Fault
from ...presentation.scene import Styles
from .. import limits
from ..program.instruction_set import Menu, Option
from ..values import Value, need_list, pack_order, token
from .call_stack import CallStack
from .expressions import holds, styled, value
from .state import Frame
from .stops import Offer


def show(m: CallStack, f: Frame, menu: Menu, following: int) -> int:
    m.showing = True
    offers = _offers(m, f, menu, "")
    if not [offer for offer in offers if offer.enabled]:
        m.showing = False
        return menu.skip
    if m.program.has_actions and all(frame.routine.sort != "action" for frame in m.frames):
        offers += _actions(m, f)
    m.showing = False
    if len(offers) > limits.CHOICES:
        raise Fault(f"this menu has more than {limits.CHOICES:,} choices")
    if not m.quiet:
        m.say(_label_size(offers))
    return m.wait(offers)


def _label_size(offers: list[Offer], before: int = 0) -> int:
    size = before
    for offer in offers:
        size += len(offer.label)
    if size > limits.LABELS:
        raise Fault(f"the labels of this menu come to more than {limits.LABELS:,} characters")
    return size


def _offers(m: CallStack, f: Frame, menu: Menu, holder: str) -> list[Offer]:
    found, written = [], 0
    for option in menu.options:
        if option.slot is None:
            if offer := _offer(m, f, option, holder, None):
                found.append(offer)
            continue
        elements = need_list(value(m, f, option.elements), '"for"')
        m.spend(option.cost * len(elements))
        for which, element in {_which(m, holder, element): element for element in elements}.items():
            f.locals[option.slot] = element
            if offer := _offer(m, f, option, which, element):
                found.append(offer)
                written = _label_size([offer], written)  # refuse too much before all of it is made
    return found


def _offer(m: CallStack, f: Frame, option: Option, which: str, element: Value) -> Offer | None:
    if option.once and _once_tally(f.routine.name, option, which) in m.me.tallies:
        return None
    if option.shown is not True and not holds(m, f, option.shown):
        return None
    styles: Styles
    if isinstance(option.label, str):
        label, styles = option.label, ()
    else:
        label, styles = ("", ()) if m.quiet else styled(m, f, option.label)
    enabled = option.needs is True or holds(m, f, option.needs)
    return Offer(f.routine.name, option, which, element, label, styles, enabled)


def _once_tally(routine: str, option: Option, which: str) -> str:
    return f"{routine} * {option.once}{which}"


def _which(m: CallStack, holder: str, element: Value) -> str:
    which = f"{holder} @ {token(element)}"
    m.spend(len(which) // 10)
    return which


def _actions(m: CallStack, f: Frame) -> list[Offer]:
    found: list[Offer] = []
    for held in sorted((held for held in m.me.pack if held.thing.actions), key=pack_order):
        for name in held.thing.actions:
            frame = Frame(m.program.routine(name), (held,), f.seat, f.depth + 1)
            menu = frame.routine.code[0]
            assert isinstance(menu, Menu)
            m.spend(frame.routine.cost)
            try:
                offers = _offers(m, frame, menu, f" @ {token(held)}")
            except Fault as fault:
                fault.passed_through(frame.routine.file, frame.routine.lines[0])
                raise
            for offer in offers:
                offer.action = frame
            found += offers
    return found


def take(m: CallStack, offer: Offer) -> None:
    """Set the machine going into a choice's body."""
    if offer.action:
        m.frames.append(offer.action.copy())  # the menu beneath is shown again when this returns
    f, option = m.frames[-1], offer.option
    f.pc = option.entry
    if option.slot is not None:
        f.locals[option.slot] = offer.element
    if option.once:
        m.tally(_once_tally(offer.routine, option, offer.which))
