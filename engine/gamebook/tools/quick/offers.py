"""A menu's choices, as Python that adds each open one to the list `choices`."""

from __future__ import annotations

from ...runtime import limits
from ...runtime.machine.menus import once_tally
from ...runtime.program import instruction_set as code
from ...runtime.values import Thing, Value, token
from . import bounds
from .lines import Lines

_TOKEN = bounds.SMALL // 10 // bounds.SLACK  # the most that telling an element from the others costs
_LABELS = limits.OUTPUT // limits.LABELS  # how much less room they have than a scene


def write_offers(out: Lines, menu: code.Menu, is_action: bool) -> None:
    """An action's holder is in `v0`."""
    for option in menu.options:
        out.temporaries = 0
        if option.slot is None:
            _offer(out, option, is_action)
            continue
        out.line(f"new = {out.value(option.elements)}")
        out.line(f"if not m.go_through(new, {option.cost + _TOKEN:d}): doubt()")
        with out.block(f"for v{option.slot:d} in {out.names.of(_different)}(new)"):
            _offer(out, option, is_action)


def _offer(out: Lines, option: code.Option, is_action: bool) -> None:
    """Each choice counts as two events, and so no menu has too many."""
    of, routine = out.names.of, out.constant(out.routine.name)
    element = "None" if option.slot is None else f"v{option.slot:d}"
    shown, once = out.truth(option.shown), "None"
    if option.once:
        parts = ["v0"] * is_action + [element] * (option.slot is not None)
        which = " + ".join(f"' @ ' + {of(token)}({part})" for part in parts) or "''"
        tally, once = f"{of(once_tally)}(m, {routine}, {of(option)}, {which})", "once"
        shown = f"(once := {tally}) not in m.tallies and {shown}"
    with out.block(f"if {shown}"):
        out.show(option.label, _LABELS)
        out.cost += bounds.EVENT
        needs, tests = out.truth(option.needs), [out.truth(reason.test) for reason in option.reasons]
        with out.block(f"if {needs}"):
            action = f"{routine}, v0" if is_action else "None, None"
            out.line(f"choices.append(({option.entry:d}, {element}, {once}, {action}))")
        for reason, test in zip(option.reasons, tests, strict=True):
            with out.block(f"elif not {test}"):
                out.show(code.JoinText([reason.text]), _LABELS)


def _different(elements: tuple[Value, ...]) -> list[Value]:
    by_name = {each.name if type(each) is Thing else token(each): each for each in elements}
    return list(by_name.values())
