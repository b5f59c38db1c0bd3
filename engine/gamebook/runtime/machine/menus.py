"""Menus: which choices are on offer, and taking one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import Fault
from ...presentation.scene import Styles
from .. import limits
from ..program.program import Option
from ..values import Value, need, pack_order, token
from .expressions import Code, holds, styled, value
from .state import Frame

if TYPE_CHECKING:
    from .machine import Machine


class Offer:
    """A choice as it stands in one showing of a menu."""

    __slots__ = ("action", "element", "enabled", "key", "label", "option", "styles")
    label: str
    styles: Styles

    def __init__(self, m: Machine, f: Frame, option: Option, which: str, element: Value) -> None:
        self.key = option.key + which  # the same in every edition of the book that has this choice
        label = option.label
        if type(label) is str:
            self.label, self.styles = label, ()
        else:
            self.label, self.styles = ("", ()) if m.quiet else styled(m, f, label)
        self.enabled = option.needs is True or holds(m, f, option.needs)
        self.option = option
        self.element = element
        self.action: Frame | None = None  # for a choice that a held thing adds


def show(m: Machine, f: Frame, code: Code, following: int) -> int:
    m.showing = True
    offers = _offers(m, f, code[1], "")
    for offer in offers:
        if offer.enabled:
            break
    else:
        m.showing = False
        return int(code[2])
    if m.program.has_actions and all(frame.routine.form != "action" for frame in m.frames):
        offers += _actions(m, f)
    m.showing = False
    if len(offers) > limits.CHOICES:
        raise Fault(f"this menu has more than {limits.CHOICES:,} choices")
    if not m.quiet:
        m.say(_label_size(offers))
    return m.wait(offers)


def _label_size(offers: list[Offer], before: int = 0) -> int:
    size = before + sum([len(offer.label) for offer in offers])
    if size > limits.LABELS:
        raise Fault(f"the labels of this menu come to more than {limits.LABELS:,} characters")
    return size


def _offers(m: Machine, f: Frame, options: tuple[Option, ...], holder: str) -> list[Offer]:
    found, taken, written = [], m.me.tallies, 0
    for option in options:
        if option.slot is None:
            if not (option.once and option.once + holder in taken) and (
                option.shown is True or holds(m, f, option.shown)
            ):
                found.append(Offer(m, f, option, holder, None))
            continue
        elements = need(value(m, f, option.elements), "list", '"for"')
        m.spend(option.cost * len(elements))
        for which, element in {_which(m, holder, element): element for element in elements}.items():
            f.locals[option.slot] = element
            if not (option.once and option.once + which in taken) and holds(m, f, option.shown):
                found.append(Offer(m, f, option, which, element))
                written = _label_size(found[-1:], written)  # refuse too much before all of it is made
    return found


def _which(m: Machine, holder: str, element: Value) -> str:
    which = f"{holder} @ {token(element)}"
    m.spend(len(which) // 10)
    return which


def _actions(m: Machine, f: Frame) -> list[Offer]:
    found: list[Offer] = []
    for held in sorted((held for held in m.me.pack if held.thing.actions), key=pack_order):
        for name in held.thing.actions:
            frame = Frame(m.program.routine(name), (held,), f.seat, f.depth + 1)
            m.spend(frame.routine.cost)
            try:
                offers = _offers(m, frame, frame.routine.code[0][1], f" @ {token(held)}")
            except Fault as fault:
                fault.passed_through(frame.routine.file, frame.routine.lines[0])
                raise
            for offer in offers:
                offer.action = frame
            found += offers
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
        m.tally(option.once + offer.key.removeprefix(option.key))
