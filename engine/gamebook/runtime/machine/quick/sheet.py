"""Working out all that `machine.sheet` would, only to learn whether any of it is at fault."""

from __future__ import annotations

from collections.abc import Iterator

from ... import limits
from ...values import ITEM, Value
from .. import changes
from ..reading import show
from .machine import QuickMachine
from .source import Doubt

_PART = 10  # no less than what a line counts for, besides its text


def check_sheets(m: QuickMachine) -> None:
    """Raises Doubt or Fault unless every sheet is sound. What only a sheet runs is not counted as reached."""
    players, me, marks = m.state.players, m.me, m.translation.marks.copy()
    m.showing = True
    for m.me in players:
        m.fuel = limits.STEPS // len(players)
        length = sum([len(show(m, part)) + _PART for part in _parts(m)])
        if m.fuel < 0 or length > limits.SHEETS // len(players):
            raise Doubt
    m.me, m.showing = me, False
    m.translation.rewind(marks)


def _parts(m: QuickMachine) -> Iterator[Value]:
    for variable in m.program.variables.values():
        if variable.label:
            holder = m.state.vars if variable.shared else m.me.stats
            value = m.evaluate(variable.name, ()) if variable.derived else holder.get(variable.name)
            if type(value) is int:
                changes.bound(m, m.me, variable.low)
                changes.bound(m, m.me, variable.high)
            if value is not None:
                yield from (variable.label, variable.about, value)
    for thing in m.program.things.values():
        if thing.kind.each_player and thing.kind.group and ITEM not in thing.kind.lineage:
            field = changes.shown_field(m.program, thing)
            if (value := m.field(thing, field) if field else "") is not None:
                yield from (m.field(thing, "label"), m.field(thing, "about"), value)
    for held in m.me.pack:
        if changes.on_sheet(m, held):
            yield from (m.field(held, "label"), m.field(held, "about"))
