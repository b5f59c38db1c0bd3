"""Working out all that the sheet and the appendices would show, only to learn whether any is at fault."""

from __future__ import annotations

from collections.abc import Iterator

from ...runtime import limits
from ...runtime.machine import changes
from ...runtime.values import ITEM, THINGS, Value
from . import bounds
from .bounds import Doubt
from .game import QuickGame

_PART = 20  # no less than what a part of a line counts for, besides its text


def rewind(marks: list[bool], marked: list[bool]) -> None:
    """Forget what has run since `marked` was copied. More routines may have been given marks since."""
    marks[:] = marked + [False] * (len(marks) - len(marked))


def look_around(game: QuickGame, marks: list[bool], has_ended: bool) -> None:
    """What only the sheet runs is not marked as reached, and reading changes no tally."""
    marked, game.fuel, game.showing = marks.copy(), bounds.STEPS, True
    if sum([len(game.show(part)) + _PART for part in _parts(game)]) > limits.SHEETS:
        raise Doubt
    rewind(marks, marked)
    game.showing = False
    for appendix in game.program.outline.appendices:
        if game.evaluate(appendix.condition, ()) is True if appendix.condition else has_ended:
            tallies = game.tallies.copy()
            game.evaluate(appendix.name, ())
            game.tallies.clear()
            game.tallies.update(tallies)
    if game.fuel < 0:
        raise Doubt


def _parts(game: QuickGame) -> Iterator[Value]:
    program, about = game.program, game.fields["about"]
    for variable in program.variables.values():
        if variable.label:
            holder = game.vars if variable.shared else game.stats
            value = game.evaluate(variable.name, ()) if variable.derived else holder[variable.name]
            if type(value) is int:
                changes.bound(game, game.me, variable.low)
                changes.bound(game, game.me, variable.high)
            if value is not None:
                yield from (variable.label + variable.about, value)
    for thing in program.things.values():
        if thing.kind.each_player and thing.kind.group and ITEM not in thing.kind.lineage:
            field = changes.shown_field(program, thing)
            if (value := game.fields[field][thing] if field else "") is not None:
                yield from (thing, about[thing], value)
    for held in game.me.pack:
        if changes.on_sheet(game, held):
            yield from (held, about[held])
    foes = game.foes and game.foes()
    for foe in foes if isinstance(foes, tuple) else (foes,):
        if isinstance(foe, THINGS):
            meters = [name for name in ("meter", "meter_top") if name in program.fields[foe.thing]]
            yield from (foe, about[foe], *(game.fields[name][foe] for name in meters))
